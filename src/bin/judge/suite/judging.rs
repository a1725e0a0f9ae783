//! Runs a program on one input, and assigns the verdict.

use crate::checker::{CheckerError, ErrorKind};
use crate::runner::limits::ResourceLimits;
use crate::runner::{RunResult, Runner};
use crate::submission::Program;
use crate::suite::custom_checker::CustomChecker;
use crate::suite::test_case::TestData;
use crate::suite::verdict::Verdict;
use mazes::error::{Error, Result};

/// The number of bytes that a program may print beyond twice the input and the answer.
const OUTPUT_ALLOWANCE: usize = 16 << 20;

pub struct TestResult {
    pub verdict: Verdict,
    /// The reason for any verdict other than `Accepted`.
    pub error: CheckerError,
    pub run: RunResult,
}

impl TestResult {
    pub fn from_reason(verdict: Verdict, reason: String) -> TestResult {
        TestResult { verdict, error: CheckerError::wrong_answer(reason), run: RunResult::default() }
    }
}

fn get_output_limit(data: &TestData) -> usize {
    OUTPUT_ALLOWANCE + 2 * (data.input.len() + data.answer.text.len())
}

/// Returns the verdict and its reason if `run` failed, whatever its output is.
pub fn check_termination(
    run: &RunResult,
    limits: ResourceLimits,
    data: &TestData,
) -> Option<(Verdict, String)> {
    let report = &run.report;
    Some(if run.has_exceeded_memory(limits) {
        let used = report.usage.get_megabytes().unwrap_or(0.0);
        (
            Verdict::MemoryLimitExceeded,
            format!("memory limit exceeded: used {used:.0} MB, limit {} MB", limits.megabytes),
        )
    } else if run.stdout.len() > get_output_limit(data) {
        (
            Verdict::OutputLimitExceeded,
            format!("output limit exceeded: printed over {} bytes", get_output_limit(data)),
        )
    } else if run.has_exceeded_time(limits) {
        let used = report.usage.cpu_time.unwrap_or(report.wall_time).as_secs_f64();
        (
            Verdict::TimeLimitExceeded,
            format!("CPU time limit exceeded: used {used:.2} s, limit {} s", limits.seconds),
        )
    } else if run.has_exceeded_idle_time(limits) {
        (
            Verdict::TimeLimitExceeded,
            format!(
                "idle time limit exceeded: it slept or waited for {:?}",
                limits.get_idle_time()
            ),
        )
    } else if report.exit_code == Some(0)
        || (data.answer.has_no_route && report.exit_code == Some(1))
    {
        return None;
    } else {
        (Verdict::RuntimeError, format!("ended with {}", report.exit_status))
    })
}

/// Runs and judges one program. Fails if this machine or `custom_checker` prevents a valid verdict.
pub fn run_test_case(
    runner: &Runner<'_>,
    data: &TestData,
    custom_checker: Option<&CustomChecker<'_>>,
) -> Result<TestResult> {
    let run = runner.run_with_input(&data.input, Some(get_output_limit(data)))?;
    let mut result = match check_termination(&run, runner.limits, data) {
        Some((verdict, reason)) => TestResult { run, ..TestResult::from_reason(verdict, reason) },
        None => {
            let objection = match custom_checker {
                Some(checker) => checker.check_output(data, &run.stdout)?,
                None => data.checker.check_output(&run.stdout).err(),
            };
            let verdict = match objection.as_ref().map(|error| error.kind) {
                None => Verdict::Accepted,
                Some(ErrorKind::Answer) => Verdict::WrongAnswer,
                Some(ErrorKind::Format) => Verdict::PresentationError,
            };
            TestResult { verdict, error: objection.unwrap_or_default(), run }
        }
    };
    if !result.verdict.is_wrong_output() && result.verdict != Verdict::RuntimeError {
        return Ok(result);
    }
    // The JVM enforces the memory limit itself. The error may end only one thread, with status 0.
    if String::from_utf8_lossy(&result.run.report.stderr).contains("java.lang.OutOfMemoryError") {
        result.verdict = Verdict::MemoryLimitExceeded;
        result.error = CheckerError::wrong_answer(format!(
            "memory limit exceeded: the Java heap is limited to {} MB",
            runner.limits.megabytes
        ));
        return Ok(result);
    }
    // A program can fill the disk itself, but then its output is much longer than the answer.
    if result.run.stdout.len() <= 2 * data.answer.text.len() + 4096 {
        runner.temp_dir.check_disk_space()?;
    }
    if let Some(megabytes) = runner.find_reduced_stack()
        && result.run.report.exit_code.is_none()
        && result.run.report.usage.resident_bytes >= Some(megabytes << 20)
    {
        return Err(Error::BadInput(format!(
            "cannot judge: the program crashed, but `ulimit -s` allowed only {megabytes} MB of stack; use a shell without that limit"
        )));
    }
    Ok(result)
}

/// Like [`run_test_case`]. The real judges offer PyPy, so a Python program that is too slow passes
/// if it is fast enough under PyPy, and then keeps using PyPy.
pub fn run_with_pypy_fallback(
    program: &mut Program<'_>,
    data: &TestData,
    custom_checker: Option<&CustomChecker<'_>>,
) -> Result<TestResult> {
    let result = run_test_case(&program.runner, data, custom_checker)?;
    if result.verdict != Verdict::TimeLimitExceeded || !program.may_use_pypy {
        return Ok(result);
    }
    program.may_use_pypy = false;
    let Some(pypy) = program.compiler.find_program("pypy3 pypy") else {
        program.notes.push(
            "the real judges offer PyPy, which is often fast enough; install it to have it tried"
                .into(),
        );
        return Ok(result);
    };
    let mut runner = program.runner.clone();
    runner.command[0] = pypy;
    let pypy_result = run_test_case(&runner, data, custom_checker)?;
    if pypy_result.verdict != Verdict::Accepted {
        program.notes.push(format!("PyPy does not help: its verdict is {}", pypy_result.verdict));
        return Ok(result);
    }
    program.notes.push("Python is too slow, but PyPy is not, so submit it as PyPy".into());
    program.runner = runner;
    Ok(pypy_result)
}
