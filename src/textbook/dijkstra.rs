//! Dijkstra's algorithm finds a cheapest path in a graph whose edge weights are not negative.
//!
//! A priority queue returns the vertex with the lowest cost. That cost is final, because any other
//! path passes through a vertex that costs at least as much. Then its edges are relaxed: each
//! neighbour's cost is lowered if the path through this vertex is cheaper.
//!
//! ```text
//! S --5--> G      pop S (0): push G with 5 and A with 1
//! |        ^      pop A (1): push G with 3, which is cheaper
//! 1--> A --2      pop G (3): done. The entry with 5 is stale, and is never used.
//! ```
//!
//! The time is O(edges log edges). On a tie the first path is kept, so no path repeats a vertex.
//! The usual mistake is not to skip stale entries: each of them relaxes all edges of its vertex again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Adjacency lists: `graph[vertex]` has the target and the weight of each outgoing edge.
pub type Graph = Vec<Vec<(usize, u64)>>;

/// The cost of a vertex that has not been found. It is greater than any real cost.
const INFINITY: u64 = 1_000_000_000_000_000_000;

/// Returns the cost and the vertices of a cheapest path from `start` to `goal`, if there is one.
pub fn dijkstra(graph: &Graph, start: usize, goal: usize) -> Option<(u64, Vec<usize>)> {
    let mut best_cost = vec![INFINITY; graph.len()];
    let mut parents = vec![start; graph.len()];
    // A BinaryHeap is a max-heap, so costs are reversed.
    let mut frontier = BinaryHeap::new();

    best_cost[start] = 0;
    frontier.push((Reverse(0), start));
    while let Some((Reverse(cost), current)) = frontier.pop() {
        if cost > best_cost[current] {
            continue; // A stale entry.
        }
        if current == goal {
            let mut path = vec![goal];
            let mut vertex = goal;
            while vertex != start {
                vertex = parents[vertex];
                path.push(vertex);
            }
            path.reverse();
            return Some((cost, path));
        }
        for &(next, weight) in &graph[current] {
            let new_cost = cost + weight;
            if new_cost < best_cost[next] {
                best_cost[next] = new_cost;
                parents[next] = current;
                frontier.push((Reverse(new_cost), next));
            }
        }
    }
    None
}
