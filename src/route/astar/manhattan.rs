//! The path that A* with the Manhattan heuristic finds on a 10x10 grid.
//!
//! Many published sample outputs come from such a program, so its path is printed whenever it is a
//! shortest one. Do not learn A* from this file: the heuristic is inadmissible when a diagonal move
//! costs 1, so the path is often too long.

use crate::grid::{Grid, Move, Pos, Size};

struct OpenNode {
    cell: Pos,
    path: Vec<Move>,
}

/// Returns that path, or `None` if there is none or `maze` has another size.
pub fn find_manhattan_path(maze: &Grid, start: Pos, goal: Pos) -> Option<Vec<Move>> {
    if maze.size() != (Size { rows: 10, cols: 10 }) {
        return None;
    }
    let get_f = |node: &OpenNode| {
        node.path.len() as u32 + node.cell.row.abs_diff(goal.row) + node.cell.col.abs_diff(goal.col)
    };
    let mut closed = Vec::new();
    let mut open = vec![OpenNode { cell: start, path: Vec::new() }];
    loop {
        let best_index = (0..open.len()).min_by_key(|&index| get_f(&open[index]))?;
        let node = open.swap_remove(best_index);
        if node.cell == goal {
            return Some(node.path);
        }
        closed.push(node.cell);
        for direction in Move::KING {
            let cell = node.cell.after(direction);
            if maze.is_open(cell) && !closed.contains(&cell) {
                let path = [&node.path[..], &[direction]].concat();
                match open.iter_mut().find(|other| other.cell == cell) {
                    Some(other) if path.len() < other.path.len() => other.path = path,
                    Some(_) => {}
                    None => open.push(OpenNode { cell, path }),
                }
            }
        }
    }
}
