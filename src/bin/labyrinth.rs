//! The directions of a shortest path from A to B, by Hadlock's algorithm: a variant of BFS, in
//! `src/route/any_shortest.rs`.
//!
//! The textbook version is `src/textbook/problems/labyrinth.rs`.
#![forbid(unsafe_code)]

use mazes::error::Result;
use mazes::grid::{Grid, Pos};
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, grid_input, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
labyrinth (CSES 1193): the directions of a shortest path from A to B.

Input:  `rows cols`, then rows of `.` (floor), `#` (wall), one `A` and one `B`.
Moves:  to the four neighbours.
Output: `YES`, the number of moves, and any shortest path as letters of `UDLR`,
        each on its own line; or `NO`.
";

/// Reads the map, and the cells of A and B.
pub fn read(input: &mut Reader<'_>) -> Result<(Grid, [Pos; 2])> {
    let size = grid_input::size(input)?;
    let map = grid_input::lettered(input, size, ['A', 'B'])?;
    input.end()?;
    Ok(map)
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let (map, [start, goal]) = read(input)?;
    match route::any_shortest(&map, start, goal) {
        Some(moves) => out.text(&format!("YES\n{}\n", moves.len())).letters(&moves).text("\n"),
        None => out.text("NO\n"),
    };
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
