//! Reads a maze that follows no statement. Every symbol has a known meaning, or the file is rejected.
//!
//! `parser` converts the text to rows of symbols, with `table` or `characters`. Then `symbols`
//! chooses the walls, and `endpoints` the start and the goal.

pub mod characters;
pub mod endpoints;
pub mod parser;
pub mod symbols;
pub mod table;

use crate::checker::paths::Moves;
use crate::model::maze::{Cell, Maze};
use crate::visualizer::drawn::endpoints::{ChosenEndpoint, choose_endpoints};
use crate::visualizer::drawn::parser::parse_drawing;
use crate::visualizer::drawn::symbols::{LongSymbols, choose_wall_symbols};
use mazes::error::{Error, Result};

/// The options of `judge show FILE` that affect how the file is read.
pub struct DrawingOptions {
    pub walls: Option<String>,
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
}

/// One line of the file.
#[derive(Clone, Copy)]
pub struct SourceLine<'t> {
    pub number: usize,
    pub text: &'t str,
}

pub struct SymbolRow {
    pub line_number: usize,
    /// An empty table cell is a space.
    pub symbols: Vec<char>,
}

/// A rectangle of symbols.
#[derive(Default)]
pub struct Drawing {
    pub rows: Vec<SymbolRow>,
    pub long_symbols: LongSymbols,
    /// The positions that follow a 0/1 grid.
    pub positions: Vec<Cell>,
    pub is_moving_ai: bool,
}

pub struct DrawnMaze {
    pub maze: Maze,
    /// States the size, the wall symbols and the rule for each endpoint.
    pub description: String,
    pub is_moving_ai: bool,
}

pub fn reject_drawing<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::BadInput(message.into()))
}

pub fn read_drawn_maze(bytes: &[u8], options: &DrawingOptions) -> Result<DrawnMaze> {
    let walls = options.walls.as_deref();
    let drawing = parse_drawing(bytes, walls.unwrap_or(""))?;
    let wall_symbols = choose_wall_symbols(&drawing, walls)?;
    let (rows, cols) = (drawing.rows.len(), drawing.rows[0].symbols.len());
    let mut maze = Maze::new([1, rows, cols], |[_, row, col]| {
        wall_symbols.contains(&drawing.rows[row].symbols[col])
    });
    let names: Vec<_> =
        wall_symbols.iter().map(|&symbol| drawing.long_symbols.format_symbol(symbol)).collect();
    let names = if names.is_empty() { "none".to_string() } else { names.join(" ") };
    let mut description = format!("The maze has {rows} rows and {cols} columns. Walls: {names}\n");
    for ChosenEndpoint { role, cell, rule } in choose_endpoints(&drawing, &maze, options)? {
        description += &format!("The {role} is {}, {rule}.\n", Moves::Straight.format_cell(cell));
        maze.endpoints.push(cell);
    }
    maze.marks_entry = true;
    Ok(DrawnMaze { maze, description, is_moving_ai: drawing.is_moving_ai })
}
