//! Recognises the titles, labels and declarations that may precede the data.
//!
//! ```text
//! Sample Input 1                     a title has words, and at most one number
//! Input: 0 1 0 0 0                   a label ends at its : or =, and the rest is data
//! int maze[M+2][5] = {0, 1, ...      a declaration is a label with array sizes
//! Input 3 4                          two or more numbers are data
//! ```

use super::lexer::count_cell_symbols;
use crate::reader::Place;
use std::collections::BTreeMap;
use std::ops::Range;

/// The maximum number of marks on a line that are tried as the end of a label.
const MAX_LABEL_MARKS: usize = 8;

/// A title, label or declaration.
pub struct Heading<'t> {
    pub text: &'t str,
    /// The array sizes that it declares. An expression is `None`.
    array_sizes: Vec<Option<usize>>,
    /// Its other digits.
    digit_runs: Vec<DigitRun>,
}

/// The headings that are allowed at a location.
#[derive(Clone, Copy, PartialEq)]
pub enum HeadingKinds {
    /// At the start of a line, before all data.
    All,
    /// After a label, before all data: a title must then extend to the end of the line.
    LabelsAndFullTitles,
    /// Between a size and its grid.
    Labels,
}

struct DigitRun {
    range: Range<usize>,
    /// False for digits inside a word, as in `u8` and `5x5`.
    is_number: bool,
}

/// A number in a title.
pub(super) struct TitleNumber {
    pub location: Place,
    pub value: usize,
}

/// The size in an array declaration. An expression is `None`.
pub(super) struct DeclaredSize {
    pub location: Place,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

/// The facts about skipped text that size inference needs.
#[derive(Default)]
pub(super) struct SkippedText {
    /// The total length of the headings before the data.
    pub header_len: usize,
    /// The first heading or comment that could be a row, for each cell count.
    pub possible_rows: BTreeMap<usize, Place>,
    /// The first comment of nothing but `#`, for each length.
    pub hash_lines: BTreeMap<usize, Place>,
    pub title_numbers: Vec<TitleNumber>,
    pub declared_size: Option<DeclaredSize>,
    /// Whether a comment could be a row of a drawn maze.
    pub has_wall_comment: bool,
}

impl SkippedText {
    pub fn record_hash_comment(&mut self, line: &str, location: Place) {
        let cell_count = count_cell_symbols(line);
        let is_all_hashes = line.trim_start_matches('#').trim().is_empty();
        let lines = if is_all_hashes { &mut self.hash_lines } else { &mut self.possible_rows };
        if cell_count > 1 {
            lines.entry(cell_count).or_insert(location);
        }
        self.has_wall_comment |= cell_count > 2;
    }

    pub fn record_heading(&mut self, heading: &Heading<'_>, location: Place) {
        self.header_len += heading.text.len();
        for run in &heading.digit_runs {
            let digits = &heading.text[run.range.clone()];
            if digits.chars().all(|c| c == '0' || c == '1') {
                self.possible_rows.entry(digits.len()).or_insert(location);
            }
            if run.is_number
                && let Ok(value) = digits.parse()
            {
                self.title_numbers.push(TitleNumber { location, value });
            }
        }
        if let [.., first, second] = heading.array_sizes[..] {
            // In `[[u8; 4]; 3]` and `array<array<int, 4>, 3>`, the column count comes first.
            let is_reversed = heading.text.contains([';', '<']) && !heading.text.contains("][");
            let (rows, cols) = if is_reversed { (second, first) } else { (first, second) };
            self.declared_size = Some(DeclaredSize { location, rows, cols });
        }
    }
}

/// Returns whether `text` has a word that cannot be part of a row. Rows may have one repeated
/// letter, letters that resemble digits, or the markers of one problem.
pub fn has_prose(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        let is_subset = |letters: &&str| word.chars().all(|c| letters.contains(c));
        word.contains(|c| !word.starts_with(c))
            && !["OolI", "SE", "SG", "AB", "AM"].iter().any(is_subset)
    })
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == '_'
}

fn find_digit_runs(text: &str) -> Vec<DigitRun> {
    const TIMES: [char; 4] = ['x', 'X', '*', '×'];
    let (mut runs, mut end) = (Vec::new(), 0);
    while let Some(start) = text[end..].find(is_digit).map(|offset| end + offset) {
        let before = &text[..start];
        let after = text[start..].trim_start_matches(|c| is_digit(c) || c == '.' || c == '-');
        end = text.len() - after.len();
        let left_factor = before.trim_end().strip_suffix(TIMES).map(str::trim_end);
        let right_factor = after.trim_start().strip_prefix(TIMES).map(str::trim_start);
        let is_in_word = left_factor.is_some_and(|factor| factor.ends_with(is_digit))
            || right_factor.is_some_and(|factor| factor.starts_with(is_digit))
            || before.ends_with(is_letter)
            || after.starts_with(is_letter);
        let precedes_number = after.trim_start_matches([',', '，', ' ']).starts_with(is_digit);
        runs.push(DigitRun { range: start..end, is_number: !is_in_word || precedes_number });
    }
    runs
}

/// Returns whether `text[range]` is in the brackets of a type: `a[5]`, `[u8; 5]`, `<T, 5>`.
fn is_array_size(text: &str, range: &Range<usize>) -> bool {
    let (before, after) = (&text[..range.start], &text[range.end..]);
    let close = after.find([']', '>', '[', '<']).filter(|&at| after[at..].starts_with([']', '>']));
    let (Some(open), Some(close)) = (before.rfind(['[', '<']), close) else { return false };
    let is_in_type = before[..open].ends_with(|c| is_letter(c) || c == ']')
        || after[close + 1..].starts_with(|c| is_letter(c) || c == '[')
        || before.trim_end().ends_with(';');
    let has_comma = before[open..].contains(',') || after[..close].contains(',');
    let allows_comma = text.contains("new ") || after[close..].starts_with('>');
    is_in_type && (allows_comma || !has_comma) && !text[range.clone()].starts_with('0')
}

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Prose,
    Declaration,
}

/// Returns `text` as a heading, unless it contains data.
fn parse_heading(text: &str, syntax: Syntax) -> Option<Heading<'_>> {
    let mut heading = Heading { text, array_sizes: Vec::new(), digit_runs: Vec::new() };
    for run in find_digit_runs(text) {
        let (before, after) =
            (text[..run.range.start].trim_end(), text[run.range.end..].trim_start());
        let is_literal = before.ends_with(['[', ',', ';']) && after.starts_with([']', ',', '>']);
        let is_operand = before.ends_with(['+', '-', '*']) || after.starts_with(['+', '*']);
        if syntax == Syntax::Declaration
            && (is_literal || is_operand)
            && is_array_size(text, &run.range)
        {
            heading.array_sizes.push(text[run.range].parse().ok().filter(|_| is_literal));
        } else {
            heading.digit_runs.push(run);
        }
    }
    let numbers: Vec<_> = heading.digit_runs.iter().filter(|run| run.is_number).collect();
    let has_data = match numbers[..] {
        [] => false,
        [run] => !has_prose(text) || text[..run.range.start].contains(['=', ':', '：', '{']),
        _ => true,
    };
    (!has_data).then_some(heading)
}

/// Returns the longest prefix of `text` in which every bracket is matched.
fn get_balanced_prefix(text: &str) -> &str {
    let (mut closers, mut balanced_len) = (Vec::new(), 0);
    for (index, c) in text.char_indices() {
        match c {
            '(' => closers.push(')'),
            '[' => closers.push(']'),
            '{' => closers.push('}'),
            ')' | ']' | '}' if closers.pop() != Some(c) => break,
            _ => {}
        }
        if closers.is_empty() {
            balanced_len = index + c.len_utf8();
        }
    }
    &text[..balanced_len]
}

fn match_label(line: &str) -> Option<Heading<'_>> {
    let marks: Vec<_> = line.match_indices(['=', ':', '：', '{']).take(MAX_LABEL_MARKS).collect();
    marks.into_iter().rev().find_map(|(index, mark)| {
        let text = &line[..if mark == "{" { index } else { index + mark.len() }];
        let is_path = mark == ":" && (line[index + 1..].starts_with(':') || text.ends_with("::"));
        let is_label =
            !is_path && get_balanced_prefix(text) == text && (mark != "{" || has_prose(text));
        let syntax = if mark == "=" || mark == "{" { Syntax::Declaration } else { Syntax::Prose };
        parse_heading(text, syntax).filter(|_| is_label)
    })
}

/// Matches all of `line` if it is a title, or else the words before its data.
fn match_title(line: &str) -> Option<Heading<'_>> {
    let text = get_balanced_prefix(line);
    let syntax = if text.starts_with("new ") { Syntax::Declaration } else { Syntax::Prose };
    let heading = parse_heading(text, syntax).or_else(|| {
        let data = find_digit_runs(text).into_iter().find(|run| run.is_number)?;
        let words = text[..data.range.start].trim_end_matches(['-', '.']);
        parse_heading(get_balanced_prefix(words), Syntax::Prose)
    })?;
    // A name directly before a bracket of data may be a function.
    let rest = &line[heading.text.len()..];
    let is_call =
        rest.starts_with("([") || (rest.starts_with(['(', '[']) && !heading.text.ends_with(' '));
    (has_prose(heading.text) && !is_call).then_some(heading)
}

/// Matches the heading at the start of `line`.
pub fn match_heading(line: &str, kinds: HeadingKinds) -> Option<Heading<'_>> {
    let code =
        ["//", "/*", " # "].iter().fold(line, |code, mark| code.split(mark).next().unwrap_or(code));
    match_label(code).or_else(|| {
        match_title(code).filter(|title| match kinds {
            _ if code.starts_with("new ") => title.text.trim_end().ends_with(']'),
            HeadingKinds::All => true,
            HeadingKinds::LabelsAndFullTitles => title.text == code,
            HeadingKinds::Labels => false,
        })
    })
}
