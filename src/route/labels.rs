//! Akers's two-bit distance labels, and the paths that they define.
//!
//! The grid is bipartite, so the neighbours of a cell at distance d are at d - 1 or d + 1. Those
//! differ in bit 1. So that bit and a visited flag are enough to follow a shortest path.

use super::bitboard::{Layout, TileMask, carry_cells, shift_cells};
use super::hadlock::level::{SearchControl, Visit};
use super::hadlock::{Flat, Outcome, Search};
use super::tile_queue::TileQueue;
use crate::grid::{Grid, Move, Pos};

/// The cells of a tile whose row and column have an odd sum.
const ODD_CELLS: u64 = 0x55AA_55AA_55AA_55AA;

/// Bit 1 of the distance of each cell in a tile, indexed by the heading's row + 1, its column + 1,
/// and the detour modulo 4. All tiles agree, because their potentials differ by multiples of 4.
static DISTANCE_BITS: [[[u64; 4]; 3]; 3] = {
    let (mut table, mut n) = ([[[0; 4]; 3]; 3], 0);
    while n < 3 * 3 * 4 * 64 {
        let (down, right, detour, bit) = (n / 768, n / 256 % 3, n / 64 % 4, n % 64);
        // Modulo 4, subtracting 1 is adding 3.
        let distance = detour + (down + 3) * (bit / 8) + (right + 3) * (bit % 8);
        table[down][right][detour] |= (distance as u64 / 2 % 2) << bit;
        n += 1;
    }
    table
};

/// The cells that a search from `source` has visited.
pub struct DistanceLabels {
    layout: Layout,
    source: Pos,
    /// For each tile, its visited cells, indexed by bit 1 of their distance.
    pub tiles: Vec<[u64; 2]>,
}

impl DistanceLabels {
    pub fn new(layout: Layout, source: Pos) -> DistanceLabels {
        DistanceLabels { layout, source, tiles: vec![[0; 2]; layout.tile_count] }
    }

    /// Returns the cells of any tile that are at an odd distance.
    pub fn get_odd_cells(&self) -> u64 {
        if (self.source.row ^ self.source.col) % 2 == 0 { ODD_CELLS } else { !ODD_CELLS }
    }

    #[inline]
    pub fn record_visit(&mut self, Visit { mask, detour, heading }: Visit) {
        let table = &DISTANCE_BITS[(heading[1] + 1) as usize][(heading[2] + 1) as usize];
        self.tiles[mask.tile][0] |= mask.cells & !table[detour as usize % 4];
        self.tiles[mask.tile][1] |= mask.cells & table[detour as usize % 4];
    }

    /// Labels `maze` with [`Search::find_target`].
    #[inline]
    pub fn label_maze(
        &mut self,
        maze: &Grid,
        target: Pos,
        on_target: SearchControl,
        mut inspect: impl FnMut(Visit) -> SearchControl,
    ) -> Outcome {
        if !maze.is_open(self.source) || !maze.is_open(target) {
            return Outcome::Unreachable;
        }
        let layout = self.layout;
        let search =
            Search::new(layout, layout.build_tiles(maze), vec![layout.to_mask(self.source)], Flat);
        search.find_target(layout.to_mask(target), on_target, |visit| {
            self.record_visit(visit);
            inspect(visit)
        })
    }

    /// Returns the first move in `order` from `cell` to an `allowed` cell at `distance`.
    #[inline]
    fn find_step(
        &self,
        cell: TileMask,
        order: [Move; 4],
        distance: u32,
        allowed: impl Fn(usize) -> u64,
    ) -> (Move, TileMask) {
        let bit = distance as usize / 2 % 2;
        let candidates = self.tiles[cell.tile][bit] & allowed(cell.tile);
        for direction in order {
            let cells = shift_cells(cell.cells, direction);
            if cells & candidates != 0 {
                return (direction, TileMask { cells, ..cell });
            }
            let next = self.layout.carry_mask(cell, direction);
            let has_label = |labels: &[u64; 2]| labels[bit] & allowed(next.tile) & next.cells != 0;
            if next.cells != 0 && self.tiles.get(next.tile).is_some_and(has_label) {
                return (direction, next);
            }
        }
        unreachable!("every cell of a shortest path has a successor on it")
    }

    /// Returns the first shortest path in `order` from `cell`, at `distance`, to the source.
    #[inline]
    pub fn trace_to_source(&self, cell: Pos, distance: u32, order: [Move; 4]) -> Vec<Move> {
        let mut path = vec![Move::Up; distance as usize];
        let mut cell = self.layout.to_mask(cell);
        for (step, distance) in path.iter_mut().zip((0..distance).rev()) {
            (*step, cell) = self.find_step(cell, order, distance, |_| !0);
        }
        path
    }

    /// Returns any shortest path from the source to `goal`, which is at `distance`.
    pub fn trace_any_path(&self, goal: Pos, distance: u32) -> Vec<Move> {
        let mut path = self.trace_to_source(goal, distance, Move::CLOCKWISE);
        path.reverse();
        path.iter_mut().for_each(|step| *step = step.reversed());
        path
    }

    /// Returns the first shortest path in `order` from the source to any of `goals`, which are all
    /// at `distance`. A BFS that tries its moves in `order` finds the same path.
    #[inline]
    pub fn trace_first_path(&self, goals: &[Pos], distance: u32, order: [Move; 4]) -> Vec<Move> {
        let on_path = self.mark_shortest_paths(goals);
        let mut path = vec![Move::Up; distance as usize];
        let mut cell = self.layout.to_mask(self.source);
        for (step, distance) in path.iter_mut().zip(1..) {
            (*step, cell) = self.find_step(cell, order, distance, |tile| on_path[tile]);
        }
        path
    }

    /// Returns the cells of each tile that are on a shortest path to any of `goals`.
    fn mark_shortest_paths(&self, goals: &[Pos]) -> Vec<u64> {
        let mut marked = vec![0; self.tiles.len()];
        let (mut queue, mut cache) = (TileQueue::default(), [0; 1024]);
        goals.iter().for_each(|&goal| queue.push(self.layout.to_mask(goal), &mut cache));
        let select = |bits: u64, labels: [u64; 2]| labels[0] & !bits | labels[1] & bits;
        while let Some(TileMask { tile, mut cells }) = queue.pop() {
            // For each cell, bit 1 of the distance of its predecessors.
            let bits = !(self.tiles[tile][1] ^ self.get_odd_cells());
            let labels = self.tiles[tile].map(|cells| cells & !marked[tile]);
            let [up, right, down, left] = Move::CLOCKWISE
                .map(|step| shift_cells(!0, step) & select(shift_cells(bits, step), labels));
            let grow = |cells: u64| {
                cells | cells >> 8 & up | cells << 1 & right | cells << 8 & down | cells >> 1 & left
            };
            while grow(cells) != cells {
                cells = grow(grow(cells));
            }
            marked[tile] |= cells;
            for step in Move::CLOCKWISE {
                let TileMask { tile, cells } =
                    self.layout.carry_mask(TileMask { tile, cells }, step);
                if let Some(&labels) = self.tiles.get(tile).filter(|_| cells != 0) {
                    let cells = cells & select(carry_cells(bits, step), labels) & !marked[tile];
                    queue.push(TileMask { tile, cells }, &mut cache);
                }
            }
        }
        marked
    }
}
