//! `judge test --dir`, with and without a problem or a custom checker.

use crate::process::{
    NO_TIME_LIMIT, TempDir, get_fixture_path, is_tool_missing, run_judge_on_script,
};
use crate::support::assert_contains;

#[test]
fn directory_passes_only_if_it_has_cases_and_all_are_valid() {
    let directory = TempDir::new();
    let run_tests = || directory.run_judge(&["test", "maze5", NO_TIME_LIMIT, "--dir", "."]);
    assert_eq!(run_tests().status, Some(2));
    directory.write_file("no-path.in", "1 1\n1\n");
    assert_eq!(run_tests().status, Some(0));
    directory.write_file("no-path.out", "(0, 0)\n");
    directory.write_file("typo.in", "1 1\nO\n");
    let outcome = run_tests();
    assert_eq!(outcome.status, Some(1));
    assert_contains(&outcome.stdout, "BAD no-path: its answer file is wrong");
    assert_contains(&outcome.stdout, "BAD typo: line 2");
}

#[test]
fn case_outside_the_constraints_is_not_blamed_on_the_submission() {
    let directory = TempDir::new();
    directory.write_file("wide.in", format!("1 1001\nAB{}\n", ".".repeat(999)));
    let arguments = ["test", "labyrinth", NO_TIME_LIMIT, "--dir", &directory.get_path("")];
    let outcome = run_judge_on_script(&arguments, "exit 3");
    assert!(outcome.status == Some(1) && outcome.stdout.starts_with("BAD wide"), "{outcome:?}");
    assert_contains(&outcome.stdout, "at most 1000");
}

#[test]
fn without_a_problem_outputs_are_compared_by_token() {
    let directory = TempDir::new();
    directory.write_file("a.in", "1  2\n3");
    let run_tests = || directory.run_judge(&["test", NO_TIME_LIMIT, "--dir", ".", "--", "cat"]);
    assert_contains(&run_tests().stdout, "BAD a: it has no answer file");
    for (answer, expected) in [
        ("1 2 3\r\n", "1 of 1 passed"),
        ("1 2 4", "token 3, column 1: expected \"4\", found \"3\""),
        ("1 2", "expected the end of the output, found \"3\""),
        ("1 2 3 4", "found the end of the output"),
    ] {
        directory.write_file("a.ans", answer);
        assert_contains(&run_tests().stdout, expected);
    }
}

#[test]
fn subdirectories_and_numbered_pairs_are_read_but_not_appledouble_files() {
    let directory = TempDir::new();
    for name in ["a.in", "a.out", "input1.txt", "output1.txt", "secret/hard/b.in"] {
        directory.write_file(name, "1\n");
    }
    directory.write_file("secret/hard/b.ans", "2\n");
    directory.write_file("._a.in", [0, 5, 22, 7]);
    let report = directory.run_judge(&["test", NO_TIME_LIMIT, "--dir", ".", "--", "cat"]).stdout;
    assert!(report.ends_with("\nWA on secret/hard/b: 2 of 3 passed\n"), "{report}");
    assert_contains(&report, "--test secret/hard/b");
    let report = directory.run_judge(&["test", "--dir=.", "--test=secret/hard/b", "--", "cat"]);
    assert!(report.stdout.ends_with(": 0 of 1 passed\n"), "{report:?}");
}

#[test]
fn custom_checker_decides_the_verdict() {
    let directory = TempDir::with_sum_case();
    let checker = get_fixture_path("sum_checker.rs");
    let executable = directory.get_path("checker");
    crate::bundle::compile_file(&checker, &executable, &[]);
    for (checker, output, verdict, status) in [
        (&checker, "+5", "AC ", 0),
        (&executable, "6", "WA ", 1),
        (&executable, "five", "PE ", 1),
        (&executable, "-1", "", 2),
    ] {
        let arguments =
            ["test", NO_TIME_LIMIT, "--dir=.", "--checker", checker, "--", "echo", output];
        let outcome = directory.run_judge(&arguments);
        assert!(outcome.stdout.starts_with(verdict), "{outcome:?}");
        assert_eq!(outcome.status, Some(status));
        assert_eq!(outcome.stdout.contains("expected 5, found 6"), output == "6");
    }
}

#[test]
fn crash_of_a_custom_checker_is_a_judge_error() {
    if is_tool_missing(&["python3"]) {
        return;
    }
    let directory = TempDir::with_sum_case();
    // Python exits with status 1 after an exception, which would otherwise mean WA.
    directory.write_file("checker.py", "1 / 0");
    let outcome = directory.run_judge(&["test", "--dir=.", "--checker=checker.py", "--", "cat"]);
    assert!(outcome.status == Some(2) && outcome.stdout.is_empty(), "{outcome:?}");
    assert_contains(&outcome.stderr, "the checker failed");
}
