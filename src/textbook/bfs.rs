//! Breadth-first search (BFS) finds a shortest path when every move has the same cost.
//!
//! A queue returns cells in the order in which they were found: first all cells at distance 1, then
//! all at distance 2, and so on. So the first path that reaches a cell is a shortest one.
//!
//! ```text
//! S . .      0 1 2      S < <      Each cell stores its parent: the cell it was found from.
//! # . #      # 2 #      # ^ #      Following the parents from the goal
//! . . G      4 3 4      > ^ <      produces the path in reverse.
//! ```
//!
//! Each cell enters the queue once, so the time is O(cells). Ties are broken by the order of the
//! moves. The usual mistake is to mark a cell as visited only when it leaves the queue. It then
//! enters the queue once for each path to it, and there can be billions.

use super::grid::{Cell, Maze, Move, Path, build_cell_mask, get_open_neighbours, reconstruct_path};
use std::collections::VecDeque;

/// Searches from `start` to the nearest of `goals`, and tries `moves` in order. Returns the path,
/// if there is one, and the cells in the order in which they left the queue.
pub fn bfs(maze: &Maze, start: Cell, goals: &[Cell], moves: &[Move]) -> (Option<Path>, Vec<Cell>) {
    let (rows, cols) = (maze.len(), maze[0].len());
    let is_goal = build_cell_mask(maze, goals);
    let mut visited = vec![vec![false; cols]; rows];
    let mut parents = vec![vec![start; cols]; rows];
    let mut queue = VecDeque::new();
    let mut order = Vec::new();

    if maze[start.0][start.1] {
        visited[start.0][start.1] = true;
        queue.push_back(start);
    }
    while let Some(current) = queue.pop_front() {
        order.push(current);
        if is_goal[current.0][current.1] {
            let path = reconstruct_path(&parents, start, current);
            return (Some(path), order);
        }
        for (row, col) in get_open_neighbours(maze, current, moves) {
            if !visited[row][col] {
                visited[row][col] = true;
                parents[row][col] = current;
                queue.push_back((row, col));
            }
        }
    }
    (None, order)
}
