//! Shapes with extreme proportions or endpoints, on which a fast search may be slow.

use crate::generator::mazes::{choose_cell, mirror_randomly};
use crate::generator::random::Random;
use crate::model::maze::{Cell, Maze, ORIGIN, add_offset};

/// Returns an open strip, 1 to 4 cells wide, with endpoints in its corners. If `size` exceeds the
/// statement's `max_side`, the strip is much longer than `size`.
pub fn generate_thin(random: &mut Random, size: Cell, max_side: usize) -> Maze {
    let length = if size[1] <= max_side { size[1] } else { size.iter().product::<usize>() / 16 };
    let mut sides = size.map(|side| side.min(random.next_in_range(1..=4)));
    sides[if size[0] > 1 { random.next_below(2) } else { 1 }] = length.max(2);
    Maze::new(sides, |_| false).with_corner_endpoints()
}

/// Returns an empty or solid maze with two adjacent endpoints.
pub fn generate_near(random: &mut Random, [layers, rows, cols]: Cell) -> Maze {
    let (is_solid, start) =
        (random.next_bool(50), choose_cell(random, [layers, rows, cols.max(2) - 1]));
    let maze = Maze::new([layers, rows, cols.max(2)], |_| is_solid);
    mirror_randomly(random, &maze.with_endpoints(&[start, add_offset(start, [0, 0, 1])]))
}

/// Returns an empty square whose start is on the border or next to it.
pub fn generate_edge(random: &mut Random, side: usize) -> Maze {
    let start = [0, side - 1 - random.next_below(side.min(2)), side / 2];
    Maze::new([1, side, side], |_| false).with_endpoints(&[start])
}

/// Returns an empty cube with very many shortest paths between its endpoints.
pub fn generate_ties(random: &mut Random, side: usize) -> Maze {
    let mut goal = [side - 1, (side - 1) * 2 / 3, (side - 1) / 3];
    random.shuffle_items(&mut goal);
    mirror_randomly(random, &Maze::new([side; 3], |_| false).with_endpoints(&[ORIGIN, goal]))
}
