//! The distance of every cell from the entry, by Hadlock's algorithm: a variant of BFS, in
//! `src/route/distance_marks.rs`.
//!
//! The textbook version is `src/textbook/problems/depth_marks.rs`.
#![forbid(unsafe_code)]

use mazes::error::Result;
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, grid_input, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
depth_marks: the distance of each cell, and a shortest path to the last row.

Input:  a 10x10 grid, where 0 is open and 1 is a wall. The entry is (1, 0),
        counted from 0.
Moves:  to the four neighbours.
Output: the grid, then the grid with 2 + its distance in each reachable cell. A
        space follows each number, and an empty line follows each grid. Then
        `Shortest path:` and its cells, or `Path not found.` Ties are broken in
        the order up, right, down, left.

Also accepted by this program, but never given to a submission:
  - another size, after a first line `rows cols`, or inferred from the rows
  - the entry `row col` after the grid
  - a wall at (1, 0): the entry is then the topmost open cell of column 0
";

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let (maze, entry, _) = grid_input::with_entry(input)?;
    out.grid(&maze);
    let path = route::survey(&maze, entry).mark_rows(|marks| {
        out.numbers(marks).text("\n");
    });
    out.text("\n");
    match path {
        Some(moves) => {
            out.text("Shortest path:").cells(entry, &moves, [" (", ", ", ")"]).text("\n")
        }
        None => out.text("Path not found.\n"),
    };
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
