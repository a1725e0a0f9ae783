//! Prints the selected modules: nested for the fast library, and flat for the textbook.

use super::tree_shaker::{Import, Module};
use std::collections::BTreeMap;

const TEXTBOOK_MAIN: &str = r#"
fn main() -> Result<(), String> {
    let mut input = String::new();
    if let Err(error) = std::io::stdin().read_to_string(&mut input) {
        return Err(error.to_string());
    }
    let mut lines = input.lines();
    let answer = solve(&mut lines)?;
    for line in lines {
        if !line.trim().is_empty() {
            return Err(format!("expected the end of the input, found {:?}", line));
        }
    }
    print!("{}", answer);
    Ok(())
}
"#;

/// Returns one `use` line for each module that `imports` take names from.
fn format_imports<'m>(imports: impl Iterator<Item = &'m Import>) -> String {
    let mut names_by_module: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for Import { visibility, path } in imports {
        let names =
            names_by_module.entry((*visibility, path[..path.len() - 1].join("::"))).or_default();
        names.extend(path.last().filter(|name| !names.contains(name)));
    }
    let lines = names_by_module.into_iter().map(|((visibility, module), names)| match names[..] {
        [name] => format!("{visibility}use {module}::{name};\n"),
        _ => format!("{visibility}use {module}::{{{}}};\n", names.join(", ")),
    });
    lines.collect()
}

/// Removes doc tests, which may use items that the bundle lacks.
fn remove_doc_tests(code: &str) -> String {
    enum Block {
        None,
        Diagram,
        DocTest,
    }
    let mut text = String::new();
    let mut block = Block::None;
    for line in code.split_inclusive('\n') {
        match (line.trim_start_matches([' ', '/', '!']).trim_end(), &block) {
            ("```text", _) => block = Block::Diagram,
            ("```", Block::None) => {
                // The empty comment line before it is removed too.
                text.truncate(text.trim_end().rfind('\n').map_or(0, |end| end + 1));
                block = Block::DocTest;
            }
            ("```", _) => block = Block::None,
            (_, Block::DocTest) => {}
            _ => text += line,
        }
    }
    text
}

fn format_module(module: &Module) -> String {
    let Module { name, header, imports, code, children } = module;
    let children: String = children.iter().map(format_module).collect();
    // The header of a module without code describes files that the bundle may lack.
    let header = if code.is_empty() { "" } else { header };
    let imports = format_imports(imports.iter());
    let body = format!("{header}\n{imports}{}\n", code.strip_prefix('\n').unwrap_or(""));
    format!(
        "\npub mod {name} {{\n{}\n{children}}} // mod {name}\n",
        remove_doc_tests(&body).trim_end()
    )
}

/// Returns the module `mazes`, for a solution whose own `macros` may shadow those of std.
pub fn emit_library(modules: &[Module], macros: &[&str]) -> String {
    let mut text: String = modules.iter().map(format_module).collect();
    text = text.replace("crate::", "crate::mazes::");
    for name in macros {
        for before in [" ", "(", "&"] {
            text = text.replace(&format!("{before}{name}!"), &format!("{before}::std::{name}!"));
        }
    }
    format!(
        "\n// The parts of the `mazes` library that this file uses.\n#[allow(unused)]\nmod mazes {{\n{text}}}\n"
    )
}

/// Returns one program without modules. The solution is the first of `modules`.
pub fn emit_textbook(modules: &[Module]) -> String {
    let solution = &modules[0];
    let mut files: Vec<_> = modules[1..].iter().flat_map(|textbook| &textbook.children).collect();
    files.retain(|file| !file.code.is_empty());
    // A search has a long header, and comes first. The one-line headers are omitted.
    let is_search = |file: &Module| file.header.lines().count() > 1;
    files.sort_by_key(|file| !is_search(file));

    let read_trait = Import { visibility: "", path: vec!["std", "io", "Read"] };
    let imports = files.iter().chain([&solution]).flat_map(|file| &file.imports);
    let imports =
        format_imports(imports.filter(|import| import.path[0] == "std").chain([&read_trait]));
    let code = solution.code.strip_prefix('\n').unwrap_or("");
    let mut text = format!("{}\n{imports}{code}\n", solution.header);
    for file in files {
        if is_search(file) {
            text += &format!("\n{}", file.header);
        }
        text += &format!("\n{}\n", file.code.trim_start());
    }
    remove_doc_tests(&text).replace("//!", "//").replace("pub ", "") + TEXTBOOK_MAIN
}
