//! The command line. Each subcommand has one file, with its option table and its typed options.

pub mod arguments;
mod bench;
mod bundle;
mod check;
mod class_table;
pub mod generate;
mod list;
pub mod program_options;
pub mod rerun;
mod show;
mod solve;
mod stress;
pub mod test;
mod test_options;

use crate::cli::arguments::{Arguments, COMMAND, OptionSpec};
use crate::console::{print_stderr, print_stdout, show_progress, wrap_paragraph};
use crate::files::format_path;
use crate::problems::find_problem;
use mazes::cli::{is_help, report};
use mazes::error::{Error, Result};
use std::ffi::OsString;
use std::process::ExitCode;

pub struct Subcommand {
    pub name: &'static str,
    /// The positional arguments, as the usage shows them.
    pub operands: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub options: &'static [OptionSpec],
    /// The exit status for any error. `None` uses the rule of the solutions.
    pub error_status: Option<u8>,
    pub run: fn(Arguments) -> Result<ExitCode>,
}

const SUBCOMMANDS: [&Subcommand; 9] = [
    &list::SUBCOMMAND,
    &test::SUBCOMMAND,
    &check::SUBCOMMAND,
    &generate::SUBCOMMAND,
    &stress::SUBCOMMAND,
    &show::SUBCOMMAND,
    &solve::SUBCOMMAND,
    &bench::SUBCOMMAND,
    &bundle::SUBCOMMAND,
];

impl Subcommand {
    pub fn format_usage(&self) -> String {
        let options = if self.options.is_empty() { "" } else { "[OPTION...]" };
        let parts = ["judge", self.name, self.operands, options];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn format_help(&self) -> String {
        let mut text = format!("{}\n\n{}\n", self.format_usage(), self.summary);
        if !self.details.is_empty() {
            text += &format!("\n{}", self.details);
        }
        if !self.options.is_empty() {
            text += "\nOptions:\n";
        }
        for option in self.options {
            text += &format!("  {}\n{}", option.format_syntax(), wrap_paragraph(option.help));
        }
        text
    }
}

fn format_overview() -> String {
    let mut text = "A local judge for maze problems.\n\n".to_string();
    for subcommand in SUBCOMMANDS {
        text += &format!("{}\n{}", subcommand.format_usage(), wrap_paragraph(subcommand.summary));
    }
    text + "\nEach subcommand has --help. `judge --version` prints the version.\n"
}

fn run_subcommand(subcommand: &'static Subcommand, arguments: &[OsString]) -> Result<ExitCode> {
    if !arguments.iter().take_while(|&argument| argument != COMMAND.name).any(is_help) {
        return (subcommand.run)(Arguments::parse(subcommand, arguments)?);
    }
    match find_problem(&arguments[0].to_string_lossy()) {
        Ok(problem) if subcommand.name == solve::SUBCOMMAND.name => {
            print_stdout(problem.files.statement)?
        }
        _ => print_stdout(subcommand.format_help())?,
    }
    Ok(ExitCode::SUCCESS)
}

pub fn run_command_line(arguments: &[OsString]) -> ExitCode {
    let Some((first, rest)) = arguments.split_first() else {
        print_stderr(format_overview());
        return ExitCode::from(2);
    };
    let subcommand = SUBCOMMANDS.into_iter().find(|subcommand| first == subcommand.name);
    let result = match subcommand {
        Some(subcommand) => run_subcommand(subcommand, rest),
        None if is_help(first) || first == "help" => {
            print_stdout(format_overview()).map(|()| ExitCode::SUCCESS)
        }
        None if first == "--version" || first == "-V" => {
            print_stdout(concat!("judge ", env!("CARGO_PKG_VERSION"), "\n"))
                .map(|()| ExitCode::SUCCESS)
        }
        None => {
            let names = SUBCOMMANDS.map(|subcommand| subcommand.name).join(", ");
            Err(Error::BadInput(format!(
                "unknown subcommand \"{}\"; expected one of {names}",
                format_path(first)
            )))
        }
    };
    show_progress("");
    result.unwrap_or_else(|error| {
        let status = report(&error);
        subcommand.and_then(|subcommand| subcommand.error_status).map_or(status, ExitCode::from)
    })
}
