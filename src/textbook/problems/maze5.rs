//! maze5: the shortest path from the top left of a 5x5 maze to its bottom right.

use crate::textbook::bfs::bfs;
use crate::textbook::grid::RIGHT_FIRST;
use crate::textbook::input::read_maze;
use std::str::Lines;

/// Reads the maze, in which 0 is open. Returns the path, one cell per line.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let maze = read_maze(lines, 5, 5, 0)?;
    let start = (0, 0);
    let goal = (4, 4);
    let (found, _order) = bfs(&maze, start, &[goal], &RIGHT_FIRST);
    let path = match found {
        Some(path) => path,
        None => return Err("no route".to_string()),
    };
    let mut text = String::new();
    for (row, col) in path {
        text += &format!("({}, {})\n", row, col);
    }
    Ok(text)
}
