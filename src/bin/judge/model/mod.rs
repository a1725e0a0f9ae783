//! The mazes and graphs of test cases, with their parsing and formatting.

pub mod format;
pub mod maze;
pub mod parse;
pub mod reduction;
pub mod trace;
pub mod voxels;
