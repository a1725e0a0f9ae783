//! Generators for the two graph problems.

use crate::generator::GeneratorParams;
use crate::generator::random::Random;
use mazes::graph::{Edge, SpaceGraph};
use std::collections::HashSet;

/// The shapes of graphs.
pub const GRAPH_SHAPES: &[&str] = &["random", "lattice", "line", "shortcuts", "complete", "hub"];
/// The maximum weight in `shortest_path`.
pub const MAX_WEIGHT: usize = 1_000_000_000;

type Point = [f32; 3];
/// The source, the target and the integer weight of an edge, as in the input.
pub type Link = (usize, usize, usize);

/// Returns the graph of `links`, to be searched from its first vertex to its last. Ids equal
/// indices, and the points are on a line.
pub fn build_graph(links: impl IntoIterator<Item = Link>) -> SpaceGraph {
    let edge =
        |(from, to, weight)| Edge { from: from as u32, to: to as u32, weight: weight as f64 };
    let edges: Vec<Edge<f64>> = links.into_iter().map(edge).collect();
    let last = edges.iter().map(|edge| edge.from.max(edge.to)).max().unwrap_or(0);
    SpaceGraph {
        vertex_ids: (0..=last.into()).collect(),
        points: (0..=last).map(|vertex| [vertex as f32, 0.0, 0.0]).collect(),
        edge_ids: (0..edges.len() as u64).collect(),
        edges,
        sources: vec![0],
        destinations: vec![last],
    }
}

/// Applies a random permutation to the vertices and to the edges.
pub fn shuffle_graph(random: &mut Random, mut graph: SpaceGraph) -> SpaceGraph {
    let mut permutation: Vec<u32> = (0..graph.points.len() as u32).collect();
    random.shuffle_items(&mut permutation);
    random.shuffle_items(&mut graph.edges);
    for (&number, point) in permutation.iter().zip(graph.points.clone()) {
        graph.points[number as usize] = point;
    }
    let endpoints = graph.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
    for vertex in endpoints.chain(&mut graph.sources).chain(&mut graph.destinations) {
        *vertex = permutation[*vertex as usize];
    }
    graph
}

/// Returns a point with two decimal digits, in a cube of the given `side`.
pub fn choose_point(random: &mut Random, side: usize) -> Point {
    [(); 3].map(|()| (random.next_below(100 * side) as f32 - (50 * side) as f32) / 100.0)
}

/// Removes loops and parallel edges.
pub fn simplify_links(links: impl IntoIterator<Item = Link>) -> Vec<Link> {
    let mut seen = HashSet::new();
    links.into_iter().filter(|&(from, to, _)| from != to && seen.insert((from, to))).collect()
}

/// Returns random edges between `count` vertices.
pub fn choose_links(
    random: &mut Random,
    count: usize,
    link_count: usize,
    max_weight: usize,
) -> Vec<Link> {
    (0..link_count)
        .map(|_| {
            (
                random.next_below(count),
                random.next_below(count),
                random.next_in_range(0..=max_weight),
            )
        })
        .collect()
}

/// Returns a grid graph with edges in both directions.
pub fn generate_lattice(random: &mut Random, rows: usize, cols: usize) -> SpaceGraph {
    let across = (0..rows * cols).filter(|n| n % cols > 0).map(|n| (n - 1, n));
    let pairs = across
        .chain((cols..rows * cols).map(|n| (n - cols, n)))
        .flat_map(|(a, b)| [(a, b), (b, a)]);
    let graph =
        build_graph(pairs.map(|(from, to)| (from, to, random.next_in_range(0..=MAX_WEIGHT))));
    let point = |n: usize| [(n / cols) as f32, (n % cols) as f32, choose_point(random, 1)[0]];
    SpaceGraph { points: (0..rows * cols).map(point).collect(), ..graph }
}

/// Returns a chain of `length` vertices, each of which improves the cost of one hub. The hub has
/// edges to `leaves` more vertices, and the last and farthest of those is the goal.
pub fn generate_hub(length: usize, leaves: usize) -> Vec<Link> {
    let chain = (1..length).map(|n| (n - 1, n, 1));
    let spokes = (0..length).map(|n| (n, length, 3 * length - 2 * n));
    chain.chain(spokes).chain((1..=leaves).map(|n| (length, length + n, 4 * length + n))).collect()
}

/// Returns a graph whose destination is reachable from its source. It has integer weights, and no
/// loops or parallel edges.
pub fn generate_graph(
    random: &mut Random,
    params: GeneratorParams<'_>,
    max_vertices: usize,
) -> SpaceGraph {
    let edges = params.size;
    let count = |edges_per_vertex: usize| (edges / edges_per_vertex).clamp(2, max_vertices);
    let get_square_root = |square: usize| (square as f64).sqrt() as usize;
    let graph = match params.shape {
        "lattice" => {
            let rows = (get_square_root(count(4)) / random.choose_item(&[1, 1, 4, 30])).max(1);
            generate_lattice(random, rows, count(4) / rows)
        }
        "line" => {
            build_graph((1..count(1)).map(|n| (n - 1, n, random.next_in_range(0..=MAX_WEIGHT))))
        }
        "shortcuts" => {
            let (count, max_span) =
                (count(random.next_in_range(2..=4)), random.choose_item(&[3, 10, 100]));
            let chain = (1..count).map(|n| (n - 1, n));
            let choose_nearby_pair = |n: usize| {
                (
                    n % count,
                    (n % count + random.next_below(2 * max_span))
                        .saturating_sub(max_span)
                        .min(count - 1),
                )
            };
            let pairs: Vec<_> = chain.chain((count..=edges).map(choose_nearby_pair)).collect();
            build_graph(simplify_links(
                pairs
                    .into_iter()
                    .map(|(a, b)| (a, b, a.abs_diff(b) * random.next_in_range(1000..=2000))),
            ))
        }
        "complete" => {
            let count = get_square_root(edges).max(2);
            let pairs = (0..count * count).map(|n| (n / count, n % count)).filter(|(a, b)| a != b);
            build_graph(pairs.map(|(a, b)| (a, b, a.abs_diff(b).pow(2))))
        }
        "hub" => {
            let length = (count(1) / random.next_in_range(3..=6)).max(1);
            build_graph(generate_hub(length, count(1).saturating_sub(2 * length)))
        }
        _ => {
            // A random tree makes every vertex reachable. The other edges are uniform.
            let count = count(random.choose_item(&[2, 4, 4, 10, 50]));
            let mut links: Vec<_> = (1..count)
                .map(|n| (random.next_below(n), n, random.next_in_range(0..=MAX_WEIGHT)))
                .collect();
            links.extend(choose_links(
                random,
                count,
                (edges + 1).saturating_sub(count),
                MAX_WEIGHT,
            ));
            SpaceGraph {
                points: (0..count).map(|_| choose_point(random, 1000)).collect(),
                ..build_graph(simplify_links(links))
            }
        }
    };
    if random.next_bool(75) {
        return shuffle_graph(random, graph);
    }
    graph
}

/// Returns a chain of `count` triangles. Each has a direct edge of weight `base + 2`, and a path of
/// two edges that is found later and is cheaper by 1.
pub fn generate_near_ties(random: &mut Random, count: usize, base: usize) -> SpaceGraph {
    let triangles = (0..count)
        .map(|n| 2 * n)
        .flat_map(|n| [(n, n + 2, base + 2), (n, n + 1, base), (n + 1, n + 2, 1)]);
    shuffle_graph(random, build_graph(triangles.chain([(2 * count, 2 * count + 1, base)])))
}
