//! Parses cells that have one space or tab between them, four per word (SWAR).

use super::grid::{BLOCK_LEN, CellParser, Symbols};
use super::number::load_word;
use super::scanner::Scanner;
use crate::bits::BitWriter;

/// Bit 0 of each of the four cells in a word.
const CELL_BITS: u64 = 0x0001_0001_0001_0001;

pub struct SpacedParser {
    symbols: Symbols,
    /// The text of four walls, each followed by the separator.
    walls: u64,
    pub open: BitWriter,
}

impl SpacedParser {
    /// Creates a parser for the separator of the row at `scanner`.
    pub fn new(symbols: Symbols, scanner: &Scanner<'_>) -> SpacedParser {
        let separator = if scanner.get_padded()[1] == b'\t' { b'\t' } else { b' ' };
        let walls = CELL_BITS * u64::from(u16::from_le_bytes([symbols.wall, separator]));
        SpacedParser { symbols, walls, open: BitWriter::default() }
    }
}

/// Gathers four interleaved 16-bit lanes: bit `4 * i` of lane `j` becomes bit `4 * i + j`.
#[inline]
fn gather_lanes(bits: u64) -> u64 {
    bits.wrapping_mul(0x0001_0002_0004_0008) >> 48
}

impl CellParser for SpacedParser {
    const STRIDE: usize = 2;

    fn get_symbols(&self) -> Symbols {
        self.symbols
    }

    fn get_writer(&mut self) -> &mut BitWriter {
        &mut self.open
    }

    fn push_symbol(&mut self, symbol: char) -> Result<(), String> {
        let [open, wall] = [self.symbols.open, self.symbols.wall].map(char::from);
        if symbol != open && symbol != wall {
            return Err(format!("{} or {}", open.min(wall), open.max(wall)));
        }
        self.open.push(u64::from(symbol == open), 1);
        Ok(())
    }

    #[inline(always)]
    fn parse_block(&mut self, text: &[u8], remaining: usize) -> Option<()> {
        let walls = self.walls;
        // XOR with four walls leaves only bit 0 of each open cell, if the text is valid.
        let (text, mut diffs) = (&text[..2 * BLOCK_LEN], 0);
        if remaining > BLOCK_LEN {
            let mut halves = [0; 2];
            for index in 0..8 {
                let diff = load_word(&text[8 * index..]) ^ walls;
                halves[index / 4] |= diff << (index % 4 * 4);
                diffs |= diff;
            }
            self.open.push(gather_lanes(halves[0]) | gather_lanes(halves[1]) << 16, BLOCK_LEN);
        } else {
            let mut bits = 0;
            let last = (remaining - 1) / 4;
            for index in 0..last {
                let diff = load_word(&text[8 * index..]) ^ walls;
                bits |= gather_lanes(diff) << (4 * index);
                diffs |= diff;
            }
            let mask = u64::MAX >> (56 - (remaining - 1) % 4 * 16);
            let diff = (load_word(&text[8 * last..]) ^ walls) & mask;
            bits |= gather_lanes(diff) << (4 * last);
            diffs |= diff;
            self.open.push(bits & ((1 << remaining) - 1), remaining + 1);
        }
        (diffs & !CELL_BITS == 0 && self.symbols.are_digits()).then_some(())
    }
}
