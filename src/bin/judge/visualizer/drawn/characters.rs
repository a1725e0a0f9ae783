//! Parses a drawing in which each character is a cell.

use crate::visualizer::drawn::parser::is_title;
use crate::visualizer::drawn::{Drawing, SourceLine, SymbolRow, reject_drawing};
use crate::visualizer::{MAX_DRAWN_CELLS, check_picture_size};
use mazes::error::Result;

/// Returns the cells of `text`. Variation selectors are not cells, and all white space is a space.
pub fn split_cells(text: &str) -> Vec<char> {
    let cells = text.chars().filter(|c| !('\u{FE00}'..='\u{FE0F}').contains(c));
    cells.map(|c| if c.is_whitespace() { ' ' } else { c }).take(2 * MAX_DRAWN_CELLS + 1).collect()
}

/// Returns the distance between adjacent cells: more than 1 if all cells have spaces between them.
fn find_stride(rows: &[SymbolRow]) -> usize {
    let is_stride = |stride: usize| {
        rows.iter().all(|row| {
            row.symbols.iter().enumerate().all(|(index, &c)| c == ' ' || index % stride == 0)
        }) && rows.iter().any(|row| {
            row.symbols.windows(stride + 1).any(|cells| cells[0] != ' ' && cells[stride] != ' ')
        })
    };
    (2..=4).find(|&stride| is_stride(stride)).unwrap_or(1)
}

/// Removes the indentation that all `rows` share, and any spaces that only separate cells.
pub fn remove_spacing(rows: &mut [SymbolRow]) {
    let indent =
        rows.iter().filter_map(|row| row.symbols.iter().position(|&c| c != ' ')).min().unwrap_or(0);
    let end = rows
        .iter()
        .filter_map(|row| row.symbols.iter().rposition(|&c| c != ' '))
        .max()
        .map_or(0, |index| index + 1);
    for row in rows.iter_mut() {
        row.symbols.truncate(end);
        row.symbols.drain(..indent.min(row.symbols.len()));
    }
    let stride = find_stride(rows);
    for row in rows {
        row.symbols = row.symbols.iter().copied().step_by(stride).collect();
    }
}

pub fn parse_characters(lines: &[SourceLine<'_>]) -> Result<Drawing> {
    if let [first, .., last] = lines {
        for (line, others) in [(first, &lines[1..]), (last, &lines[..lines.len() - 1])] {
            if is_title(line.text, others) {
                return reject_drawing(format!(
                    "line {}: expected a row, found text; if it is a title, put // before it",
                    line.number
                ));
            }
        }
    }
    let mut rows = Vec::new();
    let mut cell_count = 0;
    for line in lines {
        let symbols = split_cells(line.text);
        cell_count += symbols.iter().filter(|&&c| c != ' ').count();
        check_picture_size(cell_count)?;
        rows.push(SymbolRow { line_number: line.number, symbols });
    }
    remove_spacing(&mut rows);
    Ok(Drawing { rows, ..Drawing::default() })
}
