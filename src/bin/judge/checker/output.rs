//! Reads a program's output. The format is strict, except for CRLF and trailing white space.

use super::{CheckResult, CheckerError};
use crate::model::maze::Cell;
use mazes::error::visible;
use std::str::FromStr;

/// What an output is split into.
#[derive(Clone, Copy)]
pub enum Unit {
    Line,
    Token,
}

/// Returns the start of `text` in quotes, safe to print.
pub fn quote_text(text: &str) -> String {
    format!("\"{}\"", visible(&text.chars().take(30).collect::<String>()))
}

/// A cursor in an output.
pub struct OutputReader<'a> {
    unit: Unit,
    lines: Box<dyn Iterator<Item = &'a str> + 'a>,
    /// `None` at the end of the output.
    line: Option<&'a str>,
    /// The unread part of `line`.
    rest: &'a str,
    line_number: usize,
    /// The path that was read last, for the failure report.
    pub path: Vec<Cell>,
}

impl<'a> OutputReader<'a> {
    pub fn new(text: &'a str, unit: Unit) -> Self {
        let lines: Box<dyn Iterator<Item = &str>> = match unit {
            Unit::Token => Box::new(text.split_ascii_whitespace()),
            Unit::Line => Box::new(text.trim_ascii_end().lines().map(str::trim_ascii_end)),
        };
        let mut reader =
            OutputReader { unit, lines, line: None, rest: "", line_number: 0, path: Vec::new() };
        reader.advance_line();
        reader
    }

    fn advance_line(&mut self) {
        self.line = self.lines.next();
        self.rest = self.line.unwrap_or("");
        self.line_number += 1;
    }

    pub fn is_at_end(&self) -> bool {
        self.line.is_none()
    }

    /// Returns the error for text at the cursor that is not what was `expected`.
    pub fn reject_text(&self, expected: &str) -> CheckerError {
        let found = match self.line {
            None => "the end of the output".to_string(),
            Some(_) if self.rest.is_empty() => "the end of the line".to_string(),
            Some(_) => quote_text(self.rest),
        };
        let column = self.line.map_or(0, str::len) - self.rest.len() + 1;
        let unit = if let Unit::Line = self.unit { "line" } else { "token" };
        CheckerError::wrong_format(format!(
            "{unit} {}, column {column}: expected {expected}, found {found}",
            self.line_number
        ))
    }

    /// Requires that the line has been read, and advances to the next.
    pub fn end_line(&mut self) -> CheckResult<()> {
        if !self.rest.is_empty() {
            return Err(self.reject_text("the end of the line"));
        }
        self.advance_line();
        Ok(())
    }

    /// Consumes `text` if it is next, and returns whether it was.
    pub fn consume_text(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    /// Consumes the rest of the line if it equals `text`, and returns whether it did.
    pub fn consume_line(&mut self, text: &str) -> bool {
        self.rest == text && self.consume_text(text) && self.end_line().is_ok()
    }

    pub fn expect_text(&mut self, text: &str) -> CheckResult<()> {
        if self.consume_text(text) { Ok(()) } else { Err(self.reject_text(&format!("\"{text}\""))) }
    }

    /// Consumes the next character if it is one of the ASCII `letters`, and returns its index there.
    pub fn read_letter(&mut self, letters: &str) -> Option<usize> {
        let index = letters.find(self.rest.chars().next()?)?;
        self.rest = &self.rest[1..];
        Some(index)
    }

    /// Returns the length of the integer at the cursor, unless it has a leading zero.
    fn match_integer(&self) -> Option<usize> {
        let sign_len = usize::from(self.rest.starts_with('-'));
        let digit_count = self.rest[sign_len..].bytes().take_while(u8::is_ascii_digit).count();
        let is_padded = sign_len + digit_count > 1 && self.rest[sign_len..].starts_with('0');
        (digit_count > 0 && !is_padded).then_some(sign_len + digit_count)
    }

    fn parse_number<T: FromStr>(&mut self, len: Option<usize>, expected: &str) -> CheckResult<T> {
        let (text, rest) = self.rest.split_at(len.ok_or_else(|| self.reject_text(expected))?);
        self.rest = rest;
        // The text is well formed, so it is negative or too large: usually an overflow.
        text.parse().map_err(|_| {
            CheckerError::wrong_answer(format!("{} is out of range", quote_text(text)))
        })
    }

    pub fn read_integer<T: FromStr>(&mut self) -> CheckResult<T> {
        self.parse_number(self.match_integer(), "an integer")
    }

    /// Reads a number with six decimal digits.
    pub fn read_float(&mut self) -> CheckResult<f64> {
        let integer_len = self.match_integer().filter(|&len| {
            let fraction = self.rest[len..].strip_prefix('.').unwrap_or("");
            fraction.bytes().take_while(u8::is_ascii_digit).count() == 6
        });
        self.parse_number(integer_len.map(|len| len + 7), "a number with six decimals")
    }

    /// Reads `N` integers in parentheses. A negative one wraps to a coordinate outside every maze.
    pub fn read_point<const N: usize>(&mut self, separator: &str) -> CheckResult<[usize; N]> {
        let mut point = [0; N];
        for (axis, coordinate) in point.iter_mut().enumerate() {
            self.expect_text(if axis == 0 { "(" } else { separator })?;
            *coordinate = self.read_integer::<isize>()? as usize;
        }
        self.expect_text(")").map(|()| point)
    }

    /// Reads the rest of the line as items that each follow a space.
    pub fn read_list<T>(
        &mut self,
        read_item: impl Fn(&mut Self) -> CheckResult<T>,
    ) -> CheckResult<Vec<T>> {
        let mut items = Vec::new();
        while self.consume_text(" ") {
            items.push(read_item(self)?);
        }
        self.end_line().map(|()| items)
    }
}
