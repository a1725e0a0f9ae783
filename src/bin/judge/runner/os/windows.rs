//! Windows, where the processes of a run are those of a job object.
//!
//! The supervisor joins the job before it starts the program, so every descendant is in it. The job
//! kills them all when its last handle closes, which happens however the supervisor ends.

use super::{ResourceUsage, UsageSample};
use std::collections::HashMap;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::os::windows::raw::HANDLE;
use std::process::{self, Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem, ptr};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const JOB_PROCESS_IDS: i32 = 3;
const JOB_EXTENDED_LIMITS: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
/// To terminate a process, read its memory figures and times, and wait for it.
const PROCESS_ACCESS: u32 = 0x0001 | 0x0010 | 0x0400 | 0x0010_0000;
/// A crash would otherwise open a window, and wait for a click.
const NO_ERROR_WINDOWS: u32 = 0x8003;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[derive(Default)]
#[repr(C)]
struct JobLimits {
    times: [u64; 2],
    flags: u32,
    working_set: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 1024],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[derive(Default)]
#[repr(C)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak: usize,
    now: usize,
    rest: [usize; 6],
}

// A `FILETIME` is a `u64` here, in units of 100 ns.
#[link(name = "kernel32")]
unsafe extern "system" {
    fn AssignProcessToJobObject(job: HANDLE, process: HANDLE) -> i32;
    fn CreateJobObjectW(attributes: *const u8, name: *const u16) -> HANDLE;
    fn GetConsoleScreenBufferInfo(console: HANDLE, info: *mut [i16; 11]) -> i32;
    fn GetCurrentProcess() -> HANDLE;
    fn GetModuleHandleA(name: *const u8) -> HANDLE;
    fn GetProcAddress(module: HANDLE, name: *const u8) -> *const u8;
    fn GetProcessTimes(
        process: HANDLE,
        start: *mut u64,
        end: *mut u64,
        system: *mut u64,
        user: *mut u64,
    ) -> i32;
    fn GetSystemTimes(idle: *mut u64, system: *mut u64, user: *mut u64) -> i32;
    fn K32GetProcessMemoryInfo(process: HANDLE, counters: *mut MemoryCounters, bytes: u32) -> i32;
    fn OpenProcess(access: u32, inherits: i32, id: u32) -> HANDLE;
    fn QueryInformationJobObject(
        job: HANDLE,
        class: i32,
        ids: *mut ProcessIds,
        bytes: u32,
        written: *mut u32,
    ) -> i32;
    fn SetErrorMode(mode: u32) -> u32;
    fn SetInformationJobObject(
        job: HANDLE,
        class: i32,
        limits: *const JobLimits,
        bytes: u32,
    ) -> i32;
    fn TerminateProcess(process: HANDLE, code: u32) -> i32;
    fn WaitForSingleObject(handle: HANDLE, milliseconds: u32) -> u32;
}

/// Wine returns the caller's own CPU time for every process.
fn is_wine() -> bool {
    // SAFETY: both names end in NUL, and ntdll is loaded in every process.
    !unsafe {
        GetProcAddress(
            GetModuleHandleA(c"ntdll".as_ptr().cast()),
            c"wine_get_version".as_ptr().cast(),
        )
    }
    .is_null()
}

fn query_cpu_time(process: HANDLE) -> Option<Duration> {
    let [mut start, mut end, mut system, mut user] = [0; 4];
    // SAFETY: the handle is open, and each pointer is to a `FILETIME` that may be written.
    let is_known =
        unsafe { GetProcessTimes(process, &mut start, &mut end, &mut system, &mut user) } != 0;
    (is_known && !is_wine()).then(|| Duration::from_nanos(100 * (system + user)))
}

fn query_memory(process: HANDLE) -> MemoryCounters {
    let mut counters = MemoryCounters::default();
    // SAFETY: the handle is open, and it writes at most the given size to `counters`.
    unsafe {
        K32GetProcessMemoryInfo(process, &mut counters, mem::size_of::<MemoryCounters>() as u32)
    };
    counters
}

/// The job, and an open handle to each process seen in it. A handle keeps the usage of its process
/// available after it exits.
pub struct ProcessTree {
    pub root: Child,
    job: HANDLE,
    handles: HashMap<u32, HANDLE>,
    /// The CPU time of the tree and the idle time of the machine, at the previous sample.
    previous_cpu_time: Option<Duration>,
    previous_idle_time: u64,
}

impl ProcessTree {
    /// A program's stack is set when it is linked.
    pub fn spawn_root(command: &mut Command, _stack_size: u64) -> io::Result<ProcessTree> {
        let limits = JobLimits { flags: KILL_ON_JOB_CLOSE, ..JobLimits::default() };
        // SAFETY: null pointers ask for no attributes and no name, and `limits` is only read.
        let job = unsafe {
            SetErrorMode(NO_ERROR_WINDOWS);
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            let bytes = mem::size_of::<JobLimits>() as u32;
            let has_joined = SetInformationJobObject(job, JOB_EXTENDED_LIMITS, &limits, bytes) != 0
                && AssignProcessToJobObject(job, GetCurrentProcess()) != 0;
            has_joined.then_some(job).ok_or_else(io::Error::last_os_error)?
        };
        let child = command.spawn()?;
        let handles = HashMap::from([(child.id(), child.as_raw_handle())]);
        Ok(ProcessTree {
            root: child,
            job,
            handles,
            previous_cpu_time: None,
            previous_idle_time: 0,
        })
    }

    pub fn sample_usage(&mut self) -> UsageSample {
        let ProcessTree { job, handles, previous_cpu_time, previous_idle_time, .. } = self;
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; 1024] };
        let bytes = mem::size_of::<ProcessIds>() as u32;
        // SAFETY: it writes at most `bytes` to `list`. The null pointer asks for no length.
        unsafe {
            QueryInformationJobObject(*job, JOB_PROCESS_IDS, &mut list, bytes, ptr::null_mut())
        };
        for id in
            list.ids.map(|id| id as u32).into_iter().filter(|&id| id != 0 && id != process::id())
        {
            // SAFETY: it takes three integers. If it fails, calls on its null handle fail too.
            handles.entry(id).or_insert_with(|| unsafe { OpenProcess(PROCESS_ACCESS, 0, id) });
        }
        let time =
            handles.values().filter_map(|&handle| query_cpu_time(handle)).reduce(|a, b| a + b);
        let memory: Vec<_> = handles.values().map(|&handle| query_memory(handle)).collect();
        let total_bytes: usize = memory.iter().map(|counters| counters.now).sum();
        let bytes = memory.iter().map(|counters| counters.peak).fold(total_bytes, usize::max);

        let [mut idle, mut system, mut user] = [0; 3];
        // SAFETY: each pointer is to a `FILETIME` that may be written.
        unsafe { GetSystemTimes(&mut idle, &mut system, &mut user) };
        // If no CPU was idle, a program that received no time may still have been runnable.
        let is_runnable =
            time.is_some() && (time != *previous_cpu_time || idle == *previous_idle_time);
        *previous_cpu_time = time;
        *previous_idle_time = idle;
        let usage =
            ResourceUsage { cpu_time: time, resident_bytes: (bytes > 0).then_some(bytes as u64) };
        UsageSample { usage, is_runnable }
    }

    pub fn terminate_all(mut self) -> io::Result<(ExitStatus, ResourceUsage)> {
        let usage = self.sample_usage().usage;
        // The job would kill them too, but only after the judge has started to reuse their files.
        for &handle in self.handles.values() {
            // SAFETY: the handle is open or null, and the other arguments are integers.
            unsafe {
                TerminateProcess(handle, 1);
                WaitForSingleObject(handle, 5000);
            }
        }
        Ok((self.root.wait()?, usage))
    }
}

pub fn detach_process_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub fn clamp_stack_size(bytes: u64) -> u64 {
    bytes
}

pub fn adopt_orphans() {}

pub fn kill_descendants(_excluded_pid: u32) {}

pub fn query_terminal_width() -> Option<usize> {
    let mut info = [0; 11];
    // SAFETY: it writes a `CONSOLE_SCREEN_BUFFER_INFO`, which starts with the width.
    (unsafe { GetConsoleScreenBufferInfo(io::stdout().as_raw_handle(), &mut info) } != 0)
        .then_some(info[0] as usize)
}
