//! Test cases, verdicts, and the loop that runs a program on a suite of cases.

pub mod custom_checker;
pub mod judging;
pub mod loader;
pub mod shrinker;
pub mod test_case;
pub mod verdict;

use crate::console::{escape_controls, show_progress};
use crate::runner::protocol::ResourceUsage;
use crate::submission::Program;
use crate::suite::custom_checker::CustomChecker;
use crate::suite::judging::{TestResult, run_with_pypy_fallback};
use crate::suite::test_case::{Origin, TestCase, TestClass, TestData};
use crate::suite::verdict::Verdict;
use mazes::error::Result;
use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::rc::Rc;

/// When to skip the remaining tests.
#[derive(Clone, Copy)]
pub enum StopPolicy {
    Never,
    FirstFailure,
    AfterTimeouts(usize),
}

/// A test that a program failed.
pub struct Failure {
    pub name: String,
    pub origin: Origin,
    pub data: Rc<TestData>,
    pub result: TestResult,
    /// Whether `data` is a smaller input than that of the test.
    pub is_shrunk: bool,
}

/// A case on which no verdict about the program is possible.
pub struct InvalidCase {
    pub name: String,
    pub reason: String,
}

#[derive(Default)]
pub struct SuiteSummary {
    pub run_count: usize,
    pub passed_counts: BTreeMap<TestClass, usize>,
    pub first_failure: Option<Failure>,
    pub first_invalid_case: Option<InvalidCase>,
    pub peak_usage: ResourceUsage,
}

impl SuiteSummary {
    pub fn count_passed(&self) -> usize {
        self.passed_counts.values().sum()
    }

    /// Returns the overall verdict, and the test that caused it unless all passed.
    pub fn get_verdict(&self) -> (Verdict, &str) {
        match (&self.first_failure, &self.first_invalid_case) {
            (Some(failure), _) => (failure.result.verdict, &failure.name),
            (None, Some(case)) => (Verdict::InvalidCase, &case.name),
            (None, None) => (Verdict::Accepted, ""),
        }
    }
}

/// The settings of one run over a suite.
pub struct SuiteRun<'a> {
    pub stop_policy: StopPolicy,
    pub custom_checker: Option<&'a CustomChecker<'a>>,
    /// The start of the progress line.
    pub progress_prefix: String,
}

impl SuiteRun<'_> {
    /// Runs `program` on `cases`, and passes each result to `observer`.
    pub fn run_cases(
        &self,
        program: &mut Program<'_>,
        cases: impl IntoIterator<Item = impl Borrow<TestCase>>,
        mut observer: impl FnMut(&TestCase, &TestResult) -> Result<()>,
    ) -> Result<SuiteSummary> {
        let mut summary = SuiteSummary::default();
        let mut timeout_count = 0;
        for case in cases {
            let case = case.borrow();
            show_progress(&format!("{}{}", self.progress_prefix, case.name));
            let (data, result) = match case.load_data() {
                Ok(data) => (Some(Rc::clone(&data)), self.judge_case(program, case, &data)?),
                Err(error) => {
                    (None, TestResult::from_reason(Verdict::InvalidCase, error.to_string()))
                }
            };
            observer(case, &result)?;
            summary.run_count += 1;
            summary.peak_usage = summary.peak_usage.take_maximum(result.run.report.usage);
            timeout_count += usize::from(result.verdict == Verdict::TimeLimitExceeded);
            let name = case.name.clone();
            match (result.verdict, data) {
                (Verdict::Accepted, _) => {
                    *summary.passed_counts.entry(case.class).or_default() += 1
                }
                (Verdict::InvalidCase, _) | (_, None) => {
                    summary
                        .first_invalid_case
                        .get_or_insert(InvalidCase { name, reason: result.error.reason });
                }
                (_, Some(data)) => {
                    summary.first_failure.get_or_insert(Failure {
                        name,
                        origin: case.origin,
                        data,
                        result,
                        is_shrunk: false,
                    });
                }
            }
            match self.stop_policy {
                StopPolicy::FirstFailure if summary.first_failure.is_some() => break,
                StopPolicy::AfterTimeouts(max_count) if timeout_count >= max_count => break,
                _ => {}
            }
        }
        Ok(summary)
    }

    /// A correct program may fail on an input that violates the constraints, so that is not its fault.
    fn judge_case(
        &self,
        program: &mut Program<'_>,
        case: &TestCase,
        data: &TestData,
    ) -> Result<TestResult> {
        let result = run_with_pypy_fallback(program, data, self.custom_checker)?;
        if result.verdict != Verdict::Accepted
            && case.origin == Origin::Directory
            && let Some(problem) = data.problem
            && let Err(violation) = problem.validate_input(&data.input)
        {
            let violation: String = escape_controls(&violation).chars().take(200).collect();
            let reason = format!(
                "the input violates the constraints of {}: {violation}; so this {} does not count",
                problem.files.name, result.verdict
            );
            return Ok(TestResult::from_reason(Verdict::InvalidCase, reason));
        }
        Ok(result)
    }
}
