//! Lists the test cases of a problem or of a directory.

use crate::files::{create_io_error, format_path, read_file};
use crate::problem::files::Sample;
use crate::problem::{GeneratedTest, Problem, TestKind};
use crate::suite::test_case::{Origin, TestCase, TestClass, TestData};
use mazes::error::{Error, Result, visible};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// An input file of at least this many bytes counts as a large test.
const LARGE_FILE_LEN: u64 = 100_000;

pub fn list_samples(problem: &'static Problem, samples: Vec<Sample>) -> Vec<TestCase> {
    let to_case = |Sample { name, input, answer }| {
        let load = move || TestData::from_text(problem, input.into(), Some(answer.into()));
        TestCase::new(
            format!("{}/{name}", problem.files.name),
            TestClass::Sample,
            Origin::Sample,
            load,
        )
    };
    samples.into_iter().map(to_case).collect()
}

pub fn list_generated_tests(problem: &'static Problem) -> Vec<TestCase> {
    let to_case = |GeneratedTest { name, group_name, description, kind, generate }| {
        let class = if kind == TestKind::Large { TestClass::Large } else { TestClass::Small };
        let load = move || TestData::from_instance(problem, &generate());
        let mut case = TestCase::new(
            format!("{}/{name}", problem.files.name),
            class,
            Origin::Generated { kind, description },
            load,
        );
        case.group_name = format!("{}/{group_name}", problem.files.name);
        case
    };
    problem.list_tests().into_iter().map(to_case).collect()
}

/// Returns `name` without its `PROBLEM/` prefix.
pub fn strip_problem_name<'n>(problem: Option<&Problem>, name: &'n str) -> &'n str {
    problem
        .and_then(|problem| name.strip_prefix(problem.files.name)?.strip_prefix('/'))
        .unwrap_or(name)
}

/// Keeps only the test or the group that is printed as `name`. The problem prefix is optional.
pub fn select_tests(
    mut cases: Vec<TestCase>,
    problem: Option<&Problem>,
    name: &str,
) -> Result<Vec<TestCase>> {
    let is_match = |printed: &str| printed == name || strip_problem_name(problem, printed) == name;
    cases.retain(|case| is_match(&case.name) || is_match(&case.group_name));
    match &mut cases[..] {
        [] => {
            return Err(Error::BadInput(format!(
                "there is no test \"{}\"; `judge test` prints the names",
                visible(name)
            )));
        }
        [case] => case.group_name = case.name.clone(),
        _ => {}
    }
    Ok(cases)
}

/// Whether a case of a user's own problem needs an answer file.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerFiles {
    Required,
    Optional,
}

/// Lists the input files in and below `directory`, each with its answer file.
pub fn list_directory_tests(
    problem: Option<&'static Problem>,
    directory: &Path,
    answer_files: AnswerFiles,
) -> Result<Vec<TestCase>> {
    let to_case = |path: PathBuf| {
        let stem = path.strip_prefix(directory).unwrap_or(&path).with_extension("");
        let name = stem.iter().map(format_path).collect::<Vec<_>>().join("/");
        let class = match path.metadata() {
            _ if name.contains("sample") => TestClass::Sample,
            Ok(metadata) if metadata.len() >= LARGE_FILE_LEN => TestClass::Large,
            _ => TestClass::Small,
        };
        TestCase::new(name, class, Origin::Directory, move || {
            let input = read_file(&path)?;
            match (problem, find_answer_file(&path).as_deref().map(read_file).transpose()?) {
                (Some(problem), answer) => TestData::from_text(problem, input, answer),
                (None, None) if answer_files == AnswerFiles::Required => {
                    Err(Error::BadInput("it has no answer file".to_string()))
                }
                (None, answer) => Ok(TestData::from_answer(input, answer.unwrap_or_default())),
            }
        })
    };
    Ok(find_input_files(directory)?.into_iter().map(to_case).collect())
}

/// Returns the part after `input` of a file name such as `input1.txt`.
fn get_input_suffix(path: &Path) -> Option<&str> {
    let (prefix, suffix) = path.file_name()?.to_str()?.split_at_checked("input".len())?;
    (prefix.eq_ignore_ascii_case("input") && suffix.ends_with(".txt")).then_some(suffix)
}

/// Pairs `NAME.in` with `NAME.ans` or `NAME.out`, and `input1.txt` with `output1.txt`. That may
/// also be in a sibling directory `output`.
fn find_answer_file(input: &Path) -> Option<PathBuf> {
    let candidates = match get_input_suffix(input) {
        Some(suffix) => ["output", "Output", "../output/output"]
            .map(|prefix| input.with_file_name(format!("{prefix}{suffix}")))
            .to_vec(),
        None => ["ans", "out"].map(|extension| input.with_extension(extension)).to_vec(),
    };
    candidates.into_iter().find(|path| path.exists())
}

fn find_input_files(root: &Path) -> Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    let mut pending = vec![root.to_owned()];
    let mut visited = HashSet::new();
    while let Some(directory) = pending.pop() {
        let reject = |cause| create_io_error("read", &directory, cause);
        // A symbolic link may form a cycle.
        if !visited.insert(fs::canonicalize(&directory).unwrap_or_else(|_| directory.clone())) {
            continue;
        }
        for entry in fs::read_dir(&directory).map_err(reject)? {
            let entry = entry.map_err(reject)?;
            let path = entry.path();
            // macOS adds such an AppleDouble file beside each file that it copies or zips.
            let is_metadata = entry.file_name().to_string_lossy().starts_with("._");
            // A lone `input.txt` is usually a scratch file.
            let is_numbered_input = get_input_suffix(&path)
                .is_some_and(|suffix| suffix != ".txt" || find_answer_file(&path).is_some());
            if path.is_dir() {
                pending.push(path);
            } else if is_numbered_input || (path.extension() == Some("in".as_ref()) && !is_metadata)
            {
                inputs.push(path);
            }
        }
    }
    if inputs.is_empty() {
        return Err(Error::BadInput(format!(
            "there is no NAME.in or inputN.txt file in {}",
            format_path(root)
        )));
    }
    // Shorter names come first, so that 2 precedes 10.
    inputs.sort_by_key(|path| {
        (path.parent().map(Path::to_owned), path.as_os_str().len(), path.clone())
    });
    Ok(inputs)
}
