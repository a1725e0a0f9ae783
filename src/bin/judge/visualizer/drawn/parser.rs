//! Separates the header of a drawn maze from its body, and chooses the parser for the body.

use crate::visualizer::check_picture_size;
use crate::visualizer::drawn::characters::parse_characters;
use crate::visualizer::drawn::symbols::is_marker;
use crate::visualizer::drawn::table::{is_table, parse_table};
use crate::visualizer::drawn::{Drawing, SourceLine, SymbolRow, reject_drawing};
use mazes::error::Result;
use mazes::grid::Pos;
use mazes::grid_input;
use mazes::lenient::header::{HeadingKinds, has_prose, match_heading};
use mazes::lenient::lexer::{is_line_break, is_separator, parse_float_cell};
use mazes::reader::Reader;
use std::collections::HashSet;

/// Parses a 0/1 grid as a binary does whose default size is `side` x `side`.
fn parse_binary_grid(bytes: &[u8], side: u32, position_names: &[&str]) -> Result<Result<Drawing>> {
    let mut input = Reader::new(bytes);
    let grid = grid_input::usually_square_before(&mut input, side, position_names.len())?;
    let (size, mut positions) = (grid.size(), Vec::new());
    for name in position_names {
        let Pos { row, col } = grid_input::position(&mut input, size, name)?;
        positions.push([0, row as usize, col as usize]);
    }
    input.end()?;
    let get_symbol = |row, col| if grid.is_open(Pos::new(row, col)) { '0' } else { '1' };
    let get_row = |row| SymbolRow {
        line_number: row as usize + 1,
        symbols: (0..size.cols).map(|col| get_symbol(row, col)).collect(),
    };
    let size_check = check_picture_size(size.rows as usize * size.cols as usize);
    Ok(size_check.map(|()| Drawing {
        rows: (0..size.rows).map(get_row).collect(),
        positions,
        ..Drawing::default()
    }))
}

pub fn split_words(line: &str) -> impl Iterator<Item = &str> {
    line.split("//").next().unwrap_or("").split(is_separator).filter(|word| !word.is_empty())
}

fn parse_numbers(line: &str) -> Option<Vec<usize>> {
    split_words(line).map(|word| word.parse().ok()).take(5).collect()
}

/// Returns whether `lines` have both 0 and 1 as cells, and otherwise at most a size and positions.
fn is_binary_grid(lines: &[SourceLine<'_>]) -> bool {
    let mut digits = HashSet::new();
    for (index, line) in lines.iter().enumerate() {
        let is_outer = index == 0 || index + 1 == lines.len();
        if is_outer
            && parse_numbers(line.text).is_some_and(|numbers| {
                matches!(numbers.len(), 2 | 4) && numbers.iter().any(|&n| n > 1)
            })
        {
            continue;
        }
        for word in split_words(line.text) {
            if word.chars().all(|c| c == '0' || c == '1') {
                digits.extend(['0', '1'].into_iter().filter(|&digit| word.contains(digit)));
            } else if let Some(digit) = parse_float_cell(word)
                .filter(|_| matches!(word.as_bytes(), [b'0' | b'1', b'.', b'0', ..]))
            {
                digits.insert(digit);
            } else {
                return false;
            }
        }
    }
    digits.len() == 2
}

/// Returns whether `text` is prose: it has letters that neither are markers nor occur in `body`.
pub fn is_title(text: &str, body: &[SourceLine<'_>]) -> bool {
    let letters: HashSet<_> =
        text.chars().filter(|&c| c.is_alphabetic() && !is_marker(c)).collect();
    has_prose(text)
        && letters
            .into_iter()
            .filter(|&c| !body.iter().take(50).any(|line| line.text.contains(c)))
            .count()
            >= 2
}

/// Splits `text` into lines, without comment lines, Markdown fences and Python's triple quotes.
fn split_lines(text: &str) -> Vec<SourceLine<'_>> {
    let lines = text.split("\r\n").flat_map(|part| part.split(is_line_break));
    let mut lines: Vec<_> =
        (1..).zip(lines).map(|(number, text)| SourceLine { number, text }).collect();
    lines.retain(|line| {
        let text = line.text.trim();
        let is_comment = text.starts_with("//") && text.contains(|c| c != '/');
        let is_fence = text.starts_with("```")
            || text.trim_end_matches('\\').ends_with("\"\"\"")
                && (text.len() <= 4 || text.contains('='));
        !is_comment && !is_fence
    });
    lines
}

/// Removes the outer empty lines, and the inner ones if there is one after every row.
fn remove_empty_lines<'t>(lines: &[SourceLine<'t>]) -> Vec<SourceLine<'t>> {
    let is_empty =
        |line: &SourceLine<'_>| !line.text.contains(|c: char| c == '\t' || !c.is_whitespace());
    let start = lines.iter().position(|line| !is_empty(line)).unwrap_or(lines.len());
    let end = lines.iter().rposition(|line| !is_empty(line)).map_or(start, |index| index + 1);
    let mut lines = lines[start..end].to_vec();
    if lines.iter().skip(1).step_by(2).all(|line| line.text.is_empty()) {
        lines.retain(|line| !line.text.is_empty());
    }
    lines
}

/// Parses the rows, and pads them to equal length if space is the floor.
fn parse_body(lines: &[SourceLine<'_>], walls: &str) -> Result<Drawing> {
    let lines = remove_empty_lines(lines);
    let mut drawing =
        if is_table(&lines, walls) { parse_table(&lines)? } else { parse_characters(&lines)? };
    let Some(width) =
        drawing.rows.iter().map(|row| row.symbols.len()).max().filter(|&width| width > 0)
    else {
        return reject_drawing("expected a maze, found the end of the input");
    };
    check_picture_size(drawing.rows.len().saturating_mul(width))?;
    let has_space_floor =
        !walls.contains(' ') && drawing.rows.iter().any(|row| row.symbols.contains(&' '));
    let has_other_floor = drawing
        .rows
        .iter()
        .any(|row| row.symbols.iter().any(|&c| matches!(c, '.' | '0') && !walls.contains(c)));
    for row in &mut drawing.rows {
        let (line, len) = (row.line_number, row.symbols.len());
        if len == 0 {
            return reject_drawing(format!(
                "line {line}: expected one maze, found an empty line between only some rows"
            ));
        }
        if len != width && (!has_space_floor || has_other_floor) {
            return reject_drawing(format!(
                "line {line}: expected a row of {width} cells, like the longest, found one of {len}"
            ));
        }
        row.symbols.resize(width, ' ');
    }
    Ok(drawing)
}

fn check_declared_size(drawing: Drawing, rows: usize, cols: usize) -> Result<Drawing> {
    let actual = (drawing.rows.len(), drawing.rows[0].symbols.len());
    if actual != (rows, cols) {
        return reject_drawing(format!(
            "expected {rows} rows of {cols} cells, as its header declares, found {} rows of {}",
            actual.0, actual.1
        ));
    }
    Ok(drawing)
}

/// Converts a file to a rectangle of symbols. Characters in `walls` are never separators.
pub fn parse_drawing(bytes: &[u8], walls: &str) -> Result<Drawing> {
    let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) else {
        return reject_drawing("expected UTF-8 text; save the file as UTF-8");
    };
    let binary_error = match parse_binary_grid(bytes, 5, &[]) {
        Ok(result) => return result,
        Err(error) => error,
    };
    for position_names in [&[][..], &["start", "goal"], &["start"]] {
        if let Ok(result) = parse_binary_grid(bytes, 10, position_names) {
            return result;
        }
    }
    let text = text.trim_end().strip_suffix('\u{1A}').unwrap_or(text);
    let lines = remove_empty_lines(&split_lines(text));
    let is_heading = |line: &&SourceLine<'_>| {
        match_heading(line.text.trim(), HeadingKinds::All)
            .is_some_and(|heading| heading.text == line.text.trim())
    };
    if is_binary_grid(&lines[lines.iter().take_while(is_heading).count().min(2)..]) {
        return Err(binary_error);
    }

    let header: Vec<_> =
        lines.iter().take(4).flat_map(|line| split_words(line.text)).take(8).collect();
    if let ["type", _, "height", rows, "width", cols, "map"] = header[..]
        && let (Ok(rows), Ok(cols)) = (rows.parse::<usize>(), cols.parse())
    {
        check_picture_size(rows.saturating_mul(cols))?;
        let drawing = parse_body(&lines[4.min(lines.len())..], walls)?;
        return check_declared_size(Drawing { is_moving_ai: true, ..drawing }, rows, cols);
    }
    let first_line = lines.first().map_or("", |line| line.text.trim());
    let (rows, cols) = match parse_numbers(first_line).as_deref() {
        _ if first_line.starts_with('0') => return parse_body(&lines, walls),
        Some(&[side]) => (side, side),
        Some(&[rows, cols]) => (rows, cols),
        _ => return parse_body(&lines, walls),
    };
    // A first line such as `1111` is a row if it does not match the size of the rest.
    let is_surely_size = first_line.contains(|c| ('2'..='9').contains(&c))
        && (rows != cols || first_line.len() < 3 || first_line.contains(is_separator));
    match parse_body(&lines[1..], walls)
        .and_then(|drawing| check_declared_size(drawing, rows, cols))
    {
        Err(_) if !is_surely_size => parse_body(&lines, walls),
        result => result,
    }
}
