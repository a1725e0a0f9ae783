//! Starts child processes, each with a timeout, and provides temporary directories for them.

use crate::support::{get_project_path, list_file_stems};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// Makes a process that hangs fail its test. It is not a speed requirement.
pub const TIMEOUT: Duration = Duration::from_secs(120);
/// Keeps a busy machine from changing a verdict.
pub const NO_TIME_LIMIT: &str = "--time-limit=60";

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Returns the name of every problem that has samples.
pub fn list_problems() -> Vec<String> {
    let directory = get_project_path("samples");
    let names = list_file_stems(&directory, "");
    names.into_iter().filter(|name| directory.join(name).is_dir()).collect()
}

pub fn get_binary_path(name: &str) -> PathBuf {
    let file_name = format!("{name}{}", env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_judge")).with_file_name(file_name)
}

pub fn get_fixture_path(name: &str) -> String {
    get_project_path("tests/fixtures").join(name).to_str().unwrap().to_string()
}

/// Polls `is_done`, and returns whether it became true within the timeout.
pub fn wait_until(mut is_done: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + TIMEOUT;
    while !is_done() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(1));
    }
    true
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn read_in_background(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    let read = move || pipe.map_or(String::new(), |pipe| io::read_to_string(pipe).unwrap());
    thread::spawn(move || sender.send(read()));
    receiver
}

/// Collects the output and exit status of `child`. Kills it and panics after the timeout.
pub fn wait_for_exit(mut child: Child) -> Outcome {
    let pipes = [read_in_background(child.stdout.take()), read_in_background(child.stderr.take())];
    if let Ok(stdout) = pipes[0].recv_timeout(TIMEOUT)
        && let Ok(stderr) = pipes[1].recv_timeout(TIMEOUT)
        && wait_until(|| child.try_wait().unwrap().is_some())
    {
        return Outcome { status: child.wait().unwrap().code(), stdout, stderr };
    }
    child.kill().ok();
    panic!("the child process timed out, or printed invalid UTF-8");
}

pub fn run_with_stdin(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = spawn_piped(command);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The write fails if the program rejects its input before the end.
    thread::spawn(move || stdin.write_all(&input).ok());
    wait_for_exit(child)
}

pub fn run_solution(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with_stdin(&mut Command::new(get_binary_path(problem)), input)
}

pub fn create_judge_command(arguments: &[&str]) -> Command {
    let mut command = Command::new(get_binary_path("judge"));
    command.args(arguments).env_remove("COLUMNS");
    command
}

pub fn run_judge(arguments: &[&str]) -> Outcome {
    run_with_stdin(&mut create_judge_command(arguments), "")
}

/// Runs the judge on a shell `script`, in which `$0` is our solution of the problem `arguments[1]`.
#[cfg(target_os = "linux")]
pub fn run_judge_on_script(arguments: &[&str], script: &str) -> Outcome {
    let solution = get_binary_path(arguments[1]);
    run_judge(&[arguments, &["--", "sh", "-c", script, solution.to_str().unwrap()]].concat())
}

/// Returns whether a test must be skipped for lack of one of `tools`. Panics if `NO_SKIPS` is set.
pub fn is_tool_missing(tools: &[&str]) -> bool {
    let is_installed = |tool: &str| {
        let file_name = format!("{tool}{}", env::consts::EXE_SUFFIX);
        let directories = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&directories).any(|directory| directory.join(&file_name).is_file())
    };
    let Some(tool) = tools.iter().find(|tool| !is_installed(tool)) else { return false };
    assert!(env::var_os("NO_SKIPS").is_none(), "{tool} is not installed");
    // The test harness captures `eprintln!` in a test that passes.
    let test_name = thread::current().name().unwrap_or("a test").to_string();
    let note = format!("skipped {test_name}: {tool} is not installed\n");
    io::stderr().write_all(note.as_bytes()).unwrap();
    true
}

/// A directory that is removed on drop.
pub struct TempDir {
    pub path: PathBuf,
}

impl TempDir {
    pub fn new() -> TempDir {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("cli-{}-{}", process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        TempDir { path }
    }

    /// Creates a directory with one case, whose input is `2 3` and whose answer is `5`.
    pub fn with_sum_case() -> TempDir {
        let directory = TempDir::new();
        directory.write_file("sum.in", "2 3\n");
        directory.write_file("sum.ans", "5\n");
        directory
    }

    pub fn get_path(&self, name: &str) -> String {
        self.path.join(name).to_str().unwrap().to_string()
    }

    /// Writes a file, and returns its path.
    pub fn write_file(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self.get_path(name)
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.path.join(name)).unwrap()
    }

    /// Runs the judge with this as its working directory.
    pub fn run_judge(&self, arguments: &[&str]) -> Outcome {
        run_with_stdin(create_judge_command(arguments).current_dir(&self.path), "")
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.path).ok();
    }
}
