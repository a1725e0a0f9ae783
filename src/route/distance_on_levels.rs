//! The distance between two cells of a 3D maze, by Hadlock's algorithm. O(cells) time.
//!
//! Building tiles would dominate for a maze that fits in 128 bits, so that uses bit-parallel BFS.
//!
//! **Ties.** None: no path is returned.

use super::bitboard::Layout;
use super::hadlock::Search;
use super::hadlock::layers::Layers;
use super::hadlock::level::SearchControl::{Continue, Stop};
use crate::grid::{Grid, Pos, Size};

/// Returns the minimum number of moves from `start` to `goal`, if there is a path. The rows of
/// `maze` form `level_count` equal levels, and a move may also go to an adjacent level.
///
/// ```
/// # use mazes::{grid::Pos, grid_input, reader::Reader, route};
/// let maze = grid_input::usually_square(&mut Reader::new("010\n000".as_bytes()), 5)?;
/// assert_eq!(route::distance_on_levels(&maze, 2, Pos::new(0, 0), Pos::new(0, 2)), Some(4));
/// # Ok::<(), mazes::error::Error>(())
/// ```
///
/// # Panics
/// If `level_count` does not divide the number of rows.
#[inline]
pub fn distance_on_levels(maze: &Grid, level_count: u32, start: Pos, goal: Pos) -> Option<u32> {
    let Size { rows, cols } = maze.size();
    assert_eq!(rows % level_count, 0);
    if !maze.is_open(start) || !maze.is_open(goal) {
        return None;
    }
    // Levels of one row are equivalent to the rows of one level.
    let level_size =
        Size { rows: if level_count == rows { rows } else { rows / level_count }, cols };
    if maze.to_index(maze.size().last()) < 128 {
        return run_bit_parallel_bfs(maze, level_size, start, goal);
    }
    run_layered_search(maze, level_size, start, goal)
}

fn run_layered_search(maze: &Grid, level_size: Size, start: Pos, goal: Pos) -> Option<u32> {
    let layout = Layout::new(level_size);
    let layers = Layers { layout };
    let (source, target) = (layers.to_layer_mask(start), layers.to_layer_mask(goal));
    let search = Search::new(layout, layout.build_tiles(maze), vec![source], layers);
    search.find_target(target, Stop, |_| Continue).to_distance()
}

/// BFS with the whole maze in one `u128`, where each move is a shift.
#[inline]
fn run_bit_parallel_bfs(maze: &Grid, level_size: Size, start: Pos, goal: Pos) -> Option<u32> {
    let open = u128::from(maze.open.get_bits(0)) | u128::from(maze.open.get_bits(64)) << 64;
    let row_stride = level_size.cols + 1;
    let level_stride = level_size.rows * row_stride;
    let shift_up = |cells: u128, count: u32| cells.checked_shr(count).unwrap_or(0);
    let shift_down = |cells: u128, count: u32| cells.checked_shl(count).unwrap_or(0);
    // No row move may cross the boundary above the first row of a level.
    let mut first_rows = shift_down(1, row_stride).wrapping_sub(1);
    let mut period = level_stride;
    while period < maze.size().rows * row_stride {
        first_rows |= shift_down(first_rows, period);
        period *= 2;
    }
    let target = 1_u128 << maze.to_index(goal);
    let mut visited = 1_u128 << maze.to_index(start);
    let mut distance = 0;
    while visited & target == 0 {
        let by_col = visited >> 1 | visited << 1;
        let by_row = shift_up(visited & !first_rows, row_stride)
            | shift_down(visited, row_stride) & !first_rows;
        let by_level = shift_up(visited, level_stride) | shift_down(visited, level_stride);
        let frontier = (by_col | by_row | by_level) & open & !visited;
        if frontier == 0 {
            return None;
        }
        visited |= frontier;
        distance += 1;
    }
    Some(distance)
}
