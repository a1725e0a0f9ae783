//! The registry. Each problem has one file in `problems`, and one line in the list below.

use crate::problem::Problem;
use mazes::error::{Error, Result, visible};

macro_rules! register_problems {
    ($($name:ident,)+) => {
        $(mod $name;)+
        pub const PROBLEMS: &[Problem] = &[$($name::PROBLEM),+];
    };
}

register_problems! {
    maze5,
    escape,
    astar,
    backtrack,
    depth_marks,
    astar3d,
    graph3d,
    hj43,
    labyrinth,
    monsters,
    dungeon,
    shortest_path,
}

/// Returns the problem called `name`. The error lists all names.
pub fn find_problem(name: &str) -> Result<&'static Problem> {
    PROBLEMS.iter().find(|problem| problem.files.name == name).ok_or_else(|| {
        let names: Vec<_> = PROBLEMS.iter().map(|problem| problem.files.name).collect();
        Error::BadInput(format!(
            "unknown problem \"{}\"; expected one of {}",
            visible(name),
            names.join(", ")
        ))
    })
}
