//! A* in any graph with weighted edges.
//!
//! For each vertex, g is the cost from the start, the heuristic h estimates the remaining cost, and
//! f = g + h. The vertex with the lowest f leaves the open list, and its edges are relaxed. With
//! h = 0 this is Dijkstra's algorithm.
//!
//! ```text
//! B <--1-- S --2--> A --2--> G      h   B 5   S 4   A 2   G 0
//!                                   f   B 6   S 4   A 4   G 4      B is never expanded.
//! ```
//!
//! The time is O(edges log edges). Among equal f, the highest g is expanded first. The usual mistake
//! is an inadmissible heuristic: the first path to a goal may then not be a cheapest one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;

/// Searches from any of `starts` to any goal. `neighbours` returns each adjacent vertex with the
/// weight of its edge. Returns the path, if there is one, and the vertices in the order of
/// expansion.
pub fn astar_graph<Vertex: Copy + Ord + Hash>(
    starts: &[Vertex],
    is_goal: impl Fn(Vertex) -> bool,
    neighbours: impl Fn(Vertex) -> Vec<(Vertex, f64)>,
    heuristic: impl Fn(Vertex) -> f64,
) -> (Option<Vec<Vertex>>, Vec<Vertex>) {
    let mut best_g: HashMap<Vertex, f64> = HashMap::new();
    let mut parents = HashMap::new();
    let mut order = Vec::new();
    // Each entry is (f, g, vertex). A BinaryHeap is a max-heap, so f is reversed.
    let mut open_list = BinaryHeap::new();

    for &start in starts {
        best_g.insert(start, 0.0);
        open_list.push((Reverse(to_sort_key(heuristic(start))), to_sort_key(0.0), start));
    }
    while let Some((_f, entry_g, current)) = open_list.pop() {
        let g = best_g[&current];
        if entry_g != to_sort_key(g) {
            continue; // A stale entry: a shorter path was found after it was pushed.
        }
        order.push(current);
        if is_goal(current) {
            let mut path = vec![current];
            let mut vertex = current;
            while let Some(&before) = parents.get(&vertex) {
                path.push(before);
                vertex = before;
            }
            path.reverse();
            return (Some(path), order);
        }
        for (next, cost) in neighbours(current) {
            let new_g = g + cost;
            let is_better = match best_g.get(&next) {
                Some(&old_g) => new_g < old_g,
                None => true,
            };
            if is_better {
                best_g.insert(next, new_g);
                parents.insert(next, current);
                let f = new_g + heuristic(next);
                open_list.push((Reverse(to_sort_key(f)), to_sort_key(new_g), next));
            }
        }
    }
    (None, order)
}

/// A BinaryHeap cannot hold `f64`, because NaN has no order. But the bits of non-negative floats
/// have the same order as their values.
fn to_sort_key(value: f64) -> u64 {
    value.to_bits()
}
