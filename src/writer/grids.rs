//! Writes a grid of digits from 0 to 3, with a space after each and an empty line at the end.

use super::Writer;
use crate::grid::{Grid, Pos, Size};

/// Returns the text of eight cells for each byte: `base`, plus `increment` for a set bit.
const fn build_table(base: [u8; 2], increment: u128) -> [u128; 256] {
    let (mut table, mut index) = ([0; 256], 0);
    while index < 256 * 8 {
        let (byte, bit) = (index / 8, index % 8);
        let cell = u16::from_le_bytes(base) as u128 + (byte >> bit & 1) as u128 * increment;
        table[byte] |= cell << (16 * bit);
        index += 1;
    }
    table
}

static LOW_BIT_TEXT: [u128; 256] = build_table(*b"0 ", 1);
static HIGH_BIT_TEXT: [u128; 256] = build_table([0, 0], 2);

/// The two bits of the digits of 64 cells.
struct BitPlanes {
    low: u64,
    high: u64,
}

impl Writer<'_> {
    /// Writes `maze` with 0 open and 1 wall.
    pub fn grid(&mut self, maze: &Grid) -> &mut Self {
        self.write_planes(maze.size(), |first| BitPlanes {
            low: !maze.get_row_bits(first),
            high: 0,
        })
    }

    /// Like [`grid`](Writer::grid), with 3 where `threes` is open, and otherwise 2 where `twos` is.
    pub fn marked_grid(&mut self, maze: &Grid, twos: &Grid, threes: &Grid) -> &mut Self {
        self.write_planes(maze.size(), |first| {
            let threes = threes.get_row_bits(first);
            let low = !maze.get_row_bits(first) | threes;
            BitPlanes { low, high: twos.get_row_bits(first) | threes }
        })
    }

    fn write_planes(&mut self, size: Size, get_planes: impl Fn(Pos) -> BitPlanes) -> &mut Self {
        for row in 0..size.rows {
            let mut col = 0;
            while col < size.cols {
                let BitPlanes { low, high } = get_planes(Pos::new(row, col));
                let cell_count = (size.cols - col).min(64) as usize;
                col += 64;
                self.write_with(129, |buffer| {
                    for (index, text) in buffer.chunks_exact_mut(16).enumerate() {
                        let get_byte = |bits: u64| (bits >> (8 * index)) as usize % 256;
                        let high_text = if high == 0 { 0 } else { HIGH_BIT_TEXT[get_byte(high)] };
                        text.copy_from_slice(
                            &(LOW_BIT_TEXT[get_byte(low)] | high_text).to_le_bytes(),
                        );
                        // A narrow grid would spend most of its time on text that is discarded.
                        if cell_count <= 8 {
                            break;
                        }
                    }
                    buffer[2 * cell_count] = b'\n';
                    2 * cell_count + usize::from(col >= size.cols)
                });
            }
        }
        self.text("\n")
    }
}
