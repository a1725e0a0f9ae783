//! A known maze, formatted in a random style and possibly corrupted, is read exactly or rejected.

use crate::ChunkedReader;
use crate::generator::random::Random;
use mazes::error::Error;
use mazes::grid::Pos;
use mazes::grid_input;
use mazes::reader::Reader;

/// The text before a grid, before each row, between cells, after each row, between rows and
/// after the grid.
const STYLES: [[&str; 6]; 19] = [
    ["[\n", "    [\n        ", ",\n        ", "\n    ]", ",\n", "\n]"],
    ["np.array([\n", "    [", ", ", "],", "\n", "\n])"],
    ["", "", " ", "", "\n", ""],
    ["", "", "", "", "\r\n", ""],
    ["", "", "\t", "", "\n", ""],
    ["", "", ",", "", "\r\n", ""],
    ["", "", ";", "", "\n", ""],
    ["", "", " ", " ", "\n\n", ""],
    [",,\n", ",", ",", ",,", "\n", "\n,,"],
    ["【样例输入】\n```text\n", "", "\u{A0}", "", "\n", "\n```"],
    ["Input: ", "", " ", " // a row", "\n", ""],
    ["[", "[", ", ", "]", ", ", "]"],
    ["m = np.array([", "[", ", ", "]", ",\n   ", "], dtype=int)"],
    ["{\"maze\": [\n", "[\n", ",\n", "\n]", ",\n", "\n]}"],
    ["int mg[M+2][N+2]=\n{", "{", ",", "}", ",\n", "};"],
    ["int maze[ROWS][COLS] = {\n", "", ",", ",", "\n", "\n};"],
    ["let maze: [[u8; COLS]; ROWS] = [\n", "", ", ", ",", "\n", "\n];"],
    ["let maze = vec![\n", "vec![", ", ", "],  # row", "\n", "\n];"],
    ["A = [", "", " ", "", "; ", "];"],
];

type Table = Vec<Vec<String>>;

fn format_table(rows: &Table, style: [&str; 6], declared: (usize, usize)) -> String {
    let [before, open, cell_separator, close, row_separator, after] = style;
    let before = before.replace("ROWS", &declared.0.to_string());
    let rows: Vec<_> =
        rows.iter().map(|row| format!("{open}{}{close}", row.join(cell_separator))).collect();
    before.replace("COLS", &declared.1.to_string()) + &rows.join(row_separator) + after + "\n"
}

/// Returns the text of `maze` with one common mistake, if that mistake is visible in `style`.
fn format_corrupted(random: &mut Random, maze: &Table, style: [&str; 6]) -> Option<String> {
    let (mut rows, size) = (maze.clone(), (maze.len(), maze[0].len()));
    let (row, col, cell_separator) =
        (random.next_below(size.0), random.next_below(size.1), style[2]);
    match random.next_below(9) {
        // Two 5x10 grids form a valid grid of the default size.
        0 if size != (5, 10) && style[4] != "\n\n" => {
            return Some(format_table(maze, style, size) + "\n" + &format_table(maze, style, size));
        }
        1 => drop(rows[row].remove(col)),
        2 => drop(rows[size.0 - 1].pop()),
        // After rows of three, a last line of four is a start and a goal.
        3 if (row + 1, size.1) != (size.0, 3) => rows[row].push("0".to_string()),
        4 => {
            rows[row][col] =
                random.choose_item(&["O", "l", "99", "#", "-1", "sqrt(1)", "0.5"]).to_string()
        }
        5 if [",", ";", "\t"].contains(&cell_separator) && size.1 > 3 => {
            // An empty cell in every row, but not in the same column.
            (0..size.0).for_each(|row| rows[row][(col + row) % size.1].clear());
        }
        6 if [" ", "\t", ";"].contains(&cell_separator) => {
            rows.iter_mut().flatten().for_each(|cell| *cell += ",0");
        }
        7 if style[0].contains("ROWS") && size.0 % 2 == 0 => {
            rows = maze.chunks(2).map(<[_]>::concat).collect();
        }
        8 if cell_separator == " " && row > 0 => {
            rows[row].iter_mut().step_by(2).for_each(|cell| *cell = "#".to_string());
        }
        _ => return None,
    }
    Some(format_table(&rows, style, size))
}

/// Reads a whole input with a grid of default size `side`, and `position_count` optional positions.
fn read_table(input: &mut Reader<'_>, side: u32, position_count: usize) -> Result<Table, Error> {
    let grid = grid_input::usually_square_before(input, side, position_count)?;
    if position_count > 0 && input.has_more(1)? {
        for _ in 0..position_count {
            grid_input::position(input, grid.size(), "endpoint")?;
        }
    }
    input.end()?;
    let cell = |row, col| u8::from(!grid.is_open(Pos::new(row, col))).to_string();
    let row = |row| (0..grid.size().cols).map(|col| cell(row, col)).collect();
    Ok((0..grid.size().rows).map(row).collect())
}

fn parse_table(text: &str, side: u32, position_count: usize) -> Result<Table, String> {
    let mut input = Reader::new(text.as_bytes());
    read_table(&mut input, side, position_count).map_err(|error| error.to_string())
}

fn generate_table(random: &mut Random, rows: usize, cols: usize) -> Table {
    let generate_row = |_| (0..cols).map(|_| random.next_below(2).to_string()).collect();
    (0..rows).map(generate_row).collect()
}

/// Rows and grids that are longer than the reader's buffer and its look-ahead.
#[test]
fn large_maze_in_any_style_is_read_exactly_in_any_chunk_size() {
    let mut random = Random::new(2);
    for (rows, cols) in [(3, 6000), (1200, 7), (150, 260), (3, 33_000)] {
        let maze = generate_table(&mut random, rows, cols);
        for style in STYLES {
            let text = format_table(&maze, style, (rows, cols));
            for chunk_len in [usize::MAX, 4096, random.next_in_range(1..=100)] {
                let mut input = Reader::new(ChunkedReader { bytes: text.as_bytes(), chunk_len });
                let table = read_table(&mut input, 5, 0).map_err(|error| error.to_string());
                let is_exact = table.map(|table| table == maze);
                assert_eq!(is_exact, Ok(true), "{rows}x{cols} {style:?} in chunks of {chunk_len}");
            }
        }
    }
}

#[test]
fn maze_in_any_style_is_read_exactly_or_rejected() {
    let (mut random, mut rejected_count) = (Random::new(1), 0);
    for _ in 0..20_000 {
        let (side, position_count) = random.choose_item(&[(5, 0), (10, 1), (10, 2)]);
        let [rows, cols] = [(); 2].map(|()| random.choose_item(&[3, 4, 5, 6, 7, 10, 10, 12, 41]));
        let maze = generate_table(&mut random, rows, cols);
        let (style, is_sized) = (random.choose_item(&STYLES), random.next_bool(25));
        let size = if is_sized { format!("{rows} {cols}\n") } else { String::new() };

        let text = size.clone() + &format_table(&maze, style, (rows, cols));
        let is_ambiguous =
            (cols == side as usize && rows < cols) || (cols == 4 && position_count == 2);
        match parse_table(&text, side, position_count) {
            Ok(found) => assert_eq!(found, maze, "{text}"),
            Err(_) if is_sized && style[0].contains("样例") => {}
            Err(error) => {
                assert!(
                    is_ambiguous && !is_sized && error.contains("`rows cols`"),
                    "{error}\n{text}"
                );
                // Following the hint must work.
                let text = format!("{rows} {cols}\n{text}");
                assert!(
                    style[0].contains("样例")
                        || parse_table(&text, side, position_count) == Ok(maze.clone())
                );
            }
        }
        let Some(text) = format_corrupted(&mut random, &maze, style) else { continue };
        match parse_table(&(size + &text), side, position_count) {
            Ok(found) => assert_eq!(found, maze, "{text}"),
            Err(error) => {
                assert!(error.starts_with("line "), "{error}");
                rejected_count += 1;
            }
        }
    }
    assert!(rejected_count > 6000, "{rejected_count}");
}
