//! Reads and checks the paths in an output.

use super::output::OutputReader;
use super::{CheckResult, Checker, CheckerError, ErrorKind, ensure_at_step, ensure_that};
use crate::model::maze::{Cell, Maze, Offset, Terrain, add_offset};

/// The output of several problems when there is no path.
pub const NOT_FOUND: &str = "Path not found.";

fn read_flat_cell(out: &mut OutputReader<'_>, separator: &str) -> CheckResult<Cell> {
    out.read_point(separator).map(|[row, col]| [0, row, col])
}

/// The moves that a problem allows.
#[derive(Clone, Copy, PartialEq)]
pub enum Moves {
    /// Along one axis.
    Straight,
    /// Along any set of axes.
    King,
    /// Like `King`, with cells written as `(x, y, z)`.
    Voxel,
}

impl Moves {
    pub fn format_cell(self, cell: Cell) -> String {
        let [z, y, x] = cell.map(|coordinate| coordinate as isize);
        if self == Moves::Voxel { format!("({x}, {y}, {z})") } else { format!("({y}, {x})") }
    }

    /// Requires that `path` leads from `start` over open cells. Returns its last cell.
    pub fn check_path(
        self,
        terrain: &impl Terrain,
        path: &[Cell],
        start: Cell,
    ) -> CheckResult<Cell> {
        let name = |cell| self.format_cell(cell);
        let first = *path
            .first()
            .ok_or_else(|| CheckerError::wrong_format("the path has no cells".into()))?;
        ensure_at_step(0, first == start, || {
            format!("the path starts at {}, expected {}", name(first), name(start))
        })?;
        ensure_at_step(0, !terrain.is_wall(start), || {
            format!("the path starts in the wall at {}", name(start))
        })?;
        for (step, &[from, to]) in (1..).zip(path.array_windows()) {
            let deltas = [0, 1, 2].map(|axis| (to[axis] as isize).abs_diff(from[axis] as isize));
            let is_move = deltas.iter().max() == Some(&1)
                && (self != Moves::Straight || deltas.iter().sum::<usize>() == 1);
            ensure_at_step(step, is_move, || {
                format!("step {step} jumps from {} to {}", name(from), name(to))
            })?;
            ensure_at_step(step, terrain.is_in_bounds(to), || {
                format!("step {step} leaves the maze at {}", name(to))
            })?;
            ensure_at_step(step, !terrain.is_wall(to), || {
                format!("step {step} enters the wall at {}", name(to))
            })?;
        }
        Ok(path[path.len() - 1])
    }

    /// Like [`check_path`](Moves::check_path), from the first of two `endpoints` to the second.
    pub fn check_path_to_goal(
        self,
        terrain: &impl Terrain,
        path: &[Cell],
        endpoints: &[Cell],
    ) -> CheckResult<()> {
        let last = self.check_path(terrain, path, endpoints[0])?;
        ensure_that(last == endpoints[1], || {
            format!(
                "the path ends at {}, expected {}",
                self.format_cell(last),
                self.format_cell(endpoints[1])
            )
        })
    }

    /// Requires that `path` joins the endpoints of `maze` in `distance` moves, or that both are `None`.
    pub fn check_shortest(
        self,
        maze: &Maze,
        path: Option<Vec<Cell>>,
        distance: Option<usize>,
    ) -> CheckResult<Vec<Cell>> {
        path.iter().try_for_each(|path| self.check_path_to_goal(maze, path, &maze.endpoints))?;
        let path = path.unwrap_or_default();
        check_move_count(count_moves(&path), distance).map(|()| path)
    }
}

/// Returns the number of moves in `path`, unless it is empty.
pub fn count_moves<T>(path: &[T]) -> Option<usize> {
    path.len().checked_sub(1)
}

/// Returns `1 move`, `8 moves` or `no path`.
pub fn describe_moves(move_count: Option<usize>) -> String {
    match move_count {
        None => "no path".to_string(),
        Some(1) => "1 move".to_string(),
        Some(count) => format!("{count} moves"),
    }
}

/// Requires equal move counts, where `None` means that there is no path.
pub fn check_move_count(actual: Option<usize>, expected: Option<usize>) -> CheckResult<()> {
    ensure_that(actual == expected, || match (actual, expected) {
        (None, _) => format!("the output has no path, expected {}", describe_moves(expected)),
        (_, None) => format!("path has {}, expected no path", describe_moves(actual)),
        (_, Some(count)) => format!("path has {}, expected {count}", describe_moves(actual)),
    })
}

/// Attributes an error to the maze or query at `case_index`. `noun` names it in the message.
pub fn attribute_error<T>(
    noun: &str,
    case_index: usize,
    case_count: usize,
    result: CheckResult<T>,
) -> CheckResult<T> {
    result.map_err(|mut error| {
        if case_count > 1 && error.kind == ErrorKind::Answer {
            error.reason = format!("{noun} {}: {}", case_index + 1, error.reason);
        }
        CheckerError { case_index, ..error }
    })
}

/// Reads `title` and the cells of a path on one line, or `Path not found.`
pub fn read_titled_path(out: &mut OutputReader<'_>, title: &str) -> CheckResult<Option<Vec<Cell>>> {
    if out.consume_line(NOT_FOUND) {
        return Ok(None);
    }
    out.expect_text(title)?;
    out.path = out.read_list(|out| read_flat_cell(out, ", "))?;
    Ok(Some(out.path.clone()))
}

/// Reads `YES`, a length and the letters of a path from `start`, or `NO`.
pub fn read_lettered_path(
    out: &mut OutputReader<'_>,
    start: Cell,
) -> CheckResult<Option<Vec<Cell>>> {
    const OFFSETS: [Offset; 4] = [[0, -1, 0], [0, 0, 1], [0, 1, 0], [0, 0, -1]];
    if out.consume_line("NO") {
        return Ok(None);
    }
    if !out.consume_line("YES") {
        return Err(out.reject_text("a line YES or NO"));
    }
    let declared_len: usize = out.read_integer()?;
    out.end_line()?;
    if declared_len > 0 && out.is_at_end() {
        return Err(out.reject_text("letters of UDLR"));
    }
    let mut path = vec![start];
    while let Some(index) = out.read_letter("URDL") {
        path.push(add_offset(path[path.len() - 1], OFFSETS[index]));
    }
    out.end_line()?;
    out.path.clone_from(&path);
    let letter_count = path.len() - 1;
    ensure_that(declared_len == letter_count, || {
        format!("the printed length is {declared_len}, but {letter_count} moves follow")
    })?;
    Ok(Some(path))
}

/// Creates a checker for a path through each of `mazes`, with one cell per line.
pub fn create_cell_list_checker(mazes: Vec<Maze>, separator: &'static str) -> Checker {
    let distances: Vec<_> = mazes.iter().map(|maze| count_moves(&maze.find_path())).collect();
    Checker::new(move |out| {
        let mut paths = Vec::new();
        for (index, (maze, &distance)) in mazes.iter().zip(&distances).enumerate() {
            let mut path = Vec::new();
            while !out.is_at_end() && path.last() != Some(&maze.endpoints[1]) {
                path.push(read_flat_cell(out, separator)?);
                out.end_line()?;
            }
            out.path.clone_from(&path);
            let result =
                Moves::Straight.check_shortest(maze, (!path.is_empty()).then_some(path), distance);
            paths.push(attribute_error("maze", index, mazes.len(), result)?);
            if distance.is_none() {
                break;
            }
        }
        Ok(paths)
    })
}
