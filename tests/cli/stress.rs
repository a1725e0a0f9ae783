//! `judge stress`, and the shrinker.

use crate::process::{NO_TIME_LIMIT, TempDir, list_problems, run_judge_on_script};
use crate::support::assert_contains;

#[test]
fn correct_programs_pass() {
    for problem in list_problems() {
        let arguments = ["stress", &problem, "--runs", "10", NO_TIME_LIMIT];
        let outcome = run_judge_on_script(&arguments, "exec \"$0\"");
        assert_eq!(outcome.status, Some(0));
        assert_eq!([outcome.stdout, outcome.stderr], ["10 of 10 passed\n", ""]);
    }
}

#[test]
fn failure_is_shrunk_and_saved_as_a_case() {
    let directory = TempDir::new();
    let saved_directory = directory.get_path("found");
    let always_yes = "\"$0\" | sed 's/^NO$/YES\\n0/'";
    let arguments = ["stress", "labyrinth", NO_TIME_LIMIT, "--save", &saved_directory];
    let outcome = run_judge_on_script(&arguments, always_yes);
    assert_eq!(outcome.status, Some(1));
    for expected in [
        "WA on seed ",
        "the path ends at",
        "Actual: 0 moves    Expected: no path",
        "judge stress labyrinth --seed ",
    ] {
        assert_contains(&outcome.stdout, expected);
    }
    let saved = directory.read_file("found/stress-1.in");
    assert!(saved.matches(['A', 'B', '#', '.']).count() <= 4, "{saved}");
    let arguments = ["test", "labyrinth", NO_TIME_LIMIT, "--dir", &saved_directory];
    assert_eq!(run_judge_on_script(&arguments, always_yes).status, Some(1));
    assert_eq!(run_judge_on_script(&arguments, "\"$0\"").status, Some(0));
}

#[test]
fn shrunk_input_satisfies_the_constraints() {
    let shrink_input = |problem| {
        let directory = TempDir::new();
        let arguments = ["stress", problem, NO_TIME_LIMIT, "--save", &directory.get_path("")];
        run_judge_on_script(&arguments, "exit 3");
        directory.read_file("stress-1.in")
    };
    assert_eq!(shrink_input("astar"), "0 0 0 0 0 0 0 0 0 0\n".repeat(10));
    assert_eq!(shrink_input("escape"), "1 1\n1\n0 0\n");
    let graphs = ["2 1 0 1\n0 1 0\n", "2 1 0 1\n1 0 0\n", "2 1 1 0\n0 1 0\n", "2 1 1 0\n1 0 0\n"];
    assert!(graphs.contains(&&shrink_input("shortest_path")[..]));
    // With fewer walls, these would have a second path.
    let maze = shrink_input("maze5");
    assert!(maze.lines().count() == 5 && maze.matches('1').count() >= 2);
    assert!(["1 2\n0 0\n", "2 1\n0\n0\n"].contains(&&shrink_input("hj43")[..]));
}
