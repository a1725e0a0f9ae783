//! Depth-first search (DFS) moves forward while it can, and backtracks only from a dead end. A stack
//! holds the path from the entry to the current cell.
//!
//! ```text
//! E 0 0      E 2 2      E 2 3      Right is tried before down, so it first enters the
//! 1 0 1      1 0 1      1 2 1      corner. That is a dead end: mark it 3 and pop it.
//! ```
//!
//! Each cell is pushed once and popped once, so the time is O(cells). Ties are broken by the order
//! of the moves, and the path is usually not a shortest one. The usual mistake is to unmark a dead
//! end, which is then searched again.

use super::grid::{Cell, Marks, Maze, Move, Path, build_cell_mask, get_open_neighbours};

/// The mark of an open cell that the search has not entered.
pub const UNVISITED: usize = 0;
/// The mark of a cell that the search has entered.
pub const VISITED: usize = 2;
/// The mark of a cell that the search has backtracked from.
pub const DEAD_END: usize = 3;

/// Searches from `entry` to any of `goals`, tries `moves` in order, and updates `marks`. Returns
/// the path, if there is one, and the cell on top of the stack at each step.
pub fn dfs(
    maze: &Maze,
    marks: &mut Marks,
    entry: Cell,
    goals: &[Cell],
    moves: &[Move],
) -> (Option<Path>, Vec<Cell>) {
    let is_goal = build_cell_mask(maze, goals);
    let mut stack = vec![entry];
    let mut order = Vec::new();

    while let Some(&current) = stack.last() {
        order.push(current);
        if is_goal[current.0][current.1] {
            return (Some(stack), order);
        }
        let mut has_moved = false;
        for (row, col) in get_open_neighbours(maze, current, moves) {
            if marks[row][col] == UNVISITED {
                marks[row][col] = VISITED;
                stack.push((row, col));
                has_moved = true;
                break;
            }
        }
        if !has_moved {
            marks[current.0][current.1] = DEAD_END;
            stack.pop();
        }
    }
    (None, order)
}
