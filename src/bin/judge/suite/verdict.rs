//! The verdict on one test, or on a whole submission.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RuntimeError,
    OutputLimitExceeded,
    CompileError,
    /// The test case or the file cannot be used, so the submission is not at fault.
    InvalidCase,
    /// This machine or the custom checker failed.
    JudgeError,
}

impl Verdict {
    /// Returns whether the program ended normally, and the checker rejected its output.
    pub fn is_wrong_output(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::PresentationError)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::PresentationError => "PE",
            Verdict::TimeLimitExceeded => "TLE",
            Verdict::MemoryLimitExceeded => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimitExceeded => "OLE",
            Verdict::CompileError => "CE",
            Verdict::InvalidCase => "BAD",
            Verdict::JudgeError => "JE",
        })
    }
}
