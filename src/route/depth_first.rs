//! Iterative DFS with one bit per cell. O(cells) time, and at most one byte per cell.
//!
//! The stack holds moves instead of cells, so backtracking reverses the last move.
//!
//! **Ties.** Up, right, down, left.

use crate::grid::{Grid, Move, Pos};

/// Searches depth first from `entry`, until it reaches the last row or has visited every reachable
/// cell. Returns two grids, which are open at the visited cells and at the dead ends. The entry
/// is initially visited only if `marks_entry` is true.
///
/// ```
/// # use mazes::{grid::Pos, grid_input, reader::Reader, route};
/// let maze = grid_input::usually_square(&mut Reader::new("000\n101".as_bytes()), 5)?;
/// let (visited, dead_ends) = route::depth_first(&maze, Pos::new(0, 0), true);
/// assert!(visited.is_open(Pos::new(1, 1)) && dead_ends.is_open(Pos::new(0, 2)));
/// # Ok::<(), mazes::error::Error>(())
/// ```
///
/// # Panics
/// If `entry` is outside the maze.
pub fn depth_first(maze: &Grid, entry: Pos, marks_entry: bool) -> (Grid, Grid) {
    let mut unvisited = maze.clone();
    let mut dead_ends = Grid::walled(maze.size());
    unvisited.set_open(entry, !marks_entry);
    let last_row_index = maze.to_index(Pos::new(maze.size().rows - 1, 0));
    let stride = maze.size().cols as isize + 1;
    let offsets = [-stride, 1, stride, -1];
    let mut index = maze.to_index(entry);
    let mut stack = Vec::new();
    'search: while index < last_row_index {
        for direction in Move::CLOCKWISE {
            let next = index.wrapping_add_signed(offsets[direction as usize]);
            if unvisited.open.get_bit(next) {
                unvisited.open.clear_bit(next);
                stack.push(direction);
                index = next;
                continue 'search;
            }
        }
        dead_ends.open.set_bit(index);
        let Some(direction) = stack.pop() else { break };
        index = index.wrapping_add_signed(-offsets[direction as usize]);
    }
    let mut visited = unvisited;
    visited.open.words.iter_mut().zip(&maze.open.words).for_each(|(word, open)| *word ^= open);
    (visited, dead_ends)
}
