//! A solution of each problem, for inputs in the plain form of its statement.
//!
//! `judge bundle PROBLEM --textbook` prints one, with the functions that it uses, as a complete program.

pub mod astar;
pub mod astar3d;
pub mod backtrack;
pub mod depth_marks;
pub mod dungeon;
pub mod escape;
pub mod graph3d;
pub mod hj43;
pub mod labyrinth;
pub mod maze5;
pub mod monsters;
pub mod shortest_path;
