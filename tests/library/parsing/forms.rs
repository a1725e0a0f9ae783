//! Input produces the same answer however it is saved or pasted.

use crate::generator::GeneratorParams;
use crate::generator::mazes::generate_with_endpoints;
use crate::generator::random::Random;
use crate::model::format::{format_digits, format_size};
use crate::problems::PROBLEMS;
use crate::support::load_all_cases;
use crate::{Outcome, solve, solve_in_chunks};

/// Returns each problem with its samples, and with an input long enough for the block parsers.
fn list_plain_inputs() -> Vec<(&'static str, String)> {
    let mut inputs = Vec::new();
    for problem in PROBLEMS {
        inputs.extend(
            load_all_cases(problem.files.name)
                .into_iter()
                .map(|sample| (problem.files.name, sample.input)),
        );
        let size = if problem.scale.generator_max_size < 1000 { 9 } else { 41 };
        inputs.push((
            problem.files.name,
            problem
                .spec
                .generate_shaped(1, GeneratorParams { size, shape: "random", count: 2 })
                .format_input(),
        ));
    }
    inputs
}

fn list_saved_forms(clean: &str) -> Vec<String> {
    let breaks = [
        "\r\n", "\r", " \n", " \r\n", "\t \n  ", "\n\n", "\u{2028}", "\u{85}", ";\n", "],\n[",
        "// 1 1\n", "\"\n\"",
    ];
    let spaces =
        ["  ", "\t", ",", ", ", ";", "，", "\u{A0}", "\u{3000}", ") (", "\",\"", "/* 1 */"];
    let mut forms = vec![
        clean.trim_end().to_string(),
        format!("\n \n{clean}\n\n"),
        format!("\u{FEFF}{clean}\u{1A}"),
        format!("{}\u{1A}\r\n", clean.trim_end()),
    ];
    forms.extend(breaks.map(|line_break| clean.replace('\n', line_break)));
    forms.extend(spaces.map(|space| clean.replace(' ', space)));
    let titles = [
        "Sample Input 1\n",
        "TEST 1\n",
        "  输入：\n\n",
        "【样例输入 #1】\n```text\n",
        "### Maze 5 x 5\nInput: ",
        "/* 0 1\n 2 3 */ // 4 5\n#define N 5\n",
        "Input\nint maze[15][15] = {\n",
        "m = [[",
    ];
    forms.extend(titles.map(|title| format!("{title}{clean}")));
    forms
}

#[test]
fn saved_and_pasted_forms_give_the_clean_answer() {
    for (problem, clean) in list_plain_inputs() {
        let answer = solve(problem, &clean);
        assert_eq!(answer.error, None);
        for form in list_saved_forms(&clean) {
            assert_eq!(solve(problem, &form), answer, "{problem} on {form:?}");
        }
    }
}

#[test]
fn chunk_size_changes_neither_answer_nor_error() {
    for (problem, clean) in list_plain_inputs() {
        let wide = format!("\u{FEFF}{}", clean.replace('\n', "\r\n").replacen(' ', "，", 3));
        for input in [format!("{wide}é"), wide, clean] {
            let expected = solve(problem, &input);
            for size in 1..=input.len().min(400) {
                assert_eq!(solve_in_chunks(problem, &input, size), expected, "{size} of {input:?}");
            }
        }
    }
}

#[test]
fn grid_may_be_packed_nested_or_on_one_line() {
    let path = "(0, 0)\n(1, 0)\n(1, 1)\n(1, 2)\n".to_string();
    let grids = [
        "010\n000",
        "0 1 0 0 0 0",
        "010000",
        "010 000",
        "[[0,1,0],[0,0,0]]",
        "{0,1,0,0,0,0};",
        "01 0\n0 00",
    ];
    for grid in grids {
        assert_eq!(solve("maze5", &format!("2 3\n{grid}")), Outcome::from_output(&path), "{grid}");
    }
    assert_eq!(solve("escape", "3 3 0 0 0 0 1 1 0 0 0 1 1").output, "1\n");
    assert_eq!(solve("shortest_path", "3 2 0 2\n[[0, 1, 5], [1, 2, 1]]").output, "6 2\n0 1\n1 2\n");
    assert_eq!(solve("astar", "1 2\n0 0\n(0, 0)\n(0, 1)\n").output, "Path found: (0, 0) (0, 1) \n");
}

/// Grid formats of source files and program outputs: the text before the grid, before each row,
/// between cells, after each row, between rows and after the grid, and the template of a cell.
const GRID_FORMATS: [[&str; 7]; 24] = [
    ["", "", " ", "", "\n", "", "X"],
    ["", "", "", "", "\r\n", "", "X"],
    ["", "", "\t", "", "\n", "", "X.000e+00"],
    ["[", "[", ", ", "]", ", ", "]", "X"],
    ["(", "(", ",", ")", ",", ")", "X"],
    ["array([", "[", ", ", "]", ",\n       ", "], dtype=uint8)", "X."],
    ["[", "[", " ", "]", "\n ", "]", "X"],
    ["[", "[", ", ", "]", ", ", "]", "np.int64(X)"],
    ["{\n \"maze\": [\n", "[\n", ",\n", "\n]", ",\n", "\n]\n}", "X"],
    ["import numpy as np\nm = np.array([\n", "[", ",", "],  # 1 1", "\n", "\n])", "X"],
    ["rows = [", "'", "", "'", ", ", "]", "X"],
    ["A = [", "", " ", "", "; ", "];", "X"],
    ["#include <stdio.h>\nint maze[ROWS][COLS] =\n{\n", "", ",", ",", "\n", "\n};", "X"],
    ["std::vector<std::vector<int>> maze{", "{", ",", "}", ",", "};", "X"],
    ["std::array<std::array<int, COLS>, ROWS> m = {{\n", "", ",", ",", "\n", "\n}};", "X"],
    ["char m[20][20] = {", "{", ",", "}", ",\n", "};", "'X'"],
    ["int[,] maze = new int[20, 20]\n{\n", "{ ", ", ", " }", ",\n", "\n};", "X"],
    ["static int[][] m = new int[][] {\n", "new int[] {", ",", "}", ",\n", "};", "X"],
    ["maze := [20][20]int{\n", "{", ", ", "},", "\n", "\n}", "X"],
    ["let maze: [[u8; 20]; 20] = [", "[", ", ", "]", ",\n", "];", "X"],
    ["let maze = vec![\n", "vec![", ", ", "]", ",\n", "];", "X"],
    ["val maze = arrayOf(\n", "intArrayOf(", ", ", ")", ",\n", ")", "X"],
    ["maze = \"\"\"\n", "", " ", "", "\n", "\n\"\"\"", "X"],
    ["Example 1:\n~~~\n", "", ";", "", "\n", "\n~~~", "\"X\""],
];

#[test]
fn grid_size_is_inferred_in_every_format() {
    let mut random = Random::new(1);
    for (rows, cols) in [(10, 10), (11, 10), (3, 3), (6, 5), (4, 17), (12, 9), (3, 20)] {
        let maze = generate_with_endpoints(&mut random, [1, rows, cols], &[[0, 1, 0]]);
        let plain = format_digits(&maze, ['0', '1']);
        for [before, open, cell_separator, close, row_separator, after, cell] in GRID_FORMATS {
            let before =
                before.replace("ROWS", &rows.to_string()).replace("COLS", &cols.to_string());
            let format_cells =
                |row: &str| row.split(' ').map(|x| cell.replace('X', x)).collect::<Vec<_>>();
            let row = |row| format!("{open}{}{close}", format_cells(row).join(cell_separator));
            let grid = format!(
                "{before}{}{after}\n",
                plain.lines().map(row).collect::<Vec<_>>().join(row_separator)
            );
            // After rows of three, `1 0` could be a truncated row.
            let entry = if cols == 3 { "" } else { "1 0" };
            for (size, entry) in [("", ""), ("", entry), (&format_size(&maze), "")] {
                let answer = solve("backtrack", &format!("{rows} {cols}\n{plain}{entry}"));
                // Only a label or a declaration may occur between the size and the grid.
                if size.is_empty() || !(before.starts_with("import") || before.contains("]\n{")) {
                    let input = format!("{size}{grid}{entry}");
                    assert_eq!(solve("backtrack", &input), answer, "{input}");
                }
            }
        }
    }
}

#[test]
fn default_size_grid_may_be_on_one_line() {
    let grid = "0 0 0 1 0 0 0 0 0 0\n".repeat(10);
    for (problem, endpoints) in [("astar", ""), ("astar", "0 0 9 2"), ("backtrack", "4 0")] {
        let answer = solve(problem, &format!("{grid}{endpoints}"));
        assert_eq!(answer.error, None);
        for flat in [grid.replace('\n', " "), grid.replace(' ', "").replace('\n', " ")] {
            assert_eq!(solve(problem, &format!("{flat}\n{endpoints}")), answer);
            assert_eq!(solve(problem, &format!("{flat}{endpoints}")), answer);
        }
    }
}

#[test]
fn scenario_header_never_consumes_a_query() {
    let answer = "1.000000 (0, 0, 0) (1, 0, 0)\n".to_string();
    for header in [
        "",
        "version 1\n",
        "version 1\n16room_000.map\n",
        "version 1\n2\n",
        "version 1\nmy map (2).3dmap\n",
    ] {
        let input = format!("voxel 2 1 1\n{header}0 0 0 1 0 0 1.0 n/a\n");
        assert_eq!(solve("astar3d", &input), Outcome::from_output(&answer), "{header}");
    }
}

#[test]
fn floats_are_parsed_in_every_notation() {
    let weights = [
        ("1e2", 100.0),
        (".5", 0.5),
        ("5.", 5.0),
        ("+2", 2.0),
        ("-0", 0.0),
        ("-0.0", 0.0),
        ("0.12345678912", 0.123457),
        ("123456789.5", 123456789.5),
        ("1234567.12345678", 1234567.123457),
    ];
    for (text, weight) in weights {
        let padding = "\n".repeat(200);
        let input =
            format!("2 1 1 1\n1 -1.5 1e300 0\n2 0 -1e300 1e-300\n7 1 2 {text}\n{padding}1\n2\n");
        assert_eq!(
            solve("graph3d", &input).output,
            format!("Cost: {weight:.6}\nVertices: 1 2\nEdges: 7\n")
        );
    }
}

#[test]
fn one_row_json_grid_is_never_transposed() {
    let json = "[\n  [\n    0,\n    0,\n    0\n  ]\n]\n";
    assert!(solve("maze5", json).error.unwrap().contains("put a line `rows cols` before it"));
    assert_eq!(solve("maze5", &format!("1 3\n{json}")), solve("maze5", "1 3\n0 0 0\n"));
}
