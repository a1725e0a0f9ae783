//! `dungeon` (Kattis dungeon, POJ 2251): at most 30×30×30, and at most ten times that volume in
//! total.

use crate::checker::Checker;
use crate::checker::paths::{attribute_error, check_move_count, count_moves};
use crate::checker::validator::{Validation, require_at_most, validate_maze};
use crate::generator::GeneratorParams;
use crate::generator::mazes::{
    enclose_goal, generate_random_maze, generate_with_any_endpoints, mirror_maze,
    move_goal_farthest,
};
use crate::generator::random::Random;
use crate::generator::shapes::generate_shape;
use crate::model::format::{format_layers, format_line};
use crate::model::maze::{Cell, Maze};
use crate::model::parse::{ParseResult, parse_lettered_map, parse_until};
use crate::model::trace::Trace;
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::error::Result;
use mazes::reader::Reader;
use mazes::textbook::input::{read_integer, read_line, read_tokens};
use std::str::Lines;

embed!(dungeon, samples 1 2, textbook);

const SIDE: usize = 30;
const MAX_SIZE: Cell = [SIDE; 3];
const MAX_FULL_COUNT: usize = 10;

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::KattisOrPoj,
    limits: ResourceLimits::DEFAULT,
    scale: Scale::for_cubes(SIDE, MAX_FULL_COUNT, |side| (200_000_000 / side.pow(3)).min(100_000))
        .with_shapes(&["tiny", "thin", "near"]),
    spec: &ProblemSpec {
        parse_plain,
        parse_lenient,
        format_input: |mazes| format_input(mazes),
        validate: |mazes| validate(mazes),
        create_checker,
        trace_searches: |mazes| mazes.iter().map(Trace::from_bfs).collect(),
        generate_random,
        generate_shaped,
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Vec<Maze>>] = &[
    TestGroup::new_literal("one-minute", "printing `minute` instead of `minute(s)`", "1 1 2\nES"),
    TestGroup::new_literal("upwards", "a search that never moves to an earlier level", "3 1 1\nE\n.\nS"),
    TestGroup::new_literal("no-wrap", "a move that wraps from the end of a row or a level", "2 2 2\n##\n#S\nE#\n##\n1 2 2\n#S\nE#"),
    TestGroup::new_literal("left-over", "a queue that is not cleared between dungeons", "1 3 3\n...\n.SE\n...\n1 3 3\nS#.\n#..\n..E"),
    TestGroup::new_literal("smaller-next", "cells that remain from a larger previous dungeon", "2 2 4\nS...\n....\n....\n...E\n1 1 3\nS#E"),
    TestGroup::new_random(30, "tiny", "up to six dungeons of up to 4x4x4", |random| generate_random(random, 4)),
    TestGroup::new_random(30, "small", "up to six dungeons of up to 8x8x8", |random| generate_random(random, 8)),
    TestGroup::new_random(10, "medium", "up to six dungeons of any size", |random| generate_random(random, SIDE)),
    TestGroup::new_large("many", "failing on two hundred dungeons in one input", |random| (0..200).map(|_| generate_dungeon(random, 5)).collect()),
    TestGroup::new_large("thin", "swapped dimensions", |random| {
        [[SIDE, 1, 1], [1, SIDE, 1], [1, 1, SIDE]].map(|size| generate_shape(random, size, "open")).into()
    }),
    TestGroup::new_large("open", "arrays that are too small, and marking a cell as visited only when it leaves the queue", |random| {
        let maze = generate_shape(random, MAX_SIZE, "open");
        vec![mirror_maze(&maze, &[0, 1, 2]), enclose_goal(maze.clone()), maze]
    }),
    TestGroup::new_large("corridors", "deep recursion, and an infinity that is too small", |random| {
        ["serpentine", "columns", "maze", "spiral"].map(|shape| move_goal_farthest(generate_shape(random, MAX_SIZE, shape))).into()
    }),
    TestGroup::new_large("ten-full", "a search that is too slow for ten full-size dungeons", |random| {
        generate_shaped(random, GeneratorParams { size: SIDE, shape: "random", count: MAX_FULL_COUNT })
    }),
];

fn parse_plain(lines: &mut Lines<'_>) -> ParseResult<Vec<Maze>> {
    let mazes = parse_until(lines, "0", |lines| {
        let mut tokens = read_tokens(lines, 3)?;
        let [levels, rows, cols] = [(); 3].map(|()| read_integer(&mut tokens, 1, 10_000));
        parse_lettered_map(lines, levels?, (rows?, cols?), "SE")
    })?;
    // The terminator is optional, because Luogu's version of the problem has none.
    read_line(lines);
    Ok(mazes)
}

fn parse_lenient(input: &mut Reader<'_>) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    solution::read(input, |dungeon| {
        mazes.push(Maze::from_grid(&dungeon.map, dungeon.levels as usize, &dungeon.endpoints));
        Ok(())
    })?;
    Ok(mazes)
}

fn format_input(mazes: &[Maze]) -> String {
    let dungeon =
        |maze: &Maze| format_line(maze.size) + &format_layers(maze, "SE").join("\n") + "\n";
    mazes.iter().map(dungeon).collect::<String>() + "0 0 0\n"
}

fn create_checker(mazes: Vec<Maze>) -> Checker {
    let paths: Vec<_> = mazes.iter().map(Maze::find_path).collect();
    Checker::new(move |out| {
        for (index, path) in paths.iter().enumerate() {
            let mut actual = None;
            if !out.consume_line("Trapped!") {
                out.expect_text("Escaped in ")?;
                actual = Some(out.read_integer()?);
                out.expect_text(" minute(s).").and_then(|()| out.end_line())?;
            }
            attribute_error(
                "dungeon",
                index,
                paths.len(),
                check_move_count(actual, count_moves(path)),
            )?;
        }
        Ok(paths.clone())
    })
}

fn validate(mazes: &[Maze]) -> Validation {
    mazes.iter().try_for_each(|maze| validate_maze(maze, MAX_SIZE))?;
    let cell_count = mazes.iter().map(|maze| maze.walls.len()).sum();
    require_at_most(cell_count, MAX_FULL_COUNT * SIDE.pow(3), "the total cell count")
}

fn generate_dungeon(random: &mut Random, side: usize) -> Maze {
    random.sample_until(
        |random| generate_random_maze(random, [side.min(SIDE); 3], 2),
        |maze| validate_maze(maze, MAX_SIZE).is_ok(),
    )
}

fn generate_random(random: &mut Random, side: usize) -> Vec<Maze> {
    (0..random.next_in_range(1..=6)).map(|_| generate_dungeon(random, side)).collect()
}

/// `tiny` divides the requested cells among dungeons of at most 5×5×5.
fn generate_shaped(random: &mut Random, params: GeneratorParams<'_>) -> Vec<Maze> {
    let (size, shape, count) = if params.shape == "tiny" {
        (
            [random.next_in_range(2..=5); 3],
            "dense",
            (params.count * params.size.pow(3) / 125).max(1),
        )
    } else {
        ([params.size, params.size, params.size.max(2)], params.shape, params.count)
    };
    (0..count).map(|_| generate_with_any_endpoints(random, size, shape, SIDE)).collect()
}
