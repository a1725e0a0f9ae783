//! Runs a textbook search on a maze, and records what it visited.

use super::maze::{Cell, Maze};
use mazes::textbook::astar::{astar, chebyshev};
use mazes::textbook::astar_graph::astar_graph;
use mazes::textbook::bfs::bfs;
use mazes::textbook::dfs::{VISITED, dfs};
use mazes::textbook::grid::{self, Move, create_marks, get_open_neighbours};

/// The extra cost that makes a search prefer straight moves among equally short paths. Its sums are
/// exact, and stay below the cost of one move.
const DIAGONAL_PENALTY: f64 = 1.0 / (1 << 24) as f64;

pub type Heuristic = fn(grid::Cell, grid::Cell) -> usize;

/// A search that can be replayed.
#[derive(Clone, Copy)]
pub enum Algorithm {
    BreadthFirst,
    DepthFirst,
    AStar(Heuristic),
}

/// How diagonal moves differ from straight ones.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum DiagonalRule {
    #[default]
    Equal,
    /// Among equally short paths, one with the fewest diagonal moves is chosen.
    PreferStraight,
    /// Like `PreferStraight`, and a diagonal move may not pass a wall.
    NoCornerCutting,
}

/// The input and the result of one search.
#[derive(Default)]
pub struct Trace {
    /// The maze, with the endpoints of this search.
    pub maze: Maze,
    /// `None` for a voxel search.
    pub algorithm: Option<Algorithm>,
    /// The cells that the search may enter, as in [`Maze::to_flat`].
    pub passable: grid::Maze,
    pub moves: Vec<Move>,
    pub diagonal_rule: DiagonalRule,
    pub goals: Vec<grid::Cell>,
    /// The cell that was expanded at each step.
    pub order: Vec<Cell>,
    /// Empty if there is no path.
    pub path: Vec<Cell>,
    /// The mark of each cell, for the problems that print marks.
    pub marks: Vec<usize>,
}

impl Trace {
    /// Creates a search that has not run. Its goal is the second endpoint, if there is one.
    pub fn new(maze: &Maze, moves: &[Move]) -> Trace {
        let goals = maze.endpoints[1..].iter().map(|&goal| maze.to_flat_cell(goal)).collect();
        Trace {
            maze: maze.clone(),
            passable: maze.to_flat(),
            moves: moves.into(),
            goals,
            ..Trace::default()
        }
    }

    /// Runs BFS between the two endpoints of `maze`, with four or six neighbours.
    pub fn from_bfs(maze: &Maze) -> Trace {
        Trace::new(maze, &maze.get_moves()).run_search(Algorithm::BreadthFirst)
    }

    pub fn with_goals(self, find_goals: fn(&grid::Maze) -> Vec<grid::Cell>) -> Trace {
        Trace { goals: find_goals(&self.passable), ..self }
    }

    /// Returns the cells that one move reaches from `cell`.
    pub fn get_neighbours(&self, cell: grid::Cell) -> Vec<grid::Cell> {
        let mut neighbours = get_open_neighbours(&self.passable, cell, &self.moves);
        if self.diagonal_rule == DiagonalRule::NoCornerCutting {
            neighbours
                .retain(|&(row, col)| self.passable[row][cell.1] && self.passable[cell.0][col]);
        }
        neighbours
    }

    pub fn run_search(mut self, algorithm: Algorithm) -> Trace {
        let start = self.maze.to_flat_cell(self.maze.endpoints[0]);
        let (path, order) = match algorithm {
            _ if !self.passable[start.0][start.1] => (None, Vec::new()),
            Algorithm::DepthFirst => {
                let mut marks = create_marks(&self.passable);
                if self.maze.marks_entry {
                    marks[start.0][start.1] = VISITED;
                }
                // Without corner cutting, straight moves alone reach the same cells.
                let mut moves = self.moves.clone();
                if self.diagonal_rule == DiagonalRule::NoCornerCutting {
                    moves.retain(|&(down, right)| down == 0 || right == 0);
                }
                let result = dfs(&self.passable, &mut marks, start, &self.goals, &moves);
                self.marks = marks.concat();
                result
            }
            _ if self.diagonal_rule != DiagonalRule::Equal => {
                self.run_weighted_search(start, algorithm)
            }
            Algorithm::BreadthFirst => bfs(&self.passable, start, &self.goals, &self.moves),
            Algorithm::AStar(heuristic) => {
                astar(&self.passable, start, self.goals[0], &self.moves, heuristic)
            }
        };
        self.path = self.maze.to_layered_cells(&path.unwrap_or_default());
        Trace { algorithm: Some(algorithm), order: self.maze.to_layered_cells(&order), ..self }
    }

    /// Runs BFS or A* with a penalty on diagonal moves.
    fn run_weighted_search(
        &self,
        start: grid::Cell,
        algorithm: Algorithm,
    ) -> (Option<grid::Path>, Vec<grid::Cell>) {
        let get_cost = |from: grid::Cell, to: grid::Cell| {
            let diagonal_count = from.0.abs_diff(to.0).min(from.1.abs_diff(to.1));
            chebyshev(from, to) as f64 + diagonal_count as f64 * DIAGONAL_PENALTY
        };
        let goal = self.goals[0];
        let get_successors = |cell| {
            self.get_neighbours(cell).into_iter().map(|next| (next, get_cost(cell, next))).collect()
        };
        let heuristic =
            |cell| if let Algorithm::AStar(_) = algorithm { get_cost(cell, goal) } else { 0.0 };
        astar_graph(&[start], |cell| cell == goal, get_successors, heuristic)
    }
}
