//! A* with eight neighbours and unit costs, in bands of f, on bitboards.
//!
//! **Idea.** A* expands cells in order of f = g + h: the distance from the start plus an admissible
//! heuristic. Here h is the Chebyshev distance, which is consistent, so f never decreases on a path.
//!
//! The values of f are divided into bands, and within a band the lowest g is expanded first. That is
//! still exact, because every shortest path to a cell stays in that cell's band or earlier ones.
//! So each band is a BFS, which moves whole [tiles](super::bitboard). A cell beyond the band is
//! deferred until the BFS of the next band reaches its g.
//!
//! ```text
//! f - h(start)   0..16   17..32   33..48   49..64   65..80   81..100   101..125
//! band             1       2        3        4        5         6         7
//! ```
//!
//! **Complexity.** O(cells) time at worst, and three bits per cell: g modulo 3 identifies a
//! predecessor.
//!
//! **Ties.** Deterministic, but unspecified except on a 10x10 grid: see `manhattan.rs`.

mod manhattan;

use self::manhattan::find_manhattan_path;
use super::bitboard::{FIRST_COL, Layout, TileMask, shift_cells};
use super::tile_queue::{IndexCache, TileQueue};
use crate::grid::{Grid, Move, Pos};
use std::collections::{HashSet, VecDeque};
use std::mem;

/// Narrow bands visit fewer cells, and wide bands split fewer tiles.
const MIN_BAND_WIDTH: u32 = 16;
/// The width of a later band is the total width of the earlier bands, divided by this.
const BAND_GROWTH_DIVISOR: u32 = 4;

/// Returns a shortest path with eight neighbours, where a diagonal move may pass between two walls.
/// Returns `None` if there is no path or an endpoint is not open.
///
/// ```
/// # use mazes::{grid::{Move, Pos}, grid_input, reader::Reader, route};
/// let maze = grid_input::usually_square(&mut Reader::new("010\n100".as_bytes()), 5)?;
/// let moves = route::shortest_for_king(&maze, Pos::new(0, 0), Pos::new(0, 2));
/// assert_eq!(moves, Some(vec![Move::DownRight, Move::UpRight]));
/// # Ok::<(), mazes::error::Error>(())
/// ```
pub fn shortest_for_king(maze: &Grid, start: Pos, goal: Pos) -> Option<Vec<Move>> {
    if !maze.is_open(start) || !maze.is_open(goal) {
        return None;
    }
    let path =
        find_greedy_path(maze, start, goal).or_else(|| Search::new(maze, goal).find_path(start))?;
    find_manhattan_path(maze, start, goal).filter(|other| other.len() == path.len()).or(Some(path))
}

fn chebyshev(cell: Pos, goal: Pos) -> u32 {
    cell.row.abs_diff(goal.row).max(cell.col.abs_diff(goal.col))
}

/// Returns a path on which f is constant, if a bounded DFS finds one. Such a path is optimal, and
/// avoids the first band, which is very large in open areas.
fn find_greedy_path(maze: &Grid, start: Pos, goal: Pos) -> Option<Vec<Move>> {
    let max_dead_ends = chebyshev(start, goal) as usize / 2;
    let mut dead_ends = HashSet::new();
    let mut path = Vec::new();
    let mut cell = start;
    while cell != goal && dead_ends.len() <= max_dead_ends {
        let is_nearer = |next: Pos| {
            chebyshev(next, goal) < chebyshev(cell, goal)
                && maze.is_open(next)
                && !dead_ends.contains(&next)
        };
        let get_minor_distance =
            |next: Pos| next.row.abs_diff(goal.row).min(next.col.abs_diff(goal.col));
        let candidates = Move::KING.iter().filter(|&&step| is_nearer(cell.after(step)));
        if let Some(&step) = candidates.min_by_key(|&&step| get_minor_distance(cell.after(step))) {
            path.push(step);
            cell = cell.after(step);
        } else {
            dead_ends.insert(cell);
            cell = cell.after(path.pop()?.reversed());
        }
    }
    (cell == goal).then_some(path)
}

/// Returns the cells of the tile at `corner` whose heuristic is at most `max_h`.
#[inline]
fn get_cells_within(corner: Pos, goal: Pos, max_h: i64) -> u64 {
    // The range of the tile's rows or columns that is inside the square around the goal.
    let get_range = |first: u32, goal: u32| {
        let offset = i64::from(goal) - i64::from(first);
        (offset - max_h).clamp(0, 8) as u32..(offset + max_h + 1).clamp(0, 8) as u32
    };
    let (rows, cols) = (get_range(corner.row, goal.row), get_range(corner.col, goal.col));
    let first_rows = |count: u32| !(u64::MAX << (4 * count) << (4 * count));
    let first_cols = |count: u32| ((1 << count) - 1) * FIRST_COL;
    first_rows(rows.end) & !first_rows(rows.start) & first_cols(cols.end) & !first_cols(cols.start)
}

/// Cells that are beyond the current band.
struct Deferred {
    g: u32,
    mask: TileMask,
}

struct Search {
    layout: Layout,
    goal: Pos,
    unvisited: Vec<u64>,
    /// For each tile, the low and the high bit of 1 + g modulo 3. Both are 0 for an unvisited cell.
    labels: Vec<[u64; 2]>,
    /// Sorted by g.
    deferred: VecDeque<Deferred>,
}

impl Search {
    fn new(maze: &Grid, goal: Pos) -> Search {
        let layout = Layout::new(maze.size());
        let labels = vec![[0; 2]; layout.tile_count];
        Search {
            layout,
            goal,
            unvisited: layout.build_tiles(maze),
            labels,
            deferred: VecDeque::new(),
        }
    }

    fn find_path(mut self, start: Pos) -> Option<Vec<Move>> {
        let mut queues = Default::default();
        let mut cache = [0; 1024];
        let min_f = chebyshev(start, self.goal);
        let mut max_f = min_f;
        self.deferred.push_back(Deferred { g: 0, mask: self.layout.to_mask(start) });
        while !self.deferred.is_empty() {
            max_f += ((max_f - min_f) / BAND_GROWTH_DIVISOR).max(MIN_BAND_WIDTH);
            if let Some(distance) = self.expand_band(max_f, &mut queues, &mut cache) {
                return Some(self.reconstruct_path(distance));
            }
        }
        None
    }

    /// Expands the cells up to `max_f` in order of g. Returns the goal's g, if it is among them.
    fn expand_band(
        &mut self,
        max_f: u32,
        queues: &mut [TileQueue; 2],
        cache: &mut IndexCache,
    ) -> Option<u32> {
        let (layout, goal, target) = (self.layout, self.goal, self.layout.to_mask(self.goal));
        let Search { unvisited, labels, deferred, .. } = self;
        let [current, next] = queues;
        let (mut current, mut next) = (current, next);
        let mut inherited_count = deferred.len();
        let mut g = 0;
        while inherited_count > 0 || !current.entries.is_empty() {
            while inherited_count > 0 && (current.entries.is_empty() || deferred[0].g == g) {
                let entry = deferred.pop_front()?;
                current.push_unvisited(entry.mask, unvisited, cache);
                g = entry.g;
                inherited_count -= 1;
            }
            let max_h = i64::from(max_f) - i64::from(g);
            let covers_grid = max_h >= i64::from(layout.size.rows.max(layout.size.cols));
            let [low, high] = [[!0, 0], [0, !0], [!0, !0]][g as usize % 3];
            while let Some(TileMask { tile, mut cells }) = current.pop() {
                cells &= unvisited[tile];
                if !covers_grid {
                    let corner = layout.to_pos(TileMask { tile, cells: 1 });
                    let beyond = cells & !get_cells_within(corner, goal, max_h);
                    if beyond != 0 {
                        deferred.push_back(Deferred { g, mask: TileMask { tile, cells: beyond } });
                        cells &= !beyond;
                    }
                }
                unvisited[tile] &= !cells;
                labels[tile] = [labels[tile][0] | cells & low, labels[tile][1] | cells & high];
                push_neighbours(layout, TileMask { tile, cells }, next, unvisited, cache);
            }
            if unvisited[target.tile] & target.cells == 0 {
                return Some(g);
            }
            mem::swap(&mut current, &mut next);
            g += 1;
        }
        None
    }

    /// Returns whether `cell` was visited with a g that is congruent to `g` modulo 3.
    #[inline]
    fn has_label(&self, cell: Pos, g: u32) -> bool {
        let TileMask { tile, cells } = self.layout.to_mask(cell);
        let labels = self.labels.get(tile).filter(|_| cell.col < self.layout.size.cols);
        labels.is_some_and(|[low, high]| {
            u32::from(low & cells != 0) + 2 * u32::from(high & cells != 0) == 1 + g % 3
        })
    }

    fn reconstruct_path(&self, distance: u32) -> Vec<Move> {
        let mut path = vec![Move::Up; distance as usize];
        let mut cell = self.goal;
        let mut direction = Move::Up;
        for (step, g) in path.iter_mut().zip(0..distance).rev() {
            let is_last_step = |step: &Move| self.has_label(cell.after(step.reversed()), g);
            // Paths are mostly straight, so the previous direction is tried first.
            if !is_last_step(&direction) {
                let found = Move::KING.iter().copied().find(is_last_step);
                direction = found.expect("every visited cell but the start has a predecessor");
            }
            *step = direction;
            cell = cell.after(direction.reversed());
        }
        path
    }
}

/// Pushes the eight neighbours of `mask`, by dilating it horizontally and then vertically.
#[inline]
fn push_neighbours(
    layout: Layout,
    mask: TileMask,
    queue: &mut TileQueue,
    unvisited: &[u64],
    cache: &mut IndexCache,
) {
    let cells =
        mask.cells | shift_cells(mask.cells, Move::Left) | shift_cells(mask.cells, Move::Right);
    push_column(layout, TileMask { cells, ..mask }, queue, unvisited, cache);
    push_column(layout, layout.carry_mask(mask, Move::Left), queue, unvisited, cache);
    push_column(layout, layout.carry_mask(mask, Move::Right), queue, unvisited, cache);
}

/// Pushes `mask` and the cells above and below it.
#[inline]
fn push_column(
    layout: Layout,
    mask: TileMask,
    queue: &mut TileQueue,
    unvisited: &[u64],
    cache: &mut IndexCache,
) {
    let cells =
        mask.cells | shift_cells(mask.cells, Move::Up) | shift_cells(mask.cells, Move::Down);
    queue.push_unvisited(TileMask { cells, ..mask }, unvisited, cache);
    queue.push_unvisited(layout.carry_mask(mask, Move::Up), unvisited, cache);
    queue.push_unvisited(layout.carry_mask(mask, Move::Down), unvisited, cache);
}
