//! A path to the border that no monster can intercept, by Hadlock's algorithm with a second
//! frontier. O(cells) time for any number of monsters.
//!
//! **Ties.** Deterministic, but unspecified. The path need not be a shortest one.

use super::bitboard::Layout;
use super::exits::{Exits, find_straight_path};
use super::hadlock::Search;
use super::hadlock::level::SearchControl;
use super::hadlock::monsters::Monsters;
use super::labels::DistanceLabels;
use crate::bits::low_mask;
use crate::grid::{Grid, Move, Pos};

/// Returns whether `grid` has an open cell within Manhattan distance `radius` of `centre`.
fn has_open_cell_near(grid: &Grid, centre: Pos, radius: u32) -> bool {
    let last = grid.size().last();
    (centre.row.saturating_sub(radius)..=last.row.min(centre.row + radius)).any(|row| {
        let half_width = radius - row.abs_diff(centre.row);
        let end = last.col.min(centre.col + half_width) + 1;
        (centre.col.saturating_sub(half_width)..end).step_by(64).any(|col| {
            grid.get_row_bits(Pos::new(row, col)) & low_mask((end - col).min(64) as usize) != 0
        })
    })
}

/// Returns a path from `start` to the border that reaches each of its cells before any monster
/// could. `monsters` is open at their initial cells.
///
/// # Panics
/// If the two grids differ in size.
pub fn outrun(maze: &Grid, start: Pos, monsters: &Grid) -> Option<Vec<Move>> {
    assert_eq!(maze.size(), monsters.size());
    if let Some(path) = find_straight_path(maze, start) {
        // A monster that can intercept the path can also reach its exit in time.
        let exit = path.iter().fold(start, |cell, &direction| cell.after(direction));
        if !has_open_cell_near(monsters, exit, path.len() as u32) {
            return Some(path);
        }
    }
    let layout = Layout::new(maze.size());
    let tiles = layout.build_tiles(maze);
    let exits = Exits::find_all(&tiles, layout, start).filter(|_| maze.is_open(start))?;
    let monsters = Monsters::new(layout.build_tiles(monsters));
    let allows_heading = monsters.allows_heading(layout);
    let mut search = Search::new(layout, tiles, vec![layout.to_mask(start)], monsters);
    if allows_heading {
        search.set_heading(layout.to_mask(start), layout.to_mask(exits.nearest));
    }
    let mut labels = DistanceLabels::new(layout, start);
    let mut found = None;
    search.visit_all(
        #[inline(always)]
        |visit| {
            labels.record_visit(visit);
            if exits.tile_has_exit[visit.mask.tile] {
                found = exits
                    .iter_exits(visit.mask)
                    .next()
                    .map(|exit| (exit, visit.get_distance(exit)));
            }
            if found.is_some() { SearchControl::Stop } else { SearchControl::Continue }
        },
    );
    found.map(|(exit, distance)| labels.trace_any_path(exit, distance))
}
