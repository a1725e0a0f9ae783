//! The distance of every cell from one entry, by Hadlock's algorithm and delta decoding.
//!
//! **Idea.** Filling a table of four bytes per cell would take longer than the search. But the
//! [labels](super::labels) show whether a cell is 1 farther or 1 nearer than its neighbour. So in
//! row-major order each distance follows from the cell to its left, or else from the cell above.
//! Only an *anchor*, a cell with walls on both of those sides, has its distance stored.
//!
//! ```text
//! # # # # #
//! # A < < #      A anchor    < from the left    ^ from above
//! # ^ # ^ <
//! ```
//!
//! **Complexity.** O(cells) time. Four bits per cell, and four bytes per anchor.
//!
//! **Ties.** Up, right, down, left.

use super::bitboard::{Layout, TileMask, carry_cells, shift_cells};
use super::hadlock::level::SearchControl;
use super::hadlock::{Flat, Search};
use super::labels::DistanceLabels;
use crate::bits::iter_bits;
use crate::grid::{Grid, Move, Pos};

/// The mark of the entry. An unreachable cell has 0, and a wall has 1.
const ENTRY_MARK: u32 = 2;

/// A sparse table with the mark of each anchor.
struct Anchors {
    /// For each tile, its anchors.
    cells: Vec<u64>,
    /// For each tile, the index in `marks` of its first anchor.
    offsets: Vec<u32>,
    marks: Vec<u32>,
}

impl Anchors {
    fn new(open_tiles: &[u64], layout: Layout) -> Anchors {
        let find_anchors = |tile: usize| {
            let move_open_cells = |tile_offset: usize, direction: Move| {
                let previous = tile.checked_sub(tile_offset).map_or(0, |index| open_tiles[index]);
                shift_cells(open_tiles[tile], direction) | carry_cells(previous, direction)
            };
            open_tiles[tile]
                & !move_open_cells(1, Move::Right)
                & !move_open_cells(layout.tiles_per_row, Move::Down)
        };
        let cells: Vec<u64> = (0..open_tiles.len()).map(find_anchors).collect();
        let mut offsets = Vec::with_capacity(cells.len());
        let mut count = 0;
        for anchors in &cells {
            offsets.push(count);
            count += anchors.count_ones();
        }
        Anchors { cells, offsets, marks: vec![0; count as usize] }
    }

    /// Returns the index in `marks` of the anchor at `bit` of `tile`.
    #[inline]
    fn get_index(&self, tile: usize, bit: u32) -> usize {
        (self.offsets[tile] + (self.cells[tile] & ((1 << bit) - 1)).count_ones()) as usize
    }
}

/// The result of a search from one entry to every reachable cell.
pub struct Survey<'m> {
    maze: &'m Grid,
    labels: DistanceLabels,
    anchors: Anchors,
}

/// Searches all of `maze` from `entry`.
///
/// ```
/// # use mazes::{grid::{Move, Pos}, grid_input, reader::Reader, route};
/// let maze = grid_input::usually_square(&mut Reader::new("0010\n1011".as_bytes()), 5)?;
/// let mut rows = Vec::new();
/// let path = route::survey(&maze, Pos::new(0, 0)).mark_rows(|marks| rows.push(marks.to_vec()));
/// assert_eq!(rows, [[2, 3, 1, 0], [1, 4, 1, 1]]);
/// assert_eq!(path, Some(vec![Move::Right, Move::Down]));
/// # Ok::<(), mazes::error::Error>(())
/// ```
///
/// # Panics
/// If `entry` is not an open cell.
pub fn survey(maze: &Grid, entry: Pos) -> Survey<'_> {
    assert!(maze.is_open(entry), "{} is not open", entry);
    let layout = Layout::new(maze.size());
    let tiles = layout.build_tiles(maze);
    let mut labels = DistanceLabels::new(layout, entry);
    let mut anchors = Anchors::new(&tiles, layout);
    let centre = Pos::new(layout.size.rows / 2, layout.size.cols / 2);
    let mut search = Search::new(layout, tiles, vec![layout.to_mask(entry)], Flat);
    search.set_heading(layout.to_mask(entry), layout.to_mask(centre));
    search.visit_all(
        #[inline(always)]
        |visit| {
            labels.record_visit(visit);
            let TileMask { tile, cells } = visit.mask;
            for bit in iter_bits(cells & anchors.cells[tile]) {
                let index = anchors.get_index(tile, bit);
                let cell = layout.to_pos(TileMask { tile, cells: 1 << bit });
                anchors.marks[index] = ENTRY_MARK + visit.get_distance(cell);
            }
            SearchControl::Continue
        },
    );
    Survey { maze, labels, anchors }
}

/// Eight adjacent cells of a row, with one bit per cell in each field.
#[derive(Clone, Copy, Default)]
struct Octet {
    reached: u8,
    /// Bit 1 of the distance.
    label: u8,
    /// Whether the left neighbour is reached, and so is the reference cell.
    from_left: u8,
    /// Whether the distance is greater than that of the reference cell.
    rises: u8,
}

impl Survey<'_> {
    /// Passes the marks of each row to `accept`: 2 + the distance for a reachable cell, 0 for
    /// another open cell, and 1 for a wall. Returns a shortest path to the last row, if there is one.
    #[inline]
    pub fn mark_rows(self, mut accept: impl FnMut(&[u32])) -> Option<Vec<Move>> {
        let last = self.maze.size().last();
        let mut marks = vec![0; (last.col as usize / 8 + 1) * 8];
        for row in 0..=last.row {
            self.decode_row(row, &mut marks);
            accept(&marks[..=last.col as usize]);
        }
        let min_mark = marks.iter().copied().filter(|&mark| mark >= ENTRY_MARK).min()?;
        let exit_cols = (0..=last.col).filter(|&col| marks[col as usize] == min_mark);
        let exits: Vec<_> = exit_cols.map(|col| Pos::new(last.row, col)).collect();
        drop((marks, self.anchors));
        Some(self.labels.trace_first_path(&exits, min_mark - ENTRY_MARK, Move::CLOCKWISE))
    }

    /// Replaces the `marks` of the row above with those of `row`.
    #[inline(never)]
    fn decode_row(&self, row: u32, marks: &mut [u32]) {
        let tiles_per_row = self.maze.size().cols as usize / 8 + 1;
        let locate_row = |row: u32| (row as usize / 8 * tiles_per_row, row % 8 * 8);
        let (first_tile, shift) = locate_row(row);
        let (first_tile_above, shift_above) = locate_row(row.saturating_sub(1));
        let odd_cells = (self.labels.get_odd_cells() >> shift) as u8;
        let mut previous = Octet::default();
        let mut last_mark = 0_u32;
        for (index, marks) in marks.chunks_exact_mut(8).enumerate() {
            let tile = first_tile + index;
            let [without_bit, with_bit] = self.labels.tiles[tile];
            let reached = ((without_bit | with_bit) >> shift) as u8;
            let label = (with_bit >> shift) as u8;
            let from_left = reached << 1 | previous.reached >> 7;
            let label_left = label << 1 | previous.label >> 7;
            let label_above = (self.labels.tiles[first_tile_above + index][1] >> shift_above) as u8;
            // Bit 1 changes on a step up to an even distance, and on a step down to an odd one.
            let rises = label ^ (from_left & label_left | !from_left & label_above) ^ odd_cells;
            let mut octet = Octet { reached, label, from_left, rises };
            previous = octet;
            if reached & from_left == 0xFF {
                // In an open area, all eight marks follow from the mark before them.
                let sums = &PREFIX_SUMS[usize::from(rises)];
                (0..8).for_each(|col| marks[col] = last_mark.wrapping_add(sums[col]));
                last_mark = last_mark.wrapping_add(sums[7]);
                continue;
            }
            for col in iter_bits(u64::from(reached) & self.anchors.cells[tile] >> shift) {
                // An anchor is decoded as if the cell above were 1 nearer.
                marks[col as usize] =
                    self.anchors.marks[self.anchors.get_index(tile, shift + col)] - 1;
                octet.rises |= 1 << col;
            }
            let walls = !self.maze.get_row_bits(Pos::new(row, 8 * index as u32)) as u8;
            decode_octet(marks, &mut last_mark, octet, walls);
        }
    }
}

/// Replaces eight `marks` with those below them, without branches. `last_mark` is to their left.
#[inline]
fn decode_octet(marks: &mut [u32], last_mark: &mut u32, octet: Octet, walls: u8) {
    let get_masks = |bits: u8| &LANE_MASKS[usize::from(bits)];
    let (from_left, rises) = (get_masks(octet.from_left), get_masks(octet.rises));
    let (reached, walls) = (get_masks(octet.reached), get_masks(walls));
    // Only the second loop is sequential. The compiler vectorises the others.
    let mut decoded = [0; 8];
    for col in 0..8 {
        let plus_or_minus_one = !rises[col] | 1;
        decoded[col] = (marks[col] & !from_left[col]).wrapping_add(plus_or_minus_one);
    }
    for col in 0..8 {
        *last_mark = (*last_mark & from_left[col]).wrapping_add(decoded[col]);
        decoded[col] = *last_mark;
    }
    for col in 0..8 {
        marks[col] = decoded[col] & reached[col] | walls[col] & 1;
    }
}

/// For each byte, the prefix sums of +1 for a set bit and -1 for a clear bit.
static PREFIX_SUMS: [[u32; 8]; 256] = {
    let (mut table, mut n) = ([[0; 8]; 256], 0);
    while n < 256 * 8 {
        let (byte, bit_count) = (n as u32 / 8, n as u32 % 8 + 1);
        table[n / 8][n % 8] = (2 * (byte % (1 << bit_count)).count_ones()).wrapping_sub(bit_count);
        n += 1;
    }
    table
};

/// For each byte, all ones for a set bit and 0 for a clear bit.
static LANE_MASKS: [[u32; 8]; 256] = {
    let (mut table, mut n) = ([[0; 8]; 256], 0);
    while n < 256 * 8 {
        table[n / 8][n % 8] = ((n / 8) as u32 >> (n % 8) & 1).wrapping_neg();
        n += 1;
    }
    table
};
