//! `depth_marks`: the inputs of `backtrack`.

use super::backtrack::{self, check_both_grids};
use crate::checker::paths::{Moves, check_move_count, count_moves, read_titled_path};
use crate::checker::{Checker, ensure_that};
use crate::model::maze::Maze;
use crate::model::trace::{Algorithm, Trace};
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale};
use crate::runner::limits::ResourceLimits;
use mazes::textbook::distances::distances;
use mazes::textbook::grid::{CLOCKWISE, create_marks, get_last_row};

embed!(depth_marks, samples 1 2, textbook);

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::None,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_grids(10).with_shapes(&["thin"]),
    spec: &ProblemSpec {
        create_checker,
        trace_searches: |maze| vec![trace_search(maze)],
        ..backtrack::SPEC
    },
};

/// Returns the BFS that marks every cell, with the path of the BFS that stops in the last row.
fn trace_search(maze: &Maze) -> Trace {
    let trace =
        Trace::new(maze, &CLOCKWISE).with_goals(get_last_row).run_search(Algorithm::BreadthFirst);
    let (distance, order) =
        distances(&trace.passable, &[maze.to_flat_cell(maze.endpoints[0])], &CLOCKWISE);
    let mut marks = create_marks(&trace.passable);
    order.iter().for_each(|&(row, col)| marks[row][col] = 2 + distance[row][col]);
    Trace { order: maze.to_layered_cells(&order), marks: marks.concat(), ..trace }
}

fn create_checker(maze: Maze) -> Checker {
    let Trace { path, marks, .. } = trace_search(&maze);
    let distance = count_moves(&path);
    Checker::new(move |out| {
        check_both_grids(out, &maze, &marks)?;
        let path = read_titled_path(out, "Shortest path:")?;
        if let Some(path) = &path {
            let end = Moves::Straight.check_path(&maze, path, maze.endpoints[0])?;
            ensure_that(end[1] == maze.size[1] - 1, || {
                format!(
                    "the path ends at {}, expected a cell of the last row",
                    Moves::Straight.format_cell(end)
                )
            })?;
        }
        let path = path.unwrap_or_default();
        check_move_count(count_moves(&path), distance).map(|()| vec![path])
    })
}
