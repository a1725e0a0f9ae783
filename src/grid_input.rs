//! Reads sizes, grids, maps with letters, and positions.

pub use crate::grid::MOST_CELLS;
pub use crate::reader::grid::Symbols;

use crate::bits::BitSet;
use crate::error::Result;
use crate::grid::{Grid, Pos, Size};
use crate::reader::packed::{Marker, PackedParser};
use crate::reader::{Context, Reader};

/// Fails if the product of `sides`, which were just read, exceeds `max`. `unit` is used in errors.
#[inline]
pub fn check_volume(input: &Reader<'_>, sides: &[u64], max: u64, unit: &str) -> Result<()> {
    let volume = sides.iter().fold(1_u128, |product, &side| product.saturating_mul(side.into()));
    if volume > u128::from(max) {
        let limit = format!("at most {max} {unit} (the limit)");
        return Err(input.error(input.word_start(), &limit, volume));
    }
    Ok(())
}

/// Reads `rows cols`.
#[inline]
pub fn size(input: &mut Reader<'_>) -> Result<Size> {
    const HINT: &str = "a grid needs a line `rows cols` before it";
    let rows = input.read_integer("the number of rows", 1..=MOST_CELLS);
    let rows = rows.map_err(|error| error.with_hint(HINT))?;
    let cols = input.read_integer("the number of columns", 1..=MOST_CELLS);
    let cols = cols.map_err(|error| error.with_hint(HINT))?;
    check_volume(input, &[rows, cols], MOST_CELLS, "cells")?;
    Ok(Size { rows: rows as u32, cols: cols as u32 })
}

/// Reads a grid of the given `size`.
pub fn grid(input: &mut Reader<'_>, size: Size, symbols: Symbols) -> Result<Grid> {
    input.tokens.read_sized_grid(size, symbols)
}

/// Reads a grid with 0 open and 1 wall, whose default size is `side` x `side`. A first line of two
/// numbers is `rows cols`. Except in a bundle, other sizes are also inferred from the rows.
///
/// ```
/// # use mazes::{grid::Size, grid_input, reader::Reader};
/// let text = "maze = [[0, 1, 0], [0, 0, 0]]";
/// let maze = grid_input::usually_square(&mut Reader::new(text.as_bytes()), 5)?;
/// assert_eq!(maze.size(), Size { rows: 2, cols: 3 });
/// # Ok::<(), mazes::error::Error>(())
/// ```
pub fn usually_square(input: &mut Reader<'_>, side: u32) -> Result<Grid> {
    usually_square_before(input, side, 0)
}

/// Like [`usually_square`], for a grid that `position_count` positions may follow.
#[cfg_attr(bundle, allow(unused_variables))]
pub fn usually_square_before(
    input: &mut Reader<'_>,
    side: u32,
    position_count: usize,
) -> Result<Grid> {
    let given_size = if input.tokens.has_size_line()? { Some(size(input)?) } else { None };
    #[cfg(not(bundle))]
    return crate::lenient::read_optionally_sized(
        &mut input.tokens,
        given_size,
        side,
        position_count,
    );
    #[cfg(bundle)]
    grid(input, given_size.unwrap_or(Size { rows: side, cols: side }), Symbols::ZERO_IS_OPEN)
}

/// Reads a map of `.` and `#` in which each of `letters` marks exactly one open cell. Returns the
/// map and those cells.
///
/// ```
/// # use mazes::{grid::Pos, grid_input, reader::Reader};
/// let mut input = Reader::new("2 3\nA.#\n#.B\n".as_bytes());
/// let size = grid_input::size(&mut input)?;
/// let (map, [a, b]) = grid_input::lettered(&mut input, size, ['A', 'B'])?;
/// assert_eq!((a, b, map.is_open(b)), (Pos::new(0, 0), Pos::new(1, 2), true));
/// # Ok::<(), mazes::error::Error>(())
/// ```
#[inline]
pub fn lettered<const N: usize>(
    input: &mut Reader<'_>,
    size: Size,
    letters: [char; N],
) -> Result<(Grid, [Pos; N])> {
    read_map(input, size, letters, None).map(|(map, cells, _)| (map, cells))
}

/// Like [`lettered`], where `monster_letter` may also mark any number of cells. Those cells are
/// open in the second grid.
///
/// # Panics
/// If `monster_letter` is not an ASCII letter.
pub fn crowded<const N: usize>(
    input: &mut Reader<'_>,
    size: Size,
    letters: [char; N],
    monster_letter: char,
) -> Result<(Grid, [Pos; N], Grid)> {
    assert!(monster_letter.is_ascii_alphabetic(), "{} is not a letter", monster_letter);
    let (map, cells, monsters) = read_map(input, size, letters, Some(monster_letter as u8))?;
    Ok((map, cells, Grid { size, open: monsters }))
}

#[inline(always)]
fn read_map<const N: usize>(
    input: &mut Reader<'_>,
    size: Size,
    letters: [char; N],
    monster_letter: Option<u8>,
) -> Result<(Grid, [Pos; N], BitSet)> {
    let header = input.word_start();
    let mut markers = letters.map(|letter| Marker { letter, index: None });
    let mut parser = PackedParser::new(Symbols::DOT_IS_OPEN, &mut markers, monster_letter);
    input.tokens.read_rows(&mut parser, size)?;
    let map = Grid { size, open: parser.open.into_set() };
    let monsters = monster_letter.and(Some(parser.monsters)).map(|bits| bits.into_set());
    if let Some(Marker { letter, .. }) = markers.iter().find(|marker| marker.index.is_none()) {
        return Err(input.error(header, &format!("one {letter} in the map that follows"), "none"));
    }
    let cells = markers.map(|marker| map.to_cell(marker.index.unwrap_or(0)));
    Ok((map, cells, monsters.unwrap_or_default()))
}

/// Reads `row col`, which must be inside `size`. `name` is used in errors.
pub fn position(input: &mut Reader<'_>, size: Size, name: &str) -> Result<Pos> {
    let row = input.read_integer(&format!("the {name}'s row"), 0..=u64::from(size.rows - 1))?;
    let col = input.next_number(&format!("the {name}'s column"), 0..=u64::from(size.cols - 1))?;
    Ok(Pos::new(row as u32, col as u32))
}

/// Reads the [`position`] of an open cell of `maze`, which was written with `symbols`.
pub fn open_cell(input: &mut Reader<'_>, maze: &Grid, symbols: Symbols, name: &str) -> Result<Pos> {
    input.tokens.skip_lines(Context::Number)?;
    let location = input.next_place()?;
    let cell = position(input, maze.size(), name)?;
    if !maze.is_open(cell) {
        let found = format!("the wall at {cell}; {} is a wall here", symbols.wall());
        return Err(input.error(location, &format!("an open cell as the {name}"), found));
    }
    Ok(cell)
}

/// Reads the input of `backtrack` and `depth_marks`: a grid, and optionally its entry.
///
/// The default entry is `(1, 0)`. If that is not open, the topmost open cell of column 0 is used,
/// and the last value returned is true.
pub fn with_entry(input: &mut Reader<'_>) -> Result<(Grid, Pos, bool)> {
    const DEFAULT_ENTRY: Pos = Pos::new(1, 0);
    input.tokens.skip_lines(Context::Number)?;
    let location = input.next_place()?;
    let maze = usually_square_before(input, 10, 1)?;
    if input.has_more(1)? {
        let entry = open_cell(input, &maze, Symbols::ZERO_IS_OPEN, "entry")?;
        return input.end().map(|()| (maze, entry, false));
    }
    let first_column = (0..maze.size().rows).map(|row| Pos::new(row, 0));
    match Some(DEFAULT_ENTRY).into_iter().chain(first_column).find(|&cell| maze.is_open(cell)) {
        Some(entry) => Ok((maze, entry, entry != DEFAULT_ENTRY)),
        None => Err(input
            .error(location, "an open cell in column 0 as the entry", "only walls")
            .with_hint("put the entry as `row col` after the grid")),
    }
}
