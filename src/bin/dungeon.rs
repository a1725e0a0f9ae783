//! The distance from S to E in 3D mazes, by Hadlock's algorithm: a variant of BFS, in
//! `src/route/distance_on_levels.rs`.
//!
//! The textbook version is `src/textbook/problems/dungeon.rs`.
#![forbid(unsafe_code)]

use mazes::error::Result;
use mazes::grid::{Grid, Pos, Size};
use mazes::grid_input::{self, MOST_CELLS};
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, route};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
dungeon (Kattis dungeon, POJ 2251): the distance to the exit of a 3D dungeon.

Input:  dungeons until `0 0 0` or the end of the input. Each is
        `levels rows cols`, then the rows of each level, of `.` (empty) and `#`
        (rock), with one `S` (start) and one `E` (exit) in the dungeon.
Moves:  to the six neighbours, each taking one minute.
Output: one line per dungeon: `Escaped in N minute(s).` or `Trapped!`
";

/// One dungeon.
pub struct Dungeon {
    /// The rows of all the levels, one level after another.
    pub map: Grid,
    /// The number of levels in `map`.
    pub levels: u32,
    /// The cells of S and E in `map`.
    pub endpoints: [Pos; 2],
}

/// Reads the dungeons, and passes each to `answer` before it reads the next.
pub fn read(input: &mut Reader<'_>, mut answer: impl FnMut(Dungeon) -> Result<()>) -> Result<()> {
    loop {
        let levels = input.number("the number of levels", 0..=MOST_CELLS)?;
        if levels == 0 {
            input.number("the second 0 of `0 0 0`", 0..=0)?;
            input.number("the third 0 of `0 0 0`", 0..=0)?;
            return input.end();
        }
        let Size { rows, cols } = grid_input::size(input)?;
        grid_input::check_volume(input, &[levels, rows.into(), cols.into()], MOST_CELLS, "cells")?;
        let size = Size { rows: levels as u32 * rows, cols };
        let (map, endpoints) = grid_input::lettered(input, size, ['S', 'E'])?;
        answer(Dungeon { map, levels: levels as u32, endpoints })?;
        // One empty line belongs to the last level.
        if !input.has_more(2)? {
            return Ok(());
        }
    }
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    read(input, |Dungeon { map, levels, endpoints: [start, exit] }| {
        match route::distance_on_levels(&map, levels, start, exit) {
            Some(minutes) => out.text("Escaped in ").number(minutes).text(" minute(s).\n"),
            None => out.text("Trapped!\n"),
        };
        out.end_case()
    })
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
