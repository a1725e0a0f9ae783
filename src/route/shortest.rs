//! The lexicographically first shortest path, by Hadlock's algorithm. O(cells) time.
//!
//! **Ties.** Right, down, left, up. They are cheapest to break after a backward search from the
//! goal. But in a maze that was carved from its start, a forward search visits far fewer cells. So
//! the forward search runs first, and is aborted if its frontier becomes wide.

use super::bitboard::Layout;
use super::hadlock::Outcome;
use super::hadlock::level::SearchControl::{Continue, FinishLevel, Stop};
use super::labels::DistanceLabels;
use crate::grid::{Grid, Move, Pos};

const ORDER: [Move; 4] = [Move::Right, Move::Down, Move::Left, Move::Up];
/// A frontier is wide above this many tile visits per unit of distance.
const MAX_VISITS_PER_STEP: u32 = 6;
const WIDTH_CHECK_INTERVAL: u32 = 1024;

/// Returns the shortest path from `start` to `goal` whose moves come first in the order right, down,
/// left, up. Returns `None` if there is no path or an endpoint is not open.
///
/// ```
/// # use mazes::{grid::{Move, Pos}, grid_input, reader::Reader, route};
/// let maze = grid_input::usually_square(&mut Reader::new(&b"010\n000\n110"[..]), 3)?;
/// let moves = route::shortest(&maze, Pos::new(0, 0), Pos::new(1, 1));
/// assert_eq!(moves, Some(vec![Move::Down, Move::Right]));
/// # Ok::<(), mazes::error::Error>(())
/// ```
pub fn shortest(maze: &Grid, start: Pos, goal: Pos) -> Option<Vec<Move>> {
    let layout = Layout::new(maze.size());
    let mut labels = DistanceLabels::new(layout, start);
    let mut visit_count = 0;
    // Breaking ties needs the whole last level.
    let outcome = labels.label_maze(maze, goal, FinishLevel, |visit| {
        visit_count += 1;
        let is_wide = visit_count % WIDTH_CHECK_INTERVAL == 0
            && visit_count / MAX_VISITS_PER_STEP > visit.get_distance(layout.to_pos(visit.mask));
        if is_wide { Stop } else { Continue }
    });
    match outcome {
        Outcome::Found { distance } => Some(labels.trace_first_path(&[goal], distance, ORDER)),
        Outcome::Unreachable => None,
        Outcome::Aborted => {
            drop(labels);
            let mut labels = DistanceLabels::new(layout, goal);
            let distance =
                labels.label_maze(maze, start, FinishLevel, |_| Continue).to_distance()?;
            Some(labels.trace_to_source(start, distance, ORDER))
        }
    }
}
