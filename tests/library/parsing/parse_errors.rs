//! Invalid input is rejected with its location and its cause.

use crate::support::assert_contains;
use crate::{Outcome, solve};

#[test]
fn ambiguous_or_missing_size_is_rejected_with_a_hint() {
    let cases = [
        ("maze5", "0 0 0 0 0\n".repeat(4)),
        ("maze5", "0 ".repeat(24)),
        ("maze5", "0 0\n1 0\n".to_string()),
        ("maze5", "1 1\n1 0\n".to_string()),
        ("backtrack", "0 0 0\n".repeat(3) + "1 0"),
        ("maze5", "0 0 0\n0 0 0\n\n0 0 0\n0 0 0\n".to_string()),
        ("maze5", "0,0 1,0 0,0\n".repeat(3)),
        ("maze5", "int m[4][4] = {\n0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0}".to_string()),
        ("backtrack", "0 ".repeat(100) + "1 0"),
        ("backtrack", format!("{} ", "0".repeat(20)).repeat(5)),
        ("backtrack", format!("[{0}{0}{0}]", format!("[{0}\n{0}]\n", "0 ".repeat(10)))),
        ("astar", "0 0 0 0\n".repeat(5)),
        ("escape", "1 1 1\n1 1 1\n1 1 1\n1 1\n".to_string()),
        ("hj43", "0 1 0\n0 0 0\n".to_string()),
        ("labyrinth", "####\n#AB#\n".to_string()),
    ];
    for (problem, input) in cases {
        let Outcome { output, error } = solve(problem, &input);
        assert_eq!(output, "");
        assert_contains(&error.unwrap(), "`rows cols`");
    }
}

#[test]
fn invalid_input_is_rejected_with_its_location_and_no_output() {
    let graph =
        |edges: &str| format!("2 2 1 1\n1 0 0 0\n2 0 0 0\n{edges}\n1\n2\n{}", " ".repeat(200));
    let cases: &[(&str, &str, &str)] = &[
        ("maze5", "", "line 1, column 1: expected a grid of 0s and 1s, found the end of the input"),
        ("maze5", "O 1 0 0 0\n", "line 1, column 1: expected 0 or 1, found \"O\""),
        ("maze5", "2 2\n0，é\n", "line 2, column 3: expected 0 or 1, found \"é\""),
        ("maze5", "1 2\n0 \u{1B}[m\n", "found \"\\u{1b}\""),
        ("maze5", "0 2\n", "line 1, column 1: expected the number of rows (at least 1,"),
        (
            "maze5",
            "2 3\n0 0\n0 0\n0 0\n",
            "line 2, column 1: expected a row of 3 cells, found one of 2",
        ),
        (
            "maze5",
            "3 2\n0 0 0\n0 0 0\n",
            "line 2, column 1: expected a row of 2 cells on each line, or all 6 on one, found one of 3",
        ),
        (
            "maze5",
            "3 2\n0 0 0 0\n0 0\n",
            "line 2, column 1: expected a row of 2 cells on each line",
        ),
        (
            "maze5",
            "3 2\n0 0\n0 0 0 0\n",
            "line 3, column 1: expected a row of 2 cells, found one of 4",
        ),
        (
            "maze5",
            "2 3\n[[0,0],[1,0],[1,0]]",
            "line 2, column 3: expected a row of 3 cells, found one of 2",
        ),
        ("maze5", "4 2\n[[0,0,0,0],[0,0,0,0]]", "line 2, column 3: expected a row of 2 cells"),
        ("maze5", "2 3\n00 10 10", "line 2, column 1: expected a row of 3 cells"),
        (
            "maze5",
            "2 1\n0\n",
            "line 3, column 1: expected row 2 of the 2 in `rows cols`, found the end of the input",
        ),
        ("maze5", "1 1\n0\n0\n", "line 3, column 1: expected the end of the input, found \"0\""),
        ("maze5", "1 1\n0\u{1A}0", "line 2, column 2: expected Ctrl-Z only at the end"),
        ("maze5", "1\0 \0", "line 1, column 2: expected UTF-8 text"),
        (
            "backtrack",
            "1 2\n0 0 0 1\n",
            "line 2, column 1: expected a row of 2 cells on each line, or all 2 on one, found one of 4",
        ),
        ("hj43", "2 2 0 0\n0 0\n", "expected the size on a line of its own"),
        ("backtrack", "2 2\n1 0\n1 0\n", "expected an open cell in column 0"),
        (
            "depth_marks",
            "1 2\n0 1\n0 1\n",
            "line 3, column 1: expected an open cell as the entry, found the wall at (0, 1)",
        ),
        ("escape", "1 1\n0\n0 0\n", "0 is a wall here"),
        (
            "escape",
            "1 1\n1\n0 1\n",
            "line 3, column 3: expected the start's column (at least 0, at most 0), found \"1\"",
        ),
        ("escape", "1 1\n1\n-1 0\n", "found \"-1\""),
        ("astar", "2 2\n0 0\n0 0\n", "as the grid is under 3x3"),
        (
            "maze5",
            "0 0 0\n0 0 0 0\n",
            "line 2, column 1: expected a row of 3 cells, like the first, found one of 4",
        ),
        ("maze5", "2 3\n((0,0),(1,0),(1,0))", "expected a row of 3 cells, found one of 2"),
        ("maze5", "0 0 0.5\n", "line 1, column 5: expected 0 or 1, found \"0.5\""),
        ("maze5", "0 0 01.0\n", "line 1, column 7: expected 0 or 1"),
        ("maze5", "000\n000 /* 0\n000", "line 2, column 5: expected a */"),
        (
            "maze5",
            "Input 010\n000\n000\n",
            "line 1, column 1: expected a title or comment without data",
        ),
        ("maze5", "000\n000\nOutput\n", "found \"Output\"; titles go before the data"),
        ("maze5", "# 000\n# 000\n", "after only titles and comments"),
        ("labyrinth", "1 3\nABA\n", "line 2, column 3: expected only one A"),
        ("labyrinth", "1 2\nA.\n", "line 1, column 3: expected one B in the map that follows"),
        ("monsters", "1 2\nAB\n", "line 2, column 2: expected one of .#AM, found \"B\""),
        ("dungeon", "0 0 0\n1", "line 2, column 1: expected the end of the input"),
        ("dungeon", "0 1 1\n", "line 1, column 3"),
        ("astar3d", "voxel 2 2 2\n1 1 1\n", "expected a query"),
        ("astar3d", "voxel 2 2 2\n0 0 0 1 1 1\n1 1 1\n", "line 3, column 6: expected a voxel's x"),
        ("astar3d", "voxel 2 2 2\n0 0 0 1\n", "line 2, column 8: expected a voxel's y"),
        ("shortest_path", "2 1 0 1\n0 1\n5\n", "line 2, column 4: expected an edge's weight"),
        ("shortest_path", "2 1 0 1\n0 1 1000000001\n", "at most 1000000000"),
        (
            "graph3d",
            &graph("5 1 2 1\n5 2 1 1"),
            "line 5, column 1: expected an id that is not yet in use, found 5",
        ),
        (
            "graph3d",
            &graph("5 1 2 1\n6 2 3 1"),
            "line 5, column 5: expected the id of a listed vertex, found 3",
        ),
        (
            "graph3d",
            &graph("5 1 2 1\n6,  9, 1, 1"),
            "line 5, column 5: expected the id of a listed vertex, found 9",
        ),
        ("graph3d", &graph("5 1 2 inf\n6 2 1 1"), "line 4, column 7: expected a finite weight"),
        (
            "graph3d",
            &graph("5 1 2 1\n18446744073709551616 2 1 1"),
            "line 5, column 1: expected an edge's id",
        ),
        (
            "graph3d",
            "2 0 1 1\n1 0 0 0\n1 0 0 0\n1\n1\n",
            "line 3, column 1: expected an id that is not yet in use",
        ),
        ("graph3d", "1 0 1 1\n1 0 NaN 0\n1\n1\n", "line 2, column 5: expected a finite coordinate"),
        (
            "graph3d",
            "3 2 1 1\n1 0 0 0\n2 0 0 0\n3 0 0 0\n1 1 2 1e308\n2 2 3 1e308\n1\n3\n",
            "the limit",
        ),
    ];
    for &(problem, input, message) in cases {
        let Outcome { output, error } = solve(problem, input);
        assert_eq!(output, "", "{problem} on {input:?}");
        assert_contains(&error.unwrap_or_default(), message);
    }
}

#[test]
fn text_that_may_be_data_is_never_dropped() {
    let inputs = [
        "0,0,0\n#N/A,1,1\n0,0,0\n0,0,0\n",
        "#N/A,1,1\n0,0,0\n0,0,0\n0,0,0\n",
        "0,0,0\n0,0,0\n0,0,0\n#DIV/0!,#REF!,1\n",
        "transpose_matrix([[0,0,0],[0,1,0],[0,0,0]])",
        "0 0 0\n0 new 0 0\n0 0 0\n",
    ];
    for input in inputs {
        let Outcome { output, error } = solve("maze5", input);
        assert!(output.is_empty() && error.unwrap().starts_with("line "), "{input}");
    }
}

#[test]
fn graph3d_reports_the_first_of_two_errors_for_any_spacing() {
    let vertices = "2 3 1 1\n1 0 0 0\n2 0 0 0\n";
    for edges in
        ["5 1 9 1\n5 1 2 1\n6 1 2 1", "5 1 9 x\n6 1 2 1\n7 1 2 1", "5 1 9 1\n6 1 2 -1\n7 1 2 1"]
    {
        for space in [" ", "  ", "\t"] {
            let input = format!("{vertices}{}\n1\n2\n{:200}", edges.replace(' ', space), "");
            let error = solve("graph3d", &input).error.unwrap();
            assert!(error.starts_with("line 4, ") && error.ends_with("found 9"), "{error}");
        }
    }
}
