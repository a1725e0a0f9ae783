//! A voxel map as a list of blocked voxels, so that its memory does not depend on its volume.

use super::maze::{Cell, Maze, Terrain, iter_cells};
use super::reduction::{Reducible, Reduction};
use std::collections::BTreeSet;

#[derive(Clone, PartialEq)]
pub struct VoxelMap {
    pub size: Cell,
    pub blocked: BTreeSet<Cell>,
    /// The start and the goal of each query.
    pub endpoints: Vec<Cell>,
}

impl VoxelMap {
    pub fn from_maze(maze: Maze) -> VoxelMap {
        let blocked = iter_cells(maze.size).filter(|&cell| !maze.is_open(cell)).collect();
        VoxelMap { size: maze.size, blocked, endpoints: maze.endpoints }
    }

    /// Converts to the dense form, which takes one byte per voxel.
    pub fn to_maze(&self) -> Maze {
        let mut maze = Maze::new(self.size, |_| false);
        self.blocked.iter().for_each(|&cell| maze.set_wall(cell, true));
        Maze { endpoints: self.endpoints.clone(), ..maze }
    }
}

impl Terrain for VoxelMap {
    fn get_size(&self) -> Cell {
        self.size
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.blocked.contains(&cell)
    }
}

impl Reducible for VoxelMap {
    fn count_cells(&self) -> Option<usize> {
        Some(self.size.iter().product::<usize>().saturating_mul(self.endpoints.len() / 2))
    }

    fn list_reductions(&self) -> Vec<Reduction<Self>> {
        let reductions = self.to_maze().list_reductions().into_iter();
        let adapt = |Reduction { part_count, remove }: Reduction<Maze>| {
            Reduction::new(part_count, move |map: &mut VoxelMap, parts| {
                let mut maze = map.to_maze();
                remove(&mut maze, parts);
                *map = VoxelMap::from_maze(maze);
            })
        };
        reductions.map(adapt).collect()
    }
}
