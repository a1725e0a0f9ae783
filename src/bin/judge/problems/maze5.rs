//! `maze5`: 5×5, with exactly one shortest path.

use crate::checker::paths::create_cell_list_checker;
use crate::checker::validator::{Validation, require_constraint, validate_fixed_maze};
use crate::generator::GeneratorParams;
use crate::generator::mazes::{choose_cell, generate_square};
use crate::generator::random::Random;
use crate::generator::shapes::scatter_walls;
use crate::model::format::format_default_square;
use crate::model::maze::{Cell, Maze, ORIGIN};
use crate::model::parse::parse_digits;
use crate::model::trace::Trace;
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;

embed!(maze5, samples 1 2, textbook);

const SIZE: Cell = [1, 5, 5];

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::None,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_grids(5).with_shapes(&["thin"]),
    spec: &ProblemSpec {
        parse_plain: |lines| parse_digits(lines, (5, 5), 0).map(Maze::with_corner_endpoints),
        parse_lenient: |input| {
            solution::read(input).map(|grid| Maze::from_grid(&grid, 1, &[]).with_corner_endpoints())
        },
        format_input: |maze| format_default_square(maze, 5),
        validate,
        create_checker: |maze| create_cell_list_checker(vec![maze], ", "),
        trace_searches: |maze| vec![Trace::from_bfs(maze)],
        generate_random: |random, _| generate_random(random),
        generate_shaped,
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Maze>] = &[
    TestGroup::new_literal("border", "missing a path along the top and right borders", "00000 11110 00000 01110 00000"),
    TestGroup::new_literal("longest", "a path array that is too short for 17 cells", "00000 11110 00000 01111 00000"),
    TestGroup::new_literal("upright", "a search that never moves up", "01000 01010 01010 01010 00010"),
    TestGroup::new_random(60, "random", "random mazes with exactly one shortest path", generate_random),
    TestGroup::new_targeted(20, "winding", "a search that moves only right and down", |random| {
        random.sample_until(generate_random, |maze| maze.find_path().len() > 9)
    }),
    TestGroup::new_targeted(20, "decoy", "a depth-first search that returns the first path it finds", |random| {
        random.sample_until(generate_random, has_second_path)
    }),
];

fn validate(maze: &Maze) -> Validation {
    validate_fixed_maze(maze, SIZE, &[ORIGIN, [0, 4, 4]])?;
    let [from_start, from_goal] =
        [0, 1].map(|end| maze.compute_distances(&[maze.endpoints[end]]).0.concat());
    let path_lengths =
        from_start.iter().zip(&from_goal).map(|(from_start, from_goal)| from_start + from_goal);
    let cell_count = path_lengths.filter(|&length| length == from_goal[0]).count();
    require_constraint(cell_count == from_goal[0] + 1, "there must be exactly one shortest path")
}

fn generate_random(random: &mut Random) -> Maze {
    scatter_walls(random, SIZE, 15..=45).with_endpoints(&[ORIGIN, [0, 4, 4]])
}

fn has_second_path(maze: &Maze) -> bool {
    maze.find_path().into_iter().any(|cell| {
        let mut blocked = maze.clone();
        blocked.set_wall(cell, true);
        !blocked.find_path().is_empty()
    })
}

/// At 5×5, walls are added beside one shortest path until it is unique.
fn generate_shaped(random: &mut Random, params: GeneratorParams<'_>) -> Maze {
    let mut maze = generate_square(random, params);
    while maze.size == SIZE && validate(&maze).is_err() {
        let cell = choose_cell(random, SIZE);
        if !maze.find_path().contains(&cell) {
            maze.set_wall(cell, true);
        }
    }
    maze
}
