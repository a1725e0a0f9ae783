//! The parent process of one run: starts the program, enforces its limits and reports its usage.
//!
//! It is a separate process, so that the measurements include only the program, and so that it can
//! kill the program after the judge itself has been killed.

use super::os::ProcessTree;
use crate::runner::protocol::{
    INPUT_FILE, OUTPUT_FILE, ResourceUsage, SupervisorReport, SupervisorRequest,
};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitCode, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument that makes the judge a supervisor.
pub const SUPERVISOR_ARGUMENT: &str = "--supervise";

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// The number of bytes that are kept from the start of standard error, and from its end.
const STDERR_PART_LEN: usize = 1 << 15;
const STDERR_DRAIN_TIMEOUT: Duration = Duration::from_secs(1);

/// Reads a pipe on another thread, and keeps its start and its end.
struct PipeCollector {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the pipe closes.
    closed: mpsc::Receiver<()>,
}

impl PipeCollector {
    fn new(mut pipe: impl Read + Send + 'static) -> PipeCollector {
        let (sender, closed) = mpsc::channel();
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let shared = Arc::clone(&bytes);
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let (Ok(len @ 1..), Ok(mut bytes)) = (pipe.read(&mut chunk), shared.lock()) {
                bytes.extend(&chunk[..len]);
                if bytes.len() > 2 * STDERR_PART_LEN {
                    let tail_start = bytes.len() - STDERR_PART_LEN;
                    bytes.drain(STDERR_PART_LEN..tail_start);
                }
            }
            drop(sender);
        });
        PipeCollector { bytes, closed }
    }

    fn into_bytes(self) -> Vec<u8> {
        self.closed.recv_timeout(STDERR_DRAIN_TIMEOUT).ok();
        self.bytes.lock().map(|bytes| bytes.clone()).unwrap_or_default()
    }
}

fn supervise_program(request: &SupervisorRequest) -> io::Result<SupervisorReport> {
    let limits = request.limits;
    let mut input = File::open(request.directory.join(INPUT_FILE))?;
    let output = File::create(request.directory.join(OUTPUT_FILE))?;
    let mut command = Command::new(&request.command[0]);
    command.args(&request.command[1..]).stdin(input.try_clone()?).stderr(Stdio::piped());
    command.stdout(if request.max_output_len.is_some() {
        output.try_clone()?.into()
    } else {
        Stdio::null()
    });

    // This thread ends when the judge's end of the pipe closes.
    let judge_monitor = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    let start_time = Instant::now();
    let mut tree = ProcessTree::spawn_root(&mut command, limits.get_stack_size())?;
    let stderr = PipeCollector::new(tree.root.stderr.take().expect("standard error is piped"));
    let mut last_poll = start_time;
    let mut interval = POLL_INTERVAL;
    let mut usage = ResourceUsage::default();
    let mut idle_time = Duration::ZERO;
    while tree.root.try_wait()?.is_none() && !judge_monitor.is_finished() {
        if last_poll.elapsed() >= interval {
            let now = Instant::now();
            let sample = tree.sample_usage();
            usage = usage.take_maximum(sample.usage);
            // Each sample is capped, so a system suspend does not count as idle time.
            if !sample.is_runnable {
                idle_time += (now - last_poll).min(4 * interval);
            }
            // On a busy machine a poll is slow, and must not take the program's CPU.
            last_poll = now;
            interval = POLL_INTERVAL.max(5 * now.elapsed());
            if usage.cpu_time.unwrap_or(idle_time) > limits.get_cpu_time()
                || idle_time > limits.get_idle_time()
                || usage.resident_bytes > Some(limits.megabytes << 20)
                || output.metadata()?.len() > request.max_output_len.unwrap_or(0) as u64
            {
                break;
            }
        }
        // The delay is a small fraction of the elapsed time, which keeps `wall_time` precise.
        thread::sleep((start_time.elapsed() / 200).min(Duration::from_millis(2)));
    }
    let wall_time = start_time.elapsed();
    let (status, final_usage) = tree.terminate_all()?;
    Ok(SupervisorReport {
        exit_code: status.code(),
        exit_status: status.to_string(),
        wall_time,
        idle_time,
        usage: usage.take_maximum(final_usage),
        input_offset: input.stream_position().ok(),
        stderr: stderr.into_bytes(),
    })
}

/// The `main` of a supervisor. It prints its report, or the reason why the program did not start.
pub fn run_supervisor(arguments: &[OsString]) -> ExitCode {
    let Some(request) = SupervisorRequest::from_arguments(arguments) else {
        return ExitCode::from(2);
    };
    let (status, bytes) = match supervise_program(&request) {
        Ok(report) => (ExitCode::SUCCESS, report.to_bytes()),
        Err(cause) => (ExitCode::FAILURE, cause.to_string().into_bytes()),
    };
    io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush()).ok();
    status
}
