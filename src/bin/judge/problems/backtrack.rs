//! `backtrack`: 10×10, entered at (1, 0), which is open.

use crate::checker::output::OutputReader;
use crate::checker::paths::Moves;
use crate::checker::validator::validate_fixed_maze;
use crate::checker::{CheckResult, Checker, ensure_that};
use crate::generator::mazes::{
    find_reachable_cells, generate_square, generate_with_endpoints, mirror_maze,
};
use crate::generator::shapes::scatter_walls;
use crate::model::format::{format_default_square, format_endpoints};
use crate::model::maze::{Cell, Maze, ORIGIN, iter_cells};
use crate::model::parse::parse_digits;
use crate::model::trace::{Algorithm, Trace};
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::grid_input;
use mazes::textbook::grid::{CLOCKWISE, find_entry, get_last_row};

embed!(backtrack, samples 1 2, textbook);

const SIZE: Cell = [1, 10, 10];
const ENTRY: Cell = [0, 1, 0];

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::None,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_grids(10).with_shapes(&["thin"]),
    spec: &SPEC,
};

/// `depth_marks` shares this, except for the search.
pub const SPEC: ProblemSpec<Maze> = ProblemSpec {
    parse_plain: |lines| {
        let maze = parse_digits(lines, (10, 10), 0)?;
        let (row, col) = find_entry(&maze.to_flat())?;
        Ok(Maze { endpoints: vec![[0, row, col]], marks_entry: row != 1, ..maze })
    },
    parse_lenient: |input| {
        let (grid, entry, marks_entry) = grid_input::with_entry(input)?;
        Ok(Maze { marks_entry, ..Maze::from_grid(&grid, 1, &[entry]) })
    },
    format_input: |maze| {
        format_default_square(maze, 10)
            + &if is_default(maze) { String::new() } else { format_endpoints(maze) }
    },
    validate: |maze| validate_fixed_maze(maze, SIZE, &[ENTRY]),
    create_checker,
    trace_searches: |maze| vec![trace_search(maze)],
    generate_random: |random, _| generate_with_endpoints(random, SIZE, &[ENTRY]),
    generate_shaped: |random, params| {
        let maze = generate_square(random, params);
        if maze.size == SIZE {
            return maze.with_endpoints(&[ENTRY]);
        }
        // The entry is in the half nearest to the top left, so that the path is long.
        let cells = find_reachable_cells(&maze);
        let entry =
            [ORIGIN, cells[random.next_below(cells.len().div_ceil(2))]][random.next_below(2)];
        mirror_maze(&maze.with_endpoints(&[entry]), if random.next_bool(50) { &[2] } else { &[] })
    },
    test_groups: TEST_GROUPS,
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Maze>] = &[
    TestGroup::new_targeted(1, "open", "failing on a maze without walls", |_| Maze::new(SIZE, |_| false).with_endpoints(&[ENTRY])),
    TestGroup::new_targeted(1, "shut-in", "failing when the entry has no open neighbour", |_| Maze::new(SIZE, |_| true).with_endpoints(&[ENTRY])),
    TestGroup::new_targeted(1, "straight-down", "marking an entry that the search never steps on", |_| {
        Maze::new(SIZE, |[_, row, col]| row == 0 || col > 0).with_endpoints(&[ENTRY])
    }),
    TestGroup::new_targeted(1, "no-exit", "failing when the stack becomes empty", |_| {
        Maze::new(SIZE, |[_, row, _]| row == 9).with_endpoints(&[ENTRY])
    }),
    TestGroup::new_random(60, "random", "random walls and shapes", |random| generate_with_endpoints(random, SIZE, &[ENTRY])),
    TestGroup::new_random(60, "roomy", "random mazes with few walls, where the order of moves matters", |random| {
        scatter_walls(random, SIZE, 10..=35).with_endpoints(&[ENTRY])
    }),
];

fn is_default(maze: &Maze) -> bool {
    maze.size == SIZE && maze.endpoints == [ENTRY]
}

fn trace_search(maze: &Maze) -> Trace {
    Trace::new(maze, &CLOCKWISE).with_goals(get_last_row).run_search(Algorithm::DepthFirst)
}

fn create_checker(maze: Maze) -> Checker {
    let marks = trace_search(&maze).marks;
    Checker::new(move |out| check_both_grids(out, &maze, &marks).map(|()| vec![vec![]]))
}

/// Reads the grid before the search, and the grid with `marks`.
pub fn check_both_grids(
    out: &mut OutputReader<'_>,
    maze: &Maze,
    marks: &[usize],
) -> CheckResult<()> {
    let before = maze.walls.iter().map(|&wall| usize::from(wall)).collect::<Vec<_>>();
    for (ordinal, marks) in [("first", &before[..]), ("second", marks)] {
        for (cell, &expected) in iter_cells(maze.size).zip(marks) {
            out.expect_text(if cell[2] == 0 { "" } else { " " })?;
            let actual: i64 = out.read_integer()?;
            let reason = || {
                format!(
                    "the {ordinal} grid has {actual} at {}, expected {expected}",
                    Moves::Straight.format_cell(cell)
                )
            };
            ensure_that(actual == expected as i64, reason)?;
            if cell[2] + 1 == maze.size[2] {
                out.end_line()?;
            }
        }
        out.end_line()?;
    }
    Ok(())
}
