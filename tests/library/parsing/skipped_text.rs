//! Skipped text never includes a cell, a coordinate or a query.

use crate::generator::random::Random;
use crate::problems::PROBLEMS;
use crate::{Outcome, solve};

/// Fragments of titles, labels, declarations and names. None is data or a comment with content.
const FRAGMENTS: &[&str] = &[
    "Input",
    "Sample Input",
    "maze",
    "array",
    "vec!",
    "np.array",
    "new ",
    "int",
    "x",
    "O",
    "l",
    "S",
    "输入",
    "Start",
    "dtype",
    "```",
    "```text",
    "~~~",
    "/**/",
    " ",
    " ",
    " ",
    ":",
    "：",
    "=",
    " = ",
    "[",
    "[[",
    "(",
    "{",
    "<",
    "[]",
    "\"",
    "'",
    "\n",
    ".",
    "_",
];

fn generate_noise(random: &mut Random) -> String {
    (0..=random.next_below(4)).map(|_| random.choose_item(FRAGMENTS)).collect()
}

/// Returns inputs whose answers change if any token is lost, with grids of many sizes and formats.
fn generate_inputs(random: &mut Random) -> Vec<(&'static str, String)> {
    let mut inputs = Vec::new();
    for problem in PROBLEMS {
        inputs.push((
            problem.files.name,
            problem.spec.generate_random(random.next_u64() % 30).format_input(),
        ));
    }
    for problem in ["maze5", "backtrack"] {
        let (rows, cols) =
            (random.choose_item(&[3, 6, 11]), random.choose_item(&[1, 3, 4, 5, 10, 11]));
        let (gap, walls) = (random.choose_item(&["", " ", ", "]), random.choose_item(&[0, 10, 90]));
        let mut row = |_| {
            let cells: Vec<_> =
                (0..cols).map(|_| if random.next_bool(walls) { "1" } else { "0" }).collect();
            cells.join(gap) + "\n"
        };
        inputs.push((problem, (0..rows).map(&mut row).collect()));
    }
    inputs
}

#[test]
fn noise_before_any_token_keeps_the_answer_or_is_rejected() {
    let (mut random, mut accepted_count, mut rejected_count) = (Random::new(1), 0, 0);
    for _ in 0..100 {
        for (problem, clean) in generate_inputs(&mut random) {
            let answer = solve(problem, &clean);
            let starts: Vec<_> = clean.match_indices([' ', '\n']).map(|gap| gap.0 + 1).collect();
            for _ in 0..if answer.error.is_none() { 60 } else { 0 } {
                let mut input = clean.clone();
                if random.next_bool(50) {
                    input.insert_str(random.choose_item(&starts), &generate_noise(&mut random));
                }
                input.insert_str(0, &generate_noise(&mut random));
                match solve(problem, &input) {
                    Outcome { error: Some(error), .. } if error.starts_with("line ") => {
                        rejected_count += 1
                    }
                    outcome => {
                        assert_eq!(outcome, answer, "{problem} on {input:?}");
                        accepted_count += 1;
                    }
                }
            }
        }
    }
    assert!(
        accepted_count > 5000 && rejected_count > 5000,
        "{accepted_count} and {rejected_count}"
    );
}

#[test]
fn position_before_the_grid_is_never_skipped_as_a_title() {
    let (mut random, grid) = (Random::new(2), "0 0 0 0 0 0 0 0 0 0\n".repeat(10));
    let between = [" ", ",", ", ", "][", " col ", "\nColumn ", " y=", "，", "\", \""];
    let after = ["", ")", "]", ":", " =", "], maze =", " Goal:", " {"];
    for _ in 0..20_000 {
        let (row, col) = (random.next_below(10), random.next_below(10));
        let name = generate_noise(&mut random) + random.choose_item(&[" ", "(", "[", ":", "="]);
        let input = format!(
            "{name}{row}{}{col}{}\n{grid}",
            random.choose_item(&between),
            random.choose_item(&after)
        );
        let is_declaration = input.contains("][") && input.contains(['=', '{']);
        for problem in ["astar", "backtrack"].into_iter().filter(|_| !is_declaration) {
            assert!(solve(problem, &input).error.is_some(), "{problem} on {input:?}");
        }
    }
}

#[test]
fn joined_voxel_lines_are_rejected() {
    let (voxel, query) = ("1 0 0", "0 0 0 2 0 0");
    let lists =
        ["[(A), (B)]", "[[A],[B]]", "((A) (B))", "(A), (B)", "A; B", "{A, B}", "[\n(A) (B)\n]"];
    for (first, second) in [(voxel, voxel), (voxel, query), (query, voxel), (query, query)] {
        let plain = ((first, second) != (voxel, voxel)).then_some("A B");
        for list in lists.into_iter().chain(plain) {
            let line = list.replace('A', first).replace('B', second);
            let Outcome { output, error } =
                solve("astar3d", &format!("voxel 3 2 1\n{line}\n{query}\n"));
            assert!(output.is_empty() && error.unwrap().contains("a line of its own"), "{line}");
        }
    }
    for name in ["0 0", "cube.3dmap 0 0 0 2 0 0"] {
        assert!(
            solve("astar3d", &format!("voxel 3 2 1\nversion 1\n{name}\n{query}\n")).error.is_some()
        );
    }
    assert_eq!(
        solve("astar3d", "voxel 3 2 1\n(0,0,0) (2,0,0)"),
        solve("astar3d", "voxel 3 2 1\n0 0 0 2 0 0")
    );
}

#[test]
fn dungeon_without_size_line_is_not_skipped_as_comments() {
    for first in ["####\n#SE#\n", "SE\n", "#S.E\n"] {
        assert!(solve("dungeon", &format!("{first}\n1 1 2\nSE\n")).error.is_some(), "{first}");
    }
    assert!(solve("dungeon", "1 1 2\nSE\n##\n1 1 2\nSE\n").error.is_some());
}
