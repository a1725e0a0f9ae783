//! The solutions on the inputs that the judge generates. Each input is generated once, and serves
//! the validator, the fast solution and the textbook solution.

use crate::generator::GeneratorParams;
use crate::problem::{Instance, Problem, TestKind};
use crate::problems::PROBLEMS;
use crate::support::run_in_parallel;
use crate::{assert_accepted, solve};
use std::collections::HashSet;

fn for_each_problem(check: impl Fn(&Problem) + Sync) {
    let indices: Vec<_> = (0..PROBLEMS.len()).collect();
    run_in_parallel(&indices, |&index| check(&PROBLEMS[index]));
}

/// Returns the text of `instance`, after it has been parsed again and validated.
#[track_caller]
fn format_valid_input(problem: &Problem, instance: &Instance, name: &str) -> String {
    let input = instance.format_input();
    assert_eq!(problem.validate_input(input.as_bytes()), Ok(()), "{} {name}", problem.files.name);
    input
}

#[test]
fn every_test_is_valid_distinct_and_solved() {
    for_each_problem(|problem| {
        let mut inputs: HashSet<_> =
            problem.files.samples.iter().map(|sample| sample.input.to_string()).collect();
        let mut names = HashSet::new();
        for test in problem.list_tests() {
            let name = format!("{}/{}", problem.files.name, test.name);
            let instance = (test.generate)();
            let input = format_valid_input(problem, &instance, &name);
            let checker = instance.create_checker();
            let output = solve(problem.files.name, &input).output;
            assert_eq!(checker.check_output(output.as_bytes()).err(), None, "{name}");
            // The ignored test in `cli/test_command` runs the textbook on the large tests.
            if let Some(textbook) = problem.files.textbook
                && test.kind != TestKind::Large
            {
                let output = (textbook.solve)(&mut input.lines()).unwrap();
                assert_eq!(checker.check_output(output.as_bytes()).err(), None, "{name}");
            }
            assert!(inputs.insert(input) && names.insert(test.name), "{name} is a duplicate");
        }
        assert!(names.len() > 70, "{}", problem.files.name);
    });
}

#[test]
fn stress_inputs_are_valid_and_solved_and_some_are_large() {
    for_each_problem(|problem| {
        let mut max_len = 0;
        for seed in 1..=300 {
            let instance = problem.spec.generate_random(seed);
            let input = format_valid_input(problem, &instance, &format!("seed {seed}"));
            assert_accepted(problem.files.name, &input);
            max_len = max_len.max(input.len());
        }
        assert!(problem.scale.statement_max_size <= 10 || max_len > 8000, "{}", problem.files.name);
    });
}

#[test]
fn small_stress_inputs_include_cases_with_and_without_a_path() {
    let no_path_outputs = [
        ("astar", "not found"),
        ("depth_marks", "not found"),
        ("labyrinth", "NO"),
        ("monsters", "NO"),
        ("dungeon", "Trapped"),
        ("astar3d", "not found"),
        ("graph3d", "not found"),
        ("shortest_path", "-1"),
    ];
    for (name, no_path) in no_path_outputs {
        let spec = crate::problems::find_problem(name).unwrap().spec;
        let inputs = (1..=60).map(|seed| spec.generate_random(seed).format_input());
        let count = inputs.filter(|input| solve(name, input).output.contains(no_path)).count();
        assert!((1..60).contains(&count), "{name}: {count}");
    }
}

#[test]
fn every_shape_has_a_path_at_every_size() {
    for_each_problem(|problem| {
        let name = problem.files.name;
        let max_size = match problem.scale.generator_max_size {
            0..=999 => 20,
            1000..=10_000 => 100,
            _ => 20_000,
        };
        for shape in problem.scale.list_shapes() {
            for size in [1, 2, 3, 4, 5, 10, 17, max_size] {
                let params = GeneratorParams { size, shape, count: 3 };
                let input = problem.spec.generate_shaped(size as u64, params).format_input();
                assert_accepted(name, &input);
                let output = solve(name, &input).output;
                let has_no_path = output
                    .lines()
                    .any(|line| ["Path not found.", "NO", "Trapped!", "-1"].contains(&line));
                // The fixed endpoints of a 10x10 problem need not be connected.
                let has_fixed_endpoints = size == 10 && problem.scale.statement_max_size == 10;
                assert!(!output.is_empty(), "{name} {shape} {size}");
                assert!(!has_no_path || has_fixed_endpoints, "{name} {shape} {size}");
            }
        }
    });
}

#[test]
#[ignore = "exhaustive"]
fn every_shape_is_valid_at_the_default_and_the_maximum_size() {
    for_each_problem(|problem| {
        let scale = &problem.scale;
        let max_count = scale.count.as_ref().map_or(1, |count| count.statement_max);
        for (seed, shape) in (1..).zip(scale.list_shapes()) {
            for (size, count) in [(scale.default_size, 1), (scale.statement_max_size, max_count)] {
                let params = GeneratorParams { size, shape, count };
                format_valid_input(problem, &problem.spec.generate_shaped(seed, params), shape);
            }
        }
    });
}
