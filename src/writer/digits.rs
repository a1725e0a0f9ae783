//! Formats decimal numbers without branches, with eight characters in a `u64`.

/// The smallest number that [`format_short`] does not accept.
pub const SHORT_LIMIT: u32 = 10_000;
/// The smallest number that [`format_decimal`] does not accept.
pub const DECIMAL_LIMIT: u64 = 100_000_000;

const ZEROS: u64 = u64::from_le_bytes(*b"00000000");

/// Up to eight characters, with the first in the lowest byte.
#[derive(Clone, Copy)]
pub struct Digits {
    pub bytes: u64,
    pub len: usize,
}

/// Returns the values of the four digits of `n`, one per byte.
const fn split_digits(n: u32) -> u32 {
    (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24
}

static FOUR_DIGITS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        table[n] = split_digits(n as u32);
        n += 1;
    }
    table
};

/// The text of each index and a space, with the digit count in the top three bits.
static SHORT_NUMBERS: [u64; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        let zero_count = (n < 10) as u64 + (n < 100) as u64 + (n < 1000) as u64;
        let padded = split_digits(n as u32) as u64 | u64::from_le_bytes(*b"0000 \0\0\0");
        table[n] = padded >> (8 * zero_count) | (4 - zero_count) << 61;
        n += 1;
    }
    table
};

/// Returns eight digits, including leading zeros.
#[inline]
pub fn format_padded(value: u32) -> Digits {
    let look_up = |n: u32| u64::from(FOUR_DIGITS[n as usize]);
    Digits { bytes: look_up(value / 10_000) | look_up(value % 10_000) << 32 | ZEROS, len: 8 }
}

#[inline]
pub fn format_decimal(value: u32) -> Digits {
    let padded = format_padded(value).bytes;
    let zero_count = ((padded ^ ZEROS) | 1 << 56).trailing_zeros() as usize / 8;
    Digits { bytes: padded >> (8 * zero_count), len: 8 - zero_count }
}

/// Faster than [`format_decimal`]. The byte after the digits is a space.
#[inline]
pub fn format_short(value: u32) -> Digits {
    let bytes = SHORT_NUMBERS[value as usize];
    Digits { bytes, len: (bytes >> 61) as usize }
}

impl Digits {
    /// Stores eight bytes at `buffer[offset]`, and returns the offset after the digits.
    #[inline]
    pub fn store_at(self, buffer: &mut [u8], offset: usize) -> usize {
        buffer[offset..][..8].copy_from_slice(&self.bytes.to_le_bytes());
        offset + self.len
    }
}
