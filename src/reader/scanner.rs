//! Buffered input with line and column numbers.

use crate::error::{Error, Result};
use std::io::{ErrorKind, Read};

/// The maximum length of a token, in bytes.
pub const MAX_TOKEN_LEN: usize = 4096;
/// The buffer starts small, because page faults dominate a short run.
const INITIAL_CAPACITY: usize = 1 << 10;
const CAPACITY: usize = 1 << 16;
/// Lets parsers load whole words past the end of the data.
const PADDING: usize = 64;
/// Follows the buffered data. No parser accepts it, so each stops there.
const SENTINEL: u8 = 0;

/// A location in the input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    /// The line, from 1, counted across all files.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl Place {
    #[cold]
    pub(crate) fn to_error(self, message: &str) -> Error {
        Error::BadInput(format!("line {}, column {}: {message}", self.line, self.column))
    }
}

/// What the caller expects next. Lenient input uses it to tell data from comments and names.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    /// A number, or a cell of a 0/1 grid.
    Number,
    /// A cell of a map of `.` and `#`.
    Map,
    /// A token that must be present, whatever its text.
    Token,
    /// Any token, or none.
    Unknown,
}

pub struct Scanner<'a> {
    pub source: Box<dyn Read + 'a>,
    pub is_at_eof: bool,
    /// `buffer[start..end]` is unread.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    line: usize,
    /// The value of `start` in column 1. It wraps when that byte has left the buffer.
    line_start: usize,
    /// The location of the last token or grid row.
    pub token_start: Place,
}

impl<'a> Scanner<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Scanner {
            source,
            is_at_eof: false,
            buffer: vec![SENTINEL; INITIAL_CAPACITY + PADDING],
            start: 0,
            end: 0,
            line: 1,
            line_start: 0,
            token_start: Place::default(),
        }
    }

    #[inline]
    pub fn get_location(&self) -> Place {
        Place { line: self.line, column: self.start.wrapping_sub(self.line_start) + 1 }
    }

    #[inline]
    pub fn get_buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Returns the buffered bytes, followed by the sentinel and padding.
    #[inline]
    pub fn get_padded(&self) -> &[u8] {
        &self.buffer[self.start..self.end + PADDING]
    }

    #[inline]
    pub fn peek_byte(&self) -> u8 {
        self.buffer[self.start]
    }

    /// Consumes `len` bytes of the current line.
    #[inline]
    pub fn consume_bytes(&mut self, len: usize) {
        self.start += len;
    }

    /// Consumes `char_count` characters of the current line, which have `len` bytes in total.
    pub fn consume_chars(&mut self, char_count: usize, len: usize) {
        self.start += len;
        self.line_start = self.line_start.wrapping_add(len - char_count);
    }

    /// Consumes `line_count` whole lines, which have `len` bytes in total.
    #[inline]
    pub fn consume_lines(&mut self, line_count: usize, len: usize) {
        if line_count > 0 {
            self.start += len;
            self.line += line_count;
            self.line_start = self.start;
        }
    }

    /// Buffers the rest of the line, or more than `MAX_TOKEN_LEN` bytes of it. The result may
    /// extend past the line, and is empty only at the end of the input.
    #[inline]
    pub fn fill_line(&mut self) -> Result<&[u8]> {
        if self.end - self.start <= MAX_TOKEN_LEN {
            self.fill_until_newline(MAX_TOKEN_LEN)?;
        }
        Ok(&self.buffer[self.start..self.end.min(self.start + MAX_TOKEN_LEN + 1)])
    }

    /// Like `fill_line` with a higher limit, so that a grid row is parsed in one piece.
    pub fn fill_row(&mut self) -> Result<()> {
        self.fill_until_newline(CAPACITY / 2)
    }

    #[inline(never)]
    fn fill_until_newline(&mut self, max_len: usize) -> Result<()> {
        let mut searched_len = 0;
        while self.end - self.start <= max_len
            && !self.is_at_eof
            && !self.get_buffered()[searched_len..].contains(&b'\n')
        {
            searched_len = self.end - self.start;
            self.fill_buffer()?;
        }
        Ok(())
    }

    #[cold]
    fn fill_buffer(&mut self) -> Result<()> {
        if 2 * self.end > INITIAL_CAPACITY {
            self.buffer.resize(CAPACITY + PADDING, SENTINEL);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        self.line_start = self.line_start.wrapping_sub(self.start);
        self.end -= self.start;
        self.start = 0;
        let capacity = self.buffer.len() - PADDING;
        match self.source.read(&mut self.buffer[self.end..capacity]) {
            Ok(0) => self.is_at_eof = true,
            Ok(len) => self.end += len,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(Error::BadInput(format!("cannot read the input: {cause}"))),
        }
        self.buffer[self.end] = SENTINEL;
        Ok(())
    }
}
