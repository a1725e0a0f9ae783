//! Splits Rust source into tokens, precisely enough to separate code from comments and literals.

/// An identifier, a literal, `::` or another punctuation character.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// The byte offset in the source.
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Token<'a> {
    /// Returns the identifier itself, or the identifiers in the braces of a format string.
    pub fn iter_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let parts = self.text.split('{').skip(usize::from(self.text.starts_with('"')));
        parts.filter_map(|part| part.split(|c| !is_identifier_char(c)).next())
    }

    pub fn get_end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Returns 1 for an opening bracket, -1 for a closing one, and otherwise 0.
    pub fn get_depth_change(&self) -> i32 {
        match self.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        }
    }
}

/// Returns the texts of `N` tokens from `index`. Those past the end are empty.
pub fn get_texts<'a, const N: usize>(tokens: &[Token<'a>], index: usize) -> [&'a str; N] {
    std::array::from_fn(|offset| tokens.get(index + offset).map_or("", |token| token.text))
}

fn is_identifier_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Returns the tokens of `source`, without white space and comments.
pub fn split_tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        if let Some(len) = first.is_whitespace().then(|| first.len_utf8()).or(match_comment(rest)) {
            start += len;
            continue;
        }
        let len = match_literal(rest).unwrap_or_else(|| match first {
            _ if is_identifier_char(first) => {
                rest.find(|c| !is_identifier_char(c)).unwrap_or(rest.len())
            }
            _ if rest.starts_with("::") => 2,
            _ => first.len_utf8(),
        });
        tokens.push(Token { start, text: &rest[..len] });
        start += len;
    }
    tokens
}

/// Returns the length of the comment at the start of `text`.
fn match_comment(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    let (mut depth, mut len) = (1, 2);
    while depth > 0 && len < text.len() {
        let change = match text.as_bytes()[len..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += change;
        len += if change == 0 { 1 } else { 2 };
    }
    Some(len)
}

/// Returns the length of the string or character literal at the start of `text`.
fn match_literal(text: &str) -> Option<usize> {
    let body = text.strip_prefix(['b', 'c']).unwrap_or(text);
    if let Some(raw) = body.strip_prefix('r') {
        let hashes = &raw[..raw.len() - raw.trim_start_matches('#').len()];
        let (_, after) =
            raw[hashes.len()..].strip_prefix('"')?.split_once(&format!("\"{hashes}"))?;
        return Some(text.len() - after.len());
    }
    let mut chars = body.chars();
    let quote = chars.next().filter(|&c| c == '"' || c == '\'')?;
    let is_lifetime =
        quote == '\'' && !body.starts_with("'\\") && body.chars().nth(2) != Some('\'');
    if is_lifetime {
        return None;
    }
    loop {
        match chars.next()? {
            '\\' => _ = chars.next(),
            c if c == quote => return Some(text.len() - chars.as_str().len()),
            _ => {}
        }
    }
}
