//! Decides which symbols of a drawing are walls.

use crate::checker::paths::Moves;
use crate::model::maze::Cell;
use crate::visualizer::drawn::{Drawing, SymbolRow, reject_drawing};
use mazes::error::{Result, visible};
use std::collections::{BTreeMap, BTreeSet};

pub const START_MARKERS: &str = "SAsa";
pub const GOAL_MARKERS: &str = "EFGBefgb";
const FLOOR_SYMBOLS: &str = " .0";
const MOVING_AI_FLOOR: &str = ".GS";
const MOVING_AI_WALLS: &str = "@OTW";
/// The first code point of a private use area.
const FIRST_LONG_SYMBOL: u32 = 0xF_0000;
const MAX_LONG_SYMBOLS: usize = 100;
const OPTIONS_HINT: &str =
    "name the walls with --wall CHARS, and if necessary the endpoints with --from R,C and --to R,C";

pub fn is_marker(symbol: char) -> bool {
    START_MARKERS.contains(symbol) || GOAL_MARKERS.contains(symbol)
}

/// The half lines belong to a format with two cells per character.
fn is_line_art(symbol: char) -> bool {
    "+-|_".contains(symbol)
        || (('\u{2500}'..='\u{257F}').contains(&symbol) && !"╴╵╶╷".contains(symbol))
}

/// Represents each table cell of several characters, such as `-1`, by one private use character.
#[derive(Default)]
pub struct LongSymbols {
    texts: Vec<String>,
}

impl LongSymbols {
    pub fn intern_symbol(&mut self, text: &str) -> Result<char> {
        if let Ok(symbol) = text.parse() {
            return Ok(symbol);
        }
        let index = self.texts.iter().position(|known| known == text).unwrap_or(self.texts.len());
        if index == MAX_LONG_SYMBOLS {
            return reject_drawing(format!(
                "expected a maze, found more than {MAX_LONG_SYMBOLS} different cell values"
            ));
        }
        if index == self.texts.len() {
            self.texts.push(text.to_string());
        }
        Ok(char::from_u32(FIRST_LONG_SYMBOL + index as u32).unwrap_or_default())
    }

    fn get_text(&self, symbol: char) -> Option<&String> {
        self.texts.get(u32::from(symbol).checked_sub(FIRST_LONG_SYMBOL)? as usize)
    }

    pub fn format_symbol(&self, symbol: char) -> String {
        format!("\"{}\"", visible(&self.get_text(symbol).cloned().unwrap_or(symbol.to_string())))
    }
}

struct Occurrences {
    count: usize,
    first_line: usize,
    first_cell: Cell,
}

fn count_symbols(drawing: &Drawing) -> BTreeMap<char, Occurrences> {
    let mut counts = BTreeMap::new();
    for (row, SymbolRow { line_number, symbols }) in drawing.rows.iter().enumerate() {
        for (col, &symbol) in symbols.iter().enumerate() {
            counts
                .entry(symbol)
                .or_insert(Occurrences {
                    count: 0,
                    first_line: *line_number,
                    first_cell: [0, row, col],
                })
                .count += 1;
        }
    }
    counts
}

/// Returns the wall symbols that occur in `drawing`. `named_walls` is the value of `--wall`.
pub fn choose_wall_symbols(drawing: &Drawing, named_walls: Option<&str>) -> Result<BTreeSet<char>> {
    let counts = count_symbols(drawing);
    let select = |predicate: &dyn Fn(char) -> bool| -> BTreeSet<char> {
        counts.keys().copied().filter(|&c| predicate(c)).collect()
    };
    let reject = |problem: &str, symbols: &BTreeSet<char>| {
        let describe = |symbol: &char| {
            let Occurrences { count, first_line, first_cell } = counts[symbol];
            let (name, cell) = (
                drawing.long_symbols.format_symbol(*symbol),
                Moves::Straight.format_cell(first_cell),
            );
            format!("\n  {name}: count {count}, first on line {first_line}, at {cell}")
        };
        reject_drawing(format!(
            "{problem}:{}\n{OPTIONS_HINT}",
            symbols.iter().take(20).map(describe).collect::<String>()
        ))
    };
    if let Some(names) = named_walls {
        // If the value is the text of one long symbol, its characters are not separate walls.
        let long_walls =
            select(&|c| drawing.long_symbols.get_text(c).is_some_and(|text| text == names));
        let walls = if long_walls.is_empty() { select(&|c| names.contains(c)) } else { long_walls };
        return match walls.len() {
            0 if !names.is_empty() => {
                reject("no symbol of --wall occurs in the maze, which has", &select(&|_| true))
            }
            len if len == counts.len() => reject("found no floor, only walls", &walls),
            _ => Ok(walls),
        };
    }
    if drawing.is_moving_ai {
        let unknown = select(&|c| !MOVING_AI_FLOOR.contains(c) && !MOVING_AI_WALLS.contains(c));
        return if unknown.is_empty() {
            Ok(select(&|c| MOVING_AI_WALLS.contains(c)))
        } else {
            reject("found unknown Moving AI terrain", &unknown)
        };
    }
    let floors = select(&|c| FLOOR_SYMBOLS.contains(c));
    let candidates = select(&|c| !FLOOR_SYMBOLS.contains(c) && !is_marker(c));
    let class_count = candidates.iter().filter(|&&c| !is_line_art(c)).count()
        + usize::from(candidates.iter().any(|&c| is_line_art(c)));
    match (class_count, floors.len()) {
        (2.., _) => reject("found several symbols that could be the wall", &candidates),
        (0, 2..) => reject("found no wall, but several floor symbols", &floors),
        (_, 0) => reject("found no floor (space, . or 0), only", &select(&|_| true)),
        _ => Ok(candidates),
    }
}
