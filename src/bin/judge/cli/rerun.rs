//! Prints a failure, with commands that the user can paste to reproduce it.

use crate::console::{escape_controls, print_stdout};
use crate::files::{create_file, format_path, is_occupied};
use crate::report::failure::format_failure;
use crate::submission::Program;
use crate::suite::Failure;
use crate::suite::shrinker::shrink_failure;
use crate::suite::test_case::{Origin, TestData};
use mazes::error::Result;
use std::env;
use std::path::{Path, PathBuf};

/// Quotes `argument` for a POSIX shell, or on Windows for PowerShell.
fn quote_argument(argument: &str) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || "-_./:+=".contains(c) || (cfg!(windows) && c == '\\');
    if !argument.is_empty() && argument.chars().all(is_safe) {
        return argument.to_string();
    }
    format!(
        "'{}'",
        escape_controls(argument).replace('\'', if cfg!(windows) { "''" } else { "'\\''" })
    )
}

/// Returns a command line that starts with the path by which this judge was started. Under
/// `cargo run`, that is a path in `target`, because the judge is not installed.
pub fn format_judge_command(arguments: &[String]) -> String {
    let program = quote_argument(&env::args_os().next().unwrap_or_default().to_string_lossy());
    let call_operator = if cfg!(windows) && program.starts_with('\'') { "& " } else { "" };
    arguments.iter().fold(format!("{call_operator}{program}"), |line, argument| {
        line + " " + &quote_argument(argument)
    })
}

/// How to reproduce a failure.
pub struct Reproduction {
    /// The subcommand and the problem.
    pub subcommand: Vec<String>,
    /// The arguments after the source file.
    pub options: Vec<String>,
    /// The arguments that print the test's input.
    pub generate_arguments: Option<Vec<String>>,
    pub save_directory: Option<PathBuf>,
}

/// Saves `data` under the first free name of `STEM-1`, `STEM-2` and so on, and returns that path.
fn save_case(data: &TestData, directory: &Path, stem: &str) -> Result<PathBuf> {
    let get_path = |number: u64, suffix: &str| directory.join(format!("{stem}-{number}{suffix}"));
    let is_free = |&number: &u64| {
        [".in", ".out", ".ans"].iter().all(|suffix| !is_occupied(&get_path(number, suffix)))
    };
    let number = (1..u64::MAX).find(is_free).unwrap_or_default();
    create_file(&get_path(number, ".in"), &data.input)?;
    create_file(&get_path(number, ".out"), &data.answer.text)?;
    Ok(get_path(number, ""))
}

/// Shrinks, explains and optionally saves `failure`.
pub fn print_failure(
    mut failure: Failure,
    program: &Program<'_>,
    reproduction: Reproduction,
) -> Result<()> {
    shrink_failure(&mut failure, &program.runner);
    let input_command =
        reproduction.generate_arguments.map(|arguments| format_judge_command(&arguments));
    print_stdout(format_failure(&failure, program, input_command)?)?;
    if let Some(directory) = &reproduction.save_directory {
        let stem = if let Origin::Seed(_) = failure.origin {
            "stress"
        } else {
            failure.name.rsplit('/').next().unwrap_or("")
        };
        print_stdout(format!(
            "Saved as {}.in and .out\n",
            format_path(save_case(&failure.data, directory, stem)?)
        ))?;
    }
    let file =
        program.source.iter().map(|source| source.path.to_string_lossy().into_owned()).collect();
    let command =
        format_judge_command(&[reproduction.subcommand, file, reproduction.options].concat());
    print_stdout(format!("To run it again: {command}\n"))
}
