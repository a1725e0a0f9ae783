//! Expands one level of Hadlock's algorithm: all cells that have the same detour.

use crate::grid::{Move, Pos};
use crate::route::bitboard::{Layout, TileMask, carry_cells, shift_cells};
use crate::route::tile_queue::{IndexCache, TileQueue};

/// A position or a heading, as layer, row and column.
pub type Vector = [i32; 3];

#[inline]
pub fn dot_product(a: Vector, b: Vector) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// Cells whose distances have just been found.
#[derive(Clone, Copy)]
pub struct Visit {
    pub mask: TileMask,
    pub detour: i32,
    pub heading: Vector,
}

impl Visit {
    /// Returns the distance of `cell`, which must be one of these cells.
    #[inline]
    pub fn get_distance(&self, cell: Pos) -> u32 {
        (self.detour + dot_product(self.heading, [0, cell.row as i32, cell.col as i32])) as u32
    }
}

/// What to do after a visit.
#[derive(Clone, Copy)]
pub enum SearchControl {
    Continue,
    /// Do not expand these cells.
    Prune,
    /// Stop at the end of this level.
    FinishLevel,
    Stop,
}

/// A cell that a change of heading moved to a later level.
pub struct Deferred {
    pub detour: i32,
    pub mask: TileMask,
}

#[derive(Default)]
pub struct Frontier {
    pub current: TileQueue,
    pub next: TileQueue,
    /// Sorted by descending detour.
    pub deferred: Vec<Deferred>,
}

/// Adds a third axis or a second frontier to the search. The defaults add nothing.
pub trait Extension {
    fn to_vector(&self, layout: Layout, cell: TileMask) -> Vector {
        let Pos { row, col } = layout.to_pos(cell);
        [0, row as i32, col as i32]
    }

    /// Returns the index offset between adjacent layers, if there are layers.
    fn get_layer_stride(&self) -> Option<isize> {
        None
    }

    /// Returns the size of the second frontier.
    fn count_entries(&self) -> usize {
        0
    }

    /// Called before each level.
    fn expand_other_frontier<const DOWN: i32, const RIGHT: i32>(
        &mut self,
        _: &mut Level<'_, DOWN, RIGHT>,
    ) {
    }

    /// Returns the first detour to expand after a change of heading.
    fn change_heading(
        &mut self,
        _: Layout,
        _old_detour: i32,
        _change: Vector,
        new_detour: i32,
    ) -> i32 {
        new_detour
    }
}

#[inline]
fn shift_both(cells: u64, directions: [Move; 2]) -> u64 {
    shift_cells(cells, directions[0]) | shift_cells(cells, directions[1])
}

/// The state for one level. `DOWN` and `RIGHT` repeat the heading as constants. Methods return
/// `None` when the visitor ends the search.
pub struct Level<'s, const DOWN: i32, const RIGHT: i32> {
    pub layout: Layout,
    pub unvisited: &'s mut [u64],
    pub cache: &'s mut IndexCache,
    pub heading: Vector,
    pub detour: i32,
}

impl<const DOWN: i32, const RIGHT: i32> Level<'_, DOWN, RIGHT> {
    const FORWARD: [Move; 2] = [
        if DOWN < 0 { Move::Up } else { Move::Down },
        if RIGHT < 0 { Move::Left } else { Move::Right },
    ];

    #[inline]
    fn create_visit(&self, mask: TileMask) -> Visit {
        Visit { mask, detour: self.detour, heading: [self.heading[0], DOWN, RIGHT] }
    }

    /// Visits all cells of this level, and pushes those of the next level to `next`.
    #[inline(always)]
    pub fn expand_queue(
        &mut self,
        current: &mut TileQueue,
        next: &mut TileQueue,
        deferred: &mut Vec<Deferred>,
        extension: &impl Extension,
        visitor: &mut impl FnMut(Visit) -> SearchControl,
    ) -> Option<()> {
        while let Some(cell) = deferred.last().filter(|cell| cell.detour <= self.detour) {
            current.push(cell.mask, self.cache);
            deferred.pop();
        }
        let mut result = Some(());
        while let Some(mask) = current.pop() {
            let Some(mask) = self.fill_tile(mask) else { continue };
            match visitor(self.create_visit(mask)) {
                SearchControl::Continue => {}
                SearchControl::Prune => continue,
                SearchControl::FinishLevel => result = None,
                SearchControl::Stop => return None,
            }
            self.push_neighbours(mask, current, next, extension);
        }
        result
    }

    /// A corridor against the heading costs one level per step. This expands such levels without
    /// the queues, until the only frontier entry, `mask`, can move forward or leave its tile.
    #[inline]
    pub fn follow_corridor(
        &mut self,
        mask: &mut TileMask,
        extension: &impl Extension,
        visitor: &mut impl FnMut(Visit) -> SearchControl,
    ) -> Option<()> {
        let (tile, backward) = (mask.tile, Self::FORWARD.map(Move::reversed));
        let get_tile = |tile: usize| self.unvisited.get(tile).copied().unwrap_or(0);
        let (mut open, mut exits) = (get_tile(tile), 0);
        for direction in Move::CLOCKWISE {
            let adjacent = get_tile(self.layout.carry_mask(*mask, direction).tile);
            exits |= carry_cells(adjacent, direction.reversed());
        }
        if let Some(stride) = extension.get_layer_stride() {
            exits |= get_tile(tile.wrapping_add_signed(stride))
                | get_tile(tile.wrapping_add_signed(-stride));
        }
        mask.cells &= open;
        while mask.cells != 0
            && mask.cells & exits == 0
            && shift_both(mask.cells, Self::FORWARD) & open & !mask.cells == 0
        {
            open &= !mask.cells;
            mask.cells = match visitor(self.create_visit(*mask)) {
                SearchControl::Continue => shift_both(mask.cells, backward) & open,
                SearchControl::Prune => 0,
                SearchControl::FinishLevel | SearchControl::Stop => return None,
            };
            self.detour += 2;
        }
        self.unvisited[tile] = open;
        Some(())
    }

    /// Marks and returns the unvisited cells that forward steps reach from `mask` within its tile.
    #[inline]
    fn fill_tile(&mut self, TileMask { tile, mut cells }: TileMask) -> Option<TileMask> {
        let open = self.unvisited[tile];
        let step = |cells| if DOWN == 0 { 0 } else { shift_both(cells, Self::FORWARD) & open };
        cells &= open;
        if cells == 0 {
            return None;
        }
        // Unrolled, because most fills end within two steps and each test may be mispredicted.
        loop {
            cells |= step(cells);
            cells |= step(cells);
            if step(cells) & !cells == 0 {
                break;
            }
            cells |= step(cells);
        }
        self.unvisited[tile] = open & !cells;
        Some(TileMask { tile, cells })
    }

    /// Pushes the forward neighbours of `mask` to `current`, and the others to `next`.
    #[inline(always)]
    fn push_neighbours(
        &mut self,
        mask: TileMask,
        current: &mut TileQueue,
        next: &mut TileQueue,
        extension: &impl Extension,
    ) {
        let (forward, backward) = (Self::FORWARD, Self::FORWARD.map(Move::reversed));
        let (layout, unvisited, cache) = (self.layout, &*self.unvisited, &mut *self.cache);
        let mut cells = shift_both(mask.cells, backward);
        if DOWN == 0 {
            cells |= shift_both(mask.cells, forward);
        }
        next.push(TileMask { cells: cells & unvisited[mask.tile], ..mask }, cache);
        next.push_unvisited(layout.carry_mask(mask, backward[0]), unvisited, cache);
        next.push_unvisited(layout.carry_mask(mask, backward[1]), unvisited, cache);
        if let Some(stride) = extension.get_layer_stride() {
            let offset = stride * self.heading[0] as isize;
            let move_by = |offset| TileMask { tile: mask.tile.wrapping_add_signed(offset), ..mask };
            next.push_unvisited(move_by(-offset), unvisited, cache);
            current.push_unvisited(move_by(offset), unvisited, cache);
        }
        let queue = if DOWN == 0 { next } else { current };
        queue.push_unvisited(layout.carry_mask(mask, forward[1]), unvisited, cache);
        queue.push_unvisited(layout.carry_mask(mask, forward[0]), unvisited, cache);
    }
}
