//! The distance to one cell or to the border, by Hadlock's algorithm. O(cells) time.
//!
//! The search visits cells by detour, so the first exit that it finds may not be the nearest. It
//! continues by branch and bound: only from cells that could still lead to a nearer exit.
//!
//! **Ties.** None: no path is returned.

use super::bitboard::Layout;
use super::exits::{Exits, find_straight_path};
use super::hadlock::level::SearchControl::{Continue, Prune, Stop};
use super::hadlock::{Flat, Search};
use crate::grid::{Grid, Pos};

/// The Manhattan distance between opposite corners of a tile.
const TILE_DIAMETER: u32 = 14;

/// Where a path may end.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// In this cell.
    Cell(Pos),
    /// In any cell on the border of the grid.
    Border,
}

/// Returns the minimum number of moves from `start` to `goal`, if there is a path.
///
/// ```
/// # use mazes::{grid::{Move, Pos}, grid_input, reader::Reader, route};
/// let maze = grid_input::usually_square(&mut Reader::new(&b"010\n000\n110"[..]), 3)?;
/// let goal = route::Goal::Cell(Pos::new(2, 2));
/// assert_eq!(route::distance(&maze, Pos::new(0, 0), goal), Some(4));
/// # Ok::<(), mazes::error::Error>(())
/// ```
pub fn distance(maze: &Grid, start: Pos, goal: Goal) -> Option<u32> {
    match goal {
        _ if !maze.is_open(start) => None,
        Goal::Cell(goal) if maze.is_open(goal) => find_cell_distance(maze, start, goal),
        Goal::Cell(_) => None,
        Goal::Border => find_border_distance(maze, start),
    }
}

fn find_cell_distance(maze: &Grid, start: Pos, goal: Pos) -> Option<u32> {
    let layout = Layout::new(maze.size());
    let search = Search::new(layout, layout.build_tiles(maze), vec![layout.to_mask(start)], Flat);
    search.find_target(layout.to_mask(goal), Stop, |_| Continue).to_distance()
}

fn find_border_distance(maze: &Grid, start: Pos) -> Option<u32> {
    if let Some(path) = find_straight_path(maze, start) {
        return Some(path.len() as u32);
    }
    let layout = Layout::new(maze.size());
    let tiles = layout.build_tiles(maze);
    let exits = Exits::find_all(&tiles, layout, start)?;
    let mut search = Search::new(layout, tiles, vec![layout.to_mask(start)], Flat);
    search.set_heading(layout.to_mask(start), layout.to_mask(exits.nearest));
    let mut min_distance = None;
    search.visit_all(
        #[inline(always)]
        |visit| {
            if exits.tile_has_exit[visit.mask.tile] {
                let distances = exits.iter_exits(visit.mask).map(|exit| visit.get_distance(exit));
                min_distance = distances.chain(min_distance).min();
            }
            let Some(bound) = min_distance else { return Continue };
            // Only the first cell is tested. Another may be one tile diameter nearer to the start,
            // and as much nearer to an exit.
            let cell = layout.to_pos(visit.mask);
            let estimate = visit.get_distance(cell) + exits.estimate_distance(cell);
            if estimate < bound + 2 * TILE_DIAMETER { Continue } else { Prune }
        },
    );
    min_distance
}
