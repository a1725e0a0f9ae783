//! The shortest path through each of several mazes, by Hadlock's algorithm: a variant of BFS, in
//! `src/route/shortest.rs`.
//!
//! The textbook version is `src/textbook/problems/hj43.rs`.
#![forbid(unsafe_code)]

use mazes::error::{Error, Result};
use mazes::grid::{Grid, Pos};
use mazes::grid_input::{self, Symbols};
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
hj43 (Nowcoder HJ43): the shortest path between two corners of a maze.

Input:  `rows cols`, then a grid, where 0 is open and 1 is a wall.
Moves:  to the four neighbours.
Output: the path from the top left to the bottom right, one `(row,col)` per
        line, including both endpoints.

Also accepted by this program, but never given to a submission:
  - several mazes, until the end of the input
  - several shortest paths: ties are broken in the order right, down, left, up
  - no path: the run ends with a message, and the exit status is 1
";

/// Reads the mazes, and passes each to `answer` before it reads the next.
pub fn read(input: &mut Reader<'_>, mut answer: impl FnMut(Grid) -> Result<()>) -> Result<()> {
    loop {
        let size = grid_input::size(input)?;
        answer(grid_input::grid(input, size, Symbols::ZERO_IS_OPEN)?)?;
        if !input.has_more(1)? {
            return Ok(());
        }
    }
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let mut maze_number = 0_u64;
    read(input, |maze| {
        maze_number += 1;
        let (start, goal) = (Pos::new(0, 0), maze.size().last());
        let no_route =
            || Error::NoRoute(format!("in maze {maze_number}, {}", maze.why_apart(start, goal)));
        let moves = route::shortest(&maze, start, goal).ok_or_else(no_route)?;
        out.cells(start, &moves, ["(", ",", ")\n"]);
        out.end_case()
    })
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
