//! Breadth-first search without a goal finds the distance of every cell.
//!
//! The distance of a newly found cell is 1 more than that of its parent. If the queue initially has
//! several start cells (multi-source BFS), each cell gets its distance from the nearest one.
//!
//! ```text
//! S . . . S      0 1 2 1 0
//! . # # . .      1 # # 2 1
//! ```
//!
//! Each cell enters the queue once, so the time is O(cells) for any number of start cells. There
//! are no ties to break. The usual mistake is to run a separate search from each start cell.

use super::grid::{Cell, Maze, Move, get_open_neighbours};
use std::collections::VecDeque;

/// The distance of an unreachable cell. It is greater than any real distance.
pub const UNREACHABLE: usize = 1_000_000_000;

/// Searches from all of `starts`, which must be open. Returns the distance of each cell, and the
/// cells in the order in which they left the queue.
pub fn distances(maze: &Maze, starts: &[Cell], moves: &[Move]) -> (Vec<Vec<usize>>, Vec<Cell>) {
    let mut distance = vec![vec![UNREACHABLE; maze[0].len()]; maze.len()];
    let mut queue = VecDeque::new();
    let mut order = Vec::new();

    for &(row, col) in starts {
        distance[row][col] = 0;
        queue.push_back((row, col));
    }
    while let Some(current) = queue.pop_front() {
        order.push(current);
        for (row, col) in get_open_neighbours(maze, current, moves) {
            if distance[row][col] == UNREACHABLE {
                distance[row][col] = distance[current.0][current.1] + 1;
                queue.push_back((row, col));
            }
        }
    }
    (distance, order)
}
