//! `labyrinth` (CSES 1193): at most 1000×1000.

use crate::checker::Checker;
use crate::checker::paths::{Moves, count_moves, read_lettered_path};
use crate::checker::validator::validate_maze;
use crate::generator::mazes::{
    enclose_goal, generate_random_maze, generate_with_any_endpoints, mirror_maze,
    move_goal_farthest,
};
use crate::generator::random::Random;
use crate::generator::shapes::{
    connect_corners, generate_diagonal, generate_shape, generate_spiral,
};
use crate::model::format::{format_layers, format_size};
use crate::model::maze::{Cell, Maze};
use crate::model::parse::parse_lettered_map;
use crate::model::trace::Trace;
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::textbook::input::read_size;

embed!(labyrinth, samples 1 2 3, textbook);

const SIDE: usize = 1000;
const MAX_SIZE: Cell = [1, SIDE, SIDE];

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::Cses,
    limits: ResourceLimits::CSES,
    scale: Scale::for_grids(SIDE).with_shapes(&["thin", "near"]),
    spec: &ProblemSpec {
        parse_plain: |lines| {
            read_size(lines).and_then(|size| parse_lettered_map(lines, 1, size, "AB"))
        },
        parse_lenient: |input| {
            solution::read(input).map(|(grid, endpoints)| Maze::from_grid(&grid, 1, &endpoints))
        },
        format_input: |maze| format_size(maze) + &format_layers(maze, "AB")[0],
        validate: |maze| validate_maze(maze, MAX_SIZE),
        create_checker,
        trace_searches: |maze| vec![Trace::from_bfs(maze)],
        generate_random,
        generate_shaped: |random, params| {
            generate_with_any_endpoints(
                random,
                [1, params.size, params.size.max(2)],
                params.shape,
                SIDE,
            )
        },
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Maze>] = &[
    TestGroup::new_literal("neighbours", "failing on a path of one move, to the left", "1 2\nBA"),
    TestGroup::new_literal("one-column", "failing on a single column, upwards", "3 1\nB\n.\nA"),
    TestGroup::new_literal("no-wrap", "a move that wraps from the end of a row", "2 3\n.#A\nB#."),
    TestGroup::new_literal("shut-in", "failing when the start has no open neighbour", "3 3\n.#B\n#A#\n.#."),
    TestGroup::new_random(30, "tiny", "random maps up to 4x4", |random| generate_random(random, 4)),
    TestGroup::new_random(40, "small", "random maps up to 12x12", |random| generate_random(random, 12)),
    TestGroup::new_random(10, "medium", "random maps up to 100x100, mostly not square", |random| generate_random(random, 100)),
    TestGroup::new_large("longest-row", "swapped rows and columns", |random| generate_shape(random, [1, 1, SIDE], "open")),
    TestGroup::new_large("longest-column", "swapped rows and columns", |random| mirror_fully(&generate_shape(random, [1, SIDE, 1], "open"))),
    TestGroup::new_large("open", "marking a cell as visited only when it leaves the queue", |random| generate_largest(random, "open")),
    TestGroup::new_large("no-route", "a search that is too slow when it must visit a million cells", |random| {
        enclose_goal(generate_largest(random, "open").with_endpoints(&[[0, 500, 500], [0, 0, SIDE - 1]]))
    }),
    TestGroup::new_large("rubble", "arrays that are too small for the largest map", |random| mirror_fully(&generate_largest(random, "random"))),
    TestGroup::new_large("braided", "a search that is not breadth first", |random| generate_largest(random, "braided")),
    TestGroup::new_large("serpentine", "a path that is built by prepending, copying or recursion", |random| {
        generate_largest(random, "serpentine")
    }),
    TestGroup::new_large("spiral", "a slow search on half a million moves in all four directions", |_| move_goal_farthest(connect_corners(generate_spiral(MAX_SIZE, 1)))),
    TestGroup::new_large("longest-route", "a path array that is too short for two thirds of the cells", |_| {
        mirror_fully(&connect_corners(generate_diagonal(MAX_SIZE, 2, 1)))
    }),
];

fn create_checker(maze: Maze) -> Checker {
    let distance = count_moves(&maze.find_path());
    Checker::new(move |out| {
        let path = read_lettered_path(out, maze.endpoints[0])?;
        Ok(vec![Moves::Straight.check_shortest(&maze, path, distance)?])
    })
}

fn generate_random(random: &mut Random, side: usize) -> Maze {
    generate_random_maze(random, [1, side, side], 2)
}

fn generate_largest(random: &mut Random, shape: &str) -> Maze {
    generate_shape(random, MAX_SIZE, shape)
}

fn mirror_fully(maze: &Maze) -> Maze {
    mirror_maze(maze, &[0, 1, 2])
}
