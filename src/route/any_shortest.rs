//! Any shortest path, by Hadlock's algorithm. O(cells) time.
//!
//! **Ties.** Deterministic, but unspecified.

use super::bitboard::Layout;
use super::hadlock::level::SearchControl::{Continue, Stop};
use super::labels::DistanceLabels;
use crate::grid::{Grid, Move, Pos};

/// Returns a shortest path from `start` to `goal`, or `None` if there is no path or an endpoint is
/// not open.
pub fn any_shortest(maze: &Grid, start: Pos, goal: Pos) -> Option<Vec<Move>> {
    let mut labels = DistanceLabels::new(Layout::new(maze.size()), start);
    let distance = labels.label_maze(maze, goal, Stop, |_| Continue).to_distance()?;
    Some(labels.trace_any_path(goal, distance))
}
