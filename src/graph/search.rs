//! Dijkstra's algorithm on a [CSR graph](super::csr), or A* if the graph stores a heuristic.
//!
//! **Complexity.** O(vertices + edges) time for 64-bit keys, with a
//! [radix heap](crate::radix_heap).
//!
//! **Tie-break.** Any cheapest path that repeats no vertex, the same on every run.

use super::csr::{CsrGraph, Weight};
use crate::radix_heap::RadixHeap;
use std::iter;

const NO_EDGE: u32 = 0;

/// A path, as its last edge and the node of the path before that edge. A path without edges has
/// `NO_EDGE`, and the offset of its source in `parent`.
#[derive(Clone, Copy)]
struct SearchNode {
    parent: u32,
    edge: u32,
}

#[derive(Clone, Copy)]
struct QueueEntry {
    vertex: u32,
    node: u32,
}

pub struct Path {
    /// A key, as [`Weight`] defines it.
    pub cost: u64,
    /// Vertex indices, including both endpoints.
    pub vertices: Vec<u32>,
    /// Edge offsets.
    pub edges: Vec<u32>,
}

/// Returns a cheapest path from any source to any goal. The heuristic must be consistent.
pub fn find_cheapest_path<W: Weight>(graph: &mut CsrGraph<W>) -> Option<Path> {
    // Parents are stored here and not in the vertices, because consecutive nodes share cache lines.
    let mut nodes = Vec::new();
    let mut queue = RadixHeap::default();
    for vertex in graph.sources.clone() {
        *graph.get_cost_mut(vertex) = 0;
        queue.push(graph.get_heuristic(vertex), QueueEntry { vertex, node: nodes.len() as u32 });
        nodes.push(SearchNode { parent: vertex, edge: NO_EDGE });
    }
    loop {
        let current = queue.pop()?.item;
        let cost = *graph.get_cost_mut(current.vertex);
        if graph.is_goal(current.vertex) {
            drop(queue);
            return Some(reconstruct_path(graph, nodes, current.node, cost));
        }
        for edge in graph.take_edges(current.vertex) {
            let vertex = graph.get_target(edge);
            let new_cost = W::add_keys(cost, graph.get_weight(edge));
            if new_cost < *graph.get_cost_mut(vertex) {
                *graph.get_cost_mut(vertex) = new_cost;
                let estimate = W::add_keys(new_cost, graph.get_heuristic(vertex));
                queue.push(estimate, QueueEntry { vertex, node: nodes.len() as u32 });
                nodes.push(SearchNode { parent: current.node, edge });
            }
        }
    }
}

fn reconstruct_path<W: Weight>(
    graph: &CsrGraph<W>,
    nodes: Vec<SearchNode>,
    last_node: u32,
    cost: u64,
) -> Path {
    let mut node = nodes[last_node as usize];
    let mut edges = Vec::new();
    while node.edge != NO_EDGE {
        edges.push(node.edge);
        node = nodes[node.parent as usize];
    }
    drop(nodes);
    edges.reverse();
    let offsets = iter::once(node.parent).chain(edges.iter().map(|&edge| graph.get_target(edge)));
    let vertices = offsets.map(|offset| graph.get_vertex_index(offset)).collect();
    Path { cost, vertices, edges }
}
