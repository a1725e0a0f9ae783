//! dungeon: the distance from S to E in each of several three-dimensional dungeons.

use crate::textbook::bfs::bfs;
use crate::textbook::grid::Move;
use crate::textbook::input::{
    build_maze, find_one, peek_line, read_integer, read_map, read_tokens,
};
use std::str::Lines;

/// The levels are stored below each other in one 2D maze, with a row of walls after each level. So
/// a move to an adjacent level changes the row by `rows + 1`.
pub fn get_six_moves(rows: usize) -> [Move; 6] {
    let level = rows as isize + 1;
    [(-level, 0), (level, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
}

/// Reads dungeons until `0 0 0` or the end of the input. Returns one line for each.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let mut text = String::new();
    loop {
        let mut tokens = read_tokens(lines, 3)?;
        let levels = read_integer(&mut tokens, 0, 10_000)?;
        let rows = read_integer(&mut tokens, 0, 10_000)?;
        let cols = read_integer(&mut tokens, 0, 10_000)?;
        if levels == 0 && rows == 0 && cols == 0 {
            return Ok(text);
        }
        let mut map = Vec::new();
        for _ in 0..levels {
            let mut level = read_map(lines, rows, cols, ".#SE")?;
            map.append(&mut level);
            map.push(vec!['#'; cols]);
        }
        let start = find_one(&map, 'S')?;
        let exit = find_one(&map, 'E')?;
        let (found, _order) = bfs(&build_maze(&map), start, &[exit], &get_six_moves(rows));
        match found {
            Some(path) => text += &format!("Escaped in {} minute(s).\n", path.len() - 1),
            None => text += "Trapped!\n",
        }
        if peek_line(lines).is_empty() {
            return Ok(text);
        }
    }
}
