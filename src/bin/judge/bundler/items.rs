//! Groups tokens into items, such as functions, types and imports.

use super::lexer::{Token, get_texts, split_tokens};

const KEYWORDS: [&str; 10] =
    ["use", "mod", "impl", "fn", "struct", "enum", "trait", "type", "const", "static"];

/// One item, including its attributes.
#[derive(Clone, Copy)]
pub struct Item<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    keyword_index: usize,
}

/// Returns the number of tokens up to and including the match of the first opening bracket.
fn measure_group(tokens: &[Token<'_>]) -> usize {
    let mut depth = 0;
    let is_last = |token: &Token<'_>| {
        depth += token.get_depth_change();
        depth == 0 && token.get_depth_change() < 0
    };
    tokens.iter().position(is_last).map_or(tokens.len(), |index| index + 1)
}

/// Returns the item or statement at the start of `tokens`.
pub fn parse_item<'t, 'a>(tokens: &'t [Token<'a>]) -> Item<'t, 'a> {
    let mut keyword_index = None;
    let mut len = 0;
    while len < tokens.len() && tokens[len].get_depth_change() >= 0 {
        let [text, next] = get_texts(tokens, len);
        if keyword_index.is_none() && KEYWORDS.contains(&text) && next != "fn" {
            keyword_index = Some(len);
        }
        len += if tokens[len].get_depth_change() > 0 { measure_group(&tokens[len..]) } else { 1 };
        let keyword = keyword_index.map(|index| tokens[index].text);
        let needs_semicolon = matches!(keyword, Some("use" | "type" | "const" | "static"));
        if text == ";" || (text == "{" && !needs_semicolon) {
            break;
        }
    }
    Item { tokens: &tokens[..len], keyword_index: keyword_index.unwrap_or(0) }
}

/// Returns the items of a file or a block, which must be well formed.
pub fn parse_items<'t, 'a>(mut tokens: &'t [Token<'a>]) -> Vec<Item<'t, 'a>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let item = parse_item(tokens);
        tokens = &tokens[item.tokens.len()..];
        items.push(item);
    }
    items
}

/// Returns a library file as it is with `--cfg bundle`, without the attributes that test it.
pub fn evaluate_cfg(source: &str) -> String {
    let tokens = split_tokens(source);
    let header_len = source.find("\n\n").unwrap_or(0);
    let mut result = String::new();
    let (mut copied_len, mut index) = (0, 0);
    while index < tokens.len() {
        let rest = &tokens[index..];
        let (start, len) = match get_texts::<7>(&tokens, index) {
            ["#", "[", "cfg", "(", "not", "(", "bundle"] => {
                let start = tokens[..index].last().map_or(header_len, Token::get_end);
                (start, parse_item(rest).tokens.len())
            }
            ["#", "[", "cfg" | "cfg_attr", "(", "bundle", ..] => {
                let line_start = source[..rest[0].start].rfind('\n').unwrap_or(0);
                (line_start, 1 + measure_group(&rest[1..]))
            }
            _ => {
                index += 1;
                continue;
            }
        };
        result += &source[copied_len..start];
        copied_len = rest[len - 1].get_end();
        index += len;
    }
    result + &source[copied_len..]
}

impl<'t, 'a> Item<'t, 'a> {
    pub fn get_keyword(&self) -> Token<'a> {
        self.tokens[self.keyword_index]
    }

    pub fn get_name(&self) -> &'a str {
        self.tokens[self.keyword_index + 1].text
    }

    /// Splits an `impl` into the tokens up to its opening brace, and those between the braces.
    pub fn split_body(&self) -> (&'t [Token<'a>], &'t [Token<'a>]) {
        let brace = self.tokens.iter().position(|token| token.text == "{").unwrap_or(0);
        self.tokens[..self.tokens.len() - 1].split_at(brace + 1)
    }

    /// Expands a `use`: `a::{b, c}` becomes `a::b` and `a::c`.
    pub fn expand_paths(&self) -> Vec<Vec<&'a str>> {
        let (mut paths, mut path) = (Vec::new(), Vec::new());
        let mut prefix_lens = vec![0];
        for [previous, token] in self.tokens[self.keyword_index..].array_windows() {
            match token.text {
                "::" => {}
                "{" => prefix_lens.push(path.len()),
                "," | "}" | ";" => {
                    if !matches!(previous.text, "," | "{" | "}") {
                        paths.push(path.clone());
                    }
                    if token.text == "}" {
                        prefix_lens.pop();
                    }
                    path.truncate(prefix_lens.last().copied().unwrap_or(0));
                }
                "self" if !path.is_empty() => {}
                name => path.push(name),
            }
        }
        paths
    }
}
