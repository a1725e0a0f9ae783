//! Replays a search frame by frame.
//!
//! A trace has only the order of expansion. The contents of the queue, stack or open list at each
//! step follow from the cells that were expanded before.

use crate::checker::paths::Moves;
use crate::model::maze::Cell;
use crate::model::trace::{Algorithm, Heuristic, Trace};
use crate::visualizer::canvas::{Canvas, CellStyle, draw_canvases, format_legend};
use crate::visualizer::layout::arrange_blocks;
use mazes::error::Result;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The frontier list has as many entries as the maze has rows, but at least this many.
const MIN_LISTED_COUNT: usize = 8;

/// What the viewer requests after a frame.
#[derive(PartialEq)]
pub enum ReplayControl {
    Next,
    End,
    Quit,
}

/// The state of a search between two steps.
struct Replay<'t> {
    trace: &'t Trace,
    algorithm: Algorithm,
    /// In the order in which the cells would be expanded.
    frontier: Vec<Cell>,
    /// The number of moves to each cell that has been found.
    g: HashMap<Cell, usize>,
    dead_ends: Vec<Cell>,
}

fn format_position(cell: Cell) -> String {
    Moves::Straight.format_cell(cell)
}

fn format_positions(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().copied().map(format_position).collect();
    match &names[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.concat(),
    }
}

impl Replay<'_> {
    fn estimate_distance(&self, heuristic: Heuristic, [_, row, col]: Cell) -> usize {
        heuristic((row, col), self.trace.goals[0])
    }

    /// Expands the cell at index `step`, and returns a description.
    fn advance_step(&mut self, step: usize) -> String {
        let Trace { order, maze, path, marks, .. } = self.trace;
        let (current, next) = (order[step], order.get(step + 1).copied());
        // The search that marks distances continues past its goals.
        let ignores_goals = matches!(self.algorithm, Algorithm::BreadthFirst) && !marks.is_empty();
        let is_goal = next.is_none() && !path.is_empty() && !ignores_goals;
        let action = match self.algorithm {
            Algorithm::DepthFirst if is_goal => {
                return format!("{} is on top, and is a goal.", format_position(current));
            }
            Algorithm::DepthFirst => return self.advance_dfs(current, next),
            Algorithm::BreadthFirst => format!("Take {} from the queue", format_position(current)),
            Algorithm::AStar(h) => format!(
                "Close {}, with the lowest f, {}",
                format_position(current),
                self.g[&current] + self.estimate_distance(h, current)
            ),
        };
        self.frontier.retain(|&cell| cell != current);
        if is_goal {
            return format!("{action}: it is a goal.");
        }
        let new_g = self.g[&current] + 1;
        let (mut added, mut improved) = (Vec::new(), Vec::new());
        for cell in maze.to_layered_cells(&self.trace.get_neighbours(maze.to_flat_cell(current))) {
            match self.g.get(&cell) {
                None => added.push(cell),
                Some(&old_g) if new_g < old_g => improved.push(cell),
                Some(_) => continue,
            }
            self.g.insert(cell, new_g);
        }
        self.frontier.extend(&added);
        if let Algorithm::AStar(h) = self.algorithm {
            let mut frontier = std::mem::take(&mut self.frontier);
            frontier.sort_by_key(|&cell| {
                (self.g[&cell] + self.estimate_distance(h, cell), Reverse((self.g[&cell], cell)))
            });
            self.frontier = frontier;
        }
        // A preference for straight moves can change the order among equal cells.
        if let Some(index) = self.frontier.iter().position(|&cell| Some(cell) == next) {
            self.frontier[..=index].rotate_right(1);
        }
        match (added.is_empty(), improved.is_empty()) {
            (true, true) => format!("{action}: it has no new neighbour."),
            (false, true) => format!("{action}, and add {}.", format_positions(&added)),
            (true, false) => {
                format!("{action}, and lower the g of {}.", format_positions(&improved))
            }
            (false, false) => {
                format!(
                    "{action}, add {}, and lower the g of {}.",
                    format_positions(&added),
                    format_positions(&improved)
                )
            }
        }
    }

    /// Performs the depth-first step from `current` that leaves `next` on top of the stack.
    fn advance_dfs(&mut self, current: Cell, next: Option<Cell>) -> String {
        // The entry of `backtrack` starts unmarked, so the first return to it is a forward step.
        let is_marked = |cell: Cell| self.g.contains_key(&cell);
        if let Some(next) = next.filter(|&next| !is_marked(next)) {
            self.frontier.insert(0, next);
            self.g.insert(next, self.frontier.len() - 1);
            return format!(
                "Step from {} to {}, and push it.",
                format_position(current),
                format_position(next)
            );
        }
        self.dead_ends.push(self.frontier.remove(0));
        format!("{} is a dead end: pop it, and backtrack.", format_position(current))
    }

    fn format_frame(&self, heading: String, current: Option<Cell>, expanded: &[Cell]) -> String {
        let mut canvas = Canvas::before_search(self.trace);
        canvas.paint_cells(expanded, CellStyle::Visited);
        canvas.paint_cells(&self.dead_ends, CellStyle::DeadEnd);
        canvas.paint_cells(&self.frontier, CellStyle::Frontier);
        canvas.paint_cells(&current, CellStyle::Current);

        let title = match self.algorithm {
            Algorithm::BreadthFirst => "queue, front first",
            Algorithm::DepthFirst => "stack, top first",
            Algorithm::AStar(_) => "open list      g    h    f",
        };
        let mut list = vec![title.to_string()];
        let listed_count = self.trace.maze.size[1].max(MIN_LISTED_COUNT);
        list.extend(self.frontier.iter().take(listed_count).map(|&cell| match self.algorithm {
            Algorithm::AStar(heuristic) => {
                let (g, h) = (self.g[&cell], self.estimate_distance(heuristic, cell));
                format!("{:<11}{g:>5}{h:>5}{:>5}", format_position(cell), g + h)
            }
            _ => format_position(cell),
        }));
        match self.frontier.len() {
            0 => list.push("(empty)".to_string()),
            all if all > listed_count => list.push(format!("and {} more", all - listed_count)),
            _ => {}
        }
        format!(
            "{heading}\n{}{}",
            arrange_blocks(&[canvas.format_lines(), list]),
            format_legend(&[canvas])
        )
    }
}

/// Passes each frame to `view`. Returns the final picture, unless the viewer quits.
pub fn replay_search(
    trace: &Trace,
    algorithm: Algorithm,
    mut view: impl FnMut(&str) -> Result<ReplayControl>,
) -> Result<Option<String>> {
    let mut replay =
        Replay { trace, algorithm, frontier: Vec::new(), g: HashMap::new(), dead_ends: Vec::new() };
    let mut control = ReplayControl::Next;
    if let Some(&start) = trace.order.first() {
        replay.frontier.push(start);
        if trace.maze.marks_entry || !matches!(algorithm, Algorithm::DepthFirst) {
            replay.g.insert(start, 0);
        }
        control = view(&replay.format_frame(
            format!("Step 0: Begin with the start, {}.", format_position(start)),
            None,
            &[],
        ))?;
    }
    for step in 0..trace.order.len() {
        if control != ReplayControl::Next {
            break;
        }
        let heading = format!("Step {}: {}", step + 1, replay.advance_step(step));
        let current = match algorithm {
            Algorithm::DepthFirst => replay.frontier.first().copied(),
            _ => Some(trace.order[step]),
        };
        control = view(&replay.format_frame(heading, current, &trace.order[..=step]))?;
    }
    Ok((control != ReplayControl::Quit)
        .then(|| draw_canvases(&[Canvas::after_search(trace).with_marks(&trace.marks)])))
}
