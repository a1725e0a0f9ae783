//! `judge test` with several files: one table row per submission.

use crate::cli::program_options::NO_VERDICT_STATUS;
use crate::console::{escape_controls, print_stdout, show_progress};
use crate::files::format_path;
use crate::problem::OnlineJudge;
use crate::report::hints::diagnose_failure;
use crate::report::table::{Table, TableFormat, TableRow};
use crate::runner::limits::ResourceLimits;
use crate::submission::build::BuildOutcome;
use crate::submission::compiler::{Compiler, is_error_line};
use crate::submission::sanitizers::CrashAnalysis;
use crate::submission::{Program, SourceFile, Submission};
use crate::suite::custom_checker::CustomChecker;
use crate::suite::test_case::{Origin, TestCase};
use crate::suite::verdict::Verdict;
use crate::suite::{Failure, StopPolicy, SuiteRun};
use mazes::error::{Error, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A submission runs no more tests after this many TLEs.
const MAX_TIMEOUTS: usize = 3;
const MAX_NOTE_LEN: usize = 200;

/// What all submissions share.
pub(super) struct ClassSettings<'t> {
    pub compiler: Compiler<'t>,
    pub judge: OnlineJudge,
    pub limits: ResourceLimits,
    pub custom_checker: Option<&'t CustomChecker<'t>>,
}

fn shorten_note(text: &str) -> String {
    escape_controls(&text.trim().chars().take(MAX_NOTE_LEN).collect::<String>())
}

/// Returns the checker's message, the program's own last error and a hint.
fn explain_failure(failure: &Failure, program: &Program<'_>) -> Vec<String> {
    let mut notes = vec![failure.result.error.reason.clone()];
    if failure.result.verdict == Verdict::RuntimeError {
        let stderr = String::from_utf8_lossy(&failure.result.run.report.stderr);
        notes.extend(
            stderr
                .lines()
                .rfind(|line| line.contains("Error") || line.contains("Exception"))
                .map(shorten_note),
        );
    }
    notes.extend(
        diagnose_failure(failure, program, &CrashAnalysis::default())
            .map(|hint| format!("hint: {hint}")),
    );
    notes
}

fn judge_file(
    path: &Path,
    cases: &[TestCase],
    settings: &ClassSettings<'_>,
    progress_prefix: String,
) -> Result<TableRow> {
    let file = format_path(path);
    if let Err(error) = SourceFile::read_supported(path) {
        return Ok(TableRow::from_note(file, Verdict::InvalidCase, error.to_string()));
    }
    show_progress(&format!("{progress_prefix}building {file}"));
    let mut program = match Submission::SourceFile(path.into()).build_program(
        settings.compiler,
        settings.judge,
        settings.limits,
    )? {
        BuildOutcome::Built(program) => program,
        BuildOutcome::CompileError { diagnostics } => {
            let line =
                diagnostics.lines().find(|line| is_error_line(line)).or(diagnostics.lines().next());
            return Ok(TableRow::from_note(
                file,
                Verdict::CompileError,
                shorten_note(line.unwrap_or("")),
            ));
        }
    };
    let suite_run = SuiteRun {
        stop_policy: StopPolicy::AfterTimeouts(MAX_TIMEOUTS),
        custom_checker: settings.custom_checker,
        progress_prefix,
    };
    let summary = suite_run.run_cases(&mut program, cases, |_, _| Ok(()))?;
    let mut notes = summary
        .first_failure
        .as_ref()
        .map(|failure| explain_failure(failure, &program))
        .unwrap_or_default();
    notes.extend(
        summary
            .first_invalid_case
            .iter()
            .map(|case| format!("invalid case {}: {}", case.name, case.reason)),
    );
    notes.append(&mut program.notes);
    if summary.run_count < cases.len() {
        notes.push(format!("{} not run", cases.len() - summary.run_count));
    }
    let (verdict, first_failure) = summary.get_verdict();
    Ok(TableRow {
        file,
        verdict,
        first_failure: first_failure.into(),
        passed_counts: summary.passed_counts.clone(),
        peak_usage: summary.peak_usage,
        notes,
    })
}

/// Prints each row as soon as it is complete, so that an interruption loses no earlier row.
pub(super) fn print_class_table(
    files: &[PathBuf],
    mut cases: Vec<TestCase>,
    format: TableFormat,
    settings: ClassSettings<'_>,
) -> Result<ExitCode> {
    if cases.is_empty() {
        return Err(Error::BadInput("there are no cases to run".to_string()));
    }
    let mut test_counts = BTreeMap::new();
    for case in &mut cases {
        *test_counts.entry(case.class).or_default() += 1;
        // A directory may be of any size, so its files are read again instead.
        if case.origin != Origin::Directory && files.len() > 1 {
            case.enable_cache();
        }
    }
    let file_width = files.iter().map(|path| format_path(path).chars().count()).max().unwrap_or(0);
    let table = Table { format, file_width, test_counts };
    print_stdout(table.format_titles())?;
    let mut exit_status = 0;
    for (number, path) in (1..).zip(files) {
        let row =
            judge_file(path, &cases, &settings, format!("file {number} of {}: ", files.len()))
                .unwrap_or_else(|error| {
                    TableRow::from_note(
                        format_path(path),
                        Verdict::JudgeError,
                        shorten_note(&error.to_string()),
                    )
                });
        print_stdout(table.format_row(&row))?;
        exit_status = exit_status.max(match row.verdict {
            Verdict::Accepted => 0,
            Verdict::JudgeError => NO_VERDICT_STATUS,
            _ => 1,
        });
    }
    Ok(ExitCode::from(exit_status))
}
