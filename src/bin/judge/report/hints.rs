//! Diagnoses the common mistakes behind a failure.

use crate::checker::output::quote_text;
use crate::files::format_path;
use crate::submission::Program;
use crate::submission::sanitizers::CrashAnalysis;
use crate::suite::Failure;
use crate::suite::judging::TestResult;
use crate::suite::test_case::TestData;
use crate::suite::verdict::Verdict;
use std::collections::HashSet;

/// Extra text is searched only in outputs of at most this length, and a prompt only this far.
const MAX_OUTPUT_LEN: usize = 1 << 16;
const MAX_PROMPT_LEN: usize = 2000;
/// No search needs much time or memory for an input of this many bytes.
const TINY_INPUT_LEN: usize = 400;

/// The messages of Python, Java and Rust.
const STACK_OVERFLOW_MARKERS: [&str; 3] =
    ["RecursionError", "StackOverflowError", "overflowed its stack"];
const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;
/// These read standard input without changing its file offset.
const STDIN_ALIASES: [&str; 4] = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0", "mmap"];

/// Returns `line` with each number replaced by 0.
fn get_line_pattern(line: &str) -> String {
    let parts: Vec<_> = line
        .trim_end()
        .split(|c: char| c.is_ascii_digit())
        .filter(|part| !part.is_empty())
        .collect();
    parts.join("0") + if line.contains(|c: char| c.is_ascii_digit()) { "0" } else { "" }
}

/// Returns the first prompt or debug line, if `output` is correct without such text.
fn find_extra_text<'o>(data: &TestData, output: &'o str) -> Option<&'o str> {
    let is_correct = |text: &str| data.checker.check_output(text.as_bytes()).is_ok();
    let patterns: HashSet<_> =
        String::from_utf8_lossy(&data.answer.text).lines().map(get_line_pattern).collect();
    let is_extra = |line: &&str| !patterns.contains(&get_line_pattern(line));
    if is_correct(&output.split_inclusive('\n').filter(|line| !is_extra(line)).collect::<String>())
    {
        return output.lines().find(|line| is_extra(line) && !line.trim().is_empty());
    }
    // A prompt has no line break, so the answer starts on its line.
    let offsets = output.char_indices().map(|(offset, _)| offset).take(MAX_PROMPT_LEN);
    let mut starts = offsets.filter(|&offset| {
        output[..offset].ends_with(|c: char| c.is_whitespace() || ":>?：".contains(c))
    });
    let prefix =
        starts.find(|&offset| is_correct(&output[offset..])).map(|offset| &output[..offset]);
    let mut ends = output.match_indices('\n').map(|(offset, _)| offset).rev().take(20);
    let text = prefix.or_else(|| {
        Some(output[ends.find(|&offset| is_correct(&output[..offset]))?..].trim_start())
    })?;
    let is_message = text.contains(|c: char| c.is_alphabetic() || ":>?\n".contains(c));
    text.lines().find(|line| is_message && !line.trim().is_empty())
}

/// An unchanged file offset is not proof, so the program must also behave the same without input.
fn has_ignored_input(failure: &Failure, program: &Program<'_>) -> bool {
    let run = &failure.result.run;
    let uses_alias = program
        .source
        .as_ref()
        .is_some_and(|source| STDIN_ALIASES.iter().any(|alias| source.text.contains(alias)));
    run.report.input_offset == Some(0)
        && !failure.data.input.is_empty()
        && !uses_alias
        && program.runner.run_with_input(b"", Some(run.stdout.len() + 1)).is_ok_and(|rerun| {
            rerun.stdout == run.stdout && rerun.report.exit_code == run.report.exit_code
        })
}

/// Returns the likely cause of `failure`, if it has a known symptom.
pub fn diagnose_failure(
    failure: &Failure,
    program: &Program<'_>,
    analysis: &CrashAnalysis,
) -> Option<String> {
    let Failure { data, result: TestResult { verdict, error, run }, .. } = failure;
    let report = &run.report;
    if let Some(source) = &program.source
        && source.uses_undefined_macro()
        && (report.input_offset == Some(0) || run.created_file.is_some())
    {
        let judge = source.toolchain.judge_name;
        return Some(format!(
            "{judge} does not define ONLINE_JUDGE, so the code for local runs, such as freopen, is active; remove it"
        ));
    }
    let output = str::from_utf8(&run.stdout)
        .ok()
        .filter(|text| text.len() <= MAX_OUTPUT_LEN && verdict.is_wrong_output());
    if let Some(text) = output.and_then(|output| find_extra_text(data, output)) {
        return Some(format!(
            "the output is correct without {}; remove each prompt or debug line, or print it to standard error",
            quote_text(text.trim())
        ));
    }
    let stderr = String::from_utf8_lossy(&report.stderr);
    let is_tiny = data.input.len() <= TINY_INPUT_LEN;
    let is_stack_overflow = analysis.is_stack_overflow
        || STACK_OVERFLOW_MARKERS.iter().any(|marker| stderr.contains(marker))
        || report.exit_code.is_some_and(|code| code as u32 == WINDOWS_STACK_OVERFLOW);
    let is_crash = *verdict == Verdict::RuntimeError;
    let hint = match (verdict, &run.created_file) {
        (_, Some(file)) if run.stdout.is_empty() => {
            return Some(format!(
                "it printed nothing, but wrote the file {}; a judge reads only standard output",
                format_path(file)
            ));
        }
        _ if is_stack_overflow && is_tiny => {
            "endless recursion; is each cell marked before the call?"
        }
        _ if is_stack_overflow => {
            "its recursion is endless or too deep; an explicit queue or stack has no such limit"
        }
        _ if is_crash
            && report.exit_code.is_some()
            && stderr.is_empty()
            && data.checker.check_output(&run.stdout).is_ok() =>
        {
            "the output is correct, but the exit status must be 0; in C or C++, replace `void main` with `int main` and return 0"
        }
        _ if (is_crash || verdict.is_wrong_output()) && has_ignored_input(failure, program) => {
            "it did not read its input; a judge provides that on standard input, not in a file"
        }
        (Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded, _)
            if is_tiny && report.idle_time < report.wall_time / 2 =>
        {
            "on such a small input, the cause is usually an endless loop or endless recursion"
        }
        _ => error.hint?,
    };
    Some(hint.to_string())
}
