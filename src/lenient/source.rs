//! The byte sources of the lenient reader: named files, and a terminal.

use crate::error::visible;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Pasted lines arrive faster than this, and typed lines slower.
const PASTE_TIMEOUT: Duration = Duration::from_millis(100);

/// One file, pipe or text to read.
pub struct Source<'a> {
    /// The name to use in errors, or `None` for standard input.
    pub name: Option<String>,
    /// The contents.
    pub bytes: Box<dyn Read + 'a>,
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer).map_err(|cause| match &self.name {
            Some(name) => io::Error::new(cause.kind(), format!("{}: {cause}", visible(name))),
            None => cause,
        })
    }
}

/// Standard input at a terminal. A thread reads it, because std has no read with a timeout.
#[derive(Clone)]
pub struct Terminal {
    lines: Rc<Receiver<io::Result<Vec<u8>>>>,
    /// A line that was received and not yet read.
    pending: Rc<RefCell<Option<io::Result<VecDeque<u8>>>>>,
}

impl Terminal {
    pub fn new() -> Terminal {
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || {
            io::stdin().lock().split(b'\n').try_for_each(|line| sender.send(line))
        });
        Terminal { lines: Rc::new(lines), pending: Rc::default() }
    }

    /// Waits up to `timeout` for a line, and returns whether one is pending.
    fn wait_for_line(&self, timeout: Duration) -> bool {
        let mut pending = self.pending.borrow_mut();
        if pending.is_none() {
            let line = self.lines.recv_timeout(timeout).ok();
            *pending = line.map(|line| Ok(line?.into_iter().chain(*b"\n").collect()));
        }
        pending.is_some()
    }

    /// Returns whether no further line of a paste is arriving.
    pub fn is_idle(&self) -> bool {
        !self.wait_for_line(PASTE_TIMEOUT)
    }
}

impl Read for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.wait_for_line(Duration::MAX);
        let Some(mut line) = self.pending.take().transpose()? else { return Ok(0) };
        let len = line.read(buffer)?;
        if !line.is_empty() {
            self.pending.replace(Some(Ok(line)));
        }
        Ok(len)
    }
}
