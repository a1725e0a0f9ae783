//! backtrack: depth-first search of a 10x10 maze to its last row, with a mark on each visited cell.

use crate::textbook::dfs::{VISITED, dfs};
use crate::textbook::grid::{CLOCKWISE, create_marks, find_entry, get_last_row};
use crate::textbook::input::read_maze;
use crate::textbook::output::format_grid;
use std::str::Lines;

/// Reads the maze, in which 0 is open. Returns the grid before and after the search.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let maze = read_maze(lines, 10, 10, 0)?;
    let mut marks = create_marks(&maze);
    let before = format_grid(&marks);

    let entry = find_entry(&maze)?;
    // The default entry starts unmarked. Any other entry counts as the first step.
    if entry != (1, 0) {
        marks[entry.0][entry.1] = VISITED;
    }
    let exits = get_last_row(&maze);
    dfs(&maze, &mut marks, entry, &exits, &CLOCKWISE);
    let after = format_grid(&marks);
    Ok(before + &after)
}
