//! Parses plain input with the textbook's reader.
//!
//! The checkers then share no parser with the fast solutions, so a bug in one cannot hide.

use super::maze::Maze;
use mazes::textbook::grid::{self, Cell};
use mazes::textbook::input::{build_maze, find_all, find_one, peek_line, read_map, read_maze};
use std::str::Lines;

/// A parsed value, or the reason why the text is not in the plain format.
pub type ParseResult<T> = Result<T, String>;

fn split_layers(flat: &grid::Maze, layer_count: usize) -> Maze {
    let rows = flat.len() / layer_count;
    Maze::new([layer_count, rows, flat[0].len()], |[layer, row, col]| {
        !flat[layer * rows + row][col]
    })
}

/// Parses a grid of 0s and 1s, in which `open_digit` is an open cell.
pub fn parse_digits(
    lines: &mut Lines<'_>,
    (rows, cols): Cell,
    open_digit: usize,
) -> ParseResult<Maze> {
    Ok(split_layers(&read_maze(lines, rows, cols, open_digit)?, 1))
}

/// Parses `layer_count` layers of a map, in which `letters` mark the endpoints.
pub fn parse_lettered_map(
    lines: &mut Lines<'_>,
    layer_count: usize,
    (rows, cols): Cell,
    letters: &str,
) -> ParseResult<Maze> {
    let map = read_map(lines, layer_count * rows, cols, &format!(".#M{letters}"))?;
    let to_cell = |(row, col): Cell| [row / rows, row % rows, col];
    let endpoints = letters.chars().map(|letter| find_one(&map, letter).map(to_cell));
    Ok(Maze {
        endpoints: endpoints.collect::<ParseResult<_>>()?,
        monsters: find_all(&map, 'M').into_iter().map(to_cell).collect(),
        ..split_layers(&build_maze(&map), layer_count)
    })
}

/// Calls `parse` until the next line starts with the token `last`, or the input ends.
pub fn parse_until<T>(
    lines: &mut Lines<'_>,
    last: &str,
    parse: fn(&mut Lines<'_>) -> ParseResult<T>,
) -> ParseResult<Vec<T>> {
    let mut items = Vec::new();
    while peek_line(lines).split_whitespace().next().is_some_and(|token| token != last) {
        items.push(parse(lines)?);
    }
    Ok(items)
}
