//! Reads a 0/1 grid whose size line is optional. `infer` makes the decisions.

use super::infer::{self, Ambiguity, Format, Layout, LineRole};
use super::row::{Row, Terminator, UNLIMITED, is_binary};
use super::sized::TrailingData;
use super::tokenizer::Tokenizer;
use crate::bits::{BitWriter, low_mask};
use crate::error::{Error, Result};
use crate::grid::{Grid, MOST_CELLS, Size};
use crate::reader::Context;
use crate::reader::grid::{self, CellParser, Symbols};
use crate::reader::packed::PackedParser;
use crate::reader::spaced::SpacedParser;
use std::mem;

const ROW_LENGTH_HINT: &str = "make all rows equally long; only `rows cols` may precede them";

/// Reads a 0/1 grid of `given_size`, or else of the size that its rows show.
pub fn read_optionally_sized(
    tokens: &mut Tokenizer<'_>,
    given_size: Option<Size>,
    default_side: u32,
    position_count: usize,
) -> Result<Grid> {
    let format = Format { default_side: default_side as usize, position_count };
    let grid = match given_size {
        Some(size) => tokens.read_sized_grid(size, Symbols::ZERO_IS_OPEN)?,
        None if let Some(size) = tokens.read_side_line()? => {
            tokens.read_sized_grid(size, Symbols::ZERO_IS_OPEN)?
        }
        None if tokens.has_spaced_cells() => {
            let parser = SpacedParser::new(Symbols::ZERO_IS_OPEN, &tokens.scanner);
            tokens.read_unsized_grid(parser, format)?
        }
        None => tokens
            .read_unsized_grid(PackedParser::new(Symbols::ZERO_IS_OPEN, &mut [], None), format)?,
    };
    infer::check_titles(&tokens.skipped, grid.size, format)
        .map_err(|cause| tokens.reject_ambiguity(cause))?;
    Ok(grid)
}

/// Replaces `bits` with `size` cells that are consecutive from `first_index`, split into rows.
fn reshape_bits(bits: &mut BitWriter, first_index: usize, size: Size) {
    let (source, cols) = (mem::take(bits).into_set(), size.cols as usize);
    for row_start in (first_index..).step_by(cols).take(size.rows as usize) {
        for col in (0..cols).step_by(32) {
            let count = (cols - col).min(32);
            bits.push(source.get_bits(row_start + col) & low_mask(count), count);
        }
        bits.push(0, 1);
    }
}

impl Tokenizer<'_> {
    /// Returns whether the next line is `rows cols`.
    pub fn has_size_line(&mut self) -> Result<bool> {
        self.skip_lines(Context::Number)?;
        Ok(infer::is_size_line(&self.preview_line(3)?))
    }

    /// Reads a line with only the side of a square, unless that could also be a packed row.
    fn read_side_line(&mut self) -> Result<Option<Size>> {
        let line = self.preview_line(2)?;
        let Some(side) = infer::parse_side(&line).filter(|_| !is_binary(&line.words[0])) else {
            return Ok(None);
        };
        self.begin_token();
        self.scanner.consume_bytes(line.words[0].len());
        self.check_cell_count(side, side).map(Some)
    }

    fn reject_ambiguity(&self, Ambiguity { location, expected, found, hint }: Ambiguity) -> Error {
        self.create_error(location, &format!("expected {expected}, found {found}")).with_hint(hint)
    }

    fn check_cell_count(&self, rows: u64, cols: u64) -> Result<Size> {
        let cell_count = u128::from(rows) * u128::from(cols);
        if cell_count > u128::from(MOST_CELLS) {
            let message =
                format!("expected at most {MOST_CELLS} cells (the limit), found {cell_count}");
            return Err(self.create_error(self.scanner.token_start, &message));
        }
        Ok(Size { rows: rows as u32, cols: cols as u32 })
    }

    fn read_unsized_grid(&mut self, mut parser: impl CellParser, format: Format) -> Result<Grid> {
        let size = self.read_unsized_rows(&mut parser, format)?;
        Ok(Grid { size, open: mem::take(parser.get_writer()).into_set() })
    }

    fn read_unsized_rows(&mut self, parser: &mut impl CellParser, format: Format) -> Result<Size> {
        if !self.skip_lines(Context::Number)? {
            return Err(self.reject_token("a grid of 0s and 1s"));
        }
        let default_side = format.default_side;
        let line = self.preview_line(default_side.pow(2) + 2 * format.position_count + 1)?;
        let side = infer::parse_side(&line);
        if infer::is_flat_with_positions(&line, format) {
            let size = Size { rows: default_side as u32, cols: default_side as u32 };
            let first = self.read_row(parser, default_side)?;
            return self.read_flat_grid(parser, first, size, TrailingData::Allowed).map(|()| size);
        }

        let first_row = self.read_row(parser, UNLIMITED)?;
        let mut layout =
            Layout { rows: 1, cols: first_row.cell_count, first_row, ..Layout::default() };
        self.check_cell_count(1, layout.cols as u64)?;
        layout.record_delimiters(&Row::default(), &first_row);
        if first_row.line_count > 1 && !self.has_sibling_list()? {
            self.split_into_lines(&mut layout, parser)?;
        } else if let Some(row) = self.read_equal_rows(&mut layout, parser, format)? {
            if layout.rows > 1 || side != Some(row.cell_count as u64) {
                let expected = format!("a row of {} cells, like the first", layout.cols);
                return Err(self.reject_row(&row, &expected, ROW_LENGTH_HINT));
            }
            // The first line, such as `10`, was the side of a square.
            let size = self.check_cell_count(row.cell_count as u64, row.cell_count as u64)?;
            reshape_bits(parser.get_writer(), layout.cols + 1, Size { rows: 1, ..size });
            return self.read_rows_from(parser, size, 1).map(|()| size);
        }
        if side == Some(1)
            && layout.rows == 2
            && !layout.is_closed
            && self.skipped.possible_rows.is_empty()
        {
            let size = Size { rows: 1, cols: 1 };
            reshape_bits(parser.get_writer(), 2, size);
            return Ok(size);
        }
        layout.end = self.scanner.get_location();
        layout.is_single_inner_list |= layout.rows == 1 && self.gap.square_closers > 1;
        let size = infer::infer_size(&layout, &self.skipped, format)
            .map_err(|cause| self.reject_ambiguity(cause))?;
        if size.rows as usize != layout.rows {
            reshape_bits(parser.get_writer(), 0, size);
        }
        Ok(size)
    }

    /// Returns whether another list follows the one that was just read, inside the same bracket.
    fn has_sibling_list(&mut self) -> Result<bool> {
        let has_token = self.has_token(Context::Number, 1)?;
        let gap = &self.gap;
        Ok(has_token && gap.min_depth > 0 && gap.ends_with_opener && !gap.has_position_name)
    }

    /// Makes each line of the only list a row.
    fn split_into_lines(&self, layout: &mut Layout, parser: &mut impl CellParser) -> Result<()> {
        let list = layout.first_row;
        if let Some(line) = list.uneven_line {
            let row = Row { start: line.start, cell_count: line.cell_count, ..list };
            let expected = format!("a row of {} cells, like the first", list.first_line_len);
            return Err(self.reject_row(&row, &expected, ROW_LENGTH_HINT));
        }
        layout.rows = list.line_count;
        layout.cols = list.first_line_len;
        layout.is_closed = list.terminator == Terminator::Bracket;
        layout.is_single_inner_list = self.gap.square_closers > 1;
        reshape_bits(
            parser.get_writer(),
            0,
            Size { rows: layout.rows as u32, cols: layout.cols as u32 },
        );
        Ok(())
    }

    /// Reads the rows after the first. Stops at a row of another length, and returns it.
    fn read_equal_rows(
        &mut self,
        layout: &mut Layout,
        parser: &mut impl CellParser,
        format: Format,
    ) -> Result<Option<Row>> {
        let (cols, mut above) = (layout.cols, layout.first_row);
        let (mut list_depth, mut spacing) = (0, 0);
        loop {
            self.check_cell_count(layout.rows as u64, cols as u64)?;
            let has_token = self.wait_for_row(layout, list_depth, format)?;
            if layout.rows == 1 {
                list_depth = self.gap.min_depth;
                spacing = self.gap.empty_lines;
                layout.has_row_brackets =
                    has_token && above.terminator != Terminator::Line && self.gap.has_closer();
            }
            layout.is_closed = self.gap.min_depth < list_depth;
            if !has_token || layout.is_closed || self.gap.has_position_name {
                return Ok(None);
            }
            let location = self.scanner.get_location();
            let role = match format.position_count {
                0 => LineRole::Row,
                count => {
                    let line = self.preview_line(2 * count + 1)?;
                    infer::classify_line(&line, &layout.first_row, list_depth, format)
                }
            };
            layout.possible_positions = (role == LineRole::Either).then_some(location);
            match role {
                LineRole::Positions => return Ok(None),
                LineRole::PositionsOrShortRow => {
                    return Err(self.reject_ambiguity(infer::describe_short_row(location, cols)));
                }
                LineRole::Row | LineRole::Either => {}
            }
            if self.gap.empty_lines != spacing {
                layout.uneven_spacing.get_or_insert(location);
            }
            // The block parsers are safe where no row can be mistaken for positions.
            let has_margin =
                above.margin.is_some_and(|margin| margin.commas > 0 || margin.tabs > 0);
            if layout.rows > 1
                && spacing == 0
                && cols > 2 * format.position_count
                && !has_margin
                && self.gap.tabs == 0
                && self.is_at_plain_line()
                && let count @ 1.. = grid::parse_lines(
                    parser,
                    &mut self.scanner,
                    cols,
                    UNLIMITED / cols + 1 - layout.rows,
                )
            {
                self.reset_gap();
                layout.rows += count;
                continue;
            }
            let row = self.read_row(parser, UNLIMITED)?;
            if row.cell_count != cols {
                return Ok(Some(row));
            }
            self.check_margin(&above, &row)?;
            layout.record_delimiters(&above, &row);
            layout.rows += 1;
            above = row;
        }
    }

    /// Returns whether a token follows. At a terminal, how long it waits depends on whether the
    /// grid could be complete.
    fn wait_for_row(&mut self, layout: &Layout, list_depth: u8, format: Format) -> Result<bool> {
        let (size, side) = ((layout.rows, layout.cols), format.default_side);
        if size == (side, side) || size == (1, side * side) {
            self.has_token(Context::Number, format.position_count.min(1))
        } else if layout.cols == side && layout.rows < side && self.depth >= list_depth {
            self.skip_lines(Context::Number)
        } else {
            self.has_token(Context::Number, 1)
        }
    }
}
