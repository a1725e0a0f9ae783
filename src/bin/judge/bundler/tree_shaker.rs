//! Selects the library items that a solution needs, and keeps their text unchanged.
//!
//! Reachability is by name. An item is kept if kept code names it, in its own module or after that
//! module's name. A method is kept if its type is kept and any kept code calls a method of that
//! name. This may keep too much, which is harmless, but never too little.

use super::items::{Item, evaluate_cfg, parse_items};
use super::lexer::{Token, get_texts, split_tokens};
use super::library::{LIBRARY_FILES, list_modules};
use std::collections::HashSet;

/// A trait can be in use although no code names it.
const IMPLICIT_TRAITS: [&str; 4] = ["Read", "Write", "BuildHasher", "TryInto"];

/// A use of a name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reference<'a> {
    Item { module: &'a str, name: &'a str },
    Method(&'a str),
}

/// One imported path.
pub struct Import {
    /// The text before `use`, such as `pub `.
    pub visibility: &'static str,
    pub path: Vec<&'static str>,
}

/// The part of one file that is kept.
#[derive(Default)]
pub struct Module {
    pub name: &'static str,
    /// The `//!` lines.
    pub header: &'static str,
    pub imports: Vec<Import>,
    /// The other items, with their comments.
    pub code: String,
    pub children: Vec<Module>,
}

impl Module {
    fn is_empty(&self) -> bool {
        let has_only_std = self.imports.iter().all(|import| import.path[0] == "std");
        has_only_std && self.code.is_empty() && self.children.is_empty()
    }
}

struct SourceFile {
    /// The module path below `src`, with `/` between its segments.
    path: &'static str,
    source: &'static str,
    tokens: Vec<Token<'static>>,
}

impl SourceFile {
    fn new(path: &'static str, source: &'static str) -> SourceFile {
        SourceFile { path: path.trim_end_matches("/mod"), source, tokens: split_tokens(source) }
    }

    /// Returns the name of the module `level_count` levels above this one.
    fn get_ancestor(&self, level_count: usize) -> &'static str {
        self.path.rsplit('/').nth(level_count).unwrap_or("crate")
    }

    fn get_header(&self) -> &'static str {
        let lines = self.source.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
        &self.source[..lines.map(str::len).sum()]
    }

    /// Returns the source of `tokens`, with the comments and white space before them.
    fn get_text(&self, tokens: &[Token<'_>]) -> &'static str {
        let index = self.tokens.partition_point(|token| token.start < tokens[0].start);
        let start = self.tokens[..index].last().map_or(self.get_header().len() - 1, Token::get_end);
        &self.source[start..tokens[tokens.len() - 1].get_end()]
    }
}

/// Returns whether `tokens[index]` could name a method or an associated item.
pub fn is_method_use(tokens: &[Token<'_>], index: usize) -> bool {
    match get_texts(tokens, index.saturating_sub(1)) {
        [".", _, "(" | "::"] => true,
        ["::", ..] => !tokens[index.saturating_sub(2)].text.starts_with(char::is_lowercase),
        _ => false,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Retention {
    AllItems,
    ReferencedItems,
}

struct TreeShaker<'a> {
    files: &'a [SourceFile],
    references: HashSet<Reference<'a>>,
    /// The types and traits of the library that are not yet kept.
    dropped_types: HashSet<&'static str>,
}

impl<'a> TreeShaker<'a> {
    fn is_referenced(&self, module: &str, name: &str) -> bool {
        self.references.contains(&Reference::Item { module, name })
    }

    /// Records the path `owner::name`, which occurs in `file`.
    fn add_reference(&mut self, file: &SourceFile, owner: &'a str, name: &'a str) {
        self.references.insert(match owner {
            "self" => Reference::Item { module: file.get_ancestor(0), name },
            "super" => Reference::Item { module: file.get_ancestor(1), name },
            module if module.starts_with(char::is_lowercase) => Reference::Item { module, name },
            _ => Reference::Method(name),
        });
    }

    /// Records every name in `tokens`, and returns their text.
    fn keep_tokens(&mut self, file: &SourceFile, tokens: &[Token<'static>]) -> &'static str {
        for (index, token) in tokens.iter().enumerate() {
            match tokens[..index] {
                [.., owner, Token { text: "::", .. }] => {
                    self.add_reference(file, owner.text, token.text)
                }
                [.., before, Token { text: ".", .. }] if before.text != "." => {
                    if is_method_use(tokens, index) {
                        self.references.insert(Reference::Method(token.text));
                    }
                }
                _ => token.iter_names().for_each(|name| self.add_reference(file, "self", name)),
            }
        }
        file.get_text(tokens)
    }

    fn shake_imports(&mut self, file: &SourceFile, item: Item<'_, 'static>) -> Vec<Import> {
        let visibility = &file.source[item.tokens[0].start..item.get_keyword().start];
        let mut imports = Vec::new();
        for path in item.expand_paths() {
            let name = path[path.len() - 1];
            if IMPLICIT_TRAITS.contains(&name) || self.is_referenced(file.get_ancestor(0), name) {
                path.array_windows()
                    .for_each(|[owner, name]| self.add_reference(file, owner, name));
                imports.push(Import { visibility, path });
            }
        }
        imports
    }

    /// Returns whether the `head` of an `impl` names a type or trait that is not kept.
    fn implements_dropped_type(&self, file: &SourceFile, head: &[Token<'_>]) -> bool {
        head.array_windows().any(|[previous, token]| {
            // Two modules may have types of the same name. A trait bound is kept with the `impl`.
            let is_local = file
                .tokens
                .array_windows()
                .any(|[keyword, name]| keyword.text == "struct" && name.text == token.text);
            match previous.text {
                ":" => false,
                _ if is_local => !self.is_referenced(file.get_ancestor(0), token.text),
                _ => self.dropped_types.contains(token.text),
            }
        })
    }

    fn shake_impl(&mut self, file: &SourceFile, item: Item<'_, 'static>) -> String {
        let (head, body) = item.split_body();
        let is_trait_impl = head.iter().any(|token| token.text == "for");
        let mut methods = parse_items(body);
        methods.retain(|method| {
            is_trait_impl || self.references.contains(&Reference::Method(method.get_name()))
        });
        if self.implements_dropped_type(file, head) || (methods.is_empty() && !is_trait_impl) {
            return String::new();
        }
        let body: String =
            methods.iter().map(|method| self.keep_tokens(file, method.tokens)).collect();
        match body.trim_start_matches('\n') {
            "" => format!("{}}}", self.keep_tokens(file, head)),
            body => format!("{}\n{body}\n}}", self.keep_tokens(file, head)),
        }
    }

    fn shake_module(&mut self, path: &str) -> Option<Module> {
        let file = self.files.iter().find(|file| file.path == path)?;
        let module = self.shake_file(file, Retention::ReferencedItems);
        let is_named = self.is_referenced(file.get_ancestor(1), file.get_ancestor(0));
        (is_named || !module.is_empty()).then_some(module)
    }

    fn shake_file(&mut self, file: &SourceFile, retention: Retention) -> Module {
        let mut module =
            Module { name: file.get_ancestor(0), header: file.get_header(), ..Module::default() };
        for item in parse_items(&file.tokens) {
            let name = item.get_name();
            match item.get_keyword().text {
                "mod" => {
                    module.children.extend(self.shake_module(&format!("{}/{name}", file.path)))
                }
                "use" => module.imports.extend(self.shake_imports(file, item)),
                "impl" => module.code += &self.shake_impl(file, item),
                _ if retention == Retention::AllItems || self.is_referenced(module.name, name) => {
                    self.dropped_types.remove(name);
                    module.code += self.keep_tokens(file, item.tokens);
                }
                _ => {}
            }
        }
        module
    }

    /// Repeats until it reaches a fixed point. `main` is kept whole, and comes first in the result.
    fn shake_all(&mut self, main: Option<&SourceFile>) -> Vec<Module> {
        loop {
            let counts = (self.references.len(), self.dropped_types.len());
            let mut modules =
                Vec::from_iter(main.map(|main| self.shake_file(main, Retention::AllItems)));
            for name in list_modules() {
                if self.is_referenced("crate", name) {
                    modules.extend(self.shake_module(name));
                }
            }
            if (self.references.len(), self.dropped_types.len()) == counts {
                return modules;
            }
        }
    }
}

/// Returns the top-level modules that `references` need. With the source of a textbook solution as
/// `main`, it returns that solution followed by the modules that it needs.
pub fn select_modules(references: &[Reference<'_>], main: Option<&'static str>) -> Vec<Module> {
    let files: Vec<_> = LIBRARY_FILES
        .iter()
        .map(|file| SourceFile::new(file.path, evaluate_cfg(file.source).leak()))
        .collect();
    let items = files.iter().flat_map(|file| parse_items(&file.tokens));
    let types = items.filter(|item| matches!(item.get_keyword().text, "struct" | "enum" | "trait"));
    let main = main.map(|source| SourceFile::new("textbook/problems/main", source));
    let mut shaker = TreeShaker {
        files: &files,
        references: references.iter().copied().collect(),
        dropped_types: types.map(|item| item.get_name()).collect(),
    };
    shaker.shake_all(main.as_ref())
}
