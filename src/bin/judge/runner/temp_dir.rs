//! A temporary directory that is removed when the judge ends, even if it is killed.

use super::os;
use crate::files::{create_io_error, replace_file};
use mazes::error::Result;
use std::cell::Cell;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{self, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

/// The first argument that makes the judge a cleanup process.
pub const CLEANUP_ARGUMENT: &str = "--clean-up";

/// A disk with fewer free bytes counts as full.
const MIN_FREE_BYTES: usize = 1 << 20;

pub struct TempDir {
    pub path: PathBuf,
    /// Removes the directory when its standard input closes.
    pub cleanup_process: Child,
    subdirectory_count: Cell<usize>,
}

/// The cleanup process receives only `id`, so it cannot be made to remove any other path.
fn get_temp_path(id: u64) -> PathBuf {
    path::absolute(env::temp_dir()).unwrap_or_default().join(format!("mazes-judge-{id:016x}"))
}

pub fn get_judge_path() -> Result<PathBuf> {
    env::current_exe().map_err(|cause| create_io_error("find", "the judge", cause))
}

/// Returns a command that runs the judge as a helper process, with a pipe as its standard input.
pub fn create_helper_command(first_argument: &str) -> Result<Command> {
    let mut command = Command::new(get_judge_path()?);
    os::detach_process_group(&mut command);
    command.arg(first_argument).stdin(Stdio::piped());
    Ok(command)
}

impl TempDir {
    pub fn new() -> Result<TempDir> {
        let id = RandomState::new().hash_one(0);
        let mut command = create_helper_command(CLEANUP_ARGUMENT)?;
        command.arg(id.to_string()).stdout(Stdio::null()).stderr(Stdio::null());
        let cleanup_process =
            command.spawn().map_err(|cause| create_io_error("run", "the judge", cause))?;
        let temp_dir =
            TempDir { path: get_temp_path(id), cleanup_process, subdirectory_count: Cell::new(0) };
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(false)
            .create(&temp_dir.path)
            .map_err(|cause| create_io_error("create", &temp_dir.path, cause))?;
        Ok(temp_dir)
    }

    /// Writes a file in the directory, and returns its path.
    pub fn write_file(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path.join(name);
        replace_file(&path, bytes).map(|()| path)
    }

    /// Creates or empties a subdirectory, and returns its path.
    pub fn reset_subdirectory(&self, name: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        fs::remove_dir_all(&path).ok();
        fs::create_dir_all(&path)
            .map_err(|cause| create_io_error("create", &path, cause))
            .map(|()| path)
    }

    /// Creates a subdirectory with a new name, and returns its path.
    pub fn create_subdirectory(&self) -> Result<PathBuf> {
        self.subdirectory_count.update(|count| count + 1);
        self.reset_subdirectory(&self.subdirectory_count.get().to_string())
    }

    /// Fails if the disk is full, which makes a correct program or its compiler fail too.
    pub fn check_disk_space(&self) -> Result<()> {
        let result = self.write_file("probe", vec![1; MIN_FREE_BYTES]);
        fs::remove_file(self.path.join("probe")).ok();
        result.map(drop)
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        // `wait` first closes the standard input of the process.
        self.cleanup_process.wait().ok();
    }
}

/// The `main` of a cleanup process.
pub fn run_cleanup(arguments: &[OsString]) -> ExitCode {
    io::copy(&mut io::stdin(), &mut io::sink()).ok();
    if let Some(id) = arguments.first().and_then(|id| id.to_str()?.parse().ok()) {
        // After Ctrl-C a run may still be ending, and Windows cannot remove files that are in use.
        let path = get_temp_path(id);
        for _ in 0..50 {
            if fs::remove_dir_all(&path).is_ok() || !path.exists() {
                break;
            }
            thread::sleep(Duration::from_millis(100));
        }
    }
    ExitCode::SUCCESS
}
