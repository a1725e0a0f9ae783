//! Tests of the library, the solutions and the judge's problem definitions, all in one process.

// The judge is a binary, so its modules are included by path. Only the judge uses all their items.
#[allow(dead_code)]
#[path = "../../src/bin/judge"]
mod judge {
    pub mod checker;
    pub mod generator;
    pub mod model;
    pub mod problem;
    pub mod problems;
    pub mod runner {
        pub mod limits;
    }
}
#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

mod checkers;
mod differential {
    pub mod generated;
    pub mod grids;
    pub mod spatial;
}
mod mutation;
mod parsing {
    pub mod forms;
    pub mod parse_errors;
    pub mod skipped_text;
    pub mod styles;
    pub mod tokens;
}
mod validators;

use checker::{CheckResult, Paths};
use judge::{checker, generator, model, problem, problems, runner};
use mazes::reader::Reader;
use mazes::writer::Writer;
use std::io::{self, Read};

/// The output of a fast solution, and its error message if it failed.
#[derive(Debug, PartialEq)]
struct Outcome {
    output: String,
    error: Option<String>,
}

impl Outcome {
    fn from_output(output: &str) -> Outcome {
        Outcome { output: output.to_string(), error: None }
    }
}

/// Returns at most `chunk_len` bytes per read, as a pipe may.
struct ChunkedReader<'a> {
    bytes: &'a [u8],
    chunk_len: usize,
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.chunk_len);
        self.bytes.read(&mut buffer[..len])
    }
}

fn solve_in_chunks(problem: &str, input: &str, chunk_len: usize) -> Outcome {
    let mut output = Vec::new();
    let mut out = Writer::new(&mut output);
    let mut reader = Reader::new(ChunkedReader { bytes: input.as_bytes(), chunk_len });
    let solve = problems::find_problem(problem).unwrap().files.solve;
    let error = solve(&mut reader, &mut out).and(out.flush()).err().map(|error| error.to_string());
    Outcome { output: String::from_utf8(output).unwrap(), error }
}

fn solve(problem: &str, input: &str) -> Outcome {
    solve_in_chunks(problem, input, usize::MAX)
}

fn run_checker(problem: &str, input: &str, output: &str) -> CheckResult<Paths> {
    let problem = problems::find_problem(problem).unwrap();
    let (instance, _) = problem.load_input(input.as_bytes(), None).unwrap();
    instance.create_checker().check_output(output.as_bytes())
}

/// Asserts that the checker, which uses the textbook search, accepts the fast solution's output.
/// Returns the paths in that output.
#[track_caller]
fn assert_accepted(problem: &str, input: &str) -> Paths {
    let Outcome { output, error } = solve(problem, input);
    assert!(error.iter().all(|error| error.starts_with("no route")), "{error:?}");
    run_checker(problem, input, &output)
        .unwrap_or_else(|error| panic!("{problem}: {error:?}, on\n{input}"))
}
