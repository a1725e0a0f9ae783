//! Builds the located errors of lenient input, with their hints.

use super::header;
use super::lexer::{self, RowPosition, TokenKind};
use super::tokenizer::{OpenedFile, Tokenizer};
use crate::error::{Error, visible};
use crate::reader::scanner::{Context, MAX_TOKEN_LEN, Place};

const MAX_QUOTED_CHARS: usize = 30;
const DRAWN_MAZE_HINT: &str = "to solve a drawn maze, use `judge show FILE`";

impl Tokenizer<'_> {
    /// Returns an error that names the file, and the line in that file.
    #[cold]
    pub fn create_error(&self, location: Place, message: &str) -> Error {
        let file = self.opened_files.iter().rfind(|file| file.first_line <= location.line);
        let Some(OpenedFile { name, first_line }) = file else { return location.to_error(message) };
        let error = Place { line: location.line + 1 - first_line, ..location }.to_error(message);
        match name {
            Some(name) => Error::BadInput(format!("{}: {error}", visible(name))),
            None => error,
        }
    }

    pub(super) fn reject_encoding(&self) -> Error {
        let message =
            format!("expected UTF-8 text, found the byte {:#04X}", self.scanner.peek_byte());
        self.create_error(self.scanner.get_location(), &message).with_hint("save the file as UTF-8")
    }

    /// Returns the error for a next token that is not what was `expected`.
    #[cold]
    pub fn reject_token(&mut self, expected: &str) -> Error {
        let location = self.scanner.get_location();
        let word = match self.scanner.fill_line() {
            Ok(bytes) => lexer::get_word(bytes).to_string(),
            Err(error) => return error,
        };
        let after_word = &self.scanner.get_buffered()[word.len()..];
        let next = lexer::next_token(after_word, Context::Token, RowPosition::Outside);
        if next.kind == TokenKind::InvalidByte && word.len() + 4 < MAX_TOKEN_LEN {
            self.scanner.consume_chars(word.chars().count(), word.len());
            return self.reject_encoding();
        }
        let found = match word.char_indices().nth(MAX_QUOTED_CHARS) {
            _ if self.scanner.get_buffered().is_empty() => "the end of the input".to_string(),
            _ if word.is_empty() => "the end of the line".to_string(),
            Some((len, _)) => format!("\"{}...\"", visible(&word[..len])),
            None => format!("\"{}\"", visible(&word)),
        };
        let mut message = format!("expected {expected}, found {found}");
        let is_after_header =
            !self.has_data() && (location.line > 2 || self.skipped.has_wall_comment);
        if is_after_header {
            message += ", after only titles and comments";
        }
        let error = self.create_error(location, &message);
        let expects_map = expected.starts_with("one of") || expected.starts_with("only one");
        if (lexer::is_drawing(&word) && !expects_map)
            || (is_after_header && self.skipped.has_wall_comment)
        {
            error.with_hint(DRAWN_MAZE_HINT)
        } else if header::has_prose(&word) && self.has_data() {
            error.with_hint("titles go before the data, and other comments after //")
        } else {
            error
        }
    }
}
