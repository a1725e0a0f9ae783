//! Reads numbers and tokens, and reports the location of invalid input.
//!
//! ```
//! // Titles, brackets and comments are skipped, except in a bundle.
//! let text = "Sample Input 1\r\nsizes = [3, 4]  // rows and columns\r\n";
//! let mut input = mazes::reader::Reader::new(text.as_bytes());
//! assert_eq!(input.number("the rows", 1..=9)?, 3);
//! assert_eq!(input.next_number("the columns", 1..=9)?, 4);
//! input.end()?;
//! # Ok::<(), mazes::error::Error>(())
//! ```

pub(crate) mod grid;
pub(crate) mod number;
pub(crate) mod packed;
pub(crate) mod records;
pub(crate) mod scanner;
pub(crate) mod spaced;
#[cfg(bundle)]
mod strict;

pub(crate) use self::scanner::Context;
pub use self::scanner::Place;
#[cfg(not(bundle))]
pub use crate::lenient::Source;

use self::number::is_whitespace;
use self::scanner::MAX_TOKEN_LEN;
#[cfg(bundle)]
use self::strict::Tokenizer;
use crate::error::{Error, Result};
#[cfg(not(bundle))]
use crate::lenient::Tokenizer;
use std::io::Read;
use std::ops::RangeInclusive;
use std::{fmt, str};

/// Reads the tokens of an input in order. The `next_` methods stay on the current line, so that a
/// short line is reported where it occurs.
pub struct Reader<'a> {
    pub(crate) tokens: Tokenizer<'a>,
}

impl<'a> Reader<'a> {
    /// Creates a reader of `bytes`.
    pub fn new(bytes: impl Read + 'a) -> Self {
        Reader { tokens: Tokenizer::new(Box::new(bytes)) }
    }

    /// Creates a reader of `sources`, joined by line breaks. Not available in a bundle.
    #[cfg(not(bundle))]
    pub fn joining(sources: Vec<Source<'a>>) -> Self {
        Reader { tokens: Tokenizer::from_sources(sources) }
    }

    /// Returns the location of the last token or grid row, or line 0 if there was none.
    #[inline]
    pub fn word_start(&self) -> Place {
        self.tokens.scanner.token_start
    }

    /// Skips to the next token and returns its location.
    #[inline]
    pub fn next_place(&mut self) -> Result<Place> {
        self.tokens.skip_lines(Context::Unknown)?;
        Ok(self.tokens.scanner.get_location())
    }

    /// Skips to the next token on this line and returns its first byte, if there is one.
    #[inline]
    pub fn peek_in_line(&mut self) -> Result<Option<char>> {
        let has_token = self.tokens.skip_spaces(Context::Unknown)?;
        Ok(has_token.then(|| char::from(self.tokens.scanner.peek_byte())))
    }

    /// Skips to the next token on any line and returns its first byte, if there is one.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        let has_token = self.tokens.skip_lines(Context::Unknown)?;
        Ok(has_token.then(|| char::from(self.tokens.scanner.peek_byte())))
    }

    /// Converts the next token on this line with `parse`. If there is no token or `parse` returns
    /// `None`, the error says what was `expected`.
    pub fn next_word<T>(
        &mut self,
        expected: impl FnOnce() -> String,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        self.tokens.skip_spaces(Context::Token)?;
        let bytes = self.tokens.peek_token()?;
        let token = str::from_utf8(bytes).unwrap_or("");
        let is_valid = (1..=MAX_TOKEN_LEN).contains(&token.len());
        let (len, char_count) = (token.len(), token.chars().count());
        let Some(value) = is_valid.then(|| parse(token)).flatten() else {
            return Err(self.unexpected(&expected()));
        };
        self.tokens.begin_token();
        self.tokens.scanner.consume_chars(char_count, len);
        Ok(value)
    }

    /// Reads an integer in `range` from this line or a later one. `name` is used in errors.
    #[inline(always)]
    pub fn number(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        self.read_integer(name, range)
    }

    /// Reads an integer in `range` from this line. `name` is used in errors.
    #[inline]
    pub fn next_number(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        self.tokens.skip_spaces(Context::Number)?;
        self.parse_token(name, range)
    }

    /// The body of `number`, under a name that does not also select `Writer::number` for a bundle.
    #[inline(always)]
    pub(crate) fn read_integer(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        self.tokens.skip_lines(Context::Number)?;
        self.parse_token(name, range)
    }

    #[inline(always)]
    fn parse_token(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let text = self.tokens.scanner.get_padded();
        let (mut value, mut len) = (0, 0);
        while len < 19 && text[len].is_ascii_digit() {
            value = 10 * value + u64::from(text[len] - b'0');
            len += 1;
        }
        if len == 0 || !is_whitespace(text[len]) || !range.contains(&value) {
            return self.parse_irregular_token(name, range);
        }
        self.tokens.begin_token();
        self.tokens.scanner.consume_bytes(len);
        Ok(value)
    }

    #[cold]
    fn parse_irregular_token(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        self.next_word(
            || format!("{name} (at least {}, at most {})", range.start(), range.end()),
            |token| token.parse().ok().filter(|value| range.contains(value)),
        )
    }

    /// Fails if this line has another token. `after` names what was read last.
    #[inline]
    pub fn end_line(&mut self, after: &str) -> Result<()> {
        if self.tokens.skip_spaces(Context::Number)? {
            return Err(self.unexpected(&format!("the end of the line after {after}")));
        }
        Ok(())
    }

    /// Returns whether another token follows. At a terminal, `empty_lines` empty lines end the input.
    #[inline]
    pub fn has_more(&mut self, empty_lines: usize) -> Result<bool> {
        self.tokens.has_token(Context::Unknown, empty_lines)
    }

    /// Fails if the input has another token.
    pub fn end(&mut self) -> Result<()> {
        if self.tokens.has_token(Context::Number, 0)? {
            let hint = "remove the extra data, or correct the sizes before it";
            return Err(self.unexpected("the end of the input").with_hint(hint));
        }
        Ok(())
    }

    /// Returns the error "expected ..., found ..." at `location`.
    #[cold]
    pub fn error(&self, location: Place, expected: &str, found: impl fmt::Display) -> Error {
        self.tokens.create_error(location, &format!("expected {expected}, found {found}"))
    }

    /// Returns the error for a next token that is not what was `expected`.
    pub fn unexpected(&mut self, expected: &str) -> Error {
        self.tokens.reject_token(expected)
    }
}
