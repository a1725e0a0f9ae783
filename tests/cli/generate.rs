//! `judge gen`.

use crate::process::{NO_TIME_LIMIT, TempDir, run_judge};
use crate::support::{assert_contains, list_file_stems};

#[test]
fn output_is_the_same_on_every_platform() {
    let maze = run_judge(&["gen", "labyrinth", "--size", "5", "--shape", "maze", "--seed=7"]);
    assert_eq!(maze.stdout, "5 5\n....B\n.####\n.#...\n.#A#.\n...#.\n");
    let graph = run_judge(&["gen", "graph3d", "--size", "2", "--shape", "line"]);
    assert_eq!(graph.stdout, "2 1 1 1\n4433 1 0 0\n2596 0 0 0\n0 2596 4433 0.49\n2596\n4433\n");
}

#[test]
fn size_outside_the_constraints_gets_a_note() {
    let note = run_judge(&["gen", "maze5", "--size", "6"]).stderr;
    assert_contains(&note, "exceeds the constraints of maze5");
    assert_eq!(run_judge(&["gen", "maze5", "--shape", "open"]).stderr, "");
}

#[test]
fn tests_are_written_as_cases_for_test_dir() {
    let directory = TempDir::new();
    let outcome = directory.run_judge(&["gen", "hj43", "--tests", "."]);
    assert_contains(&outcome.stdout, "83 tests written");
    assert_eq!(list_file_stems(&directory.path, ".in"), list_file_stems(&directory.path, ".out"));
    for name in ["small-7", "bushy", "sample-2"] {
        let written = directory.read_file(&format!("{name}.in"));
        assert_eq!(run_judge(&["gen", "hj43", "--test", name]).stdout, written);
    }
    let outcome = directory.run_judge(&["test", "hj43", NO_TIME_LIMIT, "--dir", "."]);
    assert_contains(&outcome.stdout, "83 of 83 passed");
}

#[test]
fn every_name_that_test_prints_is_accepted() {
    let report = run_judge(&["test", "hj43", NO_TIME_LIMIT]).stdout;
    let names: Vec<_> =
        report.lines().filter_map(|line| line.strip_prefix("AC  ")?.split(' ').next()).collect();
    assert!(names.iter().any(|name| name.contains("..")), "{report}");
    for name in names {
        let outcome = run_judge(&["gen", "hj43", "--test", name]);
        assert!(outcome.status == Some(0) && !outcome.stdout.is_empty(), "{name}: {outcome:?}");
    }
}

#[test]
fn conflicting_file_fails_before_anything_is_written() {
    let directory = TempDir::new();
    let write_tests = || directory.run_judge(&["gen", "maze5", "--tests", "."]);
    directory.write_file("random-9.out", "mine");
    let outcome = write_tests();
    assert_eq!(outcome.status, Some(2));
    assert_contains(&outcome.stderr, "random-9.out");
    assert_eq!(list_file_stems(&directory.path, ""), ["random-9.out"]);
    assert_eq!(directory.read_file("random-9.out"), "mine");

    std::fs::remove_file(directory.get_path("random-9.out")).unwrap();
    assert_eq!([write_tests().status, write_tests().status], [Some(0); 2]);
}
