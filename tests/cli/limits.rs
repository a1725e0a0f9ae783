//! The stated limits: input above them is rejected, and input at them is solved.

use crate::process::{
    Outcome, TempDir, get_binary_path, list_problems, run_with_stdin, spawn_piped, wait_for_exit,
};
use crate::support::{assert_contains, run_in_parallel};
use std::io::Write;
use std::process::Command;
use std::thread;

const SMALL_MEMORY: &str = "-v 262144";
const TINY_MEMORY: &str = "-v 20000";
const SMALL_STACK: &str = "-s 1024";

fn create_limited_command(problem: &str, limit: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("ulimit {limit} && exec \"$0\" \"$@\"")])
        .arg(get_binary_path(problem));
    command
}

/// Returns headers at the limit, and headers just above it.
fn list_headers(problem: &str) -> [&'static [&'static str]; 2] {
    match problem {
        "dungeon" => [
            &["100 1000 1000", "100000000 1 1", "1 1 100000000"],
            &["101 1000 1000", "100000001 1 1"],
        ],
        "astar3d" => [
            &["voxel 1024 1024 1024", "voxel 1 1073741824 1"],
            &["voxel 1024 1025 1024", "voxel 1073741825 1 1"],
        ],
        "graph3d" => {
            [&["10000000 50000000 10000000 10000000"], &["10000001 1 1 1", "1 50000001 1 1"]]
        }
        "shortest_path" => [&["10000000 50000000 0 1"], &["10000001 1 0 1", "2 50000001 0 1"]],
        _ => [
            &["10000 10000", "1 100000000", "100000000 1"],
            &["10000 10001", "1 100000001", "4294967296 4294967296"],
        ],
    }
}

#[test]
fn header_at_the_limit_allocates_nothing_before_its_data() {
    for problem in list_problems() {
        for header in list_headers(&problem)[0] {
            let outcome = run_with_stdin(
                &mut create_limited_command(&problem, TINY_MEMORY),
                format!("{header}\n"),
            );
            assert_eq!(outcome.status, Some(2), "{problem} {header}");
            assert_contains(&outcome.stderr, "found the end of the input");
        }
    }
}

/// Writes `prefix`, and then `repeated` until the solution exits. Standard input is never closed.
/// Returns the error message.
fn assert_rejected(problem: &str, prefix: &str, repeated: &str) -> String {
    let mut child = spawn_piped(&mut create_limited_command(problem, SMALL_MEMORY));
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(prefix.as_bytes()).unwrap();
    let chunk = repeated.repeat(100);
    let outcome = thread::scope(|scope| {
        scope.spawn(|| while !chunk.is_empty() && stdin.write_all(chunk.as_bytes()).is_ok() {});
        wait_for_exit(child)
    });
    assert_eq!(outcome.status, Some(2), "{problem} on {prefix:?} and {repeated:?}");
    outcome.stderr
}

#[test]
fn header_above_the_limit_is_rejected_without_further_input() {
    for problem in list_problems() {
        for header in list_headers(&problem)[1] {
            let message = assert_rejected(&problem, &format!("{header}\n"), "");
            assert_contains(&message, "line 1, ");
            assert_contains(&message, "at most");
        }
    }
}

#[test]
fn endless_numbers_and_titles_are_rejected() {
    run_in_parallel(&list_problems(), |problem| {
        for repeated in ["9", "0", "title", "title\n", "a=\n"] {
            assert_contains(&assert_rejected(problem, "", repeated), "error: line ");
        }
    });
    assert_contains(&assert_rejected("graph3d", "1 0 1 1\n1 0.", "0"), "line 2, column 3");
    assert_contains(
        &assert_rejected("astar3d", "voxel 1 1 1\nversion 1\n", "name"),
        "line 3, column 1",
    );
}

#[test]
fn huge_sparse_input_needs_little_memory() {
    let outcome = run_with_stdin(
        &mut create_limited_command("astar3d", SMALL_MEMORY),
        "voxel 1024 1024 1024\n1023 1023 1023 1023 1023 1022\n",
    );
    assert_eq!(outcome.stdout, "1.000000 (1023, 1023, 1023) (1023, 1023, 1022)\n");
    // A plane of equally short paths, and a line along each axis.
    for (input, length) in [
        ("voxel 1000 1000 1000\n0 999 0 333 333 999\n", "1380.706035 "),
        ("voxel 400000 1 128\n0 0 5 399999 0 5\n", "399999.000000 "),
        ("voxel 128 400000 1\n5 399999 0 5 0 0\n", "399999.000000 "),
        ("voxel 128 1 400000\n5 0 0 5 0 399999\n", "399999.000000 "),
    ] {
        assert!(
            run_with_stdin(&mut create_limited_command("astar3d", SMALL_MEMORY), input)
                .stdout
                .starts_with(length),
            "{input}"
        );
    }
    let outcome = run_with_stdin(
        &mut create_limited_command("shortest_path", SMALL_MEMORY),
        "10000000 1 9999999 0\n9999999 0 7\n",
    );
    assert_eq!(outcome.stdout, "7 1\n9999999 0\n");
}

#[test]
fn check_and_show_need_little_memory_for_a_huge_voxel_map() {
    let directory = TempDir::new();
    let input = directory.write_file("in", "voxel 1024 1024 1024\n0 0 0 1 1 1\n");
    let output = directory.write_file("out", "1.732051 (0, 0, 0) (1, 1, 1)\n");
    let run_judge = |arguments: &[&str]| {
        run_with_stdin(create_limited_command("judge", SMALL_MEMORY).args(arguments), "")
    };
    assert_eq!(run_judge(&["check", "astar3d", &input, &output]).status, Some(0));
    assert_contains(&run_judge(&["show", "astar3d", &input]).stderr, "too large to draw");
}

#[track_caller]
fn assert_output_ends_with(problem: &str, input: String, line_count: usize, ending: &str) {
    let Outcome { status, stdout, stderr } =
        run_with_stdin(&mut create_limited_command(problem, SMALL_STACK), input);
    assert_eq!(
        (status, &stderr[..], stdout.lines().count()),
        (Some(0), "", line_count),
        "{problem}"
    );
    assert_eq!(&stdout[stdout.len() - ending.len()..], ending, "{problem}");
}

/// Solves every 2D problem on an open grid, from its top left cell.
fn solve_open_grid(rows: usize, cols: usize) {
    let grid = |cell: &str| format!("{rows} {cols}\n{}", (cell.repeat(cols) + "\n").repeat(rows));
    let (row, col) = (rows - 1, cols - 1);
    assert_output_ends_with("maze5", grid("0"), rows + col, &format!("({row}, {col})\n"));
    assert_output_ends_with("hj43", grid("0"), rows + col, &format!("({row},{col})\n"));
    assert_output_ends_with(
        "escape",
        grid("1") + &format!("{} {}", row / 2, col / 2),
        1,
        &format!("{}\n", row.min(col) / 2),
    );
    assert_output_ends_with(
        "astar",
        grid("0") + &format!("0 0 {row} {col}"),
        1,
        &format!("({row}, {col}) \n"),
    );
    assert_output_ends_with(
        "backtrack",
        grid("0") + "0 0",
        2 * rows + 2,
        if rows > 1 { "2 \n\n" } else { "0 \n\n" },
    );
    let ending = format!("{} \n\nShortest path: (0, 0)\n", cols + 1);
    let ending = if rows > 1 { format!(" ({row}, 0)\n") } else { ending };
    assert_output_ends_with("depth_marks", grid("0") + "0 0", 2 * rows + 3, &ending);
    let map = |start, goal| {
        grid(".").replacen('.', start, 1).trim_end().strip_suffix('.').unwrap().to_string() + goal
    };
    assert_output_ends_with("labyrinth", map("A", "B"), 3, if rows > 1 { "D\n" } else { "R\n" });
    assert_output_ends_with("monsters", map("A", "M"), 3, "YES\n0\n\n");
    assert_output_ends_with(
        "dungeon",
        format!("1 {}", map("S", "E")),
        1,
        &format!("in {} minute(s).\n", row + col),
    );
}

#[test]
#[ignore = "needs a minute and several GB"]
fn grids_at_the_limit_are_solved_with_a_small_stack() {
    solve_open_grid(10_000, 10_000);
    solve_open_grid(1, 100_000_000);
}

#[test]
#[ignore = "needs a minute and several GB"]
fn corridors_of_ten_million_cells_are_solved_with_a_small_stack() {
    const CELLS: usize = 10_000_000;
    let last = CELLS - 1;
    solve_open_grid(CELLS, 1);
    let format_corridor =
        |wall: &str, inner: String| format!("3 {CELLS}\n{0}\n{inner}\n{0}\n", wall.repeat(CELLS));
    assert_output_ends_with(
        "escape",
        format_corridor("0", "0".to_string() + &"1".repeat(last)) + "1 1",
        1,
        "9999998\n",
    );
    assert_output_ends_with(
        "monsters",
        format_corridor("#", "MA".to_string() + &".".repeat(last - 1)),
        3,
        "RRR\n",
    );
    assert_output_ends_with("backtrack", format_corridor("1", "0".repeat(CELLS)), 8, "1 1 \n\n");
    assert_output_ends_with(
        "dungeon",
        format!("{CELLS} 1 1\nS\n{}E\n", ".\n".repeat(last - 1)),
        1,
        "in 9999999 minute(s).\n",
    );
    assert_output_ends_with(
        "astar3d",
        format!("voxel 1 1 {CELLS}\n0 0 0 0 0 {last}\n"),
        1,
        "(0, 0, 9999999)\n",
    );
    let lines = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let edges = lines(last, |n| format!("{n} {} 1000000000\n", n + 1));
    assert_output_ends_with(
        "shortest_path",
        format!("{CELLS} {last} 0 {last}\n{edges}"),
        CELLS,
        "9999998 9999999\n",
    );
    let body = lines(CELLS, |n| format!("{n} {n} 0 0\n"))
        + &lines(last, |n| format!("{n} {n} {} 1\n", n + 1));
    assert_output_ends_with(
        "graph3d",
        format!("{CELLS} {last} 1 1\n{body}0\n{last}\n"),
        3,
        " 9999997 9999998\n",
    );
}
