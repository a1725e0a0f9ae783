//! Bit sets, stored in 64-bit words.

use std::iter;

/// Returns a mask of the lowest `bit_count` bits, for `bit_count` in `0..=64`.
#[inline]
pub fn low_mask(bit_count: usize) -> u64 {
    ((1_u128 << bit_count) - 1) as u64
}

/// Returns the index of each set bit, in ascending order.
#[inline]
pub fn iter_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let index = (bits != 0).then_some(bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        index
    })
}

/// A bit set. Bits past the end read as 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitSet {
    pub words: Vec<u64>,
}

impl BitSet {
    pub fn with_zeros(bit_count: usize) -> BitSet {
        BitSet { words: vec![0; bit_count / 64 + 1] }
    }

    #[inline]
    fn get_word(&self, word_index: usize) -> u64 {
        self.words.get(word_index).copied().unwrap_or(0)
    }

    #[inline]
    pub fn get_bit(&self, index: usize) -> bool {
        self.get_word(index / 64) >> (index % 64) & 1 == 1
    }

    /// Returns the 64 bits from `index`.
    #[inline]
    pub fn get_bits(&self, index: usize) -> u64 {
        let low = u128::from(self.get_word(index / 64));
        let high = u128::from(self.get_word(index / 64 + 1));
        ((high << 64 | low) >> (index % 64)) as u64
    }

    #[inline]
    pub fn set_bit(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn clear_bit(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }
}

/// Builds a [`BitSet`] by appending.
#[derive(Default)]
pub struct BitWriter {
    words: Vec<u64>,
    /// The incomplete word that follows `words`.
    tail: u64,
    pub len: usize,
}

impl BitWriter {
    /// Appends `count` bits, fewer than 64. The higher bits of `bits` must be 0.
    #[inline]
    pub fn push(&mut self, bits: u64, count: usize) {
        let offset = self.len % 64;
        self.tail |= bits << offset;
        self.len += count;
        if offset + count >= 64 {
            self.words.push(self.tail);
            self.tail = bits >> (64 - offset);
        }
    }

    pub fn truncate_bits(&mut self, len: usize) {
        self.len = len.min(self.len);
        self.tail = self.words.get(len / 64).unwrap_or(&self.tail) & low_mask(self.len % 64);
        self.words.truncate(len / 64);
    }

    #[inline]
    pub fn into_set(mut self) -> BitSet {
        self.words.push(self.tail);
        BitSet { words: self.words }
    }
}
