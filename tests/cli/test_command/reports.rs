//! The report of a failure: its hint, its size, and its rerun command.

use crate::process::{NO_TIME_LIMIT, TempDir, run_judge, run_judge_on_script, run_with_stdin};
use crate::support::assert_contains;
use std::process::Command;

#[test]
fn common_mistakes_get_their_hints() {
    let cases = [
        ("printf 'Enter the maze: '; \"$0\"", "correct without \"Enter the maze:\""),
        ("echo 请输入迷宫; \"$0\"", "correct without \"请输入迷宫\""),
        ("\"$0\" | sed '2a queue size 3'", "correct without \"queue size 3\""),
        ("\"$0\"; echo 8", "correct without \"8\""),
        ("echo '(0, 0)'", "hint: it did not read its input"),
        ("cat > /dev/null; seq 50 >&2; echo RecursionError >&2; exit 1", "endless recursion"),
        ("\"$0\"; exit 10", "`void main`"),
    ];
    for (script, hint) in cases {
        let report = run_judge_on_script(&["test", "maze5", NO_TIME_LIMIT], script).stdout;
        assert_contains(&report, hint);
        assert!(report.lines().count() <= 36, "{report}");
        assert!(report.ends_with(" on maze5/sample-1: 0 of 105 passed, 104 not run\n"), "{report}");
    }
}

#[test]
fn reading_dev_stdin_counts_as_reading_the_input() {
    let script = "\"$0\" /dev/stdin | sed 2d";
    let report = run_judge_on_script(&["test", "maze5", NO_TIME_LIMIT], script).stdout;
    assert!(report.starts_with("WA ") && !report.contains("hint:"), "{report}");
}

#[test]
fn rerun_command_reproduces_the_failure() {
    let arguments = ["test", "labyrinth", NO_TIME_LIMIT, "--test", "shut-in"];
    let report = run_judge_on_script(&arguments, "echo 'YES'; echo 0").stdout;
    let line = report.lines().find_map(|line| line.strip_prefix("To run it again: ")).unwrap();
    let rerun = run_with_stdin(Command::new("sh").args(["-c", line]), "").stdout;
    assert!(rerun.ends_with("WA on labyrinth/shut-in: 0 of 1 passed\n"), "{line}\n{rerun}");
}

#[test]
fn pictures_of_a_wide_maze_fit_in_80_columns() {
    let directory = TempDir::new();
    let input = run_judge(&["gen", "labyrinth", "--size=60", "--shape=maze"]).stdout;
    directory.write_file("wide.in", input);
    let arguments = ["test", "labyrinth", NO_TIME_LIMIT, "--dir", &directory.get_path("")];
    let report = run_judge_on_script(&arguments, "\"$0\" | sed '3y/UDLR/DURL/'").stdout;
    let pictures = &report[report.find("Actual").unwrap()..report.find("To run it").unwrap()];
    assert_contains(pictures, "Expected");
    assert!(pictures.lines().all(|line| line.chars().count() <= 80), "{report}");
}
