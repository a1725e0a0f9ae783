//! macOS, where the processes of a run are those of its process group.

pub use super::unix::{detach_process_group, query_terminal_width};

use super::unix;
use super::{ResourceUsage, UsageSample};
use std::ffi::{c_char, c_int};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem, ptr};

const PROC_PGRP_ONLY: u32 = 2;
const PROC_PIDTASKINFO: c_int = 4;

/// C's `struct proc_taskinfo`. Times are in ticks of `hw.tbfrequency`.
#[derive(Default)]
#[repr(C)]
struct TaskInfo {
    virtual_bytes: u64,
    resident_bytes: u64,
    user: u64,
    system: u64,
    thread_times: [u64; 2],
    counters: [i32; 10],
    running_threads: i32,
    priority: i32,
}

unsafe extern "C" {
    fn sysctlbyname(
        name: *const c_char,
        value: *mut u64,
        len: *mut usize,
        new_value: *const u8,
        new_len: usize,
    ) -> c_int;
    fn proc_listpids(kind: u32, which: u32, ids: *mut c_int, bytes: c_int) -> c_int;
    fn proc_pidinfo(
        id: c_int,
        kind: c_int,
        unused: u64,
        info: *mut TaskInfo,
        bytes: c_int,
    ) -> c_int;
}

/// Under Rosetta, `mach_timebase_info` reports 1/1 although `proc_pidinfo` counts ARM ticks.
fn query_ticks_per_second() -> Option<u64> {
    let (mut frequency, mut len) = (0, mem::size_of::<u64>());
    // SAFETY: the name ends in NUL, and at most `len` bytes are written to `frequency`.
    let status = unsafe {
        sysctlbyname(c"hw.tbfrequency".as_ptr(), &mut frequency, &mut len, ptr::null(), 0)
    };
    (status == 0 && frequency > 0).then_some(frequency)
}

fn query_task_info(id: c_int) -> Option<TaskInfo> {
    let (mut info, bytes) = (TaskInfo::default(), mem::size_of::<TaskInfo>() as c_int);
    // SAFETY: it writes at most `bytes` to `info`.
    (unsafe { proc_pidinfo(id, PROC_PIDTASKINFO, 0, &mut info, bytes) } == bytes).then_some(info)
}

pub struct ProcessTree {
    pub root: Child,
}

impl ProcessTree {
    pub fn spawn_root(command: &mut Command, stack_size: u64) -> io::Result<ProcessTree> {
        unix::spawn_with_limits(command, stack_size).map(|root| ProcessTree { root })
    }

    pub fn sample_usage(&mut self) -> UsageSample {
        let mut ids = [0; 1024];
        // SAFETY: it writes at most `size_of_val(&ids)` bytes to `ids`.
        unsafe {
            proc_listpids(
                PROC_PGRP_ONLY,
                self.root.id(),
                ids.as_mut_ptr(),
                mem::size_of_val(&ids) as c_int,
            )
        };
        let processes: Vec<TaskInfo> =
            ids.into_iter().filter(|&id| id > 0).filter_map(query_task_info).collect();
        let ticks: u64 = processes.iter().map(|process| process.user + process.system).sum();
        let usage = ResourceUsage {
            cpu_time: query_ticks_per_second()
                .map(|rate| Duration::from_secs_f64(ticks as f64 / rate as f64)),
            // A sum would count the pages that a fork shares twice.
            resident_bytes: processes.iter().map(|process| process.resident_bytes).max(),
        };
        UsageSample {
            usage,
            is_runnable: processes.iter().any(|process| process.running_threads > 0),
        }
    }

    pub fn terminate_all(mut self) -> io::Result<(ExitStatus, ResourceUsage)> {
        unix::send_sigkill(-(self.root.id() as c_int));
        self.root.kill().ok();
        Ok((self.root.wait()?, unix::get_children_usage()))
    }
}

/// A program that the judge builds gets its stack from the linker.
pub fn clamp_stack_size(bytes: u64) -> u64 {
    bytes
}

pub fn adopt_orphans() {}

pub fn kill_descendants(_excluded_pid: u32) {}
