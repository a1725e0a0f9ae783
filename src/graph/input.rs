//! Reads graphs: a plain edge list, or vertices and edges with ids and coordinates.

use super::csr::Edge;
use super::ids::IdMap;
use crate::error::Result;
use crate::reader::records::{self, Field, InvalidField};
use crate::reader::{Context, Reader};

/// The maximum number of vertices.
pub const MOST_VERTICES: u64 = 10_000_000;
/// The maximum number of edges.
pub const MOST_EDGES: u64 = 50_000_000;

const NEW_ID: &str = "an id that is not yet in use";
const KNOWN_ID: &str = "the id of a listed vertex";

const COORDINATE: Field = Field::Float { name: "a finite coordinate", min: f64::MIN };
const VERTEX_FIELDS: [Field; 4] =
    [Field::Integer { name: "a vertex's id", max: u64::MAX }, COORDINATE, COORDINATE, COORDINATE];
const EDGE_FIELDS: [Field; 4] = [
    Field::Integer { name: "an edge's id", max: u64::MAX },
    Field::Integer { name: "the id of an edge's first vertex", max: u64::MAX },
    Field::Integer { name: "the id of an edge's second vertex", max: u64::MAX },
    Field::Float { name: "a finite weight of at least 0", min: 0.0 },
];

/// A directed graph whose vertices have 3D coordinates. Indices follow the order of the input.
#[derive(Clone, Debug, PartialEq)]
pub struct SpaceGraph {
    /// The id of each vertex.
    pub vertex_ids: Vec<u64>,
    /// The coordinates of each vertex. Only the heuristic uses them, so they are rounded.
    pub points: Vec<[f32; 3]>,
    /// The id of each edge.
    pub edge_ids: Vec<u64>,
    /// The edges.
    pub edges: Vec<Edge<f64>>,
    /// The vertices where a path may start.
    pub sources: Vec<u32>,
    /// The vertices where a path may end.
    pub destinations: Vec<u32>,
}

/// Reads `V E S D`, the vertices, the edges, the sources and the destinations.
pub fn read_in_space(input: &mut Reader<'_>) -> Result<SpaceGraph> {
    let vertex_count = input.number("the number of vertices", 1..=MOST_VERTICES)?;
    let edge_count = input.number("the number of edges", 0..=MOST_EDGES)?;
    let source_count = input.number("the number of sources", 1..=MOST_VERTICES)?;
    let destination_count = input.number("the number of destinations", 1..=MOST_VERTICES)?;

    let (mut vertex_ids, points) = read_vertices(input, vertex_count as usize)?;
    let (edge_ids, edges) = read_edges_with_ids(input, edge_count as usize, &mut vertex_ids)?;
    let sources = read_id_list(input, source_count, &mut vertex_ids, "a source's id")?;
    let destinations =
        read_id_list(input, destination_count, &mut vertex_ids, "a destination's id")?;
    input.end()?;
    let vertex_ids = vertex_ids.into_ids();
    Ok(SpaceGraph { vertex_ids, points, edge_ids, edges, sources, destinations })
}

/// Inserts the first field of each record, and returns the first duplicate.
fn insert_ids(ids: &mut IdMap, batch: &[[u64; 4]]) -> Option<InvalidField> {
    let record_index = ids.insert_batch(batch.iter().map(|record| record[0])).err()?;
    Some(InvalidField { record_index, field_index: 0, expected: NEW_ID })
}

fn read_vertices(input: &mut Reader<'_>, count: usize) -> Result<(IdMap, Vec<[f32; 3]>)> {
    let mut ids = IdMap::new(count);
    let mut points = Vec::new();
    let to_f32 = |bits| (f64::from_bits(bits) as f32).clamp(f32::MIN, f32::MAX);
    records::read_batches(input, count, VERTEX_FIELDS, |batch| {
        let to_point = |&[_, x, y, z]: &[u64; 4]| [to_f32(x), to_f32(y), to_f32(z)];
        records::append_batch(&mut points, batch.iter().map(to_point), count);
        insert_ids(&mut ids, batch)
    })?;
    Ok((ids, points))
}

fn read_edges_with_ids(
    input: &mut Reader<'_>,
    count: usize,
    vertex_ids: &mut IdMap,
) -> Result<(Vec<u64>, Vec<Edge<f64>>)> {
    let mut ids = IdMap::new(count);
    let mut edges = Vec::new();
    let (mut endpoint_ids, mut endpoints) = (Vec::new(), Vec::new());
    records::read_batches(input, count, EDGE_FIELDS, |batch| {
        endpoint_ids.clear();
        endpoint_ids.extend(batch.iter().flat_map(|record| [record[1], record[2]]));
        let unknown = vertex_ids.find_batch(&endpoint_ids, &mut endpoints).err().map(|index| {
            InvalidField { record_index: index / 2, field_index: 1 + index % 2, expected: KNOWN_ID }
        });
        let new_edges = endpoints.chunks_exact(2).zip(batch).map(|(pair, record)| Edge {
            from: pair[0],
            to: pair[1],
            weight: f64::from_bits(record[3]),
        });
        records::append_batch(&mut edges, new_edges, count);
        insert_ids(&mut ids, batch).into_iter().chain(unknown).min()
    })?;
    Ok((ids.into_ids(), edges))
}

/// Reads one line of `count` vertex ids, and returns their indices.
fn read_id_list(
    input: &mut Reader<'_>,
    count: u64,
    ids: &mut IdMap,
    name: &str,
) -> Result<Vec<u32>> {
    let (mut vertices, mut found) = (Vec::new(), Vec::new());
    input.tokens.skip_lines(Context::Number)?;
    for _ in 0..count {
        let id = input.next_number(name, 0..=u64::MAX)?;
        ids.find_batch(&[id], &mut found)
            .map_err(|_| input.error(input.word_start(), KNOWN_ID, id))?;
        vertices.push(found[0]);
    }
    Ok(vertices)
}

/// Reads `count` edges `from to weight`, with vertices up to `max_vertex`.
pub fn read_edges(
    input: &mut Reader<'_>,
    count: u64,
    max_vertex: u64,
    max_weight: u64,
) -> Result<Vec<Edge<u32>>> {
    let mut edges = Vec::new();
    let fields = [
        Field::Integer { name: "an edge's first vertex", max: max_vertex },
        Field::Integer { name: "an edge's second vertex", max: max_vertex },
        Field::Integer { name: "an edge's weight", max: max_weight },
    ];
    records::read_batches(input, count as usize, fields, |batch| {
        let to_edge = |&[from, to, weight]: &[u64; 3]| Edge {
            from: from as u32,
            to: to as u32,
            weight: weight as u32,
        };
        records::append_batch(&mut edges, batch.iter().map(to_edge), count as usize);
        None
    })?;
    Ok(edges)
}
