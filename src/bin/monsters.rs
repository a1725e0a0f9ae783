//! A path to the border that no monster can intercept, by Hadlock's algorithm: a variant of BFS, in
//! `src/route/outrun.rs`.
//!
//! The textbook version is `src/textbook/problems/monsters.rs`.
#![forbid(unsafe_code)]

use mazes::error::Result;
use mazes::grid::{Grid, Pos};
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, grid_input, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
monsters (CSES 1194): a path to the border that no monster can intercept.

Input:  `rows cols`, then rows of `.` (floor), `#` (wall), `M` (monster) and one
        `A` (you).
Moves:  to the four neighbours. Each monster may move whenever you do.
Output: `YES`, the number of moves, and the moves as letters of `UDLR`, each on
        its own line; or `NO`. Any path of at most rows x cols moves is correct
        if it ends on the border, and reaches each of its cells strictly before
        any monster could.
";

/// Reads the map, the cell of A, and a grid that is open at the monsters.
pub fn read(input: &mut Reader<'_>) -> Result<(Grid, Pos, Grid)> {
    let size = grid_input::size(input)?;
    let (map, [start], monsters) = grid_input::crowded(input, size, ['A'], 'M')?;
    input.end()?;
    Ok((map, start, monsters))
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let (map, start, monsters) = read(input)?;
    match route::outrun(&map, start, &monsters) {
        Some(moves) => out.text(&format!("YES\n{}\n", moves.len())).letters(&moves).text("\n"),
        None => out.text("NO\n"),
    };
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
