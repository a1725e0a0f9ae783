//! Our solutions pass, and each wrong solution in `tests/fixtures` fails the test designed for it.

use crate::bundle::compile_file;
use crate::process::{NO_TIME_LIMIT, TempDir, get_fixture_path, list_problems, run_judge};
use crate::support::{assert_contains, get_project_path, list_file_stems, run_in_parallel};

/// A compiled fixture, whose first argument selects a mistake.
struct Fixture {
    directory: TempDir,
}

impl Fixture {
    fn compile_source(name: &str) -> Fixture {
        let directory = TempDir::new();
        let bundle = run_judge(&["bundle", "--file", &get_fixture_path(name)]).stdout;
        let source = directory.write_file("main.rs", bundle);
        compile_file(
            &source,
            &directory.get_path("main.exe"),
            &["--edition=2021", "-Copt-level=1"],
        );
        Fixture { directory }
    }

    /// Asserts that `judge test` with `arguments` first fails as `expected`, such as `WA on a/b`.
    /// Returns the report.
    #[track_caller]
    fn assert_fails(&self, mistake: &str, arguments: &str, expected: &str) -> String {
        let program = self.directory.get_path("main.exe");
        let mut arguments: Vec<_> = ["test"].into_iter().chain(arguments.split(' ')).collect();
        if !expected.starts_with("TLE") {
            arguments.push(NO_TIME_LIMIT);
        }
        let outcome = run_judge(&[&arguments[..], &["--", &program, mistake]].concat());
        let summary = outcome.stdout.lines().last().unwrap_or_default();
        assert!(outcome.status == Some(1) && summary.starts_with(expected), "{outcome:?}");
        outcome.stdout
    }

    /// Shows that only the selected mistake causes a failure.
    #[track_caller]
    fn assert_passes(&self, problem: &str, test_name: &str) {
        let program = self.directory.get_path("main.exe");
        let outcome = run_judge(&[
            "test",
            problem,
            "--test",
            test_name,
            NO_TIME_LIMIT,
            "--",
            &program,
            "none",
        ]);
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
    }
}

#[test]
fn samples_option_runs_exactly_the_sample_files() {
    for problem in list_problems() {
        let outcome = run_judge(&["test", &problem, "--samples", NO_TIME_LIMIT]);
        let prefix = format!("AC  {problem}/");
        let names: Vec<_> = outcome
            .stdout
            .lines()
            .filter_map(|line| line.strip_prefix(&prefix)?.split(' ').next())
            .collect();
        assert_eq!(outcome.status, Some(0));
        assert_eq!(names, list_file_stems(&get_project_path("samples").join(&problem), ".in"));
    }
}

#[test]
#[ignore = "exhaustive"]
fn fast_and_textbook_solutions_pass_every_test() {
    run_in_parallel(&list_problems(), |problem| {
        for options in [&[][..], &["--textbook"]] {
            let outcome = run_judge(&[&["test", problem, NO_TIME_LIMIT], options].concat());
            assert_eq!(outcome.status, Some(0), "{outcome:?}");
        }
    });
}

#[test]
fn labyrinth_tests_catch_bfs_mistakes() {
    let fixture = Fixture::compile_source("labyrinth.rs");
    fixture.assert_passes("labyrinth", "open");
    let report =
        fixture.assert_fails("stack", "labyrinth --test small-1..40", "WA on labyrinth/small");
    for expected in ["Input, shrunk:", "Actual: ", "Expected: ", "! first wrong step"] {
        assert_contains(&report, expected);
    }
    let report =
        fixture.assert_fails("mark-on-pop", "labyrinth --memory-limit=50", "MLE on labyrinth/open");
    assert_contains(&report, "this test is designed to catch: marking a cell");
    let report = fixture.assert_fails("small-array", "labyrinth", "RE on labyrinth/longest-row");
    assert_contains(&report, "index out of bounds");
    assert_contains(&report, "gen labyrinth --test longest-row");
}

#[test]
fn monsters_tests_catch_ties_and_depth_first_players() {
    let fixture = Fixture::compile_source("monsters.rs");
    fixture.assert_passes("monsters", "sample-1");
    fixture.assert_fails("wins-ties", "monsters", "WA on monsters/");
    for order in ["URDL", "LRDU"] {
        fixture.assert_fails(order, "monsters", "WA on monsters/shortest-only");
    }
}

#[test]
fn grid_tests_catch_mistakes_in_the_rules() {
    let fixture = Fixture::compile_source("grids.rs");
    let report = fixture.assert_fails("astar-manhattan", "astar", "WA on astar/");
    assert_contains(&report, "inadmissible");
    fixture.assert_fails("escape-square", "escape", "WA on escape/");
    fixture.assert_fails("dungeon-plural", "dungeon", "PE on dungeon/sample");
    fixture.assert_fails("dungeon-first-only", "dungeon", "PE on dungeon/");
}

#[test]
fn shortest_path_tests_catch_dijkstra_mistakes() {
    let fixture = Fixture::compile_source("shortest_path.rs");
    fixture.assert_passes("shortest_path", "float-keys-1..6");
    for (mistake, options, verdict) in [
        ("small-infinity", "line", "WA"),
        ("float-keys", "float-keys-1..6", "WA"),
        ("no-stale-check", "hub --time-limit=1", "TLE"),
        ("old-key", "old-key --time-limit=1", "TLE"),
    ] {
        let arguments = format!("shortest_path --test {options}");
        fixture.assert_fails(mistake, &arguments, verdict);
    }
}

#[test]
fn graph3d_tests_catch_precision_mistakes() {
    let fixture = Fixture::compile_source("graph3d.rs");
    for (mistake, test_name) in [
        ("float-sum", "ten-digits"),
        ("float-keys", "float-keys-1..6"),
        ("tolerance", "tolerance-1..2"),
    ] {
        fixture.assert_passes("graph3d", test_name);
        fixture.assert_fails(mistake, &format!("graph3d --test {test_name}"), "WA");
    }
}

#[test]
fn astar3d_tests_catch_rounded_move_costs() {
    let fixture = Fixture::compile_source("astar3d.rs");
    for (costs, test_name) in [("1.4,1.7", "costs-rounded-down"), ("1.42,1.74", "costs-rounded-up")]
    {
        fixture.assert_passes("astar3d", test_name);
        fixture.assert_fails(costs, &format!("astar3d --test {test_name}"), "WA");
    }
}
