//! The table that `judge test` prints for several submissions.

use crate::process::{NO_TIME_LIMIT, TempDir, create_judge_command, run_with_stdin};
use crate::support::assert_contains;

#[test]
fn each_file_gets_a_row_with_its_reason_and_no_formula() {
    let directory = TempDir::with_sum_case();
    for name in ["b", "c", "d", "e"] {
        directory.write_file(&format!("{name}.in"), "");
        directory.write_file(&format!("{name}.ans"), if name == "d" { "6" } else { "5" });
    }
    let files = [
        ("=1+1,a.rs", "fn main() { print!(\"5\") }"),
        ("slow.rs", "fn main() { loop {} }"),
        ("typo.rs", "fn main() { missing; }"),
        ("कुमार\u{202E}.txt", ""),
    ];
    let mut arguments = vec!["test", "--dir=.", "--csv", "--time-limit=0.3"];
    for (name, source) in files {
        directory.write_file(name, source);
        arguments.push(name);
    }
    let outcome = directory.run_judge(&arguments);
    let rows: Vec<_> = outcome.stdout.lines().collect();
    assert_eq!((outcome.status, rows.len()), (Some(1), 5), "{outcome:?}");
    let expected_rows = [
        ("file,verdict,passed,tests,first failure,time ms,memory MB,notes,", "large tests"),
        ("\"'=1+1,a.rs\",WA,4,5,d,", "expected \"\"6\"\""),
        ("slow.rs,TLE,0,5,b,", "2 not run"),
        ("typo.rs,CE,0,5,", "cannot find value `missing`"),
        ("कुमार\\u{202e}.txt,BAD,0,5,", "unsupported file extension"),
    ];
    for (row, (prefix, note)) in rows.iter().zip(expected_rows) {
        assert!(row.starts_with(prefix), "{row}");
        assert_contains(row, note);
    }
}

#[test]
fn counts_are_split_into_samples_small_tests_and_large_tests() {
    let directory = TempDir::new();
    directory.write_file("no.rs", "fn main() { println!(\"NO\") }");
    let outcome = directory.run_judge(&["test", "labyrinth", "no.rs", "--csv", NO_TIME_LIMIT]);
    let rows: Vec<_> = outcome.stdout.lines().collect();
    assert!(
        rows[0]
            .ends_with(",samples passed,samples,small passed,small tests,large passed,large tests")
    );
    assert!(
        rows[1].starts_with("no.rs,WA,18,96,") && rows[1].ends_with(",1,3,16,84,1,9"),
        "{outcome:?}"
    );
}

#[test]
fn missing_compiler_is_a_judge_error_with_its_own_row() {
    let directory = TempDir::with_sum_case();
    directory.write_file("a.c", "int main() {}");
    directory.write_file("b.txt", "");
    let mut command = create_judge_command(&["test", "--dir=.", "--csv", "a.c", "b.txt"]);
    let outcome = run_with_stdin(command.current_dir(&directory.path).env("PATH", ""), "");
    assert_eq!(outcome.status, Some(2));
    assert_contains(&outcome.stdout, "\na.c,JE,0,1,");
    assert_contains(&outcome.stdout, "\nb.txt,BAD,");
}

#[test]
fn invalid_case_is_not_reported_as_accepted() {
    let directory = TempDir::new();
    directory.write_file("a.in", "1 1\n0\n");
    directory.write_file("b.in", "1 1\nO\n");
    directory.write_file("a.rs", "fn main() { println!(\"(0, 0)\") }");
    let outcome =
        directory.run_judge(&["test", "maze5", "a.rs", "--dir=.", "--csv", NO_TIME_LIMIT]);
    assert_eq!(outcome.status, Some(1));
    assert_contains(&outcome.stdout, ",BAD,1,2,b,");
}
