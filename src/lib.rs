//! Exact, fast maze searches, with their input and output.
//!
//! ```
//! use mazes::grid::{Move, Pos};
//! use mazes::reader::Reader;
//! use mazes::{grid_input, route};
//!
//! let text = "0 1 0\n\
//!             0 0 0\n\
//!             1 1 0\n";
//! let maze = grid_input::usually_square(&mut Reader::new(text.as_bytes()), 3)?;
//! let moves = route::shortest(&maze, Pos::new(0, 0), Pos::new(2, 2));
//! assert_eq!(moves, Some(vec![Move::Down, Move::Right, Move::Right, Move::Down]));
//! # Ok::<(), mazes::error::Error>(())
//! ```
//!
//! | Module | Contents |
//! |---|---|
//! | [`textbook`] | **start here**: each search as a course teaches it, and one file per problem |
//! | [`route`] | the fast grid searches: a path, a distance, all distances |
//! | [`voxel`], [`graph`] | the fast searches in voxel maps and graphs, and their input |
//! | [`grid`], [`grid_input`] | positions, moves and mazes, and their input |
//! | [`reader`], [`writer`] | buffered, validated input and buffered output |
//! | `lenient` | saved, pasted and typed input; never bundled |
//! | [`cli`], [`error`] | the command line, messages and exit statuses |
//!
//! `judge bundle` appends the items that a solution uses to its source, and evaluates
//! `#[cfg(bundle)]`. So bundled modules are ASCII, have no tests, macros or renamed imports, and
//! compile on Rust 1.75 in every edition.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[clippy::msrv = "1.75"]
mod bits;
#[clippy::msrv = "1.75"]
pub mod cli;
#[clippy::msrv = "1.75"]
pub mod error;
#[clippy::msrv = "1.75"]
pub mod graph;
#[clippy::msrv = "1.75"]
pub mod grid;
#[clippy::msrv = "1.75"]
pub mod grid_input;
// Public only so that the judge can read drawn mazes with the same lexer.
#[cfg(not(bundle))]
#[doc(hidden)]
pub mod lenient;
#[clippy::msrv = "1.75"]
mod radix_heap;
#[clippy::msrv = "1.75"]
pub mod reader;
#[clippy::msrv = "1.75"]
pub mod route;
#[clippy::msrv = "1.41"]
pub mod textbook;
#[clippy::msrv = "1.75"]
pub mod voxel;
#[clippy::msrv = "1.75"]
pub mod writer;
