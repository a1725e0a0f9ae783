//! Reads an input line by line.

use super::grid::{Cell, Maze};
use std::str::{Lines, SplitWhitespace};

/// `map[row][col]` is `#` for a wall, and `.` or a letter for an open cell.
pub type Map = Vec<Vec<char>>;

/// Reads the next line that is not empty. Returns an empty string at the end of the input.
pub fn read_line<'a>(lines: &mut Lines<'a>) -> &'a str {
    for line in lines {
        if !line.trim().is_empty() {
            return line.trim();
        }
    }
    ""
}

/// Returns the line that `read_line` would return, without consuming it.
pub fn peek_line<'a>(lines: &Lines<'a>) -> &'a str {
    read_line(&mut lines.clone())
}

/// Reads a line that has exactly `count` tokens, and returns those tokens.
pub fn read_tokens<'a>(lines: &mut Lines<'a>, count: usize) -> Result<SplitWhitespace<'a>, String> {
    let line = read_line(lines);
    if line.split_whitespace().count() != count {
        return Err(format!("expected a line of {} numbers, found {:?}", count, line));
    }
    Ok(line.split_whitespace())
}

/// Reads the next token as an integer from `min` to `max`.
pub fn read_integer(tokens: &mut SplitWhitespace, min: usize, max: usize) -> Result<usize, String> {
    let token = tokens.next().unwrap_or("");
    match token.parse() {
        Ok(value) if min <= value && value <= max => Ok(value),
        _ => Err(format!("expected an integer from {} to {}, found {:?}", min, max, token)),
    }
}

/// Reads the next token as a finite floating-point number.
pub fn read_float(tokens: &mut SplitWhitespace) -> Result<f64, String> {
    let token = tokens.next().unwrap_or("");
    match token.parse::<f64>() {
        Ok(value) if value.is_finite() => Ok(value),
        _ => Err(format!("expected a finite number, found {:?}", token)),
    }
}

/// Reads a line with the number of rows and the number of columns.
pub fn read_size(lines: &mut Lines) -> Result<(usize, usize), String> {
    let mut tokens = read_tokens(lines, 2)?;
    let rows = read_integer(&mut tokens, 1, 10_000)?;
    let cols = read_integer(&mut tokens, 1, 10_000)?;
    Ok((rows, cols))
}

/// Reads a grid of 0s and 1s with one row per line. `open_digit` is the digit of an open cell.
pub fn read_maze(
    lines: &mut Lines,
    rows: usize,
    cols: usize,
    open_digit: usize,
) -> Result<Maze, String> {
    let mut maze = Vec::new();
    for _ in 0..rows {
        let mut tokens = read_tokens(lines, cols)?;
        let mut row = Vec::new();
        for _ in 0..cols {
            let digit = read_integer(&mut tokens, 0, 1)?;
            row.push(digit == open_digit);
        }
        maze.push(row);
    }
    Ok(maze)
}

/// Reads a map with one row per line. Each character must be one of `symbols`.
pub fn read_map(lines: &mut Lines, rows: usize, cols: usize, symbols: &str) -> Result<Map, String> {
    let mut map = Vec::new();
    for _ in 0..rows {
        let line = read_line(lines);
        let mut row = Vec::new();
        for symbol in line.chars() {
            if symbols.contains(symbol) {
                row.push(symbol);
            }
        }
        if line.len() != cols || row.len() != cols {
            return Err(format!("expected {} characters from {}, found {:?}", cols, symbols, line));
        }
        map.push(row);
    }
    Ok(map)
}

/// Converts `map` to a maze, in which every cell except `#` is open.
pub fn build_maze(map: &Map) -> Maze {
    let mut maze = vec![vec![true; map[0].len()]; map.len()];
    for (row, col) in find_all(map, '#') {
        maze[row][col] = false;
    }
    maze
}

/// Returns the cells that contain `symbol`.
pub fn find_all(map: &Map, symbol: char) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in 0..map.len() {
        for col in 0..map[row].len() {
            if map[row][col] == symbol {
                cells.push((row, col));
            }
        }
    }
    cells
}

/// Returns the cell that contains `letter`. There must be exactly one.
pub fn find_one(map: &Map, letter: char) -> Result<Cell, String> {
    let cells = find_all(map, letter);
    if cells.len() != 1 {
        return Err(format!("expected one {}, found {}", letter, cells.len()));
    }
    Ok(cells[0])
}
