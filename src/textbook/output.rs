//! Output formats that several problems share.

use super::grid::{Marks, Path};

/// Formats `marks` with a space after every number and an empty line at the end.
pub fn format_grid(marks: &Marks) -> String {
    let mut text = String::new();
    for row in marks {
        for mark in row {
            text += &format!("{} ", mark);
        }
        text += "\n";
    }
    text + "\n"
}

/// Formats `YES`, the number of moves in `path`, and one letter per move.
pub fn format_directions(path: &Path) -> String {
    let mut letters = String::new();
    for step in 1..path.len() {
        let (from_row, from_col) = path[step - 1];
        let (row, col) = path[step];
        if row < from_row {
            letters += "U";
        } else if row > from_row {
            letters += "D";
        } else if col < from_col {
            letters += "L";
        } else {
            letters += "R";
        }
    }
    format!("YES\n{}\n{}\n", letters.len(), letters)
}
