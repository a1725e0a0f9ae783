//! `escape`: at most 100×100.

use crate::checker::paths::{check_move_count, count_moves};
use crate::checker::validator::validate_maze;
use crate::checker::{Checker, ensure_that};
use crate::generator::GeneratorParams;
use crate::generator::extremes::generate_edge;
use crate::generator::mazes::{
    add_frame, close_border, find_reachable_cells, generate_framed, generate_random_maze,
    generate_square, mirror_randomly,
};
use crate::generator::random::Random;
use crate::model::format::{format_digits, format_endpoints, format_size};
use crate::model::maze::{Cell, Maze};
use crate::model::parse::parse_digits;
use crate::model::trace::{Algorithm, Trace};
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::textbook::grid::{CLOCKWISE, get_border_cells};
use mazes::textbook::input::{read_integer, read_size, read_tokens};

embed!(escape, samples 1 2 3 4, textbook);

const MAX_SIDE: usize = 100;

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::None,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_grids(MAX_SIDE).with_shapes(&["thin", "edge"]),
    spec: &ProblemSpec {
        parse_plain: |lines| {
            let (rows, cols) = read_size(lines)?;
            let maze = parse_digits(lines, (rows, cols), 1)?;
            let mut tokens = read_tokens(lines, 2)?;
            let start = [
                0,
                read_integer(&mut tokens, 0, rows - 1)?,
                read_integer(&mut tokens, 0, cols - 1)?,
            ];
            Ok(Maze { endpoints: vec![start], ..maze })
        },
        parse_lenient: |input| {
            solution::read(input).map(|(grid, start)| Maze::from_grid(&grid, 1, &[start]))
        },
        format_input: |maze| {
            format_size(maze) + &format_digits(maze, ['1', '0']) + &format_endpoints(maze)
        },
        validate: |maze| validate_maze(maze, [1, MAX_SIDE, MAX_SIDE]),
        create_checker,
        trace_searches: |maze| vec![trace_search(maze)],
        generate_random,
        generate_shaped,
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Maze>] = &[
    TestGroup::new_literal("one-cell", "failing on a maze of one cell", "1 1\n1\n0 0"),
    TestGroup::new_literal("on-border", "missing that the start is already on the border", "3 3\n111\n111\n111\n2 1"),
    TestGroup::new_literal("shut-in", "failing when the start has no open neighbour", "3 3\n101\n010\n101\n1 1"),
    TestGroup::new_literal("tall", "swapped rows and columns in a tall maze", "6 3\n000\n010\n010\n010\n010\n010\n1 1"),
    TestGroup::new_literal("wide", "swapped rows and columns in a wide maze", "3 7\n0000000\n1111110\n0000000\n1 5"),
    TestGroup::new_random(40, "tiny", "random mazes up to 5x5", |random| generate_random(random, 5)),
    TestGroup::new_random(50, "small", "random mazes up to 12x12", |random| generate_random(random, 12)),
    TestGroup::new_random(20, "medium", "random mazes up to 100x100", |random| generate_random(random, 100)),
    TestGroup::new_large("open", "marking a cell as visited only when it leaves the queue", |random| generate_largest(random, "open")),
    TestGroup::new_large("no-way-out", "a search that is too slow when it must visit every cell", |_| {
        let mut maze = add_frame(&Maze::new([1, 98, 98], |_| false).with_endpoints(&[[0, 40, 50]]));
        maze.set_wall([0, 99, 98], true);
        maze
    }),
    TestGroup::new_large("braided", "a search that enumerates all paths", |random| generate_largest(random, "braided")),
    TestGroup::new_large("serpentine", "deep recursion, and an infinity that is too small", |random| generate_largest(random, "serpentine")),
    TestGroup::new_large("spiral", "a search that lacks one of the four directions", |random| generate_largest(random, "spiral")),
];

fn trace_search(maze: &Maze) -> Trace {
    Trace::new(maze, &CLOCKWISE).with_goals(get_border_cells).run_search(Algorithm::BreadthFirst)
}

fn create_checker(maze: Maze) -> Checker {
    let path = trace_search(&maze).path;
    Checker::new(move |out| {
        let actual: isize = out.read_integer()?;
        out.end_line()?;
        ensure_that(actual >= 0, || {
            format!("{actual} moves; if there is no path, the answer is 0")
        })?;
        let means_no_path = actual == 0 && path.len() != 1;
        check_move_count((!means_no_path).then_some(actual as usize), count_moves(&path))?;
        Ok(vec![path.clone()])
    })
}

/// Most mazes have few exits, so that the search is not trivial.
fn generate_random(random: &mut Random, side: usize) -> Maze {
    let side = side.min(MAX_SIDE);
    let maze = generate_random_maze(random, [1, side, side], 1);
    if random.next_bool(70) {
        return close_border(random, &maze);
    }
    maze
}

fn generate_largest(random: &mut Random, shape: &str) -> Maze {
    generate_framed(random, MAX_SIDE, shape)
}

/// The start is far from the only exit of a frame, anywhere in that frame, or near the centre of a
/// maze without a frame.
fn generate_shaped(random: &mut Random, params: GeneratorParams<'_>) -> Maze {
    if params.shape == "edge" {
        return generate_edge(random, params.size);
    }
    let start_kind = if params.shape == "thin" { 2 } else { random.next_below(3) };
    let maze = if start_kind == 2 {
        generate_square(random, params)
    } else {
        generate_framed(random, params.size, params.shape)
    };
    let cells = find_reachable_cells(&maze);
    let get_centre_distance =
        |cell: &&Cell| cell[1].abs_diff(params.size / 2) + cell[2].abs_diff(params.size / 2);
    let start = [
        maze.endpoints[0],
        random.choose_item(&cells),
        *cells.iter().min_by_key(get_centre_distance).unwrap_or(&cells[0]),
    ][start_kind];
    mirror_randomly(random, &maze.with_endpoints(&[start]))
}
