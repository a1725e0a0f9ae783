//! Chooses the start and the goal of a drawn maze.

use crate::checker::paths::Moves;
use crate::model::maze::{Cell, Maze, Terrain, iter_cells};
use crate::visualizer::drawn::symbols::{GOAL_MARKERS, START_MARKERS};
use crate::visualizer::drawn::{Drawing, DrawingOptions, reject_drawing};
use mazes::error::Result;

pub struct ChosenEndpoint {
    /// `start` or `goal`.
    pub role: &'static str,
    pub cell: Cell,
    /// The rule that chose it, as a phrase.
    pub rule: String,
}

/// The ways in which one endpoint can be given.
struct EndpointSource {
    role: &'static str,
    option_name: &'static str,
    option_value: Option<Cell>,
    markers: &'static str,
    position: Option<Cell>,
}

fn iter_open_cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    iter_cells(maze.size).filter(|&cell| maze.is_open(cell))
}

/// Returns the first two open cells that have one of `markers`.
fn find_markers(drawing: &Drawing, maze: &Maze, markers: &str) -> Vec<Cell> {
    let is_marked = |&[_, row, col]: &Cell| {
        !drawing.is_moving_ai && markers.contains(drawing.rows[row].symbols[col])
    };
    iter_open_cells(maze).filter(is_marked).take(2).collect()
}

/// Returns the endpoint that an option, a position or a marker specifies.
fn find_explicit_endpoint(
    drawing: &Drawing,
    maze: &Maze,
    source: &EndpointSource,
) -> Result<Option<ChosenEndpoint>> {
    let &EndpointSource { role, option_name, .. } = source;
    let name = |cell| Moves::Straight.format_cell(cell);
    let (cell, rule) = match (
        source.option_value,
        source.position,
        &find_markers(drawing, maze, source.markers)[..],
    ) {
        (Some(cell), ..) if maze.is_in_bounds(cell) => (cell, format!("from {option_name}")),
        (Some(cell), ..) => {
            return reject_drawing(format!(
                "{option_name} {} is outside the maze, whose last cell is {}",
                name(cell),
                name(maze.get_last_cell())
            ));
        }
        (_, Some(cell), _) => (cell, "given after the grid".to_string()),
        (.., &[cell]) => (cell, format!("the letter {}", drawing.rows[cell[1]].symbols[cell[2]])),
        (.., &[first, second]) => {
            return reject_drawing(format!(
                "both {} and {} are marked as the {role}; name the letter with --wall if it is a wall, or choose a cell with {option_name} R,C",
                name(first),
                name(second)
            ));
        }
        _ => return Ok(None),
    };
    Ok(Some(ChosenEndpoint { role, cell, rule }))
}

/// Returns the start and the goal.
pub fn choose_endpoints(
    drawing: &Drawing,
    maze: &Maze,
    options: &DrawingOptions,
) -> Result<Vec<ChosenEndpoint>> {
    let get_position = |index: usize| drawing.positions.get(index).copied();
    let sources = [
        EndpointSource {
            role: "start",
            option_name: "--from",
            option_value: options.start,
            markers: START_MARKERS,
            position: get_position(0),
        },
        EndpointSource {
            role: "goal",
            option_name: "--to",
            option_value: options.goal,
            markers: GOAL_MARKERS,
            position: get_position(1),
        },
    ];
    let explicit = sources
        .iter()
        .map(|source| find_explicit_endpoint(drawing, maze, source))
        .collect::<Result<Vec<_>>>()?;
    let is_free = |cell: &Cell| explicit.iter().flatten().all(|endpoint| endpoint.cell != *cell);
    let mut openings: Vec<_> = iter_open_cells(maze)
        .filter(|&cell| maze.is_on_border(cell))
        .filter(is_free)
        .take(3)
        .collect();
    let uses_openings =
        openings.len() == explicit.iter().filter(|endpoint| endpoint.is_none()).count();
    let has_marker =
        sources.iter().any(|source| !find_markers(drawing, maze, source.markers).is_empty());
    let extremes = [
        (iter_open_cells(maze).next(), "the first open cell"),
        (iter_open_cells(maze).last(), "the last open cell"),
    ];

    let mut endpoints = Vec::new();
    for ((endpoint, source), (extreme, extreme_rule)) in
        explicit.into_iter().zip(&sources).zip(extremes)
    {
        let &EndpointSource { role, option_name, markers, .. } = source;
        endpoints.push(match (endpoint, extreme) {
            (Some(endpoint), _) => endpoint,
            _ if uses_openings => ChosenEndpoint {
                role,
                cell: openings.remove(0),
                rule: "an opening in the border".to_string(),
            },
            (_, Some(cell)) if !has_marker => {
                ChosenEndpoint { role, cell, rule: extreme_rule.to_string() }
            }
            _ => {
                return reject_drawing(format!(
                    "the maze has no {role}; mark it with {}, or use {option_name} R,C",
                    &markers[..1]
                ));
            }
        });
    }
    if endpoints[0].cell == endpoints[1].cell {
        let cell = Moves::Straight.format_cell(endpoints[0].cell);
        return reject_drawing(format!(
            "the start and the goal are both {cell}; choose them with --from R,C and --to R,C, or check --wall"
        ));
    }
    Ok(endpoints)
}
