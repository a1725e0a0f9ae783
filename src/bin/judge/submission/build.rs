//! Converts a source file to a command, in the way that its problem's judge does.

use crate::bundler::{bundle_solution, uses_library};
use crate::files::{create_file, replace_file};
use crate::runner::limits::ResourceLimits;
use crate::submission::compiler::{
    Attempt, Compiler, CompilerOutput, CompilerStatus, split_arguments,
};
use crate::submission::java::{JavaNames, find_java_names};
use crate::submission::language::{Language, Standard, Toolchain};
use mazes::error::{Error, Result};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The substitute for `<bits/stdc++.h>` where the compiler lacks it, as on macOS.
const STANDARD_HEADERS: &str = "algorithm any array bit bitset cassert cctype cfloat charconv chrono \
    cinttypes climits cmath compare complex concepts cstddef cstdint cstdio cstdlib cstring ctime \
    deque format forward_list fstream functional iomanip iostream iterator limits list map memory \
    numbers numeric optional queue random ranges regex set span sstream stack string string_view \
    tuple type_traits unordered_map unordered_set utility valarray variant vector";
/// GCC 14 made these errors, but the judges' compilers accept them.
const C_COMMAND: &str =
    "gcc -O2 -Wno-error=implicit-function-declaration -Wno-error=implicit-int -x c";
const JAVAC_COMMAND: &str = "javac -encoding UTF-8 -J-Dfile.encoding=UTF-8 -J-Dsun.stderr.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -d";
const PYTHON_SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// A source file that was built.
#[derive(Default)]
pub struct Artifact {
    pub run_command: Vec<OsString>,
    /// For C and C++, the command that built it.
    pub compile_command: Option<Vec<OsString>>,
    /// For Python, the copy of the source that runs.
    pub script_copy: Option<PathBuf>,
    /// Set if it needs a standard other than the default.
    pub standard: Option<Standard>,
}

pub enum BuildOutcome<T> {
    Built(T),
    CompileError { diagnostics: String },
}

/// The build of one source file.
pub struct BuildJob<'a> {
    pub compiler: Compiler<'a>,
    pub toolchain: &'a Toolchain,
    pub limits: ResourceLimits,
    pub path: &'a Path,
    pub source: &'a [u8],
    /// An empty directory for the results.
    pub directory: PathBuf,
}

impl BuildJob<'_> {
    pub fn build_artifact(&self) -> Result<BuildOutcome<Artifact>> {
        match self.toolchain.language {
            Language::Java => self.build_java(),
            Language::Python => self.build_python(),
            Language::Rust | Language::C | Language::Cpp => self.build_native(),
        }
    }

    /// Returns the linker flag for the stack size. On Linux, the supervisor sets it instead.
    fn get_stack_flag(&self) -> Option<String> {
        let (size, is_rust) =
            (self.limits.get_stack_size(), self.toolchain.language == Language::Rust);
        let flag = match env::consts::OS {
            "windows" if is_rust && cfg!(target_env = "msvc") => format!("/STACK:{size}"),
            "windows" => format!("-Wl,--stack,{size}"),
            // Apple's linker accepts at most 512 MB.
            "macos" => format!("-Wl,-stack_size,{:#x}", size.min(512 << 20)),
            _ => return None,
        };
        Some(if is_rust { format!("-Clink-arg={flag}") } else { flag })
    }

    /// Returns the command that compiles `source_path` to `executable`, without a standard.
    fn create_native_command(&self, source_path: PathBuf, executable: &Path) -> Vec<OsString> {
        let language = self.toolchain.language;
        let mut command = split_arguments(match language {
            Language::Rust => "rustc -O --crate-name=program",
            Language::C => C_COMMAND,
            _ => "g++ -O2 -x c++",
        });
        command.push(source_path.into());
        if language != Language::Rust && self.toolchain.defines_online_judge {
            command.push("-DONLINE_JUDGE".into());
        }
        match language {
            Language::C => command.push("-lm".into()),
            Language::Cpp => command.extend(["-idirafter".into(), self.directory.clone().into()]),
            _ => {}
        }
        command.extend(self.get_stack_flag().map(OsString::from));
        command.extend(["-o".into(), executable.into()]);
        command
    }

    fn build_native(&self) -> Result<BuildOutcome<Artifact>> {
        let Toolchain { language, standards, .. } = *self.toolchain;
        let text = String::from_utf8_lossy(self.source);
        // The prefix prevents a name that starts with `-` from becoming an option.
        let mut source_path = Path::new(".").join(self.path);
        if language == Language::Rust && uses_library(&text) {
            source_path = self.directory.join("main.rs");
            replace_file(&source_path, bundle_solution(&self.path.to_string_lossy(), &text)?)?;
        }
        if language == Language::Cpp {
            let include =
                |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
            let header: String = STANDARD_HEADERS.split(' ').map(include).collect();
            create_file(&self.directory.join("bits/stdc++.h"), header.as_bytes())?;
        }
        let executable = self.directory.join(format!("program{}", env::consts::EXE_SUFFIX));
        let mut command = self.create_native_command(source_path, &executable);
        let Attempt { standard, output } = self.compiler.try_standards(&command, standards)?;
        if output.status == CompilerStatus::Failure {
            let probe = self.directory.join("probe");
            replace_file(
                &probe,
                if language == Language::Rust {
                    "fn main() {}"
                } else {
                    "int main() { return 0; }"
                },
            )?;
            self.compiler.check_installation(self.create_native_command(probe, &executable))?;
        }
        command.push(standard.flag.into());
        let artifact = Artifact {
            run_command: vec![executable.into()],
            compile_command: (language != Language::Rust).then_some(command),
            standard: (standard != standards[0]).then_some(standard),
            script_copy: None,
        };
        Ok(finish_build(output, artifact))
    }

    fn build_java(&self) -> Result<BuildOutcome<Artifact>> {
        let text = String::from_utf8_lossy(self.source);
        let JavaNames { file_name, main_class } = find_java_names(&text);
        if self.toolchain.requires_main_class && (main_class != "Main" || file_name != "Main.java")
        {
            let judge = self.toolchain.judge_name;
            let diagnostics = format!(
                "error: {judge} requires a class Main without a package, found {main_class} in {file_name}\n"
            );
            return Ok(BuildOutcome::CompileError { diagnostics });
        }
        let create_command = |name: &str, text: &str| -> Result<Vec<OsString>> {
            replace_file(&self.directory.join(name), text)?;
            Ok([
                split_arguments(JAVAC_COMMAND),
                vec![self.directory.clone().into(), self.directory.join(name).into()],
            ]
            .concat())
        };
        let mut output = self.compiler.run_command(create_command(&file_name, &text)?)?;
        if output.status == CompilerStatus::Failure && !output.diagnostics.contains(&file_name) {
            self.compiler.check_installation(create_command("Probe.java", "class Probe {}")?)?;
        }
        output.diagnostics = output.diagnostics.replace(
            &*self.directory.join(&file_name).to_string_lossy(),
            &self.path.to_string_lossy(),
        );
        // The serial collector uses no extra threads, which would count as CPU time.
        let (heap, stack) = (self.limits.megabytes, self.limits.get_stack_size() >> 20);
        let property = if self.toolchain.defines_online_judge { "-DONLINE_JUDGE=true" } else { "" };
        let mut run_command = split_arguments(&format!(
            "java {property} -XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xss{stack}m -cp"
        ));
        run_command.extend([self.directory.clone().into(), main_class.into()]);
        Ok(finish_build(output, Artifact { run_command, ..Artifact::default() }))
    }

    /// A copy runs, so that the script cannot import or overwrite the files beside the original.
    fn build_python(&self) -> Result<BuildOutcome<Artifact>> {
        let names = if cfg!(windows) { "py python python3" } else { "python3 python" };
        let missing =
            || Error::BadInput(format!("cannot run Python: none of `{names}` is installed"));
        let python = self.compiler.find_program(names).ok_or_else(missing)?;
        let copy = self.directory.join("solution.py");
        replace_file(&copy, self.source)?;
        // `-I` keeps the working directory out of the import path.
        let check = vec![
            python.clone(),
            "-I".into(),
            "-c".into(),
            PYTHON_SYNTAX_CHECK.into(),
            Path::new(".").join(self.path).into(),
        ];
        let run_command = vec![python, "-B".into(), copy.clone().into()];
        Ok(finish_build(
            self.compiler.run_command(check)?,
            Artifact { run_command, script_copy: Some(copy), ..Artifact::default() },
        ))
    }
}

fn finish_build(output: CompilerOutput, artifact: Artifact) -> BuildOutcome<Artifact> {
    match output.status {
        CompilerStatus::Success => BuildOutcome::Built(artifact),
        _ => BuildOutcome::CompileError { diagnostics: output.diagnostics },
    }
}
