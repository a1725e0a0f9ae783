//! `judge bundle`.

use crate::bundler::{SOURCE_LIMIT, bundle_solution, bundle_textbook, get_submitted_size};
use crate::cli::Subcommand;
use crate::cli::arguments::{Arguments, OptionSpec};
use crate::console::{print_stderr, print_stdout};
use crate::files::create_io_error;
use mazes::error::Result;
use std::fs;
use std::process::ExitCode;

const TEXTBOOK: OptionSpec = OptionSpec::new_flag(
    "--textbook",
    "print the textbook solution, which is short and compiles on Rust 1.41",
);
const FILE: OptionSpec = OptionSpec::new_value(
    "--file",
    "FILE",
    "bundle your own solution. It must name each module after `mazes::`, as in `use mazes::{cli, route};`",
);

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "bundle",
    operands: "[PROBLEM]",
    summary: "Prints a solution as one Rust file to submit.",
    details: "\
The solution comes first, followed by the parts of the library that it uses.
A bundle reads only plain input from standard input, as a judge provides it.
",
    options: &[TEXTBOOK, FILE],
    error_status: None,
    run: run_bundle,
};

fn run_bundle(mut arguments: Arguments) -> Result<ExitCode> {
    arguments.reject_conflicts(&FILE, &[TEXTBOOK])?;
    let text = if let Some(path) = arguments.get_path(&FILE) {
        arguments.reject_extra_operands()?;
        let source =
            fs::read_to_string(&path).map_err(|cause| create_io_error("read", &path, cause))?;
        for name in crate::bundler::find_external_crates(&source) {
            print_stderr(format!(
                "warning: `{name}` seems to be an external crate, but judges provide only std\n"
            ));
        }
        bundle_solution(&path.to_string_lossy(), &source)?
    } else {
        let problem = arguments.take_problem()?;
        arguments.reject_extra_operands()?;
        if arguments.has_option(&TEXTBOOK) {
            bundle_textbook(problem.get_textbook()?.source)
        } else {
            bundle_solution(problem.files.name, problem.files.source)?
        }
    };
    let size = get_submitted_size(&text);
    if size >= SOURCE_LIMIT {
        print_stderr(format!("warning: {size} bytes; some judges accept only {SOURCE_LIMIT}\n"));
    }
    print_stdout(text).map(|()| ExitCode::SUCCESS)
}
