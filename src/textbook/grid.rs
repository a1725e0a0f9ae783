//! Cells, moves and paths in a two-dimensional maze.

/// A row and a column, counted from 0.
pub type Cell = (usize, usize);
/// `maze[row][col]` is true where the cell is open.
pub type Maze = Vec<Vec<bool>>;
/// The change of the row and the change of the column.
pub type Move = (isize, isize);
/// The cells from a start to a goal, both included.
pub type Path = Vec<Cell>;
/// `marks[row][col]` is 0 for an open cell and 1 for a wall, until a search changes it.
pub type Marks = Vec<Vec<usize>>;

/// Right, down, left, up.
pub const RIGHT_FIRST: [Move; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Up, right, down, left.
pub const CLOCKWISE: [Move; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The eight moves of a chess king, in row-major order.
pub const KING: [Move; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Returns the open cells that `moves` reach from `current`, in the order of `moves`.
pub fn get_open_neighbours(maze: &Maze, current: Cell, moves: &[Move]) -> Vec<Cell> {
    let (rows, cols) = (maze.len() as isize, maze[0].len() as isize);
    let mut neighbours = Vec::new();
    for &(down, right) in moves {
        let row = current.0 as isize + down;
        let col = current.1 as isize + right;
        let is_inside = 0 <= row && row < rows && 0 <= col && col < cols;
        if is_inside && maze[row as usize][col as usize] {
            neighbours.push((row as usize, col as usize));
        }
    }
    neighbours
}

/// Follows `parents` from `goal` back to `start`, and returns the path from `start` to `goal`.
pub fn reconstruct_path(parents: &[Vec<Cell>], start: Cell, goal: Cell) -> Path {
    let mut path = vec![goal];
    let mut current = goal;
    while current != start {
        current = parents[current.0][current.1];
        path.push(current);
    }
    path.reverse();
    path
}

/// Returns a table of the size of `maze` that is true only at `cells`.
pub fn build_cell_mask(maze: &Maze, cells: &[Cell]) -> Vec<Vec<bool>> {
    let mut table = vec![vec![false; maze[0].len()]; maze.len()];
    for &(row, col) in cells {
        table[row][col] = true;
    }
    table
}

/// Returns the cells of the first and last rows and columns.
pub fn get_border_cells(maze: &Maze) -> Vec<Cell> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let mut cells = Vec::new();
    for row in 0..rows {
        for col in 0..cols {
            if row == 0 || col == 0 || row == rows - 1 || col == cols - 1 {
                cells.push((row, col));
            }
        }
    }
    cells
}

/// Returns the cells of the last row.
pub fn get_last_row(maze: &Maze) -> Vec<Cell> {
    let mut cells = Vec::new();
    for col in 0..maze[0].len() {
        cells.push((maze.len() - 1, col));
    }
    cells
}

/// Returns (1, 0) if it is open, and otherwise the topmost open cell of column 0.
pub fn find_entry(maze: &Maze) -> Result<Cell, String> {
    if maze[1][0] {
        return Ok((1, 0));
    }
    for row in 0..maze.len() {
        if maze[row][0] {
            return Ok((row, 0));
        }
    }
    Err("column 0 has no open cell for the entry".to_string())
}

/// Returns a table with 0 for each open cell and 1 for each wall.
pub fn create_marks(maze: &Maze) -> Marks {
    let mut marks = vec![vec![0; maze[0].len()]; maze.len()];
    for row in 0..maze.len() {
        for col in 0..maze[row].len() {
            if !maze[row][col] {
                marks[row][col] = 1;
            }
        }
    }
    marks
}
