//! The calls that 64-bit Linux and macOS share.

use super::ResourceUsage;
use std::ffi::{c_int, c_ulong};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

const IS_MAC: bool = cfg!(target_os = "macos");
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const RUSAGE_CHILDREN: c_int = -1;
const SIGKILL: c_int = 9;
const TIOCGWINSZ: c_ulong = if IS_MAC { 0x4008_7468 } else { 0x5413 };

/// C's `struct rlimit`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Rlimit {
    soft: u64,
    hard: u64,
}

/// C's `struct rusage`. Times are seconds and microseconds.
#[derive(Default)]
#[repr(C)]
struct Rusage {
    user: [u64; 2],
    system: [u64; 2],
    /// In kilobytes on Linux, and in bytes on macOS.
    peak: u64,
    /// Thirteen counters, and the padding that musl adds.
    rest: [u64; 29],
}

unsafe extern "C" {
    fn getrlimit(resource: c_int, limit: *mut Rlimit) -> c_int;
    fn getrusage(who: c_int, usage: *mut Rusage) -> c_int;
    fn ioctl(file: c_int, request: c_ulong, ...) -> c_int;
    // SAFETY: it takes two integers and accesses no memory of the caller.
    safe fn kill(process: c_int, signal: c_int) -> c_int;
    fn setrlimit(resource: c_int, limit: *const Rlimit) -> c_int;
}

pub fn detach_process_group(command: &mut Command) {
    command.process_group(0);
}

pub fn get_stack_hard_limit() -> u64 {
    let mut limit = Rlimit::default();
    // SAFETY: `limit` is a `struct rlimit` that may be written.
    unsafe { getrlimit(RLIMIT_STACK, &mut limit) };
    limit.hard
}

/// Starts `command` in its own process group, with `stack_size` bytes of stack and no core dump.
///
/// Setting those also makes std use `fork`. Otherwise the child would briefly share the
/// supervisor's memory, and Linux would include that in its peak.
pub fn spawn_with_limits(command: &mut Command, stack_size: u64) -> io::Result<Child> {
    let hard = get_stack_hard_limit();
    let stack_limit = Rlimit { soft: stack_size.min(hard), hard };
    let set_limits = move || {
        for (resource, limit) in [(RLIMIT_STACK, stack_limit), (RLIMIT_CORE, Rlimit::default())] {
            // SAFETY: `limit` is a `struct rlimit`, which is only read.
            unsafe { setrlimit(resource, &limit) };
        }
        Ok(())
    };
    detach_process_group(command);
    // SAFETY: between `fork` and `exec` it only makes system calls: no lock and no allocation.
    unsafe { command.pre_exec(set_limits) }.spawn()
}

/// Kills the process `id`, or the process group `-id` if `id` is negative.
pub fn send_sigkill(id: c_int) {
    // 0 and -1 would mean our own group, and every process.
    if id.abs() > 1 {
        kill(id, SIGKILL);
    }
}

/// Returns the total CPU time of all reaped children, and the peak memory of the largest.
pub fn get_children_usage() -> ResourceUsage {
    let mut usage = Rusage::default();
    // SAFETY: `usage` is at least as large as a `struct rusage`, and may be written.
    unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
    // On macOS the microseconds are only the low half of their word.
    let time = |[seconds, micros]: [u64; 2]| Duration::new(seconds, 1000 * micros as u32);
    let bytes = usage.peak * if IS_MAC { 1 } else { 1024 };
    ResourceUsage {
        cpu_time: Some(time(usage.user) + time(usage.system)),
        resident_bytes: Some(bytes),
    }
}

pub fn query_terminal_width() -> Option<usize> {
    let mut size = [0_u16; 4];
    // SAFETY: this request writes a `struct winsize`, which is rows, columns and two more numbers.
    (unsafe { ioctl(1, TIOCGWINSZ, size.as_mut_ptr()) } == 0).then_some(size[1].into())
}
