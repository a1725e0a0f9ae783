//! Maze generators and transformations that several problems share.

use crate::generator::GeneratorParams;
use crate::generator::extremes::{generate_near, generate_thin};
use crate::generator::random::Random;
use crate::generator::shapes::{SHAPES, generate_shape};
use crate::model::maze::{AXIS_OFFSETS, Cell, Maze, ORIGIN, Terrain, add_offset, iter_cells};

pub fn choose_cell(random: &mut Random, size: Cell) -> Cell {
    size.map(|side| random.next_below(side))
}

pub fn choose_size(random: &mut Random, max: Cell) -> Cell {
    choose_cell(random, max).map(|side| side + 1)
}

/// Returns random walls or a shape with noise. The `endpoints` are open, but may be disconnected.
pub fn generate_with_endpoints(random: &mut Random, size: Cell, endpoints: &[Cell]) -> Maze {
    let (shape, noise_percent) = match random.next_below(2) {
        0 => ("open", random.choose_item(&[10, 20, 30, 30, 40, 50])),
        _ => (random.choose_item(SHAPES), random.choose_item(&[0, 5, 15])),
    };
    let mut maze = generate_shape(random, size, shape);
    maze.walls.iter_mut().for_each(|wall| *wall ^= random.next_bool(noise_percent));
    maze.with_endpoints(endpoints)
}

/// Like [`generate_with_endpoints`], with a random size up to `max` and random endpoints.
pub fn generate_random_maze(random: &mut Random, max: Cell, endpoint_count: usize) -> Maze {
    let size = choose_size(random, max);
    let endpoints: Vec<Cell> = (0..endpoint_count).map(|_| choose_cell(random, size)).collect();
    generate_with_endpoints(random, size, &endpoints)
}

pub fn generate_corner_to_corner(random: &mut Random, size: Cell) -> Maze {
    generate_with_endpoints(random, size, &[ORIGIN, size.map(|side| side - 1)])
}

/// Returns a shape with corner endpoints. Up to a side of 10, where statements fix the size, even a
/// `thin` maze is square.
pub fn generate_square(random: &mut Random, params: GeneratorParams<'_>) -> Maze {
    let size = [1, params.size, params.size];
    match params.shape {
        "thin" if params.size <= 10 => generate_shape(random, size, "open"),
        "thin" => generate_thin(random, size, 100),
        shape => generate_shape(random, size, shape),
    }
}

/// Returns a shape with random connected endpoints. `max_side` is the statement's limit.
pub fn generate_with_any_endpoints(
    random: &mut Random,
    size: Cell,
    shape: &str,
    max_side: usize,
) -> Maze {
    let maze = match shape {
        "near" => return generate_near(random, size),
        "thin" => generate_thin(random, size, max_side),
        _ => generate_shape(random, size, shape),
    };
    randomise_endpoints(random, &maze)
}

/// Reverses the given `axes` of `maze`, including its endpoints and monsters.
pub fn mirror_maze(maze: &Maze, axes: &[usize]) -> Maze {
    let last = maze.get_last_cell();
    let mirror_cell = |cell: &Cell| {
        [0, 1, 2]
            .map(|axis| if axes.contains(&axis) { last[axis] - cell[axis] } else { cell[axis] })
    };
    Maze {
        endpoints: maze.endpoints.iter().map(mirror_cell).collect(),
        monsters: maze.monsters.iter().map(mirror_cell).collect(),
        ..Maze::new(maze.size, |cell| !maze.is_open(mirror_cell(&cell)))
    }
}

pub fn mirror_randomly(random: &mut Random, maze: &Maze) -> Maze {
    mirror_maze(maze, &Vec::from_iter((0..3).filter(|_| random.next_bool(50))))
}

/// Returns the cells that are reachable from the start, in BFS order.
pub fn find_reachable_cells(maze: &Maze) -> Vec<Cell> {
    maze.compute_distances(&maze.endpoints[..1]).1
}

/// Moves the goal to the reachable cell that is farthest from the start.
pub fn move_goal_farthest(maze: Maze) -> Maze {
    let endpoints = [maze.endpoints[0], find_reachable_cells(&maze).pop().unwrap_or(ORIGIN)];
    maze.with_endpoints(&endpoints)
}

/// Mirrors `maze`, and either keeps its endpoints or chooses two distinct connected cells.
pub fn randomise_endpoints(random: &mut Random, maze: &Maze) -> Maze {
    let maze = mirror_randomly(random, maze);
    let cells = find_reachable_cells(&maze);
    let (start, other) = (random.choose_item(&cells), random.choose_item(&cells));
    match random.next_below(3) {
        0 => move_goal_farthest(maze.with_endpoints(&[start])),
        1 if start != other => maze.with_endpoints(&[start, other]),
        _ => maze,
    }
}

/// Makes the neighbours of the goal walls. The start must not be one of them.
pub fn enclose_goal(mut maze: Maze) -> Maze {
    for cell in AXIS_OFFSETS.map(|offset| add_offset(maze.endpoints[1], offset)) {
        if maze.is_in_bounds(cell) {
            maze.set_wall(cell, true);
        }
    }
    maze
}

/// Makes the border of a flat `maze` walls, except for its endpoints and up to three exits.
pub fn close_border(random: &mut Random, maze: &Maze) -> Maze {
    let mut closed = Maze::new(maze.size, |cell| maze.is_on_border(cell) || !maze.is_open(cell));
    let border: Vec<Cell> = iter_cells(maze.size).filter(|&cell| maze.is_on_border(cell)).collect();
    (0..random.next_below(4)).for_each(|_| closed.set_wall(random.choose_item(&border), false));
    closed.with_endpoints(&maze.endpoints)
}

/// Surrounds a flat `inner` maze with walls, and opens one exit below its last cell.
pub fn add_frame(inner: &Maze) -> Maze {
    let size = [1, inner.size[1] + 2, inner.size[2] + 2];
    let mut maze = Maze::new(size, |cell| !inner.is_open(add_offset(cell, [0, -1, -1])));
    maze.set_wall([0, size[1] - 1, size[2] - 2], false);
    maze.with_endpoints(&[add_offset(inner.endpoints[0], [0, 1, 1])])
}

/// Returns a square shape inside a frame, with the start far from the only exit.
pub fn generate_framed(random: &mut Random, side: usize, shape: &str) -> Maze {
    if side < 3 {
        return generate_shape(random, [1, side, side], shape).with_endpoints(&[ORIGIN]);
    }
    let inner = generate_shape(random, [1, side - 2, side - 2], shape);
    let start =
        move_goal_farthest(inner.clone().with_endpoints(&[inner.get_last_cell()])).endpoints[1];
    add_frame(&inner.with_endpoints(&[start]))
}
