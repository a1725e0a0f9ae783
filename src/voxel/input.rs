//! Reads a map and its queries in the Moving AI format.

use super::map::Voxels;
use super::moves::Voxel;
use crate::error::Result;
use crate::grid_input;
use crate::reader::records::{self, Field};
use crate::reader::{Context, Reader};

const MAX_VOXELS: u64 = 1 << 30;

fn read_keyword(input: &mut Reader<'_>, keyword: &str) -> Result<()> {
    input.tokens.skip_lines(Context::Number)?;
    input.next_word(|| format!("\"{keyword}\""), |token| (token == keyword).then_some(()))
}

/// Reads `x y z` from the current line.
fn read_voxel(input: &mut Reader<'_>, size: Voxel) -> Result<Voxel> {
    let mut voxel = [0; 3];
    for (axis, name) in ["a voxel's x", "a voxel's y", "a voxel's z"].iter().enumerate() {
        voxel[axis] = input.next_number(name, 0..=u64::from(size[axis] - 1))? as u32;
    }
    Ok(voxel)
}

/// Skips up to `max_count` tokens of the current line.
fn skip_tokens(input: &mut Reader<'_>, max_count: usize, name: &str) -> Result<()> {
    for _ in 0..max_count {
        if !input.tokens.skip_spaces(Context::Unknown)? {
            break;
        }
        input.next_word(|| name.to_string(), |_| Some(()))?;
    }
    Ok(())
}

/// Skips `version 1` and the optional map name.
fn skip_scenario_header(input: &mut Reader<'_>) -> Result<()> {
    const MAX_NAME_TOKENS: usize = 64;
    read_keyword(input, "version")?;
    read_keyword(input, "1")?;
    input.end_line("the version")?;
    input.peek()?;
    let text = String::from_utf8_lossy(input.tokens.scanner.fill_line()?);
    let line = text.split(|c| "\n\r\u{85}\u{2028}\u{2029}".contains(c)).next().unwrap_or("");
    let code = line.split("//").next().unwrap_or("");
    let words = code.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
    // A map name may contain one number. With more, the line is read as a query.
    if words.filter(|word| word.parse::<f64>().is_ok()).count() < 2 {
        skip_tokens(input, MAX_NAME_TOKENS, "a map name of at most 4096 bytes")?;
    }
    Ok(())
}

/// Reads a map, and the start and the goal of each query.
pub fn read(input: &mut Reader<'_>) -> Result<(Voxels, Vec<[Voxel; 2]>)> {
    #[cfg(not(bundle))]
    input.tokens.skip_to_keyword("voxel")?;
    read_keyword(input, "voxel")?;
    let mut sides = [0; 3];
    for side in &mut sides {
        *side = input.next_number("a side of the map", 1..=MAX_VOXELS)?;
    }
    grid_input::check_volume(input, &sides, MAX_VOXELS, "voxels")?;
    input.end_line("the map's size")?;

    let size = sides.map(|side| side as u32);
    let fields = sides.map(|side| Field::Integer { name: "a coordinate", max: side - 1 });
    let (mut map, mut queries) = (Voxels::new(size, &[]), Vec::new());
    let mut is_in_map = true;
    while queries.is_empty() || input.tokens.has_token(Context::Number, 1)? {
        if !input.tokens.skip_lines(Context::Number)? {
            return Err(input.unexpected("a query `sx sy sz gx gy gz`"));
        }
        if input.peek()? == Some('v') {
            skip_scenario_header(input)?;
            is_in_map = false;
            continue;
        }
        let first = read_voxel(input, size)?;
        if !input.tokens.skip_spaces(Context::Number)? && is_in_map {
            map.block_voxel(first);
            input.tokens.skip_lines(Context::Number)?;
            records::read_regular_lines(input, fields, |[x, y, z]| {
                map.block_voxel([x as u32, y as u32, z as u32]);
            });
            continue;
        }
        #[cfg(not(bundle))]
        input.tokens.check_tuple_boundary(is_in_map)?;
        queries.push([first, read_voxel(input, size)?]);
        is_in_map = false;
        skip_tokens(input, 2, "a published column")?;
        input.end_line("a query and at most two more numbers").map_err(|error| {
            error.with_hint("put each query and each blocked voxel on a line of its own")
        })?;
    }
    Ok((map, queries))
}
