//! A* finds a shortest path, and expands the most promising cells first.
//!
//! For each cell, g is the number of moves from the start, the heuristic h estimates the remaining
//! moves, and f = g + h. The open list holds the cells that have been found. The cell with the
//! lowest f moves to the closed list, and its neighbours are added to the open list.
//!
//! ```text
//! . S . G      g   1 0 1 2
//!              h   3 2 1 0      The cell left of S is nearer than G, but its f is higher.
//!              f   4 2 2 2      So G is closed first, and the search ends.
//! ```
//!
//! In open areas this skips most cells. The heuristic ignores walls, so the worst-case time is
//! O(cells log cells). Among equal f, the highest g is expanded first. The usual mistake is an
//! inadmissible heuristic: one that can overestimate. The path may then be too long.

use super::grid::{Cell, Maze, Move, Path, get_open_neighbours, reconstruct_path};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The g of a cell that has not been found. It is greater than any real g.
const INFINITY: usize = 1_000_000_000;

/// Searches from `start` to `goal`. Returns the path, if there is one, and the closed list.
pub fn astar(
    maze: &Maze,
    start: Cell,
    goal: Cell,
    moves: &[Move],
    heuristic: fn(Cell, Cell) -> usize,
) -> (Option<Path>, Vec<Cell>) {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut best_g = vec![vec![INFINITY; cols]; rows];
    let mut parents = vec![vec![start; cols]; rows];
    let mut is_closed = vec![vec![false; cols]; rows];
    let mut closed_list = Vec::new();
    // Each entry is (f, g, cell). A BinaryHeap is a max-heap, so f is reversed.
    let mut open_list = BinaryHeap::new();

    if maze[start.0][start.1] {
        best_g[start.0][start.1] = 0;
        open_list.push((Reverse(heuristic(start, goal)), 0, start));
    }
    while let Some((_f, g, current)) = open_list.pop() {
        if is_closed[current.0][current.1] {
            continue; // A stale entry: a shorter path was found after it was pushed.
        }
        is_closed[current.0][current.1] = true;
        closed_list.push(current);
        if current == goal {
            let path = reconstruct_path(&parents, start, goal);
            return (Some(path), closed_list);
        }
        for (row, col) in get_open_neighbours(maze, current, moves) {
            let new_g = g + 1;
            if !is_closed[row][col] && new_g < best_g[row][col] {
                best_g[row][col] = new_g;
                parents[row][col] = current;
                let h = heuristic((row, col), goal);
                let f = new_g + h;
                open_list.push((Reverse(f), new_g, (row, col)));
            }
        }
    }
    (None, closed_list)
}

/// Returns the distance from `a` to `b` with four neighbours and no walls.
pub fn manhattan(a: Cell, b: Cell) -> usize {
    get_difference(a.0, b.0) + get_difference(a.1, b.1)
}

/// Returns the distance from `a` to `b` with eight neighbours and no walls. A diagonal move changes
/// the row and the column together, so the sum of the two differences would overestimate.
pub fn chebyshev(a: Cell, b: Cell) -> usize {
    let row_distance = get_difference(a.0, b.0);
    let col_distance = get_difference(a.1, b.1);
    row_distance.max(col_distance)
}

fn get_difference(a: usize, b: usize) -> usize {
    a.max(b) - a.min(b)
}
