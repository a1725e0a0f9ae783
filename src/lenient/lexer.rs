//! Classifies the next token of a text. Every function is pure.

pub use super::names::Endpoint;
pub use crate::reader::scanner::Context;

use super::names;

/// The number of bytes that are examined to recognise a name.
const MAX_NAME_LEN: usize = 96;
/// The characters from space to `@`. A slice of it avoids UTF-8 validation.
const DIGITS_AND_PUNCTUATION: &str = " !\"#$%&'()*+,-./0123456789:;<=>?@";
const CTRL_Z: char = '\u{1A}';

/// The shape of a bracket.
#[derive(Clone, Copy, PartialEq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

/// The class of a token.
#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    /// Data, or text that the caller will reject.
    Word,
    Space,
    Tab,
    Comma,
    Semicolon,
    Quote,
    Open(Bracket),
    Close(Bracket),
    LineBreak,
    /// The `//` that starts a comment.
    LineComment,
    /// The `#` that starts a comment.
    HashComment,
    /// The `/*` that starts a comment.
    BlockComment,
    /// A Markdown fence, with its language.
    Fence,
    /// The name before a bracket, such as `vec!`.
    ListName,
    /// The name before a position, such as `start =`.
    PositionName(Endpoint),
    ByteOrderMark,
    CtrlZ,
    /// A byte that is not UTF-8 text.
    InvalidByte,
    End,
}

/// A token at the start of a text.
#[derive(Clone, Copy)]
pub struct Token<'t> {
    pub kind: TokenKind,
    /// Empty for `InvalidByte` and `End`.
    pub text: &'t str,
}

/// Whether a token follows other cells of the same row.
#[derive(Clone, Copy, PartialEq)]
pub enum RowPosition {
    Outside,
    Inside,
}

fn classify_char(c: char) -> TokenKind {
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => TokenKind::LineBreak,
        '\t' => TokenKind::Tab,
        ',' | '，' => TokenKind::Comma,
        ';' => TokenKind::Semicolon,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => TokenKind::Quote,
        '(' => TokenKind::Open(Bracket::Round),
        '[' => TokenKind::Open(Bracket::Square),
        '{' => TokenKind::Open(Bracket::Curly),
        ')' => TokenKind::Close(Bracket::Round),
        ']' => TokenKind::Close(Bracket::Square),
        '}' => TokenKind::Close(Bracket::Curly),
        CTRL_Z => TokenKind::CtrlZ,
        _ if c.is_whitespace() => TokenKind::Space,
        _ => TokenKind::Word,
    }
}

/// Returns whether `c` separates two words.
pub fn is_separator(c: char) -> bool {
    classify_char(c) != TokenKind::Word
}

/// Returns whether `c` ends a line.
pub fn is_line_break(c: char) -> bool {
    classify_char(c) == TokenKind::LineBreak
}

fn get_utf8_prefix(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}

/// Returns the first character and its text. NUL is invalid: in a text file it indicates UTF-16.
#[inline(always)]
pub fn get_first_char(bytes: &[u8]) -> Option<(char, &str)> {
    let text = match *bytes.first()? {
        byte @ b' '..=b'@' => &DIGITS_AND_PUNCTUATION[usize::from(byte - b' ')..][..1],
        byte => str::from_utf8(bytes.get(..(byte.leading_ones() as usize).max(1))?).ok()?,
    };
    Some((text.chars().next().filter(|&c| c != '\0')?, text))
}

/// Returns the valid text before the first line break.
pub fn get_line(bytes: &[u8]) -> &str {
    let len = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
    let text = get_utf8_prefix(&bytes[..len.unwrap_or(bytes.len())]);
    text.split(is_line_break).next().unwrap_or("")
}

/// Returns the text before the first separator or comment.
pub fn get_word(bytes: &[u8]) -> &str {
    let mut len = 0;
    while let Some((c, text)) = get_first_char(&bytes[len..])
        && !is_separator(c)
        && !matches!(bytes[len..], [b'/', b'/' | b'*', ..] | [b'~', b'~', b'~', ..])
    {
        len += text.len();
    }
    get_utf8_prefix(&bytes[..len])
}

/// Returns the token at the start of `bytes`, which must hold the rest of the line or
/// `MAX_TOKEN_LEN` bytes. For a word, the token has only its first character: see [`get_word`].
#[inline]
pub fn next_token(bytes: &[u8], context: Context, position: RowPosition) -> Token<'_> {
    let Some((c, first)) = get_first_char(bytes) else {
        let kind = if bytes.is_empty() { TokenKind::End } else { TokenKind::InvalidByte };
        return Token { kind, text: "" };
    };
    let get_short_line = || get_line(&bytes[..bytes.len().min(MAX_NAME_LEN)]);
    let (kind, text) = match (c, &bytes[1..]) {
        ('\r', [b'\n', ..]) => (TokenKind::LineBreak, "\r\n"),
        ('/', [b'/', ..]) => (TokenKind::LineComment, "//"),
        ('/', [b'*', ..]) => (TokenKind::BlockComment, "/*"),
        ('`', [b'`', b'`', ..]) | ('~', [b'~', b'~', ..]) => {
            (TokenKind::Fence, get_fence(get_short_line()))
        }
        ('\u{FEFF}', _) => (TokenKind::ByteOrderMark, first),
        ('#', _) if is_hash_comment(bytes, context, position) => (TokenKind::HashComment, first),
        _ if c.is_alphabetic() || c == '&' => {
            let line = get_short_line();
            match (names::match_position_name(line), names::match_list_name(line)) {
                (Some(name), _) if context == Context::Number => {
                    (TokenKind::PositionName(name.endpoint), name.text)
                }
                (_, Some(name)) => (TokenKind::ListName, name),
                _ => (TokenKind::Word, first),
            }
        }
        _ => (classify_char(c), first),
    };
    Token { kind, text }
}

fn get_fence(line: &str) -> &str {
    let language = line.trim_start_matches(['`', '~']);
    let rest = language.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "+#-".contains(c));
    // The digit of `python3` is not a cell.
    let is_version = rest != language && matches!(rest, "2" | "3");
    if is_version { line } else { &line[..line.len() - rest.len()] }
}

fn is_map_symbol(c: char) -> bool {
    "#.ABEGMS".contains(c)
}

fn iter_symbols(line: &str) -> impl Iterator<Item = char> {
    line.split("//").next().unwrap_or(line).chars().filter(|&c| !is_separator(c))
}

/// Returns the number of leading symbols of `line` that could be cells, such as 4 in `# 1 # 0`.
pub fn count_cell_symbols(line: &str) -> usize {
    iter_symbols(line).take_while(|&c| is_map_symbol(c) || c == '0' || c == '1').count()
}

/// Returns whether the `#` at the start of `bytes` can be neither a cell nor a row.
fn is_hash_comment(bytes: &[u8], context: Context, position: RowPosition) -> bool {
    let max_len = if context == Context::Map { MAX_NAME_LEN } else { bytes.len() };
    let line = get_line(&bytes[..bytes.len().min(max_len)]);
    let after_hashes = line.trim_start_matches('#');
    let word = after_hashes.split(is_separator).next().unwrap_or("");
    let is_prose = |text: &str| {
        text.chars().take_while(|c| c.is_alphabetic()).skip(1).any(|c| !c.is_ascii_uppercase())
    };
    match context {
        Context::Token => false,
        Context::Map => after_hashes.starts_with(' ') && is_prose(after_hashes.trim_start()),
        Context::Unknown if word.is_empty() => !iter_symbols(line).all(is_map_symbol),
        Context::Unknown => is_prose(word) && !word.contains(['#', '.']),
        Context::Number => {
            let is_inside_row = position == RowPosition::Inside;
            let is_map_row = !word.is_empty() && word.chars().all(is_map_symbol);
            let is_spreadsheet_error = word.contains(char::is_uppercase)
                && !word.contains(char::is_lowercase)
                && (word.contains(['/', '!', '?'])
                    || is_inside_row
                    || after_hashes[word.len()..].starts_with([',', ';', '\t']));
            let is_all_cells = count_cell_symbols(line) == iter_symbols(line).count();
            let is_among_cells = after_hashes.starts_with([',', ';', ']', '}'])
                || (is_all_cells && (is_inside_row || line.contains(';')));
            !(is_map_row || is_spreadsheet_error || is_among_cells)
        }
    }
}

/// Returns the digit for a float that equals 0 or 1, such as `1.000e+00`.
pub fn parse_float_cell(word: &str) -> Option<char> {
    match word.parse::<f64>().ok()? {
        0.0 => Some('0'),
        1.0 => Some('1'),
        _ => None,
    }
}

/// Returns whether `word` looks like part of a drawn maze.
pub fn is_drawing(word: &str) -> bool {
    let is_stroke =
        |c| is_map_symbol(c) || "*@+|_XWT".contains(c) || ('\u{2500}'..'\u{2C00}').contains(&c);
    word.contains(is_stroke) && word.chars().all(|c| is_stroke(c) || c == '-')
}
