//! Checkers decide whether an output is correct. Validators decide whether an input is valid.

pub mod output;
pub mod paths;
pub mod validator;

use self::output::{OutputReader, Unit, quote_text};
use crate::model::maze::Cell;

/// The reason why an output is rejected.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CheckerError {
    pub reason: String,
    pub kind: ErrorKind,
    /// The index of the maze or query within the input.
    pub case_index: usize,
    /// The path that the output has for it, if any.
    pub path: Vec<Cell>,
    /// The index in `path` of the first cell that violates a rule.
    pub invalid_step: Option<usize>,
    /// The mistake that usually causes this error.
    pub hint: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ErrorKind {
    /// The output is well formed, but incorrect.
    #[default]
    Answer,
    /// The output is not in the problem's format.
    Format,
}

impl CheckerError {
    pub fn wrong_answer(reason: String) -> CheckerError {
        CheckerError { reason, ..CheckerError::default() }
    }

    pub fn wrong_format(reason: String) -> CheckerError {
        CheckerError { kind: ErrorKind::Format, ..CheckerError::wrong_answer(reason) }
    }
}

pub type CheckResult<T> = Result<T, CheckerError>;
/// The path of each maze or query. It is empty if there is none.
pub type Paths = Vec<Vec<Cell>>;

/// Fails with a wrong answer unless `condition` is true.
pub fn ensure_that(condition: bool, reason: impl FnOnce() -> String) -> CheckResult<()> {
    if condition { Ok(()) } else { Err(CheckerError::wrong_answer(reason())) }
}

/// Like [`ensure_that`], for a rule about the cell at index `step` of a path.
pub fn ensure_at_step(
    step: usize,
    condition: bool,
    reason: impl FnOnce() -> String,
) -> CheckResult<()> {
    ensure_that(condition, reason)
        .map_err(|error| CheckerError { invalid_step: Some(step), ..error })
}

/// Returns the maximum rounding error of a `sum`: one unit of the sixth decimal digit, plus four
/// ULPs for each term.
pub fn get_tolerance(sum: f64, term_count: usize) -> f64 {
    1e-6 + sum * (4.0 * f64::EPSILON) * term_count as f64
}

type CheckFunction = dyn Fn(&mut OutputReader<'_>) -> CheckResult<Paths>;

/// Checks outputs for one input.
pub struct Checker {
    check: Box<CheckFunction>,
    unit: Unit,
}

impl Checker {
    /// Creates a checker that reads a whole output with `check`.
    pub fn new(check: impl Fn(&mut OutputReader<'_>) -> CheckResult<Paths> + 'static) -> Checker {
        Checker { check: Box::new(check), unit: Unit::Line }
    }

    /// Makes each token count as a line, so that any white space may separate tokens.
    pub fn with_token_reader(self) -> Checker {
        Checker { unit: Unit::Token, ..self }
    }

    /// Creates a checker that requires the same tokens as in `answer`.
    pub fn from_answer(answer: &[u8]) -> Checker {
        let answer = String::from_utf8_lossy(answer).into_owned();
        let check = move |out: &mut OutputReader<'_>| {
            let reject = |out: &OutputReader<'_>, expected: &str| {
                Err(CheckerError::wrong_answer(out.reject_text(expected).reason))
            };
            for token in answer.split_ascii_whitespace() {
                if !out.consume_line(token) {
                    return reject(out, &quote_text(token));
                }
            }
            if out.is_at_end() { Ok(Vec::new()) } else { reject(out, "the end of the output") }
        };
        Checker::new(check).with_token_reader()
    }

    /// Returns the paths in `output` if it is correct.
    pub fn check_output(&self, output: &[u8]) -> CheckResult<Paths> {
        let text = str::from_utf8(output).ok().filter(|text| !text.contains('\0'));
        let text =
            text.ok_or_else(|| CheckerError::wrong_format("the output is not UTF-8 text".into()))?;
        let mut out = OutputReader::new(text, self.unit);
        let paths = (self.check)(&mut out)
            .map_err(|error| CheckerError { path: out.path.clone(), ..error })?;
        if !out.is_at_end() {
            return Err(out.reject_text("the end of the output"));
        }
        Ok(paths)
    }
}
