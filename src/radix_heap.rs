//! A radix heap: a priority queue whose minimum key never decreases.
//!
//! Keys are numbers in base 64. An entry is stored in the bucket of the highest digit in which its
//! key differs from the last key removed, so a push compares no entries. When a bucket becomes the
//! first, its entries are redistributed into buckets of lower digits.
//!
//! **Complexity.** An entry moves at most once for each of its 11 digits, and usually once or twice.
//!
//! **Tie-break.** Equal keys are removed last in, first out.

use std::mem;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const LEVEL_COUNT: usize = 11;
/// An emptied bucket with a larger capacity is freed.
const MAX_RETAINED_CAPACITY: usize = 64;

#[derive(Clone, Copy)]
pub struct Entry<T> {
    pub key: u64,
    pub item: T,
}

pub struct RadixHeap<T> {
    last_key: u64,
    /// The entries whose key is `last_key`.
    minimum_entries: Vec<Entry<T>>,
    /// An entry pushed into an empty heap, as in a path graph. It needs no bucket while alone.
    single_entry: Option<Entry<T>>,
    len: usize,
    /// Indexed by level (the position of the digit), then by digit. Allocated on first use.
    buckets: [Vec<Vec<Entry<T>>>; LEVEL_COUNT],
    /// For each level, a bit for each non-empty bucket.
    occupied: [u64; LEVEL_COUNT],
}

struct BucketIndex {
    level: usize,
    digit: usize,
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        RadixHeap {
            last_key: 0,
            minimum_entries: Vec::new(),
            single_entry: None,
            len: 0,
            buckets: Default::default(),
            occupied: [0; LEVEL_COUNT],
        }
    }
}

impl<T: Copy> RadixHeap<T> {
    /// Removes all entries, and keeps the allocations.
    pub fn clear(&mut self) {
        while let Some(BucketIndex { level, digit }) = self.release_first_bucket() {
            self.buckets[level][digit].clear();
        }
        self.minimum_entries.clear();
        self.single_entry = None;
        self.last_key = 0;
        self.len = 0;
    }

    /// Adds `item`. A `key` below the last one removed, which rounding can cause, is raised to it.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) {
        let entry = Entry { key: key.max(self.last_key), item };
        self.len += 1;
        if self.len == 1 {
            self.single_entry = Some(entry);
            return;
        }
        if let Some(single_entry) = self.single_entry.take() {
            self.insert_into_bucket(single_entry);
        }
        self.insert_into_bucket(entry);
    }

    /// Removes and returns an entry with the minimum key.
    #[inline]
    pub fn pop(&mut self) -> Option<Entry<T>> {
        self.len = self.len.checked_sub(1)?;
        if let Some(entry) = self.single_entry.take() {
            self.last_key = entry.key;
            return Some(entry);
        }
        if self.minimum_entries.is_empty() {
            self.redistribute_first_bucket();
        }
        self.minimum_entries.pop()
    }

    #[inline(always)]
    fn insert_into_bucket(&mut self, entry: Entry<T>) {
        let Some(highest_bit) = (entry.key ^ self.last_key).checked_ilog2() else {
            return self.minimum_entries.push(entry);
        };
        let level = (highest_bit / DIGIT_BITS) as usize;
        let digit = (entry.key >> (level as u32 * DIGIT_BITS)) as usize % BASE;
        if self.buckets[level].is_empty() {
            self.buckets[level].resize_with(BASE, Vec::new);
        }
        self.buckets[level][digit].push(entry);
        self.occupied[level] |= 1 << digit;
    }

    /// Marks the first non-empty bucket as empty, and returns its index.
    #[inline]
    fn release_first_bucket(&mut self) -> Option<BucketIndex> {
        let level = self.occupied.iter().position(|&digits| digits != 0)?;
        let digit = self.occupied[level].trailing_zeros() as usize;
        self.occupied[level] ^= 1 << digit;
        Some(BucketIndex { level, digit })
    }

    #[inline]
    fn redistribute_first_bucket(&mut self) {
        let Some(BucketIndex { level, digit }) = self.release_first_bucket() else { return };
        let bucket = &mut self.buckets[level][digit];
        self.last_key = bucket.iter().map(|entry| entry.key).min().unwrap_or(self.last_key);
        if bucket.len() == 1 {
            return mem::swap(bucket, &mut self.minimum_entries);
        }
        let mut bucket = mem::take(bucket);
        bucket.drain(..).for_each(|entry| self.insert_into_bucket(entry));
        if bucket.capacity() <= MAX_RETAINED_CAPACITY {
            self.buckets[level][digit] = bucket;
        }
    }
}
