//! Seeded generators of mazes and graphs. Their output is the same on every platform.

pub mod extremes;
pub mod graphs;
pub mod mazes;
pub mod random;
pub mod shapes;

/// What `judge gen` or `judge bench` requests.
#[derive(Clone, Copy)]
pub struct GeneratorParams<'a> {
    /// The side of a maze, or the edge count of a graph.
    pub size: usize,
    pub shape: &'a str,
    /// The number of dungeons or voxel queries.
    pub count: usize,
}
