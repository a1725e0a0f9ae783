//! The supported languages, and how each real judge builds them.

use crate::problem::OnlineJudge;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
}

/// A version of a language.
#[derive(Clone, Copy, PartialEq)]
pub struct Standard {
    pub name: &'static str,
    pub year: u16,
    pub flag: &'static str,
}

const RUST_2015: Standard = Standard { name: "Rust 2015", year: 2015, flag: "--edition=2015" };
const RUST_2018: Standard = Standard { name: "Rust 2018", year: 2018, flag: "--edition=2018" };
const RUST_2021: Standard = Standard { name: "Rust 2021", year: 2021, flag: "--edition=2021" };
const RUST_2024: Standard = Standard { name: "Rust 2024", year: 2024, flag: "--edition=2024" };
const C_STANDARDS: &[Standard] = &[
    Standard { name: "C11", year: 2011, flag: "-std=gnu11" },
    Standard { name: "C23", year: 2023, flag: "-std=gnu2x" },
    Standard { name: "C89", year: 1989, flag: "-std=gnu89" },
];
const CPP_STANDARDS: &[Standard] = &[
    Standard { name: "C++17", year: 2017, flag: "-std=gnu++17" },
    Standard { name: "C++20", year: 2020, flag: "-std=gnu++2a" },
    Standard { name: "C++23", year: 2023, flag: "-std=gnu++2b" },
    Standard { name: "C++14", year: 2014, flag: "-std=gnu++14" },
    Standard { name: "C++11", year: 2011, flag: "-std=gnu++11" },
    Standard { name: "C++98", year: 1998, flag: "-std=gnu++98" },
];

/// Returns the language that the extension of `path` indicates.
pub fn detect_language(path: &Path) -> Option<Language> {
    match &path.extension()?.to_str()?.to_ascii_lowercase()[..] {
        "rs" => Some(Language::Rust),
        "c" => Some(Language::C),
        "cpp" | "cc" | "cxx" | "c++" => Some(Language::Cpp),
        "java" => Some(Language::Java),
        "py" => Some(Language::Python),
        _ => None,
    }
}

/// How a judge builds one language.
pub struct Toolchain {
    pub language: Language,
    pub judge_name: &'static str,
    /// In order of preference. Empty for Java and Python.
    pub standards: &'static [Standard],
    pub defines_online_judge: bool,
    /// Whether a Java program must be a class `Main` without a package.
    pub requires_main_class: bool,
}

impl Toolchain {
    pub fn new(language: Language, judge: OnlineJudge) -> Toolchain {
        let standards: &[Standard] = match (language, judge) {
            (Language::Rust, OnlineJudge::LibraryChecker) => &[RUST_2024],
            (Language::Rust, OnlineJudge::Cses) => &[RUST_2021, RUST_2018, RUST_2015],
            (Language::Rust, _) => &[RUST_2021, RUST_2024, RUST_2018, RUST_2015],
            (Language::C, _) => C_STANDARDS,
            (Language::Cpp, _) => CPP_STANDARDS,
            (Language::Java | Language::Python, _) => &[],
        };
        let judge_name = match judge {
            OnlineJudge::Cses => "CSES",
            OnlineJudge::KattisOrPoj => "Kattis",
            OnlineJudge::LibraryChecker => "Library Checker",
            OnlineJudge::Nowcoder => "Nowcoder",
            OnlineJudge::None => "the judge",
        };
        Toolchain {
            language,
            judge_name,
            standards,
            defines_online_judge: !matches!(
                (judge, language),
                (OnlineJudge::Cses, _) | (OnlineJudge::LibraryChecker, Language::Java)
            ),
            requires_main_class: matches!(
                judge,
                OnlineJudge::LibraryChecker | OnlineJudge::Nowcoder
            ),
        }
    }
}
