//! Arranges blocks of text for the terminal width.

use crate::console::get_terminal_width;

/// The number of spaces between two blocks.
const GAP: usize = 4;

/// Returns the number of characters in `line`, without ANSI colour codes.
fn measure_width(line: &str) -> usize {
    let mut parts = line.split('\x1B');
    let first = parts.next().unwrap_or("").chars().count();
    first + parts.map(|part| part.chars().skip_while(|&c| c != 'm').skip(1).count()).sum::<usize>()
}

/// Formats `blocks` side by side, or stacked if that is too wide for the terminal.
pub fn arrange_blocks(blocks: &[Vec<String>]) -> String {
    let widths: Vec<usize> = blocks
        .iter()
        .map(|block| block.iter().map(|line| measure_width(line)).max().unwrap_or(0))
        .collect();
    if widths.iter().map(|width| width + GAP).sum::<usize>() > get_terminal_width() + GAP {
        return blocks.iter().map(|block| block.join("\n") + "\n").collect::<Vec<_>>().join("\n");
    }
    let mut text = String::new();
    for row in 0..blocks.iter().map(Vec::len).max().unwrap_or(0) {
        for (block, block_width) in blocks.iter().zip(&widths) {
            let line = block.get(row).map_or("", String::as_str);
            text += line;
            text += &" ".repeat(block_width + GAP - measure_width(line));
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// Joins `items` with two spaces, and wraps at the terminal width.
pub fn wrap_items(items: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line)
                if measure_width(line) + 2 + measure_width(&item) <= get_terminal_width() =>
            {
                *line += &format!("  {item}")
            }
            _ => lines.push(item),
        }
    }
    lines.join("\n") + "\n"
}
