//! Buffered output. Each output format has its own file, so that a bundle takes only its own.

mod digits;
mod grids;
mod numbers;
mod paths;

use crate::error::{Error, Result};
use std::io::{self, Write};

const INITIAL_CAPACITY: usize = 1 << 10;
const CAPACITY: usize = 1 << 16;

/// An output buffer. A write error is returned by the next `end_case` or `flush`.
pub struct Writer<'a> {
    sink: &'a mut dyn Write,
    buffer: Vec<u8>,
    len: usize,
    error: Option<io::Error>,
    note: Option<String>,
    /// True if a person waits for the answer to each case.
    pub(crate) flushes_each_case: bool,
}

impl<'a> Writer<'a> {
    /// Creates a writer to `sink`. Call [`flush`](Writer::flush) at the end.
    pub fn new(sink: &'a mut dyn Write) -> Self {
        let buffer = vec![0; INITIAL_CAPACITY];
        Writer { sink, buffer, len: 0, error: None, note: None, flushes_each_case: false }
    }

    /// Passes `max_len` bytes of the buffer to `fill`, and keeps as many as it returns.
    #[inline]
    fn write_with(&mut self, max_len: usize, fill: impl FnOnce(&mut [u8]) -> usize) -> &mut Self {
        if self.buffer.len() < self.len + max_len {
            self.reserve_capacity(max_len);
        }
        self.len += fill(&mut self.buffer[self.len..self.len + max_len]);
        self
    }

    /// Writes `text`.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    /// Writes `bytes`.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.write_with(bytes.len(), |buffer| {
            buffer.copy_from_slice(bytes);
            bytes.len()
        })
    }

    /// Sets a note that is shown after the answer at a terminal. A bundle discards it.
    pub fn note(&mut self, note: impl Into<String>) -> &mut Self {
        self.note = Some(note.into());
        self
    }

    /// Removes and returns the [`note`](Writer::note).
    pub fn take_note(&mut self) -> Option<String> {
        self.note.take()
    }

    /// Ends the answer to one of several cases. Fails if a write has failed.
    #[inline]
    pub fn end_case(&mut self) -> Result<()> {
        if self.flushes_each_case || self.error.is_some() {
            return self.flush();
        }
        Ok(())
    }

    /// Writes the buffer to the sink. Fails if any write has failed.
    pub fn flush(&mut self) -> Result<()> {
        self.drain_buffer();
        self.error.take().map_or_else(|| self.sink.flush(), Err).map_err(Error::Write)
    }

    #[cold]
    fn reserve_capacity(&mut self, len: usize) {
        if self.len + len > CAPACITY {
            self.drain_buffer();
        }
        self.buffer.resize(CAPACITY.max(len), 0);
    }

    fn drain_buffer(&mut self) {
        if self.error.is_none() {
            self.error = self.sink.write_all(&self.buffer[..self.len]).err();
        }
        self.len = 0;
    }
}
