//! Reads a grid whose size is known.
//!
//! Each row has its own line or bracket, or the whole grid is on one line. Any other layout is an
//! error, because reshaping it could produce a different maze.

use super::row::{Row, Terminator, UNLIMITED, get_context};
use super::tokenizer::Tokenizer;
use crate::error::Result;
use crate::grid::{Grid, Size};
use crate::reader::Context;
use crate::reader::grid::{self, CellParser, Symbols};
use crate::reader::packed::PackedParser;
use crate::reader::spaced::SpacedParser;

const SIZE_HINT: &str = "correct the row, or the `rows cols` before the grid";

/// Whether other data may follow a flat grid on its line.
#[derive(Clone, Copy, PartialEq)]
pub enum TrailingData {
    Allowed,
    Rejected,
}

impl Tokenizer<'_> {
    /// Reads a grid without letters, with the block parser that suits its first row.
    pub fn read_sized_grid(&mut self, size: Size, symbols: Symbols) -> Result<Grid> {
        let open = if symbols.are_digits()
            && self.skip_to_grid(Context::Number)?
            && self.has_spaced_cells()
        {
            let mut parser = SpacedParser::new(symbols, &self.scanner);
            self.read_rows(&mut parser, size)?;
            parser.open
        } else {
            let mut parser = PackedParser::new(symbols, &mut [], None);
            self.read_rows(&mut parser, size)?;
            parser.open
        };
        Ok(Grid { size, open: open.into_set() })
    }

    /// Returns whether the next cell is followed by a separator. Only speed depends on it.
    pub(super) fn has_spaced_cells(&self) -> bool {
        !self.scanner.get_padded()[1].is_ascii_digit()
    }

    /// Reads a grid of the given `size` into `parser`.
    #[inline(always)]
    pub fn read_rows(&mut self, parser: &mut impl CellParser, size: Size) -> Result<()> {
        let row_count = self.read_plain_lines(parser, size.cols as usize, size.rows as usize);
        if row_count == size.rows as usize {
            return Ok(());
        }
        self.read_rows_from(parser, size, row_count)
    }

    /// Reads up to `max_rows` buffered rows with the block parsers, and returns their count.
    #[inline(always)]
    fn read_plain_lines(
        &mut self,
        parser: &mut impl CellParser,
        cols: usize,
        max_rows: usize,
    ) -> usize {
        let mut row_count = 0;
        while row_count < max_rows && self.is_at_plain_line() {
            match grid::parse_lines(parser, &mut self.scanner, cols, max_rows - row_count) {
                0 => break,
                count => row_count += count,
            }
            self.reset_gap();
        }
        row_count
    }

    /// Skips white space, and returns whether a line starts here with no list or margin around it.
    #[inline(always)]
    pub(super) fn is_at_plain_line(&mut self) -> bool {
        self.skip_plain_whitespace();
        let gap = &self.gap;
        gap.has_line_break && self.depth == 0 && gap.commas == 0 && !gap.has_closer()
    }

    /// Reads the rows of a grid from `row_index` on.
    pub(super) fn read_rows_from(
        &mut self,
        parser: &mut impl CellParser,
        size: Size,
        mut row_index: usize,
    ) -> Result<()> {
        let (rows, cols, context) = (size.rows as usize, size.cols as usize, get_context(parser));
        let (mut above, mut list_depth) = (Row::default(), 0);
        let mut is_beside_size = false;
        while row_index < rows {
            let has_token = if row_index == 0 {
                self.skip_to_grid(context)?
            } else {
                self.skip_lines(context)?
            };
            // Each level of a dungeon may be a list of its own, so maps have no closing bracket.
            if row_index == 1 && parser.get_symbols().are_digits() {
                list_depth = self.gap.min_depth;
            }
            if !has_token || self.gap.min_depth < list_depth || self.gap.has_position_name {
                let expected = format!("row {} of the {rows} in `rows cols`", row_index + 1);
                return Err(self.reject_token(&expected));
            }
            // A grid without its size line may start with `1 1 1`.
            let is_size_ambiguous = rows * cols == 1 && parser.get_symbols().are_digits();
            if (is_beside_size && above.terminator == Terminator::Line)
                || (is_size_ambiguous && !self.gap.has_line_break)
            {
                let message = "expected the size on a line of its own, found a row beside it";
                let error = self.create_error(self.scanner.token_start, message);
                return Err(error.with_hint("a grid needs a line `rows cols` before it"));
            }
            is_beside_size = row_index == 0 && !self.gap.has_line_break;
            self.scanner.fill_row()?;
            if above.margin.is_none_or(|margin| margin.commas == 0)
                && let count @ 1.. = self.read_plain_lines(parser, cols, rows - row_index)
            {
                row_index += count;
                continue;
            }
            let mut row = self.read_row(parser, cols)?;
            if !row.is_terminated() && row_index == 0 && row.line_count == 1 {
                let trailing =
                    if is_beside_size { TrailingData::Allowed } else { TrailingData::Rejected };
                return self.read_flat_grid(parser, row, size, trailing);
            }
            if !row.is_terminated() {
                row.cell_count += self.read_row(parser, UNLIMITED)?.cell_count;
            }
            if row.cell_count != cols {
                return Err(self.reject_row(&row, &format!("a row of {cols} cells"), SIZE_HINT));
            }
            self.check_margin(&above, &row)?;
            above = row;
            row_index += 1;
        }
        Ok(())
    }

    /// Reads the rest of a grid that is on one line, after its `first` row.
    pub(super) fn read_flat_grid(
        &mut self,
        parser: &mut impl CellParser,
        first: Row,
        size: Size,
        trailing: TrailingData,
    ) -> Result<()> {
        let (cols, cell_count) = (size.cols as usize, size.rows as usize * size.cols as usize);
        // Tokens such as `00 10 10` show their rows, so a row may end inside a token only if the
        // whole grid is one token.
        let is_one_token = first.terminator == Terminator::MaxCountInToken;
        let (mut last, mut total, mut is_regular) = (first, first.cell_count, true);
        while total < cell_count && !last.is_terminated() {
            is_regular &= last.terminator == first.terminator;
            is_regular &= !is_one_token || last.delimiters.total == 0;
            last = self.read_row(parser, cols)?;
            total += last.cell_count;
        }
        let is_complete =
            last.terminator == Terminator::MaxCount && trailing == TrailingData::Allowed;
        if !last.is_terminated() && !is_complete {
            total += self.read_row(parser, UNLIMITED)?.cell_count;
        }
        if total != cell_count || !is_regular {
            let expected =
                format!("a row of {cols} cells on each line, or all {cell_count} on one");
            return Err(self.reject_row(&Row { cell_count: total, ..first }, &expected, SIZE_HINT));
        }
        Ok(())
    }
}
