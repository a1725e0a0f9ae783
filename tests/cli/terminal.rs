//! Typing and pasting at a terminal. `script`, from util-linux, provides the pseudo-terminal.

use crate::process::{TIMEOUT, get_binary_path, is_tool_missing, list_problems, wait_until};
use crate::support::load_samples;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Longer than the idle time by which a solution distinguishes typing from pasting.
const TYPING_DELAY: Duration = Duration::from_millis(250);

/// A solution at a terminal whose input is never closed.
struct Terminal {
    script: Child,
    chunks: Receiver<Vec<u8>>,
    screen: String,
}

impl Terminal {
    fn start_solution(problem: &str) -> Terminal {
        let mut terminal = Terminal::start_binary(problem, "");
        terminal.wait_for_text("note: type or paste the input").wait_for_text("Input:");
        terminal
    }

    /// Runs the binary `name` with these `arguments`, which a shell parses.
    fn start_binary(name: &str, arguments: &str) -> Terminal {
        let mut command = Command::new("script");
        command.args([
            "-qec",
            &format!("stty -echo && exec \"$SOLUTION\" {arguments}"),
            "/dev/null",
        ]);
        command.env("SOLUTION", get_binary_path(name)).env("SHELL", "/bin/sh");
        let mut script = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, chunks)) = (script.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut chunk) {
                sender.send(chunk[..count].to_vec()).ok();
            }
        });
        Terminal { script, chunks, screen: String::new() }
    }

    fn paste_text(&mut self, text: &str) -> &mut Self {
        self.script.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        self
    }

    fn type_lines(&mut self, text: &str) -> &mut Self {
        for line in text.split_inclusive('\n') {
            thread::sleep(TYPING_DELAY);
            self.paste_text(line);
        }
        self
    }

    /// Waits for `text`, and consumes the output up to its end.
    #[track_caller]
    fn wait_for_text(&mut self, text: &str) -> &mut Self {
        while !self.screen.contains(text) {
            let chunk = self.chunks.recv_timeout(TIMEOUT);
            let chunk = chunk.unwrap_or_else(|_| panic!("no {text:?} in {:?}", self.screen));
            self.screen += &String::from_utf8_lossy(&chunk).replace('\r', "");
        }
        self.screen = self.screen.split_once(text).unwrap().1.to_string();
        self
    }

    /// Waits for the exit `status`, and returns the output that `wait_for_text` has not consumed.
    #[track_caller]
    fn assert_exit(&mut self, status: i32) -> String {
        while let Ok(chunk) = self.chunks.recv_timeout(TIMEOUT) {
            self.screen += &String::from_utf8_lossy(&chunk);
        }
        assert!(wait_until(|| self.script.try_wait().unwrap().is_some()), "{}", self.screen);
        assert_eq!(self.script.wait().unwrap().code(), Some(status));
        self.screen.clone()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.script.kill().ok();
        self.script.wait().ok();
    }
}

#[test]
fn every_solution_answers_without_ctrl_d() {
    if is_tool_missing(&["script", "stty"]) {
        return;
    }
    for problem in list_problems() {
        let optional_suffix_problems = ["astar", "backtrack", "depth_marks", "astar3d", "hj43"];
        let ending = if optional_suffix_problems.contains(&&problem[..]) { "\n" } else { "" };
        let sample = &load_samples(&problem)[0];
        Terminal::start_solution(&problem)
            .paste_text(&sample.input)
            .paste_text(ending)
            .wait_for_text(&sample.answer)
            .assert_exit(0);
    }
}

#[test]
fn maze5_answers_after_its_last_cell_but_never_for_part_of_a_paste() {
    if is_tool_missing(&["script", "stty"]) {
        return;
    }
    let row = "0 0 0 0 0\n";
    Terminal::start_solution("maze5")
        .type_lines(&format!("{row}\n{}", row.repeat(4)))
        .wait_for_text("(4, 4)")
        .assert_exit(0);
    Terminal::start_solution("maze5")
        .type_lines(&("0 ".repeat(25) + "\n"))
        .wait_for_text("(4, 4)")
        .assert_exit(0);
    Terminal::start_solution("maze5")
        .paste_text(&format!("{row}\n").repeat(7))
        .wait_for_text("(6, 4)")
        .assert_exit(0);
    Terminal::start_solution("maze5")
        .type_lines("0 0 0\n0 0 0\n0 0 0\n\n")
        .wait_for_text("(2, 2)")
        .assert_exit(0);
    Terminal::start_solution("maze5")
        .type_lines(&format!("{{\n{}}};\n\n", row.repeat(6)))
        .wait_for_text("(5, 4)")
        .assert_exit(0);
    Terminal::start_solution("maze5")
        .paste_text(&(row.repeat(5) + "7\n"))
        .wait_for_text("error: line 6")
        .assert_exit(2);
}

#[test]
fn optional_positions_and_queries_are_awaited() {
    if is_tool_missing(&["script", "stty"]) {
        return;
    }
    let grid = "0 0 0 0 0 0 0 0 0 0\n".repeat(10);
    Terminal::start_solution("astar")
        .paste_text(&grid)
        .type_lines("0 0\n0 1\n")
        .wait_for_text("(0, 0) (0, 1) \n")
        .assert_exit(0);
    Terminal::start_solution("astar3d")
        .type_lines("voxel 2 1 1\n\n0 0 0 0 0 0\n0 0 0 1 0 0\n\n")
        .wait_for_text("0.000000 (0, 0, 0)\n1.000000")
        .assert_exit(0);
}

#[test]
fn each_case_is_answered_before_the_next_is_typed() {
    if is_tool_missing(&["script", "stty"]) {
        return;
    }
    let mut dungeon = Terminal::start_solution("dungeon");
    dungeon.type_lines("2 1 1\nS\n\nE\n").wait_for_text("Escaped in 1");
    dungeon
        .type_lines("\n1 1 3\nS#E\n")
        .wait_for_text("Trapped!")
        .type_lines("\n0 0 0\n")
        .assert_exit(0);
    let mut hj43 = Terminal::start_solution("hj43");
    hj43.type_lines("1 1\n0\n")
        .wait_for_text("(0,0)")
        .type_lines("1 2\n0 0\n")
        .wait_for_text("(0,1)")
        .type_lines("\n")
        .assert_exit(0);
}

#[test]
fn notes_are_printed_at_a_terminal() {
    if is_tool_missing(&["script", "stty"]) {
        return;
    }
    Terminal::start_solution("escape")
        .paste_text("3 3\n0 0 0\n0 1 0\n0 0 0\n1 1\n")
        .wait_for_text("0\nnote: no way out")
        .assert_exit(0);
    Terminal::start_solution("astar")
        .paste_text("1 2\n0 1\n0 0 0 1\n")
        .wait_for_text("note: the goal (0, 1) is a wall")
        .assert_exit(0);
}

#[test]
fn replay_can_step_run_to_the_end_or_quit() {
    if is_tool_missing(&["script", "stty"]) {
        return;
    }
    let start =
        || Terminal::start_binary("judge", "show maze5 --steps < samples/maze5/sample-1.in");
    let mut run = start();
    run.wait_for_text("Step 0")
        .wait_for_text("quit")
        .paste_text("\n")
        .wait_for_text("Step 1")
        .wait_for_text("quit")
        .paste_text("r\n");
    run.wait_for_text("8 moves").assert_exit(0);
    let mut quit = start();
    let remainder = quit.wait_for_text("quit").paste_text("q\n").assert_exit(0);
    assert!(!remainder.contains("Step") && !remainder.contains("moves"), "{remainder}");
}
