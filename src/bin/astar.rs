//! A shortest path with eight neighbours, by A* with the Chebyshev heuristic, in `src/route/astar`.
//!
//! The textbook version is `src/textbook/problems/astar.rs`.
#![forbid(unsafe_code)]

use mazes::error::Result;
use mazes::grid::{Grid, Pos};
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, grid_input, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
astar: a shortest path with eight neighbours, found by A*.

Input:  a 10x10 grid, where 0 is open and 1 is a wall. The start is (1, 1) and
        the goal is (8, 8), counted from 0.
Moves:  to the eight neighbours, each of cost 1. A diagonal move may pass
        between two walls.
Output: `Path found: ` and any shortest path, with a space after each
        `(row, col)`; or `Path not found.`

Also accepted by this program, but never given to a submission:
  - another size, after a first line `rows cols`, or inferred from the rows
  - the endpoints `row col row col` after the grid. The default goal is
    (rows-2, cols-2), and a grid under 3x3 needs explicit endpoints
";

/// Reads the maze, the start and the goal.
pub fn read(input: &mut Reader<'_>) -> Result<(Grid, [Pos; 2])> {
    let maze = grid_input::usually_square_before(input, 10, 2)?;
    let size = maze.size();
    let endpoints = if input.has_more(1)? {
        [grid_input::position(input, size, "start")?, grid_input::position(input, size, "goal")?]
    } else if size.rows >= 3 && size.cols >= 3 {
        [Pos::new(1, 1), Pos::new(size.rows - 2, size.cols - 2)]
    } else {
        return Err(input.unexpected("the endpoints `row col row col`, as the grid is under 3x3"));
    };
    input.end()?;
    Ok((maze, endpoints))
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let (maze, [start, goal]) = read(input)?;
    if let Some(wall) = maze.walled_end(start, goal) {
        out.note(wall + " (1 is a wall here)");
    }
    match route::shortest_for_king(&maze, start, goal) {
        Some(moves) => out.text("Path found: ").cells(start, &moves, ["(", ", ", ") "]).text("\n"),
        None => out.text("Path not found.\n"),
    };
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
