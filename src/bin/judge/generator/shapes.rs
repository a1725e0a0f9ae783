//! Wall patterns, flat or in layers. The seed determines their widths, densities and directions.

use crate::generator::random::Random;
use crate::model::maze::{AXIS_OFFSETS, Cell, Maze, ORIGIN, Terrain, add_offset, iter_cells};
use std::ops::RangeInclusive;

/// The shapes of mazes.
#[rustfmt::skip]
pub const SHAPES: &[&str] = &[
    "open", "sparse", "random", "dense", "blocks", "wall",
    "maze", "bushy", "braided", "halls", "rooms",
    "serpentine", "columns", "wide", "diagonal", "spiral",
];

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Horizontal,
    Vertical,
}

/// Returns a maze whose endpoints are its first and last cells, and are connected.
///
/// # Panics
/// If `shape` is not one of [`SHAPES`].
pub fn generate_shape(random: &mut Random, size: Cell, shape: &str) -> Maze {
    let width = random.next_in_range(2..=6);
    let direction = if random.next_bool(50) { Direction::Vertical } else { Direction::Horizontal };
    let max_density = if size[0] > 1 { 55 } else { 38 };
    let maze = match shape {
        "open" => Maze::new(size, |_| false),
        "sparse" => scatter_walls(random, size, 2..=10),
        "random" => scatter_walls(random, size, 15..=25),
        "dense" => scatter_walls(random, size, 28..=max_density),
        "blocks" => generate_blocks(random, size),
        "wall" => generate_wall(random, size),
        "maze" => carve_maze(random, size, 0),
        "bushy" => carve_maze(random, size, 100),
        "braided" => generate_braided(random, size),
        "halls" => {
            let narrow = carve_maze(random, size.map(|side| side.div_ceil(width)), 0);
            Maze::new(size, |cell| !narrow.is_open(cell.map(|position| position / width)))
        }
        "rooms" => generate_rooms(random, size),
        "serpentine" => generate_serpentine(size, 1, Direction::Horizontal),
        "columns" => generate_serpentine(size, 1, Direction::Vertical),
        "wide" => generate_serpentine(size, width, direction),
        "diagonal" => generate_diagonal(size, width, 2),
        "spiral" => generate_spiral(size, width / 2),
        _ => panic!("there is no shape {shape}"),
    };
    connect_corners(maze)
}

/// Opens growing boxes at the first and the last corner, until a path joins them.
pub fn connect_corners(maze: Maze) -> Maze {
    let last = maze.get_last_cell();
    let mut maze = maze.with_endpoints(&[ORIGIN, last]);
    // Carved corridors lie on even rows and columns, so an odd last one needs an opening.
    let mut cell = last;
    for axis in 0..3 {
        maze.set_wall(cell, false);
        cell[axis] -= cell[axis] % 2;
    }
    let mut radius = 1;
    while maze.find_path().is_empty() {
        radius += 1 + radius / 2;
        for cell in iter_cells(maze.size.map(|side| side.min(radius))) {
            maze.set_wall(cell, false);
            maze.set_wall([0, 1, 2].map(|axis| last[axis] - cell[axis]), false);
        }
    }
    maze
}

/// Returns random walls, with a density from the range `percent`.
pub fn scatter_walls(random: &mut Random, size: Cell, percent: RangeInclusive<usize>) -> Maze {
    let percent = random.next_in_range(percent);
    Maze::new(size, |_| random.next_bool(percent))
}

/// Returns solid boxes that fill about a quarter of the maze.
fn generate_blocks(random: &mut Random, size: Cell) -> Maze {
    let (mut maze, parts) = (Maze::new(size, |_| false), random.next_in_range(5..=40));
    let mut remaining = maze.walls.len() / 4;
    while remaining > 0 {
        let sides = size.map(|side| 1 + random.next_below(side.div_ceil(parts)));
        let corner = [0, 1, 2].map(|axis| random.next_below(size[axis] - sides[axis] + 1) as isize);
        iter_cells(sides).for_each(|cell| maze.set_wall(add_offset(cell, corner), true));
        remaining = remaining.saturating_sub(sides.iter().product());
    }
    maze
}

/// Returns one wall across the middle, with one hole.
fn generate_wall(random: &mut Random, size: Cell) -> Maze {
    let (axis, mut hole) = (random.next_in_range(1..=2), size.map(|side| random.next_below(side)));
    hole[axis] = size[axis] / 2;
    Maze::new(size, |cell| cell[axis] == hole[axis] && cell != hole)
}

/// Returns a perfect maze, by the growing-tree algorithm. It extends a random cell with a
/// probability of `percent` / 100, which makes short corridors, and otherwise the newest cell.
fn carve_maze(random: &mut Random, size: Cell, percent: usize) -> Maze {
    let mut maze = Maze::new(size, |cell| cell != ORIGIN);
    let mut frontier = vec![ORIGIN];
    while !frontier.is_empty() {
        let position = if random.next_bool(percent) {
            random.next_below(frontier.len())
        } else {
            frontier.len() - 1
        };
        let current = frontier[position];
        let mut candidates: Vec<_> = AXIS_OFFSETS
            .map(|offset| {
                (add_offset(current, offset), add_offset(add_offset(current, offset), offset))
            })
            .into();
        candidates.retain(|&(_, next)| maze.is_in_bounds(next) && !maze.is_open(next));
        if candidates.is_empty() {
            frontier.swap_remove(position);
            continue;
        }
        let (door, next) = random.choose_item(&candidates);
        maze.set_wall(door, false);
        maze.set_wall(next, false);
        frontier.push(next);
    }
    maze
}

/// Returns a perfect maze with some walls removed, which creates cycles.
fn generate_braided(random: &mut Random, size: Cell) -> Maze {
    let (mut maze, percent) = (carve_maze(random, size, 0), random.next_in_range(2..=20));
    let doors =
        iter_cells(size).filter(|cell| cell.iter().filter(|&&side| side % 2 == 1).count() == 1);
    doors.filter(|_| random.next_bool(percent)).for_each(|door| maze.set_wall(door, false));
    maze
}

/// Returns square rooms with one door in each wall.
fn generate_rooms(random: &mut Random, size: Cell) -> Maze {
    let period = random.next_in_range(3..=(size[2] / 3).clamp(3, 40));
    let is_wall = |side: usize, axis: usize| side % period == period - 1 && side + 1 < size[axis];
    let mut maze = Maze::new(size, |cell| (0..3).any(|axis| is_wall(cell[axis], axis)));
    for room in iter_cells(size.map(|side| side.div_ceil(period))) {
        let corner = room.map(|side| side * period);
        for wall in (0..3).filter(|&axis| is_wall(corner[axis] + period - 1, axis)) {
            let choose_offset = |axis: usize| {
                corner[axis] + random.next_below((period - 1).min(size[axis] - corner[axis]))
            };
            let mut door = [0, 1, 2].map(choose_offset);
            door[wall] = corner[wall] + period - 1;
            maze.set_wall(door, false);
        }
    }
    maze
}

/// Repeats a flat pattern in every second layer. The layers between have one hole, alternately in
/// the last and the first corner.
fn stack_layers(size: Cell, is_wall: impl Fn(usize, usize) -> bool) -> Maze {
    let flat = Maze::new([1, size[1], size[2]], |[_, row, col]| is_wall(row, col));
    if size[0] == 1 {
        return flat;
    }
    let flat = connect_corners(flat);
    Maze::new(size, |[layer, row, col]| match layer % 4 {
        1 => [0, row, col] != flat.get_last_cell(),
        3 => [0, row, col] != ORIGIN,
        _ => !flat.is_open([0, row, col]),
    })
}

/// Returns one corridor that alternates its direction along the rows or the columns.
fn generate_serpentine(size: Cell, width: usize, direction: Direction) -> Maze {
    stack_layers(size, |row, col| {
        let (across, along, length) = if direction == Direction::Vertical {
            (col, row, size[1])
        } else {
            (row, col, size[2])
        };
        let turn_distance =
            if (across / (width + 1)).is_multiple_of(2) { length - 1 - along } else { along };
        across % (width + 1) == width && turn_distance >= width
    })
}

/// Returns one corridor along the diagonals. A diagonal move passes through a `wall` of width 1.
pub fn generate_diagonal(size: Cell, width: usize, wall: usize) -> Maze {
    stack_layers(size, |row, col| {
        let is_at_turn = match (row + col) / (width + wall) % 2 {
            0 => row == 0 || col == size[2] - 1,
            _ => col == 0 || row == size[1] - 1,
        };
        (row + col) % (width + wall) >= width && !is_at_turn
    })
}

/// Returns one corridor that spirals inwards.
pub fn generate_spiral(size: Cell, width: usize) -> Maze {
    stack_layers(size, |row, col| {
        // The left side of each ring ends early, and joins the top of the next ring.
        let from_left = if row > col + width + 1 { col } else { row };
        let depth = row.min(size[2] - 1 - col).min(size[1] - 1 - row).min(from_left);
        depth % (width + 1) == width
    })
}
