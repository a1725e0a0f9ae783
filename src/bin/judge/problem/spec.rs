//! The functions and tests that each problem defines.

use crate::checker::Checker;
use crate::checker::validator::Validation;
use crate::generator::GeneratorParams;
use crate::generator::random::Random;
use crate::model::parse::ParseResult;
use crate::model::trace::Trace;
use mazes::error::Result;
use mazes::reader::Reader;
use std::str::Lines;

/// The operations on a problem's inputs, which have type `T`.
pub struct ProblemSpec<T: 'static> {
    /// Parses the statement's format, without any code of the fast solution.
    pub parse_plain: fn(&mut Lines<'_>) -> ParseResult<T>,
    /// Parses every form that the fast solution accepts.
    pub parse_lenient: fn(&mut Reader<'_>) -> Result<T>,
    /// Formats an input in the statement's format.
    pub format_input: fn(&T) -> String,
    /// The validator: checks the constraints of the statement.
    pub validate: fn(&T) -> Validation,
    /// Solves an input with the textbook, and returns the checker for its outputs.
    pub create_checker: fn(T) -> Checker,
    /// Runs the textbook's search on each maze or query, for pictures.
    pub trace_searches: fn(&T) -> Vec<Trace>,
    /// Generates an input with sides up to the argument. It may violate the other constraints.
    pub generate_random: fn(&mut Random, usize) -> T,
    /// Generates an input, which is valid if the size and count are within the statement.
    pub generate_shaped: fn(&mut Random, GeneratorParams<'_>) -> T,
    pub test_groups: &'static [TestGroup<T>],
}

/// The role of a test. Tests run in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TestKind {
    /// A small input that is designed to catch one mistake.
    Targeted,
    /// An input of the largest size that is designed to catch one mistake.
    Large,
    Random,
}

pub(super) enum InputSource<T> {
    Literal(&'static str),
    Generator(fn(&mut Random) -> T),
}

/// Tests that share a name and a generator.
pub struct TestGroup<T> {
    pub(super) name: &'static str,
    /// The mistake that the tests catch, or for random tests a description of their inputs.
    pub(super) description: &'static str,
    pub(super) kind: TestKind,
    pub(super) count: usize,
    pub(super) source: InputSource<T>,
}

impl<T> TestGroup<T> {
    /// Creates one targeted test from `input`, in any form that the fast solution accepts.
    pub const fn new_literal(
        name: &'static str,
        description: &'static str,
        input: &'static str,
    ) -> Self {
        TestGroup {
            name,
            description,
            kind: TestKind::Targeted,
            count: 1,
            source: InputSource::Literal(input),
        }
    }

    /// Creates `count` small targeted tests. Invalid and duplicate inputs are generated again.
    pub const fn new_targeted(
        count: usize,
        name: &'static str,
        description: &'static str,
        generate: fn(&mut Random) -> T,
    ) -> Self {
        TestGroup {
            name,
            description,
            kind: TestKind::Targeted,
            count,
            source: InputSource::Generator(generate),
        }
    }

    /// Like [`new_targeted`](TestGroup::new_targeted), for tests without a specific target.
    pub const fn new_random(
        count: usize,
        name: &'static str,
        description: &'static str,
        generate: fn(&mut Random) -> T,
    ) -> Self {
        TestGroup {
            kind: TestKind::Random,
            ..Self::new_targeted(count, name, description, generate)
        }
    }

    /// Creates one test of the largest size. `generate` must return a valid input.
    pub const fn new_large(
        name: &'static str,
        description: &'static str,
        generate: fn(&mut Random) -> T,
    ) -> Self {
        TestGroup { kind: TestKind::Large, ..Self::new_targeted(1, name, description, generate) }
    }
}
