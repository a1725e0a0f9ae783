//! graph3d: the cheapest path from any source to any destination of a graph with 3D coordinates.

use crate::textbook::astar_graph::astar_graph;
use crate::textbook::input::{read_float, read_integer, read_tokens};
use std::collections::{HashMap, HashSet};
use std::str::{Lines, SplitWhitespace};

/// The maximum `usize`: every bit is 1.
const MAX_ID: usize = !0;

/// x, y and z.
pub type Point = [f64; 3];

/// A directed edge. Vertex indices start at 0, in the order of the input.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The id in the input.
    pub id: usize,
    /// The index of the source vertex.
    pub from: usize,
    /// The index of the target vertex.
    pub to: usize,
    /// The cost of the edge.
    pub weight: f64,
}

/// The whole input.
#[derive(Default)]
pub struct Graph {
    /// The id of each vertex.
    pub ids: Vec<usize>,
    /// The coordinates of each vertex.
    pub points: Vec<Point>,
    /// The edges, in the order of the input.
    pub edges: Vec<Edge>,
    /// The vertices where a path may start.
    pub sources: Vec<usize>,
    /// The vertices where a path may end.
    pub destinations: Vec<usize>,
}

fn get_distance(a: Point, b: Point) -> f64 {
    let flat = (a[0] - b[0]).hypot(a[1] - b[1]);
    flat.hypot(a[2] - b[2])
}

/// Returns an admissible heuristic for each vertex.
///
/// No destination is nearer than the bounding box of all destinations. A weight may be less than
/// the length of its edge, so that distance is multiplied by the minimum cost per unit of length.
fn compute_heuristics(graph: &Graph) -> Vec<f64> {
    let mut min_cost_per_length = 1e300_f64;
    for edge in &graph.edges {
        let length = get_distance(graph.points[edge.from], graph.points[edge.to]);
        if length > 0.0 {
            min_cost_per_length = min_cost_per_length.min(edge.weight / length);
        }
    }
    let mut low = graph.points[graph.destinations[0]];
    let mut high = low;
    for &vertex in &graph.destinations {
        for axis in 0..3 {
            low[axis] = low[axis].min(graph.points[vertex][axis]);
            high[axis] = high[axis].max(graph.points[vertex][axis]);
        }
    }
    let mut table = Vec::new();
    for &point in &graph.points {
        let mut nearest = point;
        for axis in 0..3 {
            nearest[axis] = point[axis].max(low[axis]).min(high[axis]);
        }
        let h = min_cost_per_length * get_distance(point, nearest);
        // Huge coordinates can overflow, and 0 is always admissible.
        table.push(if h.is_finite() { h } else { 0.0 });
    }
    table
}

/// Returns the first vertex and the edges of a cheapest path, if there is one.
fn find_cheapest_path(graph: &Graph) -> Option<(usize, Vec<Edge>)> {
    let mut adjacency = vec![Vec::new(); graph.points.len()];
    let mut cheapest_edges: HashMap<(usize, usize), Edge> = HashMap::new();
    for &edge in &graph.edges {
        adjacency[edge.from].push((edge.to, edge.weight));
        // Of parallel edges, a cheapest path uses the one with the lowest weight.
        let cheapest = cheapest_edges.entry((edge.from, edge.to)).or_insert(edge);
        if edge.weight < cheapest.weight {
            *cheapest = edge;
        }
    }
    let mut is_destination = vec![false; graph.points.len()];
    for &vertex in &graph.destinations {
        is_destination[vertex] = true;
    }
    let h = compute_heuristics(graph);

    let is_goal = |vertex: usize| is_destination[vertex];
    let neighbours = |vertex: usize| adjacency[vertex].clone();
    let heuristic = |vertex: usize| h[vertex];
    let (found, _order) = astar_graph(&graph.sources, is_goal, neighbours, heuristic);
    let vertices = found?;
    let mut edges = Vec::new();
    for step in 1..vertices.len() {
        edges.push(cheapest_edges[&(vertices[step - 1], vertices[step])]);
    }
    Some((vertices[0], edges))
}

/// Reads an id, and returns the index of its vertex.
fn read_vertex(
    tokens: &mut SplitWhitespace,
    index_by_id: &HashMap<usize, usize>,
) -> Result<usize, String> {
    let id = read_integer(tokens, 0, MAX_ID)?;
    match index_by_id.get(&id) {
        Some(&vertex) => Ok(vertex),
        None => Err(format!("there is no vertex {}", id)),
    }
}

/// Reads the counts, the vertices, the edges, the sources and the destinations.
pub fn read(lines: &mut Lines) -> Result<Graph, String> {
    let mut tokens = read_tokens(lines, 4)?;
    let vertex_count = read_integer(&mut tokens, 1, 10_000_000)?;
    let edge_count = read_integer(&mut tokens, 0, 50_000_000)?;
    let source_count = read_integer(&mut tokens, 1, 10_000_000)?;
    let destination_count = read_integer(&mut tokens, 1, 10_000_000)?;
    let mut graph = Graph::default();

    let mut index_by_id = HashMap::new();
    for vertex in 0..vertex_count {
        let mut tokens = read_tokens(lines, 4)?;
        let id = read_integer(&mut tokens, 0, MAX_ID)?;
        if index_by_id.insert(id, vertex).is_some() {
            return Err(format!("duplicate vertex id {}", id));
        }
        let mut point = [0.0; 3];
        for axis in 0..3 {
            point[axis] = read_float(&mut tokens)?;
        }
        graph.ids.push(id);
        graph.points.push(point);
    }
    let mut edge_ids = HashSet::new();
    for _ in 0..edge_count {
        let mut tokens = read_tokens(lines, 4)?;
        let id = read_integer(&mut tokens, 0, MAX_ID)?;
        if !edge_ids.insert(id) {
            return Err(format!("duplicate edge id {}", id));
        }
        let from = read_vertex(&mut tokens, &index_by_id)?;
        let to = read_vertex(&mut tokens, &index_by_id)?;
        let weight = read_float(&mut tokens)?;
        if weight < 0.0 {
            return Err(format!("expected a weight of at least 0, found {}", weight));
        }
        graph.edges.push(Edge { id, from, to, weight: weight.abs() }); // -0 becomes 0.
    }
    let mut tokens = read_tokens(lines, source_count)?;
    for _ in 0..source_count {
        graph.sources.push(read_vertex(&mut tokens, &index_by_id)?);
    }
    let mut tokens = read_tokens(lines, destination_count)?;
    for _ in 0..destination_count {
        graph.destinations.push(read_vertex(&mut tokens, &index_by_id)?);
    }
    Ok(graph)
}

/// Reads the graph. Returns the cost, the vertices and the edges of the path.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let graph = read(lines)?;
    let (source, path) = match find_cheapest_path(&graph) {
        Some(found) => found,
        None => return Ok("Path not found.\n".to_string()),
    };
    let mut cost = 0.0_f64;
    let mut vertices = format!("Vertices: {}", graph.ids[source]);
    let mut edges = "Edges:".to_string();
    for edge in path {
        cost += edge.weight;
        vertices += &format!(" {}", graph.ids[edge.to]);
        edges += &format!(" {}", edge.id);
    }
    if cost.is_infinite() {
        return Err("the cost of the cheapest path overflows f64".to_string());
    }
    Ok(format!("Cost: {:.6}\n{}\n{}\n", cost, vertices, edges))
}
