//! Tests that start the real binaries: the solutions, and each subcommand of the judge.

#[path = "../support/mod.rs"]
mod support;

mod process;

mod binaries;
mod bundle;
mod check;
mod docs;
mod generate;
mod show;
mod solve;
mod usage;

// These use shell scripts, `ulimit` or a pseudo-terminal.
#[cfg(target_os = "linux")]
mod bench;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod stress;
#[cfg(target_os = "linux")]
mod terminal;

mod test_command {
    mod class_table;
    #[cfg(target_os = "linux")]
    mod directories;
    mod languages;
    mod mistakes;
    #[cfg(target_os = "linux")]
    mod reports;
    #[cfg(target_os = "linux")]
    mod verdicts;
}
