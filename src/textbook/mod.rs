//! Start here: each search as a course teaches it, and a short solution of each problem.
//!
//! | Search | Used in |
//! |---|---|
//! | [`bfs`]: breadth-first search with a queue | [`problems::maze5`], [`problems::escape`] |
//! | [`dfs`]: depth-first search with a stack | [`problems::backtrack`] |
//! | [`astar`]: A* on a grid | [`problems::astar`] |
//! | [`distances`]: breadth-first search to every cell | [`problems::depth_marks`] |
//! | [`dijkstra`]: cheapest paths in a graph | [`problems::shortest_path`] |
//! | [`astar_graph`]: A* in any graph | [`problems::graph3d`], [`problems::astar3d`] |
//!
//! `judge show PROBLEM INPUT --steps` replays the grid searches step by step.
//!
//! These searches are the oracle of the judge and the tests, so the textbook imports only itself and
//! std. It compiles on Rust 1.41, because some judges have an old compiler.

// Index loops are intentional: they look the same as in C or Python.
#![allow(clippy::needless_range_loop)]

pub mod astar;
pub mod astar_graph;
pub mod bfs;
pub mod dfs;
pub mod dijkstra;
pub mod distances;
pub mod grid;
pub mod input;
pub mod output;
pub mod problems;
