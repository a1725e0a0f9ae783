//! A* with [canonical successors](super::moves), run independently from both endpoints.
//!
//! A* expands voxels in order of *f*: the length so far plus the distance to the goal in an empty
//! map. If the goal is enclosed, that heuristic is weak and the search expands the open space around
//! it, whereas a search from the goal finishes early. So both searches run interleaved, and the
//! first to finish returns the path. In both, *f* increases towards the path's length, so the one
//! with the higher *f* gets most time slices.
//!
//! **Complexity.** Time and memory are linear in the voxels that the faster search visits, and do
//! not depend on the size of the map.
//!
//! **Tie-break.** Equal *f* is expanded last in, first out, and the most diagonal move is pushed
//! last, so in open space only the path is expanded. Lengths are integers, so ties are exact.

use super::map::Voxels;
use super::moves::{self, MOVES, MOVES_BY_AXIS_COUNT, NO_MOVE, Voxel};
use super::visits::{Visit, VisitTable};
use crate::radix_heap::{Entry, RadixHeap};

/// The length of a move along 0, 1, 2 or 3 axes: 0, 1, sqrt 2 and sqrt 3. With this unit, the
/// relative rounding error of both roots is below 2e-13.
const MOVE_LENGTHS: [u64; 4] = [0, 237_386_836, 335_715_683, 411_166_061];
/// The number of queue entries that a search processes in one time slice.
const SLICE_LEN: usize = 64;
/// The search with the lower *f* gets one of this many time slices.
const SLICES_PER_CYCLE: u64 = 16;

/// Returns the length of a shortest path from `a` to `b` in an empty map.
#[inline]
fn estimate_length(a: Voxel, b: Voxel) -> u64 {
    let get_distance = |axis: usize| u64::from(a[axis].abs_diff(b[axis]));
    let (x, y, z) = (get_distance(0), get_distance(1), get_distance(2));
    let (min, max) = (x.min(y).min(z), x.max(y).max(z));
    let median = x + y + z - min - max;
    let [_, straight, planar, spatial] = MOVE_LENGTHS;
    min * (spatial - planar) + median * (planar - straight) + max * straight
}

#[derive(Clone, Copy)]
struct QueueEntry {
    index: u32,
    last_move: u8,
}

enum SearchStatus {
    Running,
    ReachedGoal,
    Exhausted,
}

/// A* from one endpoint.
#[derive(Default)]
struct Search {
    queue: RadixHeap<QueueEntry>,
    visits: VisitTable,
    goal: Voxel,
    /// The last *f* that was expanded.
    lower_bound: u64,
}

impl Search {
    fn reset(&mut self, map: &Voxels, start: Voxel, goal: Voxel) {
        self.goal = goal;
        self.lower_bound = estimate_length(start, goal);
        self.visits.reset(map.size());
        *self.visits.get_mut(start) = Visit::new(0, NO_MOVE);
        self.queue.clear();
        let entry = QueueEntry { index: map.to_index(start), last_move: NO_MOVE };
        self.queue.push(self.lower_bound, entry);
    }

    fn run_slice(&mut self, map: &Voxels) -> SearchStatus {
        for _ in 0..SLICE_LEN {
            let Some(Entry { key, item }) = self.queue.pop() else {
                return SearchStatus::Exhausted;
            };
            let current = map.to_voxel(item.index);
            let visit = *self.visits.get_mut(current);
            if visit.get_last_move() != item.last_move {
                continue; // The entry is stale: a shorter path was found after it was pushed.
            }
            self.lower_bound = key;
            if current == self.goal {
                return SearchStatus::ReachedGoal;
            }
            let blocked = map.get_blocked_neighbours(current, item.index);
            let successors = moves::get_canonical_successors(item.last_move, blocked);
            let [straight, planar, spatial] =
                MOVES_BY_AXIS_COUNT.map(|mask| u128::from(successors & mask));
            let mut ordered_moves = straight | planar << 32 | spatial << 64;
            while ordered_moves != 0 {
                let last_move = (ordered_moves.trailing_zeros() % 32) as u8;
                ordered_moves &= ordered_moves - 1;
                let step = &MOVES[usize::from(last_move)];
                let next = step.apply_to(current);
                let length = visit.get_length() + MOVE_LENGTHS[step.axis_count];
                let next_visit = self.visits.get_mut(next);
                if length < next_visit.get_length() {
                    *next_visit = Visit::new(length, last_move);
                    let entry = QueueEntry { index: map.to_index(next), last_move };
                    self.queue.push(length + estimate_length(next, self.goal), entry);
                }
            }
        }
        SearchStatus::Running
    }

    /// Returns the path from this search's goal back to its start.
    fn reconstruct_path(&mut self) -> Vec<Voxel> {
        let mut path = Vec::new();
        let mut current = self.goal;
        loop {
            path.push(current);
            match self.visits.get_mut(current).get_last_move() {
                NO_MOVE => return path,
                index => current = MOVES[usize::from(moves::reverse_move(index))].apply_to(current),
            }
        }
    }
}

/// Answers path queries, and reuses its allocations between them.
#[derive(Default)]
pub struct Router {
    forward: Search,
    backward: Search,
}

impl Router {
    /// Returns the voxels of a shortest path, or `None` if there is none or an endpoint is blocked.
    /// `start` and `goal` must be inside `map`.
    pub fn shortest_route(
        &mut self,
        map: &Voxels,
        start: Voxel,
        goal: Voxel,
    ) -> Option<Vec<Voxel>> {
        if !map.is_free(start) || !map.is_free(goal) {
            return None;
        }
        self.forward.reset(map, start, goal);
        self.backward.reset(map, goal, start);
        let mut slice_count = 0;
        loop {
            slice_count += 1;
            let runs_leader = slice_count % SLICES_PER_CYCLE != 0;
            let is_backward_leader = self.backward.lower_bound >= self.forward.lower_bound;
            let runs_backward = is_backward_leader == runs_leader;
            let search = if runs_backward { &mut self.backward } else { &mut self.forward };
            match search.run_slice(map) {
                SearchStatus::Running => {}
                SearchStatus::Exhausted => return None,
                SearchStatus::ReachedGoal => {
                    let mut path = search.reconstruct_path();
                    if !runs_backward {
                        path.reverse();
                    }
                    return Some(path);
                }
            }
        }
    }
}

/// Returns the Euclidean length of `path`. Moves are counted by type, so that rounding errors do
/// not accumulate.
pub fn length(path: &[Voxel]) -> f64 {
    let mut counts = [0_u32; 4];
    for pair in path.windows(2) {
        counts[(0..3).filter(|&axis| pair[0][axis] != pair[1][axis]).count()] += 1;
    }
    (0..).zip(counts).map(|(axes, count)| f64::from(count) * f64::from(axes).sqrt()).sum()
}
