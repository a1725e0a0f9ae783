//! Combines a solution and the library into one source file, as judges require.

mod emitter;
mod items;
mod lexer;
mod library;
mod solution;
mod tree_shaker;

pub use self::solution::find_external_crates;

use self::lexer::{Token, get_texts, split_tokens};
use self::solution::{
    find_named_modules, find_sequence, find_unsupported_code, get_compiled_tokens,
};
use self::tree_shaker::{Reference, is_method_use, select_modules};
use mazes::error::{Error, Result, visible};
use std::collections::BTreeSet;

/// The maximum source size of CSES and Kattis, in bytes.
pub const SOURCE_LIMIT: usize = 128_000;

/// Inserts `crate::` before the paths that would not resolve to a library in the same file.
fn qualify_paths(source: &str) -> String {
    let tokens = split_tokens(source);
    let has_modules = tokens.iter().any(|token| token.text == "mod");
    let mut text = source.to_string();
    for index in find_sequence(&tokens, ["mazes", "::"]).into_iter().rev() {
        match tokens[..index].last() {
            Some(previous) if previous.text == "::" => text.insert_str(previous.start, " crate"),
            _ if has_modules => text.insert_str(tokens[index].start, "crate::"),
            _ => {}
        }
    }
    text
}

/// Returns whether `source` uses the library and is not already a bundle.
pub fn uses_library(source: &str) -> bool {
    let tokens = get_compiled_tokens(source);
    find_sequence(&tokens, ["mod", "mazes"]).is_empty()
        && !find_sequence(&tokens, ["mazes", "::"]).is_empty()
}

/// Returns `source` followed by the library items that it needs. `name` is used in errors.
pub fn bundle_solution(name: &str, source: &str) -> Result<String> {
    let tokens = get_compiled_tokens(source);
    if let Some(code) = find_unsupported_code(&tokens) {
        let line = source[..code.offset].matches('\n').count() + 1;
        return Err(Error::BadInput(format!("{}: line {line}: {}", visible(name), code.reason)));
    }
    if find_sequence(&tokens, ["fn", "main"]).is_empty() {
        return Err(Error::BadInput(format!("{}: there is no `fn main`", visible(name))));
    }
    if !uses_library(source) {
        return Ok(source.to_string());
    }
    let definitions = find_sequence(&tokens, ["macro_rules", "!"]).into_iter();
    let macros: Vec<_> =
        definitions.filter_map(|index| Some(tokens.get(index + 2)?.text)).collect();
    let mut modules: BTreeSet<_> =
        find_named_modules(&tokens).iter().map(|name| name.text).collect();
    let mut references: Vec<_> =
        modules.iter().map(|&name| Reference::Item { module: "crate", name }).collect();
    // With renames and globs, any name of the solution may come from any module that it names.
    if modules.contains("textbook") {
        modules.extend(tokens.iter().flat_map(Token::iter_names));
    }
    // A lower-case name before `::` is a module, and so does not select a function of that name.
    let is_module_name = |index: usize| {
        tokens[index].text.starts_with(char::is_lowercase)
            && matches!(get_texts(&tokens, index + 1), ["::", next] if next != "<")
    };
    for (index, token) in tokens.iter().enumerate() {
        for module in
            modules.iter().filter(|_| !is_module_name(index) || modules.contains("textbook"))
        {
            references.extend(token.iter_names().map(|name| Reference::Item { module, name }));
        }
    }
    // A macro can make a method call of any identifier.
    let methods =
        (0..tokens.len()).filter(|&index| !macros.is_empty() || is_method_use(&tokens, index));
    references.extend(methods.map(|index| Reference::Method(tokens[index].text)));
    Ok(qualify_paths(source) + &emitter::emit_library(&select_modules(&references, None), &macros))
}

/// Returns a textbook solution and the items that it needs, as one program without modules.
pub fn bundle_textbook(source: &'static str) -> String {
    emitter::emit_textbook(&select_modules(&[], Some(source)))
}

/// Returns the size of `bundle` in a web form, which sends each line break as two bytes.
pub fn get_submitted_size(bundle: &str) -> usize {
    bundle.len() + bundle.lines().count()
}
