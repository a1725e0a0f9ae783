//! Hadlock's minimum-detour algorithm on bitboards.
//!
//! **Idea.** Choose a *heading*, such as down and right. The distance of a cell is then its
//! *potential*, the dot product of heading and position, plus a *detour*. A step along the heading
//! keeps the detour, and a step against it adds 2. BFS visits cells by distance; this search visits
//! them by detour, so each level is a flood fill that takes a tile at a time.
//!
//! ```text
//! S . # . .      0 0 # 4 4      The detours for the heading down and right.
//! . . # . .      0 0 # 2 2      The top right cell has potential 4 and detour 4,
//! . . . . #      0 0 0 0 #      so its distance is 8.
//! ```
//!
//! Every heading is exact, so in a corridor the heading follows the corridor. With a zero heading
//! the search is a plain BFS.
//!
//! **Complexity.** O(cells) time at worst, and O(cells / 64) in open areas. One bit per cell.
//!
//! **Ties.** None: this module finds distances, and `labels` finds paths.

pub mod layers;
pub mod level;
pub mod monsters;

use self::level::{
    Deferred, Extension, Frontier, Level, SearchControl, Vector, Visit, dot_product,
};
use super::bitboard::{Layout, TileMask};
use crate::bits::iter_bits;
use std::mem;

/// The number of levels between two checks for a new heading. It must be even.
const HEADING_CHECK_INTERVAL: usize = 24;
/// The heading changes only while the frontier has at most this many entries.
const MAX_NARROW_FRONTIER: usize = 6;
const MAX_DETOUR_PER_TILE: i32 = 2 * 64;

/// A single layer without monsters.
pub struct Flat;

impl Extension for Flat {}

/// The result of [`Search::find_target`].
pub enum Outcome {
    Found { distance: u32 },
    Unreachable,
    Aborted,
}

impl Outcome {
    pub fn to_distance(&self) -> Option<u32> {
        if let Outcome::Found { distance } = *self { Some(distance) } else { None }
    }
}

pub struct Search<E> {
    layout: Layout,
    unvisited: Vec<u64>,
    heading: Vector,
    /// The detour of the next level.
    detour: i32,
    frontier: Frontier,
    extension: E,
}

impl<E: Extension> Search<E> {
    /// Creates a search of `tiles` from the open cells `sources`, with a zero heading.
    pub fn new(layout: Layout, tiles: Vec<u64>, sources: Vec<TileMask>, extension: E) -> Self {
        let mut frontier = Frontier::default();
        frontier.current.entries = sources;
        Search { layout, unvisited: tiles, heading: [0; 3], detour: 0, frontier, extension }
    }

    /// Points the heading from one cell to another. The search must have a single source.
    pub fn set_heading(&mut self, from: TileMask, to: TileMask) {
        let Search { layout, heading, detour, frontier, extension, .. } = self;
        let [from, to] = [from, to].map(|cell| extension.to_vector(*layout, cell));
        let mut change = [0; 3];
        for axis in 0..3 {
            let sign = (to[axis] - from[axis]).signum();
            change[axis] = if sign == 0 { heading[axis] | 1 } else { sign } - heading[axis];
            heading[axis] += change[axis];
        }
        let min_detour = rebase_frontier(frontier, *detour, |cell| {
            dot_product(change, extension.to_vector(*layout, cell))
        });
        *detour = extension.change_heading(*layout, *detour, change, min_detour);
    }

    /// Searches from the only source to `target`, and then applies `on_target`. It is aborted if
    /// `inspect`, which sees every visit, returns `Stop`.
    #[inline]
    pub fn find_target(
        mut self,
        target: TileMask,
        on_target: SearchControl,
        mut inspect: impl FnMut(Visit) -> SearchControl,
    ) -> Outcome {
        self.set_heading(self.frontier.current.entries[0], target);
        let position = self.extension.to_vector(self.layout, target);
        let mut outcome = Outcome::Unreachable;
        self.visit_all(
            #[inline(always)]
            |visit| {
                if let SearchControl::Stop = inspect(visit) {
                    outcome = Outcome::Aborted;
                    return SearchControl::Stop;
                }
                if visit.mask.tile != target.tile || visit.mask.cells & target.cells == 0 {
                    return SearchControl::Continue;
                }
                let distance = (visit.detour + dot_product(visit.heading, position)) as u32;
                outcome = Outcome::Found { distance };
                on_target
            },
        );
        outcome
    }

    /// Passes every reachable cell to `visitor`, until it stops the search.
    #[inline]
    pub fn visit_all(mut self, mut visitor: impl FnMut(Visit) -> SearchControl) {
        // Each heading is monomorphised, so that all shifts are constants.
        while let Some([from, to]) = match self.heading {
            [_, 1, 1] => self.expand_levels::<1, 1>(&mut visitor),
            [_, 1, -1] => self.expand_levels::<1, -1>(&mut visitor),
            [_, -1, 1] => self.expand_levels::<-1, 1>(&mut visitor),
            [_, -1, -1] => self.expand_levels::<-1, -1>(&mut visitor),
            _ => self.expand_levels::<0, 0>(&mut visitor),
        } {
            self.set_heading(from, to);
        }
    }

    /// Expands levels until the search ends, or until the frontier is narrow at two consecutive
    /// checks. In that case it returns one frontier cell from each check.
    #[inline(never)]
    fn expand_levels<const DOWN: i32, const RIGHT: i32>(
        &mut self,
        visitor: &mut impl FnMut(Visit) -> SearchControl,
    ) -> Option<[TileMask; 2]> {
        let Search { layout, unvisited, heading, detour, frontier, extension, .. } = self;
        let Frontier { current, next, deferred } = frontier;
        let (mut current, mut next, mut previous_front) = (current, next, None);
        let mut level = Level::<DOWN, RIGHT> {
            layout: *layout,
            unvisited,
            cache: &mut [0; 1024],
            heading: [heading[0], DOWN, RIGHT],
            detour: *detour,
        };
        loop {
            for _ in 0..HEADING_CHECK_INTERVAL {
                extension.expand_other_frontier(&mut level);
                if let [mask] = &mut current.entries[..] {
                    let is_due =
                        |cell: &Deferred| cell.detour <= level.detour + MAX_DETOUR_PER_TILE;
                    if DOWN != 0
                        && extension.count_entries() == 0
                        && !deferred.last().is_some_and(is_due)
                    {
                        level.follow_corridor(mask, extension, visitor)?;
                    }
                }
                level.expand_queue(current, next, deferred, extension, visitor)?;
                if next.entries.is_empty() && deferred.is_empty() {
                    return None;
                }
                mem::swap(&mut current, &mut next);
                level.detour += if DOWN == 0 { 1 } else { 2 };
            }
            *detour = level.detour;
            let len = current.entries.len() + deferred.len() + extension.count_entries();
            let is_narrow = len <= MAX_NARROW_FRONTIER && DOWN != 0;
            let front = current.entries.first().copied().filter(|_| is_narrow);
            if let (Some(from), Some(to)) = (previous_front, front) {
                return Some([from, to]);
            }
            previous_front = front;
        }
    }
}

/// Defers every cell of `frontier`, whose queue is at `detour`, and lowers its detour by the
/// `increase` of its potential. Returns the lowest new detour.
fn rebase_frontier(
    frontier: &mut Frontier,
    detour: i32,
    increase: impl Fn(TileMask) -> i32,
) -> i32 {
    for TileMask { tile, cells } in frontier.current.entries.drain(..) {
        let masks = iter_bits(cells).map(|bit| TileMask { tile, cells: 1 << bit });
        frontier.deferred.extend(masks.map(|mask| Deferred { detour, mask }));
    }
    frontier.deferred.iter_mut().for_each(|cell| cell.detour -= increase(cell.mask));
    frontier.deferred.sort_unstable_by_key(|cell| -cell.detour);
    frontier.deferred.last().map_or(i32::MAX, |cell| cell.detour)
}
