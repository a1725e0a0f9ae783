//! astar: a shortest path with eight neighbours from (1, 1) to (8, 8) in a 10x10 maze.

use crate::textbook::astar::{astar, chebyshev};
use crate::textbook::grid::KING;
use crate::textbook::input::read_maze;
use std::str::Lines;

/// Reads the maze, in which 0 is open. Returns the path on one line.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let maze = read_maze(lines, 10, 10, 0)?;
    let start = (1, 1);
    let goal = (8, 8);
    let (found, _closed_list) = astar(&maze, start, goal, &KING, chebyshev);
    let path = match found {
        Some(path) => path,
        None => return Ok("Path not found.\n".to_string()),
    };
    let mut text = "Path found: ".to_string();
    for (row, col) in path {
        text += &format!("({}, {}) ", row, col);
    }
    Ok(text + "\n")
}
