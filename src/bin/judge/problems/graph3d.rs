//! `graph3d`: at most 20,000 vertices and 100,000 edges.

use crate::checker::output::OutputReader;
use crate::checker::paths::NOT_FOUND;
use crate::checker::validator::{Validation, require_at_most, require_constraint};
use crate::checker::{Checker, ensure_that, get_tolerance};
use crate::generator::GeneratorParams;
use crate::generator::graphs::{
    build_graph, choose_links, choose_point, generate_graph, generate_lattice, generate_near_ties,
    shuffle_graph,
};
use crate::generator::random::Random;
use crate::model::format::format_line;
use crate::model::parse::ParseResult;
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::graph::{self, Edge, SpaceGraph};
use mazes::textbook::astar_graph::astar_graph;
use mazes::textbook::problems::graph3d as textbook;
use std::collections::{HashMap, HashSet};
use std::str::Lines;

embed!(graph3d, samples 1 2 3, textbook);

const MAX_VERTICES: usize = 20_000;
const MAX_EDGES: usize = 100_000;

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::None,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_graphs(MAX_EDGES),
    spec: &ProblemSpec {
        parse_plain,
        parse_lenient: graph::read_in_space,
        format_input,
        validate,
        create_checker,
        trace_searches: |_| Vec::new(),
        generate_random,
        generate_shaped,
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<SpaceGraph>] = &[
    TestGroup::new_literal("already-there", "missing that a source is also a destination", "2 1 1 2\n5 0 0 0\n6 1 0 0\n1 5 6 1\n5\n6 5"),
    TestGroup::new_literal("no-edges", "failing on a graph without edges", "2 0 1 1\n1 0 0 0\n2 0 0 0\n1\n2"),
    TestGroup::new_literal("parallel", "mishandled loops and parallel edges", "2 4 1 1\n1 0 0 0\n2 1 0 0\n7 1 1 0\n8 1 2 3\n9 1 2 2\n6 1 2 4\n1\n2"),
    TestGroup::new_literal("zero-cycle", "an endless loop on a cycle of cost 0", "3 3 1 1\n1 0 0 0\n2 0 0 0\n3 1 0 0\n1 1 2 0\n2 2 1 0\n3 2 3 1\n1\n3"),
    TestGroup::new_literal("wormhole", "a heuristic that assumes weights of at least the distance", "3 3 1 1\n1 0 0 0\n2 900 0 0\n3 1 0 0\n1 1 3 5\n2 1 2 1\n3 2 3 1\n1\n3"),
    TestGroup::new_literal("ten-digits", "32-bit floats, and an infinity that is too small",
        "3 3 1 1\n1 0 0 0\n2 0 0 0\n3 0 0 0\n1 1 3 10000000009\n2 1 2 5000000000\n3 2 3 5000000000\n1\n3"),
    TestGroup::new_literal("huge-ids", "ids stored in fewer than 64 unsigned bits",
        "2 1 1 1\n18446744073709551615 0 0 0\n0 1 0 0\n9223372036854775808 18446744073709551615 0 1\n18446744073709551615\n0"),
    TestGroup::new_targeted(6, "float-keys", "heap keys or costs in 32-bit floats", |random| generate_near_ties(random, 4, 1_000_000_000)),
    TestGroup::new_targeted(2, "tolerance", "a comparison that ignores small improvements", |random| {
        let mut graph = generate_near_ties(random, 20, 2_000_000);
        graph.edges.iter_mut().for_each(|edge| edge.weight /= 2_000_000.0);
        graph
    }),
    TestGroup::new_random(40, "tiny", "random graphs of up to 5 vertices", |random| generate_random(random, 5)),
    TestGroup::new_random(40, "small", "random graphs of up to 12 vertices", |random| generate_random(random, 12)),
    TestGroup::new_random(10, "medium", "random graphs of up to 500 vertices", |random| generate_random(random, 100)),
    TestGroup::new_large("random", "arrays that are too small for the largest graph", |random| generate_largest(random, "random")),
    TestGroup::new_large("lattice", "imprecise comparison of nearly equal costs", |random| generate_largest(random, "lattice")),
    TestGroup::new_large("line", "deep recursion, and rounding errors on a long path", |random| generate_largest(random, "line")),
    TestGroup::new_large("complete", "a slow search when each vertex is improved many times", |random| generate_largest(random, "complete")),
    TestGroup::new_large("hub", "stale heap entries that are not skipped", |random| generate_largest(random, "hub")),
    TestGroup::new_large("many-ends", "a separate search for each source or destination", |random| {
        let lattice = generate_lattice(random, 100, 200);
        let endpoints = SpaceGraph { sources: (0..4000).collect(), destinations: (16_000..20_000).collect(), ..lattice };
        assign_weights(random, endpoints, 80)
    }),
];

fn parse_plain(lines: &mut Lines<'_>) -> ParseResult<SpaceGraph> {
    let graph = textbook::read(lines)?;
    let to_u32s = |list: Vec<usize>| list.into_iter().map(|vertex| vertex as u32).collect();
    let edge = |edge: &textbook::Edge| Edge {
        from: edge.from as u32,
        to: edge.to as u32,
        weight: edge.weight,
    };
    Ok(SpaceGraph {
        vertex_ids: graph.ids.iter().map(|&id| id as u64).collect(),
        points: graph
            .points
            .iter()
            .map(|point| point.map(|coordinate| coordinate as f32))
            .collect(),
        edge_ids: graph.edges.iter().map(|edge| edge.id as u64).collect(),
        edges: graph.edges.iter().map(edge).collect(),
        sources: to_u32s(graph.sources),
        destinations: to_u32s(graph.destinations),
    })
}

fn format_input(graph: &SpaceGraph) -> String {
    let SpaceGraph { vertex_ids, points, edge_ids, edges, sources, destinations } = graph;
    let id = |&vertex: &u32| vertex_ids[vertex as usize];
    let mut text = format_line([points.len(), edges.len(), sources.len(), destinations.len()]);
    text.extend(vertex_ids.iter().zip(points).map(|(id, [x, y, z])| format!("{id} {x} {y} {z}\n")));
    for (name, edge) in edge_ids.iter().zip(edges) {
        text += &format!("{name} {} {} {}\n", id(&edge.from), id(&edge.to), edge.weight);
    }
    text + &format_line(sources.iter().map(id)) + &format_line(destinations.iter().map(id))
}

fn validate(graph: &SpaceGraph) -> Validation {
    require_at_most(graph.points.len(), MAX_VERTICES, "the vertex count")?;
    require_at_most(graph.edges.len(), MAX_EDGES, "the edge count")?;
    let is_set =
        |list: &[u32]| !list.is_empty() && list.iter().collect::<HashSet<_>>().len() == list.len();
    require_constraint(
        is_set(&graph.sources) && is_set(&graph.destinations),
        "the sources must be distinct, and so must the destinations",
    )
}

/// Returns the minimum cost and the edge count of its path. It uses no heuristic, which could be
/// wrong.
fn find_min_cost(graph: &SpaceGraph) -> Option<(f64, usize)> {
    let mut adjacency = vec![Vec::new(); graph.points.len()];
    graph.edges.iter().for_each(|edge| adjacency[edge.from as usize].push((edge.to, edge.weight)));
    let goals: HashSet<_> = graph.destinations.iter().collect();
    let neighbours = |vertex: u32| adjacency[vertex as usize].clone();
    let path =
        astar_graph(&graph.sources, |vertex| goals.contains(&vertex), neighbours, |_| 0.0).0?;
    let min_weight = |pair: &[u32]| {
        let parallel = adjacency[pair[0] as usize].iter().filter(|edge| edge.0 == pair[1]);
        parallel.fold(f64::INFINITY, |min, edge| min.min(edge.1))
    };
    Some((path.windows(2).map(min_weight).fold(0.0, |sum, weight| sum + weight), path.len() - 1))
}

fn create_checker(graph: SpaceGraph) -> Checker {
    let best = find_min_cost(&graph);
    let edges_by_id: HashMap<_, _> = graph.edge_ids.iter().copied().zip(graph.edges).collect();
    let id = move |vertex: u32| graph.vertex_ids[vertex as usize];
    Checker::new(move |out| {
        let (min_cost, optimal_edge_count) = best.unwrap_or((f64::INFINITY, 0));
        if out.consume_line(NOT_FOUND) {
            ensure_that(best.is_none(), || {
                format!("the output has no path, expected cost {min_cost:.6}")
            })?;
            return Ok(Vec::new());
        }
        out.expect_text("Cost: ")?;
        let printed_cost = out.read_float()?;
        out.end_line().and_then(|()| out.expect_text("Vertices:"))?;
        let vertices: Vec<u64> = out.read_list(OutputReader::read_integer)?;
        out.expect_text("Edges:")?;
        let edges: Vec<u64> = out.read_list(OutputReader::read_integer)?;

        let (vertex_count, edge_count) = (vertices.len(), edges.len());
        ensure_that(vertex_count == edge_count + 1, || {
            format!("{edge_count} edges cannot join {vertex_count} vertices")
        })?;
        let (first, last) = (vertices[0], vertices[edge_count]);
        let is_among = |list: &[u32], expected| list.iter().any(|&vertex| id(vertex) == expected);
        ensure_that(is_among(&graph.sources, first), || {
            format!("the path starts at {first}, which is not a source")
        })?;
        ensure_that(is_among(&graph.destinations, last), || {
            format!("the path ends at {last}, which is not a destination")
        })?;
        let mut cost = 0.0;
        for ((step, name), pair) in (1_u64..).zip(edges).zip(vertices.windows(2)) {
            let edge = edges_by_id.get(&name).filter(|edge| [id(edge.from), id(edge.to)] == pair);
            ensure_that(edge.is_some(), || {
                format!("step {step}: there is no edge {name} from {} to {}", pair[0], pair[1])
            })?;
            cost += edges_by_id[&name].weight;
        }
        ensure_that((printed_cost - cost).abs() <= get_tolerance(cost, edge_count), || {
            format!("the printed cost is {printed_cost:.6}, but the path's is {cost:.6}")
        })?;
        ensure_that(
            cost - min_cost <= get_tolerance(min_cost, edge_count + optimal_edge_count),
            || format!("path has cost {cost:.6}, expected {min_cost:.6}"),
        )?;
        Ok(Vec::new())
    })
}

/// Sets each weight to between `min` and 200 percent of its edge's length, and randomises the ids.
fn assign_weights(random: &mut Random, mut graph: SpaceGraph, min: usize) -> SpaceGraph {
    for edge in &mut graph.edges {
        let [from, to] = [edge.from, edge.to].map(|vertex| graph.points[vertex as usize]);
        let length = (0..3)
            .map(|axis| f64::from(from[axis] - to[axis]))
            .map(|side| side * side)
            .sum::<f64>()
            .sqrt();
        edge.weight = (length * random.next_in_range(min..=200) as f64 * 10.0).round() / 1000.0;
    }
    randomise_ids(random, graph)
}

fn randomise_ids(random: &mut Random, mut graph: SpaceGraph) -> SpaceGraph {
    graph.vertex_ids.iter_mut().for_each(|id| *id = 4000 * *id + random.next_below(4000) as u64);
    random.shuffle_items(&mut graph.vertex_ids);
    if random.next_bool(25) {
        random.shuffle_items(&mut graph.edge_ids);
    }
    graph
}

/// The graph may have loops, parallel edges, weights below the distance, and ids of any size.
fn generate_random(random: &mut Random, side: usize) -> SpaceGraph {
    let count = random.next_in_range(1..=side.max(side * side / 20).min(MAX_VERTICES));
    let links = random.next_below(4 * count);
    let mut graph = build_graph(choose_links(random, count, links, 0));
    graph.points.fill_with(|| choose_point(random, 20));
    for endpoints in [&mut graph.sources, &mut graph.destinations] {
        endpoints.extend(
            (0..random.next_below(3)).map(|_| random.next_below(graph.points.len()) as u32),
        );
    }
    let (min, graph) = (random.choose_item(&[0, 0, 100]), shuffle_graph(random, graph));
    let mut graph = assign_weights(random, graph, min);
    if random.next_bool(20) {
        graph.vertex_ids.iter_mut().chain(&mut graph.edge_ids).for_each(|id| *id = u64::MAX - *id);
    }
    graph
}

fn generate_shaped(random: &mut Random, params: GeneratorParams<'_>) -> SpaceGraph {
    let graph = generate_graph(
        random,
        params,
        if params.size <= MAX_EDGES { MAX_VERTICES } else { usize::MAX },
    );
    // These two shapes are defined by their weights.
    if ["complete", "hub"].contains(&params.shape) {
        return randomise_ids(random, graph);
    }
    let min = random.choose_item(&[10, 80, 100]);
    assign_weights(random, graph, min)
}

fn generate_largest(random: &mut Random, shape: &str) -> SpaceGraph {
    generate_shaped(random, GeneratorParams { size: MAX_EDGES, shape, count: 1 })
}
