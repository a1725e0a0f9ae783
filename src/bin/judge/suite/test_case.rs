//! A test case, whose data is loaded when it is first needed.

use crate::checker::{Checker, CheckerError};
use crate::problem::{Answer, Instance, Problem, TestKind};
use mazes::error::{Error, Result};
use std::cell::OnceCell;
use std::rc::Rc;

/// The column of the class table that counts a test.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TestClass {
    Sample,
    Small,
    Large,
}

/// Where a test case comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Sample,
    Generated {
        kind: TestKind,
        description: &'static str,
    },
    /// A seed of `judge stress`.
    Seed(u64),
    /// The user's files, which may violate the constraints.
    Directory,
}

pub struct TestCase {
    pub name: String,
    /// Consecutive tests of one group share a line of the output.
    pub group_name: String,
    pub class: TestClass,
    pub origin: Origin,
    load: Box<dyn Fn() -> Result<TestData>>,
    cache: Option<OnceCell<Rc<TestData>>>,
}

impl TestCase {
    pub fn new(
        name: String,
        class: TestClass,
        origin: Origin,
        load: impl Fn() -> Result<TestData> + 'static,
    ) -> TestCase {
        TestCase {
            group_name: name.clone(),
            name,
            class,
            origin,
            load: Box::new(load),
            cache: None,
        }
    }

    /// Keeps the data in memory after it is loaded, for use by many submissions.
    pub fn enable_cache(&mut self) {
        self.cache = Some(OnceCell::new());
    }

    /// An error means that the case is invalid.
    pub fn load_data(&self) -> Result<Rc<TestData>> {
        if let Some(data) = self.cache.as_ref().and_then(OnceCell::get) {
            return Ok(Rc::clone(data));
        }
        let data = Rc::new((self.load)()?);
        if let Some(cache) = &self.cache {
            cache.get_or_init(|| Rc::clone(&data));
        }
        Ok(data)
    }
}

pub struct TestData {
    /// `None` for a user's own problem.
    pub problem: Option<&'static Problem>,
    pub input: Vec<u8>,
    pub answer: Answer,
    pub checker: Checker,
}

impl TestData {
    pub fn from_instance(problem: &'static Problem, instance: &Instance) -> Result<TestData> {
        let input = instance.format_input().into_bytes();
        let answer = problem.compute_answer(&input, None)?;
        Ok(TestData { problem: Some(problem), input, answer, checker: instance.create_checker() })
    }

    /// Parses `input`. A `given_answer` must be correct, and is the one that reports show.
    pub fn from_text(
        problem: &'static Problem,
        input: Vec<u8>,
        given_answer: Option<Vec<u8>>,
    ) -> Result<TestData> {
        let (instance, mut answer) = problem.load_input(&input, None)?;
        let checker = instance.create_checker();
        if let Some(text) = given_answer {
            let reject = |error: CheckerError| {
                Error::BadInput(format!("its answer file is wrong: {}", error.reason))
            };
            checker.check_output(&text).map_err(reject)?;
            answer.text = text;
        }
        Ok(TestData { problem: Some(problem), input, answer, checker })
    }

    /// Creates a case of a user's own problem, whose output must have the tokens of `answer`.
    pub fn from_answer(input: Vec<u8>, answer: Vec<u8>) -> TestData {
        let checker = Checker::from_answer(&answer);
        TestData {
            problem: None,
            input,
            answer: Answer { text: answer, has_no_route: false },
            checker,
        }
    }

    /// Parses the input again, for pictures and shrinking.
    pub fn parse_instance(&self) -> Option<Instance> {
        self.problem?.parse_lenient(&self.input, None).ok()
    }
}
