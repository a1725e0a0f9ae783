//! The solutions and samples that are compiled into the judge, so that it needs no checkout.

use mazes::cli::Solve;
use std::str::Lines;

pub struct ProblemFiles {
    /// The name of the binary.
    pub name: &'static str,
    /// The text of `--help`. Its first line is a summary.
    pub statement: &'static str,
    pub solve: Solve,
    pub source: &'static str,
    pub samples: &'static [Sample],
    pub textbook: Option<TextbookSolution>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub name: &'static str,
    pub input: &'static str,
    pub answer: &'static str,
}

#[derive(Clone, Copy)]
pub struct TextbookSolution {
    pub solve: fn(&mut Lines<'_>) -> Result<String, String>,
    pub source: &'static str,
}

/// In a file of `problems`, declares `src/bin/NAME.rs` as the module `solution`, and defines `FILES`.
///
/// `embed!(NAME)` is sufficient. `samples 1 2` adds `samples/NAME/sample-1.in` and so on, and
/// `textbook` adds `src/textbook/problems/NAME.rs`.
macro_rules! embed {
    ($name:ident $(, samples $($n:literal)+)?) => {
        embed!(@ $name [$($($n)+)?] None);
    };
    ($name:ident, samples $($n:literal)+, textbook) => {
        embed!(@ $name [$($n)+] Some(crate::problem::files::TextbookSolution {
            solve: mazes::textbook::problems::$name::solve,
            source: embed!(@text "src/textbook/problems/", stringify!($name), ".rs"),
        }));
    };
    (@text $($part:expr),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($part),+))
    };
    (@ $name:ident [$($n:literal)*] $textbook:expr) => {
        #[allow(dead_code, reason = "the solution's `main` is not called")]
        #[path = "../.."]
        mod bin {
            pub mod $name;
        }
        use bin::$name as solution;

        const FILES: crate::problem::files::ProblemFiles = crate::problem::files::ProblemFiles {
            name: stringify!($name),
            statement: solution::STATEMENT,
            solve: solution::solve,
            source: embed!(@text "src/bin/", stringify!($name), ".rs"),
            samples: &[$(crate::problem::files::Sample {
                name: concat!("sample-", $n),
                input: embed!(@text "samples/", stringify!($name), "/sample-", $n, ".in"),
                answer: embed!(@text "samples/", stringify!($name), "/sample-", $n, ".out"),
            }),*],
            textbook: $textbook,
        };
    };
}
pub(crate) use embed;
