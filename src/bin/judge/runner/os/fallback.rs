//! Any other platform. Nothing is measured, and only the root process is terminated.

use super::{ResourceUsage, UsageSample};
use std::io;
use std::process::{Child, Command, ExitStatus};

pub struct ProcessTree {
    pub root: Child,
}

impl ProcessTree {
    pub fn spawn_root(command: &mut Command, _stack_size: u64) -> io::Result<ProcessTree> {
        command.spawn().map(|root| ProcessTree { root })
    }

    pub fn sample_usage(&mut self) -> UsageSample {
        UsageSample::default()
    }

    pub fn terminate_all(mut self) -> io::Result<(ExitStatus, ResourceUsage)> {
        self.root.kill().ok();
        Ok((self.root.wait()?, ResourceUsage::default()))
    }
}

pub fn detach_process_group(_command: &mut Command) {}

pub fn clamp_stack_size(bytes: u64) -> u64 {
    bytes
}

pub fn adopt_orphans() {}

pub fn kill_descendants(_excluded_pid: u32) {}

pub fn query_terminal_width() -> Option<usize> {
    None
}
