//! `judge check`, which has the interface of a testlib checker.

use crate::checker::{CheckerError, ErrorKind};
use crate::cli::Subcommand;
use crate::cli::arguments::Arguments;
use crate::console::print_stderr;
use crate::files::{format_path, read_file, replace_file};
use crate::problem::Problem;
use mazes::error::{Error, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "check",
    operands: "PROBLEM INPUT OUTPUT [ANSWER [REPORT]]",
    summary: "Checks OUTPUT as an answer to INPUT.",
    details: "\
Any optimal path is accepted, and so are CRLF and trailing white space. ANSWER
is optional, and is checked too. The verdict goes to standard error and to the
file REPORT, which must be new, empty or an earlier report.

Exit status, as in testlib: 0 accepted, 1 wrong answer, 2 wrong format or no
OUTPUT, 3 invalid INPUT, wrong ANSWER or another error.
",
    options: &[],
    error_status: Some(CheckStatus::Failure as u8),
    run: run_check,
};

const MAX_REPORT_LEN: u64 = 1 << 16;

/// The values are testlib's exit statuses.
#[derive(Clone, Copy)]
enum CheckStatus {
    Accepted = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    Failure = 3,
}

impl CheckStatus {
    /// Returns the text with which a report starts.
    fn get_prefix(self) -> &'static str {
        match self {
            CheckStatus::Accepted => "ok",
            CheckStatus::WrongAnswer => "wrong answer: ",
            CheckStatus::WrongFormat => "wrong output format: ",
            CheckStatus::Failure => "error: ",
        }
    }
}

struct CheckOptions {
    problem: &'static Problem,
    input: PathBuf,
    output: PathBuf,
    answer: Option<PathBuf>,
    report: Option<PathBuf>,
}

fn is_report(text: &str) -> bool {
    let statuses = [CheckStatus::WrongAnswer, CheckStatus::WrongFormat, CheckStatus::Failure];
    let Some(line) = text.strip_suffix('\n').filter(|line| !line.contains('\n')) else {
        return false;
    };
    line == CheckStatus::Accepted.get_prefix()
        || statuses.iter().any(|status| line.starts_with(status.get_prefix()))
}

/// Fails unless `path` is missing, empty or an earlier report.
fn check_report_path(path: &Path) -> Result<()> {
    match path.metadata().map_or(0, |metadata| metadata.len()) {
        0 => Ok(()),
        ..MAX_REPORT_LEN if fs::read_to_string(path).is_ok_and(|text| is_report(&text)) => Ok(()),
        _ => Err(Error::BadInput(format!(
            "will not overwrite {}: the fourth path is REPORT, and this file is not an earlier report",
            format_path(path)
        ))),
    }
}

/// Returns the checker's objection to the output, if any.
fn check_files(options: &CheckOptions) -> Result<Option<CheckerError>> {
    let (instance, _) =
        options.problem.load_input(&read_file(&options.input)?, Some(&options.input))?;
    let checker = instance.create_checker();
    if let Some(answer) = &options.answer {
        let reject =
            |error: CheckerError| Error::BadInput(format!("ANSWER is wrong: {}", error.reason));
        checker.check_output(&read_file(answer)?).map_err(reject)?;
    }
    let output =
        read_file(&options.output).map_err(|error| CheckerError::wrong_format(error.to_string()));
    Ok(output.and_then(|output| checker.check_output(&output)).err())
}

fn run_check(mut arguments: Arguments) -> Result<ExitCode> {
    let options = CheckOptions {
        problem: arguments.take_problem()?,
        input: arguments.take_required("INPUT")?,
        output: arguments.take_required("OUTPUT")?,
        answer: arguments.take_operand(),
        report: arguments.take_operand(),
    };
    arguments.reject_extra_operands()?;
    options.report.as_deref().map(check_report_path).transpose()?;
    let (status, reason) = match check_files(&options) {
        Ok(None) => (CheckStatus::Accepted, String::new()),
        Ok(Some(error)) if error.kind == ErrorKind::Format => {
            (CheckStatus::WrongFormat, error.reason)
        }
        Ok(Some(error)) => (CheckStatus::WrongAnswer, error.reason),
        Err(error) => (CheckStatus::Failure, error.to_string()),
    };
    let line = format!("{}{reason}\n", status.get_prefix());
    print_stderr(&line);
    options.report.map(|path| replace_file(&path, line)).transpose()?;
    Ok(ExitCode::from(status as u8))
}
