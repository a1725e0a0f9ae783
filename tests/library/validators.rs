//! Each validator rejects hand-written inputs that violate one constraint.

use crate::problems::{PROBLEMS, find_problem};
use crate::solve;
use crate::support::assert_contains;

#[test]
fn only_one_sample_violates_its_constraints() {
    let mut invalid = Vec::new();
    for problem in PROBLEMS {
        for sample in problem.files.samples {
            if problem.validate_input(sample.input.as_bytes()).is_err() {
                invalid.push(format!("{}/{}", problem.files.name, sample.name));
            }
        }
    }
    assert_eq!(invalid, ["astar/sample-1"]);
}

#[test]
fn every_validator_rejects_solvable_inputs_outside_its_constraints() {
    let open = |rows: usize, cols: usize| ("0 ".repeat(cols) + "\n").repeat(rows);
    let sized = |rows: usize, cols: usize| format!("{rows} {cols}\n{}", open(rows, cols));
    let map = |cols: usize, letters: &str| format!("1 {cols}\n{letters:.<cols$}\n");
    let cube = format!("30 30 30\nSE{}\n", ".".repeat(26_998));
    let maze5_sample = find_problem("maze5").unwrap().files.samples[0].input;
    let cases = [
        ("maze5", open(5, 5), "exactly one shortest path"),
        ("maze5", format!("5 5\n{maze5_sample}"), "format"),
        ("maze5", sized(1, 2), "5x5"),
        ("hj43", sized(1, 1), "own open cell"),
        ("hj43", sized(2, 2), "exactly one path"),
        ("hj43", sized(1, 101), "at most 100"),
        ("hj43", sized(1, 2).repeat(2), "the maze count"),
        ("hj43", "3 3\n0 0 0\n0 1 0\n0 0 0\n".to_string(), "exactly one path"),
        ("escape", sized(101, 1).replace("0 ", "1 ") + "0 0", "at most 100"),
        ("astar", open(10, 10) + "1 1 8 7", "default"),
        ("backtrack", open(10, 10).replace("\n0", "\n1"), "default"),
        ("backtrack", sized(9, 10), "10x10"),
        ("depth_marks", open(10, 10) + "5 5", "default"),
        ("depth_marks", sized(10, 11), "10x10"),
        ("labyrinth", map(1001, "AB"), "at most 1000"),
        ("monsters", map(1001, "A"), "at most 1000"),
        ("dungeon", format!("1 {}0 0 0", map(31, "SE")), "at most 30"),
        ("dungeon", cube.repeat(11) + "0 0 0", "the total cell count"),
        ("astar3d", "voxel 31 1 1\nversion 1\na\n0 0 0 0 0 0 0 0\n".to_string(), "each side"),
        ("astar3d", "voxel 1 1 1\n0 0 0 0 0 0\n".to_string(), "format"),
        ("graph3d", "1 0 2 1\n1 0 0 0\n1 1\n1\n".to_string(), "must"),
        ("shortest_path", "500001 1 0 1\n0 1 1\n".to_string(), "N must"),
        ("shortest_path", "2 0 0 1\n".to_string(), "M must"),
        ("shortest_path", "2 2 0 1\n0 1 1\n0 1 2\n".to_string(), "parallel edge"),
        ("shortest_path", "2 1 0 0\n0 1 1\n".to_string(), "must differ"),
        ("shortest_path", "2 1 0 1\n0 0 1\n".to_string(), "no loop"),
    ];
    for (problem, input, expected) in cases {
        assert_eq!(solve(problem, &input).error, None, "{problem} on {input:.80}");
        let reason = find_problem(problem).unwrap().validate_input(input.as_bytes()).err();
        assert_contains(&format!("{problem}: {reason:?}"), expected);
    }
}
