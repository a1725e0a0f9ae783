//! A second frontier for Hadlock's algorithm, which is expanded first in each level.
//!
//! Both frontiers share the heading and the unvisited cells. So at each cell the lower detour is
//! the earlier arrival, and the monsters win a tie.

use super::level::{Extension, Frontier, Level, SearchControl, Vector, dot_product};
use super::{Flat, rebase_frontier};
use crate::route::bitboard::{Layout, TileMask};
use std::mem;

pub struct Monsters {
    frontier: Frontier,
}

impl Monsters {
    /// Creates a frontier from the monsters in each tile.
    pub fn new(tiles: Vec<u64>) -> Monsters {
        let masks = tiles.into_iter().enumerate().map(|(tile, cells)| TileMask { tile, cells });
        let mut frontier = Frontier::default();
        frontier.current.entries = masks.filter(|mask| mask.cells != 0).collect();
        Monsters { frontier }
    }

    /// Returns whether a heading is worth its cost, which is sorting all monsters by detour.
    pub fn allows_heading(&self, layout: Layout) -> bool {
        let masks = self.frontier.current.entries.iter();
        masks.map(|mask| mask.cells.count_ones() as usize).sum::<usize>()
            <= 64 + layout.tile_count / 4
    }
}

impl Extension for Monsters {
    #[inline]
    fn count_entries(&self) -> usize {
        self.frontier.current.entries.len() + self.frontier.deferred.len()
    }

    #[inline]
    fn expand_other_frontier<const DOWN: i32, const RIGHT: i32>(
        &mut self,
        level: &mut Level<'_, DOWN, RIGHT>,
    ) {
        if self.count_entries() > 0 {
            let Frontier { current, next, deferred } = &mut self.frontier;
            level.expand_queue(current, next, deferred, &Flat, &mut |_| SearchControl::Continue);
            mem::swap(current, next);
        }
    }

    fn change_heading(
        &mut self,
        layout: Layout,
        old_detour: i32,
        change: Vector,
        new_detour: i32,
    ) -> i32 {
        let get_increase = |cell| dot_product(change, Flat.to_vector(layout, cell));
        let min_detour = rebase_frontier(&mut self.frontier, old_detour, get_increase);
        // Levels keep the parity of the player's detour. A monster between two counts in the later.
        let lead = new_detour - min_detour.min(new_detour);
        new_detour - lead / 2 * 2
    }
}
