//! escape: the minimum number of moves from a start cell to the border of a maze.

use crate::textbook::bfs::bfs;
use crate::textbook::grid::{CLOCKWISE, get_border_cells};
use crate::textbook::input::{read_integer, read_maze, read_size, read_tokens};
use std::str::Lines;

/// Reads the size, the maze (1 is open) and the start. Returns the number of moves, or 0 if there
/// is no path.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let (rows, cols) = read_size(lines)?;
    let maze = read_maze(lines, rows, cols, 1)?;
    let mut tokens = read_tokens(lines, 2)?;
    let start_row = read_integer(&mut tokens, 0, rows - 1)?;
    let start_col = read_integer(&mut tokens, 0, cols - 1)?;
    if !maze[start_row][start_col] {
        return Err("the start is a wall; 0 is a wall here".to_string());
    }
    let exits = get_border_cells(&maze);
    let (found, _order) = bfs(&maze, (start_row, start_col), &exits, &CLOCKWISE);
    match found {
        Some(path) => Ok(format!("{}\n", path.len() - 1)),
        None => Ok("0\n".to_string()),
    }
}
