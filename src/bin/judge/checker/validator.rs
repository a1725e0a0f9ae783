//! The constraints that several problems put on their input.

use crate::model::maze::{Cell, Maze};
use std::collections::HashSet;

/// An error names the constraint that an input violates.
pub type Validation = Result<(), String>;

pub fn require_constraint(is_satisfied: bool, constraint: &str) -> Validation {
    if is_satisfied { Ok(()) } else { Err(constraint.to_string()) }
}

/// Requires `value <= max`. `name` is used in the error.
pub fn require_at_most(value: usize, max: usize, name: &str) -> Validation {
    require_constraint(value <= max, &format!("{name} must be at most {max}, but is {value}"))
}

/// Requires sides of at most `max_size`, and a distinct open cell for each endpoint and monster.
pub fn validate_maze(maze: &Maze, max_size: Cell) -> Validation {
    for (axis, name) in
        ["the level count", "the row count", "the column count"].into_iter().enumerate()
    {
        require_at_most(maze.size[axis], max_size[axis], name)?;
    }
    let mut occupied = HashSet::new();
    let mut cells = maze.endpoints.iter().chain(&maze.monsters);
    require_constraint(
        cells.all(|&cell| maze.is_open(cell) && occupied.insert(cell)),
        "each endpoint and monster must be on its own open cell",
    )
}

/// Requires exactly the given `size` and open `endpoints`.
pub fn validate_fixed_maze(maze: &Maze, size: Cell, endpoints: &[Cell]) -> Validation {
    require_constraint(maze.size == size, &format!("the grid must be {}x{}", size[1], size[2]))?;
    require_constraint(maze.endpoints == endpoints, "the endpoints must be the default ones")?;
    validate_maze(maze, size)
}
