//! The system calls that std lacks. Only the files in this directory may use `unsafe`.
//!
//! Each platform has the same items:
//!
//! | Item | Purpose |
//! |---|---|
//! | `ProcessTree` | starts a program, and measures and terminates it with its descendants |
//! | `detach_process_group` | prevents Ctrl-C from reaching a command |
//! | `clamp_stack_size` | returns how much of a requested stack `ulimit` allows |
//! | `adopt_orphans`, `kill_descendants` | clean up after a supervisor that was itself killed |
//! | `query_terminal_width` | returns the number of columns |
#![allow(unsafe_code)]

use super::protocol::ResourceUsage;

cfg_select! {
    all(target_os = "linux", target_pointer_width = "64") => {
        mod linux;
        mod unix;
        pub use linux::*;
    }
    target_os = "macos" => {
        mod macos;
        mod unix;
        pub use macos::*;
    }
    windows => {
        mod windows;
        pub use windows::*;
    }
    _ => {
        mod fallback;
        pub use fallback::*;
    }
}

/// The state of a process tree at one moment.
#[derive(Default)]
pub struct UsageSample {
    pub usage: ResourceUsage,
    /// Whether any thread is running or waiting for a CPU.
    pub is_runnable: bool,
}
