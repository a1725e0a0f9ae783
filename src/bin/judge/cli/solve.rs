//! `judge solve`.

use crate::cli::Subcommand;
use crate::cli::arguments::{Arguments, OptionSpec};
use crate::console::{escape_controls, print_stdout};
use crate::files::create_io_error;
use crate::problem::Problem;
use mazes::error::{Error, Result};
use mazes::textbook::input::read_line;
use std::ffi::OsString;
use std::process::ExitCode;
use std::{fs, io};

const TEXTBOOK: OptionSpec = OptionSpec::new_flag(
    "--textbook",
    "run the textbook solution, which reads only the statement's format",
);

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "solve",
    operands: "PROBLEM [FILE...]",
    summary: "Runs our solution on the files, or on standard input.",
    details: "`judge solve PROBLEM --help` prints the statement.\n",
    options: &[TEXTBOOK],
    error_status: None,
    run: run_solve,
};

fn run_textbook(problem: &Problem, files: &[OsString]) -> Result<String> {
    let textbook = problem.get_textbook()?;
    let read =
        |path| fs::read_to_string(path).map_err(|cause| create_io_error("read", path, cause));
    let input = match files {
        [] => io::read_to_string(io::stdin())
            .map_err(|cause| create_io_error("read", "the input", cause))?,
        _ => files.iter().map(read).collect::<Result<Vec<_>>>()?.join("\n"),
    };
    let mut lines = input.lines();
    let message = match ((textbook.solve)(&mut lines), read_line(&mut lines)) {
        (Ok(answer), "") => return Ok(answer),
        (Ok(_), line) => format!("expected the end of the input, found {line:?}"),
        (Err(message), _) if message == "no route" => {
            return Err(Error::NoRoute("no path joins the corners".to_string()));
        }
        (Err(message), _) => message,
    };
    Err(Error::BadInput(escape_controls(&message)))
}

fn run_solve(mut arguments: Arguments) -> Result<ExitCode> {
    let problem = arguments.take_problem()?;
    let files = Vec::from(arguments.operands.clone());
    if !arguments.has_option(&TEXTBOOK) {
        return Ok(mazes::cli::run_with(&files, problem.files.statement, problem.files.solve));
    }
    print_stdout(run_textbook(problem, &files)?).map(|()| ExitCode::SUCCESS)
}
