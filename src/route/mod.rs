//! The fast grid searches. Each is one call that takes a [`Grid`](crate::grid::Grid).
//!
//! | Problem | Function | File | Algorithm |
//! |---|---|---|---|
//! | `maze5`, `hj43` | [`shortest()`] | `shortest.rs` | Hadlock's, with ordered ties |
//! | `labyrinth` | [`any_shortest()`] | `any_shortest.rs` | Hadlock's |
//! | `escape` | [`distance()`] | `distance.rs` | Hadlock's, to the border |
//! | `monsters` | [`outrun()`] | `outrun.rs` | Hadlock's, with two frontiers |
//! | `dungeon` | [`distance_on_levels()`] | `distance_on_levels.rs` | Hadlock's, in 3D |
//! | `depth_marks` | [`survey`] | `distance_marks.rs` | Hadlock's, to every cell |
//! | your own | [`distances()`] | `distances.rs` | multi-source BFS |
//! | `astar` | [`shortest_for_king`] | `astar/` | A* in bands of f |
//! | `backtrack` | [`depth_first()`] | `depth_first.rs` | iterative DFS |
//!
//! Hadlock's algorithm finds the same distances as BFS. Read `bitboard.rs` first, and then
//! `hadlock/mod.rs`.

mod any_shortest;
mod astar;
mod bitboard;
mod depth_first;
mod distance;
mod distance_marks;
mod distance_on_levels;
mod distances;
mod exits;
mod hadlock;
mod labels;
mod outrun;
mod shortest;
mod tile_queue;

pub use self::any_shortest::any_shortest;
pub use self::astar::shortest_for_king;
pub use self::depth_first::depth_first;
pub use self::distance::{Goal, distance};
pub use self::distance_marks::{Survey, survey};
pub use self::distance_on_levels::distance_on_levels;
pub use self::distances::{Distances, distances};
pub use self::outrun::outrun;
pub use self::shortest::shortest;
