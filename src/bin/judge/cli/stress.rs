//! `judge stress`.

use crate::cli::Subcommand;
use crate::cli::arguments::{Arguments, COMMAND, OptionSpec};
use crate::cli::generate::{SEED, parse_seed};
use crate::cli::program_options::{
    COMPILE_TIMEOUT, LimitOptions, MEMORY_LIMIT, NO_VERDICT_STATUS, SAVE, TIME_LIMIT,
    build_or_report, format_notes, take_submission,
};
use crate::cli::rerun::{Reproduction, print_failure};
use crate::console::print_stdout;
use crate::runner::temp_dir::TempDir;
use crate::suite::test_case::{Origin, TestCase, TestClass, TestData};
use crate::suite::{Failure, StopPolicy, SuiteRun};
use mazes::error::Result;
use std::process::ExitCode;

const RUNS: OptionSpec =
    OptionSpec::new_value("--runs", "N", "the number of consecutive seeds to try (default 500)");

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "stress",
    operands: "PROBLEM [FILE]",
    summary: "Runs FILE or COMMAND on random inputs until it fails, and shrinks that input.",
    details: "\
Every input satisfies the constraints. Most are small, and some have the largest
size. Shrinking keeps the verdict, and takes at most 10 seconds.

Exit status: 0 no failure was found, 1 one was found, 2 no verdict is possible.
",
    options: &[SEED, RUNS, SAVE, TIME_LIMIT, MEMORY_LIMIT, COMPILE_TIMEOUT, COMMAND],
    error_status: Some(NO_VERDICT_STATUS),
    run: run_stress,
};

fn run_stress(mut arguments: Arguments) -> Result<ExitCode> {
    let problem = arguments.take_problem()?;
    let submission = take_submission(&mut arguments)?
        .ok_or_else(|| arguments.usage_error("FILE or COMMAND is missing"))?;
    arguments.reject_conflicts(&COMMAND, &[COMPILE_TIMEOUT])?;
    let first_seed = parse_seed(&arguments)?;
    let run_count = arguments.get_number(&RUNS, 1..=u64::MAX)?.unwrap_or(500);
    let limit_options = LimitOptions::parse(&arguments)?;

    let temp_dir = TempDir::new()?;
    let (compiler, limits) =
        (limit_options.create_compiler(&temp_dir), limit_options.override_limits(problem.limits));
    let Some(mut program) = build_or_report(&submission, compiler, problem.judge, limits)? else {
        return Ok(ExitCode::FAILURE);
    };
    let cases = (0..run_count).map(|index| {
        let seed = first_seed.wrapping_add(index);
        let load = move || TestData::from_instance(problem, &problem.spec.generate_random(seed));
        TestCase::new(format!("seed {seed}"), TestClass::Small, Origin::Seed(seed), load)
    });
    let suite_run = SuiteRun {
        stop_policy: StopPolicy::FirstFailure,
        custom_checker: None,
        progress_prefix: String::new(),
    };
    let summary = suite_run.run_cases(&mut program, cases, |_, _| Ok(()))?;
    let passed_count = summary.count_passed();
    let Some(failure @ Failure { origin: Origin::Seed(seed), .. }) = summary.first_failure else {
        print_stdout(format!("{}{passed_count} of {run_count} passed\n", format_notes(&program)))?;
        return Ok(ExitCode::from(u8::from(summary.first_invalid_case.is_some())));
    };
    print_stdout(format!("{} on {}\n", failure.result.verdict, failure.name))?;
    let (name, seed) = (problem.files.name, seed.to_string());
    let selection = [SEED.name, &seed, RUNS.name, "1"].map(String::from).to_vec();
    let reproduction = Reproduction {
        subcommand: [SUBCOMMAND.name, name].map(String::from).into(),
        options: [
            selection,
            arguments.copy_options(&[TIME_LIMIT, MEMORY_LIMIT, COMPILE_TIMEOUT, COMMAND]),
        ]
        .concat(),
        generate_arguments: Some(["gen", name, SEED.name, &seed].map(String::from).into()),
        save_directory: arguments.get_path(&SAVE),
    };
    print_failure(failure, &program, reproduction)?;
    print_stdout(format_notes(&program)).map(|()| ExitCode::FAILURE)
}
