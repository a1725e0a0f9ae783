//! A user's checker, called with testlib's arguments and exit statuses.

use crate::checker::CheckerError;
use crate::console::escape_controls;
use crate::files::{create_io_error, format_path};
use crate::problem::OnlineJudge;
use crate::runner::Runner;
use crate::runner::limits::ResourceLimits;
use crate::submission::Submission;
use crate::submission::build::BuildOutcome;
use crate::submission::compiler::{Compiler, is_error_line};
use crate::submission::language::detect_language;
use crate::suite::test_case::TestData;
use mazes::error::{Error, Result};
use std::ffi::OsString;
use std::path::{self, Path};

const CHECKER_LIMITS: ResourceLimits = ResourceLimits { seconds: 30.0, megabytes: 2048 };
const MAX_MESSAGE_LEN: usize = 1 << 20;
/// An uncaught exception also exits with status 1, which must not count as a wrong answer.
const CRASH_MARKERS: [&str; 2] =
    ["Traceback (most recent call last)", "Exception in thread \"main\""];

pub struct CustomChecker<'t> {
    runner: Runner<'t>,
}

impl<'t> CustomChecker<'t> {
    /// Builds the source file at `path`, or else uses it as an executable.
    pub fn new(path: &Path, compiler: Compiler<'t>) -> Result<Self> {
        let absolute_path = path
            .metadata()
            .and_then(|_| path::absolute(path))
            .map_err(|cause| create_io_error("read", path, cause))?;
        let submission = match detect_language(path) {
            Some(_) => Submission::SourceFile(path.into()),
            None => Submission::Command(vec![absolute_path.into()]),
        };
        match submission.build_program(compiler, OnlineJudge::None, CHECKER_LIMITS)? {
            BuildOutcome::Built(program) => Ok(CustomChecker { runner: program.runner }),
            BuildOutcome::CompileError { diagnostics } => {
                let error = escape_controls(
                    diagnostics.lines().find(|line| is_error_line(line)).unwrap_or(""),
                );
                Err(Error::BadInput(format!(
                    "the checker {} does not compile: {error}",
                    format_path(path)
                )))
            }
        }
    }

    /// Returns the checker's objection to `output`, if any. Fails if the checker itself fails.
    pub fn check_output(&self, data: &TestData, output: &[u8]) -> Result<Option<CheckerError>> {
        let mut runner = self.runner.clone();
        for (name, bytes) in [
            ("input.txt", &data.input[..]),
            ("output.txt", output),
            ("answer.txt", &data.answer.text),
        ] {
            runner.command.push(OsString::from(runner.temp_dir.write_file(name, bytes)?));
        }
        let run = runner.run_with_input(b"", Some(MAX_MESSAGE_LEN))?;
        let text = String::from_utf8_lossy(&[&run.report.stderr[..], b"\n", &run.stdout].concat())
            .into_owned();
        let has_crashed = CRASH_MARKERS.iter().any(|marker| text.contains(marker));
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let line = if text.contains(CRASH_MARKERS[0]) { lines.next_back() } else { lines.next() };
        let message = escape_controls(
            &line.unwrap_or("the checker printed no message").chars().take(300).collect::<String>(),
        );
        match run.report.exit_code {
            Some(0) => Ok(None),
            Some(1) if !has_crashed => Ok(Some(CheckerError::wrong_answer(message))),
            // testlib's presentation error, extra output, and unexpected end of file.
            Some(2 | 4 | 8) => Ok(Some(CheckerError::wrong_format(message))),
            _ => Err(Error::BadInput(format!(
                "the checker failed with {}: {message}",
                run.report.exit_status
            ))),
        }
    }
}
