//! The commands, pictures and statements in the documentation are current.

use crate::process::{get_binary_path, list_problems, run_with_stdin};
use crate::support::{assert_contains, get_project_path};
use std::fs;
use std::process::Command;

const PAGES: [&str; 8] = [
    "README.md",
    "samples/README.md",
    "samples/INPUT.md",
    "src/textbook/README.md",
    "src/bin/judge/README.md",
    "tests/README.md",
    "tests/baselines/README.md",
    "src/CHANGELOG.md",
];

fn read_page(path: &str) -> String {
    fs::read_to_string(get_project_path(path)).unwrap().replace("\r\n", "\n")
}

#[test]
fn problems_page_has_each_statement_as_help_prints_it() {
    let page = read_page("samples/README.md");
    for problem in list_problems() {
        let help = run_with_stdin(Command::new(get_binary_path(&problem)).arg("--help"), "").stdout;
        let (statement, _usage) = help.split_once("\nArguments:").unwrap();
        assert_contains(&page, &format!("### {problem}\n\n```text\n{statement}```\n"));
    }
}

#[test]
fn every_relative_link_has_a_target() {
    for path in PAGES {
        let page = read_page(path);
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let mut target = get_project_path(path);
            if !file.is_empty() {
                target = target.parent().unwrap().join(file);
            }
            assert!(target.exists(), "{path}: {link}");
            if !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap().to_lowercase();
                assert_contains(&text.replace([' ', '\r'], "-"), &format!("#-{anchor}"));
            }
        }
    }
}

/// Runs the lines of the `sh` and `console` blocks of a page, in order, in a copy of `samples`.
///
/// A `shell` block needs other files or tools, and is not run. Every `sh` line must succeed.
/// The text after a `console` command must occur in its output, where a line `...` stands
/// for omitted text.
#[cfg(target_os = "linux")]
fn run_page_commands(path: &str) {
    let directory = crate::process::TempDir::new();
    fs::create_dir(directory.get_path("target")).unwrap();
    let mut copy = Command::new("cp");
    run_with_stdin(copy.arg("-r").arg(get_project_path("samples")).arg(&directory.path), "");
    let binaries = get_binary_path("judge").with_file_name("");
    let run_line = |line: &str| {
        let mut line = line.replace("cargo run -q ", "cargo run ");
        line =
            line.replace("cargo run -- ", "\"$0\"/judge ").replace("cargo run --bin ", "\"$0\"/");
        let mut shell = Command::new("sh");
        shell.args(["-c", &line]).arg(&binaries).current_dir(&directory.path).env_remove("COLUMNS");
        run_with_stdin(&mut shell, "")
    };
    let mut command_count = 0;
    for block in read_page(path).split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", lines) => {
                let is_recursive = |line: &str| {
                    ["cargo test", "cargo install"].iter().any(|prefix| line.starts_with(prefix))
                };
                for line in lines.lines().filter(|line| !is_recursive(line)) {
                    let outcome = run_line(line);
                    assert_eq!(outcome.status, Some(0), "{line}: {outcome:?}");
                    command_count += 1;
                }
            }
            ("console", session) => {
                let (line, expected) = session.split_once('\n').unwrap();
                let stdout = run_line(line.strip_prefix("$ ").unwrap()).stdout;
                expected.split("...\n").for_each(|excerpt| assert_contains(&stdout, excerpt));
            }
            // A source file is saved under the name in its first line.
            ("rust", source) => {
                let name = source.lines().next().unwrap().strip_prefix("// ").unwrap();
                directory.write_file(name, source);
            }
            _ => {}
        }
    }
    assert!(command_count > 3, "{path}");
}

#[test]
#[cfg(target_os = "linux")]
fn readme_commands_succeed_and_print_the_pictures_shown() {
    run_page_commands("README.md");
}

#[test]
#[cfg(target_os = "linux")]
fn tutorial_commands_succeed_and_print_the_pictures_shown() {
    run_page_commands("src/textbook/README.md");
}

#[test]
#[cfg(target_os = "linux")]
fn custom_problem_example_passes_its_checker() {
    run_page_commands("src/bin/judge/README.md");
}
