//! The ways to make an input smaller, and delta debugging over them.

use crate::model::maze::{Cell, Maze};
use mazes::graph::SpaceGraph;
use std::ops::Range;

type RemoveParts<T> = dyn Fn(&mut T, Range<usize>);

/// One kind of part that an input has, such as rows or edges.
pub struct Reduction<T> {
    pub part_count: usize,
    /// Removes or simplifies the parts in a range.
    pub remove: Box<RemoveParts<T>>,
}

impl<T> Reduction<T> {
    pub fn new(part_count: usize, remove: impl Fn(&mut T, Range<usize>) + 'static) -> Self {
        Reduction { part_count, remove: Box::new(remove) }
    }
}

/// An input that can be made smaller.
pub trait Reducible: Clone + PartialEq {
    /// Returns the total number of cells in its pictures, or `None` for a graph.
    fn count_cells(&self) -> Option<usize>;

    /// Returns its reductions, those with the largest effect first.
    fn list_reductions(&self) -> Vec<Reduction<Self>>;
}

/// The result of testing a smaller input.
pub enum ReductionResult {
    Accepted,
    Rejected,
    Stop,
}

/// Applies reductions to `input` that `test` accepts, until none is left or `test` stops.
pub fn minimise_input<T: Reducible>(mut input: T, mut test: impl FnMut(&T) -> ReductionResult) {
    loop {
        let previous = input.clone();
        let mut index = 0;
        while index < input.list_reductions().len() {
            let mut start = 0;
            let mut span = usize::MAX;
            while let Some(Reduction { part_count, remove }) =
                input.list_reductions().into_iter().nth(index)
            {
                span = span.min(part_count);
                if span == 0 {
                    break;
                }
                if start >= part_count {
                    start = 0;
                    span /= 2;
                    continue;
                }
                let mut candidate = input.clone();
                remove(&mut candidate, start..part_count.min(start + span));
                match if candidate == input { ReductionResult::Rejected } else { test(&candidate) }
                {
                    ReductionResult::Accepted => input = candidate,
                    ReductionResult::Rejected => start += span,
                    ReductionResult::Stop => return,
                }
            }
            index += 1;
        }
        if input == previous {
            return;
        }
    }
}

/// Removes a range of `items`, unless none would remain.
fn remove_some<T>(items: &mut Vec<T>, indices: Range<usize>) {
    if indices.len() < items.len() {
        items.drain(indices);
    }
}

/// Removes some layers, rows or columns, but not all. An endpoint there moves to the next one.
fn remove_slices(maze: &mut Maze, axis: usize, removed: Range<usize>) {
    if removed.len() == maze.size[axis] {
        return;
    }
    let with_coordinate = |mut cell: Cell, position: usize| {
        cell[axis] = position;
        cell
    };
    let new_len = maze.size[axis] - removed.len();
    let to_old_cell = |cell: Cell| {
        with_coordinate(
            cell,
            cell[axis] + if cell[axis] < removed.start { 0 } else { removed.len() },
        )
    };
    let to_new_cell = |&cell: &Cell| {
        with_coordinate(
            cell,
            (cell[axis] - cell[axis].saturating_sub(removed.start).min(removed.len()))
                .min(new_len - 1),
        )
    };
    *maze = Maze {
        endpoints: maze.endpoints.iter().map(to_new_cell).collect(),
        monsters: maze
            .monsters
            .iter()
            .filter(|cell| !removed.contains(&cell[axis]))
            .map(to_new_cell)
            .collect(),
        ..Maze::new(with_coordinate(maze.size, new_len), |cell| !maze.is_open(to_old_cell(cell)))
    };
}

impl Reducible for Maze {
    fn count_cells(&self) -> Option<usize> {
        Some(self.walls.len() * self.endpoints.len().div_ceil(2))
    }

    fn list_reductions(&self) -> Vec<Reduction<Maze>> {
        let mut reductions =
            vec![Reduction::<Self>::new(self.endpoints.len() / 2, |maze, queries| {
                remove_some(&mut maze.endpoints, 2 * queries.start..2 * queries.end);
            })];
        for (axis, length) in self.size.into_iter().enumerate() {
            reductions.push(Reduction::<Self>::new(length, move |maze, removed| {
                remove_slices(maze, axis, removed)
            }));
        }
        // A bug may appear only in square mazes.
        reductions.push(Reduction::<Self>::new(self.size[1].min(self.size[2]), |maze, removed| {
            [1, 2].into_iter().for_each(|axis| remove_slices(maze, axis, removed.clone()));
        }));
        reductions.push(Reduction::<Self>::new(self.monsters.len(), |maze, removed| {
            drop(maze.monsters.drain(removed))
        }));
        reductions.push(Reduction::<Self>::new(self.walls.len(), |maze, cells| {
            maze.walls[cells].fill(false)
        }));
        for (end, axis) in (0..self.endpoints.len()).flat_map(|end| [(end, 0), (end, 1), (end, 2)])
        {
            reductions.push(Reduction::<Self>::new(self.endpoints[end][axis], move |maze, to| {
                maze.endpoints[end][axis] = to.start
            }));
        }
        reductions
    }
}

impl Reducible for Vec<Maze> {
    fn count_cells(&self) -> Option<usize> {
        self.iter().map(Maze::count_cells).sum()
    }

    fn list_reductions(&self) -> Vec<Reduction<Self>> {
        let mut reductions = vec![Reduction::<Self>::new(self.len(), remove_some)];
        for (index, maze) in self.iter().enumerate() {
            for Reduction { part_count, remove } in maze.list_reductions() {
                reductions.push(Reduction::<Self>::new(part_count, move |mazes, parts| {
                    remove(&mut mazes[index], parts)
                }));
            }
        }
        reductions
    }
}

fn remove_vertices(graph: &mut SpaceGraph, removed: Range<usize>) {
    let is_kept = |&vertex: &u32| !removed.contains(&(vertex as usize));
    let edges = graph.edges.iter().zip(&graph.edge_ids);
    (graph.edges, graph.edge_ids) = edges
        .filter(|(edge, _)| is_kept(&edge.from) && is_kept(&edge.to))
        .map(|(&e, &id)| (e, id))
        .unzip();
    graph.sources.retain(is_kept);
    graph.destinations.retain(is_kept);
    graph.vertex_ids.drain(removed.clone());
    graph.points.drain(removed.clone());
    let endpoints = graph.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
    for vertex in endpoints.chain(&mut graph.sources).chain(&mut graph.destinations) {
        *vertex -= if *vertex as usize >= removed.end { removed.len() as u32 } else { 0 };
    }
}

impl Reducible for SpaceGraph {
    fn count_cells(&self) -> Option<usize> {
        None
    }

    fn list_reductions(&self) -> Vec<Reduction<SpaceGraph>> {
        let scale_weights = |factor: f64| {
            Reduction::<Self>::new(self.edges.len(), move |graph, edges| {
                graph.edges[edges]
                    .iter_mut()
                    .for_each(|edge| edge.weight = (edge.weight * factor).floor());
            })
        };
        vec![
            Reduction::<Self>::new(self.points.len(), remove_vertices),
            Reduction::<Self>::new(self.edges.len(), |graph, removed| {
                graph.edges.drain(removed.clone());
                graph.edge_ids.drain(removed);
            }),
            Reduction::<Self>::new(self.sources.len(), |graph, removed| {
                remove_some(&mut graph.sources, removed)
            }),
            Reduction::<Self>::new(self.destinations.len(), |graph, removed| {
                remove_some(&mut graph.destinations, removed)
            }),
            Reduction::<Self>::new(1, |graph, _| {
                graph.vertex_ids = (0..graph.points.len() as u64).collect()
            }),
            Reduction::<Self>::new(1, |graph, _| {
                graph.edge_ids = (0..graph.edges.len() as u64).collect()
            }),
            scale_weights(0.0),
            scale_weights(0.5),
            Reduction::<Self>::new(self.points.len(), |graph, vertices| {
                let coordinates = graph.points[vertices].iter_mut().flatten();
                coordinates.for_each(|coordinate| *coordinate = (*coordinate / 2.0).trunc() + 0.0);
            }),
        ]
    }
}
