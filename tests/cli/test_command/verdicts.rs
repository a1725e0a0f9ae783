//! The runner: each verdict, resource accounting, and cleanup.

use crate::process::{
    NO_TIME_LIMIT, TempDir, create_judge_command, is_tool_missing, run_judge, run_judge_on_script,
    run_with_stdin, spawn_piped, wait_for_exit, wait_until,
};
use crate::support::{assert_contains, list_file_stems};
use std::process::Command;
use std::{fs, thread};

#[test]
fn each_kind_of_failure_gets_its_verdict() {
    let directory = TempDir::new();
    directory.write_file("one.in", "1 2\n0 0\n");
    directory.write_file("one.out", "(0,0)\n(0,1)\n");
    let cases = [
        ("\"$0\"", "AC  one", "1 of 1 passed"),
        ("\"$0\"; sleep 1000 &", "AC  one", "1 of 1 passed"),
        ("echo '(0,0)'", "WA  one", "Actual: 0 moves    Expected: 1 move"),
        ("printf '(0,\\t0)\\033\\r\\n'", "PE  one", "\n(0,\\t0)\\u{1b}  "),
        ("echo oops >&2; exit 1", "RE  one", "| oops"),
        ("kill -KILL $$", "RE  one", "signal"),
        ("yes", "OLE one", "output limit exceeded"),
        ("while :; do :; done", "TLE one", "CPU time limit exceeded"),
        ("yes >&2", "TLE one", "CPU time limit exceeded"),
        ("yes > /dev/null & wait", "TLE one", "limit 0.2 s"),
        ("sleep 1000", "TLE one", "idle time limit exceeded"),
        ("seq 100000 >&2; exit 1", "RE  one", "| 100000\n"),
        ("tail /dev/zero", "MLE one", "limit 256 MB"),
    ];
    for (script, verdict, detail) in cases {
        let limit = if verdict.starts_with("TLE") { "--time-limit=0.2" } else { NO_TIME_LIMIT };
        let outcome =
            run_judge_on_script(&["test", "hj43", "--dir", &directory.get_path(""), limit], script);
        assert!(outcome.stdout.starts_with(verdict), "{script}: {outcome:?}");
        assert_contains(&outcome.stdout, detail);
        assert_eq!(outcome.status, Some(i32::from(!verdict.starts_with("AC"))));
    }
}

/// Creates a named pipe in `directory`. The returned thread ends when all writers have exited.
fn watch_pipe(directory: &TempDir, name: &str) -> thread::JoinHandle<Vec<u8>> {
    let path = directory.get_path(name);
    assert_eq!(run_with_stdin(Command::new("mkfifo").arg(&path), "").status, Some(0));
    thread::spawn(move || fs::read(path).unwrap())
}

#[test]
fn no_process_or_file_outlives_the_judge() {
    if is_tool_missing(&["mkfifo", "setsid", "timeout"]) {
        return;
    }
    let (cases, temp_root) = (TempDir::new(), TempDir::new());
    cases.write_file("a.in", run_judge(&["gen", "escape", "--size", "100"]).stdout);
    let judge_id = "$(cut -d ' ' -f 4 /proc/$PPID/stat)";
    for script in [
        "sleep 100000 > \"$0\" & wait".to_string(),
        "exec > \"$0\"; timeout 100000 sleep 100000 & setsid sleep 100000 &".to_string(),
        "exec > \"$0\"; setsid sleep 100000 & kill -KILL $PPID".to_string(),
        format!("exec > \"$0\"; setsid sleep 100000 & kill -KILL {judge_id}; wait"),
    ] {
        let pipes = TempDir::new();
        let reader = watch_pipe(&pipes, "pipe");
        let mut command = create_judge_command(&["test", "escape", "--time-limit=0.2"]);
        command.args(["--dir", &cases.get_path(""), "--", "sh", "-c", &script]);
        command.arg(pipes.get_path("pipe")).env("TMPDIR", &temp_root.path);
        assert_ne!(run_with_stdin(&mut command, "").status, Some(0));
        assert!(wait_until(|| reader.is_finished()), "{script}");
        assert!(wait_until(|| list_file_stems(&temp_root.path, "").is_empty()), "{script}");
    }
}

#[test]
fn compiler_ends_when_the_judge_is_killed() {
    if is_tool_missing(&["mkfifo"]) {
        return;
    }
    let directory = TempDir::with_sum_case();
    let reader = watch_pipe(&directory, "pipe");
    let [pipe, marker] = ["pipe", "started"].map(|name| directory.get_path(name));
    let script = format!("#!/bin/sh\nexec > '{pipe}'\n: > '{marker}'\nexec sleep 100000\n");
    directory.write_file("script", script);
    // A child makes the copy, so that no concurrent fork inherits an executable open for writing.
    let mut install = Command::new("install");
    run_with_stdin(install.args(["script", "gcc"]).current_dir(&directory.path), "");
    directory.write_file("a.c", "int main() {}");
    let path = format!("{}:{}", directory.get_path(""), std::env::var("PATH").unwrap());
    let mut command = create_judge_command(&["test", "--dir", ".", "a.c"]);
    let mut judge = spawn_piped(command.current_dir(&directory.path).env("PATH", path));
    assert!(wait_until(|| fs::exists(&marker).unwrap()));
    judge.kill().unwrap();
    assert_eq!(wait_for_exit(judge).status, None);
    assert!(wait_until(|| reader.is_finished()));
}

#[test]
fn time_spent_waiting_for_a_cpu_is_not_idle_time() {
    if is_tool_missing(&["nice", "taskset", "timeout"]) {
        return;
    }
    let directory = TempDir::new();
    directory.write_file("a.in", "1 1\n0\n");
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cpus = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let cpu = cpus.split(['-', ',', '\n']).next().unwrap();
    // At the lowest priority, the submission gets about 1.5% of a CPU that it shares with this loop.
    let mut command = Command::new("timeout");
    let busy_loop =
        spawn_piped(command.args(["3", "taskset", "-c", cpu, "sh", "-c", "while :; do :; done"]));
    let script = format!("while [ -e /proc/{}/fd/0 ]; do :; done; echo '(0, 0)'", busy_loop.id());
    let mut command = create_judge_command(&["test", "maze5", "--time-limit=0.4", "--dir"]);
    command.arg(&directory.path).args(["--", "taskset", "-c", cpu, "nice", "-n", "19"]);
    let outcome = run_with_stdin(command.args(["sh", "-c", &script]), "");
    wait_for_exit(busy_loop);
    assert!(outcome.stdout.ends_with("\n1 of 1 passed\n"), "{outcome:?}");
}
