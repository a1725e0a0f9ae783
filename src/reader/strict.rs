//! The tokenizer of a bundle. It accepts plain input, as a judge provides it, and nothing else.

use super::Context;
use super::grid::{self, BLOCK_LEN, CellParser, Symbols};
use super::number::is_whitespace;
use super::scanner::{Place, Scanner};
use super::spaced::SpacedParser;
use crate::error::{Error, Result};
use crate::grid::{Grid, Size};
use std::io::Read;

pub struct Tokenizer<'a> {
    pub scanner: Scanner<'a>,
}

impl<'a> Tokenizer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Tokenizer { scanner: Scanner::new(source) }
    }

    /// Skips to the next token, and returns whether it is on this line.
    #[inline]
    pub fn skip_spaces(&mut self, _: Context) -> Result<bool> {
        loop {
            match self.scanner.peek_byte() {
                b' ' | b'\t' | b'\r' => self.scanner.consume_bytes(1),
                byte if !self.scanner.get_buffered().is_empty() => return Ok(byte != b'\n'),
                _ if self.scanner.fill_line()?.is_empty() => return Ok(false),
                _ => {}
            }
        }
    }

    /// Skips to the next token on any line, and returns whether there is one.
    #[inline]
    pub fn skip_lines(&mut self, context: Context) -> Result<bool> {
        while !self.skip_spaces(context)? {
            if self.scanner.peek_byte() != b'\n' {
                return Ok(false);
            }
            self.scanner.consume_lines(1, 1);
        }
        Ok(true)
    }

    pub fn has_token(&mut self, context: Context, _empty_lines: usize) -> Result<bool> {
        self.skip_lines(context)
    }

    pub fn peek_token(&mut self) -> Result<&[u8]> {
        Ok(self.scanner.fill_line()?.split(|&byte| is_whitespace(byte)).next().unwrap_or(&[]))
    }

    #[inline]
    pub fn begin_token(&mut self) {
        self.scanner.token_start = self.scanner.get_location();
    }

    pub fn create_error(&self, location: Place, message: &str) -> Error {
        location.to_error(message)
    }

    #[cold]
    pub fn reject_token(&mut self, expected: &str) -> Error {
        let token = self.peek_token().unwrap_or(&[]);
        let found = match token.len() {
            0 => "the end of the line".to_string(),
            len => format!("{:?}", String::from_utf8_lossy(&token[..len.min(30)])),
        };
        self.scanner.get_location().to_error(&format!("expected {expected}, found {found}"))
    }

    /// Returns whether the next line has exactly two tokens.
    pub fn has_size_line(&mut self) -> Result<bool> {
        self.skip_lines(Context::Number)?;
        let text = String::from_utf8_lossy(self.scanner.fill_line()?);
        Ok(text.lines().next().is_some_and(|line| line.split_whitespace().count() == 2))
    }

    pub fn read_sized_grid(&mut self, size: Size, symbols: Symbols) -> Result<Grid> {
        self.skip_lines(Context::Map)?;
        self.scanner.fill_row()?;
        let mut parser = SpacedParser::new(symbols, &self.scanner);
        self.read_rows(&mut parser, size)?;
        Ok(Grid { size, open: parser.open.into_set() })
    }

    /// Reads a grid that has one row per line.
    #[inline]
    pub fn read_rows(&mut self, parser: &mut impl CellParser, size: Size) -> Result<()> {
        let (mut remaining, cols) = (size.rows as usize, size.cols as usize);
        while remaining > 0 {
            self.skip_lines(Context::Map)?;
            self.scanner.fill_row()?;
            remaining -= match grid::parse_lines(parser, &mut self.scanner, cols, remaining) {
                0 => self.read_row(parser, cols).map(|()| 1)?,
                row_count => row_count,
            };
        }
        Ok(())
    }

    fn read_row(&mut self, parser: &mut impl CellParser, cols: usize) -> Result<()> {
        self.begin_token();
        let mut col = 0;
        while col < cols {
            if col % BLOCK_LEN == 0 {
                col += grid::parse_blocks(parser, &mut self.scanner, cols - col);
            }
            self.skip_spaces(Context::Map)?;
            let symbol = char::from(self.scanner.peek_byte());
            parser.push_symbol(symbol).map_err(|expected| self.reject_token(&expected))?;
            self.scanner.consume_bytes(1);
            self.skip_spaces(Context::Map)?;
            col += 1;
        }
        grid::end_row(parser);
        if self.skip_spaces(Context::Map)? {
            return Err(self.reject_token(&format!("the end of a row of {cols} cells")));
        }
        Ok(())
    }
}
