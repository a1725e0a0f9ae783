//! Quotes parts of a program's output, safe to print and within the terminal width.

use crate::console::{escape_controls, get_terminal_width};
use crate::submission::compiler::is_error_line;
use crate::visualizer::layout::arrange_blocks;

const MAX_DIAGNOSTIC_LINES: usize = 25;
const MAX_STDERR_LINES: usize = 6;
const MAX_QUOTED_LINE_LEN: usize = 160;
const COMPARED_LINE_COUNT: usize = 6;

/// Returns `width` characters of `line` from `first_column`, with an ellipsis at each cut.
fn crop_line(line: &str, first_column: usize, width: usize) -> String {
    let part: String = line.chars().skip(first_column).take(width).collect();
    let before = if first_column > 0 { "…" } else { "" };
    let after = if line.chars().nth(first_column + width).is_some() { "…" } else { "" };
    format!("{before}{}{after}", escape_controls(&part))
}

/// Returns up to `max_count` lines of `text` from index `first_line`, each after a bar.
fn quote_lines(text: &str, first_line: usize, max_count: usize) -> String {
    let mut lines: Vec<_> = text
        .lines()
        .skip(first_line)
        .take(max_count)
        .map(|line| crop_line(&line.replace('\t', " "), 0, MAX_QUOTED_LINE_LEN))
        .collect();
    lines.extend(text.lines().nth(first_line + max_count).map(|_| "…".to_string()));
    lines.iter().map(|line| format!("    | {line}\n")).collect()
}

/// Quotes a compiler's output, from just before the first error if warnings precede it.
pub fn quote_diagnostics(diagnostics: &str) -> String {
    let first_error = diagnostics
        .lines()
        .position(is_error_line)
        .filter(|&index| index > MAX_DIAGNOSTIC_LINES / 2);
    quote_lines(diagnostics, first_error.map_or(0, |index| index - 1), MAX_DIAGNOSTIC_LINES)
}

/// Quotes the last lines of `stderr`, or the cause that Rust or Java prints above a stack trace.
pub fn quote_stderr(stderr: &str) -> String {
    let cause = stderr
        .lines()
        .position(|line| line.starts_with("thread '") || line.starts_with("Exception in thread"));
    quote_lines(
        stderr,
        cause.unwrap_or(stderr.lines().count().saturating_sub(MAX_STDERR_LINES)),
        MAX_STDERR_LINES,
    )
}

/// Formats two outputs side by side, from just before their first difference.
pub fn compare_outputs(actual: &[u8], expected: &[u8]) -> String {
    let texts = [actual, expected].map(String::from_utf8_lossy);
    let [actual, expected] = texts.each_ref().map(|text| text.lines().map(str::trim_ascii_end));
    let equal_lines = actual.clone().zip(expected.clone()).take_while(|(a, b)| a == b).count();
    let [actual_line, expected_line] =
        [&actual, &expected].map(|lines| lines.clone().nth(equal_lines).unwrap_or(""));
    let equal_columns =
        actual_line.chars().zip(expected_line.chars()).take_while(|(a, b)| a == b).count();

    let width = (get_terminal_width() / 2).max(20) - 6;
    let first_line = equal_lines.saturating_sub(2);
    let first_column = if equal_columns + 8 < width { 0 } else { equal_columns - width / 3 };
    let suffix =
        if first_line > 0 { format!(", from line {}", first_line + 1) } else { String::new() };
    let blocks = [("Actual", actual), ("Expected", expected)].map(|(title, lines)| {
        let mut lines = lines.skip(first_line);
        let mut block = vec![format!("{title} output{suffix}:")];
        block.extend(
            lines
                .by_ref()
                .take(COMPARED_LINE_COUNT)
                .map(|line| crop_line(line, first_column, width)),
        );
        block.extend(lines.next().map(|_| "…".to_string()));
        block.extend((block.len() == 1).then(|| "(nothing)".to_string()));
        block
    });
    arrange_blocks(&blocks)
}
