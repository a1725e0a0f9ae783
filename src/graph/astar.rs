//! A* on a graph whose vertices have 3D coordinates. [`search`] states complexity and tie-break.
//!
//! The heuristic is the Euclidean distance to the bounding box of the destinations, which takes
//! constant time for any number of them. It is scaled by the minimum cost per unit length of any
//! edge, so it is admissible and consistent for all weights.

use super::csr::{CsrGraph, Edge};
use super::input::SpaceGraph;
use super::search;
use std::array;

type Point = [f32; 3];

/// Keeps the heuristic finite for any distance between two points.
const MAX_SCALE: f64 = 1e200;

/// A path in a [`SpaceGraph`].
#[derive(Clone, Debug, PartialEq)]
pub struct SpaceRoute {
    /// The sum of its weights.
    pub cost: f64,
    /// The ids of its vertices, including both endpoints.
    pub vertex_ids: Vec<u64>,
    /// The ids of its edges.
    pub edge_ids: Vec<u64>,
}

fn compute_distance(a: Point, b: Point) -> f64 {
    let [x, y, z] = array::from_fn(|axis| f64::from(a[axis]) - f64::from(b[axis]));
    (x * x + y * y + z * z).sqrt()
}

/// Returns the minimum weight per unit length over `edges`.
fn compute_scale(points: &[Point], edges: &[Edge<f64>]) -> f64 {
    let mut scale = MAX_SCALE;
    for edge in edges {
        let length = compute_distance(points[edge.from as usize], points[edge.to as usize]);
        if edge.weight < scale * length {
            scale = edge.weight.abs() / length;
        }
    }
    scale
}

/// Returns the heuristic of each vertex.
fn compute_heuristics(points: Vec<Point>, edges: &[Edge<f64>], destinations: &[u32]) -> Vec<f64> {
    let mut min = [f32::MAX; 3];
    let mut max = [f32::MIN; 3];
    for point in destinations.iter().map(|&vertex| points[vertex as usize]) {
        min = array::from_fn(|axis| min[axis].min(point[axis]));
        max = array::from_fn(|axis| max[axis].max(point[axis]));
    }
    let scale = compute_scale(&points, edges);
    let estimate_cost = |point: Point| {
        let nearest = array::from_fn(|axis| point[axis].max(min[axis]).min(max[axis]));
        scale * compute_distance(point, nearest)
    };
    points.into_iter().map(estimate_cost).collect()
}

/// Returns a cheapest path from any source to any destination, if one exists.
pub fn cheapest_in_space(graph: SpaceGraph) -> Option<SpaceRoute> {
    let SpaceGraph { vertex_ids, points, edge_ids, edges, sources, destinations } = graph;
    let heuristics = compute_heuristics(points, &edges, &destinations);
    let get_heuristic = move |vertex: u32| heuristics[vertex as usize];
    let mut graph = CsrGraph::new(vertex_ids.len(), edges, &sources, &destinations, get_heuristic);
    let path = search::find_cheapest_path(&mut graph)?;
    let get_edge_id = |&offset: &u32| edge_ids[graph.get_edge_index(offset) as usize];
    Some(SpaceRoute {
        cost: f64::from_bits(path.cost),
        vertex_ids: path.vertices.iter().map(|&vertex| vertex_ids[vertex as usize]).collect(),
        edge_ids: path.edges.iter().map(get_edge_id).collect(),
    })
}
