//! monsters: a path from A to the border that reaches each cell before any monster M can.

use crate::textbook::bfs::bfs;
use crate::textbook::distances::distances;
use crate::textbook::grid::{CLOCKWISE, Cell, Maze, build_cell_mask, get_border_cells};
use crate::textbook::input::{build_maze, find_all, find_one, read_map, read_size};
use crate::textbook::output::format_directions;
use std::str::Lines;

/// Returns the cells that the player can reach before any monster. A shortest path to such a cell
/// has only safe cells, because a monster that could intercept the player could also follow.
pub fn find_safe_cells(maze: &Maze, player: Cell, monsters: &[Cell]) -> Maze {
    let (monster_time, _order) = distances(maze, monsters, &CLOCKWISE);
    let (player_time, reached) = distances(maze, &[player], &CLOCKWISE);
    let mut safe_cells = Vec::new();
    for (row, col) in reached {
        if player_time[row][col] < monster_time[row][col] {
            safe_cells.push((row, col));
        }
    }
    build_cell_mask(maze, &safe_cells)
}

/// Reads the size and the map. Returns the directions.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let (rows, cols) = read_size(lines)?;
    let map = read_map(lines, rows, cols, ".#AM")?;
    let player = find_one(&map, 'A')?;
    let monsters = find_all(&map, 'M');
    let safe = find_safe_cells(&build_maze(&map), player, &monsters);
    let (found, _order) = bfs(&safe, player, &get_border_cells(&safe), &CLOCKWISE);
    match found {
        Some(path) => Ok(format_directions(&path)),
        None => Ok("NO\n".to_string()),
    }
}
