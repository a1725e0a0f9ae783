//! Analyses the source of a user's solution.

use super::items::parse_item;
use super::lexer::{Token, get_texts, split_tokens};
use super::library::list_modules;
use mazes::error::visible;
use std::collections::BTreeSet;

/// The names that may start a path in any Rust file.
const KNOWN_ROOTS: &str = "std core alloc crate self super mazes clippy rustfmt diagnostic bool \
    char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
/// The public items that a bundle lacks, each after its module or type.
const UNBUNDLED_ITEMS: [[&str; 2]; 5] = [
    ["cli", "open"],
    ["cli", "run_with"],
    ["cli", "is_help"],
    ["reader", "Source"],
    ["Reader", "joining"],
];

/// Code that cannot work in a single file.
pub struct UnsupportedCode {
    /// The byte offset in the source.
    pub offset: usize,
    pub reason: String,
}

/// Returns the tokens that a judge compiles, which excludes tests.
pub fn get_compiled_tokens(source: &str) -> Vec<Token<'_>> {
    let tokens = split_tokens(source);
    let mut compiled = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        if let ["#", "[", "test", "]", ..]
        | ["#", "[", "cfg", "(", "test", ")", _]
        | ["#", "[", "cfg", "(", "all", "(", "test"] = get_texts::<7>(&tokens, index)
        {
            index += parse_item(&tokens[index..]).tokens.len();
        } else {
            compiled.push(tokens[index]);
            index += 1;
        }
    }
    compiled
}

/// Returns the index of each occurrence of `pattern`.
pub fn find_sequence<const N: usize>(tokens: &[Token<'_>], pattern: [&str; N]) -> Vec<usize> {
    (0..tokens.len()).filter(|&index| get_texts(tokens, index) == pattern).collect()
}

/// Returns the first name after each `mazes::`, or each first name in the braces there.
pub fn find_named_modules<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut names = Vec::new();
    for start in find_sequence(tokens, ["mazes", "::"]) {
        let mut depth = 0;
        for [previous, token] in tokens[start + 1..].array_windows() {
            let starts_path = depth == 0 || (depth == 1 && matches!(previous.text, "{" | ","));
            match token.text {
                "}" => depth -= 1,
                "{" if depth == 0 || !starts_path => depth += 1,
                _ if starts_path => names.push(*token),
                _ => {}
            }
            if depth <= 0 {
                break;
            }
        }
    }
    names
}

/// Returns the index of a use of `owner::name`: qualified, imported, renamed or through a glob.
fn find_item_use(tokens: &[Token<'_>], [owner, name]: [&str; 2]) -> Option<usize> {
    let mut owners = vec![owner];
    let mut has_glob = false;
    for index in find_sequence(tokens, ["use"]) {
        for path in parse_item(&tokens[index..]).expand_paths() {
            let Some(position) = path.iter().position(|&segment| segment == owner) else {
                continue;
            };
            match path[position + 1..] {
                _ if !path.contains(&"mazes") => {}
                ["as", alias] => owners.push(alias),
                ["*"] => has_glob = true,
                [item, ..] if item == name => return Some(index),
                _ => {}
            }
        }
    }
    let is_shadowed = tokens.array_windows().any(|[keyword, token]| {
        token.text == name && matches!(keyword.text, "fn" | "struct" | "enum" | "let" | "mut")
    });
    (2..tokens.len()).find(|&index| match get_texts(tokens, index - 2) {
        [_, _, text, _] if text != name => false,
        [qualifier, "::", ..] => owners.contains(&qualifier),
        [_, previous, _, next] => {
            has_glob && !is_shadowed && previous != "." && matches!(next, "(" | "{")
        }
    })
}

/// Returns the first piece of code that cannot work in a bundle.
pub fn find_unsupported_code(tokens: &[Token<'_>]) -> Option<UnsupportedCode> {
    let reject =
        |token: Token<'_>, reason: String| Some(UnsupportedCode { offset: token.start, reason });
    for (index, &token) in tokens.iter().enumerate() {
        let reason = match get_texts(tokens, index) {
            ["mod", "mazes", _] => "the bundle needs the name `mazes` for the library",
            ["mod", _, ";"] => "a module in another file cannot be bundled; write it in this file",
            ["include" | "include_str" | "include_bytes" | "env", "!", "(" | "[" | "{"] => {
                "this macro needs a file or variable that a judge will not have"
            }
            ["crate", "mazes", _] | ["use" | "::", "mazes", ";" | "as"] => {
                "name each module instead, as in `use mazes::grid;`"
            }
            _ => continue,
        };
        return reject(token, reason.to_string());
    }
    let named_modules = find_named_modules(tokens);
    for item in UNBUNDLED_ITEMS.into_iter().filter(|_| !named_modules.is_empty()) {
        if let Some(index) = find_item_use(tokens, item) {
            let advice = "a bundle takes no arguments or files, so use `cli::run` or `Reader::new`";
            return reject(
                tokens[index],
                format!("`{}` cannot be bundled: {advice}", item.join("::")),
            );
        }
    }
    let modules = list_modules();
    let name = named_modules.into_iter().find(|name| !modules.contains(&name.text))?;
    let (found, available) = (visible(name.text), modules.join(", "));
    reject(
        name,
        format!("expected a module after `mazes::`, found `{found}`; there are {available}"),
    )
}

/// Returns the crates that `source` seems to use, other than std and the library.
pub fn find_external_crates(source: &str) -> BTreeSet<&str> {
    let tokens = get_compiled_tokens(source);
    let mut known_names: Vec<&str> = KNOWN_ROOTS.split(' ').collect();
    let mut roots = BTreeSet::new();
    let mut index = 0;
    while index + 1 < tokens.len() {
        match get_texts::<4>(&tokens, index) {
            ["use", ..] => {
                let import = parse_item(&tokens[index..]);
                for path in import.expand_paths().iter().filter(|path| !path.is_empty()) {
                    roots.insert(path[0]);
                    known_names.extend(path[1..].last().filter(|&&last| last != path[0]));
                }
                index += import.tokens.len() - 1;
            }
            ["mod", name, ..] => known_names.push(name),
            ["extern", "crate", name, _] => _ = roots.insert(name),
            [before, name, "::", next] if before != "::" && before != "$" && next != "<" => {
                roots.insert(name);
            }
            _ => {}
        }
        index += 1;
    }
    roots.retain(|root| root.starts_with(char::is_lowercase) && !known_names.contains(root));
    roots
}
