//! The messages between the judge and a supervisor. Each field is written as `name=value`.

use crate::runner::limits::ResourceLimits;
use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

/// The files in a request's directory that are the program's standard input and output.
pub const INPUT_FILE: &str = "input";
pub const OUTPUT_FILE: &str = "output";

fn format_field(name: &str, value: Option<impl Display>) -> String {
    value.map(|value| format!("{name}={value}\n")).unwrap_or_default()
}

fn parse_field<T: FromStr>(fields: &str, name: &str) -> Option<T> {
    fields
        .split(['\n', ';'])
        .find_map(|field| field.strip_prefix(name)?.strip_prefix('='))?
        .parse()
        .ok()
}

/// The command-line arguments of a supervisor.
pub struct SupervisorRequest {
    pub directory: PathBuf,
    pub limits: ResourceLimits,
    /// `None` discards standard output.
    pub max_output_len: Option<usize>,
    pub command: Vec<OsString>,
}

impl SupervisorRequest {
    pub fn to_arguments(&self) -> Vec<OsString> {
        let fields = format_field("seconds", Some(self.limits.seconds))
            + &format_field("megabytes", Some(self.limits.megabytes))
            + &format_field("max_output_len", self.max_output_len);
        [&[self.directory.clone().into(), fields.replace('\n', ";").into()], &self.command[..]]
            .concat()
    }

    pub fn from_arguments(arguments: &[OsString]) -> Option<SupervisorRequest> {
        let [directory, fields, command @ ..] = arguments else { return None };
        let fields = fields.to_str().filter(|_| !command.is_empty())?;
        Some(SupervisorRequest {
            directory: directory.into(),
            limits: ResourceLimits {
                seconds: parse_field(fields, "seconds")?,
                megabytes: parse_field(fields, "megabytes")?,
            },
            max_output_len: parse_field(fields, "max_output_len"),
            command: command.to_vec(),
        })
    }
}

/// The CPU time and peak memory of a process tree. A field is `None` if it cannot be measured.
#[derive(Clone, Copy, Default)]
pub struct ResourceUsage {
    pub cpu_time: Option<Duration>,
    pub resident_bytes: Option<u64>,
}

impl ResourceUsage {
    pub fn take_maximum(self, other: ResourceUsage) -> ResourceUsage {
        ResourceUsage {
            cpu_time: self.cpu_time.max(other.cpu_time),
            resident_bytes: self.resident_bytes.max(other.resident_bytes),
        }
    }

    pub fn get_milliseconds(&self) -> Option<f64> {
        self.cpu_time.map(|time| time.as_secs_f64() * 1000.0)
    }

    pub fn get_megabytes(&self) -> Option<f64> {
        self.resident_bytes.map(|bytes| bytes as f64 / f64::from(1 << 20))
    }
}

/// What a supervisor writes to its standard output.
#[derive(Default)]
pub struct SupervisorReport {
    /// `None` if a signal ended the program.
    pub exit_code: Option<i32>,
    /// The exit status as text.
    pub exit_status: String,
    pub wall_time: Duration,
    /// The part of `wall_time` in which no thread was runnable.
    pub idle_time: Duration,
    pub usage: ResourceUsage,
    /// The final offset of standard input.
    pub input_offset: Option<u64>,
    /// The start and the end of standard error.
    pub stderr: Vec<u8>,
}

impl SupervisorReport {
    /// Returns the fields, an empty line, and standard error.
    pub fn to_bytes(&self) -> Vec<u8> {
        let fields = [
            format_field("exit_code", self.exit_code),
            format_field("exit_status", Some(&self.exit_status)),
            format_field("wall_micros", Some(self.wall_time.as_micros())),
            format_field("idle_micros", Some(self.idle_time.as_micros())),
            format_field("cpu_micros", self.usage.cpu_time.map(|time| time.as_micros())),
            format_field("resident_bytes", self.usage.resident_bytes),
            format_field("input_offset", self.input_offset),
        ];
        [fields.concat().as_bytes(), b"\n", &self.stderr].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<SupervisorReport> {
        let (fields, stderr) =
            bytes.split_at(bytes.array_windows().position(|pair| pair == b"\n\n")? + 2);
        let fields = str::from_utf8(fields).ok()?;
        let parse_duration = |name| parse_field(fields, name).map(Duration::from_micros);
        Some(SupervisorReport {
            exit_code: parse_field(fields, "exit_code"),
            exit_status: parse_field(fields, "exit_status")?,
            wall_time: parse_duration("wall_micros")?,
            idle_time: parse_duration("idle_micros")?,
            usage: ResourceUsage {
                cpu_time: parse_duration("cpu_micros"),
                resident_bytes: parse_field(fields, "resident_bytes"),
            },
            input_offset: parse_field(fields, "input_offset"),
            stderr: stderr.to_vec(),
        })
    }
}
