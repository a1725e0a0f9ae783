//! Writes paths.

use super::Writer;
use super::digits::{SHORT_LIMIT, format_decimal, format_short};
use crate::grid::{Move, Pos};

impl Writer<'_> {
    /// Writes `start` and the cell after each of `moves`. `affixes` are the texts before, between
    /// and after a row and a column.
    #[inline]
    pub fn cells(&mut self, start: Pos, moves: &[Move], affixes: [&str; 3]) -> &mut Self {
        let max_len = affixes.iter().map(|text| text.len()).sum::<usize>() + 24;
        let mut cell = start;
        self.write_with(max_len, |buffer| format_cell(buffer, cell, affixes));
        for chunk in moves.chunks(256) {
            self.write_with(max_len * chunk.len(), |buffer| {
                let mut len = 0;
                for &direction in chunk {
                    cell = cell.after(direction);
                    len += format_cell(&mut buffer[len..][..max_len], cell, affixes);
                }
                len
            });
        }
        self
    }

    /// Writes the [letter](Move::letter) of each move.
    pub fn letters(&mut self, moves: &[Move]) -> &mut Self {
        for chunk in moves.chunks(4096) {
            self.write_with(chunk.len(), |buffer| {
                buffer.iter_mut().zip(chunk).for_each(|(byte, step)| *byte = step.letter());
                chunk.len()
            });
        }
        self
    }
}

/// Stores `cell` at the start of `buffer`, and returns its length.
#[inline(always)]
fn format_cell(buffer: &mut [u8], cell: Pos, [before, between, after]: [&str; 3]) -> usize {
    let (row, col) = if cell.row.max(cell.col) < SHORT_LIMIT {
        (format_short(cell.row), format_short(cell.col))
    } else {
        (format_decimal(cell.row), format_decimal(cell.col))
    };
    buffer[..before.len()].copy_from_slice(before.as_bytes());
    let offset = row.store_at(buffer, before.len());
    buffer[offset..][..between.len()].copy_from_slice(between.as_bytes());
    let offset = col.store_at(buffer, offset + between.len());
    buffer[offset..][..after.len()].copy_from_slice(after.as_bytes());
    offset + after.len()
}
