//! Runs a compiler under the supervisor, and chooses among the standards of a language.

use crate::console::escape_controls;
use crate::files::format_path;
use crate::runner::limits::ResourceLimits;
use crate::runner::temp_dir::TempDir;
use crate::runner::{Environment, Runner};
use crate::submission::language::Standard;
use mazes::error::{Error, Result};
use std::collections::HashSet;
use std::ffi::OsString;

const COMPILER_MEGABYTES: u64 = 4096;
const MAX_DIAGNOSTICS_LEN: usize = 1 << 20;

/// Splits `text` into command-line arguments at white space.
pub fn split_arguments(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum CompilerStatus {
    Success,
    Failure,
    LimitExceeded,
}

pub struct CompilerOutput {
    pub status: CompilerStatus,
    pub diagnostics: String,
}

impl CompilerOutput {
    /// Returns the error lines, without the suggestions that depend on the standard.
    fn list_errors(&self) -> Vec<&str> {
        let lines = self.diagnostics.lines().filter(|line| is_error_line(line));
        lines.map(|line| line.split("; did you mean").next().unwrap_or(line)).collect()
    }
}

/// Returns whether `line` is the first line of an error from GCC, Clang, rustc, javac or Python.
pub fn is_error_line(line: &str) -> bool {
    let is_summary = line.starts_with("error: aborting") || line.starts_with("collect2:");
    let has_marker = ["error:", "error[", "Error:", "undefined reference"]
        .iter()
        .any(|marker| line.contains(marker));
    has_marker && !is_summary && !line.starts_with(' ')
}

/// Runs compilers with a timeout. A compiler also ends when the judge does.
#[derive(Clone, Copy)]
pub struct Compiler<'t> {
    pub temp_dir: &'t TempDir,
    pub timeout_seconds: f64,
}

impl Compiler<'_> {
    /// Fails if the compiler cannot be started.
    pub fn run_command(&self, command: Vec<OsString>) -> Result<CompilerOutput> {
        let limits =
            ResourceLimits { seconds: self.timeout_seconds, megabytes: COMPILER_MEGABYTES };
        let runner =
            Runner { temp_dir: self.temp_dir, command, limits, environment: Environment::Compiler };
        let run = runner.run_with_input(b"", Some(MAX_DIAGNOSTICS_LEN))?;
        let mut diagnostics =
            String::from_utf8_lossy(&[&run.stdout[..], &run.report.stderr].concat()).into_owned();
        let status = if run.report.exit_code == Some(0) {
            CompilerStatus::Success
        } else if run.has_exceeded_time(limits) || run.has_exceeded_idle_time(limits) {
            diagnostics.insert_str(
                0,
                &format!("error: compilation exceeded the timeout of {} s\n", limits.seconds),
            );
            CompilerStatus::LimitExceeded
        } else if run.has_exceeded_memory(limits) {
            diagnostics.insert_str(
                0,
                &format!("error: compilation exceeded {} MB of memory\n", limits.megabytes),
            );
            CompilerStatus::LimitExceeded
        } else {
            self.temp_dir.check_disk_space()?;
            CompilerStatus::Failure
        };
        Ok(CompilerOutput { status, diagnostics })
    }

    /// Fails unless `command`, which compiles a correct program, succeeds.
    pub fn check_installation(&self, command: Vec<OsString>) -> Result<()> {
        let name = format_path(&command[0]);
        let output = self.run_command(command)?;
        if output.status == CompilerStatus::Success {
            return Ok(());
        }
        let cause = escape_controls(output.diagnostics.lines().next().unwrap_or("no message"));
        Err(Error::BadInput(format!("cannot run {name}: it fails on a correct program: {cause}")))
    }

    /// Returns the first of the programs `names` that runs. On Windows, a `python` that only opens
    /// the Microsoft Store does not.
    pub fn find_program(&self, names: &str) -> Option<OsString> {
        split_arguments(names).into_iter().find(|name| {
            let output = self.run_command(vec![name.clone(), "--version".into()]);
            output.is_ok_and(|output| output.status == CompilerStatus::Success)
        })
    }

    /// Runs `command` with the first of `standards` that accepts the source. If none does, it
    /// returns the attempt with the fewest errors.
    pub fn try_standards(&self, command: &[OsString], standards: &[Standard]) -> Result<Attempt> {
        let compile = |standard: Standard| {
            self.run_command([command, &[standard.flag.into()]].concat())
                .map(|output| Attempt { standard, output })
        };
        // The newest and the oldest standard come next. An error that these three share is
        // independent of the standard, so the others cannot help.
        let newest = standards.iter().max_by_key(|standard| standard.year);
        let oldest = standards.iter().min_by_key(|standard| standard.year);
        let mut failures: Vec<Attempt> = Vec::new();
        let is_tried = |failures: &[Attempt], standard| {
            failures.iter().any(|attempt| attempt.standard == standard)
        };
        let mut fallback = None;
        for &standard in standards.first().into_iter().chain(newest).chain(oldest) {
            if !is_tried(&failures, standard) {
                let attempt = compile(standard)?;
                match attempt.output.status {
                    CompilerStatus::Failure => failures.push(attempt),
                    CompilerStatus::LimitExceeded => return Ok(attempt),
                    CompilerStatus::Success => {
                        fallback = Some(attempt);
                        break;
                    }
                }
            }
        }
        if fallback.is_some() || !have_common_error(&failures) {
            // A failed compilation may delete its output file, so the accepted one must be the last.
            let is_fallback =
                |standard| fallback.as_ref().is_some_and(|attempt| attempt.standard == standard);
            let mut is_output_current = true;
            for &standard in standards {
                if is_fallback(standard) && is_output_current {
                    break;
                }
                if !is_tried(&failures, standard) {
                    let attempt = compile(standard)?;
                    if attempt.output.status != CompilerStatus::Failure {
                        return Ok(attempt);
                    }
                    failures.push(attempt);
                    is_output_current = false;
                }
            }
        }
        let best_failure =
            failures.into_iter().min_by_key(|attempt| attempt.output.list_errors().len());
        Ok(fallback.or(best_failure).expect("there is at least one standard"))
    }
}

/// One compilation under one standard.
pub struct Attempt {
    pub standard: Standard,
    pub output: CompilerOutput,
}

fn have_common_error(attempts: &[Attempt]) -> bool {
    let error_sets =
        attempts.iter().map(|attempt| HashSet::<&str>::from_iter(attempt.output.list_errors()));
    error_sets.reduce(|a, b| &a & &b).is_some_and(|common| !common.is_empty())
}
