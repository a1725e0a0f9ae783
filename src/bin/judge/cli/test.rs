//! `judge test`: runs the selected cases, and prints a line for each.

use super::class_table::{ClassSettings, print_class_table};
use super::test_options::{CaseSource, OPTIONS, Subject, TEST, TestOptions};
use crate::cli::Subcommand;
use crate::cli::arguments::Arguments;
use crate::cli::program_options::{NO_VERDICT_STATUS, build_or_report, format_notes};
use crate::cli::rerun::{Reproduction, print_failure};
use crate::console::print_stdout;
use crate::problem::{OnlineJudge, Problem};
use crate::problems::PROBLEMS;
use crate::runner::limits::ResourceLimits;
use crate::runner::protocol::ResourceUsage;
use crate::runner::temp_dir::TempDir;
use crate::submission::{Program, SolutionKind, Submission};
use crate::suite::custom_checker::CustomChecker;
use crate::suite::loader::strip_problem_name;
use crate::suite::test_case::{Origin, TestCase};
use crate::suite::verdict::Verdict;
use crate::suite::{StopPolicy, SuiteRun};
use mazes::error::{Error, Result};
use std::process::ExitCode;

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "test",
    operands: "[PROBLEM] [FILE...]",
    summary: "Builds and runs a program as a real judge does, and prints its verdict.",
    details: "\
FILE is a .rs, .c, .cpp, .java or .py file, and runs in an empty directory.
Without FILE or COMMAND, our solution is tested; without PROBLEM either, all our
solutions are tested on their samples. Programs are limited but not isolated:
they can access your files and the network.

The samples run first, then targeted tests, large tests and random tests. The
run stops at the first failure, which is shrunk and drawn. With several FILEs,
each gets one row of a table, and runs every test unless it has three TLEs.

Verdicts: AC accepted, WA wrong answer, PE wrong format, TLE time limit, MLE
memory limit, RE runtime error, OLE output limit, CE compile error, BAD invalid
case or file, JE judge error.

Exit status: 0 all tests passed, 1 not all passed, 2 no verdict is possible.
",
    options: OPTIONS,
    error_status: Some(NO_VERDICT_STATUS),
    run: run_test,
};

fn format_result_line(
    verdict: Verdict,
    name: &str,
    usage: ResourceUsage,
    limits: ResourceLimits,
) -> String {
    let mut text = format!("{verdict:<3} {name:<34}");
    if let Some(milliseconds) = usage.get_milliseconds() {
        text += &format!(" {milliseconds:>7.1} ms {:>4.0}%", milliseconds / 10.0 / limits.seconds);
    }
    if let Some(megabytes) = usage.get_megabytes() {
        text +=
            &format!(" {megabytes:>8.1} MB {:>4.0}%", 100.0 * megabytes / limits.megabytes as f64);
    }
    text.trim_end().to_string() + "\n"
}

/// The counts over all suites of one command.
#[derive(Default)]
struct Totals {
    case_count: usize,
    run_count: usize,
    passed_count: usize,
    /// The start of the last line, such as `WA on maze5/border: `.
    failure_prefix: Option<String>,
}

/// One invocation of `judge test`.
struct TestSession<'t> {
    options: &'t TestOptions,
    custom_checker: Option<&'t CustomChecker<'t>>,
    totals: Totals,
}

impl TestSession<'_> {
    /// Runs `cases` and prints the results. The tests of a group share a line, with their peak usage.
    fn print_results(
        &mut self,
        problem: Option<&Problem>,
        program: &mut Program<'_>,
        cases: &[TestCase],
    ) -> Result<()> {
        let runs_all = !matches!(self.options.source, CaseSource::All);
        let stop_policy = if runs_all { StopPolicy::Never } else { StopPolicy::FirstFailure };
        let suite_run = SuiteRun {
            stop_policy,
            custom_checker: self.custom_checker,
            progress_prefix: String::new(),
        };
        let limits = program.runner.limits;
        let mut next_cases = cases.iter().skip(1);
        let mut group_usage = ResourceUsage::default();
        let summary = suite_run.run_cases(program, cases, |case, result| {
            let is_group_end =
                next_cases.next().is_none_or(|next| next.group_name != case.group_name);
            group_usage = group_usage.take_maximum(result.run.report.usage);
            let line = match result.verdict {
                Verdict::Accepted if !is_group_end => return Ok(()),
                Verdict::Accepted => {
                    format_result_line(result.verdict, &case.group_name, group_usage, limits)
                }
                Verdict::InvalidCase => {
                    format!("{} {}: {}\n", result.verdict, case.name, result.error.reason)
                }
                verdict => format_result_line(verdict, &case.name, result.run.report.usage, limits),
            };
            group_usage = ResourceUsage::default();
            print_stdout(line)
        })?;
        self.totals.case_count += cases.len();
        self.totals.run_count += summary.run_count;
        self.totals.passed_count += summary.count_passed();
        if let (verdict, name) = summary.get_verdict()
            && verdict != Verdict::Accepted
        {
            self.totals.failure_prefix.get_or_insert(format!("{verdict} on {name}: "));
        }

        let Some(failure) = summary.first_failure else { return Ok(()) };
        if runs_all && cases.len() > 1 {
            print_stdout(format!("\nThe first failure, {}:\n", failure.name))?;
        }
        let problem_name = Vec::from_iter(problem.map(|problem| problem.files.name.to_string()));
        let selection = vec![
            TEST.name.to_string(),
            strip_problem_name(
                problem.filter(|_| failure.origin != Origin::Directory),
                &failure.name,
            )
            .to_string(),
        ];
        let reproduction = Reproduction {
            subcommand: [&[SUBCOMMAND.name.to_string()], &problem_name[..]].concat(),
            generate_arguments: (failure.origin != Origin::Directory)
                .then(|| [&["gen".to_string()], &problem_name[..], &selection].concat()),
            options: [selection, self.options.rerun_options.clone()].concat(),
            save_directory: self.options.save_directory.clone(),
        };
        print_failure(failure, program, reproduction)
    }

    fn print_totals(self) -> Result<ExitCode> {
        let Totals { case_count, run_count, passed_count, failure_prefix } = self.totals;
        if case_count == 0 {
            return Err(Error::BadInput("there are no cases to run".to_string()));
        }
        let skipped = if run_count < case_count {
            format!(", {} not run", case_count - run_count)
        } else {
            String::new()
        };
        print_stdout(format!(
            "{}{passed_count} of {case_count} passed{skipped}\n",
            failure_prefix.unwrap_or_default()
        ))?;
        Ok(ExitCode::from(u8::from(passed_count < case_count)))
    }
}

fn run_test(arguments: Arguments) -> Result<ExitCode> {
    let options = TestOptions::parse(arguments)?;
    let temp_dir = TempDir::new()?;
    let compiler = options.limits.create_compiler(&temp_dir);
    let custom_checker = options
        .checker_path
        .as_deref()
        .map(|path| CustomChecker::new(path, compiler))
        .transpose()?;
    let mut session = TestSession {
        options: &options,
        custom_checker: custom_checker.as_ref(),
        totals: Totals::default(),
    };
    let tests_all_problems =
        options.problem.is_none() && matches!(options.subject, Subject::Solution(_));
    let problems = if tests_all_problems {
        PROBLEMS.iter().map(Some).collect()
    } else {
        vec![options.problem]
    };
    for problem in problems {
        let cases = options.list_cases(problem)?;
        let judge = problem.map_or(OnlineJudge::None, |problem| problem.judge);
        let limits = options
            .limits
            .override_limits(problem.map_or(ResourceLimits::DEFAULT, |problem| problem.limits));
        let submission = match (&options.subject, problem) {
            (Subject::Class { files, format }, _) => {
                return print_class_table(
                    files,
                    cases,
                    *format,
                    ClassSettings {
                        compiler,
                        judge,
                        limits,
                        custom_checker: session.custom_checker,
                    },
                );
            }
            (Subject::Submission(submission), _) => submission,
            (Subject::Solution(kind), Some(problem))
                if !tests_all_problems
                    || *kind == SolutionKind::Fast
                    || problem.files.textbook.is_some() =>
            {
                &Submission::from_solution(problem, *kind)?
            }
            (Subject::Solution(_), _) => continue,
        };
        let Some(mut program) = build_or_report(submission, compiler, judge, limits)? else {
            return Ok(ExitCode::FAILURE);
        };
        session.print_results(problem, &mut program, &cases)?;
        if !tests_all_problems {
            print_stdout(format!("{}limits: {limits}\n", format_notes(&program)))?;
        }
    }
    session.print_totals()
}
