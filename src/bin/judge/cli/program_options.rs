//! The options of the subcommands that build and run a user's program.

use crate::cli::arguments::{Arguments, OptionSpec};
use crate::console::{print_stdout, show_progress};
use crate::files::format_path;
use crate::problem::OnlineJudge;
use crate::report::excerpt::quote_diagnostics;
use crate::runner::limits::ResourceLimits;
use crate::runner::temp_dir::TempDir;
use crate::submission::build::BuildOutcome;
use crate::submission::compiler::Compiler;
use crate::submission::language::detect_language;
use crate::submission::{Program, Submission};
use crate::suite::verdict::Verdict;
use mazes::error::Result;
use std::fs;
use std::path::Path;

pub const TIME_LIMIT: OptionSpec =
    OptionSpec::new_value("--time-limit", "SECONDS", "the CPU time limit of each run");
pub const MEMORY_LIMIT: OptionSpec = OptionSpec::new_value(
    "--memory-limit",
    "MB",
    "the memory limit of each run. The stack has the same limit, up to 1024 MB",
);
pub const COMPILE_TIMEOUT: OptionSpec = OptionSpec::new_value(
    "--compile-timeout",
    "SECONDS",
    "the CPU time limit of the compiler (default 30)",
);
pub const SAVE: OptionSpec = OptionSpec::new_value(
    "--save",
    "DIR",
    "save the first failure as a new NAME.in and NAME.out in DIR, for `judge test --dir`",
);

/// The exit status when no valid verdict is possible, or a closed pipe has interrupted the run.
pub const NO_VERDICT_STATUS: u8 = 2;
const DEFAULT_COMPILE_TIMEOUT: f64 = 30.0;

/// The parsed values of the options above.
#[derive(Clone, Copy)]
pub struct LimitOptions {
    seconds: Option<f64>,
    megabytes: Option<u64>,
    compile_timeout: f64,
}

impl LimitOptions {
    pub fn parse(arguments: &Arguments) -> Result<LimitOptions> {
        Ok(LimitOptions {
            seconds: arguments.get_number(&TIME_LIMIT, 0.001..=86_400.0)?,
            megabytes: arguments.get_number(&MEMORY_LIMIT, 1..=1 << 20)?,
            compile_timeout: arguments
                .get_number(&COMPILE_TIMEOUT, 0.001..=86_400.0)?
                .unwrap_or(DEFAULT_COMPILE_TIMEOUT),
        })
    }

    pub fn override_limits(&self, default: ResourceLimits) -> ResourceLimits {
        ResourceLimits {
            seconds: self.seconds.unwrap_or(default.seconds),
            megabytes: self.megabytes.unwrap_or(default.megabytes),
        }
    }

    pub fn create_compiler<'t>(&self, temp_dir: &'t TempDir) -> Compiler<'t> {
        Compiler { temp_dir, timeout_seconds: self.compile_timeout }
    }
}

/// Fails if `path` is a directory, where source files are expected.
pub fn reject_directory(arguments: &Arguments, path: &Path) -> Result<()> {
    if path.is_dir() {
        let name = format_path(path);
        let pattern = format!("{}/*", name.trim_end_matches(['/', '\\']));
        return Err(arguments.usage_error(format!(
            "{name} is a directory; to test the source files in it, use {pattern}"
        )));
    }
    Ok(())
}

/// Takes the last operand as a source file, or else the command after `--`.
pub fn take_submission(arguments: &mut Arguments) -> Result<Option<Submission>> {
    let file = if arguments.command.is_empty() { arguments.take_operand() } else { None };
    arguments.reject_extra_operands()?;
    let Some(program) = arguments.command.first().map(Path::new) else {
        file.iter().try_for_each(|path| reject_directory(arguments, path))?;
        return Ok(file.map(Submission::SourceFile));
    };
    let name = format_path(program);
    let is_script = || {
        program.components().count() > 1
            && fs::read(program).is_ok_and(|text| text.starts_with(b"#!"))
    };
    if name.contains(' ') && !program.exists() {
        return Err(arguments.usage_error(format!(
            "cannot run {name}: no shell is used, so write the command without quotes"
        )));
    }
    if detect_language(program).is_some() && !is_script() {
        return Err(arguments.usage_error(format!(
            "cannot run {name}: to build a source file, name it without --"
        )));
    }
    let mut command = arguments.command.clone();
    // The Windows command prompt searches the current directory first, but std does not.
    let local_path = Path::new(".").join(program);
    if cfg!(windows) && (local_path.is_file() || local_path.with_extension("exe").is_file()) {
        command[0] = local_path.into();
    }
    Ok(Some(Submission::Command(command)))
}

/// Builds `submission`. After a compile error, it prints the diagnostics and returns `None`.
pub fn build_or_report<'t>(
    submission: &Submission,
    compiler: Compiler<'t>,
    judge: OnlineJudge,
    limits: ResourceLimits,
) -> Result<Option<Program<'t>>> {
    let name = if let Submission::SourceFile(path) = submission {
        format_path(path)
    } else {
        String::new()
    };
    show_progress(&format!("building {name}"));
    match submission.build_program(compiler, judge, limits)? {
        BuildOutcome::Built(program) => Ok(Some(program)),
        BuildOutcome::CompileError { diagnostics } => print_stdout(format!(
            "{:<3} {name}\n{}",
            Verdict::CompileError,
            quote_diagnostics(&diagnostics)
        ))
        .map(|()| None),
    }
}

/// Returns the notes of `program`, one per line.
pub fn format_notes(program: &Program<'_>) -> String {
    program.notes.iter().map(|note| format!("note: {note}\n")).collect()
}
