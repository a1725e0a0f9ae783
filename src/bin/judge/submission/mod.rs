//! Converts a source file or a command to a program that the runner can run.

pub mod build;
pub mod compiler;
pub mod java;
pub mod language;
pub mod sanitizers;

use crate::files::{format_path, read_file};
use crate::problem::{OnlineJudge, Problem};
use crate::runner::limits::ResourceLimits;
use crate::runner::temp_dir::get_judge_path;
use crate::runner::{Environment, Runner};
use crate::submission::build::{Artifact, BuildJob, BuildOutcome};
use crate::submission::compiler::Compiler;
use crate::submission::language::{Language, Toolchain, detect_language};
use mazes::error::{Error, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A program that may still need to be built.
pub enum Submission {
    SourceFile(PathBuf),
    /// An executable and its arguments.
    Command(Vec<OsString>),
}

/// Which of the project's own solutions to use.
#[derive(Clone, Copy, PartialEq)]
pub enum SolutionKind {
    Fast,
    Textbook,
}

/// The source file of a [`Program`].
pub struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    pub toolchain: Toolchain,
    pub artifact: Artifact,
}

impl SourceFile {
    /// Reads a source file. Fails if it is unreadable or has an unsupported extension.
    pub fn read_supported(path: &Path) -> Result<(Language, Vec<u8>)> {
        let language = detect_language(path).ok_or_else(|| {
            Error::BadInput(format!(
                "unsupported file extension: {}; expected .rs, .c, .cpp, .java or .py, or -- before a command",
                format_path(path)
            ))
        })?;
        Ok((language, read_file(path)?))
    }

    /// Returns whether it tests `ONLINE_JUDGE`, which its judge does not define.
    pub fn uses_undefined_macro(&self) -> bool {
        !self.toolchain.defines_online_judge && self.text.contains("ONLINE_JUDGE")
    }
}

/// A submission that is ready to run.
pub struct Program<'t> {
    pub runner: Runner<'t>,
    pub compiler: Compiler<'t>,
    /// `None` for a command.
    pub source: Option<SourceFile>,
    /// What the author should know before submitting it.
    pub notes: Vec<String>,
    /// True for Python, until PyPy has been tried.
    pub may_use_pypy: bool,
}

impl Submission {
    pub fn from_solution(problem: &Problem, kind: SolutionKind) -> Result<Submission> {
        let mut command = vec![get_judge_path()?.into(), "solve".into(), problem.files.name.into()];
        if kind == SolutionKind::Textbook {
            problem.get_textbook()?;
            command.push("--textbook".into());
        }
        Ok(Submission::Command(command))
    }

    /// Builds it as `judge` does. An error is a failure of this machine, not of the submission.
    pub fn build_program<'t>(
        &self,
        compiler: Compiler<'t>,
        judge: OnlineJudge,
        limits: ResourceLimits,
    ) -> Result<BuildOutcome<Program<'t>>> {
        let temp_dir = compiler.temp_dir;
        let runner =
            Runner { temp_dir, command: Vec::new(), limits, environment: Environment::Inherited };
        let mut program =
            Program { runner, compiler, source: None, notes: Vec::new(), may_use_pypy: false };
        match self {
            Submission::Command(command) => program.runner.command = command.clone(),
            Submission::SourceFile(path) => {
                let (language, source) = SourceFile::read_supported(path)?;
                let toolchain = Toolchain::new(language, judge);
                let directory = temp_dir.create_subdirectory()?;
                let job = BuildJob {
                    compiler,
                    toolchain: &toolchain,
                    limits,
                    path,
                    source: &source,
                    directory,
                };
                let artifact = match job.build_artifact()? {
                    BuildOutcome::Built(artifact) => artifact,
                    BuildOutcome::CompileError { diagnostics } => {
                        return Ok(BuildOutcome::CompileError { diagnostics });
                    }
                };
                let text = String::from_utf8_lossy(&source).into_owned();
                program.runner.command = artifact.run_command.clone();
                program.runner.environment = Environment::EmptyDirectory;
                program.may_use_pypy = language == Language::Python;
                if let Some(standard) = artifact.standard {
                    program
                        .notes
                        .push(format!("it builds as {}, so submit it as that", standard.name));
                }
                if judge == OnlineJudge::KattisOrPoj && text.contains("ONLINE_JUDGE") {
                    program.notes.push(
                        "ONLINE_JUDGE is defined here, as on POJ, but Kattis does not define it"
                            .into(),
                    );
                }
                program.source = Some(SourceFile { path: path.clone(), text, toolchain, artifact });
            }
        }
        if let Some(megabytes) = program.runner.find_reduced_stack() {
            program.notes.push(format!("`ulimit -s` allows only {megabytes} MB of stack"));
        }
        Ok(BuildOutcome::Built(program))
    }
}
