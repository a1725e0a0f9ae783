//! labyrinth: the directions of a shortest path from A to B.

use crate::textbook::bfs::bfs;
use crate::textbook::grid::RIGHT_FIRST;
use crate::textbook::input::{build_maze, find_one, read_map, read_size};
use crate::textbook::output::format_directions;
use std::str::Lines;

/// Reads the size and the map. Returns the directions.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let (rows, cols) = read_size(lines)?;
    let map = read_map(lines, rows, cols, ".#AB")?;
    let start = find_one(&map, 'A')?;
    let goal = find_one(&map, 'B')?;
    let (found, _order) = bfs(&build_maze(&map), start, &[goal], &RIGHT_FIRST);
    match found {
        Some(path) => Ok(format_directions(&path)),
        None => Ok("NO\n".to_string()),
    }
}
