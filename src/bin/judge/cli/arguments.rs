//! Parses a command line according to a subcommand's option table.

use crate::cli::Subcommand;
use crate::console::escape_controls;
use crate::files::format_path;
use crate::problem::Problem;
use crate::problems::find_problem;
use mazes::error::{Error, Result};
use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

/// One entry of an option table.
pub struct OptionSpec {
    pub name: &'static str,
    /// The name of its value in the help, or `None` for a flag.
    pub value_name: Option<&'static str>,
    pub help: &'static str,
}

impl OptionSpec {
    pub const fn new_flag(name: &'static str, help: &'static str) -> OptionSpec {
        OptionSpec { name, value_name: None, help }
    }

    pub const fn new_value(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
    ) -> OptionSpec {
        OptionSpec { name, value_name: Some(value_name), help }
    }

    /// Returns the name, followed by the value's name if there is one.
    pub fn format_syntax(&self) -> String {
        self.value_name.map_or(self.name.to_string(), |value| format!("{} {value}", self.name))
    }
}

/// `--` takes all remaining arguments.
pub const COMMAND: OptionSpec = OptionSpec::new_value(
    "--",
    "COMMAND...",
    "run this command, in the current directory and without a shell",
);

struct GivenOption {
    name: &'static str,
    value: OsString,
}

pub struct Arguments {
    subcommand: &'static Subcommand,
    /// The positional arguments that have not been taken.
    pub operands: VecDeque<OsString>,
    options: Vec<GivenOption>,
    /// The arguments after `--`.
    pub command: Vec<OsString>,
}

impl Arguments {
    pub fn parse(subcommand: &'static Subcommand, arguments: &[OsString]) -> Result<Arguments> {
        let mut parsed = Arguments {
            subcommand,
            operands: VecDeque::new(),
            options: Vec::new(),
            command: Vec::new(),
        };
        let mut arguments = arguments.iter().cloned();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy().into_owned();
            if !text.starts_with("--") {
                parsed.operands.push_back(argument);
                continue;
            }
            let (name, inline_value) = text
                .split_once('=')
                .map_or((&text[..], None), |(name, value)| (name, Some(value.into())));
            let option = subcommand.options.iter().find(|option| option.name == name);
            let option = option.ok_or_else(|| {
                parsed.usage_error(format!("unknown option {}", escape_controls(name)))
            })?;
            let value = match (option.value_name, inline_value) {
                (None, None) => OsString::new(),
                (None, Some(_)) => return Err(parsed.usage_error(format!("{name} takes no value"))),
                (Some(_), Some(value)) => value,
                (Some(value_name), None) => arguments.next().ok_or_else(|| {
                    parsed.usage_error(format!("{name} needs a value: {value_name}"))
                })?,
            };
            if parsed.get_value(option).is_some_and(|previous| previous != value) {
                return Err(
                    parsed.usage_error(format!("{name} is given twice, with different values"))
                );
            }
            if option.name == COMMAND.name {
                parsed.command = [value.clone()].into_iter().chain(&mut arguments).collect();
            }
            parsed.options.push(GivenOption { name: option.name, value });
        }
        Ok(parsed)
    }

    pub fn usage_error(&self, message: impl Display) -> Error {
        Error::BadInput(format!("{message}\nusage: {}", self.subcommand.format_usage()))
    }

    pub fn take_operand(&mut self) -> Option<PathBuf> {
        self.operands.pop_front().map(PathBuf::from)
    }

    /// Takes the operand that the usage calls `name`.
    pub fn take_required(&mut self, name: &str) -> Result<PathBuf> {
        self.take_operand().ok_or_else(|| self.usage_error(format!("{name} is missing")))
    }

    pub fn take_problem(&mut self) -> Result<&'static Problem> {
        find_problem(&self.take_required("PROBLEM")?.to_string_lossy())
    }

    /// Fails if an operand has not been taken.
    pub fn reject_extra_operands(&self) -> Result<()> {
        self.operands.front().map_or(Ok(()), |operand| {
            Err(self.usage_error(format!("unexpected argument \"{}\"", format_path(operand))))
        })
    }

    /// Fails if any of `options` is given. `context` completes the sentence "OPTION cannot be used".
    pub fn reject_options(&self, options: &[OptionSpec], context: &str) -> Result<()> {
        let given = options.iter().find(|option| self.has_option(option));
        given.map_or(Ok(()), |option| {
            Err(self.usage_error(format!("{} cannot be used {context}", option.name)))
        })
    }

    /// Fails if `option` is given together with any of `others`.
    pub fn reject_conflicts(&self, option: &OptionSpec, others: &[OptionSpec]) -> Result<()> {
        if self.has_option(option) {
            self.reject_options(others, &format!("with {}", option.name))
        } else {
            Ok(())
        }
    }

    pub fn has_option(&self, option: &OptionSpec) -> bool {
        self.get_value(option).is_some()
    }

    pub fn get_value(&self, option: &OptionSpec) -> Option<&OsStr> {
        self.options.iter().find(|given| given.name == option.name).map(|given| &*given.value)
    }

    pub fn get_path(&self, option: &OptionSpec) -> Option<PathBuf> {
        self.get_value(option).map(PathBuf::from)
    }

    pub fn get_text(&self, option: &OptionSpec) -> Option<String> {
        self.get_value(option).map(|value| value.to_string_lossy().into_owned())
    }

    pub fn get_number<T: FromStr + PartialOrd + Display>(
        &self,
        option: &OptionSpec,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>> {
        let Some(text) = self.get_text(option) else { return Ok(None) };
        let reject = || {
            self.usage_error(format!(
                "{} takes {} to {}, not \"{}\"",
                option.name,
                range.start(),
                range.end(),
                escape_controls(&text)
            ))
        };
        text.parse().ok().filter(|number| range.contains(number)).map(Some).ok_or_else(reject)
    }

    /// Returns those of `options` that were given, as arguments for another command line.
    pub fn copy_options(&self, options: &[OptionSpec]) -> Vec<String> {
        let mut arguments = Vec::new();
        for option in options.iter().filter(|option| self.has_option(option)) {
            arguments.push(option.name.to_string());
            if option.name == COMMAND.name {
                arguments.extend(
                    self.command.iter().map(|argument| argument.to_string_lossy().into_owned()),
                );
            } else {
                arguments.extend(option.value_name.and(self.get_text(option)));
            }
        }
        arguments
    }
}
