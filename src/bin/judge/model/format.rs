//! Formats the parts of an input.

use crate::model::maze::Maze;
use std::fmt::Display;

/// Joins `items` with spaces, and appends a line break.
pub fn format_line(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

/// Formats `rows cols`.
pub fn format_size(maze: &Maze) -> String {
    format_line(&maze.size[1..])
}

/// Formats the row and the column of each endpoint.
pub fn format_endpoints(maze: &Maze) -> String {
    format_line(maze.endpoints.iter().flat_map(|end| &end[1..]))
}

/// Formats the grid. `symbols` are the digits of an open cell and of a wall.
pub fn format_digits(maze: &Maze, symbols: [char; 2]) -> String {
    let mut text = String::new();
    for row in maze.walls.chunks(maze.size[2]) {
        row.iter().for_each(|&wall| text.extend([symbols[usize::from(wall)], ' ']));
        text.pop();
        text.push('\n');
    }
    text
}

/// Formats each layer with `.`, `#`, `M` and the `letters` of the endpoints.
pub fn format_layers(maze: &Maze, letters: &str) -> Vec<String> {
    let mut symbols: Vec<char> =
        maze.walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
    let monsters = maze.monsters.iter().map(|cell| (cell, 'M'));
    for (&cell, letter) in monsters.chain(maze.endpoints.iter().zip(letters.chars())) {
        symbols[maze.to_index(cell)] = letter;
    }
    let rows = |layer: &[char]| {
        layer.chunks(maze.size[2]).flat_map(|row| row.iter().chain(&['\n'])).collect()
    };
    symbols.chunks(maze.size[1] * maze.size[2]).map(rows).collect()
}

/// Formats a 0/1 grid. The size line is omitted if the grid is `side` x `side`.
pub fn format_default_square(maze: &Maze, side: usize) -> String {
    let size = if maze.size == [1, side, side] { String::new() } else { format_size(maze) };
    size + &format_digits(maze, ['0', '1'])
}
