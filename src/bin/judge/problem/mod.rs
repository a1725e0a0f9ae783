//! The interface between the judge and one problem. Each file in `problems` defines a [`Problem`].

pub mod files;
mod instance;
mod scale;
mod spec;

pub use self::instance::{AnySpec, GeneratedTest, Instance};
pub use self::scale::Scale;
pub use self::spec::{ProblemSpec, TestGroup, TestKind};

use self::files::{ProblemFiles, Sample, TextbookSolution};
use crate::checker::validator::Validation;
use crate::runner::limits::ResourceLimits;
use mazes::error::{Error, Result};
use mazes::reader::{Reader, Source};
use mazes::writer::Writer;
use std::path::Path;

/// The real judge of a problem, which determines how a submission is built.
#[derive(Clone, Copy, PartialEq)]
pub enum OnlineJudge {
    Cses,
    KattisOrPoj,
    LibraryChecker,
    Nowcoder,
    None,
}

pub struct Problem {
    pub files: ProblemFiles,
    pub judge: OnlineJudge,
    pub limits: ResourceLimits,
    pub scale: Scale,
    /// A [`ProblemSpec`].
    pub spec: &'static dyn AnySpec,
}

/// A correct output.
#[derive(Default)]
pub struct Answer {
    pub text: Vec<u8>,
    /// True if there is no path and the format cannot express that. The exit status may then be 1.
    pub has_no_route: bool,
}

fn create_reader<'b>(bytes: &'b [u8], path: Option<&Path>) -> Reader<'b> {
    let name = path.map(|path| path.to_string_lossy().into_owned());
    Reader::joining(vec![Source { name, bytes: Box::new(bytes) }])
}

impl Problem {
    /// Runs the fast solution on `input`, which decides whether it is well formed. Errors name `path`.
    pub fn compute_answer(&self, input: &[u8], path: Option<&Path>) -> Result<Answer> {
        let mut text = Vec::new();
        let mut out = Writer::new(&mut text);
        match (self.files.solve)(&mut create_reader(input, path), &mut out).and(out.flush()) {
            Err(Error::NoRoute(_)) => Ok(Answer { text, has_no_route: true }),
            result => result.map(|()| Answer { text, has_no_route: false }),
        }
    }

    /// Parses `input` in any form that the fast solution accepts, without solving it.
    pub fn parse_lenient(&self, input: &[u8], path: Option<&Path>) -> Result<Instance> {
        self.spec.parse_lenient(&mut create_reader(input, path))
    }

    /// Parses and solves `input`. Plain input is parsed independently of the fast solution.
    pub fn load_input(&self, input: &[u8], path: Option<&Path>) -> Result<(Instance, Answer)> {
        let answer = self.compute_answer(input, path)?;
        match str::from_utf8(input).ok().and_then(|text| self.spec.parse_plain(text).ok()) {
            Some(instance) => Ok((instance, answer)),
            None => Ok((self.parse_lenient(input, path)?, answer)),
        }
    }

    /// Requires that the well-formed `input` satisfies the constraints and is in the plain format.
    pub fn validate_input(&self, input: &[u8]) -> Validation {
        match self.spec.parse_plain(&String::from_utf8_lossy(input)) {
            Ok(instance) => instance.validate_constraints(),
            Err(reason) => {
                self.parse_lenient(input, None)
                    .map_or(Ok(()), |instance| instance.validate_constraints())?;
                Err(format!("it must be in the statement's format: {reason}"))
            }
        }
    }

    /// Returns the samples that satisfy the constraints. Only those are given to a submission.
    pub fn get_valid_samples(&self) -> Vec<Sample> {
        let samples = self.files.samples.iter().copied();
        samples.filter(|sample| self.validate_input(sample.input.as_bytes()).is_ok()).collect()
    }

    /// Returns the tests that follow the samples, in the order in which they run.
    pub fn list_tests(&self) -> Vec<GeneratedTest> {
        self.spec
            .list_tests(self.files.samples.iter().map(|sample| sample.input.to_string()).collect())
    }

    pub fn get_textbook(&self) -> Result<TextbookSolution> {
        self.files
            .textbook
            .ok_or_else(|| Error::BadInput(format!("{} has no textbook solution", self.files.name)))
    }
}
