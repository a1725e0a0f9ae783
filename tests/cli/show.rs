//! `judge show`: pictures, drawn mazes, and the replay of a search.

use crate::process::{
    Outcome, TempDir, create_judge_command, list_problems, run_judge, run_with_stdin,
};
use crate::support::{assert_contains, load_samples};

fn run_show(arguments: &[&str], input: &str) -> Outcome {
    run_with_stdin(create_judge_command(&["show"]).args(arguments), input)
}

fn show_drawn(drawing: &str, options: &[&str]) -> Outcome {
    let directory = TempDir::new();
    run_show(&[&[&directory.write_file("maze.txt", drawing)[..]], options].concat(), "")
}

#[test]
fn picture_has_the_path_the_visited_cells_and_a_legend() {
    let cases = [
        (
            "maze5",
            "2 3\n0 0 1\n0 0 0\n",
            "3 moves\n5 cells visited\nS * #\no * G\n# wall  o visited  * path  S start  G goal\n",
        ),
        ("maze5", "1 2\n0 1\n", "no path\n1 cell visited\nS X\nS start  X endpoint in a wall\n"),
        ("monsters", "3 3\n#M#\n#A.\n###\n", "# M #\n# S *\n# # #\n"),
        ("depth_marks", "2 2\n0 0\n0 1\n0 0\n", "1 move\n3 cells visited\n2*3\n3*#\n"),
        ("backtrack", "2 2\n0 0\n1 1\n0 0\n", "no path\n2 cells visited\n3 3\n# #\n"),
        ("dungeon", "2 1 2\nS#\n.E\n", "layer 0\nS #\nlayer 1\n* G\n"),
    ];
    for (problem, input, picture) in cases {
        assert_contains(&run_show(&[problem], input).stdout, picture);
    }
    for problem in list_problems() {
        let drawn = run_show(&[&problem], &load_samples(&problem)[0].input);
        let is_graph = ["graph3d", "shortest_path"].contains(&&problem[..]);
        assert_eq!(
            (drawn.status, drawn.stdout.contains(" visited\n")),
            (Some(if is_graph { 2 } else { 0 }), !is_graph)
        );
    }
    assert_contains(
        &run_show(&["labyrinth"], &format!("1 500\nA{}B", ".".repeat(498))).stdout,
        "499 moves",
    );
    assert_contains(
        &run_show(&["astar3d"], "voxel 999 999 999\nversion 1\nm\n0 0 0 1 1 1 0 0\n").stderr,
        "too large to draw",
    );
}

#[test]
fn drawn_maze_is_read_in_every_common_format() {
    let rows = ["#####", "#S#E#", "# # #", "#   #", "#####"];
    let format_maze = |between: &str, wall: &str, floor: &str| {
        let cell = |c: char| c.to_string().replace(' ', floor).replace('#', wall);
        rows.map(|row| row.chars().map(cell).collect::<Vec<_>>().join(between) + "\n").concat()
    };
    let plain = format_maze("", "#", " ");
    let forms = [
        format_maze("", "█", " "),
        format_maze(" ", "#", "."),
        format_maze(" ", "*", " "),
        format_maze(",", "1", "0"),
        format_maze(",", "X", ""),
        format_maze("\t", "1", "0"),
        format!("\u{FEFF}{}\u{1A}", plain.replace('\n', "  \r\n")),
        format!("```\n{}```\n", plain.replace('S', "A").replace('E', "B")),
        format!("5 5\n{plain}"),
        format!("\n    {}", plain.replace('\n', "\n\n    ")),
        format!(
            "type octile\nheight 5\nwidth 5\nmap\n{}",
            format_maze("", "@", ".").replace('E', ".")
        ),
        "maze = [[1,1,1,1,1], [1,0,1,0,1], [1,0,1,0,1], [1,0,0,0,1], [1,1,1,1,1]]\n1 1 1 3"
            .to_string(),
    ];
    let picture =
        |outcome: Outcome| outcome.stdout.split_once("\n\n").map(|parts| parts.1.to_string());
    let expected = picture(show_drawn(&plain, &[]));
    assert_contains(expected.as_ref().unwrap(), "6 moves            6 moves            6 moves\n");
    for form in forms {
        let options: &[&str] = if form.starts_with("type") { &["--to", "1,3"] } else { &[] };
        assert_eq!(picture(show_drawn(&form, options)), expected, "{form}");
    }
}

#[test]
fn endpoints_and_walls_follow_the_documented_rules() {
    let cases: [(&str, &[&str], &str); 10] = [
        ("#.#\n#.#\n#.#\n", &[], "The goal is (2, 1), an opening in the border."),
        ("###\n#..\n#.#\n#.#", &["--from", "3,1"], "The goal is (1, 2)"),
        (
            "000\n010\n000\n",
            &[],
            "The start is (0, 0), the first open cell.\nThe goal is (2, 2), the last",
        ),
        ("000\n010\n000\n", &["--diagonal"], "\n3 moves"),
        ("000\n010\n000\n", &["--diagonal", "--no-corner-cutting"], "\n4 moves"),
        ("110\n010\n011\n", &["--wall", "0"], "\n4 moves"),
        ("S#.\n#.E\n", &[], "\nno path"),
        ("SS\n.E\n", &[], "choose a cell with --from"),
        ("S.\n.E\n", &["--to", "2,0"], "--to (2, 0) is outside the maze"),
        ("3 2\nS.\n.E\n", &[], "expected 3 rows of 2 cells"),
    ];
    for (drawing, options, expected) in cases {
        let outcome = show_drawn(drawing, options);
        assert_contains(&(outcome.stdout + &outcome.stderr), expected);
    }
    let wide = show_drawn(&format!("S{}E", ".".repeat(60)), &[]).stdout;
    assert_contains(&wide, "\n\ndepth-first\n61 moves\n");
}

/// Returns each `(row, col)` in `text`.
fn find_cells(text: &str) -> Vec<&str> {
    text.match_indices('(')
        .filter_map(|(offset, _)| text[offset..].split_inclusive(')').next())
        .filter(|cell| cell.contains(','))
        .collect()
}

/// Frames are reconstructed from the visit order, so each frontier must predict the next step.
#[test]
fn head_of_each_frontier_is_expanded_next() {
    for problem in
        ["maze5", "escape", "astar", "backtrack", "depth_marks", "hj43", "labyrinth", "monsters"]
    {
        let mut steps = 0;
        for seed in 1..=8 {
            let input = run_judge(&["gen", problem, "--seed", &seed.to_string()]).stdout;
            let replay = run_show(&[problem, "--steps"], &input).stdout;
            let frames: Vec<_> = replay
                .split("\n\n")
                .filter(|frame| frame.starts_with("Step "))
                .map(|frame| frame.split_once('\n').unwrap())
                .collect();
            for pair in frames.windows(2) {
                assert_eq!(
                    find_cells(pair[0].1)[0],
                    find_cells(pair[1].0)[0],
                    "{problem}: {replay}"
                );
                steps += 1;
            }
            assert!(replay.ends_with(&run_show(&[problem], &input).stdout));
        }
        assert!(steps > 8, "{problem}");
    }
    assert_contains(
        &run_show(&["dungeon", "--steps"], "2 1 1\nS\nE\n").stderr,
        "needs a flat grid",
    );
}

#[test]
fn symbols_that_are_not_cells_never_become_floor() {
    let cases = [
        ("S#F\n...\n", "4 moves"),
        ("s#e\n...\n", "4 moves"),
        ("// my maze\nS#E\n...\n", "4 moves"),
        ("S,1,\n1,1,\n0,E,\n", "no path"),
        ("Maze:\nS,1,E\n0,1,0\n", "no path"),
        ("\"S\",\"1\",\"E\"\n\"0\",\"0\",\"0\"\n", "4 moves"),
    ];
    for (drawing, expected) in cases {
        assert_contains(&show_drawn(drawing, &["--search=bfs"]).stdout, &format!("\n{expected}\n"));
    }
}

#[test]
fn ambiguous_drawing_is_rejected_and_its_hint_works() {
    for drawing in ["0 0 0\n0 1\n0 0 0\n", "S#E\n.#.\n\n.#.\n...\n", "###\n###\n"] {
        assert_eq!(show_drawn(drawing, &[]).status, Some(2), "{drawing}");
    }
    let drawing = "S#E\no#o\nooo\n";
    let outcome = show_drawn(drawing, &[]);
    assert_eq!(outcome.status, Some(2));
    for expected in ["\"o\"", "line 2, at (1, 0)", "--wall"] {
        assert_contains(&outcome.stderr, expected);
    }
    assert_contains(&show_drawn(drawing, &["--wall=#"]).stdout, "\n6 moves");
}
