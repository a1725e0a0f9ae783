//! `monsters` (CSES 1194): at most 1000×1000.

use crate::checker::paths::{Moves, check_move_count, count_moves, read_lettered_path};
use crate::checker::validator::validate_maze;
use crate::checker::{Checker, ensure_at_step, ensure_that};
use crate::generator::GeneratorParams;
use crate::generator::extremes::{generate_edge, generate_thin};
use crate::generator::mazes::{
    add_frame, close_border, generate_framed, generate_random_maze, mirror_maze, mirror_randomly,
};
use crate::generator::random::Random;
use crate::generator::shapes::{connect_corners, generate_diagonal, generate_shape, scatter_walls};
use crate::model::format::{format_layers, format_size};
use crate::model::maze::{Cell, Maze, ORIGIN, add_offset, iter_cells};
use crate::model::parse::parse_lettered_map;
use crate::model::trace::{Algorithm, Trace};
use crate::problem::files::embed;
use crate::problem::{OnlineJudge, Problem, ProblemSpec, Scale, TestGroup};
use crate::runner::limits::ResourceLimits;
use mazes::error::Result;
use mazes::reader::Reader;
use mazes::textbook::grid::{CLOCKWISE, get_border_cells};
use mazes::textbook::input::read_size;
use mazes::textbook::problems::monsters::find_safe_cells;

embed!(monsters, samples 1 2 3, textbook);

const SIDE: usize = 1000;
const MAX_SIZE: Cell = [1, SIDE, SIDE];

pub const PROBLEM: Problem = Problem {
    files: FILES,
    judge: OnlineJudge::Cses,
    limits: ResourceLimits::CSES,
    scale: Scale::for_grids(SIDE).with_shapes(&["thin", "edge"]),
    spec: &ProblemSpec {
        parse_plain: |lines| {
            read_size(lines).and_then(|size| parse_lettered_map(lines, 1, size, "A"))
        },
        parse_lenient,
        format_input: |maze| format_size(maze) + &format_layers(maze, "A")[0],
        validate: |maze| validate_maze(maze, MAX_SIZE),
        create_checker,
        trace_searches: |maze| vec![trace_search(maze)],
        generate_random,
        generate_shaped,
        test_groups: TEST_GROUPS,
    },
};

#[rustfmt::skip]
const TEST_GROUPS: &[TestGroup<Maze>] = &[
    TestGroup::new_literal("one-cell", "failing on a map of one cell", "1 1\nA"),
    TestGroup::new_literal("on-border", "missing that the start is already on the border", "3 3\nMMM\nMMA\nMMM"),
    TestGroup::new_literal("surrounded", "moving into a monster", "3 3\n.M.\nMAM\n.M."),
    TestGroup::new_literal("shut-in", "failing without monsters and without an exit", "4 4\n####\n#A.#\n#..#\n####"),
    TestGroup::new_literal("tie-at-exit", "treating a tie with a monster as safe", "3 5\n##..M\n#A.##\n#####"),
    TestGroup::new_literal("caged", "treating cells that no monster reaches as unsafe", "4 5\n#####\n#A#M#\n#..##\n##.##"),
    TestGroup::new_literal("far-exit", "considering only the nearest exit", "3 8\nM#######\n..A.....\n########"),
    TestGroup::new_literal("on-heels", "treating a monster one step behind as a collision", "3 6\n######\n...AM#\n######"),
    TestGroup::new_targeted(12, "shortest-only", "a depth-first search for the player, which reaches a cell later than necessary", generate_tight_race),
    TestGroup::new_random(40, "tiny", "random maps up to 6x6", |random| generate_random(random, 6)),
    TestGroup::new_random(60, "small", "random maps up to 12x12", |random| generate_random(random, 12)),
    TestGroup::new_random(10, "medium", "random maps up to 100x100, mostly not square", |random| generate_random(random, 100)),
    TestGroup::new_large("open", "marking a cell as visited only when it leaves the queue", |random| {
        Maze { monsters: vec![[0, 1, 1]], ..generate_framed(random, SIDE, "open").with_endpoints(&[[0, 2, 3]]) }
    }),
    TestGroup::new_large("horde", "a separate search for each monster", |_| generate_horde()),
    TestGroup::new_large("horde-below", "a separate search for each monster", |_| mirror_maze(&generate_horde(), &[0, 1, 2])),
    TestGroup::new_large("packed", "a queue that is too small for a million monsters", |_| {
        let is_wall = |[_, row, col]: Cell| (row == 499 || row == 501) && col > 0;
        let maze = Maze::new(MAX_SIZE, is_wall).with_endpoints(&[[0, 500, 2]]);
        let has_monster = |&cell: &Cell| maze.is_open(cell) && cell != maze.endpoints[0] && (cell[1] != 500 || cell[2] < 2);
        Maze { monsters: iter_cells(MAX_SIZE).filter(has_monster).collect(), ..maze }
    }),
    TestGroup::new_large("longest-route", "an infinity that is too small, and a path built by copying or recursion", |_| {
        add_frame(&connect_corners(generate_diagonal([1, SIDE - 2, SIDE - 2], 2, 1)))
    }),
    TestGroup::new_large("dead-heat", "treating a tie after a quarter of a million moves as safe", |random| generate_race(random, 0)),
    TestGroup::new_large("by-a-step", "missing a lead of one move after a quarter of a million moves", |random| generate_race(random, 1)),
    TestGroup::new_large("rubble", "arrays that are too small for the largest map", |random| {
        generate_chase(random, GeneratorParams { size: SIDE, shape: "random", count: 1 })
    }),
];

fn parse_lenient(input: &mut Reader<'_>) -> Result<Maze> {
    let (grid, start, monster_grid) = solution::read(input)?;
    let monster_grid = Maze::from_grid(&monster_grid, 1, &[]);
    let monsters =
        iter_cells(monster_grid.size).filter(|&cell| monster_grid.is_open(cell)).collect();
    Ok(Maze { monsters, ..Maze::from_grid(&grid, 1, &[start]) })
}

fn trace_search(maze: &Maze) -> Trace {
    let trace = Trace::new(maze, &CLOCKWISE).with_goals(get_border_cells);
    let monsters: Vec<_> = maze.monsters.iter().map(|&cell| maze.to_flat_cell(cell)).collect();
    let passable =
        find_safe_cells(&trace.passable, maze.to_flat_cell(maze.endpoints[0]), &monsters);
    Trace { passable, ..trace }.run_search(Algorithm::BreadthFirst)
}

fn create_checker(maze: Maze) -> Checker {
    let (distance, (monster_times, _)) =
        (count_moves(&trace_search(&maze).path), maze.compute_distances(&maze.monsters));
    Checker::new(move |out| {
        let Some(path) = read_lettered_path(out, maze.endpoints[0])? else {
            return check_move_count(None, distance).map(|()| vec![vec![]]);
        };
        let name = |cell| Moves::Straight.format_cell(cell);
        let end = Moves::Straight.check_path(&maze, &path, maze.endpoints[0])?;
        for (step, &cell) in path.iter().enumerate() {
            let is_safe = step < monster_times[cell[1]][cell[2]];
            ensure_at_step(step, is_safe, || {
                format!("step {step} meets a monster at {}", name(cell))
            })?;
        }
        ensure_that(maze.is_on_border(end), || {
            format!("the path ends at {}, expected a border cell", name(end))
        })?;
        let (move_count, max_moves) = (path.len() - 1, maze.walls.len());
        ensure_that(move_count <= max_moves, || {
            format!("path has {move_count} moves, expected at most {max_moves}")
        })?;
        Ok(vec![path])
    })
}

/// Most mazes have few exits, so that the monsters decide the answer.
fn generate_random(random: &mut Random, side: usize) -> Maze {
    let mut maze = generate_random_maze(random, [1, side, side], 1);
    if random.next_bool(75) {
        maze = close_border(random, &maze);
    }
    let mut free: Vec<_> = iter_cells(maze.size)
        .filter(|&cell| maze.is_open(cell) && cell != maze.endpoints[0])
        .collect();
    random.shuffle_items(&mut free);
    free.truncate(random.choose_item(&[0, 1, 1, 1, 2, 3, free.len() / 10]));
    Maze { monsters: free, ..maze }
}

/// Monsters fill the upper half of an open map. Each is nearer to many cells than those before it.
fn generate_horde() -> Maze {
    let maze = Maze::new(MAX_SIZE, |_| false).with_endpoints(&[[0, 800, 500]]);
    Maze { monsters: iter_cells([1, SIDE / 2, SIDE]).collect(), ..maze }
}

/// The player and a monster start at opposite ends of one corridor, with the exit in its middle.
fn generate_race(random: &mut Random, lead: usize) -> Maze {
    let inner = generate_shape(random, [1, SIDE - 3, SIDE - 2], "serpentine");
    let path: Vec<Cell> =
        inner.find_path().iter().map(|&cell| add_offset(cell, [0, 1, 1])).collect();
    let middle = path
        .iter()
        .position(|&cell| cell == [0, SIDE / 2, 1] || cell == [0, SIDE / 2, SIDE - 2])
        .unwrap_or(0);
    let mut maze = add_frame(&inner);
    maze.set_wall([0, SIDE - 2, SIDE - 2], true);
    maze.set_wall([0, SIDE / 2, if path[middle][2] == 1 { 0 } else { SIDE - 1 }], false);
    let moves = middle.min(path.len() - 1 - middle);
    Maze {
        endpoints: vec![path[middle - moves + lead]],
        monsters: vec![path[middle + moves]],
        ..maze
    }
}

/// In the extreme shapes, the player is at or next to the border, and one monster is far away.
fn generate_shaped(random: &mut Random, params: GeneratorParams<'_>) -> Maze {
    let maze = match params.shape {
        "edge" => generate_edge(random, params.size),
        "thin" => generate_thin(random, [1, params.size, params.size], SIDE),
        _ => return generate_chase(random, params),
    };
    let start = maze.endpoints[maze.endpoints.len() - 1];
    let monsters = if start[1] > 1 { vec![ORIGIN] } else { Vec::new() };
    mirror_randomly(random, &Maze { endpoints: vec![start], monsters, ..maze })
}

/// Returns a framed maze in which no monster can reach the exit before the player.
fn generate_chase(random: &mut Random, params: GeneratorParams<'_>) -> Maze {
    let maze = generate_framed(random, params.size, params.shape);
    let exits: Vec<_> = iter_cells(maze.size).filter(|&cell| maze.is_on_border(cell)).collect();
    let (from_exit, mut monsters) = maze.compute_distances(&exits);
    let path = trace_search(&maze).path;
    let lead = (path.len() - 1) * random.next_in_range(50..=95) / 100;
    monsters.retain(|&[_, row, col]| from_exit[row][col] > lead);
    random.shuffle_items(&mut monsters);
    monsters.truncate(random.choose_item(&[0, 1, 10, 1000, usize::MAX]));
    mirror_randomly(
        random,
        &Maze { endpoints: vec![path[path.len() - 1 - lead]], monsters, ..maze },
    )
}

/// Returns a small room with cycles and one exit. A monster comes along the border, and reaches the
/// exit one move after the player can. So only a shortest path is safe.
fn generate_tight_race(random: &mut Random) -> Maze {
    let inner = connect_corners(scatter_walls(random, [1, 6, 6], 15..=30));
    let distance = inner.find_path().len();
    let room = add_frame(&inner);
    let [_, last_row, last_col] = room.get_last_cell();
    let monster = [0, last_row, last_col + distance];
    let is_open = |cell: Cell| room.is_open(cell) || (cell[1] == last_row && cell[2] >= last_col);
    let maze = Maze::new([1, last_row + 1, monster[2] + 1], |cell| !is_open(cell));
    mirror_randomly(
        random,
        &Maze { monsters: vec![monster], ..maze.with_endpoints(&room.endpoints) },
    )
}
