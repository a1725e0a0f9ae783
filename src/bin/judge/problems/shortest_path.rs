//! `shortest_path` (Library Checker): at most 500,000 vertices and edges, with no loop or parallel
//! edge.

use crate::checker::output::OutputReader;
use crate::checker::validator::{Validation, require_constraint};
use crate::checker::{CheckResult, Checker, CheckerError, ensure_that};
use crate::generator::GeneratorParams;
use crate::generator::graphs::{
    Link, MAX_WEIGHT, build_graph, choose_links, generate_graph, generate_hub, generate_lattice,
    generate_near_ties, shuffle_graph, simplify_links,
};
use crate::generator::random::Random;
use crate::model::format::format_line;
use crate::model::parse::ParseResult;
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::error::Result;
use mazes::graph::{Edge, SpaceGraph};
use mazes::reader::Reader;
use mazes::textbook::dijkstra::dijkstra;
use mazes::textbook::input::{read_integer, read_tokens};
use std::collections::{BTreeSet, HashSet};
use std::str::Lines;

embed!(shortest_path, samples 1 2 3, textbook);

const MAX_COUNT: usize = 500_000;

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::LibraryChecker,
    limits: ResourceLimits { seconds: 5.0, megabytes: 1024 },
    scale: Scale::for_graphs(MAX_COUNT),
    spec: &ProblemSpec {
        parse_plain,
        parse_lenient,
        format_input,
        validate,
        create_checker,
        trace_searches: |_| Vec::new(),
        generate_random,
        generate_shaped: |random, params| generate_graph(random, params, usize::MAX),
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<SpaceGraph>] = &[
    TestGroup::new_literal("one-way", "treating the edges as undirected", "2 1 0 1\n1 0 5"),
    TestGroup::new_literal("zero", "treating a distance of 0 as unreachable", "3 2 2 0\n2 1 0\n1 0 0"),
    TestGroup::new_literal("zero-cycle", "a parent cycle through the start, on edges of weight 0", "4 5 0 3\n0 1 0\n1 2 0\n2 0 0\n2 1 0\n2 3 1"),
    TestGroup::new_literal("better-later", "closing a vertex when it is first found", "3 3 0 2\n0 2 9\n0 1 1\n1 2 1"),
    TestGroup::new_targeted(6, "float-keys", "heap keys in 32-bit floats, and comparisons with a tolerance", |random| generate_near_ties(random, 8, MAX_WEIGHT - 2)),
    TestGroup::new_random(30, "tiny", "random graphs of up to 5 vertices", |random| generate_random(random, 5)),
    TestGroup::new_random(40, "small", "random graphs of up to 12 vertices", |random| generate_random(random, 12)),
    TestGroup::new_random(10, "medium", "random graphs of up to 500 vertices", |random| generate_random(random, 100)),
    TestGroup::new_large("one-edge", "arrays that are too small for the vertices", |_| build_graph([(0, MAX_COUNT - 1, MAX_WEIGHT)])),
    TestGroup::new_large("line", "32-bit sums, an infinity that is too small, deep recursion, and O(N^2) time", |random| {
        shuffle_graph(random, build_graph((1..MAX_COUNT).map(|n| (n - 1, n, MAX_WEIGHT))))
    }),
    TestGroup::new_large("random", "arrays that are too small for the largest graph", |random| generate_largest(random, "random")),
    TestGroup::new_large("no-route", "a search that is too slow when it must visit every vertex", |random| {
        let links = simplify_links(choose_links(random, MAX_COUNT / 5, MAX_COUNT - 1, MAX_WEIGHT));
        build_graph(links.into_iter().chain([(MAX_COUNT / 5, 0, 0)]))
    }),
    TestGroup::new_large("all-zero", "relaxing an edge when the new cost is only equal", |random| {
        let mut graph = generate_lattice(random, 200, 250);
        graph.edges.iter_mut().for_each(|edge| edge.weight = 0.0);
        graph
    }),
    TestGroup::new_large("complete", "a slow search when each vertex is improved many times", |random| generate_largest(random, "complete")),
    TestGroup::new_large("hub", "stale heap entries that are not skipped", |_| build_graph(generate_hub(140_000, 220_000))),
    TestGroup::new_large("old-key", "a vertex that keeps its old heap key when its cost decreases", |_| generate_stale_key_hub()),
    TestGroup::new_large("wrong-heap", "a max-heap, a heap ordered by vertex, or a stack", |_| generate_diamonds()),
    TestGroup::new_large("spfa-fan", "a queue instead of a heap (SPFA)", |random| {
        let links = (1..MAX_COUNT / 2).flat_map(|n| [(n - 1, n, 1), (0, n + 1, 3 * n + 3)]);
        shuffle_graph(random, build_graph(links))
    }),
    TestGroup::new_large("spfa-strip", "SPFA, on a narrow grid", |random| {
        let mut graph = generate_lattice(random, 10, 13_000);
        let is_across = |edge: &&mut Edge<f64>| edge.from.abs_diff(edge.to) > 1;
        graph.edges.iter_mut().filter(is_across).for_each(|edge| edge.weight = 1.0);
        shuffle_graph(random, graph)
    }),
    TestGroup::new_large("spfa-variants", "SPFA with the small-label-first or large-label-last rule", |_| generate_decoy_hub()),
];

/// Converts an input to a graph whose ids are the vertex numbers. Beyond the statement's limit,
/// unused vertices are omitted, so that memory follows the length of the input.
fn convert_graph(vertex_count: usize, [start, goal]: [usize; 2], links: Vec<Link>) -> SpaceGraph {
    let mut ids: Vec<usize> = (0..vertex_count.min(MAX_COUNT + 1)).collect();
    let used = links.iter().flat_map(|&(from, to, _)| [from, to]).chain([start, goal]);
    ids.extend(used.filter(|&id| id > MAX_COUNT).collect::<BTreeSet<_>>());
    let to_index =
        |id: usize| if id <= MAX_COUNT { id } else { ids.partition_point(|&other| other < id) };
    SpaceGraph {
        vertex_ids: ids.iter().map(|&id| id as u64).collect(),
        points: vec![[0.0; 3]; ids.len()],
        sources: vec![to_index(start) as u32],
        destinations: vec![to_index(goal) as u32],
        ..build_graph(
            links.into_iter().map(|(from, to, weight)| (to_index(from), to_index(to), weight)),
        )
    }
}

fn parse_plain(lines: &mut Lines<'_>) -> ParseResult<SpaceGraph> {
    fn parse_line<const N: usize>(lines: &mut Lines<'_>) -> ParseResult<[usize; N]> {
        let mut tokens = read_tokens(lines, N)?;
        let mut values = [0; N];
        for value in &mut values {
            *value = read_integer(&mut tokens, 0, MAX_WEIGHT)?;
        }
        Ok(values)
    }
    let [vertex_count, edge_count, start, goal] = parse_line(lines)?;
    let links =
        (0..edge_count).map(|_| parse_line(lines).map(Link::from)).collect::<ParseResult<_>>()?;
    Ok(convert_graph(vertex_count, [start, goal], links))
}

fn parse_lenient(input: &mut Reader<'_>) -> Result<SpaceGraph> {
    let task = solution::read(input)?;
    let links =
        task.edges.iter().map(|edge| (edge.from as usize, edge.to as usize, edge.weight as usize));
    Ok(convert_graph(task.vertex_count, [task.start as usize, task.goal as usize], links.collect()))
}

fn format_input(graph: &SpaceGraph) -> String {
    let counts = [graph.points.len() as u32, graph.edges.len() as u32];
    let mut text = format_line([counts, [graph.sources[0], graph.destinations[0]]].concat());
    text.extend(
        graph.edges.iter().map(|edge| format!("{} {} {}\n", edge.from, edge.to, edge.weight)),
    );
    text
}

fn validate(graph: &SpaceGraph) -> Validation {
    let has_two_endpoints =
        matches!((&graph.sources[..], &graph.destinations[..]), ([start], [goal]) if start != goal);
    require_constraint(has_two_endpoints, "s and t must differ")?;
    require_constraint(graph.points.len() <= MAX_COUNT, "N must be at most 500000")?;
    require_constraint((1..=MAX_COUNT).contains(&graph.edges.len()), "M must be from 1 to 500000")?;
    let mut pairs = HashSet::new();
    let is_simple =
        graph.edges.iter().all(|edge| edge.from != edge.to && pairs.insert((edge.from, edge.to)));
    require_constraint(is_simple, "there must be no loop and no parallel edge")
}

fn read_pair(out: &mut OutputReader<'_>) -> CheckResult<(u64, u64)> {
    let mut read_token = || out.read_integer().and_then(|value| out.end_line().map(|()| value));
    Ok((read_token()?, read_token()?))
}

/// Library Checker reads an output as tokens, with any white space between them.
fn create_checker(graph: SpaceGraph) -> Checker {
    let SpaceGraph { vertex_ids, edges, sources, destinations, .. } = graph;
    let (start, goal) = (sources[0] as usize, destinations[0] as usize);
    let mut adjacency = vec![Vec::new(); vertex_ids.len()];
    for edge in edges {
        adjacency[edge.from as usize].push((edge.to as usize, edge.weight as u64));
    }
    let expected = dijkstra(&adjacency, start, goal).map(|(distance, _)| distance);
    let check = move |out: &mut OutputReader<'_>| {
        let distance = expected.unwrap_or(u64::MAX);
        if out.consume_line("-1") {
            ensure_that(expected.is_none(), || {
                format!("the output has no path, expected length {distance}")
            })?;
            return Ok(Vec::new());
        }
        let (printed_length, edge_count) = read_pair(out)?;
        let mut current = start;
        let mut length = 0;
        let mut visited = HashSet::from([start]);
        for step in 1..=edge_count {
            let (from, to) = read_pair(out)?;
            ensure_that(from == vertex_ids[current], || {
                format!("step {step} starts at {from}, expected {}", vertex_ids[current])
            })?;
            let candidates =
                adjacency[current].iter().filter(|&&(target, _)| vertex_ids[target] == to);
            let missing = || {
                CheckerError::wrong_answer(format!(
                    "step {step}: there is no edge from {from} to {to}"
                ))
            };
            let &(target, weight) = candidates.min().ok_or_else(missing)?;
            ensure_that(visited.insert(target), || format!("step {step} returns to {to}"))?;
            current = target;
            length += weight;
        }
        ensure_that(current == goal, || {
            format!("the path ends at {}, expected {}", vertex_ids[current], vertex_ids[goal])
        })?;
        ensure_that(printed_length == length, || {
            format!("the printed length is {printed_length}, but the path's is {length}")
        })?;
        ensure_that(length == distance, || {
            format!("path has length {length}, expected {distance}")
        })?;
        Ok(Vec::new())
    };
    Checker::new(check).with_token_reader()
}

/// The weights are all tiny, all ordinary or all huge.
fn generate_random(random: &mut Random, side: usize) -> SpaceGraph {
    let count = random.next_in_range(2..=side.max(side * side / 20));
    let (links, (min, spread)) =
        (random.next_below(4 * count), random.choose_item(&[(0, 1), (0, 20), (MAX_WEIGHT - 2, 2)]));
    let links = simplify_links(choose_links(random, count, links, spread));
    shuffle_graph(
        random,
        build_graph(links.into_iter().map(|(from, to, weight)| (from, to, min + weight))),
    )
}

fn generate_largest(random: &mut Random, shape: &str) -> SpaceGraph {
    generate_graph(random, GeneratorParams { size: MAX_COUNT, shape, count: 1 }, MAX_COUNT)
}

/// Returns rows of 28 diamonds, followed by a long line. Each diamond has an expensive and a cheap
/// branch, and is half the size of the previous one. A search that takes the expensive branch first
/// repeats all later work for each of the 2²⁸ paths. The rows differ in vertex and edge order, and
/// in the last row the expensive branch has the lighter edges. So only the order by cost is fast.
fn generate_diamonds() -> SpaceGraph {
    const ROW: usize = 28;
    const COUNT: usize = 5 * ROW;
    let mut links = vec![(0, COUNT + 1, 0), (2 * COUNT + 1, 3 * COUNT + 2, 0)];
    for n in 0..COUNT {
        let (row, corner, size) = (n / ROW, COUNT + 1 + n, 1 << (ROW - 1 - n % ROW));
        let (next, low, high) = (corner + 1, 1 + n, 3 * COUNT + 1 - n);
        if row == 4 {
            links.extend([
                (corner, low, 2 * size),
                (low, next, 2 * size),
                (corner, high, 3 * size),
                (high, next, 0),
            ]);
            continue;
        }
        let side = [low, high][row % 2];
        let mut branches = [(corner, next, size), (corner, side, 0)];
        branches.rotate_left(row / 2);
        links.extend(branches.into_iter().chain([(side, next, 0)]));
    }
    build_graph(links.into_iter().chain((3 * COUNT + 2..100_000).map(|n| (n, n + 1, 1))))
}

/// Returns a hub with many spokes. Each spoke gets a high cost first and a low cost just after. The
/// high costs increase and the low costs decrease, so in the order of their old keys every spoke
/// improves the hub.
fn generate_stale_key_hub() -> SpaceGraph {
    const SPOKES: usize = 100_000;
    const HUB: usize = SPOKES + 2;
    let spokes = (2..HUB).flat_map(|n| [(0, n, 10 * MAX_COUNT + n), (1, n, HUB - n), (n, HUB, 1)]);
    let leaves = (HUB + 1..3 * SPOKES).map(|leaf| (HUB, leaf, 20 * MAX_COUNT + leaf));
    build_graph([(0, 1, 1)].into_iter().chain(spokes).chain(leaves))
}

/// Returns a hub whose chain has a dead end of weight 0 before and after each link. A dead end
/// moves to the front of the queue, so the next link does not, and the hub is expanded again for
/// every second link. One very expensive dead end keeps the mean of the queue high, which disables
/// the large-label-last rule.
fn generate_decoy_hub() -> SpaceGraph {
    const CHAIN: usize = 60_000;
    let mut links = vec![(0, 3 * CHAIN, MAX_WEIGHT)];
    for (from, to, weight) in generate_hub(CHAIN, MAX_COUNT - 4 * CHAIN) {
        if to < CHAIN {
            links.extend([
                (from, CHAIN + 2 * to - 1, 0),
                (from, to, weight),
                (from, CHAIN + 2 * to, 0),
            ]);
        } else {
            links.push((from, if to == CHAIN { to } else { to + 2 * CHAIN }, weight));
        }
    }
    build_graph(links)
}
