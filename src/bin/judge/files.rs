//! Reads the user's files, and creates new ones without overwriting any.

use crate::console::escape_controls;
use mazes::error::{Error, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Returns `path` as text that is safe to print.
pub fn format_path(path: impl AsRef<Path>) -> String {
    escape_controls(&path.as_ref().to_string_lossy())
}

/// Returns the error "cannot ACTION PATH: CAUSE".
pub fn create_io_error(action: &str, path: impl AsRef<Path>, cause: io::Error) -> Error {
    Error::BadInput(format!("cannot {action} {}: {cause}", format_path(path)))
}

/// Reads a file, without a leading UTF-8 byte-order mark.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = fs::read(path).map_err(|cause| create_io_error("read", path, cause))?;
    if bytes.starts_with("\u{FEFF}".as_bytes()) {
        bytes.drain(..3);
    }
    Ok(bytes)
}

/// Writes a file, and replaces any existing one.
pub fn replace_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, bytes).map_err(|cause| create_io_error("write", path, cause))
}

/// Returns whether anything exists at `path`, including a dangling symbolic link.
pub fn is_occupied(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Creates a file and its parent directories. Fails if the file exists.
pub fn create_file(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(directory) = path.parent() {
        fs::create_dir_all(directory)
            .map_err(|cause| create_io_error("create", directory, cause))?;
    }
    File::create_new(path)
        .and_then(|mut file| file.write_all(bytes))
        .map_err(|cause| create_io_error("write", path, cause))
}
