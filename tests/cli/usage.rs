//! The judge's argument parser, its help, and `judge list`.

use crate::process::{list_problems, run_judge};
use crate::support::assert_contains;

#[test]
fn list_prints_exactly_the_problems_that_have_samples() {
    let stdout = run_judge(&["list"]).stdout;
    let mut names: Vec<_> = stdout.lines().map(|line| line.split(' ').next().unwrap()).collect();
    names.sort();
    assert_eq!(names, list_problems());
}

#[test]
fn version_is_that_of_the_package() {
    assert_contains(&run_judge(&["--version"]).stdout, env!("CARGO_PKG_VERSION"));
}

#[test]
fn every_subcommand_has_help_and_rejects_unknown_problems_and_options() {
    for name in ["test", "check", "gen", "stress", "show", "solve", "bench", "bundle"] {
        assert_contains(&run_judge(&["--help"]).stdout, &format!("judge {name} "));
        assert!(run_judge(&[name, "--help"]).stdout.starts_with(&format!("judge {name} ")));
        let outcome = run_judge(&[name, "maze6"]);
        assert_eq!(outcome.status, Some(if name == "check" { 3 } else { 2 }));
        assert_contains(&outcome.stderr, "maze5, escape, astar");
        assert_contains(&run_judge(&[name, "maze5", "--quick"]).stderr, "unknown option --quick");
    }
}

#[test]
fn invalid_and_conflicting_arguments_are_usage_errors() {
    let cases = [
        ("gen maze5 --size 10001", "10000"),
        ("gen hj43 --count 2", "--count is not supported by hj43"),
        ("gen graph3d --shape maze", "random, lattice, line"),
        ("gen maze5 --test random", "random"),
        ("gen maze5 --test small-1 --seed 2", "--seed cannot be used with --test"),
        ("gen maze5 --seed 1 --seed 2", "--seed is given twice"),
        ("stress maze5", "COMMAND is missing"),
        ("bundle maze5 --textbook --file x.rs", "cannot be used"),
        ("test maze5 a.rs --textbook", "--textbook cannot be used"),
        ("test maze5 --samples --dir .", "cannot be used"),
        ("test maze5 a.rs --checker c.cpp", "--checker cannot be used"),
        ("test maze5 a.out", "-- before a command"),
        ("test maze5 .", "is a directory"),
        ("test maze5 -- mine.cpp", "without --"),
        ("test maze5 -- ./nothing", "cannot run ./nothing"),
        ("show maze5 --diagonal", "--diagonal cannot be used"),
    ];
    for (line, message) in cases {
        let outcome = run_judge(&line.split(' ').collect::<Vec<_>>());
        assert_eq!((outcome.status, &outcome.stdout[..]), (Some(2), ""), "{line}");
        assert_contains(&outcome.stderr, message);
    }
    let quoted = run_judge(&["test", "maze5", "--", "python3 mine.py"]);
    assert_contains(&quoted.stderr, "without quotes");
}
