//! `hj43`: one maze with sides from 1 to 100, but not 1×1, and with exactly one path.

use crate::checker::paths::create_cell_list_checker;
use crate::checker::validator::{Validation, require_at_most, require_constraint, validate_maze};
use crate::generator::GeneratorParams;
use crate::generator::mazes::{choose_size, generate_corner_to_corner, generate_square};
use crate::generator::random::Random;
use crate::generator::shapes::{connect_corners, generate_diagonal, generate_shape};
use crate::model::format::{format_digits, format_size};
use crate::model::maze::{AXIS_OFFSETS, Cell, Maze, Terrain, add_offset};
use crate::model::parse::{parse_digits, parse_until};
use crate::model::trace::Trace;
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::error::Result;
use mazes::reader::Reader;
use mazes::textbook::input::read_size;

embed!(hj43, samples 1 2, textbook);

const MAX_SIDE: usize = 100;
const MAX_SIZE: Cell = [1, MAX_SIDE, MAX_SIDE];

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::Nowcoder,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_grids(MAX_SIDE).with_shapes(&["thin"]),
    spec: &ProblemSpec {
        parse_plain: |lines| {
            parse_until(lines, "", |lines| {
                let size = read_size(lines)?;
                parse_digits(lines, size, 0).map(Maze::with_corner_endpoints)
            })
        },
        parse_lenient,
        format_input: |mazes| format_size(&mazes[0]) + &format_digits(&mazes[0], ['0', '1']),
        validate: |mazes| {
            require_at_most(mazes.len(), 1, "the maze count")?;
            validate(&mazes[0])
        },
        create_checker: |mazes| create_cell_list_checker(mazes, ","),
        trace_searches: |mazes| mazes.iter().map(Trace::from_bfs).collect(),
        generate_random,
        generate_shaped: |random, params| {
            let maze =
                generate_square(random, GeneratorParams { size: params.size.max(2), ..params });
            if params.size <= MAX_SIDE { reduce_to_tree(&maze) } else { vec![maze] }
        },
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Vec<Maze>>] = &[
    TestGroup::new_literal("one-row", "failing on a single row", "1 4\n0000"),
    TestGroup::new_literal("one-column", "failing on a single column", "4 1\n0\n0\n0\n0"),
    TestGroup::new_literal("side-loop", "an endless loop on a cycle beside the path", "4 4\n0100\n0000\n0111\n0000"),
    TestGroup::new_literal("all-ways", "a search that moves only right and down", "5 7\n0100000\n0101110\n0001000\n1111011\n1111000"),
    TestGroup::new_random(30, "tiny", "random mazes up to 5x5", |random| generate_random(random, 5)),
    TestGroup::new_random(30, "small", "random mazes up to 12x12, with dead ends", |random| generate_random(random, 12)),
    TestGroup::new_random(10, "medium", "random mazes up to 100x100, mostly not square", |random| generate_random(random, 100)),
    TestGroup::new_large("longest-row", "arrays sized by the wrong dimension", |random| generate_largest(random, [1, 1, 100], "open")),
    TestGroup::new_large("longest-column", "arrays sized by the wrong dimension", |random| generate_largest(random, [1, 100, 1], "open")),
    TestGroup::new_large("bushy", "dead ends that remain in the printed path", |random| generate_largest(random, MAX_SIZE, "bushy")),
    TestGroup::new_large("carved", "arrays that are too small for the largest maze", |random| generate_largest(random, MAX_SIZE, "maze")),
    TestGroup::new_large("serpentine", "a recursion limit below 5,000 calls", |random| generate_largest(random, MAX_SIZE, "serpentine")),
    TestGroup::new_large("columns", "a recursion limit below 5,000 calls", |random| generate_largest(random, MAX_SIZE, "columns")),
    TestGroup::new_large("longest-route", "a path array that is too short for two thirds of the cells", |_| {
        reduce_to_tree(&connect_corners(generate_diagonal(MAX_SIZE, 2, 1)))
    }),
];

fn parse_lenient(input: &mut Reader<'_>) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    solution::read(input, |grid| {
        mazes.push(Maze::from_grid(&grid, 1, &[]).with_corner_endpoints());
        Ok(())
    })?;
    Ok(mazes)
}

/// A second path would leave the first at one cell and rejoin it at another. So each open cell is
/// assigned to a path cell that reaches it, and two owners may be adjacent only on the path itself.
fn validate(maze: &Maze) -> Validation {
    validate_maze(maze, MAX_SIZE)?;
    require_constraint(maze.has_corner_endpoints(), "the endpoints must be the corners")?;
    let path = maze.find_path();
    let mut owners = vec![vec![None; maze.size[2]]; maze.size[1]];
    path.iter().for_each(|&cell| owners[cell[1]][cell[2]] = Some(cell));
    for cell in maze.compute_distances(&path).1.into_iter().skip(path.len()) {
        let mut neighbours = AXIS_OFFSETS
            .iter()
            .map(|&offset| add_offset(cell, offset))
            .filter(|&next| maze.is_in_bounds(next));
        owners[cell[1]][cell[2]] = neighbours.find_map(|[_, row, col]| owners[row][col]);
    }
    let differ = |(a, b): (&Option<_>, &Option<_>)| a.is_some() && b.is_some() && a != b;
    let across = owners.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let down = owners.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1]));
    let boundary_count = across.chain(down).filter(|&pair| differ(pair)).count();
    require_constraint(boundary_count + 1 == path.len(), "there must be exactly one path")
}

/// Removes cells until `maze` has no cycle. Cycles beside the path are valid, but many of them
/// would make the usual backtracking solution too slow, and the real judge accepts that solution.
fn reduce_to_tree(maze: &Maze) -> Vec<Maze> {
    let path = maze.find_path();
    let mut tree = Maze::new(maze.size, |_| true).with_endpoints(&path);
    for cell in maze.compute_distances(&path).1 {
        if AXIS_OFFSETS.iter().filter(|&&offset| tree.is_open(add_offset(cell, offset))).count()
            == 1
        {
            tree.set_wall(cell, false);
        }
    }
    vec![tree.with_endpoints(&maze.endpoints)]
}

fn generate_largest(random: &mut Random, size: Cell, shape: &str) -> Vec<Maze> {
    reduce_to_tree(&generate_shape(random, size, shape))
}

fn generate_random(random: &mut Random, side: usize) -> Vec<Maze> {
    let size = choose_size(random, MAX_SIZE.map(|max| max.min(side)));
    let maze = generate_corner_to_corner(random, size);
    if side <= 5 && validate(&maze).is_ok() {
        return vec![maze];
    }
    reduce_to_tree(&connect_corners(maze))
}
