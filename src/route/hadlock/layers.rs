//! The third dimension of Hadlock's algorithm. The tiles of each layer follow those of the last.

use super::level::{Extension, Vector};
use crate::grid::Pos;
use crate::route::bitboard::{Layout, TileMask};

pub struct Layers {
    /// The layout of one layer.
    pub layout: Layout,
}

impl Layers {
    /// Converts a cell of a grid that has the rows of all layers.
    pub fn to_layer_mask(&self, cell: Pos) -> TileMask {
        let rows = self.layout.size.rows;
        let mask = self.layout.to_mask(Pos::new(cell.row % rows, cell.col));
        TileMask { tile: mask.tile + (cell.row / rows) as usize * self.layout.tile_count, ..mask }
    }
}

impl Extension for Layers {
    fn to_vector(&self, layout: Layout, cell: TileMask) -> Vector {
        let Pos { row, col } =
            layout.to_pos(TileMask { tile: cell.tile % layout.tile_count, ..cell });
        [(cell.tile / layout.tile_count) as i32, row as i32, col as i32]
    }

    #[inline]
    fn get_layer_stride(&self) -> Option<isize> {
        Some(self.layout.tile_count as isize)
    }
}
