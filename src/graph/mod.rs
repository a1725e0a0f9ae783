//! Shortest paths in weighted directed graphs.

mod astar;
mod csr;
mod ids;
mod input;
mod search;

pub use self::astar::{SpaceRoute, cheapest_in_space};
pub use self::csr::Edge;
pub use self::input::{MOST_EDGES, MOST_VERTICES, SpaceGraph, read_edges, read_in_space};

use self::csr::CsrGraph;

/// Returns the length and the vertices of a shortest path from `start` to `goal`, if one exists.
///
/// ```
/// use mazes::graph::{self, Edge};
///
/// let edges = [(0, 2, 5), (0, 1, 1), (1, 2, 2)].map(|(from, to, weight)| Edge { from, to, weight });
/// assert_eq!(graph::shortest_path(3, edges.to_vec(), 0, 2), Some((3, vec![0, 1, 2])));
/// ```
///
/// # Panics
/// If `start` or an endpoint of an edge is not below `vertex_count`.
pub fn shortest_path(
    vertex_count: usize,
    edges: Vec<Edge<u32>>,
    start: u32,
    goal: u32,
) -> Option<(u64, Vec<u32>)> {
    if goal as usize >= vertex_count {
        return None;
    }
    let mut graph = CsrGraph::new(vertex_count, edges, &[start], &[goal], |_| 0);
    let path = search::find_cheapest_path(&mut graph)?;
    Some((path.cost, path.vertices))
}
