//! Finds the line where a C or C++ program crashes, by rebuilding it with sanitizers and warnings.

use crate::console::show_progress;
use crate::runner::Runner;
use crate::runner::limits::ResourceLimits;
use crate::submission::build::Artifact;
use crate::submission::compiler::{CompilerStatus, split_arguments};
use crate::submission::{Program, SourceFile};
use mazes::error::Result;
use std::env;
use std::ffi::OsString;

const MAX_WARNINGS: usize = 4;
const WARNING_FLAGS: &str =
    "-Wall -Wextra -Wno-sign-compare -Wno-unused -Wno-misleading-indentation";
const SANITIZER_FLAGS: &str =
    "-g -O0 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Leaks are harmless on a judge, and a failed assertion should print its line.
const SANITIZER_OPTIONS: &str = "#ifdef __cplusplus\nextern \"C\"\n#endif\n\
    const char *__asan_default_options(void) { return \"detect_leaks=0:handle_abort=1\"; }\n";

#[derive(Default)]
pub struct CrashAnalysis {
    /// The error, after its `file:line` if that is known.
    pub error: Option<String>,
    pub is_stack_overflow: bool,
    pub warnings: Vec<String>,
}

/// Returns the first `file_name:line` in `text`.
fn find_location(text: &str, file_name: &str) -> Option<String> {
    text.split(&format!("{file_name}:")).skip(1).find_map(|rest| {
        let line: u32 = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some(format!("{file_name}:{line}"))
    })
}

/// Runs `program` on `input` with sanitizers. The result is empty unless it is C or C++.
pub fn analyse_crash(program: &Program<'_>, input: &[u8]) -> Result<CrashAnalysis> {
    let Some(SourceFile {
        path, artifact: Artifact { compile_command: Some(command), .. }, ..
    }) = &program.source
    else {
        return Ok(CrashAnalysis::default());
    };
    show_progress("rebuilding with sanitizers");
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let temp_dir = program.runner.temp_dir;
    let executable = temp_dir.path.join(format!("sanitized{}", env::consts::EXE_SUFFIX));
    let rebuild = |flags: &str, extra_files: &[OsString]| {
        let output = ["-o".into(), executable.clone().into()];
        program
            .compiler
            .run_command([command, &split_arguments(flags)[..], extra_files, &output].concat())
    };
    let format_warning = |line: &str| {
        Some(format!(
            "{}: warning: {}",
            find_location(line, &file_name)?,
            line.split_once("warning: ")?.1
        ))
    };
    let mut warnings: Vec<_> =
        rebuild(WARNING_FLAGS, &[])?.diagnostics.lines().filter_map(format_warning).collect();
    warnings.dedup();
    warnings.truncate(MAX_WARNINGS);
    let options_file = temp_dir.write_file("options.c", SANITIZER_OPTIONS)?;
    if rebuild(SANITIZER_FLAGS, &[options_file.into()])?.status != CompilerStatus::Success {
        return Ok(CrashAnalysis { warnings, ..CrashAnalysis::default() });
    }

    // Sanitizers need extra time and memory.
    let ResourceLimits { seconds, megabytes } = program.runner.limits;
    let limits = ResourceLimits { seconds: 5.0 * seconds, megabytes: 2048 + megabytes };
    let runner = Runner { command: vec![executable.into()], limits, ..program.runner.clone() };
    let stderr = runner.run_with_input(input, None)?.report.stderr;
    let stderr = String::from_utf8_lossy(&stderr);
    let find_after =
        |marker: &str| stderr.split_once(marker).and_then(|(_, rest)| rest.lines().next());
    let kind = find_after("SUMMARY: AddressSanitizer: ").and_then(|rest| rest.split(' ').next());
    let assertion =
        find_after("Assertion ").map(|_| "a failed assertion, such as an index out of range");
    let prefix =
        find_location(&stderr, &file_name).map(|location| location + ": ").unwrap_or_default();
    Ok(CrashAnalysis {
        error: find_after("runtime error: ").or(assertion).or(kind).map(|error| prefix + error),
        is_stack_overflow: kind == Some("stack-overflow"),
        warnings,
    })
}
