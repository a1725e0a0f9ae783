//! The entry point and exit statuses of all solutions.

#[cfg(not(bundle))]
mod arguments;

#[cfg(not(bundle))]
pub use self::arguments::{is_help, open, run, run_with};

use crate::error::{Error, Result};
use crate::reader::Reader;
use crate::writer::Writer;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// A solution: reads an input and writes its answer.
pub type Solve = fn(&mut Reader<'_>, &mut Writer<'_>) -> Result<()>;

/// Runs `solve` on standard input.
#[cfg(bundle)]
pub fn run(_statement: &str, solve: Solve) -> ExitCode {
    write_to_stdout(|out| solve(&mut Reader::new(io::stdin()), out))
}

fn write_to_stdout(write: impl FnOnce(&mut Writer<'_>) -> Result<()>) -> ExitCode {
    let result = open_stdout().map_err(Error::Write).and_then(|mut stdout| {
        let mut out = Writer::new(&mut stdout);
        let result = write(&mut out);
        // The answers before an invalid case are still written.
        out.flush().and(result)
    });
    result.map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

/// Bypasses the line buffering of `io::stdout`, which splits each write in two.
fn open_stdout() -> io::Result<impl Write> {
    let stdout = io::stdout();
    #[cfg(unix)]
    let stdout = std::fs::File::from(std::os::fd::AsFd::as_fd(&stdout).try_clone_to_owned()?);
    Ok(stdout)
}

/// Prints `error` and returns its exit status. A closed pipe counts as success.
pub fn report(error: &Error) -> ExitCode {
    let status = match error {
        Error::Write(cause) if cause.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Error::NoRoute(_) => 1,
        _ => 2,
    };
    writeln!(io::stderr(), "error: {error}").ok();
    ExitCode::from(status)
}
