//! Depth-first search with an explicit stack, in `src/route/depth_first.rs`.
//!
//! The textbook version is `src/textbook/problems/backtrack.rs`.
#![forbid(unsafe_code)]

use mazes::error::Result;
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, grid_input, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
backtrack: depth-first search to the last row, marking each visited cell.

Input:  a 10x10 grid, where 0 is open and 1 is a wall. The entry is (1, 0),
        counted from 0.
Search: step to the first 0 among up, right, down, left, and mark it 2. If there
        is none, mark the current cell 3 and backtrack. Stop in the last row, or
        when the stack is empty. The entry stays 0 unless the search steps or
        backtracks onto it.
Output: the grid before and after the search. A space follows each number, and
        an empty line follows each grid.

Also accepted by this program, but never given to a submission:
  - another size, after a first line `rows cols`, or inferred from the rows
  - the entry `row col` after the grid
  - a wall at (1, 0): the entry is then the topmost open cell of column 0,
    and it is marked 2
";

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let (maze, entry, marks_entry) = grid_input::with_entry(input)?;
    let (visited, dead_ends) = route::depth_first(&maze, entry, marks_entry);
    out.grid(&maze).marked_grid(&maze, &visited, &dead_ends);
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
