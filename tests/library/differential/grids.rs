//! Compares each fast search on a 2D grid with its textbook version, on seeded inputs.

use crate::assert_accepted;
use crate::generator::mazes::{choose_cell, generate_corner_to_corner, randomise_endpoints};
use crate::generator::random::Random;
use crate::generator::shapes::{SHAPES, generate_shape};
use crate::model::format::{format_digits, format_endpoints, format_layers, format_size};
use crate::model::maze::{Cell, Maze, ORIGIN, iter_cells};
use crate::support::run_in_parallel;
use mazes::grid::{Grid, Pos, Size};
use mazes::route::{self, Goal};
use mazes::textbook::bfs::bfs;
use mazes::textbook::distances::UNREACHABLE;
use mazes::textbook::grid::{CLOCKWISE, RIGHT_FIRST, get_last_row};

/// Side lengths around the boundaries of a byte, a tile and a word.
const SIDES: [usize; 11] = [1, 2, 7, 8, 9, 16, 55, 63, 64, 65, 130];

fn format_sized(maze: &Maze) -> String {
    format_size(maze) + &format_digits(maze, ['0', '1'])
}

fn format_with_endpoints(maze: &Maze) -> String {
    format_sized(maze) + &format_endpoints(maze)
}

fn format_lettered(maze: &Maze) -> String {
    format_size(maze) + &format_layers(maze, "AB")[0]
}

/// Checks every 2D problem on `maze`, whose corners are open, with random endpoints.
fn compare_solutions(random: &mut Random, mut maze: Maze) {
    let first = maze.find_path();
    assert_eq!(assert_accepted("maze5", &format_sized(&maze))[0], first, "{}", format_sized(&maze));
    assert_eq!(assert_accepted("hj43", &format_sized(&maze))[0], first);

    let mut open_cell = |maze: &mut Maze| {
        let cell = if random.next_bool(20) { ORIGIN } else { choose_cell(random, maze.size) };
        maze.set_wall(cell, false);
        cell
    };
    maze.endpoints = vec![open_cell(&mut maze), open_cell(&mut maze)];
    assert_accepted("astar", &format_with_endpoints(&maze));
    if maze.endpoints[0] != maze.endpoints[1] {
        assert_accepted("labyrinth", &format_lettered(&maze));
    }
    maze.endpoints.pop();
    assert_accepted("backtrack", &format_with_endpoints(&maze));
    let flat = maze.to_flat();
    let (first, _) =
        bfs(&flat, maze.to_flat_cell(maze.endpoints[0]), &get_last_row(&flat), &CLOCKWISE);
    assert_eq!(
        assert_accepted("depth_marks", &format_with_endpoints(&maze))[0],
        maze.to_layered_cells(&first.unwrap_or_default())
    );

    // A border with few openings forces a long path.
    if maze.size[1] > 2 && maze.size[2] > 2 {
        let walls = Maze::new(maze.size, |cell| {
            !maze.is_open(cell) || (maze.is_on_border(cell) && cell != maze.endpoints[0])
        })
        .walls;
        maze.walls = walls;
        maze.set_wall([0, maze.size[1] - 1, maze.size[2] - 2], false);
    }
    assert_accepted(
        "escape",
        &(format_size(&maze) + &format_digits(&maze, ['1', '0']) + &format_endpoints(&maze)),
    );
    for monster_count in [0, 1, 1, 5, maze.walls.len() / 40] {
        let monsters: Vec<_> = (0..monster_count).map(|_| open_cell(&mut maze)).collect();
        let start = maze.endpoints[0];
        maze.monsters.extend(monsters.into_iter().filter(|&monster| monster != start));
        assert_accepted("monsters", &format_lettered(&maze));
    }
}

/// Checks the public functions that no solution calls, with one source and with several.
fn compare_distances(random: &mut Random, maze: &Maze) {
    let pos = |[_, row, col]: Cell| Pos::new(row as u32, col as u32);
    let mut grid = Grid::walled(Size { rows: maze.size[1] as u32, cols: maze.size[2] as u32 });
    iter_cells(maze.size).for_each(|cell| grid.set_open(pos(cell), maze.is_open(cell)));
    for others in [0, 3] {
        let mut sources = vec![maze.endpoints[0]];
        sources.extend((0..others).map(|_| choose_cell(random, maze.size)));
        let textbook_distances = maze.compute_distances(&sources).0;
        let expected = |[_, row, col]: Cell| {
            (textbook_distances[row][col] != UNREACHABLE)
                .then_some(textbook_distances[row][col] as u32)
        };
        let actual = route::distances(&grid, &sources.iter().copied().map(pos).collect::<Vec<_>>());
        iter_cells(maze.size).for_each(|cell| assert_eq!(actual.get(pos(cell)), expected(cell)));
        if let [start] = sources[..] {
            let goal = choose_cell(random, maze.size);
            assert_eq!(route::distance(&grid, pos(start), Goal::Cell(pos(goal))), expected(goal));
        }
    }
}

/// The seed determines the widths, density, orientation and endpoints of each shape.
#[test]
fn grid_searches_agree_on_every_shape() {
    let mut random = Random::new(5);
    for shape in SHAPES {
        for _ in 0..12 {
            let size = [1, random.next_in_range(9..=200), random.next_in_range(9..=200)];
            let maze = generate_shape(&mut random, size, shape);
            let maze = randomise_endpoints(&mut random, &maze);
            compare_distances(&mut random, &maze);
            compare_solutions(
                &mut random,
                maze.with_endpoints(&[ORIGIN, size.map(|side| side - 1)]),
            );
        }
    }
}

/// A disconnected corridor would make tests and benchmarks trivial.
#[test]
fn every_cell_of_a_corridor_or_carved_maze_can_be_reached() {
    let mut random = Random::new(6);
    for shape in ["maze", "bushy", "halls", "serpentine", "columns", "wide", "diagonal", "spiral"] {
        for _ in 0..20 {
            let size = [1, random.next_in_range(20..=60), random.next_in_range(20..=60)];
            let maze = generate_shape(&mut random, size, shape);
            let reached = maze.compute_distances(&[ORIGIN]).0;
            let is_unreachable = |&[_, row, col]: &Cell| reached[row][col] == UNREACHABLE;
            let unreachable =
                iter_cells(size).filter(|&cell| maze.is_open(cell)).find(is_unreachable);
            assert_eq!(unreachable, None, "{shape}\n{}", format_sized(&maze));
        }
    }
}

#[test]
fn grid_searches_agree_across_word_and_tile_boundaries() {
    let mut random = Random::new(1);
    for (rows, cols) in SIDES.iter().flat_map(|&rows| SIDES.map(|cols| (rows, cols))) {
        for _ in 0..12 {
            let maze = generate_corner_to_corner(&mut random, [1, rows, cols]);
            compare_solutions(&mut random, maze);
        }
    }
}

/// Covers corridor following and heading changes, with one frontier and with two.
#[test]
fn grid_searches_agree_in_long_corridors() {
    let mut random = Random::new(2);
    for _ in 0..600 {
        let (short, long) = (1 + random.next_below(12), 60 + random.next_below(700));
        let (size, shape) =
            random.choose_item(&[([1, short, long], "serpentine"), ([1, long, short], "columns")]);
        let mut maze = generate_shape(&mut random, size, shape);
        (0..random.next_below(6))
            .for_each(|_| maze.set_wall(choose_cell(&mut random, size), false));
        compare_solutions(&mut random, maze);
    }
}

#[test]
fn astar_finds_path_with_backward_diagonal_step() {
    let is_open = |[_, row, col]: Cell| match row {
        0 => (8..=10).contains(&col),
        1 => col == 7,
        _ => col >= 8,
    };
    let maze = Maze {
        endpoints: vec![[0, 2, 8], [0, 0, 10]],
        ..Maze::new([1, 3, 200], |cell| !is_open(cell))
    };
    assert_eq!(assert_accepted("astar", &format_with_endpoints(&maze))[0].len(), 5);
}

/// Covers wide frontiers, and A* with many values of f.
fn compare_on_large_mazes(shapes: &[&str]) {
    run_in_parallel(&(3..).zip(shapes).collect::<Vec<_>>(), |&(seed, shape)| {
        let mut random = Random::new(seed);
        let mut maze = generate_shape(&mut random, [1, 641, 700], shape);
        // These walls at the goal exclude any path that moves only right and down.
        for (up, left, is_wall) in
            [(1, 0, true), (1, 1, true), (1, 2, false), (0, 3, true), (0, 1, false), (0, 2, false)]
        {
            let index = maze.to_index([0, 640 - up, 699 - left]);
            maze.walls[index] = is_wall;
        }
        let index = maze.to_index([0, 638, 697]);
        maze.walls[index] = true;
        compare_solutions(&mut random, maze.clone());
        (0..697).for_each(|col| maze.walls[320 * 700 + col + 3] = true);
        (0..697).for_each(|col| maze.walls[310 * 700 + col] = true);
        compare_solutions(&mut random, maze);
    });
}

#[test]
fn grid_searches_agree_on_large_mazes() {
    compare_on_large_mazes(&["random", "braided"]);
}

#[test]
#[ignore = "exhaustive"]
fn grid_searches_agree_on_large_mazes_of_every_shape() {
    compare_on_large_mazes(SHAPES);
}

/// Returns the cells of a 5x5 maze that are reachable from (0, 0). Bit `5 * row + col` is a cell.
fn find_reachable_cells(open: u32) -> u32 {
    const FIRST_COLUMN: u32 = 0b00001_00001_00001_00001_00001;
    let mut visited = 1;
    loop {
        let horizontal = (visited << 1 & !FIRST_COLUMN) | (visited & !FIRST_COLUMN) >> 1;
        let expanded = visited | (horizontal | visited << 5 | visited >> 5) & open;
        if expanded == visited {
            return visited;
        }
        visited = expanded;
    }
}

/// Most have no path, which a bit-parallel fill shows faster than the textbook BFS.
#[test]
#[ignore = "exhaustive"]
fn every_5x5_maze_with_open_corners_gets_the_first_shortest_path() {
    let pos = |index: usize| Pos::new(index as u32 / 5, index as u32 % 5);
    let mut grid = Grid::walled(Size { rows: 5, cols: 5 });
    let mut maze = vec![vec![true; 5]; 5];
    (0..25).for_each(|index| grid.set_open(pos(index), true));
    let mut open = (1 << 25) - 1;
    for count in 1..=1_u32 << 23 {
        let actual = route::shortest(&grid, pos(0), pos(24));
        let actual = actual.map(|moves| moves.iter().map(|step| step.offset()).collect::<Vec<_>>());
        let to_offset = |pair: &[(usize, usize)]| {
            (pair[1].0 as i32 - pair[0].0 as i32, pair[1].1 as i32 - pair[0].1 as i32)
        };
        let first = (find_reachable_cells(open) >> 24 == 1)
            .then(|| bfs(&maze, (0, 0), &[(4, 4)], &RIGHT_FIRST).0.unwrap());
        assert_eq!(
            actual,
            first.map(|cells| cells.windows(2).map(to_offset).collect()),
            "{open:b}"
        );
        // A Gray code visits every maze once, and changes one cell at a time.
        let index = count.trailing_zeros() as usize + 1;
        open ^= 1 << index;
        maze[index / 5][index % 5] ^= true;
        grid.set_open(pos(index), maze[index / 5][index % 5]);
    }
}
