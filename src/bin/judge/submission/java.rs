//! Finds the names that Java's tools need in a source file.

/// Returns the identifiers and punctuation of `source`, without comments and literals.
fn split_tokens(mut source: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let delimiters =
            [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((start, end)) = delimiters.iter().find(|quote| source.starts_with(quote.0)) {
            let mut rest = source[start.len()..].chars();
            while !rest.as_str().is_empty() && !rest.as_str().starts_with(end) {
                if rest.next() == Some('\\') && first != '/' {
                    rest.next();
                }
            }
            source = rest.as_str().strip_prefix(end).unwrap_or("");
            continue;
        }
        let word = source.split(|c| !is_in_word(c)).next().unwrap_or("");
        let token;
        (token, source) = source.split_at(word.len().max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
    }
    tokens
}

pub struct JavaNames {
    /// The file name that `javac` requires.
    pub file_name: String,
    /// The qualified name of the class that has `main`.
    pub main_class: String,
}

pub fn find_java_names(source: &str) -> JavaNames {
    let tokens = split_tokens(source);
    let (mut depth, mut package, mut class) = (0, String::new(), "Main");
    let (mut is_public, mut file_class, mut main_class) = (false, "Main", None);
    for (index, pair) in tokens.windows(2).enumerate() {
        match (depth, pair) {
            (0, ["package", _]) => {
                package =
                    tokens[index + 1..].iter().copied().take_while(|&part| part != ";").collect();
                package += ".";
            }
            (0, ["public", _]) => is_public = true,
            (0, ["class" | "interface" | "enum" | "record", name])
                if name.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c)) =>
            {
                class = name;
                file_class = if is_public { name } else { file_class };
                is_public = false;
            }
            (1, ["void", "main"]) if main_class.is_none() || class == file_class => {
                main_class = Some(class)
            }
            (_, ["{" | "(", _]) => depth += 1,
            (_, ["}" | ")", _]) => depth -= 1,
            _ => {}
        }
    }
    JavaNames {
        file_name: format!("{file_class}.java"),
        main_class: package + main_class.unwrap_or(file_class),
    }
}
