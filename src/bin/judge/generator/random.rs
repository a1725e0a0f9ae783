//! Seeded random numbers that are the same on every platform (the SplitMix64 generator).

use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    /// Creates a generator whose seed is a hash of `seed` and `name`.
    pub fn from_name(seed: u64, name: &str) -> Random {
        Random(name.bytes().fold(seed, |seed, byte| Random(seed ^ u64::from(byte)).next_u64()))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// Returns a number in `0..end`.
    pub fn next_below(&mut self, end: usize) -> usize {
        ((u128::from(self.next_u64()) * end as u128) >> 64) as usize
    }

    pub fn next_in_range(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.next_below(range.end() - range.start() + 1)
    }

    /// Rejection sampling: returns the first generated value that is accepted.
    pub fn sample_until<T>(
        &mut self,
        generate: impl Fn(&mut Random) -> T,
        is_accepted: impl Fn(&T) -> bool,
    ) -> T {
        loop {
            let value = generate(self);
            if is_accepted(&value) {
                return value;
            }
        }
    }

    /// Returns true with a probability of `percent` / 100.
    pub fn next_bool(&mut self, percent: usize) -> bool {
        self.next_below(100) < percent
    }

    pub fn choose_item<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.next_below(items.len())]
    }

    pub fn shuffle_items<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.next_below(last + 1));
        }
    }
}
