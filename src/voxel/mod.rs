//! Shortest paths in a voxel map, with 26 moves and no corner cutting.
//!
//! ```
//! use mazes::voxel::{self, Router, Voxels};
//!
//! let map = Voxels::new([2, 2, 1], &[[1, 0, 0]]);
//! let path = Router::default().shortest_route(&map, [0, 0, 0], [1, 1, 0]).unwrap();
//! assert_eq!(path, [[0, 0, 0], [0, 1, 0], [1, 1, 0]]);
//! assert_eq!(voxel::length(&path), 2.0);
//! ```

mod input;
mod map;
mod moves;
mod search;
mod visits;

pub use self::input::read;
pub use self::map::Voxels;
pub use self::moves::Voxel;
pub use self::search::{Router, length};
