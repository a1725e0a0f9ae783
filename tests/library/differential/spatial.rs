//! Compares the searches in 3D mazes and in graphs with their textbook versions, on seeded inputs.

use crate::assert_accepted;
use crate::generator::mazes::{choose_cell, generate_with_endpoints, randomise_endpoints};
use crate::generator::random::Random;
use crate::generator::shapes::{SHAPES, generate_shape};
use crate::model::format::{format_layers, format_line};
use crate::model::maze::{Cell, Maze, iter_cells};
use mazes::graph::{Edge, shortest_path};
use mazes::voxel::{Router, Voxels};

/// Checks `astar3d` on each pair of endpoints, and `dungeon` on the first pair.
fn compare_solutions(mut maze: Maze) {
    let xyz = |cell: &Cell| [cell[2], cell[1], cell[0]];
    let mut voxels = format!("voxel {}", format_line(xyz(&maze.size)));
    let walls = iter_cells(maze.size).filter(|&cell| !maze.is_open(cell));
    voxels.extend(walls.map(|wall| format_line(xyz(&wall))));
    voxels.extend(
        maze.endpoints.chunks(2).map(|endpoints| format_line(endpoints.iter().flat_map(xyz))),
    );
    assert_accepted("astar3d", &voxels);
    maze.endpoints.truncate(2);
    if maze.endpoints[0] != maze.endpoints[1] {
        assert_accepted(
            "dungeon",
            &(format_line(maze.size) + &format_layers(&maze, "SE").concat()),
        );
    }
}

/// The smaller sides produce dungeons just below and above the 128-bit limit of bit-parallel BFS.
#[test]
fn searches_agree_in_boxes_of_any_proportions() {
    let mut random = Random::new(4);
    for (count, sides) in [(400, [1, 2, 3, 7, 8, 9, 17]), (2000, [1, 2, 3, 4, 4, 5, 7])] {
        for _ in 0..count {
            let size = [(); 3].map(|()| random.choose_item(&sides));
            let endpoints: Vec<Cell> = (0..6).map(|_| choose_cell(&mut random, size)).collect();
            compare_solutions(generate_with_endpoints(&mut random, size, &endpoints));
        }
    }
}

#[test]
fn searches_agree_on_every_shape() {
    let mut random = Random::new(6);
    for shape in SHAPES {
        for _ in 0..8 {
            let size = [
                random.next_in_range(1..=12),
                random.next_in_range(7..=34),
                random.next_in_range(7..=34),
            ];
            let maze = generate_shape(&mut random, size, shape);
            compare_solutions(randomise_endpoints(&mut random, &maze));
        }
    }
}

#[test]
fn router_is_reusable_for_maps_of_different_sizes() {
    let mut router = Router::default();
    for side in [3, 40, 2, 90] {
        let map = Voxels::new([side; 3], &[]);
        let diagonal: Vec<_> = (0..side).map(|n| [n; 3]).collect();
        assert_eq!(router.shortest_route(&map, [0; 3], [side - 1; 3]), Some(diagonal));
    }
}

/// Each vertex of a chain is first queued with a high cost, and that entry becomes stale.
#[test]
fn stale_queue_entries_do_not_change_the_path() {
    const CHAIN: usize = 120;
    const FAN: usize = 2000;
    let mut edges: Vec<_> =
        (1..CHAIN).flat_map(|n| [(n - 1, n, 1), (0, n, 1000 + 10 * n)]).collect();
    edges.extend((1..CHAIN).map(|n| (n, CHAIN, 100_000 - 2 * n)));
    edges.extend(
        (1..CHAIN).flat_map(|n| (1..=FAN / 20).map(move |leaf| (n, CHAIN + leaf, 200_000 - 2 * n))),
    );
    let lines: String = edges
        .iter()
        .map(|(from, to, weight)| format!("{from} {to} {weight}\n"))
        .collect::<Vec<_>>()
        .concat();
    assert_accepted(
        "shortest_path",
        &format!("{} {} 0 {}\n{lines}", CHAIN + FAN, edges.len(), CHAIN + 1),
    );
}

#[test]
fn vertices_without_outgoing_edges_can_be_endpoints() {
    let edges = vec![Edge { from: 0, to: 1, weight: 4 }, Edge { from: 0, to: 2, weight: 0 }];
    let find_path = |start, goal| shortest_path(4, edges.clone(), start, goal);
    assert_eq!(find_path(0, 1), Some((4, vec![0, 1])));
    assert_eq!(find_path(3, 3), Some((0, vec![3])));
    for [start, goal] in [[1, 0], [1, 2], [0, 3], [0, 4]] {
        assert_eq!(find_path(start, goal), None);
    }
}
