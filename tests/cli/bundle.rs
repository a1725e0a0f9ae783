//! `judge bundle`: bundles are small, compile without warnings, and solve their samples.
//!
//! `BUNDLE_RUSTC` selects the compiler, and `BUNDLE_OPTION` adds one option to it, such as `-O`.

use crate::process::{
    NO_TIME_LIMIT, TempDir, create_judge_command, list_problems, run_judge, run_with_stdin,
};
use crate::support::{
    assert_contains, get_project_path, load_all_cases, load_samples, run_in_parallel,
};
use std::process::Command;
use std::{env, fs};

/// The source limit of CSES, the lowest that is known.
const MAX_SOURCE_LEN: usize = 128_000;

/// Runs `rustc` without Cargo, and asserts that it prints no warning.
pub fn compile_file(source_path: &str, executable_path: &str, options: &[&str]) {
    let mut rustc = Command::new(env::var("BUNDLE_RUSTC").unwrap_or("rustc".to_string()));
    let outcome =
        run_with_stdin(rustc.args(options).args([source_path, "-o", executable_path]), "");
    assert_eq!(outcome.stderr, "");
    assert_eq!(outcome.status, Some(0));
}

/// Compiles `source`, and returns the command that runs it.
fn compile_bundle(directory: &TempDir, source: &str, option: Option<String>) -> Command {
    let executable = directory.get_path(&format!("main{}", env::consts::EXE_SUFFIX));
    let source_path = directory.write_file("main.rs", source);
    compile_file(&source_path, &executable, option.as_deref().as_slice());
    Command::new(executable)
}

fn list_modules(bundle: &str) -> Vec<&str> {
    bundle.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(" {")).collect()
}

#[test]
fn every_fast_bundle_is_small_and_solves_its_samples() {
    run_in_parallel(&list_problems(), |problem| {
        let directory = TempDir::new();
        let bundle = run_judge(&["bundle", problem]).stdout;
        assert!(bundle.starts_with(
            &fs::read_to_string(get_project_path(&format!("src/bin/{problem}.rs"))).unwrap()
        ));
        assert!(bundle.is_ascii(), "{problem} is not ASCII, so a judge may decode it wrongly");
        // A web form sends each line break as two bytes.
        assert!(
            bundle.len() + bundle.lines().count() < MAX_SOURCE_LEN,
            "{problem}: {} bytes",
            bundle.len()
        );
        assert_contains(&bundle, "\n/// An output buffer. ");
        for forbidden in ["mod lenient", "thread", "is_terminal", "args_os", "```"] {
            assert!(!bundle.contains(forbidden), "{problem} has {forbidden}");
        }
        let mut program = compile_bundle(&directory, &bundle, env::var("BUNDLE_OPTION").ok());
        // A bundle does not infer sizes, but every case has the default size or a size line.
        for sample in load_all_cases(problem) {
            for input in [sample.input.replace('\n', " \r\n\r\n"), sample.input.replace(' ', "\t")]
            {
                assert_eq!(
                    run_with_stdin(&mut program, input).stdout,
                    sample.answer,
                    "{:?}",
                    sample.path
                );
            }
            let mut with_invalid_byte = sample.input.clone().into_bytes();
            with_invalid_byte[sample.input.find([' ', '\n']).unwrap()] = 0xFB;
            for input in [format!("Input:\n{}", sample.input).into_bytes(), with_invalid_byte] {
                let outcome = run_with_stdin(&mut program, input);
                assert_eq!((outcome.status, outcome.stderr.lines().count()), (Some(2), 1));
            }
        }
    });
}

#[test]
fn every_textbook_bundle_is_simple_and_solves_its_samples() {
    let directory = TempDir::new();
    for problem in list_problems() {
        // A new problem need not have a textbook solution.
        if !get_project_path(&format!("src/textbook/problems/{problem}.rs")).exists() {
            continue;
        }
        let bundle = run_judge(&["bundle", &problem, "--textbook"]).stdout;
        if ["maze5", "escape", "astar", "backtrack"].contains(&&problem[..]) {
            for forbidden in ["impl ", ".filter(", ".map(", "|| {", "= |"] {
                assert!(!bundle.contains(forbidden), "{problem} has {forbidden}");
            }
        }
        assert!(bundle.is_ascii() && !bundle.contains("allow("), "{problem}");
        assert_contains(&bundle, "usual mistake");

        let mut program = compile_bundle(&directory, &bundle, env::var("BUNDLE_OPTION").ok());
        for sample in load_samples(&problem) {
            assert_eq!(
                run_with_stdin(&mut program, &sample.input).stdout,
                sample.answer,
                "{:?}",
                sample.path
            );
        }
        let path = program.get_program().to_str().unwrap().to_string();
        let outcome = run_judge(&["stress", &problem, "--runs", "10", NO_TIME_LIMIT, "--", &path]);
        assert_eq!(outcome.status, Some(0), "{}", outcome.stdout);

        let input = run_judge(&["gen", &problem]).stdout;
        let mut in_judge = create_judge_command(&["solve", &problem, "--textbook"]);
        assert_eq!(
            run_with_stdin(&mut in_judge, &input).stdout,
            run_with_stdin(&mut program, &input).stdout
        );
        for malformed in [String::new(), format!("{input}x\n"), input.replacen(' ', " -", 1)] {
            for outcome in [
                run_with_stdin(&mut program, &malformed),
                run_with_stdin(&mut in_judge, &malformed),
            ] {
                assert!(matches!(outcome.status, Some(1 | 2)), "{problem}: {outcome:?}");
                assert_eq!((&outcome.stdout[..], outcome.stderr.lines().count()), ("", 1));
            }
        }
    }
}

#[test]
fn unused_items_are_omitted() {
    let directory = TempDir::new();
    let bundle_source = |source: &str| {
        run_judge(&["bundle", "--file", &directory.write_file("mine.rs", source)]).stdout
    };
    let small =
        bundle_source("use mazes::error::visible; // mazes::route\nfn main() { \"mazes::grid\"; }");
    assert_eq!(list_modules(&small), ["error"]);
    assert!(small.contains("fn visible") && !small.contains("enum Error"), "{small}");
    assert_eq!(bundle_source("fn main() { let mazes = 1; }"), "fn main() { let mazes = 1; }");
}

#[test]
fn solution_may_use_the_textbook() {
    let source = "use mazes::textbook::{bfs::bfs, grid::*, problems::escape};
fn main() {
    let (route, _) = bfs(&vec![vec![true; 2]], (0, 0), &[(0, 1)], &KING);
    print!(\"{:?} {:?}\", route, escape::solve(&mut \"1 1\\n1\\n0 0\".lines()));
}";
    let directory = TempDir::new();
    let bundle = run_judge(&["bundle", "--file", &directory.write_file("mine.rs", source)]).stdout;
    assert!(!bundle.contains("dijkstra(") && !bundle.contains("mod reader"));
    let outcome = run_with_stdin(
        &mut compile_bundle(&directory, &bundle, Some("--edition=2018".to_string())),
        "",
    );
    assert_eq!(outcome.stdout, "Some([(0, 0), (0, 1)]) Ok(\"0\\n\")");
}

#[test]
fn external_crate_gets_a_warning() {
    let directory = TempDir::new();
    let get_warnings = |line: &str| {
        let file = directory.write_file("mine.rs", format!("{line}\nfn main() {{}}"));
        let outcome = run_judge(&["bundle", "--file", &file]);
        assert_eq!(outcome.status, Some(0));
        outcome.stderr
    };
    for line in [
        "use rand::Rng;",
        "use {std::io, rand::{self, Rng}};",
        "#[macro_use] extern crate rand;",
        "fn roll_die() -> u8 { rand::random() }",
    ] {
        assert_contains(&get_warnings(line), "`rand` seems to be an external crate");
    }
    for line in [
        "use std::{io::{self, Read}, fmt as show}; fn run_body() -> show::Result { io::stdin(); u8::MAX }",
        "mod mine {} use mine::*; #[rustfmt::skip] fn run_body() { \"1\".parse::<u8>(); Vec::new() }",
        "#[cfg(test)] mod tests { use rand::Rng; }",
    ] {
        assert_eq!(get_warnings(line), "");
    }
}

#[test]
fn all_common_import_forms_are_supported() {
    let source = r##"
use mazes::grid::*;
use mazes::{
    error::{self, Result},
    grid_input as input,
};

macro_rules! write { () => { 1 } }
macro_rules! format { () => { 2 } }

#[cfg(test)]
mod tests {
    const MAP: &str = include_str!("map.txt");
}

/* mazes::nothing /* nested */ mod other; */
mod helpers {
    pub fn get_text<'a>() -> &'a str {
        let _ = (b'"', '\'', r#"mazes::"none"#, ::mazes::grid_input::MOST_CELLS);
        use mazes::grid::Pos;
        if Pos::new(write!(), format!()).row == 1 { "2 2\n0 0\n1 0" } else { "" }
    }
}

fn main() -> Result<()> {
    let maze = input::usually_square(&mut mazes::reader::Reader::new(helpers::get_text().as_bytes()), 5)?;
    println!("{} {}", maze.is_open(Pos::new(1, 0)), error::visible("\t"));
    Ok(())
} // no final line break"##;
    let directory = TempDir::new();
    let bundle = run_judge(&["bundle", "--file", &directory.write_file("mine.rs", source)]).stdout;
    for option in [None, Some("--edition=2021".to_string())] {
        assert_eq!(
            run_with_stdin(&mut compile_bundle(&directory, &bundle, option), "").stdout,
            "false \\t\n"
        );
    }
}

#[test]
fn unsupported_source_is_rejected_with_no_output() {
    let directory = TempDir::new();
    let cases = [
        ("use mazes::*;", "found `*`"),
        ("use mazes::{self, grid};", "found `self`"),
        ("use mazes::gird::Pos;", "found `gird`; there are "),
        ("use mazes as m;", "name each module"),
        ("use mazes;", "name each module"),
        ("extern crate mazes;", "name each module"),
        ("mod helpers;", "another file"),
        ("mod mazes {}", "needs the name"),
        ("fn run_body() { mazes::cli::open(&[], \"\"); }", "`cli::open` cannot be bundled"),
        ("use mazes::cli::{self, open};", "`cli::open` cannot be bundled"),
        ("const MAP: &str = include_str!(\"map\");", "a judge will not have"),
    ];
    for (line, message) in cases {
        let outcome = run_judge(&[
            "bundle",
            "--file",
            &directory.write_file("mine.rs", format!("fn main() {{}}\n{line}\n")),
        ]);
        assert_eq!((outcome.status, &outcome.stdout[..]), (Some(2), ""), "{line}");
        assert_contains(&outcome.stderr, "mine.rs: line 2: ");
        assert_contains(&outcome.stderr, message);
    }
}
