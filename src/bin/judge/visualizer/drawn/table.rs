//! Parses a table or a list with the lenient lexer. Each token is a cell, and a quoted string of
//! several symbols is a row.

use crate::visualizer::check_picture_size;
use crate::visualizer::drawn::characters::{remove_spacing, split_cells};
use crate::visualizer::drawn::parser::{is_title, split_words};
use crate::visualizer::drawn::symbols::is_marker;
use crate::visualizer::drawn::{Drawing, SourceLine, SymbolRow, reject_drawing};
use mazes::error::Result;
use mazes::lenient::header::{HeadingKinds, match_heading};
use mazes::lenient::lexer::{Bracket, Context, RowPosition, TokenKind, get_word, next_token};
use std::mem;

fn is_markdown_row(line: &SourceLine<'_>) -> bool {
    line.text.trim().starts_with("| ") && line.text.trim_end().ends_with('|')
}

fn is_markdown_rule(line: &SourceLine<'_>) -> bool {
    line.text.contains("--")
        && line.text.trim().starts_with('|')
        && line.text.chars().all(|c| "|-: ".contains(c))
}

/// Line art also has rows between bars, but nothing else in them except markers.
fn is_markdown_table(lines: &[SourceLine<'_>]) -> bool {
    lines.iter().all(|line| is_markdown_row(line) || is_markdown_rule(line))
        && lines
            .iter()
            .any(|line| line.text.contains(|c: char| !"|-:_+ ".contains(c) && !is_marker(c)))
}

/// Returns whether `lines` have separators between their cells. Characters in `walls` do not count.
pub fn is_table(lines: &[SourceLine<'_>], walls: &str) -> bool {
    let is_delimiter = |c: char| ",;，\t\"'[{".contains(c) && !walls.contains(c);
    let has_delimiter = |line: &SourceLine<'_>| line.text.trim().contains(is_delimiter);
    if lines.iter().skip(usize::from(lines.len() > 1)).any(has_delimiter)
        || is_markdown_table(lines)
    {
        return true;
    }
    // With only spaces between its cells, a table needs a floor symbol and rows of equal length.
    let body = &lines[lines
        .iter()
        .take(3)
        .take_while(|line| is_title(line.text, &lines[lines.len() / 2..]))
        .count()..];
    let count_cells = |line: &SourceLine<'_>| {
        let is_cell = |word: &&str| {
            split_cells(word).len() == 1
                || (word.contains(['.', '-']) && word.parse::<f64>().is_ok())
        };
        let words: Vec<_> = line.text.split_whitespace().collect();
        (words.len() > 1 && words.iter().all(is_cell)).then_some(words.len())
    };
    let has_floor = body
        .iter()
        .any(|line| line.text.contains(|c| matches!(c, '.' | '0') && !walls.contains(c)));
    let width = body.first().and_then(count_cells);
    has_floor && width.is_some() && body.iter().all(|line| count_cells(line) == width)
}

#[derive(Default)]
struct TableParser {
    drawing: Drawing,
    /// An empty cell is `None`.
    row: Vec<Option<char>>,
    finished_rows: Vec<TableRowCells>,
    cell_count: usize,
    depth: usize,
    /// Whether the current row started a nested list, and so may continue on the next line.
    may_wrap: bool,
    has_wrapped: bool,
    /// Whether a cell follows the last delimiter.
    has_cell: bool,
    has_string_rows: bool,
}

struct TableRowCells {
    line_number: usize,
    cells: Vec<Option<char>>,
}

impl TableParser {
    fn end_row(&mut self, line_number: usize) {
        if !self.row.is_empty() {
            self.finished_rows.push(TableRowCells { line_number, cells: mem::take(&mut self.row) });
        }
        self.may_wrap = false;
    }

    /// Adds a word or a quoted string. Several symbols are a row if `may_be_row`.
    fn push_token(&mut self, text: &str, may_be_row: bool, line_number: usize) -> Result<()> {
        let symbols = split_cells(text);
        let is_float = text.contains(['.', '-']) && text.parse::<f64>().is_ok();
        if symbols.len() > 1 && may_be_row && self.row.iter().all(Option::is_none) {
            self.cell_count += symbols.len();
            self.row = symbols.into_iter().map(Some).collect();
            self.has_string_rows = true;
            self.end_row(line_number);
        } else {
            self.cell_count += 1;
            self.row.push(match symbols[..] {
                [] => None,
                [symbol] => Some(symbol),
                _ if is_float && let Ok(value) = text.parse::<f64>() => {
                    Some(self.drawing.long_symbols.intern_symbol(&value.to_string())?)
                }
                _ => Some(self.drawing.long_symbols.intern_symbol(text)?),
            });
        }
        self.has_cell = true;
        check_picture_size(self.cell_count)
    }

    fn parse_line(
        &mut self,
        SourceLine { number, text }: SourceLine<'_>,
        body: &[SourceLine<'_>],
        delimiter: TokenKind,
    ) -> Result<()> {
        let word_count = split_words(text).take(2).count();
        let mut rest = text;
        let mut has_delimiter = false;
        self.has_cell = false;
        while !rest.is_empty() {
            let token = next_token(rest.as_bytes(), Context::Map, RowPosition::Outside);
            let mut len = token.text.len();
            match token.kind {
                TokenKind::Word | TokenKind::Quote | TokenKind::ListName
                    if self.cell_count == 0
                        && let Some(heading) = match_heading(rest, HeadingKinds::All)
                        && (heading.text.ends_with(['=', ':', '：'])
                            || is_title(heading.text, body)) =>
                {
                    len = heading.text.len();
                    self.row.clear();
                }
                TokenKind::LineComment | TokenKind::HashComment => break,
                TokenKind::BlockComment => len = rest.find("*/").map_or(rest.len(), |end| end + 2),
                TokenKind::Quote => {
                    let closer = match token.text {
                        "“" => "”",
                        "‘" => "’",
                        quote => quote,
                    };
                    let Some((content, _)) = rest[len..].split_once(closer) else {
                        return reject_drawing(format!(
                            "line {number}: expected a closing quote; if {closer} is the wall, use --wall"
                        ));
                    };
                    let is_float = word_count > 1
                        && content.starts_with(['0', '1', '-'])
                        && content.contains(['.', '-'])
                        && content.parse::<f64>().is_ok();
                    self.push_token(content, !is_float, number)?;
                    len += content.len() + closer.len();
                }
                TokenKind::Word | TokenKind::ByteOrderMark => {
                    let word = get_word(rest.as_bytes());
                    self.push_token(word, word_count == 1 && !self.may_wrap, number)?;
                    len = word.len();
                }
                TokenKind::Open(bracket) => {
                    self.depth += 1;
                    self.may_wrap |=
                        self.depth > 1 && self.row.is_empty() && bracket != Bracket::Round;
                }
                TokenKind::Close(bracket) => {
                    self.depth = self.depth.saturating_sub(1);
                    if bracket != Bracket::Round || self.row.len() > 1 {
                        self.end_row(number);
                    }
                }
                // Between brackets, a semicolon ends a row as in MATLAB.
                TokenKind::Semicolon if self.depth > 0 => self.end_row(number),
                kind if kind == delimiter && self.depth == 0 => {
                    if !mem::take(&mut self.has_cell) {
                        self.row.push(None);
                    }
                    has_delimiter = true;
                }
                _ => {}
            }
            rest = &rest[len.max(1)..];
        }
        if has_delimiter && !self.has_cell && !self.has_string_rows {
            self.row.push(None);
        }
        if self.may_wrap {
            self.has_wrapped |= !self.row.is_empty();
        } else if text.is_empty() && self.depth == 0 && self.cell_count > 0 {
            self.finished_rows.push(TableRowCells { line_number: number, cells: Vec::new() });
        } else {
            self.end_row(number);
        }
        Ok(())
    }

    /// Empty cells are floor if one lies between other cells. Otherwise they are margins.
    fn into_drawing(mut self) -> Result<Drawing> {
        let get_span = |row: &TableRowCells| {
            Some(
                row.cells.iter().position(Option::is_some)?
                    ..=row.cells.iter().rposition(Option::is_some)?,
            )
        };
        let rows = &mut self.finished_rows;
        let has_empty_floor = rows
            .iter()
            .any(|row| get_span(row).is_some_and(|span| row.cells[span].contains(&None)));
        if !has_empty_floor {
            rows.truncate(
                rows.iter().rposition(|row| get_span(row).is_some()).map_or(0, |index| index + 1),
            );
            rows.drain(..rows.iter().take_while(|row| get_span(row).is_none()).count());
            let margin = rows.first().and_then(get_span).map(|span| *span.start());
            if let Some(row) = rows
                .iter()
                .find(|row| get_span(row).is_some_and(|span| Some(*span.start()) != margin))
            {
                return reject_drawing(format!(
                    "line {}: expected a row aligned with the first, found an empty cell",
                    row.line_number
                ));
            }
        }
        if self.has_wrapped && rows.len() == 1 {
            return reject_drawing(
                "expected one row in each bracket, found one list of several lines; remove the outer brackets",
            );
        }
        for TableRowCells { line_number, cells } in self.finished_rows {
            let symbols = cells
                .into_iter()
                .filter_map(|cell| cell.or(has_empty_floor.then_some(' ')))
                .collect();
            self.drawing.rows.push(SymbolRow { line_number, symbols });
        }
        if self.has_string_rows {
            remove_spacing(&mut self.drawing.rows);
        }
        Ok(self.drawing)
    }
}

pub fn parse_table(lines: &[SourceLine<'_>]) -> Result<Drawing> {
    let is_markdown = is_markdown_table(lines);
    let body = &lines[lines.len().div_ceil(2).min(lines.len() - 1)..];
    let has_any = |chars: &[char]| body.iter().any(|line| line.text.contains(chars));
    let delimiter = if is_markdown || has_any(&[',', '，']) {
        TokenKind::Comma
    } else if has_any(&[';']) {
        TokenKind::Semicolon
    } else {
        TokenKind::Tab
    };
    let mut parser = TableParser::default();
    for line in lines.iter().filter(|line| !is_markdown || !is_markdown_rule(line)) {
        let text = line.text.trim().trim_start_matches('|').trim_end_matches('|').replace('|', ",");
        parser.parse_line(
            SourceLine { text: if is_markdown { &text } else { line.text }, ..*line },
            body,
            delimiter,
        )?;
    }
    parser.end_row(lines[lines.len() - 1].number);
    parser.into_drawing()
}
