//! A shortest path in a weighted directed graph, by Dijkstra's algorithm with a radix heap, in
//! `src/graph/search.rs`.
//!
//! The textbook version is `src/textbook/problems/shortest_path.rs`.
#![forbid(unsafe_code)]

use mazes::cli;
use mazes::error::Result;
use mazes::graph::{self, Edge, MOST_EDGES, MOST_VERTICES};
use mazes::reader::Reader;
use mazes::writer::Writer;
use std::process::ExitCode;

/// The text of `--help`.
pub const STATEMENT: &str = "\
shortest_path (Library Checker): a shortest path in a weighted directed graph.

Input:  `N M s t`, then M edges `a b c` from vertex a to vertex b, of weight c.
        The vertices are 0 to N-1, and 0 <= c <= 1000000000.
Output: the distance from s to t and the number of edges, then the edges of any
        shortest path that repeats no vertex, one `u v` per line; or -1.
";

const MAX_WEIGHT: u64 = 1_000_000_000;

/// A graph, and the endpoints of the requested path.
pub struct Task {
    /// N.
    pub vertex_count: usize,
    /// In the order of the input.
    pub edges: Vec<Edge<u32>>,
    /// s.
    pub start: u32,
    /// t.
    pub goal: u32,
}

/// Reads the task.
pub fn read(input: &mut Reader<'_>) -> Result<Task> {
    let vertex_count = input.number("the number of vertices", 1..=MOST_VERTICES)?;
    let edge_count = input.number("the number of edges", 0..=MOST_EDGES)?;
    let max_vertex = vertex_count - 1;
    let start = input.number("the start vertex", 0..=max_vertex)? as u32;
    let goal = input.number("the goal vertex", 0..=max_vertex)? as u32;
    let edges = graph::read_edges(input, edge_count, max_vertex, MAX_WEIGHT)?;
    input.end()?;
    Ok(Task { vertex_count: vertex_count as usize, edges, start, goal })
}

/// Reads an input and writes its answer.
pub fn solve(input: &mut Reader<'_>, out: &mut Writer<'_>) -> Result<()> {
    let Task { vertex_count, edges, start, goal } = read(input)?;
    let Some((distance, path)) = graph::shortest_path(vertex_count, edges, start, goal) else {
        out.text("-1\n");
        return Ok(());
    };
    out.number(distance).text(" ").number(path.len() - 1).text("\n");
    for edge in path.windows(2) {
        out.number(edge[0]).text(" ").number(edge[1]).text("\n");
    }
    Ok(())
}

fn main() -> ExitCode {
    cli::run(STATEMENT, solve)
}
