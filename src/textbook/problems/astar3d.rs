//! astar3d: shortest paths in a voxel map, with 26 moves and no corner cutting.

use crate::textbook::astar_graph::astar_graph;
use crate::textbook::input::{peek_line, read_float, read_integer, read_line, read_tokens};
use std::collections::HashSet;
use std::str::{Lines, SplitWhitespace};

/// x, y and z.
pub type Voxel = [i32; 3];

/// A voxel map.
pub struct Space {
    /// The number of voxels along x, y and z.
    pub size: Voxel,
    /// The voxels that are not free.
    pub blocked: HashSet<Voxel>,
}

fn is_free(space: &Space, voxel: Voxel) -> bool {
    for axis in 0..3 {
        if voxel[axis] < 0 || voxel[axis] >= space.size[axis] {
            return false;
        }
    }
    !space.blocked.contains(&voxel)
}

/// Returns whether every voxel is free in the box that a move from `a` to `b` spans.
fn is_clear(space: &Space, a: Voxel, b: Voxel) -> bool {
    for x in a[0].min(b[0])..=a[0].max(b[0]) {
        for y in a[1].min(b[1])..=a[1].max(b[1]) {
            for z in a[2].min(b[2])..=a[2].max(b[2]) {
                if !is_free(space, [x, y, z]) {
                    return false;
                }
            }
        }
    }
    true
}

/// Returns the distance from `a` to `b` without obstacles, multiplied by 10^9. Sums of integers do
/// not depend on their order, so equal paths tie exactly.
fn get_octile_distance(a: Voxel, b: Voxel) -> f64 {
    let mut deltas = [(a[0] - b[0]).abs(), (a[1] - b[1]).abs(), (a[2] - b[2]).abs()];
    deltas.sort_unstable();
    // Move along three axes while all three differ, then along two, then along one.
    let along_three = f64::from(deltas[0]);
    let along_two = f64::from(deltas[1] - deltas[0]);
    let along_one = f64::from(deltas[2] - deltas[1]);
    along_three * 1_732_050_808.0 + along_two * 1_414_213_562.0 + along_one * 1_000_000_000.0
}

/// Returns the voxels that one move reaches from `current`, each with the cost of that move.
fn get_successors(space: &Space, current: Voxel) -> Vec<(Voxel, f64)> {
    let mut moves = Vec::new();
    for z in current[2] - 1..=current[2] + 1 {
        for y in current[1] - 1..=current[1] + 1 {
            for x in current[0] - 1..=current[0] + 1 {
                let next = [x, y, z];
                if next != current && is_clear(space, current, next) {
                    moves.push((next, get_octile_distance(current, next)));
                }
            }
        }
    }
    moves
}

/// Returns a shortest path, if there is one, and the voxels in the order in which A* expanded them.
pub fn find_voxel_path(
    space: &Space,
    start: Voxel,
    goal: Voxel,
) -> (Option<Vec<Voxel>>, Vec<Voxel>) {
    if !is_free(space, start) || !is_free(space, goal) {
        return (None, Vec::new());
    }
    let is_goal = |voxel| voxel == goal;
    let neighbours = |voxel| get_successors(space, voxel);
    let heuristic = |voxel| get_octile_distance(voxel, goal);
    astar_graph(&[start], is_goal, neighbours, heuristic)
}

/// Returns the Euclidean length of `path`.
pub fn get_path_length(path: &[Voxel]) -> f64 {
    let mut sum = 0.0;
    for step in 1..path.len() {
        let mut axes: f64 = 0.0;
        for axis in 0..3 {
            if path[step][axis] != path[step - 1][axis] {
                axes += 1.0;
            }
        }
        sum += axes.sqrt();
    }
    sum
}

/// Reads x, y and z, which must be inside a map of the given `size`.
fn read_voxel(tokens: &mut SplitWhitespace, size: Voxel) -> Result<Voxel, String> {
    let mut voxel = [0; 3];
    for axis in 0..3 {
        voxel[axis] = read_integer(tokens, 0, size[axis] as usize - 1)? as i32;
    }
    Ok(voxel)
}

/// Reads a map and its queries. Returns the map, and the start and the goal of each query.
pub fn read(lines: &mut Lines) -> Result<(Space, Vec<[Voxel; 2]>), String> {
    let mut tokens = read_line(lines).split_whitespace();
    if tokens.next() != Some("voxel") || tokens.clone().count() != 3 {
        return Err("expected `voxel X Y Z` on the first line".to_string());
    }
    let mut size = [0; 3];
    for axis in 0..3 {
        size[axis] = read_integer(&mut tokens, 1, 1 << 30)? as i32;
    }
    let mut blocked = HashSet::new();
    while peek_line(lines).split_whitespace().count() == 3 {
        let mut tokens = read_tokens(lines, 3)?;
        blocked.insert(read_voxel(&mut tokens, size)?);
    }
    if peek_line(lines).starts_with("version") {
        read_line(lines);
        // The map name is optional. A query is longer, and starts with two numbers.
        let mut tokens = peek_line(lines).split_whitespace();
        let is_short = tokens.clone().count() < 6;
        if is_short && (read_float(&mut tokens).is_err() || read_float(&mut tokens).is_err()) {
            read_line(lines);
        }
    }
    let mut queries = Vec::new();
    while queries.is_empty() || !peek_line(lines).is_empty() {
        let line = read_line(lines);
        let mut tokens = line.split_whitespace();
        let start = read_voxel(&mut tokens, size)?;
        let goal = read_voxel(&mut tokens, size)?;
        // Published queries have two more columns, which are not needed.
        if tokens.count() > 2 {
            return Err(format!("expected one query per line, found {:?}", line));
        }
        queries.push([start, goal]);
    }
    Ok((Space { size, blocked }, queries))
}

/// Reads a map and its queries. Returns one line for each query.
pub fn solve(lines: &mut Lines) -> Result<String, String> {
    let (space, queries) = read(lines)?;
    let mut text = String::new();
    for [start, goal] in queries {
        let (found, _order) = find_voxel_path(&space, start, goal);
        match found {
            Some(path) => {
                text += &format!("{:.6}", get_path_length(&path));
                for [x, y, z] in path {
                    text += &format!(" ({}, {}, {})", x, y, z);
                }
            }
            None => text += "Path not found.",
        }
        text += "\n";
    }
    Ok(text)
}
