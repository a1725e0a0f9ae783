//! `judge solve`, and the input errors of the textbook solutions.

use crate::process::{create_judge_command, list_problems, run_judge, run_with_stdin};
use crate::support::load_samples;

#[test]
fn both_solutions_print_every_sample_answer() {
    for problem in list_problems() {
        // A new problem need not have a textbook solution.
        let has_textbook = run_judge(&["bundle", &problem, "--textbook"]).status == Some(0);
        for sample in load_samples(&problem) {
            let path = sample.path.to_str().unwrap();
            assert_eq!(run_judge(&["solve", &problem, path]).stdout, sample.answer);
            let textbook = run_judge(&["solve", &problem, path, "--textbook"]);
            assert_eq!(textbook.stdout == sample.answer, has_textbook, "{path}");
        }
    }
}

#[test]
fn textbook_rejects_input_that_it_would_misread() {
    let ragged = "0 0 0 0 0 0\n0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";
    let cases = [
        ("hj43", "3 2\n0 0 0\n0 0 0\n"),
        ("escape", "3 2\n1 1 1\n1 1 1\n0 0\n"),
        ("maze5", ragged),
        ("labyrinth", "3 2\nA..\n..B\n"),
        ("astar3d", "voxel 2 1 1\nversion 1\nname 0 0 0 1 0 0\n0 0 0 1 0 0\n"),
        ("graph3d", "2 0 1 1\n1 0 0 0\n1 0 0 0\n1\n1\n"),
        ("graph3d", "2 2 1 1\n1 0 0 0\n2 0 0 0\n7 1 2 1\n7 2 1 1\n1\n2\n"),
        ("graph3d", "3 2 1 1\n1 0 0 0\n2 0 0 0\n3 0 0 0\n1 1 2 1e308\n2 2 3 1e308\n1\n3\n"),
    ];
    for (problem, input) in cases {
        let mut command = create_judge_command(&["solve", problem, "--textbook"]);
        let outcome = run_with_stdin(&mut command, input);
        assert_eq!((outcome.status, &outcome.stdout[..]), (Some(2), ""), "{problem} on {input:?}");
    }
}

#[test]
fn textbook_answers_every_six_number_query() {
    let input = format!("voxel 2 1 1\nversion 1\nname\n{}", "0 0 0 1 0 0\n".repeat(4));
    let mut command = create_judge_command(&["solve", "astar3d", "--textbook"]);
    let expected = "1.000000 (0, 0, 0) (1, 0, 0)\n".repeat(4);
    assert_eq!(run_with_stdin(&mut command, input).stdout, expected);
}
