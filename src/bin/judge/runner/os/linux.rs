//! 64-bit Linux, where `/proc` lists the processes.
//!
//! A program can leave its process group or session, as `timeout` and daemons do. It cannot stop
//! being a descendant of a subreaper.

pub use super::unix::{detach_process_group, query_terminal_width};

use super::unix;
use super::{ResourceUsage, UsageSample};
use std::ffi::{c_int, c_long, c_ulong};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io, ptr, thread};

const PR_SET_CHILD_SUBREAPER: c_int = 36;
const SC_CLK_TCK: c_int = 2;
const SC_PAGESIZE: c_int = 30;
const WNOHANG: c_int = 1;
/// Only a process that may not be signalled survives this long.
const KILL_TIMEOUT: Duration = Duration::from_secs(5);

unsafe extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
    // SAFETY: it takes an integer and accesses no memory of the caller.
    safe fn sysconf(name: c_int) -> c_long;
    fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
}

/// A process, or one of its threads.
struct Task {
    directory: PathBuf,
    id: u32,
    parent: u32,
    /// `R` if it is runnable, and `Z` if it has exited.
    state: char,
    /// Its own CPU time and that of its reaped children.
    ticks: u64,
    pages: u64,
}

fn read_task(entry: fs::DirEntry) -> Option<Task> {
    let id = entry.file_name().to_str()?.parse().ok()?;
    let line = fs::read(entry.path().join("stat")).ok()?;
    // The fields follow the program's name, which may contain any character.
    let line = String::from_utf8_lossy(&line);
    let fields: Vec<&str> = line.rsplit_once(") ")?.1.split(' ').collect();
    let number = |index: usize| fields.get(index)?.parse::<u64>().ok();
    let (state, ticks) = (fields[0].parse().ok()?, (11..=14).map(number).sum::<Option<u64>>()?);
    Some(Task {
        directory: entry.path(),
        id,
        parent: number(1)? as u32,
        state,
        ticks,
        pages: number(21)?,
    })
}

fn list_tasks(directory: &Path) -> impl Iterator<Item = Task> {
    fs::read_dir(directory).into_iter().flatten().flatten().filter_map(read_task)
}

fn list_descendants() -> Vec<Task> {
    let mut others: Vec<Task> = list_tasks(Path::new("/proc")).collect();
    let (mut processes, mut parents) = (Vec::new(), vec![process::id()]);
    while !parents.is_empty() {
        let children: Vec<Task>;
        (children, others) = others.into_iter().partition(|other| parents.contains(&other.parent));
        parents = children.iter().map(|child| child.id).collect();
        processes.extend(children);
    }
    processes
}

/// Returns the memory of `process`, with each shared page divided among its users.
fn read_proportional_set_size(process: &Task) -> Option<u64> {
    let text = fs::read_to_string(process.directory.join("smaps_rollup")).ok()?;
    let kilobytes: u64 = text.split_once("\nPss:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(1024 * kilobytes)
}

/// Reaps the children that have exited, and returns whether any remain.
fn reap_children() -> bool {
    loop {
        // SAFETY: a null pointer asks for no status, so nothing is written.
        match unsafe { waitpid(-1, ptr::null_mut(), WNOHANG) } {
            0 => return true,
            ..=-1 => return false,
            _ => {}
        }
    }
}

pub struct ProcessTree {
    pub root: Child,
}

impl ProcessTree {
    pub fn spawn_root(command: &mut Command, stack_size: u64) -> io::Result<ProcessTree> {
        adopt_orphans();
        unix::spawn_with_limits(command, stack_size).map(|root| ProcessTree { root })
    }

    pub fn sample_usage(&mut self) -> UsageSample {
        let processes = list_descendants();
        let [ticks_per_second, page_size] =
            [SC_CLK_TCK, SC_PAGESIZE].map(|name| sysconf(name) as u64);
        let ticks: u64 = processes.iter().map(|process| process.ticks).sum();
        let largest = processes.iter().map(|process| process.pages * page_size).max().unwrap_or(0);
        let total_bytes = if processes.len() > 1 {
            processes.iter().filter_map(read_proportional_set_size).sum()
        } else {
            0
        };
        let mut threads = processes
            .iter()
            .flat_map(|process| list_tasks(&process.directory.join("task")).collect::<Vec<_>>());
        let cpu_time = Some(Duration::from_millis(1000 * ticks / ticks_per_second));
        let usage = ResourceUsage { cpu_time, resident_bytes: Some(largest.max(total_bytes)) };
        UsageSample { usage, is_runnable: threads.any(|thread| thread.state == 'R') }
    }

    pub fn terminate_all(mut self) -> io::Result<(ExitStatus, ResourceUsage)> {
        self.root.kill().ok();
        let status = self.root.wait()?;
        if reap_children() {
            kill_descendants(0);
            reap_children();
        }
        Ok((status, unix::get_children_usage()))
    }
}

pub fn clamp_stack_size(bytes: u64) -> u64 {
    bytes.min(unix::get_stack_hard_limit())
}

pub fn adopt_orphans() {
    // SAFETY: this option takes one integer, and accesses no memory of the caller.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

pub fn kill_descendants(excluded_pid: u32) {
    let started = Instant::now();
    while started.elapsed() < KILL_TIMEOUT {
        let mut processes = list_descendants();
        processes.retain(|process| process.id != excluded_pid);
        processes.iter().for_each(|process| unix::send_sigkill(process.id as c_int));
        if processes.iter().all(|process| process.state == 'Z') {
            return;
        }
        thread::sleep(Duration::from_millis(1));
    }
}
