//! The options of `judge test`: which programs run on which cases.

use crate::cli::arguments::{Arguments, COMMAND, OptionSpec};
use crate::cli::program_options::{
    COMPILE_TIMEOUT, LimitOptions, MEMORY_LIMIT, SAVE, TIME_LIMIT, reject_directory,
    take_submission,
};
use crate::problem::Problem;
use crate::problems::find_problem;
use crate::report::table::TableFormat;
use crate::submission::language::detect_language;
use crate::submission::{SolutionKind, Submission};
use crate::suite::loader::{
    AnswerFiles, list_directory_tests, list_generated_tests, list_samples, select_tests,
};
use crate::suite::test_case::TestCase;
use mazes::error::Result;
use std::path::{Path, PathBuf};

const SAMPLES: OptionSpec = OptionSpec::new_flag("--samples", "run all samples, and nothing else");
pub(super) const TEST: OptionSpec =
    OptionSpec::new_value("--test", "NAME", "run only the test or group of this name");
const DIR: OptionSpec = OptionSpec::new_value(
    "--dir",
    "DIR",
    "run the cases in and below DIR instead: NAME.in with NAME.ans or NAME.out, and input1.txt with \
    output1.txt. Without PROBLEM or --checker, an output must have the same tokens as the answer file",
);
const CHECKER: OptionSpec = OptionSpec::new_value(
    "--checker",
    "FILE",
    "check the outputs of --dir with this source file or executable. As in testlib, its arguments are \
    INPUT OUTPUT ANSWER, and its exit status is 0 for AC, 1 for WA and 2 for PE",
);
const CSV: OptionSpec =
    OptionSpec::new_flag("--csv", "print the table of submissions for a spreadsheet");
const TEXTBOOK: OptionSpec = OptionSpec::new_flag("--textbook", "test the textbook solution");

pub(super) const OPTIONS: &[OptionSpec] = &[
    SAMPLES,
    TEST,
    DIR,
    CHECKER,
    SAVE,
    CSV,
    TEXTBOOK,
    TIME_LIMIT,
    MEMORY_LIMIT,
    COMPILE_TIMEOUT,
    COMMAND,
];

/// The programs to test.
pub(super) enum Subject {
    Solution(SolutionKind),
    Submission(Submission),
    Class { files: Vec<PathBuf>, format: TableFormat },
}

/// The cases to run.
pub(super) enum CaseSource {
    All,
    Samples,
    Directory(PathBuf),
}

pub(super) struct TestOptions {
    pub problem: Option<&'static Problem>,
    pub subject: Subject,
    pub source: CaseSource,
    test_name: Option<String>,
    pub checker_path: Option<PathBuf>,
    pub save_directory: Option<PathBuf>,
    pub limits: LimitOptions,
    /// The options that the rerun command repeats.
    pub rerun_options: Vec<String>,
}

fn parse_subject(arguments: &mut Arguments) -> Result<Subject> {
    if arguments.operands.len() > 1 || arguments.has_option(&CSV) {
        arguments.reject_options(
            &[COMMAND, SAVE, TEXTBOOK],
            "with a table, which takes only source files",
        )?;
        let mut files: Vec<_> = arguments.operands.drain(..).map(PathBuf::from).collect();
        // `DIR/*` may include subdirectories, which get a BAD row.
        if files.iter().all(|path| path.is_dir()) {
            reject_directory(
                arguments,
                &files.pop().ok_or_else(|| arguments.usage_error("a table needs source files"))?,
            )?;
        }
        return Ok(Subject::Class {
            files,
            format: if arguments.has_option(&CSV) { TableFormat::Csv } else { TableFormat::Text },
        });
    }
    let submission = take_submission(arguments)?;
    if !matches!(submission, Some(Submission::SourceFile(_))) && !arguments.has_option(&CHECKER) {
        arguments.reject_options(&[COMPILE_TIMEOUT], "without a source file")?;
    }
    Ok(match submission {
        Some(submission) => {
            arguments.reject_options(&[TEXTBOOK], "with your own program")?;
            Subject::Submission(submission)
        }
        None if arguments.has_option(&TEXTBOOK) => Subject::Solution(SolutionKind::Textbook),
        None => Subject::Solution(SolutionKind::Fast),
    })
}

impl TestOptions {
    pub fn parse(mut arguments: Arguments) -> Result<TestOptions> {
        let first = arguments
            .operands
            .front()
            .map(Path::new)
            .filter(|path| detect_language(path).is_none());
        if let Some(path) = first.filter(|path| find_problem(&path.to_string_lossy()).is_err()) {
            reject_directory(&arguments, path)?;
        }
        // With --dir, `DIR/*` may start with a file that is neither a problem nor a source file.
        let is_stray_file = |path: &Path| {
            path.is_file() && path.extension().is_some() && arguments.has_option(&DIR)
        };
        let problem = if first.is_some_and(|path| !is_stray_file(path)) {
            Some(arguments.take_problem()?)
        } else {
            None
        };
        let subject = parse_subject(&mut arguments)?;
        arguments.reject_conflicts(&DIR, &[SAMPLES])?;
        let source = match arguments.get_path(&DIR) {
            Some(directory) => CaseSource::Directory(directory),
            None => {
                arguments.reject_options(&[CHECKER], "without --dir")?;
                if arguments.has_option(&SAMPLES) { CaseSource::Samples } else { CaseSource::All }
            }
        };
        let is_solution = matches!(subject, Subject::Solution(_));
        if problem.is_none()
            && (is_solution == arguments.has_option(&DIR)
                || (is_solution && arguments.has_option(&TEST)))
        {
            return Err(arguments.usage_error("PROBLEM is missing"));
        }
        Ok(TestOptions {
            problem,
            subject,
            source,
            test_name: arguments.get_text(&TEST),
            checker_path: arguments.get_path(&CHECKER),
            save_directory: arguments.get_path(&SAVE),
            limits: LimitOptions::parse(&arguments)?,
            rerun_options: arguments.copy_options(&[
                DIR,
                CHECKER,
                TIME_LIMIT,
                MEMORY_LIMIT,
                COMPILE_TIMEOUT,
                TEXTBOOK,
                COMMAND,
            ]),
        })
    }

    pub fn list_cases(&self, problem: Option<&'static Problem>) -> Result<Vec<TestCase>> {
        let mut cases = Vec::new();
        if let CaseSource::Directory(directory) = &self.source {
            let answer_files = if self.checker_path.is_some() {
                AnswerFiles::Optional
            } else {
                AnswerFiles::Required
            };
            cases = list_directory_tests(problem, directory, answer_files)?;
        } else if let Some(problem) = problem {
            let is_solution = matches!(self.subject, Subject::Solution(_));
            cases = list_samples(
                problem,
                if is_solution {
                    problem.files.samples.into()
                } else {
                    problem.get_valid_samples()
                },
            );
            if matches!(self.source, CaseSource::All) && self.problem.is_some() {
                cases.extend(list_generated_tests(problem));
            }
        }
        match &self.test_name {
            Some(name) => select_tests(cases, problem, name),
            None => Ok(cases),
        }
    }
}
