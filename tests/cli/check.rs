//! `judge check`.

use crate::process::{TempDir, run_judge};
use crate::support::assert_contains;

const INPUT: &str = "2 2\nA.\n.B\n";
const CORRECT: &str = "YES\n2\nRD\n";
const TOO_LONG: &str = "YES\n4\nRLRD\n";

#[test]
fn exit_statuses_are_those_of_testlib() {
    let directory = TempDir::new();
    let input = directory.write_file("in", INPUT);
    let cases = [
        (CORRECT, "\u{FEFF}YES\r\n2\r\nDR\r\n", 0, "ok"),
        (TOO_LONG, CORRECT, 1, "path has 4 moves, expected 2"),
        ("yes\n", CORRECT, 2, "line 1"),
        (CORRECT, TOO_LONG, 3, "ANSWER is wrong"),
    ];
    for (output, answer, status, message) in cases {
        directory.write_file("out", output);
        directory.write_file("ans", answer);
        let outcome = directory.run_judge(&["check", "labyrinth", "in", "out", "ans"]);
        assert_eq!(outcome.status, Some(status));
        assert_contains(&outcome.stderr, message);
    }
    assert_eq!(directory.run_judge(&["check", "labyrinth", "in", "ans"]).status, Some(1));
    assert_eq!(run_judge(&["check", "maze5", &input, &input]).status, Some(3));
}

#[test]
fn report_replaces_only_an_earlier_report() {
    let directory = TempDir::new();
    directory.write_file("in", INPUT);
    directory.write_file("ans", CORRECT);
    let check = |output, report| {
        directory.run_judge(&["check", "labyrinth", "in", output, "ans", report]).status
    };
    for (output, status, message) in
        [("ans", 0, "ok"), ("none", 2, "cannot read"), ("ans", 0, "ok")]
    {
        assert_eq!(check(output, "report"), Some(status));
        assert_contains(&directory.read_file("report"), message);
    }
    for contents in [INPUT, CORRECT, "ok, these are my notes\n"] {
        directory.write_file("mine", contents);
        assert_eq!(check("ans", "mine"), Some(3));
        assert_eq!(directory.read_file("mine"), contents);
    }
}
