//! The cheapest path between two sets of vertices, by A* with a radix heap, in
//! `src/graph/astar.rs`.
//!
//! The textbook version is `src/textbook/problems/graph3d.rs`.
#![forbid(unsafe_code)]

use mazes::error::{Error, Result};
use mazes::reader::Reader;
use mazes::writer::Writer;
use mazes::{cli, graph};
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
graph3d: the cheapest path from any source to any destination of a 3D graph.

Input:  `V E S D`; V lines `id x y z`; E directed edges `id from to weight`, one
        per line; a line of S source ids; a line of D destination ids. S and D
        are at least 1. Ids are integers below 2^64, distinct among the vertices
        and among the edges. Coordinates and weights are finite real numbers. A
        weight is at least 0, and may be less than the distance. Loops and
        parallel edges are allowed.
Output: any cheapest path, as three lines such as `Cost: 7.500000`,
        `Vertices: 1 4 9` and `Edges: 10 12`; or `Path not found.`
";

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let Some(path) = graph::cheapest_in_space(graph::read_in_space(input)?) else {
        out.text("Path not found.\n");
        return Ok(());
    };
    if path.cost == f64::INFINITY {
        let message = format!("the cheapest path costs over {:e}, the limit", f64::MAX);
        return Err(Error::BadInput(message));
    }
    out.text("Cost: ").real(path.cost).text("\n");
    for (title, ids) in [("Vertices:", path.vertex_ids), ("Edges:", path.edge_ids)] {
        out.text(title);
        for id in ids {
            out.text(" ").number(id);
        }
        out.text("\n");
    }
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
