//! Maps distinct 64-bit ids to consecutive indices, with an open-addressing hash table.
//!
//! A lookup in a large table is a cache miss. So ids are processed in batches, where a first pass
//! only loads the slots and the misses overlap.

use crate::reader::records::{self, BATCH_LEN};
use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;
use std::hint;

/// These bits of a slot hold 1 + an index, or 0 if it is empty. The other bits are a tag from the
/// hash, which rejects most other ids without loading them.
const INDEX_MASK: u32 = (1 << 26) - 1;
const NOT_FOUND: u32 = u32::MAX;

/// A slot index, and the tag of the id that belongs there.
struct Probe {
    slot: usize,
    tag: u32,
}

pub struct IdMap {
    ids: Vec<u64>,
    /// The number of ids that the header declares.
    declared_len: usize,
    slots: Vec<u32>,
    /// The number of `ids` that are in `slots`.
    hashed_len: usize,
    /// Random, so that no input can force collisions.
    seed: u64,
}

impl IdMap {
    /// Creates an empty map, whose capacity grows towards `declared_len` as ids arrive.
    pub fn new(declared_len: usize) -> IdMap {
        let seed = RandomState::new().hash_one(0);
        IdMap { ids: Vec::new(), declared_len, slots: vec![0], hashed_len: 0, seed }
    }

    pub fn into_ids(self) -> Vec<u64> {
        self.ids
    }

    /// Appends `batch`. Fails with the index in `batch` of the first duplicate.
    pub fn insert_batch(&mut self, batch: impl ExactSizeIterator<Item = u64>) -> Result<(), usize> {
        let old_len = self.ids.len();
        records::append_batch(&mut self.ids, batch, self.declared_len);
        // Increasing ids are distinct, so they need no table until one is looked up.
        let recent = &self.ids[old_len.saturating_sub(1)..];
        if self.hashed_len == 0 && recent.windows(2).all(|pair| pair[0] < pair[1]) {
            return Ok(());
        }
        self.update_table().map_err(|index| index - old_len)
    }

    /// Stores the index of each id of `batch` in `indices`. Fails with the index in `batch` of the
    /// first unknown id.
    pub fn find_batch(&mut self, batch: &[u64], indices: &mut Vec<u32>) -> Result<(), usize> {
        self.update_table()?;
        indices.clear();
        indices.extend(batch.iter().map(|&id| self.slots[self.start_probe(id).slot] & INDEX_MASK));
        // Most ids are in their first slot. Only the others need linear probing.
        for (index, &id) in indices.iter_mut().zip(batch) {
            let candidate = index.wrapping_sub(1);
            *index =
                if self.ids.get(candidate as usize) == Some(&id) { candidate } else { NOT_FOUND };
        }
        for (batch_index, index) in indices.iter_mut().enumerate() {
            if *index == NOT_FOUND {
                let entry = self.slots[self.find_slot(batch[batch_index]).slot];
                *index = (entry & INDEX_MASK).checked_sub(1).ok_or(batch_index)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn start_probe(&self, id: u64) -> Probe {
        let hash = (id ^ self.seed).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (((hash >> 32) * self.slots.len() as u64) >> 32) as usize;
        Probe { slot, tag: hash as u32 & !INDEX_MASK }
    }

    /// Returns the slot that holds `id`, or else the empty slot where it belongs.
    #[inline]
    fn find_slot(&self, id: u64) -> Probe {
        let Probe { mut slot, tag } = self.start_probe(id);
        loop {
            // With another tag, this index is out of bounds.
            let index = ((self.slots[slot] ^ tag) as usize).wrapping_sub(1);
            if self.ids.get(index) == Some(&id) || self.slots[slot] == 0 {
                return Probe { slot, tag };
            }
            slot = if slot + 1 < self.slots.len() { slot + 1 } else { 0 };
        }
    }

    /// Hashes the ids that are not yet in the table. Fails with the index of the first duplicate.
    fn update_table(&mut self) -> Result<(), usize> {
        // A small table can afford a low load factor, which avoids most collisions.
        let get_capacity = |len: usize| 2 * len + (16 * len).min(1 << 17) + 1;
        if self.slots.len() < get_capacity(self.ids.len()) {
            // The old table is freed first, to limit peak memory.
            self.slots = Vec::new();
            self.slots = vec![0; get_capacity(self.declared_len.min(4096 * self.ids.len()))];
            self.hashed_len = 0;
        }
        for first_index in (self.hashed_len..self.ids.len()).step_by(BATCH_LEN) {
            let batch = &self.ids[first_index..self.ids.len().min(first_index + BATCH_LEN)];
            hint::black_box(
                batch.iter().fold(0, |any, &id| any | self.slots[self.start_probe(id).slot]),
            );
            for (index, &id) in (first_index..).zip(batch) {
                let Probe { slot, tag } = self.find_slot(id);
                if self.slots[slot] != 0 {
                    return Err(index);
                }
                self.slots[slot] = tag | (index as u32 + 1);
            }
        }
        self.hashed_len = self.ids.len();
        Ok(())
    }
}
