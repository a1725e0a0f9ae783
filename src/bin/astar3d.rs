//! Shortest paths in a voxel map, by bidirectional A* with canonical ordering, in
//! `src/voxel/search.rs`.
//!
//! The textbook version is `src/textbook/problems/astar3d.rs`.
#![forbid(unsafe_code)]

use mazes::cli;
use mazes::error::Result;
use mazes::reader::Reader;
use mazes::voxel::{self, Router};
use mazes::writer::Writer;
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
astar3d: shortest paths in a voxel map, in the Moving AI format.

Input:  `voxel X Y Z`; one blocked `x y z` per line; `version 1`; a map name;
        then one query per line: `sx sy sz gx gy gz` and two numbers to ignore.
Moves:  to the 26 neighbours, of cost 1, sqrt 2 or sqrt 3. Every voxel in the
        box that a move spans must be free.
Output: one line per query: the length with six decimals, then each `(x, y, z)`
        of any shortest path; or `Path not found.`

Also accepted by this program, but never given to a submission:
  - queries without the version line, the map name or the last two numbers
  - a .3dmap file and its .3dscen file as two arguments
";

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let (map, queries) = voxel::read(input)?;
    let mut router = Router::default();
    for [start, goal] in queries {
        if let Some(path) = router.shortest_route(&map, start, goal) {
            out.real(voxel::length(&path));
            for [x, y, z] in path {
                out.text(" (").number(x).text(", ").number(y).text(", ").number(z).text(")");
            }
        } else {
            out.text("Path not found.");
        }
        out.text("\n").end_case()?;
    }
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
