//! Project files and other helpers that both test binaries use.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

pub struct Sample {
    pub path: PathBuf,
    pub input: String,
    pub answer: String,
}

pub fn get_project_path(relative_path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative_path)
}

/// Returns the sorted names in `directory` that end in `suffix`, without that suffix.
pub fn list_file_stems(directory: &Path, suffix: &str) -> Vec<String> {
    let names = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().file_name());
    let mut stems: Vec<_> =
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(suffix)?.to_string())).collect();
    stems.sort();
    stems
}

fn load_cases(directory: &Path) -> Vec<Sample> {
    let load_case = |stem: &String| {
        let path = directory.join(format!("{stem}.in"));
        let answer = fs::read_to_string(path.with_extension("out")).unwrap();
        Sample { input: fs::read_to_string(&path).unwrap(), answer, path }
    };
    let cases: Vec<_> = list_file_stems(directory, ".in").iter().map(load_case).collect();
    assert!(!cases.is_empty(), "{directory:?} has no cases");
    cases
}

pub fn load_samples(problem: &str) -> Vec<Sample> {
    load_cases(&get_project_path("samples").join(problem))
}

/// Returns the samples, and the cases outside the statement that only our solutions must solve.
pub fn load_all_cases(problem: &str) -> Vec<Sample> {
    let directories =
        ["samples", "tests/extensions"].map(|parent| get_project_path(parent).join(problem));
    directories.iter().filter(|path| path.exists()).flat_map(|path| load_cases(path)).collect()
}

/// Calls `check` on each of `items`, with one thread per core.
pub fn run_in_parallel<T: Sync>(items: &[T], check: impl Fn(&T) + Sync) {
    let next_index = AtomicUsize::new(0);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(item) = items.get(next_index.fetch_add(1, Ordering::Relaxed)) {
                    check(item);
                }
            });
        }
    });
}

#[track_caller]
pub fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text:.4000}");
}
