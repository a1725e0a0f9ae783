//! Parses regular rows of a grid in blocks, directly from the buffer.

use super::scanner::Scanner;
use crate::bits::BitWriter;

/// The number of cells in a block.
pub const BLOCK_LEN: usize = 32;

/// The characters of a grid.
#[derive(Clone, Copy)]
pub struct Symbols {
    pub(crate) open: u8,
    pub(crate) wall: u8,
}

impl Symbols {
    /// `0` is open and `1` is a wall.
    pub const ZERO_IS_OPEN: Symbols = Symbols { open: b'0', wall: b'1' };
    /// `1` is open and `0` is a wall.
    pub const ONE_IS_OPEN: Symbols = Symbols { open: b'1', wall: b'0' };
    /// `.` is open and `#` is a wall.
    pub const DOT_IS_OPEN: Symbols = Symbols { open: b'.', wall: b'#' };

    /// Returns the character of a wall.
    pub fn wall(self) -> char {
        char::from(self.wall)
    }

    pub(crate) fn are_digits(self) -> bool {
        self.wall.is_ascii_digit()
    }
}

/// Appends cells to a bit set, with a padding wall after each row.
pub trait CellParser {
    /// The number of bytes per cell.
    const STRIDE: usize;

    fn get_writer(&mut self) -> &mut BitWriter;

    fn get_symbols(&self) -> Symbols;

    /// Appends one cell, or returns what was expected instead.
    fn push_symbol(&mut self, symbol: char) -> Result<(), String>;

    /// Appends a block, or the rest of the row if at most `BLOCK_LEN` cells are `remaining`.
    fn parse_block(&mut self, text: &[u8], remaining: usize) -> Option<()>;

    /// Keeps only the first `len` bits, after `parse_block` has failed.
    fn roll_back(&mut self, len: usize) {
        self.get_writer().truncate_bits(len);
    }
}

/// Appends the padding wall.
pub fn end_row(parser: &mut impl CellParser) {
    parser.push_symbol(char::from(parser.get_symbols().wall)).ok();
}

/// Consumes the regular blocks inside a row. Returns their cell count, less than `max_count`.
pub fn parse_blocks<P: CellParser>(
    parser: &mut P,
    scanner: &mut Scanner<'_>,
    max_count: usize,
) -> usize {
    let (text, first_index) = (scanner.get_padded(), parser.get_writer().len);
    let mut count = 0;
    while count + BLOCK_LEN < max_count
        && parser.parse_block(&text[P::STRIDE * count..], usize::MAX).is_some()
    {
        count += BLOCK_LEN;
    }
    parser.roll_back(first_index + count);
    scanner.consume_bytes((P::STRIDE * count).saturating_sub(P::STRIDE - 1));
    count
}

/// Consumes up to `max_rows` regular lines, except for the last line ending. Returns their count.
#[inline(never)]
pub fn parse_lines<P: CellParser>(
    parser: &mut P,
    scanner: &mut Scanner<'_>,
    cols: usize,
    max_rows: usize,
) -> usize {
    let (text, row_len) = (scanner.get_padded(), P::STRIDE * (cols - 1) + 1);
    let (mut row_count, mut row_start, mut next_start) = (0, 0, 0);
    while row_count < max_rows && next_start + row_len < scanner.get_buffered().len() {
        let ending_len = match text[next_start + row_len..] {
            [b'\n', ..] => 1,
            [b'\r' | b' ', b'\n', ..] => 2,
            [b' ', b'\r', b'\n', ..] => 3,
            _ => break,
        };
        let (first_index, mut col) = (parser.get_writer().len, 0);
        while col + BLOCK_LEN < cols
            && parser.parse_block(&text[next_start + P::STRIDE * col..], usize::MAX).is_some()
        {
            col += BLOCK_LEN;
        }
        let last_block = &text[next_start + P::STRIDE * col..];
        if col + BLOCK_LEN < cols
            || parser.parse_block(last_block, (cols - 1) % BLOCK_LEN + 1).is_none()
        {
            parser.roll_back(first_index);
            break;
        }
        row_count += 1;
        row_start = next_start;
        next_start += row_len + ending_len;
    }
    if row_count > 0 {
        scanner.consume_lines(row_count - 1, row_start);
        scanner.token_start = scanner.get_location();
        scanner.consume_bytes(row_len);
    }
    row_count
}
