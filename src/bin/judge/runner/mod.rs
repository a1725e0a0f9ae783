//! Runs a program without a shell, within resource limits. It does not isolate the program.
//!
//! The judge starts two kinds of helper process: a [`supervisor`] for each run, and a cleanup
//! process for the [`temp_dir`]. Both watch a pipe from the judge, so they act however it ends.

pub mod limits;
pub mod os;
pub mod protocol;
pub mod supervisor;
pub mod temp_dir;

use crate::files::create_io_error;
use crate::runner::limits::ResourceLimits;
use crate::runner::protocol::{INPUT_FILE, OUTPUT_FILE, SupervisorReport, SupervisorRequest};
use crate::runner::supervisor::SUPERVISOR_ARGUMENT;
use crate::runner::temp_dir::{TempDir, create_helper_command};
use mazes::error::Result;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, Stdio};

/// Where a program runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Environment {
    /// In the judge's working directory.
    Inherited,
    /// Like `Inherited`, with temporary files in the judge's temporary directory.
    Compiler,
    /// In an empty directory, so that relative paths cannot overwrite the user's files.
    EmptyDirectory,
}

/// The result of one run.
#[derive(Default)]
pub struct RunResult {
    pub report: SupervisorReport,
    /// Truncated to one byte more than the limit.
    pub stdout: Vec<u8>,
    /// A file that the program created in its empty directory.
    pub created_file: Option<OsString>,
}

impl RunResult {
    pub fn has_exceeded_time(&self, limits: ResourceLimits) -> bool {
        self.report.usage.cpu_time.unwrap_or(self.report.wall_time) > limits.get_cpu_time()
    }

    pub fn has_exceeded_idle_time(&self, limits: ResourceLimits) -> bool {
        self.report.idle_time > limits.get_idle_time()
    }

    pub fn has_exceeded_memory(&self, limits: ResourceLimits) -> bool {
        self.report.usage.resident_bytes > Some(limits.megabytes << 20)
    }
}

/// A command that can be run repeatedly.
#[derive(Clone)]
pub struct Runner<'t> {
    pub temp_dir: &'t TempDir,
    pub command: Vec<OsString>,
    pub limits: ResourceLimits,
    pub environment: Environment,
}

impl Runner<'_> {
    /// Runs the command with `input` as a file on its standard input, as real judges do.
    pub fn run_with_input(&self, input: &[u8], max_output_len: Option<usize>) -> Result<RunResult> {
        self.temp_dir.write_file(INPUT_FILE, input)?;
        self.rerun_last_input(max_output_len)
    }

    /// Runs the command on the last input of any runner. `None` discards standard output.
    pub fn rerun_last_input(&self, max_output_len: Option<usize>) -> Result<RunResult> {
        let directory = self.temp_dir.path.clone();
        let request = SupervisorRequest {
            directory,
            limits: self.limits,
            max_output_len,
            command: self.command.clone(),
        };
        let mut supervisor = create_helper_command(SUPERVISOR_ARGUMENT)?;
        supervisor.args(request.to_arguments()).stdout(Stdio::piped());
        match self.environment {
            Environment::Inherited => {}
            Environment::Compiler => {
                _ = supervisor
                    .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.temp_dir.path)))
            }
            Environment::EmptyDirectory => {
                _ = supervisor.current_dir(self.temp_dir.reset_subdirectory("work")?)
            }
        }
        self.collect_result(supervisor, max_output_len.unwrap_or(0))
            .map_err(|cause| create_io_error("run", &self.command[0], cause))
    }

    fn collect_result(
        &self,
        mut supervisor: Command,
        max_output_len: usize,
    ) -> io::Result<RunResult> {
        os::adopt_orphans();
        let mut child = supervisor.spawn()?;
        // The supervisor kills the program as soon as this pipe closes.
        let _liveness_pipe = child.stdin.take();
        let bytes = child.wait_with_output()?.stdout;
        let mut result = RunResult::default();
        if bytes.is_empty() {
            os::kill_descendants(self.temp_dir.cleanup_process.id());
            result.report.exit_status = "its parent process killed".to_string();
            return Ok(result);
        }
        result.report = SupervisorReport::from_bytes(&bytes)
            .ok_or_else(|| io::Error::other(String::from_utf8_lossy(&bytes)))?;
        let output = File::open(self.temp_dir.path.join(OUTPUT_FILE))?;
        output.take(max_output_len as u64 + 1).read_to_end(&mut result.stdout)?;
        let first_entry =
            supervisor.get_current_dir().and_then(|path| fs::read_dir(path).ok()?.next()?.ok());
        result.created_file = first_entry.map(|entry| entry.file_name());
        Ok(result)
    }

    /// Returns the stack size in megabytes, if `ulimit` makes it smaller than it should be.
    pub fn find_reduced_stack(&self) -> Option<u64> {
        let requested = self.limits.get_stack_size();
        let allowed = os::clamp_stack_size(requested);
        (allowed < requested).then_some(allowed >> 20)
    }
}
