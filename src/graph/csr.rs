//! A graph in compressed sparse row (CSR) form, with each vertex stored just before its edges.
//!
//! A search of a large graph is limited by cache misses. Here an edge holds the offset of its
//! target, so one miss loads both the target's cost and its outgoing edges.
//!
//! ```text
//! offset  0  1     2     3         4     5     6     7         8     9
//! word    0  sink  cost  a, end 6  -> 6  -> 0  cost  b, end 8  cost  ...
//!                  `--- a, with two edges ---  `--- goal b --
//! ```
//!
//! A vertex that has no outgoing edge and is not a goal cannot be on a path. All such vertices
//! share the record at offset 0, whose cost is already minimal, so the search never queues them.

use std::iter::StepBy;
use std::marker::PhantomData;
use std::ops::Range;

/// The number of edges that are inserted in one batch.
const BATCH_LEN: usize = 256;
const SINK_OFFSET: u32 = 0;
/// Marks a goal, in the top bit of its vertex index or of its edge count.
const GOAL_FLAG: u32 = 1 << 31;

/// A directed edge between two vertices, which are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge<W> {
    /// The vertex that it leaves.
    pub from: u32,
    /// The vertex that it enters.
    pub to: u32,
    /// Its cost, which must not be negative.
    pub weight: W,
}

/// An edge weight. A cost is encoded as a `u64` key that preserves order and maps zero to 0.
pub trait Weight: Copy {
    /// A float weight takes a word of its own, and each vertex then also stores a heuristic.
    const IS_FLOAT: bool;
    fn to_key(self) -> u64;
    fn add_keys(a: u64, b: u64) -> u64;
}

impl Weight for u32 {
    const IS_FLOAT: bool = false;
    #[inline]
    fn to_key(self) -> u64 {
        self.into()
    }
    #[inline]
    fn add_keys(a: u64, b: u64) -> u64 {
        a + b
    }
}

/// The bit patterns of non-negative floats have the same order as their values.
impl Weight for f64 {
    const IS_FLOAT: bool = true;
    #[inline]
    fn to_key(self) -> u64 {
        self.to_bits()
    }
    #[inline]
    fn add_keys(a: u64, b: u64) -> u64 {
        (f64::from_bits(a) + f64::from_bits(b)).to_bits()
    }
}

/// The location of a vertex's record while the graph is built.
#[derive(Clone, Copy, Default)]
struct Slot {
    offset: u32,
    /// The offset for its next edge. Until offsets are assigned: its edge count and `GOAL_FLAG`.
    cursor: u32,
}

/// A graph with its sources and goals, and the state of one search.
pub struct CsrGraph<W> {
    words: Vec<u64>,
    /// The offsets of the sources.
    pub sources: Vec<u32>,
    weight_type: PhantomData<W>,
}

impl<W: Weight> CsrGraph<W> {
    const VERTEX_WORDS: usize = 2 + W::IS_FLOAT as usize;
    const EDGE_WORDS: usize = 1 + W::IS_FLOAT as usize;

    /// Builds the graph by a counting sort of `edges`.
    pub fn new(
        vertex_count: usize,
        edges: Vec<Edge<W>>,
        sources: &[u32],
        goals: &[u32],
        heuristic: impl Fn(u32) -> W,
    ) -> Self {
        let mut slots = vec![Slot::default(); vertex_count];
        edges.iter().for_each(|edge| slots[edge.from as usize].cursor += 1);
        goals.iter().for_each(|&goal| slots[goal as usize].cursor |= GOAL_FLAG);
        let record_count = 1 + slots.iter().filter(|slot| slot.cursor != 0).count();
        let mut words = vec![0; record_count * Self::VERTEX_WORDS + edges.len() * Self::EDGE_WORDS];
        let mut offset = Self::VERTEX_WORDS;
        for (vertex, slot) in (0..).zip(&mut slots).filter(|(_, slot)| slot.cursor != 0) {
            let first_edge = offset + Self::VERTEX_WORDS;
            let end = first_edge + (slot.cursor & !GOAL_FLAG) as usize * Self::EDGE_WORDS;
            words[offset] = u64::MAX;
            words[offset + 1] = u64::from(vertex | slot.cursor & GOAL_FLAG) << 32 | end as u64;
            if W::IS_FLOAT {
                words[offset + 2] = heuristic(vertex).to_key();
            }
            *slot = Slot { offset: offset as u32, cursor: first_edge as u32 };
            offset = end;
        }
        Self::insert_edges(&mut words, &mut slots, &edges);
        let sources = sources.iter().map(|&source| slots[source as usize].offset);
        let sources = sources.filter(|&offset| offset != SINK_OFFSET).collect();
        CsrGraph { words, sources, weight_type: PhantomData }
    }

    /// Slot lookups and writes both miss the cache. In separate passes, their misses overlap.
    fn insert_edges(words: &mut [u64], slots: &mut [Slot], edges: &[Edge<W>]) {
        let mut targets = [0; BATCH_LEN];
        let mut offsets = [0; BATCH_LEN];
        for (first_index, batch) in (0..).step_by(BATCH_LEN).zip(edges.chunks(BATCH_LEN)) {
            for (index, edge) in batch.iter().enumerate() {
                targets[index] = slots[edge.to as usize].offset;
                offsets[index] = slots[edge.from as usize].cursor as usize;
                slots[edge.from as usize].cursor += Self::EDGE_WORDS as u32;
            }
            for (index, edge) in batch.iter().enumerate() {
                let (offset, target) = (offsets[index], u64::from(targets[index]));
                if W::IS_FLOAT {
                    words[offset] = (first_index + index as u64) << 32 | target;
                    words[offset + 1] = edge.weight.to_key();
                } else {
                    words[offset] = edge.weight.to_key() << 32 | target;
                }
            }
        }
    }

    /// Returns the lowest known cost of the vertex at `offset`.
    #[inline]
    pub fn get_cost_mut(&mut self, offset: u32) -> &mut u64 {
        &mut self.words[offset as usize]
    }

    #[inline]
    fn get_high_half(&self, offset: u32) -> u32 {
        (self.words[offset as usize] >> 32) as u32
    }

    #[inline]
    pub fn get_vertex_index(&self, offset: u32) -> u32 {
        self.get_high_half(offset + 1) & !GOAL_FLAG
    }

    #[inline]
    pub fn is_goal(&self, offset: u32) -> bool {
        self.get_high_half(offset + 1) & GOAL_FLAG != 0
    }

    #[inline]
    pub fn get_heuristic(&self, offset: u32) -> u64 {
        if W::IS_FLOAT { self.words[offset as usize + 2] } else { 0 }
    }

    /// Returns the offsets of the edges of the vertex at `offset`. Later calls return none, so a
    /// stale queue entry has no effect.
    #[inline]
    pub fn take_edges(&mut self, offset: u32) -> StepBy<Range<u32>> {
        let header = &mut self.words[offset as usize + 1];
        let end = *header as u32;
        *header -= u64::from(end);
        (offset + Self::VERTEX_WORDS as u32..end).step_by(Self::EDGE_WORDS)
    }

    /// Returns the offset of the vertex that the edge at `offset` enters.
    #[inline]
    pub fn get_target(&self, offset: u32) -> u32 {
        self.words[offset as usize] as u32
    }

    #[inline]
    pub fn get_weight(&self, offset: u32) -> u64 {
        if W::IS_FLOAT {
            self.words[offset as usize + 1]
        } else {
            self.get_high_half(offset).into()
        }
    }

    /// Returns the input index of the edge at `offset`. Only edges with float weights store it.
    pub fn get_edge_index(&self, offset: u32) -> u32 {
        self.get_high_half(offset)
    }
}
