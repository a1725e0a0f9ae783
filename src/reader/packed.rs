//! Parses cells that have nothing between them, eight per word (SWAR).

use super::grid::{BLOCK_LEN, CellParser, Symbols};
use super::number::{EACH_BYTE, load_word};
use crate::bits::{BitWriter, iter_bits};

const LOW_7_BITS: u64 = 0x7F * EACH_BYTE;
/// The bytes from index `BLOCK_LEN - count` on are a mask for `count` cells.
static PREFIX_MASK: [u8; 2 * BLOCK_LEN] = {
    let (mut bytes, mut index) = ([0; 2 * BLOCK_LEN], 0);
    while index < BLOCK_LEN {
        bytes[index] = 0xFF;
        index += 1;
    }
    bytes
};

/// A letter that marks exactly one open cell.
pub struct Marker {
    pub letter: char,
    /// The bit index of its cell, once parsed.
    pub index: Option<usize>,
}

pub struct PackedParser<'m> {
    pub symbols: Symbols,
    pub markers: &'m mut [Marker],
    /// A letter that may mark any number of open cells.
    pub monster_letter: Option<u8>,
    pub open: BitWriter,
    pub monsters: BitWriter,
}

/// One bit per cell. Where `others` is set, the other two fields are arbitrary.
#[derive(Default)]
struct Block {
    open: u64,
    monsters: u64,
    others: u64,
}

/// A movemask: returns bit 0 of each byte. All other bits must be 0.
#[inline]
fn gather_low_bits(word: u64) -> u64 {
    word.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

impl<'m> PackedParser<'m> {
    pub fn new(symbols: Symbols, markers: &'m mut [Marker], monster_letter: Option<u8>) -> Self {
        let (open, monsters) = Default::default();
        PackedParser { symbols, markers, monster_letter, open, monsters }
    }

    #[inline(always)]
    fn push_cells(&mut self, open: u64, monsters: u64, count: usize) {
        if self.monster_letter.is_some() {
            self.monsters.push(monsters, count);
        }
        self.open.push(open, count);
    }

    /// Classifies the first `count` bytes of `text`, which must fit in `N` words.
    #[inline(always)]
    fn classify_words<const N: usize>(&self, text: &[u8], count: usize) -> Block {
        let Symbols { open: floor, wall } = self.symbols;
        let mut block = Block::default();
        for col in (0..N).map(|index| 8 * index) {
            let mask = load_word(&PREFIX_MASK[BLOCK_LEN - count + col..]);
            // XOR with eight walls sets bit 0 of each floor, and bit 6 only for a letter.
            let mut diff = (load_word(&text[col..]) ^ (EACH_BYTE * u64::from(wall))) & mask;
            if let Some(letter) = self.monster_letter {
                let monsters = diff >> 6 & EACH_BYTE;
                diff ^= monsters * u64::from(letter ^ wall);
                block.monsters |= gather_low_bits(monsters) << col;
            }
            let floors = diff & EACH_BYTE;
            diff ^= floors * u64::from(floor ^ wall);
            block.open |= gather_low_bits(floors) << col;
            if diff != 0 {
                let is_nonzero = (diff | ((diff & LOW_7_BITS) + LOW_7_BITS)) >> 7 & EACH_BYTE;
                block.others |= gather_low_bits(is_nonzero) << col;
            }
        }
        // Both corrections can cancel in a byte that is neither a monster nor a floor.
        block.others |= block.open & block.monsters;
        block.open |= block.monsters;
        block
    }

    /// Returns false if `letter` is not a marker, or has occurred before.
    #[inline]
    fn record_marker(&mut self, letter: char, index: usize) -> bool {
        let marker = self.markers.iter_mut().find(|marker| marker.letter == letter);
        marker.is_some_and(|marker| *marker.index.get_or_insert(index) == index)
    }
}

impl CellParser for PackedParser<'_> {
    const STRIDE: usize = 1;

    fn get_symbols(&self) -> Symbols {
        self.symbols
    }

    fn get_writer(&mut self) -> &mut BitWriter {
        &mut self.open
    }

    fn push_symbol(&mut self, symbol: char) -> Result<(), String> {
        let [open, wall] = [self.symbols.open, self.symbols.wall].map(char::from);
        let is_monster = Some(symbol) == self.monster_letter.map(char::from);
        if symbol == open
            || symbol == wall
            || is_monster
            || self.record_marker(symbol, self.open.len)
        {
            self.push_cells(u64::from(symbol != wall), u64::from(is_monster), 1);
            return Ok(());
        }
        let mut letters: String = self.markers.iter().map(|marker| marker.letter).collect();
        letters.extend(self.monster_letter.map(char::from));
        Err(match symbol {
            _ if letters.contains(symbol) => format!("only one {symbol}"),
            _ if self.symbols.are_digits() => "0 or 1".to_string(),
            _ => format!("one of .#{letters}"),
        })
    }

    #[inline(always)]
    fn parse_block(&mut self, text: &[u8], remaining: usize) -> Option<()> {
        let (text, count) = (&text[..BLOCK_LEN], remaining.min(BLOCK_LEN));
        let mut block = match count {
            0..=8 => self.classify_words::<1>(text, count),
            _ => self.classify_words::<4>(text, count),
        };
        for col in iter_bits(block.others) {
            let letter = Some(text[col as usize]).filter(u8::is_ascii_graphic)?;
            self.record_marker(char::from(letter), self.open.len + col as usize).then_some(())?;
            block.open |= 1 << col;
            block.monsters &= !(1 << col);
        }
        self.push_cells(block.open, block.monsters, count + usize::from(remaining <= BLOCK_LEN));
        Some(())
    }

    #[cold]
    fn roll_back(&mut self, len: usize) {
        for marker in self.markers.iter_mut() {
            marker.index = marker.index.filter(|&index| index < len);
        }
        self.open.truncate_bits(len);
        self.monsters.truncate_bits(len);
    }
}
