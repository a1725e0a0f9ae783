//! hj43: the shortest path from the top left of each maze to its bottom right.

use crate::textbook::bfs::bfs;
use crate::textbook::grid::RIGHT_FIRST;
use crate::textbook::input::{peek_line, read_maze, read_size};
use std::str::Lines;

/// Reads mazes, in which 0 is open, until the end of the input. Returns their paths, one cell per
/// line.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let mut text = String::new();
    loop {
        let (rows, cols) = read_size(lines)?;
        let maze = read_maze(lines, rows, cols, 0)?;
        let goal = (rows - 1, cols - 1);
        let (found, _order) = bfs(&maze, (0, 0), &[goal], &RIGHT_FIRST);
        let path = match found {
            Some(path) => path,
            None => return Err("no route".to_string()),
        };
        for (row, col) in path {
            text += &format!("({},{})\n", row, col);
        }
        if peek_line(lines).is_empty() {
            return Ok(text);
        }
    }
}
