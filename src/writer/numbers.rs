//! Writes numbers.

use super::Writer;
use super::digits::{DECIMAL_LIMIT, Digits, SHORT_LIMIT};
use super::digits::{format_decimal, format_padded, format_short};
use std::convert::TryInto;
use std::fmt::Display;

/// The smallest number whose digits and a space do not fit in eight bytes.
const SPACED_LIMIT: u32 = 10_000_000;
/// The number of values that are checked against a limit together.
const GROUP_LEN: usize = 8;

impl Writer<'_> {
    /// Writes an integer of any type.
    ///
    /// ```
    /// let mut text = Vec::new();
    /// let mut out = mazes::writer::Writer::new(&mut text);
    /// out.number(-7).text(" ").number("maze".len()).text(" ").number(u128::MAX >> 60).flush()?;
    /// assert_eq!(text, b"-7 4 295147905179352825855");
    /// # Ok::<(), mazes::error::Error>(())
    /// ```
    #[inline(always)]
    pub fn number(&mut self, number: impl TryInto<u64> + Display + Copy) -> &mut Self {
        match number.try_into() {
            Ok(value) if value < SHORT_LIMIT.into() => {
                self.write_digits(format_short(value as u32))
            }
            Ok(value) if value < DECIMAL_LIMIT => self.write_digits(format_decimal(value as u32)),
            Ok(value) => self.write_long_number(value),
            Err(_) => self.text(&number.to_string()),
        }
    }

    fn write_long_number(&mut self, value: u64) -> &mut Self {
        self.number(value / DECIMAL_LIMIT)
            .write_digits(format_padded((value % DECIMAL_LIMIT) as u32))
    }

    #[inline]
    fn write_digits(&mut self, digits: Digits) -> &mut Self {
        self.write_with(8, |buffer| digits.store_at(buffer, 0))
    }

    /// Writes `value` with six decimal digits.
    pub fn real(&mut self, value: f64) -> &mut Self {
        self.text(&format!("{value:.6}"))
    }

    /// Writes `values` with a space after each.
    #[inline]
    pub fn numbers(&mut self, values: &[u32]) -> &mut Self {
        let groups = values.chunks_exact(GROUP_LEN);
        let remainder = groups.remainder();
        groups.for_each(|group| self.write_group(group));
        self.write_group(remainder);
        self
    }

    /// Writes at most `GROUP_LEN` values, with the fastest formatter that accepts all of them.
    #[inline(always)]
    fn write_group(&mut self, values: &[u32]) {
        let are_all_below = |limit| values.iter().fold(true, |all, &value| all & (value < limit));
        if are_all_below(SHORT_LIMIT) {
            self.write_spaced(values, format_short);
        } else if are_all_below(SPACED_LIMIT) {
            self.write_spaced(values, |value| {
                let Digits { bytes, len } = format_decimal(value);
                Digits { bytes: bytes | u64::from(b' ') << (8 * len), len }
            });
        } else {
            for &value in values {
                self.number(value).text(" ");
            }
        }
    }

    /// `format` must store a space after the digits.
    #[inline(always)]
    fn write_spaced(&mut self, values: &[u32], format: impl Fn(u32) -> Digits) {
        self.write_with(10 * GROUP_LEN, |buffer| {
            values.iter().fold(0, |offset, &value| format(value).store_at(buffer, offset) + 1)
        });
    }
}
