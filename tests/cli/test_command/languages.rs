//! Each language is built and run as on the problem's real judge.

use crate::process::{NO_TIME_LIMIT, TempDir, get_fixture_path, is_tool_missing, run_judge};
use crate::support::{assert_contains, get_project_path, load_samples};

/// Tests one source file on the case `2 3`, and returns the report.
fn test_source(name: &str, source: &str, options: &[&str]) -> String {
    let directory = TempDir::with_sum_case();
    directory.write_file(name, source);
    let has_time_limit = options.iter().any(|option| option.starts_with("--time-limit"));
    let limit = if has_time_limit { &[][..] } else { &[NO_TIME_LIMIT] };
    directory.run_judge(&[&["test", "--dir=.", name], limit, options].concat()).stdout
}

/// Tests one source file on the first sample of `problem`, and returns the report.
fn test_on_sample(problem: &str, name: &str, source: &str) -> String {
    let directory = TempDir::new();
    directory.write_file(
        name,
        source.replace("ANSWER", &format!("{:?}", load_samples(problem)[0].answer)),
    );
    directory.run_judge(&["test", problem, name, "--test=sample-1", NO_TIME_LIMIT]).stdout
}

/// `standard` is the expected note, if the default standard does not compile `source`.
#[track_caller]
fn assert_passes(name: &str, source: &str, standard: Option<&str>) {
    let report = test_source(name, source, &[]);
    assert!(report.ends_with("\n1 of 1 passed\n"), "{name}: {report}");
    match standard {
        Some(standard) => assert_contains(&report, &format!("it builds as {standard}")),
        None => assert!(!report.contains("it builds as"), "{report}"),
    }
}

#[test]
fn c_allows_implicit_declarations() {
    if is_tool_missing(&["gcc"]) {
        return;
    }
    assert_passes(
        "a.c",
        "main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a + b); }",
        None,
    );
}

#[test]
fn cpp_uses_the_first_standard_that_compiles() {
    if is_tool_missing(&["g++"]) {
        return;
    }
    assert_passes("a.Cpp", "#include <cstdio>\nint main() { std::puts(\"5\"); }", None);
    for (condition, standard) in
        [("> 201703", "C++20"), ("> 202002", "C++23"), ("< 201703", "C++14"), ("< 201402", "C++11")]
    {
        let check = format!("static_assert(__cplusplus {condition}, \"\");");
        let source = format!("#include <cstdio>\n{check}\nint main() {{ puts(\"5\"); }}");
        assert_passes("a.cpp", &source, Some(standard));
    }
}

#[test]
fn compile_error_shows_the_diagnostics_of_the_best_standard() {
    if is_tool_missing(&["g++"]) {
        return;
    }
    let source = "template <class T> concept Any = true;\nint main() { return typo; }";
    let report = test_source("a.cpp", source, &[]);
    assert!(report.starts_with("CE ") && report.contains("typo"), "{report}");
    assert!(!report.contains("concept"), "{report}");
}

#[test]
fn cses_does_not_define_online_judge() {
    if is_tool_missing(&["gcc"]) {
        return;
    }
    let source = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\n\
        freopen(\"output.txt\", \"w\", stdout);\n#endif\nprintf(ANSWER); }";
    assert_contains(&test_on_sample("hj43", "a.c", source), "1 of 1 passed");
    let report = test_on_sample("labyrinth", "a.c", source);
    assert_contains(&report, "CSES does not define ONLINE_JUDGE");
}

#[test]
fn rust_uses_the_first_edition_that_compiles_except_on_library_checker() {
    assert_passes("a.rs", "fn main() { let async = 5; print!(\"{}\", async); }", Some("Rust 2015"));
    let report = test_on_sample("shortest_path", "a.rs", "fn main() { let gen = ANSWER; }");
    assert!(report.starts_with("CE ") && report.contains("`gen`"), "{report}");
}

#[test]
fn endless_compilation_times_out() {
    let source = "#![allow(long_running_const_eval)]\nconst N: u8 = loop {};\nfn main() { N; }";
    let report = test_source("a.rs", source, &["--compile-timeout=0.5"]);
    assert!(report.starts_with("CE ") && report.contains("exceeded the timeout"), "{report}");
}

#[test]
fn solution_that_uses_the_library_is_bundled() {
    let source = get_project_path("src/bin/shortest_path.rs");
    let outcome = run_judge(&["test", "shortest_path", source.to_str().unwrap(), "--samples"]);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
}

#[test]
fn java_main_class_is_found_unless_the_judge_requires_main() {
    if is_tool_missing(&["javac", "java"]) {
        return;
    }
    let source = std::fs::read_to_string(get_fixture_path("Sum.java")).unwrap();
    assert_passes("a.java", &source, None);
    let report = test_on_sample("shortest_path", "a.java", &source);
    assert!(report.starts_with("CE ") && report.contains("requires a class Main"), "{report}");
}

#[test]
fn java_out_of_memory_error_is_mle() {
    if is_tool_missing(&["javac", "java"]) {
        return;
    }
    let source =
        "class Main { public static void main(String[] a) { int[] b = new int[1 << 30]; } }";
    let report = test_source("a.java", source, &[]);
    assert!(report.starts_with("MLE"), "{report}");
}

#[test]
fn python_syntax_error_is_ce() {
    if is_tool_missing(&["python3"]) {
        return;
    }
    let report = test_source("a.py", "print(5", &[]);
    assert!(report.starts_with("CE  a.py") && report.contains("SyntaxError"), "{report}");
}

#[test]
fn slow_python_is_retried_with_pypy() {
    if is_tool_missing(&["python3", "pypy3"]) {
        return;
    }
    let source = "import sys\nwhile 'PyPy' not in sys.version: pass\nprint(5)";
    let report = test_source("a.py", source, &["--time-limit=0.5"]);
    assert_contains(&report, "submit it as PyPy");
    assert!(report.ends_with("\n1 of 1 passed\n"), "{report}");
}

#[test]
fn python_runs_as_a_copy_outside_its_directory() {
    if is_tool_missing(&["python3"]) {
        return;
    }
    let directory = TempDir::with_sum_case();
    directory.write_file("queue.py", "raise ImportError");
    directory.write_file("out.txt", "mine");
    let source = "import os, queue\nopen(os.path.join(os.path.dirname(__file__), 'out.txt'), 'w')\n\
        print(sum(map(int, input().split())))";
    directory.write_file("a.py", source);
    let outcome = directory.run_judge(&["test", "--dir=.", "a.py", NO_TIME_LIMIT]);
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    assert_eq!(directory.read_file("out.txt"), "mine");
}

#[test]
fn compiled_program_runs_outside_its_directory() {
    let directory = TempDir::with_sum_case();
    directory.write_file("out.txt", "mine");
    directory.write_file("a.rs", "fn main() { std::fs::write(\"out.txt\", \"5\").unwrap(); }");
    let outcome = directory.run_judge(&["test", "--dir=.", "a.rs", NO_TIME_LIMIT]);
    assert_contains(&outcome.stdout, "but wrote the file out.txt");
    assert_eq!(directory.read_file("out.txt"), "mine");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use crate::process::{get_binary_path, run_with_stdin};
    use std::process::Command;

    #[test]
    fn huge_memory_limit_still_allows_threads() {
        if is_tool_missing(&["gcc"]) {
            return;
        }
        let source = "#include <pthread.h>\nvoid *run(void *p) { return p; }\n\
            int main() { pthread_t t; printf(\"%d\", 5 + pthread_create(&t, 0, run, 0)); }";
        assert_contains(&test_source("a.c", source, &["--memory-limit=100000"]), "\n1 of 1 passed");
    }

    #[test]
    fn cpp_crash_is_reported_with_its_line_and_warnings() {
        if is_tool_missing(&["g++"]) {
            return;
        }
        let source = "#include <cstdio>\nint a[9];\nint main() { int n; scanf(\"%d\", &n);\n\
            if (n = n) a[n << 28] = 1;\nreturn a[1]; }";
        let report = test_source("a.cpp", source, &[]);
        assert_contains(&report, "    a.cpp:4: index 536870912 out of bounds");
        assert_contains(&report, "    a.cpp:4: warning: suggest parentheses");
    }

    #[test]
    fn memory_excludes_the_judge_and_the_stack_may_use_all_of_it() {
        if is_tool_missing(&["gcc"]) {
            return;
        }
        let directory = TempDir::new();
        directory.write_file("big.in", vec![b' '; 50 << 20]);
        directory.write_file("big.out", "");
        let measure_megabytes = |body: &str| {
            directory.write_file("a.c", format!("#include <unistd.h>\nint main() {{ {body} }}"));
            let report = directory.run_judge(&["test", "--dir=.", "a.c", NO_TIME_LIMIT]).stdout;
            assert!(report.starts_with("AC"), "{report}");
            report.split(" MB").next().unwrap().rsplit(' ').next().unwrap().parse::<f64>().unwrap()
        };
        assert!(measure_megabytes("") < 5.0);
        let fill =
            "volatile char a[100 << 20]; for (int n = sizeof a - 1; n > 0; n -= 999) a[n] = 1;";
        // Pages that a fork shares are counted once.
        for suffix in ["fork(); usleep(200000);", ""] {
            assert!((100.0..105.0).contains(&measure_megabytes(&format!("{fill} {suffix}"))));
        }

        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -s 8192 && exec \"$0\" test --dir . a.c"]);
        let outcome =
            run_with_stdin(shell.arg(get_binary_path("judge")).current_dir(&directory.path), "");
        assert_eq!(outcome.status, Some(2), "{outcome:?}");
        assert_contains(&outcome.stderr, "only 8 MB of stack");
    }
}
