//! Skips everything that is not data, and summarises it as a [`Gap`].

use super::header::{self, HeadingKinds, SkippedText};
use super::lexer::{self, Bracket, Endpoint, RowPosition, Token, TokenKind};
use super::names;
use super::source::{Source, Terminal};
use crate::error::Result;
use crate::reader::scanner::{Context, MAX_TOKEN_LEN, Scanner};
use std::io::{self, Read};
use std::vec;

const MAX_DEPTH: u8 = 64;

/// What has been skipped since the last data token. Counts saturate.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub has_line_break: bool,
    /// Whether the current line has nothing but separators so far.
    is_line_empty: bool,
    line_has_heading: bool,
    pub empty_lines: u8,
    /// The commas and semicolons on the current line.
    pub commas: u8,
    /// The tabs on the current line.
    pub tabs: u8,
    pub has_quote: bool,
    pub has_semicolon: bool,
    pub round_closers: u8,
    pub square_closers: u8,
    pub has_curly_closer: bool,
    /// Whether the last bracket was an opening one.
    pub ends_with_opener: bool,
    /// The lowest number of open brackets.
    pub min_depth: u8,
    pub has_position_name: bool,
    /// Whether a `#` was reported as the next token. It then stays one in every context.
    has_hash_token: bool,
}

impl Gap {
    /// Returns whether it has a closing bracket or a quote.
    pub fn has_closer(&self) -> bool {
        self.has_quote || self.has_curly_closer || self.round_closers > 0 || self.square_closers > 0
    }
}

/// How far to skip.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Line,
    Input,
    /// Like `Input`, and a label is allowed at the start of a line.
    GridStart,
    /// Like `Input`, and this word does not start a title.
    Keyword(&'static str),
    /// Like `Input`, but an idle terminal ends the input after this many empty lines.
    UntilIdle(usize),
}

pub(super) struct OpenedFile {
    pub name: Option<String>,
    pub first_line: usize,
}

/// The lenient counterpart of `reader::strict::Tokenizer`.
pub struct Tokenizer<'a> {
    pub scanner: Scanner<'a>,
    pub(super) gap: Gap,
    /// The gap before the last data token.
    previous_gap: Gap,
    /// The number of open brackets.
    pub(super) depth: u8,
    pub(super) skipped: SkippedText,
    /// The last position name, because starts and goals must alternate.
    last_endpoint: Endpoint,
    pub(super) opened_files: Vec<OpenedFile>,
    remaining_files: vec::IntoIter<Source<'a>>,
    terminal: Option<Terminal>,
}

impl<'a> Tokenizer<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Tokenizer {
            scanner: Scanner::new(source),
            gap: Gap { has_line_break: true, is_line_empty: true, ..Gap::default() },
            previous_gap: Gap::default(),
            depth: 0,
            skipped: SkippedText::default(),
            last_endpoint: Endpoint::Goal,
            opened_files: Vec::new(),
            remaining_files: vec::IntoIter::default(),
            terminal: None,
        }
    }

    pub fn from_sources(sources: Vec<Source<'a>>) -> Self {
        let mut tokens = Tokenizer::new(Box::new(io::empty()));
        tokens.remaining_files = sources.into_iter();
        tokens.open_next_file();
        tokens
    }

    pub fn from_terminal() -> Self {
        let terminal = Terminal::new();
        Tokenizer { terminal: Some(terminal.clone()), ..Tokenizer::new(Box::new(terminal)) }
    }

    /// Skips to the next token, and returns whether it is on this line.
    #[inline(always)]
    pub fn skip_spaces(&mut self, context: Context) -> Result<bool> {
        if self.scanner.peek_byte() == b' ' {
            self.scanner.consume_bytes(1);
        }
        match self.scanner.peek_byte() {
            b'0'..=b'9' => Ok(true),
            b'\n' => Ok(false),
            _ => self.skip_gap(context, Extent::Line),
        }
    }

    /// Skips to the next token on any line, and returns whether there is one.
    #[inline(always)]
    pub fn skip_lines(&mut self, context: Context) -> Result<bool> {
        self.skip_to_token(context, Extent::Input)
    }

    /// Like `skip_lines`. At a terminal, `empty_lines` empty lines end the input.
    #[inline(always)]
    pub fn has_token(&mut self, context: Context, empty_lines: usize) -> Result<bool> {
        self.skip_to_token(context, Extent::UntilIdle(empty_lines))
    }

    /// Like `skip_lines`, and also skips labels.
    pub(super) fn skip_to_grid(&mut self, context: Context) -> Result<bool> {
        self.skip_to_token(context, Extent::GridStart)
    }

    /// Skips the header of an input that starts with `keyword`.
    pub fn skip_to_keyword(&mut self, keyword: &'static str) -> Result<()> {
        self.skip_gap(Context::Number, Extent::Keyword(keyword))?;
        self.begin_token();
        Ok(())
    }

    #[inline(always)]
    fn skip_to_token(&mut self, context: Context, extent: Extent) -> Result<bool> {
        if self.skip_plain_whitespace().is_ascii_digit() {
            return Ok(true);
        }
        self.skip_gap(context, extent)
    }

    /// Skips buffered spaces, LF and CRLF, and returns the byte after them.
    #[inline(always)]
    pub(super) fn skip_plain_whitespace(&mut self) -> u8 {
        loop {
            match self.scanner.peek_byte() {
                b' ' => self.scanner.consume_bytes(1),
                b'\n' => self.consume_line_break(1),
                b'\r' if self.scanner.get_padded()[1] == b'\n' => self.consume_line_break(2),
                byte => return byte,
            }
        }
    }

    #[inline(always)]
    fn consume_line_break(&mut self, len: usize) {
        self.scanner.consume_lines(1, len);
        let gap = &mut self.gap;
        gap.empty_lines = gap.empty_lines.saturating_add(u8::from(gap.is_line_empty));
        gap.has_line_break = true;
        gap.is_line_empty = true;
        gap.line_has_heading = false;
        gap.commas = 0;
        gap.tabs = 0;
    }

    /// Marks the start of a data token, which ends the current gap.
    #[inline(always)]
    pub fn begin_token(&mut self) {
        self.scanner.token_start = self.scanner.get_location();
        self.previous_gap = self.gap;
        self.reset_gap();
    }

    #[inline(always)]
    pub(super) fn reset_gap(&mut self) {
        self.gap = Gap { min_depth: self.depth, ..Gap::default() };
    }

    pub(super) fn has_data(&self) -> bool {
        self.scanner.token_start.line > 0
    }

    pub fn peek_token(&mut self) -> Result<&[u8]> {
        Ok(lexer::get_word(self.scanner.fill_line()?).as_bytes())
    }

    fn skip_gap(&mut self, context: Context, extent: Extent) -> Result<bool> {
        if self.gap.has_hash_token && self.has_data() {
            return Ok(true);
        }
        loop {
            if let Extent::UntilIdle(empty_lines) = extent {
                self.end_input_if_idle(empty_lines);
            }
            let location = self.scanner.get_location();
            let is_outside_row = self.gap.has_line_break || self.gap.has_closer();
            let position = if is_outside_row { RowPosition::Outside } else { RowPosition::Inside };
            let Token { kind, text } =
                lexer::next_token(self.scanner.fill_line()?, context, position);
            let (char_count, len) = (text.chars().count(), text.len());
            match kind {
                TokenKind::Word | TokenKind::ListName | TokenKind::PositionName(_)
                    if context != Context::Token && self.skip_heading(extent)? => {}
                TokenKind::ListName | TokenKind::PositionName(_) if context == Context::Token => {
                    return Ok(true);
                }
                TokenKind::Word => {
                    self.gap.has_hash_token = self.scanner.peek_byte() == b'#';
                    return Ok(true);
                }
                TokenKind::ByteOrderMark if location.column > 1 => return Ok(true),
                TokenKind::ByteOrderMark => self.scanner.consume_chars(0, len),
                TokenKind::LineBreak | TokenKind::End if extent == Extent::Line => {
                    return Ok(false);
                }
                TokenKind::LineBreak => self.consume_line_break(len),
                TokenKind::End if self.open_next_file() => {}
                TokenKind::End => return Ok(false),
                TokenKind::InvalidByte => return Err(self.reject_encoding()),
                TokenKind::CtrlZ => self.skip_ctrl_z()?,
                TokenKind::HashComment | TokenKind::LineComment => self.skip_line_comment(kind)?,
                TokenKind::BlockComment => self.skip_block_comment()?,
                _ => {
                    self.record_separator(kind)
                        .map_err(|text| self.create_error(location, text))?;
                    self.scanner.consume_chars(char_count, len);
                }
            }
        }
    }

    fn end_input_if_idle(&mut self, empty_lines: usize) {
        // An open bracket implies more input, so only an empty line can end the input there.
        let required_lines = empty_lines.max(usize::from(self.depth > 0));
        if let Some(terminal) = &self.terminal
            && self.scanner.get_buffered().is_empty()
            && self.scanner.get_location().column == 1
            && usize::from(self.gap.empty_lines) >= required_lines
            && !self.scanner.is_at_eof
        {
            self.scanner.is_at_eof = terminal.is_idle();
        }
    }

    /// Adds a separator or a name to the gap. An error is a message.
    fn record_separator(&mut self, kind: TokenKind) -> std::result::Result<(), &'static str> {
        let gap = &mut self.gap;
        match kind {
            TokenKind::Tab => gap.tabs = gap.tabs.saturating_add(1),
            TokenKind::Comma | TokenKind::Semicolon => {
                gap.commas = gap.commas.saturating_add(1);
                gap.has_semicolon |= kind == TokenKind::Semicolon;
            }
            TokenKind::Quote => gap.has_quote = true,
            TokenKind::Open(_) if self.depth == MAX_DEPTH => {
                return Err("expected at most 64 open brackets (the limit), found more");
            }
            TokenKind::Open(_) => {
                self.depth += 1;
                gap.ends_with_opener = true;
                gap.is_line_empty = false;
            }
            TokenKind::Close(bracket) => {
                match bracket {
                    Bracket::Round => gap.round_closers = gap.round_closers.saturating_add(1),
                    Bracket::Square => gap.square_closers = gap.square_closers.saturating_add(1),
                    Bracket::Curly => gap.has_curly_closer = true,
                }
                self.depth = self.depth.saturating_sub(1);
                gap.min_depth = gap.min_depth.min(self.depth);
                gap.ends_with_opener = false;
                gap.is_line_empty = false;
            }
            TokenKind::PositionName(endpoint) if endpoint == self.last_endpoint => {
                return Err("expected a start and then its goal, found another order");
            }
            TokenKind::PositionName(endpoint) => {
                self.last_endpoint = endpoint;
                gap.has_position_name = true;
                gap.is_line_empty = false;
            }
            // A fence counts as an empty line, so that two fenced mazes are not read as one.
            _ => {}
        }
        Ok(())
    }

    /// Skips a heading if one is allowed here, and returns whether there was one.
    fn skip_heading(&mut self, extent: Extent) -> Result<bool> {
        let kinds = match self.has_data() {
            false if self.gap.line_has_heading => HeadingKinds::LabelsAndFullTitles,
            false => HeadingKinds::All,
            true if extent == Extent::GridStart && self.gap.has_line_break => HeadingKinds::Labels,
            true => return Ok(false),
        };
        let location = self.scanner.get_location();
        let line = lexer::get_line(self.scanner.fill_line()?);
        if matches!(extent, Extent::Keyword(word) if word == names::get_leading_letters(line))
            || line.starts_with(|c: char| c.is_ascii_digit())
        {
            return Ok(false);
        }
        if names::is_named_position(line) {
            let error = self.create_error(location, "expected the grid, found a position");
            return Err(error.with_hint("put it after the grid"));
        }
        let Some(heading) = header::match_heading(line, kinds) else { return Ok(false) };
        if kinds != HeadingKinds::Labels {
            self.skipped.record_heading(&heading, location);
        }
        let (char_count, len) = (heading.text.chars().count(), heading.text.len());
        if self.skipped.header_len >= MAX_TOKEN_LEN {
            let message = format!("expected titles of under {MAX_TOKEN_LEN} bytes, found more");
            return Err(self.create_error(location, &message));
        }
        self.scanner.consume_chars(char_count, len);
        self.gap.line_has_heading = true;
        self.gap.is_line_empty = false;
        Ok(true)
    }

    fn skip_line_comment(&mut self, kind: TokenKind) -> Result<()> {
        let location = self.scanner.get_location();
        if kind == TokenKind::HashComment && self.gap.has_line_break {
            self.skipped.record_hash_comment(lexer::get_line(self.scanner.fill_line()?), location);
        }
        self.gap.is_line_empty = false;
        loop {
            let text = lexer::get_line(self.scanner.fill_line()?);
            let (char_count, len) = (text.chars().count(), text.len());
            if len == 0 {
                return Ok(());
            }
            self.scanner.consume_chars(char_count, len);
        }
    }

    /// Skips `/* */`, which counts as a space even if it spans lines.
    fn skip_block_comment(&mut self) -> Result<()> {
        let location = self.scanner.get_location();
        self.scanner.consume_bytes(2);
        self.gap.is_line_empty = false;
        while !self.scanner.fill_line()?.starts_with(b"*/") {
            if self.skip_char()?.is_none() {
                return Err(self.create_error(location, "expected a */ for this /*, found none"));
            }
        }
        self.scanner.consume_bytes(2);
        Ok(())
    }

    fn skip_ctrl_z(&mut self) -> Result<()> {
        let location = self.scanner.get_location();
        while let Some(c) = self.skip_char()? {
            if c != '\u{1A}' && !c.is_whitespace() {
                let message = "expected Ctrl-Z only at the end, found data after it";
                return Err(self.create_error(location, message));
            }
        }
        Ok(())
    }

    /// Consumes and returns one character or line break, without changing the gap.
    fn skip_char(&mut self) -> Result<Option<char>> {
        let bytes = self.scanner.fill_line()?;
        let Some((c, text)) = lexer::get_first_char(bytes) else {
            return if bytes.is_empty() { Ok(None) } else { Err(self.reject_encoding()) };
        };
        let len = if bytes.starts_with(b"\r\n") { 2 } else { text.len() };
        if lexer::is_line_break(c) {
            self.scanner.consume_lines(1, len);
        } else {
            self.scanner.consume_chars(1, len);
        }
        Ok(Some(c))
    }

    /// Continues with the next file on a new line. Returns false if there is none.
    fn open_next_file(&mut self) -> bool {
        let Some(source) = self.remaining_files.next() else { return false };
        if self.scanner.get_location().column > 1 {
            self.consume_line_break(0);
        }
        let first_line = self.scanner.get_location().line;
        self.opened_files.push(OpenedFile { name: source.name.clone(), first_line });
        self.scanner.source = Box::new(source);
        self.scanner.is_at_eof = false;
        true
    }

    /// Fails if the last three numbers and the next three are tuples in a list, because those could
    /// be one query or two blocked voxels. `may_be_voxel` is false once the map has ended.
    pub fn check_tuple_boundary(&self, may_be_voxel: bool) -> Result<()> {
        let (between, inside) = (self.gap, self.previous_gap);
        let is_boundary = (between.has_closer() && !inside.has_closer())
            || (between.commas > 0 && inside.commas == 0);
        if is_boundary && (between.min_depth > 0 || (may_be_voxel && between.commas > 0)) {
            let message = "expected one voxel or one query, found a list of several tuples";
            let hint =
                "put each blocked voxel on a line of its own, and write a query as six numbers";
            return Err(self.create_error(self.scanner.get_location(), message).with_hint(hint));
        }
        Ok(())
    }
}
