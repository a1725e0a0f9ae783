//! `judge gen`, and the generator options that `judge bench` shares.

use crate::cli::Subcommand;
use crate::cli::arguments::{Arguments, OptionSpec};
use crate::console::{escape_controls, print_stderr, print_stdout, show_progress};
use crate::files::{create_file, format_path, is_occupied, read_file};
use crate::generator::GeneratorParams;
use crate::generator::random::Random;
use crate::problem::{Instance, Problem};
use crate::suite::loader::{list_generated_tests, list_samples, select_tests, strip_problem_name};
use crate::suite::test_case::TestCase;
use mazes::error::{Error, Result};
use std::path::Path;
use std::process::ExitCode;

pub const SEED: OptionSpec = OptionSpec::new_value("--seed", "N", "the random seed (default 1)");
pub const SIZE: OptionSpec = OptionSpec::new_value(
    "--size",
    "N",
    "the side of a maze, dungeon or voxel map, or the approximate edge count of a graph",
);
pub const COUNT: OptionSpec =
    OptionSpec::new_value("--count", "N", "the number of dungeons or voxel queries");
pub const SHAPE: OptionSpec = OptionSpec::new_value(
    "--shape",
    "NAME",
    "for mazes and voxels: open; sparse, random, dense (random walls); blocks; wall (with one hole); maze, \
    bushy, braided, halls (carved); rooms; serpentine, columns, wide, diagonal, spiral (corridors); thin (a \
    long strip). For some problems: near (adjacent endpoints), edge (a start at the border), tiny (many small \
    dungeons), ties (many equal paths). For graphs: random, lattice, line, shortcuts, complete, hub",
);
const TEST: OptionSpec = OptionSpec::new_value(
    "--test",
    "NAME",
    "print the input of a test, by the name that `judge test` prints. For a group, an empty line separates the inputs",
);
const TESTS: OptionSpec = OptionSpec::new_value(
    "--tests",
    "DIR",
    "write all tests, or those of --test, to DIR as NAME.in and NAME.out. No file is overwritten",
);

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "gen",
    operands: "PROBLEM",
    summary: "Prints a valid input, which is the same on every platform.",
    details: "\
With only a seed, it prints the input that `judge stress` uses for that seed.
With a size, count or shape, the seed determines the rest. Only a size or a
count can exceed the constraints, and a note then says so.
",
    options: &[SEED, SIZE, COUNT, SHAPE, TEST, TESTS],
    error_status: None,
    run: run_generate,
};

/// The parsed values of `--seed`, `--size`, `--count` and `--shape`.
pub struct GeneratorOptions {
    pub seed: u64,
    /// The shape of `--shape`, or else all shapes.
    pub shapes: Vec<&'static str>,
    pub size: usize,
    pub count: usize,
}

pub fn parse_seed(arguments: &Arguments) -> Result<u64> {
    Ok(arguments.get_number(&SEED, 0..=u64::MAX)?.unwrap_or(1))
}

impl GeneratorOptions {
    pub fn parse(
        arguments: &Arguments,
        problem: &Problem,
        default_size: usize,
        default_count: usize,
    ) -> Result<GeneratorOptions> {
        let mut shapes = problem.scale.list_shapes();
        if let Some(name) = arguments.get_text(&SHAPE) {
            let message = format!(
                "unknown shape \"{}\"; expected one of {}",
                escape_controls(&name),
                shapes.join(", ")
            );
            shapes = vec![
                shapes
                    .into_iter()
                    .find(|&shape| shape == name)
                    .ok_or_else(|| arguments.usage_error(message))?,
            ];
        }
        let size = arguments
            .get_number(&SIZE, 1..=problem.scale.generator_max_size)?
            .unwrap_or(default_size);
        let count = match problem.scale.count.map(|range| (range.get_generator_max)(size)) {
            Some(max) => arguments.get_number(&COUNT, 1..=max)?.unwrap_or(default_count.min(max)),
            None if arguments.has_option(&COUNT) => {
                return Err(arguments
                    .usage_error(format!("--count is not supported by {}", problem.files.name)));
            }
            None => 1,
        };
        Ok(GeneratorOptions { seed: parse_seed(arguments)?, shapes, size, count })
    }

    pub fn generate_instance(&self, problem: &Problem, shape: &str) -> Instance {
        problem.spec.generate_shaped(
            self.seed,
            GeneratorParams { size: self.size, shape, count: self.count },
        )
    }
}

/// Returns a note if `instance` violates the constraints.
pub fn format_violation_note(problem: &Problem, instance: &Instance) -> Option<String> {
    let violation = instance.validate_constraints().err()?;
    Some(format!(
        "note: this exceeds the constraints of {} ({violation}), so a correct program may fail\n",
        problem.files.name
    ))
}

/// Writes `cases` to `directory`. If any file exists with other contents, nothing is written.
fn write_tests(problem: &Problem, cases: &[TestCase], directory: &Path) -> Result<()> {
    let get_paths = |case: &TestCase| {
        ["in", "out"].map(|extension| {
            directory.join(format!("{}.{extension}", strip_problem_name(Some(problem), &case.name)))
        })
    };
    for case in cases.iter().filter(|case| get_paths(case).iter().any(|path| is_occupied(path))) {
        show_progress(&case.name);
        let data = case.load_data()?;
        for (path, contents) in get_paths(case).iter().zip([&data.input, &data.answer.text]) {
            if is_occupied(path) && read_file(path)? != *contents {
                return Err(Error::BadInput(format!(
                    "will not overwrite {}, which has other contents; nothing was written",
                    format_path(path)
                )));
            }
        }
    }
    for case in cases.iter().filter(|case| !get_paths(case).iter().all(|path| is_occupied(path))) {
        show_progress(&case.name);
        let data = case.load_data()?;
        for (path, contents) in get_paths(case).iter().zip([&data.input, &data.answer.text]) {
            if !is_occupied(path) {
                create_file(path, contents)?;
            }
        }
    }
    print_stdout(format!("{} tests written to {}\n", cases.len(), format_path(directory)))
}

fn output_tests(problem: &'static Problem, arguments: &Arguments) -> Result<()> {
    let name = arguments.get_text(&TEST);
    let mut cases = list_samples(
        problem,
        if name.is_some() { problem.files.samples.into() } else { problem.get_valid_samples() },
    );
    cases.extend(list_generated_tests(problem));
    if let Some(name) = name {
        cases = select_tests(cases, Some(problem), &name)?;
    }
    if let Some(directory) = arguments.get_path(&TESTS) {
        return write_tests(problem, &cases, &directory);
    }
    if cases.len() > 1 {
        print_stderr(format!(
            "note: this group has {} inputs, separated by empty lines; add --tests DIR to write them as files\n",
            cases.len()
        ));
    }
    for (index, case) in cases.iter().enumerate() {
        print_stdout(if index > 0 { "\n" } else { "" })?;
        print_stdout(String::from_utf8_lossy(&case.load_data()?.input))?;
    }
    Ok(())
}

fn run_generate(mut arguments: Arguments) -> Result<ExitCode> {
    let problem = arguments.take_problem()?;
    arguments.reject_extra_operands()?;
    if arguments.has_option(&TEST) || arguments.has_option(&TESTS) {
        arguments.reject_options(
            &[SEED, SIZE, COUNT, SHAPE],
            "with --test or --tests, because the tests are fixed",
        )?;
        return output_tests(problem, &arguments).map(|()| ExitCode::SUCCESS);
    }
    let options = GeneratorOptions::parse(&arguments, problem, problem.scale.default_size, 1)?;
    let instance = if [SIZE, COUNT, SHAPE].iter().any(|option| arguments.has_option(option)) {
        options.generate_instance(problem, Random::new(options.seed).choose_item(&options.shapes))
    } else {
        problem.spec.generate_random(options.seed)
    };
    format_violation_note(problem, &instance).into_iter().for_each(print_stderr);
    print_stdout(instance.format_input()).map(|()| ExitCode::SUCCESS)
}
