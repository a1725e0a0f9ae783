//! Output to the user's terminal.

use mazes::error::{Error, Result};
use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

pub fn print_stdout(text: impl AsRef<str>) -> Result<()> {
    show_progress("");
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref().as_bytes()).and_then(|()| out.flush()).map_err(Error::Write)
}

/// Ignores a failed write, because it cannot be reported.
pub fn print_stderr(text: impl AsRef<str>) {
    io::stderr().write_all(text.as_ref().as_bytes()).ok();
}

/// Replaces the progress line, if standard error is a terminal.
pub fn show_progress(text: &str) {
    static PREVIOUS_LEN: AtomicUsize = AtomicUsize::new(0);
    if io::stderr().is_terminal() {
        let text: String = text.chars().take(get_terminal_width() - 1).collect();
        let width = PREVIOUS_LEN.swap(text.len(), Ordering::Relaxed);
        if width > 0 || !text.is_empty() {
            print_stderr(format!("\r{text:<0$}\r", width.min(get_terminal_width() - 1)));
        }
    }
}

/// Returns whether standard output supports ANSI colours. The legacy Windows console does not.
pub fn has_colour() -> bool {
    let is_set = |name| env::var_os(name).is_some();
    let supports_ansi = !cfg!(windows) || is_set("WT_SESSION") || is_set("TERM_PROGRAM");
    io::stdout().is_terminal() && supports_ansi && !is_set("NO_COLOR")
}

/// Returns `COLUMNS`, or else the width of the terminal, or else 80.
pub fn get_terminal_width() -> usize {
    let requested = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    requested
        .or_else(crate::runner::os::query_terminal_width)
        .filter(|&width| width > 0)
        .unwrap_or(80)
}

/// Escapes control and bidirectional formatting characters, which could manipulate a terminal.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        let is_formatting = matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || is_formatting {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// Wraps `text` at spaces to the terminal width, and indents each line by four spaces.
pub fn wrap_paragraph(text: &str) -> String {
    let max_width = get_terminal_width().saturating_sub(4);
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= max_width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_string()),
        }
    }
    lines.iter().map(|line| format!("    {line}\n")).collect()
}
