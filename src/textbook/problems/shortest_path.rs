//! shortest_path: a shortest path in a weighted directed graph.

use crate::textbook::dijkstra::dijkstra;
use crate::textbook::input::{read_integer, read_tokens};
use std::str::Lines;

/// Reads `N M s t` and the edges. Returns the distance and the edges of the path, or -1.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let mut tokens = read_tokens(lines, 4)?;
    let vertex_count = read_integer(&mut tokens, 1, 10_000_000)?;
    let edge_count = read_integer(&mut tokens, 0, 50_000_000)?;
    let start = read_integer(&mut tokens, 0, vertex_count - 1)?;
    let goal = read_integer(&mut tokens, 0, vertex_count - 1)?;
    let mut graph = vec![Vec::new(); vertex_count];
    for _ in 0..edge_count {
        let mut tokens = read_tokens(lines, 3)?;
        let from = read_integer(&mut tokens, 0, vertex_count - 1)?;
        let to = read_integer(&mut tokens, 0, vertex_count - 1)?;
        // A sum of many weights does not fit in 32 bits.
        let weight = read_integer(&mut tokens, 0, 1_000_000_000)? as u64;
        graph[from].push((to, weight));
    }

    let (distance, path) = match dijkstra(&graph, start, goal) {
        Some(found) => found,
        None => return Ok("-1\n".to_string()),
    };
    let mut text = format!("{} {}\n", distance, path.len() - 1);
    for step in 1..path.len() {
        text += &format!("{} {}\n", path[step - 1], path[step]);
    }
    Ok(text)
}
