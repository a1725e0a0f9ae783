//! A FIFO queue that merges entries of the same tile.

use super::bitboard::TileMask;

/// The number of popped entries after which their memory is reused.
const COMPACTION_THRESHOLD: usize = 4096;

/// A direct-mapped cache from tile to queue index. A miss only costs a duplicate entry.
pub type IndexCache = [u16; 1024];

#[derive(Default)]
pub struct TileQueue {
    /// The entries before `head` have been popped.
    pub entries: Vec<TileMask>,
    head: usize,
}

impl TileQueue {
    #[inline]
    pub fn push(&mut self, mask: TileMask, cache: &mut IndexCache) {
        if mask.cells == 0 {
            return;
        }
        let index = &mut cache[mask.tile % 1024];
        match self.entries.get_mut(usize::from(*index)) {
            Some(entry) if entry.tile == mask.tile => entry.cells |= mask.cells,
            _ => {
                *index = self.entries.len() as u16;
                self.entries.push(mask);
            }
        }
    }

    /// Pushes the cells of `mask` that are `unvisited`.
    #[inline]
    pub fn push_unvisited(&mut self, mask: TileMask, unvisited: &[u64], cache: &mut IndexCache) {
        let cells = unvisited.get(mask.tile).map_or(0, |open| open & mask.cells);
        self.push(TileMask { cells, ..mask }, cache);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<TileMask> {
        if self.head == COMPACTION_THRESHOLD && self.entries.len() < 4 * COMPACTION_THRESHOLD {
            self.remove_popped();
        }
        let Some(entry) = self.entries.get_mut(self.head) else {
            self.entries.clear();
            self.head = 0;
            return None;
        };
        self.head += 1;
        let mask = *entry;
        entry.tile = usize::MAX; // Prevents merging into a popped entry.
        Some(mask)
    }

    #[cold]
    fn remove_popped(&mut self) {
        self.entries.drain(..self.head);
        self.head = 0;
    }
}
