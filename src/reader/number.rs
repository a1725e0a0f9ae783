//! Parses text eight bytes at a time (SWAR: SIMD within a register).

use std::str;

/// Multiplied by a byte, this repeats it eight times.
pub const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// The number of bytes that a parser may read.
pub const MAX_NUMBER_LEN: usize = 32;

const POWERS_OF_TEN: [u64; 9] =
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Returns the first eight of `bytes` as a little-endian word.
#[inline]
pub fn load_word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

#[inline]
pub fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t')
}

/// Returns the value and the count of up to eight leading digits.
#[inline]
fn parse_digits(bytes: &[u8]) -> (u64, usize) {
    let values = load_word(bytes) ^ (u64::from(b'0') * EACH_BYTE);
    let above_nine = (values | values.wrapping_add(0x76 * EACH_BYTE)) & (0x80 * EACH_BYTE);
    let count = above_nine.trailing_zeros() / 8;
    let digits = values.checked_shl(64 - 8 * count).unwrap_or(0);
    // Each step joins adjacent groups: digits to pairs, to fours, to eight.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}

/// Returns the value and the length of the leading integer, if it fits in a `u64`.
#[inline(always)]
pub fn parse_integer(bytes: &[u8]) -> Option<(u64, usize)> {
    let (first, len) = parse_digits(bytes);
    if len < 8 {
        return (len > 0).then_some((first, len));
    }
    let (second, len) = parse_digits(&bytes[8..]);
    let value = first * POWERS_OF_TEN[len] + second;
    if len < 8 {
        return Some((value, 8 + len));
    }
    let (third, len) = parse_digits(&bytes[16..]);
    Some((value.checked_mul(POWERS_OF_TEN[len])?.checked_add(third)?, 16 + len))
}

/// Returns the value and the length of the leading float, rounded exactly as by `str::parse`.
#[inline(always)]
pub fn parse_float(bytes: &[u8]) -> Option<(f64, usize)> {
    let sign = usize::from(bytes[0] == b'-');
    let (integer, integer_len) = parse_digits(&bytes[sign..]);
    let mut len = sign + integer_len;
    let (mut fraction, mut fraction_len) = (0, 0);
    if bytes[len] == b'.' {
        (fraction, fraction_len) = parse_digits(&bytes[len + 1..]);
        len += 1 + fraction_len;
    }
    if integer_len == 0 || integer_len == 8 || !is_whitespace(bytes[len]) {
        return parse_long_float(bytes);
    }
    // Both operands are below 2^53 and so exact, which leaves the division as the only rounding.
    let scale = POWERS_OF_TEN[fraction_len];
    let magnitude = (integer * scale + fraction) as i64 as f64 / scale as i64 as f64;
    Some((f64::from_bits(magnitude.to_bits() | (sign as u64) << 63), len))
}

fn parse_long_float(bytes: &[u8]) -> Option<(f64, usize)> {
    let len = bytes[..MAX_NUMBER_LEN].iter().position(|&byte| is_whitespace(byte))?;
    Some((str::from_utf8(&bytes[..len]).ok()?.parse().ok()?, len))
}
