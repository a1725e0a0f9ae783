//! Reads tables of numbers in batches.
//!
//! Regular lines are parsed directly from the buffer. Any other line is read token by token, with
//! the same result.

use super::number::{MAX_NUMBER_LEN, is_whitespace, parse_float, parse_integer};
use super::{Context, Place, Reader};
use crate::error::Result;

/// The maximum number of records in a batch, which then fits in the L1 cache.
pub const BATCH_LEN: usize = 256;
/// The number of bytes that `parse_line` may read.
const MAX_LINE_LEN: usize = 4 * MAX_NUMBER_LEN + 4;

/// The type and range of one column. `name` is used in errors.
#[derive(Clone, Copy)]
pub enum Field {
    Integer {
        name: &'static str,
        max: u64,
    },
    /// A finite float. Its value is returned as [`f64::to_bits`].
    Float {
        name: &'static str,
        min: f64,
    },
}

/// An integer in a batch that is well formed but invalid. The order is that of the input.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct InvalidField {
    pub record_index: usize,
    pub field_index: usize,
    pub expected: &'static str,
}

impl Field {
    /// Reads this field from the current line.
    pub fn read_value(self, input: &mut Reader<'_>) -> Result<u64> {
        match self {
            Field::Integer { name, max } => input.next_number(name, 0..=max),
            Field::Float { name, min } => {
                input.tokens.skip_spaces(Context::Number)?;
                input.next_word(|| name.to_string(), |token| check_float(token.parse().ok()?, min))
            }
        }
    }

    /// Parses the field at `line[*offset]`, and advances `offset` past the white space after it.
    #[inline(always)]
    fn parse_value(self, line: &[u8], offset: &mut usize, end: FieldEnd) -> Option<u64> {
        let text = &line[*offset..][..MAX_NUMBER_LEN];
        let (value, len) = match self {
            Field::Integer { max, .. } => parse_integer(text).filter(|&(value, _)| value <= max)?,
            Field::Float { min, .. } => {
                let (value, len) = parse_float(text)?;
                (check_float(value, min)?, len)
            }
        };
        let is_terminated = match end {
            FieldEnd::Space => matches!(text[len], b' ' | b'\t'),
            FieldEnd::AnyWhitespace => is_whitespace(text[len]),
        };
        *offset += len + 1;
        is_terminated.then_some(value)
    }
}

#[derive(Clone, Copy)]
enum FieldEnd {
    Space,
    AnyWhitespace,
}

#[inline]
fn check_float(value: f64, min: f64) -> Option<u64> {
    (min..=f64::MAX).contains(&value).then_some(value.to_bits())
}

/// Returns the record on the first line of `text` and the length of that line, if it is regular.
#[inline(always)]
fn parse_line<const N: usize>(text: &[u8], fields: [Field; N]) -> Option<([u64; N], usize)> {
    let line = text.get(..MAX_LINE_LEN)?;
    let (mut record, mut len) = ([0; N], 0);
    // Unrolled, so that each call is compiled for its own field type.
    record[0] = fields[0].parse_value(line, &mut len, FieldEnd::Space)?;
    record[1] = fields[1].parse_value(line, &mut len, FieldEnd::Space)?;
    if N == 4 {
        record[2] = fields[2].parse_value(line, &mut len, FieldEnd::Space)?;
    }
    record[N - 1] = fields[N - 1].parse_value(line, &mut len, FieldEnd::AnyWhitespace)?;
    if line[len - 1] == b'\n' {
        return Some((record, len));
    }
    while line[len - 1] != b'\r' && matches!(line.get(len)?, b' ' | b'\t' | b'\r') {
        len += 1;
    }
    (*line.get(len)? == b'\n').then_some((record, len + 1))
}

/// Reads one record token by token. `locations` receives an entry for each field that was read.
fn read_record<const N: usize>(
    input: &mut Reader<'_>,
    fields: [Field; N],
    record: &mut [u64; N],
    locations: &mut Vec<Place>,
) -> Result<()> {
    locations.clear();
    input.tokens.skip_lines(Context::Number)?;
    for (value, field) in record.iter_mut().zip(&fields) {
        *value = field.read_value(input)?;
        locations.push(input.word_start());
    }
    Ok(())
}

/// Reads `count` records of three or four `fields`, and passes them to `accept` in batches.
/// A record may share a line with others, but may not span two lines.
#[inline]
pub fn read_batches<const N: usize>(
    input: &mut Reader<'_>,
    mut count: usize,
    fields: [Field; N],
    mut accept: impl FnMut(&[[u64; N]]) -> Option<InvalidField>,
) -> Result<()> {
    let mut batch = vec![[0; N]; count.min(BATCH_LEN)];
    let mut locations = Vec::new();
    while count > 0 {
        input.tokens.skip_lines(Context::Number)?;
        let text = input.tokens.scanner.get_buffered();
        let (mut line_count, mut byte_count) = (0, 0);
        for slot in batch.iter_mut().take(count) {
            let Some((record, len)) = parse_line(&text[byte_count..], fields) else { break };
            *slot = record;
            line_count += 1;
            byte_count += len;
        }
        let mut syntax_result = Ok(());
        if line_count == 0 {
            syntax_result = read_record(input, fields, &mut batch[0], &mut locations);
        }
        // An incomplete record is checked too, because its first fields may have an earlier error.
        if let Some(invalid) = accept(&batch[..line_count.max(1)]) {
            // Parsed lines are not yet consumed, so reading them again finds the location.
            for _ in 0..line_count.min(invalid.record_index + 1) {
                read_record(input, fields, &mut [0; N], &mut locations)?;
            }
            if let Some(&location) = locations.get(invalid.field_index) {
                let found = batch[invalid.record_index][invalid.field_index];
                return Err(input.error(location, invalid.expected, found));
            }
        }
        syntax_result?;
        input.tokens.scanner.consume_lines(line_count, byte_count);
        count -= line_count.max(1);
    }
    Ok(())
}

/// Passes the record on each consecutive regular line in the buffer to `accept`.
#[inline]
pub fn read_regular_lines<const N: usize>(
    input: &mut Reader<'_>,
    fields: [Field; N],
    mut accept: impl FnMut([u64; N]),
) {
    let text = input.tokens.scanner.get_buffered();
    let (mut line_count, mut byte_count) = (0, 0);
    while let Some((record, len)) = parse_line(&text[byte_count..], fields) {
        accept(record);
        line_count += 1;
        byte_count += len;
    }
    input.tokens.scanner.consume_lines(line_count, byte_count);
}

/// Appends `batch` to a `list` whose length the header declares as `final_len`. Capacity grows in
/// few steps to limit fragmentation, but only as items arrive, because the header may be wrong.
#[inline]
pub fn append_batch<T>(
    list: &mut Vec<T>,
    batch: impl ExactSizeIterator<Item = T>,
    final_len: usize,
) {
    let required_len = list.len() + batch.len();
    if list.capacity() < required_len {
        list.reserve_exact(final_len.min(16 * required_len).saturating_sub(list.len()));
    }
    list.extend(batch);
}
