//! File arguments, `--help` and terminal input. A bundle has none of these.

use super::{Solve, write_to_stdout};
use crate::error::{Error, Result, visible};
use crate::lenient::{Source, Tokenizer};
use crate::reader::Reader;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

const USAGE: &str = "
Arguments: [FILE...] [--help]
Reads the files in order, or standard input if there are none.
Exit status: 0 answered, 1 no path (maze5 and hj43), 2 invalid input or usage.
";

/// Returns whether `argument` is `--help` or `-h`.
pub fn is_help(argument: &OsString) -> bool {
    argument == "--help" || argument == "-h"
}

/// Runs `solve` as the whole program. `--help` prints `statement`.
///
/// In a bundle, this function ignores the arguments and reads standard input.
pub fn run(statement: &str, solve: Solve) -> ExitCode {
    run_with(&env::args_os().skip(1).collect::<Vec<_>>(), statement, solve)
}

/// Like [`run`], with explicit `arguments`. Not available in a bundle.
pub fn run_with(arguments: &[OsString], statement: &str, solve: Solve) -> ExitCode {
    let mut note = None;
    let status = write_to_stdout(|out| {
        if arguments.iter().any(is_help) {
            return out.text(statement).text(USAGE).flush();
        }
        out.flushes_each_case = arguments.is_empty() && io::stdin().is_terminal();
        let result = solve(&mut open(arguments, statement)?, out);
        note = out.take_note();
        result
    });
    if let Some(note) = note {
        print_note(&note);
    }
    status
}

/// Returns a reader of `files`, or of standard input if there are none. At a terminal it first
/// prints the input format from `statement`. Not available in a bundle.
pub fn open(files: &[OsString], statement: &str) -> Result<Reader<'static>> {
    if !files.is_empty() {
        return files.iter().map(open_file).collect::<Result<_>>().map(Reader::joining);
    }
    if !io::stdin().is_terminal() {
        return Ok(Reader::new(io::stdin()));
    }
    let lines = statement.lines().skip_while(|line| !line.starts_with("Input:"));
    let format = lines.take_while(|line| line.starts_with("Input:") || line.starts_with(' '));
    let format: String = format.flat_map(|line| ["\n", line]).collect();
    print_note(&format!(
        "type or paste the input; if no answer appears, end it with an empty line.{format}"
    ));
    Ok(Reader { tokens: Tokenizer::from_terminal() })
}

fn open_file(path: &OsString) -> Result<Source<'static>> {
    let name = path.to_string_lossy().into_owned();
    match File::open(path) {
        Ok(file) => Ok(Source { name: Some(name), bytes: Box::new(file) }),
        Err(_) if name.starts_with('-') => {
            Err(Error::BadInput(format!("unknown option {}; try --help", visible(&name))))
        }
        Err(cause) => Err(Error::BadInput(format!("cannot open {}: {cause}", visible(&name)))),
    }
}

/// Editors' test runners fail a run that writes to standard error, so only a terminal gets notes.
fn print_note(message: &str) {
    if io::stderr().is_terminal() {
        writeln!(io::stderr(), "note: {message}").ok();
    }
}
