//! `astar`: 10×10, from (1, 1) to (8, 8), which are open.

use crate::checker::paths::{Moves, count_moves, read_titled_path};
use crate::checker::validator::validate_fixed_maze;
use crate::checker::{Checker, CheckerError};
use crate::generator::extremes::generate_near;
use crate::generator::mazes::{generate_square, generate_with_endpoints, randomise_endpoints};
use crate::generator::random::Random;
use crate::generator::shapes::scatter_walls;
use crate::model::format::{format_default_square, format_endpoints};
use crate::model::maze::{Cell, Maze};
use crate::model::parse::parse_digits;
use crate::model::trace::{Algorithm, Trace};
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::textbook::astar::chebyshev;
use mazes::textbook::astar_graph::astar_graph;
use mazes::textbook::grid::{self, KING, get_open_neighbours};

embed!(astar, samples 1 2 3 4, textbook);

const SIZE: Cell = [1, 10, 10];
const HEURISTIC_HINT: &str = "the usual cause is an inadmissible heuristic. With diagonal moves of cost 1, \
    the Manhattan and Euclidean distances overestimate; use max(|dr|, |dc|)";
const ENDPOINTS: [Cell; 2] = [[0, 1, 1], [0, 8, 8]];

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::None,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_grids(10).with_shapes(&["thin", "near"]),
    spec: &ProblemSpec {
        parse_plain: |lines| {
            Ok(Maze { endpoints: ENDPOINTS.into(), ..parse_digits(lines, (10, 10), 0)? })
        },
        parse_lenient: |input| {
            solution::read(input).map(|(grid, endpoints)| Maze::from_grid(&grid, 1, &endpoints))
        },
        format_input: |maze| {
            format_default_square(maze, 10)
                + &if is_default(maze) { String::new() } else { format_endpoints(maze) }
        },
        validate: |maze| validate_fixed_maze(maze, SIZE, &ENDPOINTS),
        create_checker,
        trace_searches: |maze| {
            vec![Trace::new(maze, &KING).run_search(Algorithm::AStar(chebyshev))]
        },
        generate_random: |random, _| generate_with_endpoints(random, SIZE, &ENDPOINTS),
        generate_shaped: |random, params| {
            let maze = match params.shape {
                "near" => generate_near(random, [1, params.size, params.size]),
                _ => generate_square(random, params),
            };
            match params.shape {
                _ if maze.size == SIZE => maze.with_endpoints(&ENDPOINTS),
                "near" => maze,
                _ => randomise_endpoints(random, &maze),
            }
        },
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Maze>] = &[
    TestGroup::new_targeted(1, "open", "failing on a maze without walls", |_| Maze::new(SIZE, |_| false).with_endpoints(&ENDPOINTS)),
    TestGroup::new_targeted(1, "squeeze", "forbidding a diagonal move between two walls", |_| {
        Maze::new(SIZE, |[_, row, col]| row + col == 9).with_endpoints(&ENDPOINTS)
    }),
    TestGroup::new_targeted(1, "shut-in", "failing when the start has no open neighbour", |_| {
        Maze::new(SIZE, |[_, row, col]| row < 3 && col < 3).with_endpoints(&ENDPOINTS)
    }),
    TestGroup::new_targeted(1, "on-border", "assuming that the border is all walls", |_| {
        Maze::new(SIZE, |[_, row, col]| row % 9 > 0 && col % 9 > 0).with_endpoints(&ENDPOINTS)
    }),
    TestGroup::new_random(100, "random", "random walls and shapes", |random| generate_with_endpoints(random, SIZE, &ENDPOINTS)),
    TestGroup::new_targeted(20, "long", "a search that fails on paths of 14 moves or more", |random| random.sample_until(scatter_densely, |maze| find_distance(maze) >= Some(14))),
    TestGroup::new_targeted(10, "manhattan", "the Manhattan heuristic, which is inadmissible with diagonal moves", |random| {
        random.sample_until(scatter_densely, |maze| is_misled(maze, 1.0, |rows, cols| rows + cols))
    }),
    TestGroup::new_targeted(10, "euclid", "the Euclidean heuristic, which is inadmissible when a diagonal costs 1", |random| {
        random.sample_until(scatter_densely, |maze| is_misled(maze, 1.0, |rows, cols| (rows * rows + cols * cols).sqrt()))
    }),
    TestGroup::new_targeted(10, "diagonal-cost", "a diagonal cost greater than 1", |random| {
        random.sample_until(scatter_densely, |maze| is_misled(maze, 1.4, |_, _| 0.0))
    }),
];

fn is_default(maze: &Maze) -> bool {
    maze.size == SIZE && maze.endpoints == ENDPOINTS
}

/// Every move has the same cost, so BFS can check A*.
fn find_distance(maze: &Maze) -> Option<usize> {
    count_moves(&Trace::new(maze, &KING).run_search(Algorithm::BreadthFirst).path)
}

fn create_checker(maze: Maze) -> Checker {
    let distance = find_distance(&maze);
    Checker::new(move |out| {
        let path = read_titled_path(out, "Path found:")?;
        let is_valid_path = path.as_ref().is_some_and(|path| {
            Moves::King.check_path_to_goal(&maze, path, &maze.endpoints).is_ok()
        });
        let result = Moves::King.check_shortest(&maze, path, distance);
        Ok(vec![result.map_err(|error| CheckerError {
            hint: is_valid_path.then_some(HEURISTIC_HINT),
            ..error
        })?])
    })
}

fn scatter_densely(random: &mut Random) -> Maze {
    scatter_walls(random, SIZE, 25..=50).with_endpoints(&ENDPOINTS)
}

/// Returns whether A* with this `heuristic` and `diagonal_cost` misses the shortest path.
fn is_misled(maze: &Maze, diagonal_cost: f64, heuristic: fn(f64, f64) -> f64) -> bool {
    let flat = maze.to_flat();
    let neighbours = |current: grid::Cell| {
        let cost = |(row, col): grid::Cell| {
            if row == current.0 || col == current.1 { 1.0 } else { diagonal_cost }
        };
        get_open_neighbours(&flat, current, &KING)
            .into_iter()
            .map(|next| (next, cost(next)))
            .collect()
    };
    let heuristic =
        |(row, col): grid::Cell| heuristic(row.abs_diff(8) as f64, col.abs_diff(8) as f64);
    let (path, _) = astar_graph(&[(1, 1)], |cell| cell == (8, 8), neighbours, heuristic);
    count_moves(&path.unwrap_or_default()) != find_distance(maze)
}
