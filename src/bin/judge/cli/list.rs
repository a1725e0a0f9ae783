//! `judge list`.

use crate::cli::Subcommand;
use crate::cli::arguments::Arguments;
use crate::console::print_stdout;
use crate::problems::PROBLEMS;
use mazes::error::Result;
use std::process::ExitCode;

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "list",
    operands: "",
    summary: "Lists the problems.",
    details: "",
    options: &[],
    error_status: None,
    run: run_list,
};

fn run_list(arguments: Arguments) -> Result<ExitCode> {
    arguments.reject_extra_operands()?;
    for problem in PROBLEMS {
        let first_line = problem.files.statement.lines().next().unwrap_or_default();
        let (title, summary) =
            first_line.split_once(": ").unwrap_or((problem.files.name, first_line));
        print_stdout(format!("{title:<35} {summary}\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}
