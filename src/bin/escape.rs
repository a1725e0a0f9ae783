//! The distance from a start cell to the border, by Hadlock's algorithm: a variant of BFS, in
//! `src/route/distance.rs`.
//!
//! The textbook version is `src/textbook/problems/escape.rs`.
#![forbid(unsafe_code)]

use mazes::cli;
use mazes::error::Result;
use mazes::grid::{Grid, Pos};
use mazes::grid_input::{self, Symbols};
use mazes::reader::Reader;
use mazes::route::{self, Goal};
use mazes::writer::Writer;
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
escape: the minimum number of moves from a cell to the border of a maze.

Input:  `rows cols`; a grid, where 1 is open and 0 is a wall; the start
        `row col`, counted from 0.
Moves:  to the four neighbours.
Output: the minimum number of moves to any border cell, or 0 without a path.
";

/// Reads the maze and the start.
pub fn read(input: &mut Reader<'_>) -> Result<(Grid, Pos)> {
    let size = grid_input::size(input)?;
    let maze = grid_input::grid(input, size, Symbols::ONE_IS_OPEN)?;
    let start = grid_input::open_cell(input, &maze, Symbols::ONE_IS_OPEN, "start")?;
    input.end()?;
    Ok((maze, start))
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let (maze, start) = read(input)?;
    match route::distance(&maze, start, Goal::Border) {
        Some(moves) => out.text(&format!("{moves}\n")),
        None => out.note("no way out").text("0\n"),
    };
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
