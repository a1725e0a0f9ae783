//! Reads one row of cells, and records how it was written.
//!
//! A row ends at `]` or `}`, and at a `)`, `;` or quote that follows several cells. It also ends
//! with its line, unless it starts a nested list.

use super::lexer::{self, Bracket, RowPosition, TokenKind};
use super::tokenizer::{Gap, Tokenizer};
use crate::error::{Error, Result};
use crate::grid::MOST_CELLS;
use crate::reader::grid::{self, BLOCK_LEN, CellParser};
use crate::reader::scanner::{Context, MAX_TOKEN_LEN, Place};

/// A row length that exceeds the limit.
pub const UNLIMITED: usize = MOST_CELLS as usize + 1;

/// What ended a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Terminator {
    /// The requested cell count was reached between two tokens.
    #[default]
    MaxCount,
    /// The requested cell count was reached inside a token.
    MaxCountInToken,
    Line,
    Bracket,
    /// A quote or a semicolon.
    Punctuation,
    PositionName,
}

/// The delimiters between the cells of a row, counted by kind.
#[derive(Clone, Copy, Default)]
pub struct Delimiters {
    pub total: usize,
    pub commas: usize,
    pub single_tabs: usize,
    pub multiple_tabs: usize,
}

/// One line of a row.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub start: Place,
    pub cell_count: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub start: Place,
    pub cell_count: usize,
    pub delimiters: Delimiters,
    pub terminator: Terminator,
    /// The gap before a row that starts a line outside all brackets, as in a spreadsheet.
    pub margin: Option<Gap>,
    pub line_count: usize,
    pub first_line_len: usize,
    /// The first line whose length differs from `first_line_len`.
    pub uneven_line: Option<Line>,
}

impl Row {
    pub fn is_terminated(&self) -> bool {
        !matches!(self.terminator, Terminator::MaxCount | Terminator::MaxCountInToken)
    }

    pub fn has_empty_tab_cell(&self) -> bool {
        self.delimiters.single_tabs > 0 && self.delimiters.multiple_tabs > 0
    }

    fn add_line(&mut self, line: Line) {
        self.line_count += 1;
        if self.line_count == 1 {
            self.first_line_len = line.cell_count;
        } else if line.cell_count != self.first_line_len {
            self.uneven_line.get_or_insert(line);
        }
    }
}

/// The first words of a line.
#[derive(Default)]
pub struct LinePreview {
    pub words: Vec<String>,
    /// The number of words before the first row terminator, if there is one.
    pub first_row_len: Option<usize>,
}

pub fn get_context(parser: &impl CellParser) -> Context {
    if parser.get_symbols().are_digits() { Context::Number } else { Context::Map }
}

/// Returns the terminator in `gap`, which follows `run_len` cells without punctuation.
fn find_terminator(gap: &Gap, run_len: usize) -> Option<Terminator> {
    let closes_tuple = gap.round_closers > 1 || (gap.round_closers == 1 && run_len > 1);
    if gap.square_closers > 0 || gap.has_curly_closer || closes_tuple {
        Some(Terminator::Bracket)
    } else if (gap.has_quote || gap.has_semicolon) && run_len > 1 {
        Some(Terminator::Punctuation)
    } else {
        gap.has_position_name.then_some(Terminator::PositionName)
    }
}

impl Tokenizer<'_> {
    /// Reads the row that starts here, but at most `max_count` cells of it.
    pub(super) fn read_row(
        &mut self,
        parser: &mut impl CellParser,
        max_count: usize,
    ) -> Result<Row> {
        let context = get_context(parser);
        let start = self.scanner.get_location();
        let may_wrap = self.gap.ends_with_opener && self.depth >= 2;
        let margin = (self.gap.has_line_break && self.depth == 0).then_some(self.gap);
        let mut row = Row { start, margin, ..Row::default() };
        let mut line = Line { start, cell_count: 0 };
        let (mut run_len, mut is_token_start) = (0, true);
        row.terminator = loop {
            self.begin_token();
            let count = self.read_cells(parser, &mut row, max_count, is_token_start)?;
            row.cell_count += count;
            line.cell_count += count;
            run_len += count;

            let end_column = self.scanner.get_location().column;
            // A wall directly after a cell is a cell, even if a comment seems to follow.
            let is_adjacent_wall =
                self.scanner.fill_line()?.first() == Some(&parser.get_symbols().wall);
            let has_token = is_adjacent_wall || self.skip_spaces(context)?;
            is_token_start = !has_token || self.scanner.get_location().column != end_column;
            if let Some(terminator) = find_terminator(&self.gap, run_len) {
                break terminator;
            }
            if !has_token {
                let is_complete = row.cell_count == max_count && row.line_count == 0;
                let continues = may_wrap
                    && !is_complete
                    && self.has_token(context, 1)?
                    && !(line.cell_count > 1 && self.is_at_positions()?);
                match find_terminator(&self.gap, run_len) {
                    Some(terminator) => break terminator,
                    None if !continues => break Terminator::Line,
                    None => row.add_line(line),
                }
                line = Line { start: self.scanner.get_location(), cell_count: 0 };
                run_len = 0;
            } else if is_token_start {
                self.record_delimiter(&mut row.delimiters)?;
            }
            if row.cell_count == max_count {
                break if is_token_start {
                    Terminator::MaxCount
                } else {
                    Terminator::MaxCountInToken
                };
            }
            if self.gap.has_closer() || self.gap.has_semicolon {
                run_len = 0;
            }
        };
        row.add_line(line);
        grid::end_row(parser);
        self.scanner.token_start = start;
        Ok(row)
    }

    /// Returns whether this line has two or four integers, which are not all cells.
    fn is_at_positions(&mut self) -> Result<bool> {
        let words = self.preview_line(5)?.words;
        let are_integers = words.iter().all(|word| word.parse::<u64>().is_ok());
        Ok(matches!(words.len(), 2 | 4)
            && are_integers
            && !words.iter().all(|word| is_binary(word)))
    }

    /// Reads some regular blocks, or else one cell. Returns the cell count.
    fn read_cells<P: CellParser>(
        &mut self,
        parser: &mut P,
        row: &mut Row,
        max_count: usize,
        is_token_start: bool,
    ) -> Result<usize> {
        self.scanner.fill_line()?;
        if row.cell_count.is_multiple_of(BLOCK_LEN) {
            let second_byte = self.scanner.get_padded()[1];
            let count = grid::parse_blocks(parser, &mut self.scanner, max_count - row.cell_count);
            if count > 0 {
                row.delimiters.total += if P::STRIDE > 1 { count - 1 } else { 0 };
                row.delimiters.single_tabs += if second_byte == b'\t' { count - 1 } else { 0 };
                return Ok(count);
            }
        }
        let bytes = self.scanner.fill_line()?;
        let is_float = is_token_start && matches!(bytes, [b'0' | b'1', b'.' | b'e' | b'E', ..]);
        let (symbol, len) = if is_float && parser.get_symbols().are_digits() {
            let word = lexer::get_word(bytes);
            (lexer::parse_float_cell(word).filter(|_| word.len() <= MAX_TOKEN_LEN), word.len())
        } else {
            lexer::get_first_char(bytes).map_or((None, 0), |(c, text)| (Some(c), text.len()))
        };
        parser
            .push_symbol(symbol.unwrap_or('\0'))
            .map_err(|expected| self.reject_token(&expected))?;
        self.scanner.consume_chars(if is_float { len } else { 1 }, len);
        Ok(1)
    }

    fn record_delimiter(&self, delimiters: &mut Delimiters) -> Result<()> {
        delimiters.total += 1;
        match self.gap {
            Gap { commas: 2.., .. } => {
                let message = "expected a cell before this one, found an empty cell";
                return Err(self.create_error(self.scanner.get_location(), message));
            }
            Gap { commas: 1, .. } => delimiters.commas += 1,
            Gap { tabs: 1, .. } => delimiters.single_tabs += 1,
            Gap { tabs: 2.., .. } => delimiters.multiple_tabs += 1,
            _ => {}
        }
        Ok(())
    }

    /// Fails if `row` and the row `above` it start in different columns of a CSV file.
    pub(super) fn check_margin(&self, above: &Row, row: &Row) -> Result<()> {
        if let (Some(upper), Some(lower)) = (above.margin, row.margin)
            && upper.commas != lower.commas
            && above.delimiters.commas > 1
        {
            let message = "expected a row aligned with the previous one, found an empty cell";
            return Err(self.create_error(row.start, message));
        }
        Ok(())
    }

    /// Returns the error for a `row` whose length is not what was `expected`.
    pub(super) fn reject_row(&self, row: &Row, expected: &str, hint: &str) -> Error {
        let message = format!("expected {expected}, found one of {}", row.cell_count);
        let hint = if row.has_empty_tab_cell() { "this row has an empty cell" } else { hint };
        self.create_error(row.start, &message).with_hint(hint)
    }

    /// Returns up to `max_words` words of the rest of this line, without consuming them.
    pub(super) fn preview_line(&mut self, max_words: usize) -> Result<LinePreview> {
        let mut bytes = self.scanner.fill_line()?;
        let (mut preview, mut run_len) = (LinePreview::default(), 0);
        while preview.words.len() < max_words {
            let token = lexer::next_token(bytes, Context::Number, RowPosition::Outside);
            let mut len = token.text.len();
            let mut ends_row = false;
            match token.kind {
                TokenKind::Word | TokenKind::ByteOrderMark => {
                    let word = lexer::get_word(bytes);
                    len = word.len();
                    run_len += if is_binary(word) { len } else { 1 };
                    preview.words.push(word.to_string());
                }
                TokenKind::Close(Bracket::Round) | TokenKind::Quote | TokenKind::Semicolon => {
                    ends_row = std::mem::take(&mut run_len) > 1;
                }
                TokenKind::Close(_) | TokenKind::PositionName(_) => ends_row = true,
                TokenKind::BlockComment => {
                    let end = bytes[2..].array_windows().position(|pair| pair == b"*/");
                    len = end.map_or(bytes.len(), |end| end + 4);
                }
                TokenKind::LineBreak
                | TokenKind::LineComment
                | TokenKind::HashComment
                | TokenKind::CtrlZ
                | TokenKind::InvalidByte
                | TokenKind::End => break,
                _ => {}
            }
            if ends_row {
                preview.first_row_len.get_or_insert(preview.words.len());
            }
            bytes = &bytes[len..];
        }
        Ok(preview)
    }
}

/// Returns whether `word` has only the digits 0 and 1.
pub fn is_binary(word: &str) -> bool {
    word.bytes().all(|byte| byte == b'0' || byte == b'1')
}
