//! Draws a maze with one symbol per cell, for `show` and for failure reports.

use crate::checker::paths::{count_moves, describe_moves};
use crate::console::has_colour;
use crate::model::maze::{Cell, Maze, Terrain, iter_cells};
use crate::model::trace::Trace;
use crate::visualizer::layout::{arrange_blocks, wrap_items};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

/// The style of a cell. A later variant takes priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellStyle {
    Wall,
    Open,
    Unsafe,
    Visited,
    DeadEnd,
    Frontier,
    Path,
    Monster,
    Start,
    Goal,
    BlockedEndpoint,
    Current,
    WrongStep,
}

struct Appearance {
    symbol: char,
    ansi_code: &'static str,
    meaning: &'static str,
}

impl CellStyle {
    fn get_appearance(self) -> Appearance {
        let (symbol, ansi_code, meaning) = match self {
            CellStyle::Wall => ('#', "34", "wall"),
            CellStyle::Open => ('.', "2", "open"),
            CellStyle::Unsafe => ('-', "31", "not reached before a monster"),
            CellStyle::Visited => ('o', "36", "visited"),
            CellStyle::DeadEnd => ('x', "35", "dead end"),
            CellStyle::Frontier => ('+', "33", "frontier"),
            CellStyle::Path => ('*', "1;32", "path"),
            CellStyle::Monster => ('M', "1;31", "monster"),
            CellStyle::Start => ('S', "1;33", "start"),
            CellStyle::Goal => ('G', "1;33", "goal"),
            CellStyle::BlockedEndpoint => ('X', "1;31", "endpoint in a wall"),
            CellStyle::Current => ('@', "1;7", "current cell"),
            CellStyle::WrongStep => ('!', "1;7;31", "first wrong step"),
        };
        Appearance { symbol, ansi_code, meaning }
    }

    fn colour_text(self, text: &str) -> String {
        static HAS_COLOUR: LazyLock<bool> = LazyLock::new(has_colour);
        if *HAS_COLOUR {
            format!("\x1B[{}m{text}\x1B[0m", self.get_appearance().ansi_code)
        } else {
            text.to_string()
        }
    }
}

/// A maze, and the style of each cell.
pub struct Canvas<'m> {
    maze: &'m Maze,
    styles: Vec<CellStyle>,
    /// A mark of 2 or more is drawn instead of the cell's symbol.
    marks: &'m [usize],
    has_path: bool,
    /// The visible rows and columns.
    rows: Range<usize>,
    cols: Range<usize>,
    /// The lines above the maze.
    pub caption: Vec<String>,
}

impl<'m> Canvas<'m> {
    /// Draws the walls, the endpoints and the monsters of `maze`.
    pub fn new(maze: &'m Maze) -> Canvas<'m> {
        let styles =
            maze.walls.iter().map(|&wall| if wall { CellStyle::Wall } else { CellStyle::Open });
        let mut canvas = Canvas {
            maze,
            styles: styles.collect(),
            marks: &[],
            has_path: false,
            rows: 0..maze.size[0] * maze.size[1],
            cols: 0..maze.size[2],
            caption: Vec::new(),
        };
        for (&end, style) in maze.endpoints.iter().zip([CellStyle::Start, CellStyle::Goal]) {
            canvas.paint_cells(
                &[end],
                if maze.is_open(end) { style } else { CellStyle::BlockedEndpoint },
            );
        }
        canvas.paint_cells(&maze.monsters, CellStyle::Monster);
        canvas
    }

    /// Also draws the cells that the search may not enter.
    pub fn before_search(trace: &'m Trace) -> Canvas<'m> {
        let mut canvas = Canvas::new(&trace.maze);
        if !trace.maze.monsters.is_empty() {
            let is_unsafe =
                |cell: &Cell| trace.maze.is_open(*cell) && !trace.passable[cell[1]][cell[2]];
            canvas.paint_cells(
                &Vec::from_iter(iter_cells(trace.maze.size).filter(is_unsafe)),
                CellStyle::Unsafe,
            );
        }
        canvas
    }

    /// Also draws the path and the visited cells, with their counts as the caption.
    pub fn after_search(trace: &'m Trace) -> Canvas<'m> {
        let mut canvas = Canvas::before_search(trace);
        canvas.paint_cells(&trace.order, CellStyle::Visited);
        canvas.paint_cells(&trace.path, CellStyle::Path);
        let visited = trace.order.iter().collect::<BTreeSet<_>>().len();
        let cells = if visited == 1 { "cell" } else { "cells" };
        canvas.caption =
            vec![describe_moves(count_moves(&trace.path)), format!("{visited} {cells} visited")];
        canvas
    }

    pub fn with_marks(self, marks: &'m [usize]) -> Canvas<'m> {
        Canvas { marks, ..self }
    }

    /// Applies `style` to those of `cells` that are in bounds, unless theirs has priority.
    pub fn paint_cells<'c>(&mut self, cells: impl IntoIterator<Item = &'c Cell>, style: CellStyle) {
        for &cell in cells.into_iter().filter(|&&cell| self.maze.is_in_bounds(cell)) {
            let old = &mut self.styles[self.maze.to_index(cell)];
            *old = style.max(*old);
            self.has_path |= style == CellStyle::Path;
        }
    }

    fn get_mark(&self, index: usize) -> Option<usize> {
        self.marks.get(index).copied().filter(|&mark| mark >= 2)
    }

    /// Limits a flat maze to at most `row_count` x `col_count` cells around `centre`.
    pub fn crop_around(&mut self, centre: Cell, row_count: usize, col_count: usize) {
        let get_range = |axis: usize, count: usize| {
            let end = (centre[axis].saturating_sub(count / 2) + count).min(self.maze.size[axis]);
            end.saturating_sub(count)..end
        };
        (self.rows, self.cols) = (get_range(1, row_count), get_range(2, col_count));
        let (rows, cols) = (&self.rows, &self.cols);
        self.caption.push(format!(
            "rows {}-{}, columns {}-{}",
            rows.start,
            rows.end - 1,
            cols.start,
            cols.end - 1
        ));
    }

    /// Returns the indices of the visible cells in `row`, which counts across layers.
    fn get_row_indices(&self, row: usize) -> Range<usize> {
        let first_index = row * self.maze.size[2];
        first_index + self.cols.start..first_index + self.cols.end
    }

    /// Returns the caption and the rows.
    pub fn format_lines(&self) -> Vec<String> {
        let width = self.marks.iter().max().map_or(1, |max| max.to_string().len());
        let [layers, rows, _] = self.maze.size;
        let mut lines = self.caption.clone();
        for row in self.rows.clone() {
            if layers > 1 && row % rows == 0 {
                lines.push(format!("layer {}", row / rows));
            }
            let mut line = String::new();
            for index in self.get_row_indices(row) {
                let style = self.styles[index];
                let suffix = if self.has_path && style >= CellStyle::Path { '*' } else { ' ' };
                let text = match self.get_mark(index) {
                    Some(mark) => format!("{mark:>width$}{suffix}"),
                    None => format!("{:>width$} ", style.get_appearance().symbol),
                };
                line += &style.colour_text(text.trim_end());
                line += &text[text.trim_end().len()..];
            }
            lines.push(line.trim_end().to_string());
        }
        lines
    }
}

pub fn format_legend(canvases: &[Canvas<'_>]) -> String {
    let mut styles = BTreeSet::new();
    for canvas in canvases {
        let indices = canvas.rows.clone().flat_map(|row| canvas.get_row_indices(row));
        styles.extend(
            indices
                .filter(|&index| canvas.get_mark(index).is_none())
                .map(|index| canvas.styles[index]),
        );
    }
    let entry = |style: CellStyle| {
        let Appearance { symbol, meaning, .. } = style.get_appearance();
        format!("{} {meaning}", style.colour_text(&symbol.to_string()))
    };
    let has_marks = canvases.iter().any(|canvas| !canvas.marks.is_empty());
    let marks = has_marks.then(|| "numbers: the marks, with * on the path".to_string());
    wrap_items(styles.into_iter().map(entry).chain(marks))
}

/// Formats `canvases` side by side, followed by their legend.
pub fn draw_canvases(canvases: &[Canvas<'_>]) -> String {
    arrange_blocks(&canvases.iter().map(Canvas::format_lines).collect::<Vec<_>>())
        + &format_legend(canvases)
}
