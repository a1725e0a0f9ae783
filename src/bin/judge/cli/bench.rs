//! `judge bench`.

use crate::cli::Subcommand;
use crate::cli::arguments::{Arguments, COMMAND, OptionSpec};
use crate::cli::generate::{COUNT, GeneratorOptions, SEED, SHAPE, SIZE, format_violation_note};
use crate::cli::program_options::{
    COMPILE_TIMEOUT, LimitOptions, MEMORY_LIMIT, NO_VERDICT_STATUS, TIME_LIMIT, build_or_report,
    take_submission,
};
use crate::console::{print_stderr, print_stdout};
use crate::files::{format_path, read_file};
use crate::runner::Runner;
use crate::runner::limits::ResourceLimits;
use crate::runner::protocol::{ResourceUsage, SupervisorReport};
use crate::runner::temp_dir::TempDir;
use crate::submission::{SolutionKind, Submission};
use crate::suite::judging::{check_termination, run_test_case};
use crate::suite::test_case::TestData;
use crate::suite::verdict::Verdict;
use mazes::error::Result;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const INPUT: OptionSpec =
    OptionSpec::new_value("--input", "FILE", "use this input instead of generated ones");

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "bench",
    operands: "PROBLEM [FILE]",
    summary: "Times our solution, and FILE or COMMAND, on an input of every shape.",
    details: "\
The inputs are those of `judge gen`, at the statement's largest size and count.
Each program first runs once to have its output checked. Then they alternate, up
to 11 times or for 3 seconds, with their output discarded. Times are wall-clock
medians, and a ratio above 1 means that ours is faster. Memory is the peak. The
default limits are 60 seconds and 4096 MB.

Exit status: 0 every output was accepted, 1 not all were, 2 nothing was timed.
",
    options: &[INPUT, SEED, SIZE, COUNT, SHAPE, TIME_LIMIT, MEMORY_LIMIT, COMPILE_TIMEOUT, COMMAND],
    error_status: Some(NO_VERDICT_STATUS),
    run: run_bench,
};

const MAX_ROUNDS: usize = 11;
const TIMING_BUDGET: Duration = Duration::from_secs(3);
const SUBMISSION_LIMITS: ResourceLimits = ResourceLimits { seconds: 60.0, megabytes: 4096 };
const SOLUTION_LIMITS: ResourceLimits = ResourceLimits { seconds: 3600.0, megabytes: 16_384 };
const PROGRAM_NAMES: [&str; 2] = ["ours", "yours"];

struct Measurement {
    median_milliseconds: f64,
    peak_usage: ResourceUsage,
}

enum BenchOutcome {
    /// One entry per program.
    Measured(Vec<Measurement>),
    Failed(String),
}

impl Measurement {
    fn from_reports(mut reports: Vec<SupervisorReport>) -> Measurement {
        reports.sort_by_key(|report| report.wall_time);
        Measurement {
            median_milliseconds: reports[reports.len() / 2].wall_time.as_secs_f64() * 1000.0,
            peak_usage: reports
                .iter()
                .map(|report| report.usage)
                .fold(ResourceUsage::default(), ResourceUsage::take_maximum),
        }
    }

    fn format_columns(&self) -> String {
        let memory = self
            .peak_usage
            .get_megabytes()
            .map_or("-".to_string(), |megabytes| format!("{megabytes:.1}"));
        format!("{:>10.2} {memory:>8}", self.median_milliseconds)
    }
}

fn measure_programs(data: &TestData, runners: &[Runner<'_>]) -> Result<BenchOutcome> {
    for (runner, name) in runners.iter().zip(PROGRAM_NAMES) {
        let result = run_test_case(runner, data, None)?;
        if result.verdict != Verdict::Accepted {
            return Ok(BenchOutcome::Failed(format!(
                "{} for {name}: {}",
                result.verdict, result.error.reason
            )));
        }
    }
    let deadline = Instant::now() + TIMING_BUDGET;
    let mut reports: Vec<Vec<SupervisorReport>> = runners.iter().map(|_| Vec::new()).collect();
    while reports[0].is_empty() || (reports[0].len() < MAX_ROUNDS && Instant::now() < deadline) {
        for ((runner, reports), name) in runners.iter().zip(&mut reports).zip(PROGRAM_NAMES) {
            let run = runner.rerun_last_input(None)?;
            if let Some((verdict, reason)) = check_termination(&run, runner.limits, data) {
                return Ok(BenchOutcome::Failed(format!("{verdict} for {name}: {reason}")));
            }
            reports.push(run.report);
        }
    }
    Ok(BenchOutcome::Measured(reports.into_iter().map(Measurement::from_reports).collect()))
}

fn run_bench(mut arguments: Arguments) -> Result<ExitCode> {
    let problem = arguments.take_problem()?;
    let submission = take_submission(&mut arguments)?;
    arguments.reject_conflicts(&INPUT, &[SEED, SIZE, COUNT, SHAPE])?;
    arguments.reject_conflicts(&COMMAND, &[COMPILE_TIMEOUT])?;
    if submission.is_none() {
        arguments.reject_options(
            &[TIME_LIMIT, MEMORY_LIMIT, COMPILE_TIMEOUT],
            "without FILE or COMMAND",
        )?;
    }
    let max_count = problem.scale.count.map_or(1, |range| range.statement_max);
    let generator =
        GeneratorOptions::parse(&arguments, problem, problem.scale.statement_max_size, max_count)?;
    let (input_path, limit_options) =
        (arguments.get_path(&INPUT), LimitOptions::parse(&arguments)?);

    let temp_dir = TempDir::new()?;
    let mut submissions =
        vec![(Submission::from_solution(problem, SolutionKind::Fast)?, SOLUTION_LIMITS)];
    submissions.extend(
        submission.map(|submission| (submission, limit_options.override_limits(SUBMISSION_LIMITS))),
    );
    let mut runners = Vec::new();
    for (submission, limits) in submissions {
        let Some(program) = build_or_report(
            &submission,
            limit_options.create_compiler(&temp_dir),
            problem.judge,
            limits,
        )?
        else {
            return Ok(ExitCode::FAILURE);
        };
        runners.push(program.runner);
    }
    if cfg!(debug_assertions) {
        print_stderr("note: this is a debug build; for valid times, use `cargo run --release`\n");
    }

    let file_name =
        input_path.as_ref().map(|path| format_path(path.file_name().unwrap_or_default()));
    let row_names = file_name.as_deref().map_or(generator.shapes.clone(), |name| vec![name]);
    let extra_titles = if runners.len() > 1 { "   yours ms       MB   ratio" } else { "" };
    print_stdout(format!("{:<16}    ours ms       MB{extra_titles}\n", problem.files.name))?;
    let mut ratios = Vec::new();
    let mut has_failed = false;
    let mut violation_note = None;
    for name in row_names {
        let data = match &input_path {
            Some(path) => TestData::from_text(problem, read_file(path)?, None)?,
            None => {
                let instance = generator.generate_instance(problem, name);
                violation_note = violation_note.or(format_violation_note(problem, &instance));
                TestData::from_instance(problem, &instance)?
            }
        };
        let columns = match measure_programs(&data, &runners)? {
            BenchOutcome::Measured(measurements) => {
                let mut columns: Vec<_> =
                    measurements.iter().map(Measurement::format_columns).collect();
                if let [ours, yours] = &measurements[..] {
                    let ratio = yours.median_milliseconds / ours.median_milliseconds;
                    ratios.push(ratio);
                    columns.push(format!("{ratio:>7.2}"));
                }
                columns.join(" ")
            }
            BenchOutcome::Failed(message) => {
                has_failed = true;
                message
            }
        };
        print_stdout(format!("{name:<16} {columns}\n"))?;
    }
    if !has_failed && !ratios.is_empty() {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        print_stdout(format!("{:<56} {mean:>7.2}\n", "geometric mean"))?;
    }
    print_stdout(violation_note.unwrap_or_default())?;
    Ok(ExitCode::from(u8::from(has_failed)))
}
