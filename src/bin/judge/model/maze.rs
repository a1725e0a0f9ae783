//! A maze with one `bool` per cell, in one or more layers.

use mazes::grid::{Grid, Pos};
use mazes::textbook::bfs::bfs;
use mazes::textbook::distances::distances;
use mazes::textbook::grid::{self, Move, RIGHT_FIRST};
use mazes::textbook::problems::dungeon::get_six_moves;

/// A layer, row and column; in a voxel map, `z`, `y` and `x`. A flat maze has only layer 0.
pub type Cell = [usize; 3];
/// The difference between two cells.
pub type Offset = [isize; 3];

/// The top left cell of the first layer.
pub const ORIGIN: Cell = [0; 3];

/// The offsets of the six orthogonal neighbours.
pub const AXIS_OFFSETS: [Offset; 6] =
    [[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]];

/// The maze of any grid problem.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Maze {
    /// The number of layers, rows and columns.
    pub size: Cell,
    /// Indexed by [`to_index`](Maze::to_index).
    pub walls: Vec<bool>,
    /// The start, and the goal if it is a single cell. A voxel map has one pair per query.
    pub endpoints: Vec<Cell>,
    pub monsters: Vec<Cell>,
    /// Whether a depth-first search marks its start before the first step.
    pub marks_entry: bool,
}

/// A negative coordinate wraps to a value outside every maze.
pub fn add_offset(cell: Cell, offset: Offset) -> Cell {
    let along = |axis: usize| cell[axis].wrapping_add_signed(offset[axis]);
    [along(0), along(1), along(2)]
}

/// Returns the cells of a box in index order.
pub fn iter_cells([layers, rows, cols]: Cell) -> impl Iterator<Item = Cell> {
    let starts = (0..layers).flat_map(move |layer| (0..rows).map(move |row| (layer, row)));
    starts.flat_map(move |(layer, row)| (0..cols).map(move |col| [layer, row, col]))
}

/// What a path check needs to know about a maze or a voxel map.
pub trait Terrain {
    fn get_size(&self) -> Cell;

    /// `cell` must be in bounds.
    fn is_wall(&self, cell: Cell) -> bool;

    fn is_in_bounds(&self, cell: Cell) -> bool {
        (0..3).all(|axis| cell[axis] < self.get_size()[axis])
    }
}

impl Terrain for Maze {
    fn get_size(&self) -> Cell {
        self.size
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.walls[self.to_index(cell)]
    }
}

impl Maze {
    /// Creates a maze without endpoints.
    pub fn new(size: Cell, is_wall: impl FnMut(Cell) -> bool) -> Maze {
        Maze { size, walls: iter_cells(size).map(is_wall).collect(), ..Maze::default() }
    }

    /// Converts a `grid` whose rows form the given number of equal `layers`.
    pub fn from_grid(grid: &Grid, layers: usize, endpoints: &[Pos]) -> Maze {
        let (rows, cols) = (grid.size().rows as usize / layers, grid.size().cols as usize);
        let pos = |[layer, row, col]: Cell| Pos::new((layer * rows + row) as u32, col as u32);
        let cell = |end: &Pos| [end.row as usize / rows, end.row as usize % rows, end.col as usize];
        let maze = Maze::new([layers, rows, cols], |cell| !grid.is_open(pos(cell)));
        Maze { endpoints: endpoints.iter().map(cell).collect(), ..maze }
    }

    pub fn with_corner_endpoints(self) -> Maze {
        Maze { endpoints: vec![ORIGIN, self.get_last_cell()], ..self }
    }

    pub fn has_corner_endpoints(&self) -> bool {
        self.endpoints == [ORIGIN, self.get_last_cell()]
    }

    pub fn to_index(&self, [layer, row, col]: Cell) -> usize {
        (layer * self.size[1] + row) * self.size[2] + col
    }

    /// Returns the cell opposite [`ORIGIN`].
    pub fn get_last_cell(&self) -> Cell {
        self.size.map(|side| side - 1)
    }

    /// Returns whether `cell` is in bounds and not a wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.is_in_bounds(cell) && !self.is_wall(cell)
    }

    /// Ignores the layer.
    pub fn is_on_border(&self, [_, row, col]: Cell) -> bool {
        row == 0 || col == 0 || row == self.size[1] - 1 || col == self.size[2] - 1
    }

    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        let index = self.to_index(cell);
        self.walls[index] = is_wall;
    }

    /// Sets the endpoints, and opens their cells.
    pub fn with_endpoints(mut self, endpoints: &[Cell]) -> Maze {
        endpoints.iter().for_each(|&end| self.set_wall(end, false));
        Maze { endpoints: endpoints.to_vec(), ..self }
    }

    /// Converts to the textbook's form: 2D, with a row of walls between two layers.
    pub fn to_flat(&self) -> grid::Maze {
        let [_, rows, cols] = self.size;
        let mut flat = Vec::new();
        for layer in self.walls.chunks(rows * cols) {
            flat.extend(layer.chunks(cols).map(|row| row.iter().map(|&wall| !wall).collect()));
            flat.push(vec![false; cols]);
        }
        flat.pop();
        flat
    }

    /// Converts a cell to the coordinates of [`to_flat`](Maze::to_flat).
    pub fn to_flat_cell(&self, [layer, row, col]: Cell) -> grid::Cell {
        (layer * (self.size[1] + 1) + row, col)
    }

    /// The inverse of [`to_flat_cell`](Maze::to_flat_cell).
    pub fn to_layered_cells(&self, cells: &[grid::Cell]) -> Vec<Cell> {
        let period = self.size[1] + 1;
        cells.iter().map(|&(row, col)| [row / period, row % period, col]).collect()
    }

    /// Returns the four moves in the flat form, or six if there are several layers.
    pub fn get_moves(&self) -> Vec<Move> {
        if self.size[0] > 1 { get_six_moves(self.size[1]).into() } else { RIGHT_FIRST.into() }
    }

    /// Returns the flat table of distances from `starts`, and the reachable cells in BFS order.
    pub fn compute_distances(&self, starts: &[Cell]) -> (Vec<Vec<usize>>, Vec<Cell>) {
        let open = starts.iter().filter(|&&cell| self.is_open(cell));
        let starts: Vec<_> = open.map(|&cell| self.to_flat_cell(cell)).collect();
        let (table, reached) = distances(&self.to_flat(), &starts, &self.get_moves());
        (table, self.to_layered_cells(&reached))
    }

    /// Returns the first shortest path between the two endpoints. It is empty if there is none.
    pub fn find_path(&self) -> Vec<Cell> {
        let [start, goal] = [0, 1].map(|end| self.to_flat_cell(self.endpoints[end]));
        self.to_layered_cells(
            &bfs(&self.to_flat(), start, &[goal], &self.get_moves()).0.unwrap_or_default(),
        )
    }
}
