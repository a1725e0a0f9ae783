//! A grid as tiles of 8x8 cells. A tile is a bitboard: bit `8 * row + col` of a `u64` is one cell,
//! so one shift moves up to 64 cells.

use crate::bits::low_mask;
use crate::grid::{Grid, Move, Pos, Size};

pub const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;

/// A set of cells in one tile.
#[derive(Clone, Copy)]
pub struct TileMask {
    pub tile: usize,
    pub cells: u64,
}

/// Moves `cells` one orthogonal step, and discards those that leave the tile.
#[inline]
pub fn shift_cells(cells: u64, direction: Move) -> u64 {
    match direction {
        Move::Up => cells >> 8,
        Move::Down => cells << 8,
        Move::Left => (cells & !FIRST_COL) >> 1,
        _ => (cells & !LAST_COL) << 1,
    }
}

/// Returns the cells that `shift_cells` discards, as cells of the adjacent tile.
#[inline]
pub fn carry_cells(cells: u64, direction: Move) -> u64 {
    match direction {
        Move::Up => cells << 56,
        Move::Down => cells >> 56,
        Move::Left => (cells & FIRST_COL) << 7,
        _ => (cells & LAST_COL) >> 7,
    }
}

/// Maps cells to tiles in row-major order. Padding walls at the right and bottom prevent wrapping.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    pub tiles_per_row: usize,
    pub tile_count: usize,
}

impl Layout {
    pub fn new(size: Size) -> Layout {
        let tiles_per_row = size.cols as usize / 8 + 1;
        Layout { size, tiles_per_row, tile_count: tiles_per_row * (size.rows as usize / 8 + 1) }
    }

    #[inline]
    pub fn to_mask(self, Pos { row, col }: Pos) -> TileMask {
        let tile = row as usize / 8 * self.tiles_per_row + col as usize / 8;
        TileMask { tile, cells: 1 << (row % 8 * 8 + col % 8) }
    }

    /// Returns the position of the first cell of `mask`.
    #[inline]
    pub fn to_pos(self, mask: TileMask) -> Pos {
        let (tile, width) = (mask.tile as u32, self.tiles_per_row as u32);
        let bit = mask.cells.trailing_zeros();
        Pos::new(tile / width * 8 + bit / 8, tile % width * 8 + bit % 8)
    }

    /// Applies `carry_cells` to `mask`. Outside the grid, the tile index is out of bounds.
    #[inline]
    pub fn carry_mask(self, mask: TileMask, direction: Move) -> TileMask {
        let (down, right) = direction.offset();
        let offset = down as isize * self.tiles_per_row as isize + right as isize;
        let tile = mask.tile.wrapping_add_signed(offset);
        TileMask { tile, cells: carry_cells(mask.cells, direction) }
    }

    /// Returns the open cells of each tile. A taller `grid` is converted as consecutive layers.
    pub fn build_tiles(self, grid: &Grid) -> Vec<u64> {
        let Size { rows, cols } = self.size;
        let layer_count = grid.size().rows / rows;
        let mut tiles = Vec::with_capacity(layer_count as usize * self.tile_count + 8);
        for layer in 0..layer_count {
            let get_bits = |row, col| grid.get_row_bits(Pos::new(layer * rows + row, col));
            for top in (0..rows / 8 + 1).map(|tile_row| 8 * tile_row) {
                if cols < 8 {
                    // Eight such rows fit in one word.
                    let bits = get_bits(top, 0);
                    let get_row =
                        |n: u32| (bits >> (n * (cols + 1)) & ((1 << cols) - 1)) << (8 * n);
                    tiles.push((0..(rows - top).min(8)).fold(0, |tile, n| tile | get_row(n)));
                    continue;
                }
                for left in (0..cols / 64 + 1).map(|block| 64 * block) {
                    let (mut block, mask) = ([0; 8], low_mask((cols - left).min(64) as usize));
                    for (bits, row) in block.iter_mut().zip(top..rows) {
                        *bits = get_bits(row, left) & mask;
                    }
                    transpose_bytes(&mut block);
                    let len = tiles.len() + ((cols - left) as usize / 8 + 1).min(8);
                    tiles.extend_from_slice(&block);
                    tiles.truncate(len);
                }
            }
        }
        tiles
    }
}

/// Transposes an 8x8 byte matrix with delta swaps, so that eight rows become eight tiles.
#[inline]
fn transpose_bytes(block: &mut [u64; 8]) {
    for (half, mask) in [(4, 0xFFFF_FFFF), (2, 0xFFFF_0000_FFFF), (1, 0x00FF_00FF_00FF_00FF)] {
        for upper in 0..8 {
            if upper & half == 0 {
                let delta = (block[upper] >> (8 * half) ^ block[upper + half]) & mask;
                block[upper] ^= delta << (8 * half);
                block[upper + half] ^= delta;
            }
        }
    }
}
