//! The error type of all solutions.

use std::{error, fmt, io, result};

/// The reason why a run has no answer.
#[derive(Debug)]
pub enum Error {
    /// The input or the command line is invalid.
    BadInput(String),
    /// The maze has no path, and the output format cannot express that.
    NoRoute(String),
    /// The output could not be written.
    Write(io::Error),
}

/// A value or an [`Error`].
pub type Result<T> = result::Result<T, Error>;

impl Error {
    /// Appends `hint` to the message of an input error.
    #[cold]
    pub(crate) fn with_hint(self, hint: &str) -> Error {
        match self {
            Error::BadInput(message) => Error::BadInput(format!("{message}; {hint}")),
            other => other,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::BadInput(message) => f.write_str(message),
            Error::NoRoute(reason) => write!(f, "no route: {reason}"),
            Error::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

impl error::Error for Error {}

/// Escapes the control and invisible characters of `text`, so that it is safe to print.
pub fn visible(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\\' | '"' | '\'' => escaped.push(c),
            // After another character, a combining mark is not escaped.
            _ => escaped.extend(format!(" {c}").escape_debug().skip(1)),
        }
    }
    escaped
}
