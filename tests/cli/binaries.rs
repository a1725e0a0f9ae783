//! The solution binaries: samples, arguments, messages and exit statuses.

use crate::process::{
    TempDir, get_binary_path, list_problems, run_solution, run_with_stdin, spawn_piped,
    wait_for_exit,
};
use crate::support::{assert_contains, load_all_cases};
use std::io::Write;
use std::process::Command;
use std::thread;

#[test]
fn every_sample_matches_exactly_from_a_pipe_and_from_a_file() {
    for problem in list_problems() {
        for sample in load_all_cases(&problem) {
            let from_file =
                run_with_stdin(Command::new(get_binary_path(&problem)).arg(&sample.path), "");
            for outcome in [run_solution(&problem, &sample.input), from_file] {
                assert_eq!(
                    (outcome.status, &outcome.stdout),
                    (Some(0), &sample.answer),
                    "{:?}",
                    sample.path
                );
                assert_eq!(outcome.stderr, "");
            }
        }
    }
}

#[test]
fn help_prints_the_statement_and_invalid_arguments_are_rejected() {
    for problem in list_problems() {
        let run_with = |argument: &str| {
            run_with_stdin(Command::new(get_binary_path(&problem)).arg(argument), "")
        };
        let help = run_with("--help");
        assert!(help.status == Some(0) && help.stdout.starts_with(&problem));
        assert_contains(&help.stdout, "Input:");
        assert_contains(&help.stdout, "Output:");
        for (argument, message) in
            [("--fast", "unknown option --fast"), ("no\u{1B}file", "cannot open no\\u{1b}file")]
        {
            let outcome = run_with(argument);
            assert_eq!((outcome.status, &outcome.stdout[..]), (Some(2), ""));
            assert_contains(&outcome.stderr, message);
        }
    }
}

#[test]
fn files_are_joined_by_a_line_break_and_named_in_errors() {
    let directory = TempDir::new();
    let map = directory.write_file("a.3dmap", "\u{FEFF}voxel 2 1 1\r\n1 0 0\u{1A}");
    let good = directory.write_file("a.3dscen", "\u{FEFF}version 1\n2x1.3dmap\n0 0 0 0 0 0 0 0");
    let bad = directory.write_file("b.3dscen", "version 1\nb.3dmap\n0 0 0 0 7 0\n");
    let run_with = |files: &[&String]| {
        run_with_stdin(Command::new(get_binary_path("astar3d")).args(files), "")
    };
    assert_eq!(run_with(&[&map, &good, &good]).stdout, "0.000000 (0, 0, 0)\n".repeat(2));
    assert_contains(
        &run_with(&[&map, &good, &bad]).stderr,
        "b.3dscen: line 3, column 9: expected a voxel's y",
    );
}

#[test]
fn no_path_and_invalid_input_have_distinct_statuses_and_messages() {
    let cases = [
        ("maze5", "2 2\n0 1\n1 0\n", 1, "", "error: no route: walls cut (0, 0) off from (1, 1)\n"),
        ("maze5", "1 2\n1 0\n", 1, "", "error: no route: the start (0, 0) is a wall\n"),
        ("maze5", "1 2\n0 1\n", 1, "", "error: no route: the goal (0, 1) is a wall\n"),
        ("maze5", "1 2\n0 O\n", 2, "", "error: line 2, column 3: expected 0 or 1, found \"O\"\n"),
        (
            "hj43",
            "1 1\n0\n1 1\n1\n1 1\n0\n",
            1,
            "(0,0)\n",
            "error: no route: in maze 2, the start (0, 0) is a wall\n",
        ),
        (
            "hj43",
            "1 1\n0\n1 1\n2\n",
            2,
            "(0,0)\n",
            "error: line 4, column 1: expected 0 or 1, found \"2\"\n",
        ),
        ("escape", "3 3\n0 0 0\n0 1 0\n0 0 0\n1 1\n", 0, "0\n", ""),
        ("escape", "1 1\n1\n0 0\n", 0, "0\n", ""),
        ("astar", "1 2\n0 1\n0 0 0 1\n", 0, "Path not found.\n", ""),
        ("astar", "1 3\n0 1 0\n0 0 0 2\n", 0, "Path not found.\n", ""),
    ];
    for (problem, input, status, stdout, stderr) in cases {
        let outcome = run_solution(problem, input);
        assert_eq!(
            (outcome.status, &outcome.stdout[..], &outcome.stderr[..]),
            (Some(status), stdout, stderr)
        );
    }
}

#[test]
fn closed_stdout_ends_an_endless_run_without_an_error() {
    let mut child = spawn_piped(&mut Command::new(get_binary_path("hj43")));
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while stdin.write_all(b"1 2\n0 0\n").is_ok() {});
    let outcome = wait_for_exit(child);
    assert_eq!((outcome.status, &outcome.stderr[..]), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn other_write_errors_are_reported() {
    for problem in list_problems() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "exec \"$0\" > /dev/full"]).arg(get_binary_path(&problem));
        let outcome = run_with_stdin(&mut shell, &load_all_cases(&problem)[0].input);
        assert_eq!(outcome.status, Some(2));
        assert_contains(&outcome.stderr, "cannot write the output");
    }
}
