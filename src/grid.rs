//! Positions, moves, and a maze with one bit per cell.

use self::Move::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::bits::BitSet;
use std::fmt;

/// The maximum number of cells in a grid.
pub const MOST_CELLS: u64 = 100_000_000;

/// The position of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The row, from 0.
    pub row: u32,
    /// The column, from 0.
    pub col: u32,
}

impl Pos {
    /// Creates a position.
    #[inline]
    pub const fn new(row: u32, col: u32) -> Pos {
        Pos { row, col }
    }

    /// Adds a row and a column delta. A negative result wraps to a position outside every grid.
    #[inline]
    pub fn offset(self, (down, right): (i32, i32)) -> Pos {
        Pos::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// Returns the neighbour in `direction`.
    #[inline]
    pub fn after(self, direction: Move) -> Pos {
        self.offset(direction.offset())
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A step to one of the eight neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Row - 1.
    Up,
    /// Column + 1.
    Right,
    /// Row + 1.
    Down,
    /// Column - 1.
    Left,
    /// Up and right.
    UpRight,
    /// Down and right.
    DownRight,
    /// Down and left.
    DownLeft,
    /// Up and left.
    UpLeft,
}

impl Move {
    /// The four orthogonal moves, clockwise from up.
    pub const CLOCKWISE: [Move; 4] = [Up, Right, Down, Left];
    /// All eight moves, in row-major order.
    pub const KING: [Move; 8] = [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight];

    /// Returns the row and column deltas.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)][self as usize]
    }

    /// Returns the opposite move.
    #[inline]
    pub fn reversed(self) -> Move {
        [Down, Left, Up, Right, DownLeft, UpLeft, UpRight, DownRight][self as usize]
    }

    /// Returns `U`, `R`, `D` or `L`, or for a diagonal move its digit on a numeric keypad.
    #[inline]
    pub fn letter(self) -> u8 {
        b"URDL9317"[self as usize]
    }
}

/// The dimensions of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// At least 1.
    pub rows: u32,
    /// At least 1.
    pub cols: u32,
}

impl Size {
    /// Returns whether `cell` is in bounds.
    #[inline]
    pub fn contains(self, cell: Pos) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Returns the bottom right cell.
    pub fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }
}

/// The open cells of a maze.
///
/// ```
/// use mazes::grid::{Grid, Pos, Size};
///
/// let mut maze = Grid::walled(Size { rows: 2, cols: 3 });
/// maze.set_open(Pos::new(1, 2), true);
/// assert!(maze.is_open(Pos::new(1, 2)) && !maze.is_open(Pos::new(9, 9)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) size: Size,
    /// Row-major, with one padding wall after each row so that no move wraps.
    pub(crate) open: BitSet,
}

impl Grid {
    /// Creates a grid in which every cell is a wall.
    pub fn walled(size: Size) -> Grid {
        Grid { size, open: BitSet::with_zeros(size.rows as usize * (size.cols as usize + 1)) }
    }

    /// Returns the dimensions.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn to_index(&self, cell: Pos) -> usize {
        cell.row as usize * (self.size.cols as usize + 1) + cell.col as usize
    }

    #[inline]
    pub(crate) fn to_cell(&self, index: usize) -> Pos {
        let stride = self.size.cols + 1;
        Pos::new(index as u32 / stride, index as u32 % stride)
    }

    /// Returns the open bits of 64 cells from `first`. Bits past its row are unspecified.
    #[inline]
    pub(crate) fn get_row_bits(&self, first: Pos) -> u64 {
        self.open.get_bits(self.to_index(first))
    }

    /// Returns whether `cell` is in bounds and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Pos) -> bool {
        self.size.contains(cell) && self.open.get_bit(self.to_index(cell))
    }

    /// Returns a message if `start` or `goal` is a wall.
    pub fn walled_end(&self, start: Pos, goal: Pos) -> Option<String> {
        let (name, cell) = if self.is_open(start) { ("goal", goal) } else { ("start", start) };
        (!self.is_open(cell)).then(|| format!("the {name} {cell} is a wall"))
    }

    /// Returns the reason why no path joins `start` and `goal`.
    pub fn why_apart(&self, start: Pos, goal: Pos) -> String {
        self.walled_end(start, goal).unwrap_or_else(|| format!("walls cut {start} off from {goal}"))
    }

    /// Makes `cell` open or a wall.
    ///
    /// # Panics
    /// If `cell` is out of bounds.
    #[inline]
    pub fn set_open(&mut self, cell: Pos, is_open: bool) {
        assert!(self.size.contains(cell), "{} is outside the grid", cell);
        let index = self.to_index(cell);
        if is_open {
            self.open.set_bit(index);
        } else {
            self.open.clear_bit(index);
        }
    }
}
