//! Every checker accepts any optimal answer, and reports the reason for each kind of error.

use crate::checker::ErrorKind;
use crate::problem::files::Sample;
use crate::problems::PROBLEMS;
use crate::{run_checker, solve};

/// Each case is an output, and either `ok` or a verdict followed by a substring of the reason.
#[track_caller]
fn assert_verdicts(problem: &str, input: &str, cases: &[(&str, &str)]) {
    for &(output, expected) in cases {
        let (verdict, reason) = match run_checker(problem, input, output) {
            Ok(_) => ("ok", String::new()),
            Err(error) => (if error.kind == ErrorKind::Format { "PE" } else { "WA" }, error.reason),
        };
        let (expected_verdict, expected_reason) = expected.split_at(2);
        assert!(
            verdict == expected_verdict && reason.contains(expected_reason.trim()),
            "{problem} on {output:?}: {verdict} {reason}"
        );
    }
}

/// Paths from (0, 0) to (1, 2) with a wall at (0, 2). Each cell is two digits.
const PATHS: [(&str, &str); 9] = [
    ("00 01 11 12", "ok"),
    ("00 10 11 12", "ok"),
    ("00 01 02 12", "WA step 2 enters the wall at (0, 2)"),
    ("00 01 12", "WA step 2 jumps from (0, 1) to (1, 2)"),
    ("01 11 12", "WA starts at (0, 1), expected (0, 0)"),
    ("00 01 11", "WA ends at (1, 1), expected (1, 2)"),
    ("00 10 20", "WA step 2 leaves the maze at (2, 0)"),
    ("00 01 00 10 11 12", "WA 5 moves, expected 3"),
    ("", "WA no path, expected 3 moves"),
];

fn format_path(path: &str, [before, comma, after]: [&str; 3]) -> String {
    let cells =
        path.split_whitespace().map(|cell| [before, &cell[..1], comma, &cell[1..], after].concat());
    cells.collect()
}

#[test]
fn maze5_and_hj43_checkers_verify_cell_lists() {
    let input = "2 3\n0 0 1\n0 0 0\n";
    for (problem, comma, other) in [("maze5", ", ", ","), ("hj43", ",", ", ")] {
        for (path, expected) in PATHS {
            assert_verdicts(problem, input, &[(&format_path(path, ["(", comma, ")\n"]), expected)]);
        }
        assert_verdicts(
            problem,
            input,
            &[(&format_path(PATHS[0].0, ["(", other, ")\n"]), "PE line 1")],
        );
        assert_verdicts(
            problem,
            input,
            &[(&format_path(PATHS[0].0, ["(0", comma, ")\n"]), "PE line 1")],
        );
        let walled = format_path("00", ["(", comma, ")\n"]);
        assert_verdicts(problem, "1 1\n1\n", &[("", "ok"), (&walled, "WA starts in the wall")]);
    }
    let three = "1 1\n0\n1 2\n0 0\n1 1\n1\n";
    assert_verdicts(
        "hj43",
        three,
        &[("(0,0)\n(0,0)\n(0,1)\n", "ok"), ("(0,0)\n", "WA maze 2: the output has no path")],
    );
}

#[test]
fn astar_checker_allows_diagonal_steps() {
    let input = "3 4\n0 0 0 0\n0 1 0 0\n0 0 0 0\n1 0 1 3\n";
    let cases = [
        ("10 01 12 13", "ok"),
        ("10 21 22 13", "ok"),
        ("10 11 12 13", "WA step 1 enters the wall"),
        ("10 12 13", "WA step 1 jumps"),
        ("01 12 13", "WA starts at"),
        ("10 01 12", "WA ends at"),
        ("10 00 01 12 13", "WA 4 moves, expected 3"),
    ];
    for (path, expected) in cases {
        assert_verdicts(
            "astar",
            input,
            &[(&format!("Path found: {}\n", format_path(path, ["(", ", ", ") "])), expected)],
        );
    }
    assert_verdicts(
        "astar",
        input,
        &[("Path not found.", "WA has no path"), ("Path found:", "PE no cells")],
    );
}

#[test]
fn escape_and_dungeon_checkers_compare_distances() {
    let cases = [
        ("2", "ok"),
        ("3", "WA 3 moves, expected 2"),
        ("1", "WA 1 move, expected 2"),
        ("0", "WA has no path"),
        ("-1", "WA -1"),
        ("2.0", "PE"),
    ];
    assert_verdicts("escape", "3 4\n0 0 0 0\n0 1 1 1\n0 0 0 0\n1 1\n", &cases);
    assert_verdicts(
        "escape",
        "3 3\n0 0 0\n0 1 0\n0 0 0\n1 1\n",
        &[("0", "ok"), ("1", "WA expected no path")],
    );
    let cases = [
        ("Escaped in 1 minute(s).\nTrapped!", "ok"),
        ("Escaped in 2 minute(s).\nTrapped!", "WA dungeon 1: path has 2 moves, expected 1"),
        ("Trapped!\nTrapped!", "WA dungeon 1: the output has no path"),
        (
            "Escaped in 1 minute(s).\nEscaped in 2 minute(s).",
            "WA dungeon 2: path has 2 moves, expected no path",
        ),
        ("Escaped in 1 minute.\nTrapped!", "PE line 1"),
    ];
    assert_verdicts("dungeon", "2 1 1\nS\nE\n1 1 3\nS#E\n", &cases);
}

#[test]
fn backtrack_and_depth_marks_checkers_compare_marks() {
    let (input, before) = ("3 3\n0 0 0\n0 1 0\n0 0 0\n0 1\n", "0 0 0\n0 1 0\n0 0 0\n\n");
    let with_marks = |after: &str| format!("{before}{after}");
    let cases = [
        (with_marks("0 0 2\n0 1 2\n0 0 2\n"), "ok"),
        (with_marks("2 0 0\n2 1 0\n2 0 0\n"), "WA the second grid has 2 at (0, 0), expected 0"),
    ];
    cases
        .iter()
        .for_each(|(output, expected)| assert_verdicts("backtrack", input, &[(output, expected)]));

    let marks = with_marks("3 2 3\n4 1 4\n5 6 5\n\n");
    let cases = [
        ("01 02 12 22", "ok"),
        ("01 00 10 20", "ok"),
        ("01 11 21", "WA enters the wall"),
        ("01 21", "WA jumps"),
        ("00 10 20", "WA starts at"),
        ("01 00 10", "WA expected a cell of the last row"),
        ("01 00 10 20 21", "WA 4 moves, expected 3"),
    ];
    for (path, expected) in cases {
        assert_verdicts(
            "depth_marks",
            input,
            &[(
                &format!("{marks}Shortest path:{}", format_path(path, [" (", ", ", ")"])),
                expected,
            )],
        );
    }
    let (not_found, miscounted) =
        (format!("{marks}Path not found."), solve("depth_marks", input).output.replace('6', "7"));
    assert_verdicts(
        "depth_marks",
        input,
        &[(&not_found, "WA has no path"), (&miscounted, "WA has 7 at (2, 1), expected 6")],
    );
}

#[test]
fn labyrinth_and_monsters_checkers_verify_directions() {
    let cases = [
        ("YES\n3\nRDR", "ok"),
        ("YES\n3\nDRR", "ok"),
        ("YES\n3\nRRD", "WA step 2 enters the wall at (0, 2)"),
        ("YES\n3\nURR", "WA step 1 leaves the maze at (-1, 0)"),
        ("YES\n2\nRD", "WA ends at (1, 1)"),
        ("YES\n5\nRLDRR", "WA 5 moves, expected 3"),
        ("YES\n4\nRDR", "WA length is 4, but 3 moves follow"),
        ("NO", "WA has no path"),
        ("YES\n3\nR D R", "PE line 3"),
        ("Yes\n3\nRDR", "PE line 1"),
    ];
    assert_verdicts("labyrinth", "2 3\nA.#\n..B\n", &cases);
    let cases = [
        ("YES\n2\nLL", "ok"),
        ("YES\n2\nLD", "ok"),
        ("YES\n4\nLDUL", "WA step 3 meets a monster at (1, 1)"),
        ("YES\n1\nR", "WA step 1 meets a monster at (1, 3)"),
        ("YES\n1\nU", "WA enters the wall"),
        ("YES\n1\nL", "WA expected a border cell"),
        ("YES\n1\nLL", "WA length is 1"),
        ("NO", "WA has no path"),
    ];
    assert_verdicts("monsters", "3 5\n#####\n..A.M\n#.###\n", &cases);
    assert_verdicts(
        "monsters",
        "1 2\nA.\n",
        &[("YES\n0\n", "ok"), ("YES\n2\nRL", "ok"), ("YES\n3\nRLR", "WA at most 2")],
    );
}

#[test]
fn astar3d_checker_verifies_moves_and_length() {
    let cases = [
        ("2.414214 (0, 0, 0) (1, 0, 0) (2, 0, 1)", "ok"),
        ("2.414214 (0, 0, 0) (1, 0, 1) (2, 0, 1)", "ok"),
        ("2.828427 (0, 0, 0) (1, 1, 0) (2, 0, 1)", "WA enters the wall at (1, 1, 0)"),
        (
            "3.828427 (0, 0, 0) (0, 1, 0) (1, 0, 0) (2, 0, 1)",
            "WA step 2 cuts past the wall at (1, 1, 0)",
        ),
        ("2.236068 (0, 0, 0) (2, 0, 1)", "WA jumps"),
        ("1.414214 (1, 0, 0) (2, 0, 1)", "WA starts at"),
        ("1.000000 (0, 0, 0) (1, 0, 0)", "WA ends at"),
        ("3.000000 (0, 0, 0) (1, 0, 0) (2, 0, 0) (2, 0, 1)", "WA expected 2.414214"),
        ("2.414300 (0, 0, 0) (1, 0, 0) (2, 0, 1)", "WA length is 2.414300"),
        ("Path not found.", "WA has no path"),
        ("2.41421 (0, 0, 0) (1, 0, 0) (2, 0, 1)", "PE six decimals"),
    ];
    assert_verdicts("astar3d", "voxel 3 2 2\n1 1 0\n0 0 0 2 0 1\n", &cases);
}

#[test]
fn astar3d_checker_verifies_paths_in_a_large_map() {
    let cases = [
        ("2.000000 (0, 0, 0) (0, 1, 0) (1, 1, 0)", "ok"),
        ("1.414214 (0, 0, 0) (1, 1, 0)", "WA cuts past the wall at (1, 0, 0)"),
        ("2.414214 (0, 0, 0) (0, 1, 0) (0, 1, 1) (1, 1, 0)", "WA the printed"),
        ("3.414214 (0, 0, 0) (0, 1, 0) (0, 1, 1) (1, 1, 0)", "WA expected 2.000000"),
    ];
    assert_verdicts("astar3d", "voxel 50 50 50\n1 0 0\n0 0 0 1 1 0\n", &cases);
}

#[test]
fn graph_checkers_verify_edges_and_cost() {
    let cases = [
        ("Cost: 2.000000\nVertices: 1 2 3\nEdges: 7 8", "ok"),
        ("Cost: 2.000000\nVertices: 1 3\nEdges: 9", "ok"),
        ("Cost: 5.000000\nVertices: 1 3\nEdges: 6", "WA expected 2.000000"),
        ("Cost: 2.000000\nVertices: 1 3\nEdges: 6", "WA cost is 2.000000"),
        ("Cost: 1.000000\nVertices: 1 3\nEdges: 7", "WA no edge 7 from 1 to 3"),
        ("Cost: 1.000000\nVertices: 2 3\nEdges: 8", "WA not a source"),
        ("Cost: 1.000000\nVertices: 1 2\nEdges: 7", "WA not a destination"),
        ("Cost: 2.000000\nVertices: 1 2 3\nEdges: 7", "WA cannot join"),
        ("Path not found.", "WA has no path"),
        ("Cost: 2\nVertices: 1 3\nEdges: 9", "PE six decimals"),
    ];
    let input = "3 4 1 1\n1 0 0 0\n2 0 0 0\n3 0 0 0\n6 1 3 5\n7 1 2 1\n8 2 3 1\n9 1 3 2\n1\n3\n";
    assert_verdicts("graph3d", input, &cases);
    let cases = [
        ("Cost: 10000000000.000000\nVertices: 1 2\nEdges: 1", "ok"),
        ("Cost: 10000000000.000002\nVertices: 1 2\nEdges: 1", "ok"),
        ("Cost: 10000000000.001000\nVertices: 1 2\nEdges: 1", "WA the printed"),
        ("Cost: 10000000009.000000\nVertices: 1 2\nEdges: 2", "WA expected 10000000000"),
    ];
    let input = "2 2 1 1\n1 0 0 0\n2 0 0 0\n1 1 2 1e10\n2 1 2 10000000009\n1\n2\n";
    assert_verdicts("graph3d", input, &cases);
    let cases = [
        ("2 1\n0 2", "ok"),
        ("2 2\n0 1\n1 2", "ok"),
        ("4 2\n0 3\n3 2", "WA expected 2"),
        ("2 2\n0 3\n3 2", "WA length is 2"),
        ("2 2\n0 1\n1 3", "WA no edge from 1 to 3"),
        ("2 2\n0 1\n3 2", "WA step 2 starts at 3"),
        ("2 1\n1 2", "WA step 1 starts at 1"),
        ("0 1\n0 1", "WA ends at 1"),
        ("2 3\n0 1\n1 0\n0 2", "WA returns to 0"),
        ("-1", "WA has no path"),
        ("2 2\n0 1", "PE the end of the output"),
        (" 2\n2\t0  1 1\n\n2 ", "ok"),
        ("-2 1\n0 2", "WA \"-2\" is out of range"),
        ("18446744073709551618 1\n0 2", "WA out of range"),
        ("2.0 1\n0 2", "PE token 1"),
    ];
    assert_verdicts("shortest_path", "4 6 0 2\n0 2 2\n0 1 0\n1 0 0\n1 2 2\n0 3 2\n3 2 2\n", &cases);
}

#[test]
fn checkers_ignore_trailing_white_space_but_not_missing_or_extra_lines() {
    for problem in PROBLEMS {
        for &Sample { input, answer, .. } in problem.files.samples {
            let lines: Vec<&str> = answer.trim_end().lines().collect();
            for right in
                [answer.to_string(), lines.join("\r\n"), answer.replace('\n', " \t\n") + "\n\n"]
            {
                assert_verdicts(problem.files.name, input, &[(&right, "ok")]);
            }
            let with_extra_line = format!("{answer}{}\n", lines[lines.len() - 1]);
            for wrong in [
                lines[..lines.len() - 1].join("\n"),
                with_extra_line,
                format!("\n{answer}"),
                format!(" {answer}"),
            ] {
                let has_same_tokens =
                    problem.files.name == "shortest_path" && wrong.trim_start() == answer;
                assert!(
                    run_checker(problem.files.name, input, &wrong).is_ok() == has_same_tokens,
                    "{} accepts {wrong:?}",
                    problem.files.name
                );
            }
        }
    }
}
