//! The distance of every cell, by multi-source BFS on bitboards. O(cells) time.
//!
//! **Ties.** None: no path is returned.

use super::bitboard::{Layout, TileMask};
use super::hadlock::level::SearchControl;
use super::hadlock::{Flat, Search};
use crate::bits::iter_bits;
use crate::grid::{Grid, Pos};

/// The distance of every cell from the nearest source.
pub struct Distances {
    cols: usize,
    /// Row-major: 1 + the distance, or 0 for an unreachable cell.
    table: Vec<u32>,
}

impl Distances {
    /// Returns the distance of `cell`, if it is reachable.
    pub fn get(&self, cell: Pos) -> Option<u32> {
        let row = self.table.chunks(self.cols).nth(cell.row as usize)?;
        row.get(cell.col as usize)?.checked_sub(1)
    }
}

/// Finds the distance of every cell from the nearest of `sources`. Sources in walls are ignored.
///
/// ```
/// # use mazes::{grid::Pos, grid_input, reader::Reader, route};
/// let maze = grid_input::usually_square(&mut Reader::new("010\n000\n110".as_bytes()), 3)?;
/// let distances = route::distances(&maze, &[Pos::new(0, 0), Pos::new(2, 2)]);
/// assert_eq!(distances.get(Pos::new(1, 1)), Some(2));
/// assert_eq!(distances.get(Pos::new(0, 1)), None);
/// # Ok::<(), mazes::error::Error>(())
/// ```
pub fn distances(maze: &Grid, sources: &[Pos]) -> Distances {
    let (layout, cols) = (Layout::new(maze.size()), maze.size().cols as usize);
    let open_sources = sources.iter().filter(|&&cell| maze.is_open(cell));
    let sources = open_sources.map(|&cell| layout.to_mask(cell)).collect();
    let mut table = vec![0; maze.size().rows as usize * cols];
    Search::new(layout, layout.build_tiles(maze), sources, Flat).visit_all(|visit| {
        let corner = layout.to_pos(TileMask { cells: 1, ..visit.mask });
        for bit in iter_bits(visit.mask.cells) {
            let cell = Pos::new(corner.row + bit / 8, corner.col + bit % 8);
            table[cell.row as usize * cols + cell.col as usize] = 1 + visit.get_distance(cell);
        }
        SearchControl::Continue
    });
    Distances { cols, table }
}
