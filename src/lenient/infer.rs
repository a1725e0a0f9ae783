//! Decides the size of a grid that has no size line. Every function is pure.
//!
//! Nothing checks an inferred size, so any layout that has two readings is an [`Ambiguity`].

use super::header::SkippedText;
use super::row::{LinePreview, Row, Terminator, is_binary};
use crate::grid::Size;
use crate::reader::Place;

const SIZE_HINT: &str = "if the grid is correct, put a line `rows cols` before it";
const COMMENT_HINT: &str = "if it is a comment, put // before it";

/// What the problem's statement says about its grid.
#[derive(Clone, Copy)]
pub struct Format {
    pub default_side: usize,
    /// The number of positions that may follow the grid.
    pub position_count: usize,
}

/// A reason why the size cannot be inferred.
pub struct Ambiguity {
    pub location: Place,
    pub expected: String,
    pub found: String,
    pub hint: &'static str,
}

impl Ambiguity {
    fn new(location: Place, expected: impl Into<String>, found: impl Into<String>) -> Self {
        Ambiguity { location, expected: expected.into(), found: found.into(), hint: SIZE_HINT }
    }
}

/// How the rows of a grid were written.
#[derive(Default)]
pub struct Layout {
    pub rows: usize,
    pub cols: usize,
    pub first_row: Row,
    /// The location after the last row.
    pub end: Place,
    /// Whether a bracket around all rows was closed.
    pub is_closed: bool,
    /// Whether each row has its own bracket or quotes.
    pub has_row_brackets: bool,
    /// Whether all cells are in one inner list, as in `[[0, 1]]`.
    pub is_single_inner_list: bool,
    /// The last row, if it could also be positions.
    pub possible_positions: Option<Place>,
    /// The first row that has a different number of empty lines before it.
    pub uneven_spacing: Option<Place>,
    pub decimal_commas: Option<Place>,
    pub mixed_commas: Option<Place>,
    pub empty_tab_cell: Option<Place>,
}

impl Layout {
    /// Records the irregular delimiters of `row`, which follows the row `above`.
    pub fn record_delimiters(&mut self, above: &Row, row: &Row) {
        let (commas, total) = (row.delimiters.commas, row.delimiters.total);
        // In `0,0;1,0`, the semicolon may separate two cells.
        let is_decimal_pair = row.terminator == Terminator::Punctuation
            && row.margin.is_some()
            && (row.cell_count, commas) == (2, 1);
        if is_decimal_pair || (commas < total && 2 * commas == row.cell_count) {
            self.decimal_commas.get_or_insert(row.start);
        } else if (1..total).contains(&commas) {
            self.mixed_commas.get_or_insert(row.start);
        }
        let is_shifted = above.margin.zip(row.margin).is_some_and(|(a, b)| a.tabs != b.tabs);
        if row.has_empty_tab_cell() || (is_shifted && above.delimiters.single_tabs > 1) {
            self.empty_tab_cell.get_or_insert(row.start);
        }
    }
}

/// The role of a line that follows some rows.
#[derive(Clone, Copy, PartialEq)]
pub enum LineRole {
    Row,
    Positions,
    /// Positions if it is the last line, but also a valid row.
    Either,
    /// Positions, or a row that lacks one cell.
    PositionsOrShortRow,
}

fn is_cell_word(word: &str) -> bool {
    is_binary(word) || word.contains('.')
}

/// Returns whether `line` is `rows cols`.
pub fn is_size_line(line: &LinePreview) -> bool {
    let has_row =
        line.first_row_len.is_some() && line.words.iter().any(|word| word.starts_with('0'));
    line.words.len() == 2 && !has_row
}

/// Returns the number on `line` if it could be the side of a square grid.
pub fn parse_side(line: &LinePreview) -> Option<u64> {
    let [word] = &line.words[..] else { return None };
    let is_number = !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(u64::MAX))
}

/// On one line, the default grid is one word, one word per row, or one word per cell.
fn is_flat_word_count(word_count: usize, side: usize) -> bool {
    [1, side, side * side].contains(&word_count)
}

/// Returns whether `line` is a flat grid of the default size, followed by positions.
pub fn is_flat_with_positions(line: &LinePreview, format: Format) -> bool {
    let grid_len = line.words.len().saturating_sub(2 * format.position_count);
    let (grid, positions) = line.words.split_at(grid_len);
    is_flat_word_count(grid_len, format.default_side)
        && line.first_row_len.is_none_or(|len| len >= grid_len)
        && grid.concat().len() == format.default_side.pow(2)
        && !positions.iter().all(|word| is_cell_word(word))
}

/// Classifies the `line` after rows that are like `first_row`, inside `depth` brackets.
pub fn classify_line(line: &LinePreview, first_row: &Row, depth: u8, format: Format) -> LineRole {
    let (words, position_len) = (&line.words, 2 * format.position_count);
    if ![2, position_len].contains(&words.len()) {
        return LineRole::Row;
    }
    if !words.iter().all(|word| is_cell_word(word)) {
        return LineRole::Positions;
    }
    let are_single_cells = words.iter().all(|word| word.len() == 1 || word.contains('.'));
    let is_packed = first_row.delimiters.total == 0 && first_row.cell_count > 1;
    let cell_count = line.first_row_len.unwrap_or(words.len());
    match first_row.cell_count {
        _ if depth > 0 => LineRole::Row,
        cols if !are_single_cells && words[0].len() == cols => LineRole::Row,
        _ if !are_single_cells || is_packed => LineRole::Positions,
        cols if cols == cell_count && words.len() == position_len => LineRole::Either,
        cols if cols == cell_count => LineRole::Row,
        cols if cols == cell_count + 1 && cell_count == position_len => {
            LineRole::PositionsOrShortRow
        }
        _ => LineRole::Positions,
    }
}

pub fn describe_short_row(location: Place, cols: usize) -> Ambiguity {
    Ambiguity::new(location, format!("a row of {cols} cells"), "coordinates or an incomplete row")
}

/// Fails if two numbers in the titles could be a position in a grid of `size`.
pub fn check_titles(skipped: &SkippedText, size: Size, format: Format) -> Result<(), Ambiguity> {
    let max_side = size.rows.max(size.cols) as usize;
    let mut numbers = skipped.title_numbers.iter().filter(|number| number.value < max_side);
    match (numbers.next(), numbers.next()) {
        (Some(row), Some(col)) if format.position_count > 0 => {
            let found = format!("{} and {}, which could be a position", row.value, col.value);
            let ambiguity = Ambiguity::new(row.location, "a title without data", found);
            Err(Ambiguity { hint: COMMENT_HINT, ..ambiguity })
        }
        _ => Ok(()),
    }
}

/// Returns the size of the grid. It has the cells of `layout` in the same order.
pub fn infer_size(
    layout: &Layout,
    skipped: &SkippedText,
    format: Format,
) -> Result<Size, Ambiguity> {
    let (side, first_row) = (format.default_side, &layout.first_row);
    let is_flat = (layout.rows, layout.cols) == (1, side * side)
        && is_flat_word_count(first_row.delimiters.total + 1, side)
        && !layout.is_single_inner_list;
    let (rows, cols) = if is_flat { (side, side) } else { (layout.rows, layout.cols) };
    let size = Size { rows: rows as u32, cols: cols as u32 };
    let is_default = (rows, cols) == (side, side);
    let reject =
        |location, expected: &str, found: &str| Err(Ambiguity::new(location, expected, found));

    if rows == 1 || (layout.is_single_inner_list && !is_default) {
        let found = format!("{} cells in one row", rows * cols);
        return reject(first_row.start, "several rows, or the default grid on one line", &found);
    }
    if cols == 1 && layout.is_closed && !layout.has_row_brackets {
        return reject(first_row.start, "several rows", "one list with a cell on each line");
    }
    if !layout.is_closed && !is_default {
        if let Some(location) = layout.possible_positions {
            return reject(location, "a last row or coordinates", "a line that could be either");
        }
        if let Some(location) = layout.uneven_spacing {
            return reject(location, "one maze", "an empty line between only some rows");
        }
        if cols == side && rows < side {
            return reject(
                layout.end,
                &format!("{side} rows of {side} cells"),
                &format!("only {rows}"),
            );
        }
    }
    if let Some(location) = layout.decimal_commas.or(layout.mixed_commas.filter(|_| !is_default)) {
        return reject(location, "cells of 0 and 1", "what may be decimal commas");
    }
    if let Some(location) = layout.empty_tab_cell {
        return reject(location, "a row like the others", "an empty cell");
    }
    let hash_line = skipped.hash_lines.get(&cols).filter(|_| !is_default);
    if let Some(&location) = skipped.possible_rows.get(&cols).or(hash_line) {
        let expected = "a title or comment without data";
        return Err(Ambiguity {
            hint: COMMENT_HINT,
            ..Ambiguity::new(location, expected, "what could be a row")
        });
    }
    let has_wrapped_rows = layout.has_row_brackets && first_row.line_count > 1;
    if has_wrapped_rows && first_row.first_line_len == side && cols.is_multiple_of(side) {
        return reject(first_row.start, "one row in each bracket", "lines that could be rows");
    }
    // An array is often declared larger than the default grid.
    let is_compatible = |declared: Option<usize>, actual: usize| {
        declared.is_none_or(|declared| declared == actual || (is_default && declared > actual))
    };
    if let Some(declared) = &skipped.declared_size
        && !layout.has_row_brackets
        && !(is_compatible(declared.rows, rows) && is_compatible(declared.cols, cols))
    {
        let found = format!("{rows} lines of {cols} cells");
        let hint = "put each row on its own line, and a line `rows cols` first";
        return Err(Ambiguity {
            hint,
            ..Ambiguity::new(declared.location, "the declared size", found)
        });
    }
    Ok(size)
}
