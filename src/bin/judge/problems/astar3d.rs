//! `astar3d`: at most 30×30×30 voxels and ten queries, in the published format.

use crate::checker::output::OutputReader;
use crate::checker::paths::{Moves, NOT_FOUND, attribute_error};
use crate::checker::validator::{Validation, require_at_most};
use crate::checker::{CheckResult, Checker, ensure_at_step, ensure_that, get_tolerance};
use crate::generator::GeneratorParams;
use crate::generator::extremes::{generate_thin, generate_ties};
use crate::generator::mazes::{
    choose_cell, enclose_goal, find_reachable_cells, generate_random_maze, mirror_randomly,
};
use crate::generator::random::Random;
use crate::generator::shapes::generate_shape;
use crate::model::format::format_line;
use crate::model::maze::{Cell, Maze, ORIGIN, Terrain, iter_cells};
use crate::model::parse::ParseResult;
use crate::model::trace::Trace;
use crate::model::voxels::VoxelMap;
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::error::Result;
use mazes::reader::Reader;
use mazes::textbook::problems::astar3d::{
    self as textbook, Space, Voxel, find_voxel_path, get_path_length,
};
use mazes::voxel::{self, Router, Voxels};
use std::collections::BTreeSet;
use std::str::Lines;

embed!(astar3d, samples 1 2, textbook);

const MAX_SIDE: usize = 30;
const MAX_QUERIES: usize = 10;
/// In a larger map, the textbook takes seconds per query. The expected length then comes from the
/// fast solution, and the checker still verifies the path by itself.
const MAX_TEXTBOOK_VOLUME: usize = 100_000;

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::None,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_cubes(MAX_SIDE, MAX_QUERIES, |_| 100_000).with_shapes(&["thin", "ties"]),
    spec: &ProblemSpec {
        parse_plain,
        parse_lenient,
        format_input,
        validate,
        create_checker,
        trace_searches,
        generate_random,
        generate_shaped,
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<VoxelMap>] = &[
    TestGroup::new_literal("stay", "failing when the start is the goal", "voxel 1 1 1\n0 0 0 0 0 0"),
    TestGroup::new_literal("edge", "a diagonal move past a blocked voxel", "voxel 2 2 1\n1 0 0\n0 0 0 1 1 0"),
    TestGroup::new_literal("corner", "a three-axis move that does not check all eight voxels", "voxel 2 2 2\n1 1 0\n0 0 0 1 1 1"),
    TestGroup::new_literal("blocked-ends", "a path from or to a blocked voxel", "voxel 2 1 1\n1 0 0\n1 0 0 0 0 0\n0 0 0 1 0 0\n1 0 0 1 0 0"),
    TestGroup::new_targeted(1, "costs-rounded-down", "step costs that are rounded down, such as 1.4 or 1.41", |_| build_near_tie(17, 5)),
    TestGroup::new_targeted(1, "costs-rounded-up", "step costs that are rounded up, such as 1.5 or 1.42", |_| build_near_tie(24, 7)),
    TestGroup::new_random(40, "tiny", "random maps up to 4x4x4", |random| generate_random(random, 4)),
    TestGroup::new_random(40, "small", "random maps up to 10x10x10", |random| generate_random(random, 10)),
    TestGroup::new_random(6, "medium", "random maps of any size", |random| generate_random(random, MAX_SIDE)),
    TestGroup::new_large("open", "arrays that are too small for the largest map", |random| generate_largest(random, "open")),
    TestGroup::new_large("rubble", "an inadmissible heuristic, and state that remains between queries", |random| generate_largest(random, "random")),
    TestGroup::new_large("wall", "a search that is slow when the heuristic points at a wall", |random| generate_largest(random, "wall")),
    TestGroup::new_large("serpentine", "failing on paths of thousands of moves", |random| generate_largest(random, "serpentine")),
    TestGroup::new_large("no-route", "a search that is too slow when it must visit every voxel", |random| {
        VoxelMap::from_maze(enclose_goal(generate_shape(random, [MAX_SIDE; 3], "sparse")))
    }),
];

fn to_voxel(cell: Cell) -> Voxel {
    [2, 1, 0].map(|axis| cell[axis] as i32)
}

fn to_cell(voxel: Voxel) -> Cell {
    [2, 1, 0].map(|axis| voxel[axis] as usize)
}

fn parse_plain(lines: &mut Lines<'_>) -> ParseResult<VoxelMap> {
    if !lines.clone().any(|line| line.starts_with("version")) {
        return Err("expected `version 1` and a map name before the queries".to_string());
    }
    let (space, queries) = textbook::read(lines)?;
    Ok(VoxelMap {
        size: to_cell(space.size),
        blocked: space.blocked.into_iter().map(to_cell).collect(),
        endpoints: queries.concat().into_iter().map(to_cell).collect(),
    })
}

fn parse_lenient(input: &mut Reader<'_>) -> Result<VoxelMap> {
    let (map, queries) = voxel::read(input)?;
    let convert = |[x, y, z]: [u32; 3]| [z as usize, y as usize, x as usize];
    Ok(VoxelMap {
        size: convert(map.size()),
        blocked: map.iter_blocked().map(convert).collect(),
        endpoints: queries.concat().into_iter().map(convert).collect(),
    })
}

fn validate(map: &VoxelMap) -> Validation {
    map.size.iter().try_for_each(|&side| require_at_most(side, MAX_SIDE, "each side"))?;
    require_at_most(map.endpoints.len() / 2, MAX_QUERIES, "the query count")
}

/// Returns the length for each query of `map` with the walls `blocked`, from the fast solution.
fn compute_fast_lengths(map: &VoxelMap, blocked: &BTreeSet<Cell>) -> Vec<Option<f64>> {
    let convert = |&cell: &Cell| to_voxel(cell).map(|coordinate| coordinate as u32);
    let voxels = Voxels::new(convert(&map.size), &Vec::from_iter(blocked.iter().map(convert)));
    let mut router = Router::default();
    let find_length = |query: &[Cell]| {
        Some(voxel::length(&router.shortest_route(
            &voxels,
            convert(&query[0]),
            convert(&query[1]),
        )?))
    };
    map.endpoints.chunks(2).map(find_length).collect()
}

/// As in the published files, each query ends with its length and with the ratio of that to the
/// length without obstacles. Both are 0 if there is no path.
fn format_input(map: &VoxelMap) -> String {
    let mut text = format!("voxel {}", format_line(to_voxel(map.size)));
    text.extend(map.blocked.iter().map(|[z, y, x]| format!("{x} {y} {z}\n")));
    text += "version 1\ngenerated.3dmap\n";
    let lengths = compute_fast_lengths(map, &map.blocked);
    let free_lengths = compute_fast_lengths(map, &BTreeSet::new());
    for (index, query) in map.endpoints.chunks(2).enumerate() {
        let coordinates = format_line(query.iter().copied().flat_map(to_voxel));
        let length = lengths[index].unwrap_or(0.0);
        let ratio = length / free_lengths[index].unwrap_or(0.0).max(1.0);
        text += &format!("{} {length:.8} {ratio:.3}\n", coordinates.trim_end());
    }
    text
}

fn to_space(map: &VoxelMap) -> Space {
    Space { size: to_voxel(map.size), blocked: map.blocked.iter().copied().map(to_voxel).collect() }
}

fn trace_searches(map: &VoxelMap) -> Vec<Trace> {
    let (space, maze) = (to_space(map), map.to_maze());
    let trace_query = |query: &[Cell]| {
        let (path, order) = find_voxel_path(&space, to_voxel(query[0]), to_voxel(query[1]));
        let [path, order] = [path.unwrap_or_default(), order]
            .map(|voxels| voxels.into_iter().map(to_cell).collect());
        Trace {
            maze: Maze { endpoints: query.into(), ..maze.clone() },
            path,
            order,
            ..Trace::default()
        }
    };
    map.endpoints.chunks(2).map(trace_query).collect()
}

fn create_checker(map: VoxelMap) -> Checker {
    let lengths = if map.size.iter().product::<usize>() <= MAX_TEXTBOOK_VOLUME {
        let space = to_space(&map);
        let find_path =
            |query: &[Cell]| find_voxel_path(&space, to_voxel(query[0]), to_voxel(query[1])).0;
        map.endpoints.chunks(2).map(|query| Some(get_path_length(&find_path(query)?))).collect()
    } else {
        compute_fast_lengths(&map, &map.blocked)
    };
    Checker::new(move |out| {
        let check = |(index, query)| {
            attribute_error(
                "query",
                index,
                lengths.len(),
                check_query(out, &map, query, lengths[index]),
            )
        };
        map.endpoints.chunks(2).enumerate().map(check).collect()
    })
}

fn check_query(
    out: &mut OutputReader<'_>,
    map: &VoxelMap,
    query: &[Cell],
    expected: Option<f64>,
) -> CheckResult<Vec<Cell>> {
    let min_length = expected.unwrap_or(f64::INFINITY);
    out.path.clear();
    if out.consume_line(NOT_FOUND) {
        ensure_that(expected.is_none(), || {
            format!("the output has no path, expected length {min_length:.6}")
        })?;
        return Ok(Vec::new());
    }
    let printed_length = out.read_float()?;
    let path = out.read_list(|out| out.read_point(", ").map(|[x, y, z]| [z, y, x]))?;
    out.path.clone_from(&path);
    Moves::Voxel.check_path_to_goal(map, &path, query)?;
    for (step, pair) in (1..).zip(path.windows(2)) {
        let get_corner = |choices: Cell| [0, 1, 2].map(|axis| pair[choices[axis]][axis]);
        let wall = iter_cells([2; 3]).map(get_corner).find(|&cell| map.is_wall(cell));
        ensure_at_step(step, wall.is_none(), || {
            format!(
                "step {step} cuts past the wall at {}",
                Moves::Voxel.format_cell(wall.unwrap_or_default())
            )
        })?;
    }
    let length = get_path_length(&Vec::from_iter(path.iter().copied().map(to_voxel)));
    let tolerance = get_tolerance(length, path.len());
    ensure_that((printed_length - length).abs() <= tolerance, || {
        format!("the printed length is {printed_length:.6}, but the path's is {length:.6}")
    })?;
    ensure_that(length - min_length <= tolerance, || {
        format!("path has length {length:.6}, expected {min_length:.6}")
    })?;
    Ok(path)
}

/// One endpoint is sometimes blocked.
fn generate_random(random: &mut Random, max_side: usize) -> VoxelMap {
    let query_count = 1 + random.next_below(3);
    let mut maze = generate_random_maze(random, [max_side.min(MAX_SIDE); 3], 2 * query_count);
    if random.next_bool(20) {
        maze.endpoints[0] = choose_cell(random, maze.size);
    }
    VoxelMap::from_maze(maze)
}

/// The first query joins opposite corners, and the others join random reachable voxels.
fn generate_shaped(random: &mut Random, params: GeneratorParams<'_>) -> VoxelMap {
    let maze = match params.shape {
        "thin" => generate_thin(random, [params.size; 3], MAX_SIDE),
        "ties" => generate_ties(random, params.size),
        shape => generate_shape(random, [params.size; 3], shape),
    };
    let mut maze = mirror_randomly(random, &maze);
    let cells = find_reachable_cells(&maze);
    maze.endpoints.extend((2..2 * params.count).map(|_| random.choose_item(&cells)));
    VoxelMap::from_maze(maze)
}

fn generate_largest(random: &mut Random, shape: &str) -> VoxelMap {
    generate_shaped(random, GeneratorParams { size: MAX_SIDE, shape, count: MAX_QUERIES })
}

/// Joins two voxels by two paths of almost equal length: an L-shaped corridor on the lowest layer,
/// and two shafts of `height` moves to an open layer, which takes `diagonal_count` diagonal moves.
fn build_near_tie(diagonal_count: usize, height: usize) -> VoxelMap {
    let endpoints = [ORIGIN, [0, diagonal_count, diagonal_count]];
    let is_open = |[z, y, x]: Cell| {
        z == height || endpoints.contains(&[0, y, x]) || (z == 0 && (y == 0 || x == diagonal_count))
    };
    let maze =
        Maze::new([height + 1, diagonal_count + 1, diagonal_count + 1], |cell| !is_open(cell));
    VoxelMap::from_maze(maze.with_endpoints(&endpoints))
}
