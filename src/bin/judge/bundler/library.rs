//! The source of every library file that a bundle may contain.

/// A file below `src`.
pub struct LibraryFile {
    /// The path without `.rs`.
    pub path: &'static str,
    pub source: &'static str,
}

macro_rules! include_files {
    ($($path:literal)+) => {
        &[$(LibraryFile { path: $path, source: include_str!(concat!("../../../", $path, ".rs")) }),+]
    };
}

/// Sorted by path.
pub const LIBRARY_FILES: &[LibraryFile] = include_files!(
    "bits" "cli/mod" "error" "graph/astar" "graph/csr" "graph/ids" "graph/input" "graph/mod"
    "graph/search" "grid" "grid_input" "radix_heap" "reader/grid" "reader/mod" "reader/number"
    "reader/packed" "reader/records" "reader/scanner" "reader/spaced" "reader/strict"
    "route/any_shortest" "route/astar/manhattan" "route/astar/mod" "route/bitboard"
    "route/depth_first" "route/distance" "route/distance_marks" "route/distance_on_levels"
    "route/distances" "route/exits" "route/hadlock/layers" "route/hadlock/level" "route/hadlock/mod"
    "route/hadlock/monsters" "route/labels" "route/mod" "route/outrun" "route/shortest"
    "route/tile_queue" "textbook/astar" "textbook/astar_graph" "textbook/bfs" "textbook/dfs"
    "textbook/dijkstra" "textbook/distances" "textbook/grid" "textbook/input" "textbook/mod"
    "textbook/output" "textbook/problems/astar" "textbook/problems/astar3d"
    "textbook/problems/backtrack" "textbook/problems/depth_marks" "textbook/problems/dungeon"
    "textbook/problems/escape" "textbook/problems/graph3d" "textbook/problems/hj43"
    "textbook/problems/labyrinth" "textbook/problems/maze5" "textbook/problems/mod"
    "textbook/problems/monsters" "textbook/problems/shortest_path" "voxel/input" "voxel/map"
    "voxel/mod" "voxel/moves" "voxel/search" "voxel/visits" "writer/digits" "writer/grids"
    "writer/mod" "writer/numbers" "writer/paths"
);

/// Returns the names of the top-level modules.
pub fn list_modules() -> Vec<&'static str> {
    let mut names: Vec<_> =
        LIBRARY_FILES.iter().filter_map(|file| file.path.split('/').next()).collect();
    names.dedup();
    names
}
