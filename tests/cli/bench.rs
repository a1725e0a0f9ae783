//! `judge bench`.

use crate::process::{TempDir, run_judge_on_script};
use crate::support::assert_contains;

#[test]
fn ratio_is_printed_only_for_a_correct_output() {
    let directory = TempDir::new();
    let arguments = ["bench", "escape", "--input", &directory.write_file("a.in", "1 1\n1\n0 0\n")];
    let correct = run_judge_on_script(&arguments, "echo 0");
    let wrong = run_judge_on_script(&arguments, "echo 1");
    assert_eq!((correct.status, wrong.status), (Some(0), Some(1)));
    assert_contains(&correct.stdout, "geometric mean");
    assert_contains(&wrong.stdout, "path has 1 move, expected 0");
    assert!(!wrong.stdout.contains("geometric mean"));
}
