//! The shortest path between two corners of a maze, by Hadlock's algorithm: a variant of BFS, in
//! `src/route/shortest.rs`.
//!
//! The textbook version is `src/textbook/problems/maze5.rs`.
#![forbid(unsafe_code)]

use mazes::error::{Error, Result};
use mazes::grid::{Grid, Pos};
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, grid_input, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
maze5 (POJ 3984): the shortest path between two corners of a maze.

Input:  a 5x5 grid, where 0 is open and 1 is a wall.
Moves:  to the four neighbours.
Output: the path from the top left to the bottom right, one `(row, col)` per
        line, including both endpoints.

Also accepted by this program, but never given to a submission:
  - another size, after a first line `rows cols`, or inferred from the rows
  - several shortest paths: ties are broken in the order right, down, left, up
  - no path: it prints a message, and the exit status is 1
";

/// Reads the maze.
pub fn read(input: &mut Reader<'_>) -> Result<Grid> {
    let maze = grid_input::usually_square(input, 5)?;
    input.end()?;
    Ok(maze)
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let maze = read(input)?;
    let (start, goal) = (Pos::new(0, 0), maze.size().last());
    let no_route = || Error::NoRoute(maze.why_apart(start, goal));
    let moves = route::shortest(&maze, start, goal).ok_or_else(no_route)?;
    out.cells(start, &moves, ["(", ", ", ")\n"]);
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
