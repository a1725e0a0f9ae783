//! A local judge for the maze problems. `README.md` in this directory describes its modules.

mod bundler;
mod checker;
mod cli;
mod console;
mod files;
mod generator;
mod model;
mod problem;
mod problems;
mod report;
mod runner;
mod submission;
mod suite;
mod visualizer;

use runner::{supervisor, temp_dir};
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match arguments.split_first() {
        Some((first, rest)) if first == temp_dir::CLEANUP_ARGUMENT => temp_dir::run_cleanup(rest),
        Some((first, rest)) if first == supervisor::SUPERVISOR_ARGUMENT => {
            supervisor::run_supervisor(rest)
        }
        _ => cli::run_command_line(&arguments),
    }
}
