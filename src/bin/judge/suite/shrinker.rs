//! Replaces the input of a failure with a smaller one that gets the same verdict.

use crate::console::show_progress;
use crate::model::reduction::ReductionResult;
use crate::problem::{Instance, TestKind};
use crate::runner::Runner;
use crate::suite::Failure;
use crate::suite::judging::run_test_case;
use crate::suite::test_case::{Origin, TestData};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// An input is shrunk only if it has at most this many lines, of at most this many bytes each.
const MAX_SHRINKABLE_SIDE: usize = 100;
const SHRINK_TIMEOUT: Duration = Duration::from_secs(10);

/// Returns whether `text` has at most `max_lines` lines of at most `max_len` bytes.
pub fn has_size_within(text: &[u8], max_lines: usize, max_len: usize) -> bool {
    let mut lines = text.split(|&byte| byte == b'\n').enumerate();
    lines.all(|(index, line)| index <= max_lines && line.len() <= max_len)
}

fn is_shrinkable(data: &TestData) -> bool {
    has_size_within(&data.input, MAX_SHRINKABLE_SIDE, MAX_SHRINKABLE_SIDE)
}

/// Shrinks a failure on a generated input, until `SHRINK_TIMEOUT` at the latest.
pub fn shrink_failure(failure: &mut Failure, runner: &Runner<'_>) {
    let (Some(problem), Origin::Generated { .. } | Origin::Seed(_)) =
        (failure.data.problem, failure.origin)
    else {
        return;
    };
    let verdict = failure.result.verdict;
    let deadline = Instant::now() + SHRINK_TIMEOUT;
    let try_instance = |failure: &mut Failure, instance: Instance| {
        let Ok(data) = TestData::from_instance(problem, &instance) else {
            return ReductionResult::Stop;
        };
        show_progress(&format!("{verdict}: shrinking, trying {} bytes", data.input.len()));
        match (Instant::now() < deadline).then(|| run_test_case(runner, &data, None)) {
            Some(Ok(result)) if result.verdict == verdict && is_shrinkable(&data) => {
                (failure.data, failure.result, failure.is_shrunk) = (Rc::new(data), result, true);
                ReductionResult::Accepted
            }
            Some(Ok(_)) => ReductionResult::Rejected,
            _ => ReductionResult::Stop,
        }
    };
    // A large input is too slow to reduce, but a wrong output usually also occurs on a random test.
    if !is_shrinkable(&failure.data) && verdict.is_wrong_output() {
        let random_tests =
            problem.list_tests().into_iter().filter(|test| test.kind == TestKind::Random);
        for test in random_tests {
            if !matches!(try_instance(failure, (test.generate)()), ReductionResult::Rejected) {
                break;
            }
        }
    }
    if is_shrinkable(&failure.data)
        && let Some(instance) = failure.data.parse_instance()
    {
        instance.try_reductions(&mut |smaller| try_instance(failure, smaller));
    }
}
