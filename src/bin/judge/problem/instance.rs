//! Erases the input type of a [`ProblemSpec`], so that one table can hold every problem.

use super::spec::{InputSource, ProblemSpec, TestGroup, TestKind};
use crate::checker::Checker;
use crate::checker::validator::Validation;
use crate::generator::GeneratorParams;
use crate::generator::random::Random;
use crate::model::parse::ParseResult;
use crate::model::reduction::{Reducible, ReductionResult, minimise_input};
use crate::model::trace::Trace;
use mazes::error::Result;
use mazes::reader::Reader;
use mazes::textbook::input::read_line;
use std::collections::HashSet;
use std::rc::Rc;

/// A parsed input of any problem.
pub type Instance = Rc<dyn AnyInstance>;

/// The functions of a [`ProblemSpec`], applied to one input.
pub trait AnyInstance {
    fn format_input(&self) -> String;
    fn validate_constraints(&self) -> Validation;
    fn create_checker(&self) -> Checker;
    /// Returns the total number of cells in its pictures, or `None` for a graph.
    fn count_cells(&self) -> Option<usize>;
    fn trace_searches(&self) -> Vec<Trace>;
    /// Passes smaller valid inputs to `test`, and continues from each that it accepts.
    fn try_reductions(&self, test: &mut dyn FnMut(Instance) -> ReductionResult);
}

/// One test of a [`TestGroup`].
pub struct GeneratedTest {
    pub name: String,
    /// The name of its whole group, such as `tiny-1..30`.
    pub group_name: String,
    pub description: &'static str,
    pub kind: TestKind,
    /// A large input is generated only on demand.
    pub generate: Box<dyn Fn() -> Instance>,
}

/// A [`ProblemSpec`] of any input type.
pub trait AnySpec {
    fn parse_plain(&'static self, text: &str) -> ParseResult<Instance>;
    fn parse_lenient(&'static self, input: &mut Reader<'_>) -> Result<Instance>;
    /// Returns a valid input.
    fn generate_random(&'static self, seed: u64) -> Instance;
    fn generate_shaped(&'static self, seed: u64, params: GeneratorParams<'_>) -> Instance;
    /// Returns the tests, whose inputs differ from each other and from `known_inputs`.
    fn list_tests(&'static self, known_inputs: HashSet<String>) -> Vec<GeneratedTest>;
}

struct TypedInstance<T: 'static> {
    spec: &'static ProblemSpec<T>,
    value: T,
}

impl<T: Reducible> AnyInstance for TypedInstance<T> {
    fn format_input(&self) -> String {
        (self.spec.format_input)(&self.value)
    }

    fn validate_constraints(&self) -> Validation {
        (self.spec.validate)(&self.value)
    }

    fn create_checker(&self) -> Checker {
        (self.spec.create_checker)(self.value.clone())
    }

    fn count_cells(&self) -> Option<usize> {
        self.value.count_cells()
    }

    fn trace_searches(&self) -> Vec<Trace> {
        (self.spec.trace_searches)(&self.value)
    }

    fn try_reductions(&self, test: &mut dyn FnMut(Instance) -> ReductionResult) {
        minimise_input(self.value.clone(), |value| match (self.spec.validate)(value) {
            Ok(()) => test(self.spec.wrap_value(value.clone())),
            Err(_) => ReductionResult::Rejected,
        });
    }
}

impl<T: Reducible> ProblemSpec<T> {
    fn wrap_value(&'static self, value: T) -> Instance {
        Rc::new(TypedInstance { spec: self, value })
    }

    fn is_valid(&self, value: &T) -> bool {
        (self.validate)(value).is_ok()
    }

    /// Returns the generator for the test of `group` that has this `name`.
    fn prepare_test(
        &'static self,
        group: &TestGroup<T>,
        name: &str,
        known_inputs: &mut HashSet<String>,
    ) -> Box<dyn Fn() -> Instance> {
        let mut random = Random::from_name(0, name);
        let value = match group.source {
            InputSource::Generator(generate) if group.kind == TestKind::Large => {
                return Box::new(move || self.wrap_value(generate(&mut random.clone())));
            }
            InputSource::Generator(generate) => random.sample_until(generate, |value| {
                self.is_valid(value) && !known_inputs.contains(&(self.format_input)(value))
            }),
            InputSource::Literal(text) => (self.parse_lenient)(&mut Reader::new(text.as_bytes()))
                .expect("a literal test is well formed"),
        };
        known_inputs.insert((self.format_input)(&value));
        let instance = self.wrap_value(value);
        Box::new(move || instance.clone())
    }
}

impl<T: Reducible> AnySpec for ProblemSpec<T> {
    fn parse_plain(&'static self, text: &str) -> ParseResult<Instance> {
        let mut lines = text.lines();
        let value = (self.parse_plain)(&mut lines)?;
        match read_line(&mut lines) {
            "" => Ok(self.wrap_value(value)),
            line => Err(format!("expected the end of the input, found {line:?}")),
        }
    }

    fn parse_lenient(&'static self, input: &mut Reader<'_>) -> Result<Instance> {
        Ok(self.wrap_value((self.parse_lenient)(input)?))
    }

    fn generate_random(&'static self, seed: u64) -> Instance {
        let mut random = Random::new(seed);
        let mut side = random.choose_item(&[3, 5, 8, 12]);
        // Most bugs appear on small inputs, which shrink quickly. So the first seeds stay small.
        if seed > 40 && random.next_bool(20) {
            side = random.choose_item(&[20, 20, 30, 30, 50, 50, 100, 100, 300, 1000]);
        }
        self.wrap_value(random.sample_until(
            |random| (self.generate_random)(random, side),
            |value| self.is_valid(value),
        ))
    }

    fn generate_shaped(&'static self, seed: u64, params: GeneratorParams<'_>) -> Instance {
        self.wrap_value((self.generate_shaped)(&mut Random::from_name(seed, params.shape), params))
    }

    fn list_tests(&'static self, mut known_inputs: HashSet<String>) -> Vec<GeneratedTest> {
        let mut tests = Vec::new();
        for group in self.test_groups {
            for number in 1..=group.count {
                let (name, group_name) = match group.count {
                    1 => (group.name.to_string(), group.name.to_string()),
                    count => {
                        (format!("{}-{number}", group.name), format!("{}-1..{count}", group.name))
                    }
                };
                let generate = self.prepare_test(group, &name, &mut known_inputs);
                tests.push(GeneratedTest {
                    name,
                    group_name,
                    description: group.description,
                    kind: group.kind,
                    generate,
                });
            }
        }
        tests.sort_by_key(|test| test.kind);
        tests
    }
}
