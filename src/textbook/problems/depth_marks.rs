//! depth_marks: the distance of each cell of a 10x10 maze, and a shortest path to its last row.

use crate::textbook::bfs::bfs;
use crate::textbook::distances::distances;
use crate::textbook::grid::{CLOCKWISE, create_marks, find_entry, get_last_row};
use crate::textbook::input::read_maze;
use crate::textbook::output::format_grid;
use std::str::Lines;

/// Reads the maze, in which 0 is open. Returns the grid before and after the search, and the path.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let maze = read_maze(lines, 10, 10, 0)?;
    let mut marks = create_marks(&maze);
    let mut text = format_grid(&marks);

    let entry = find_entry(&maze)?;
    let (distance, reached) = distances(&maze, &[entry], &CLOCKWISE);
    for (row, col) in reached {
        marks[row][col] = 2 + distance[row][col];
    }
    text += &format_grid(&marks);

    let exits = get_last_row(&maze);
    let (found, _order) = bfs(&maze, entry, &exits, &CLOCKWISE);
    match found {
        Some(path) => {
            text += "Shortest path:";
            for (row, col) in path {
                text += &format!(" ({}, {})", row, col);
            }
        }
        None => text += "Path not found.",
    }
    Ok(text + "\n")
}
