//! The exact names that may occur among the data. Any other is an error: `sqrt(2)` is not 2.

use super::lexer::is_separator;

/// These lists are compared in lower case.
const NAMESPACES: &str = "np numpy jnp torch tf std arrays list vec array java util";
const LIST_TYPES: &str = "array asarray matrix tensor list arraylist aslist of vec vector tuple \
    pair point pos position c arrayof intarrayof bytearrayof chararrayof listof mutablelistof";
const SCALAR_TYPES: &str = "int integer uint long short byte char bool float double str string \
    usize isize u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 int8 int16 int32 int64 uint8 uint16 uint32 \
    uint64 float16 float32 float64";
const START_NAMES: &str = "start begin source sources src from entry entrance origin 起点 入口";
const GOAL_NAMES: &str =
    "goal end finish target destination destinations dest dst to exit 终点 出口";

/// An endpoint of a path.
#[derive(Clone, Copy, PartialEq)]
pub enum Endpoint {
    Start,
    Goal,
}

/// The name of a position, including its `=` or `:`.
pub struct PositionName<'t> {
    pub endpoint: Endpoint,
    pub text: &'t str,
}

fn contains_name(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// Returns the letters at the start of `line`.
pub fn get_leading_letters(line: &str) -> &str {
    line.split(|c: char| !c.is_alphabetic()).next().unwrap_or("")
}

/// Returns whether `name` is a known type, with optional namespaces and type arguments.
fn is_type_name(name: &str) -> bool {
    let path = name.split('<').next().unwrap_or(name).trim_start_matches('&').trim_end_matches('!');
    let mut segments = path.rsplit(['.', ':']).filter(|segment| !segment.is_empty());
    let last = segments.next().unwrap_or("");
    (contains_name(LIST_TYPES, last) || contains_name(SCALAR_TYPES, last))
        && path.starts_with(char::is_alphabetic)
        && segments.all(|segment| contains_name(NAMESPACES, segment))
}

/// Matches the name before a bracket, as in `vec![` and `new int[]`, or the `dtype=int` before `)`.
pub fn match_list_name(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix("dtype") {
        let (value, _) = rest.trim_start().strip_prefix('=')?.split_once(')')?;
        return line.split(')').next().filter(|_| is_type_name(value.trim_matches(is_separator)));
    }
    let after_new = line.strip_prefix("new").filter(|rest| rest.starts_with([' ', '[']));
    let text = after_new.map_or(line, str::trim_start);
    let name_len = text.find(|c: char| !c.is_ascii_alphanumeric() && !"_&.!:<>".contains(c))?;
    let (name, rest) = text.split_at(name_len);
    let is_match = match after_new {
        Some(_) if name.is_empty() => rest.starts_with("[]"),
        Some(_) => is_type_name(name) && rest.trim_start().starts_with(['(', '[', '{']),
        None => (name == "&" || is_type_name(name)) && rest.starts_with(['(', '[', '{']),
    };
    is_match.then(|| &line[..line.len() - rest.len()])
}

/// Matches the name of a position, such as `start =`, `goal_pos:` or `from`.
pub fn match_position_name(line: &str) -> Option<PositionName<'_>> {
    let letters = get_leading_letters(line);
    let name = letters.to_lowercase();
    let name = name.trim_end_matches("pos").trim_end_matches("point");
    let mut rest = &line[letters.len()..];
    if let Some(next) = rest.strip_prefix([' ', '_'])
        && contains_name("pos position point cell", get_leading_letters(next))
    {
        rest = &next[get_leading_letters(next).len()..];
    }
    let after_mark = rest.trim_start_matches(['"', '\'', ' ']).strip_prefix(['=', ':', '：']);
    let endpoint = match name {
        _ if contains_name(START_NAMES, name) => Endpoint::Start,
        _ if contains_name(GOAL_NAMES, name) => Endpoint::Goal,
        "s" if after_mark.is_some() => Endpoint::Start,
        "e" | "g" | "t" if after_mark.is_some() => Endpoint::Goal,
        _ => return None,
    };
    let rest = after_mark.or(rest.starts_with(is_separator).then_some(rest))?;
    Some(PositionName { endpoint, text: &line[..line.len() - rest.len()] })
}

/// Returns whether `line` starts with a position: a name of several letters, and two numbers.
pub fn is_named_position(line: &str) -> bool {
    match_position_name(line).is_some_and(|name| {
        let words = line[name.text.len()..].split(is_separator).filter(|word| !word.is_empty());
        get_leading_letters(line).len() > 1
            && words.take_while(|word| word.parse::<u64>().is_ok()).count() == 2
    })
}
