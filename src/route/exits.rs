//! The exits of a maze: the open cells on its border.

use super::bitboard::{FIRST_COL, Layout, TileMask};
use crate::bits::{iter_bits, low_mask};
use crate::grid::{Grid, Move, Pos};

pub struct Exits {
    layout: Layout,
    /// One byte per tile, so that the test in the search loop is cheap.
    pub tile_has_exit: Vec<bool>,
    /// An exit with a small Manhattan distance from the start.
    pub nearest: Pos,
    /// The corners of the bounding box of all exits.
    min_corner: Pos,
    max_corner: Pos,
}

impl Exits {
    /// Finds the exits among the open cells of `tiles`. Returns `None` if there is none.
    pub fn find_all(tiles: &[u64], layout: Layout, start: Pos) -> Option<Exits> {
        let last = layout.size.last();
        let mut exits = Exits {
            layout,
            tile_has_exit: vec![false; tiles.len()],
            nearest: start,
            min_corner: last,
            max_corner: Pos::new(0, 0),
        };
        let mut min_distance = u32::MAX;
        let mut add_tile = |corner: Pos, border: u64| {
            let tile = layout.to_mask(corner).tile;
            let cells = tiles[tile] & border;
            if cells == 0 {
                return;
            }
            exits.tile_has_exit[tile] = true;
            // The cells are collinear, so the first and the last bound all of them.
            for bit in [cells.trailing_zeros(), cells.ilog2()] {
                let (row, col) = (corner.row + bit / 8, corner.col + bit % 8);
                exits.min_corner =
                    Pos::new(exits.min_corner.row.min(row), exits.min_corner.col.min(col));
                exits.max_corner =
                    Pos::new(exits.max_corner.row.max(row), exits.max_corner.col.max(col));
                let distance = row.abs_diff(start.row) + col.abs_diff(start.col);
                if distance < min_distance {
                    min_distance = distance;
                    exits.nearest = Pos::new(row, col);
                }
            }
        };
        for col in (0..=last.col).step_by(8) {
            add_tile(Pos::new(0, col), low_mask(8));
            add_tile(Pos::new(last.row / 8 * 8, col), low_mask(8) << (last.row % 8 * 8));
        }
        for row in (0..=last.row).step_by(8) {
            add_tile(Pos::new(row, 0), FIRST_COL);
            add_tile(Pos::new(row, last.col / 8 * 8), FIRST_COL << (last.col % 8));
        }
        (min_distance != u32::MAX).then_some(exits)
    }

    /// Returns the exits in `mask`.
    #[inline]
    pub fn iter_exits(&self, mask: TileMask) -> impl Iterator<Item = Pos> + '_ {
        iter_bits(mask.cells)
            .map(move |bit| self.layout.to_pos(TileMask { cells: 1 << bit, ..mask }))
            .filter(move |&cell| self.get_border_distance(cell) == 0)
    }

    fn get_border_distance(&self, Pos { row, col }: Pos) -> u32 {
        let last = self.layout.size.last();
        row.min(col).min(last.row - row).min(last.col - col)
    }

    /// Returns an admissible heuristic for the distance from `cell` to any exit.
    pub fn estimate_distance(&self, cell: Pos) -> u32 {
        let row = cell.row.clamp(self.min_corner.row, self.max_corner.row);
        let col = cell.col.clamp(self.min_corner.col, self.max_corner.col);
        self.get_border_distance(cell).max(row.abs_diff(cell.row) + col.abs_diff(cell.col))
    }
}

/// Returns the straight path from `start` to the nearest side of `maze`, if it has no wall. No path
/// to the border is shorter, so no tiles are needed in that case.
pub fn find_straight_path(maze: &Grid, start: Pos) -> Option<Vec<Move>> {
    if !maze.is_open(start) {
        return None;
    }
    let last = maze.size().last();
    let distances = [start.row, last.col - start.col, last.row - start.row, start.col];
    let min_distance = *distances.iter().min()?;
    let is_clear = |direction: Move| {
        let (down, right) = direction.offset();
        (1..=min_distance as i32).all(|n| maze.is_open(start.offset((down * n, right * n))))
    };
    let mut directions = Move::CLOCKWISE.iter().copied();
    let direction =
        directions.find(|&step| distances[step as usize] == min_distance && is_clear(step))?;
    Some(vec![direction; min_distance as usize])
}
