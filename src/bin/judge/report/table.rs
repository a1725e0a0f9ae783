//! The class table, which has one row per submission.

use crate::console::{get_terminal_width, wrap_paragraph};
use crate::runner::protocol::ResourceUsage;
use crate::suite::test_case::TestClass;
use crate::suite::verdict::Verdict;
use std::collections::BTreeMap;
use std::io::{self, IsTerminal};

const CLASSES: [TestClass; 3] = [TestClass::Sample, TestClass::Small, TestClass::Large];
const CSV_TITLES: &str = "file,verdict,passed,tests,first failure,time ms,memory MB,notes,\
    samples passed,samples,small passed,small tests,large passed,large tests\n";

pub struct TableRow {
    pub file: String,
    pub verdict: Verdict,
    pub passed_counts: BTreeMap<TestClass, usize>,
    /// The name of the test that caused the verdict, or an empty string.
    pub first_failure: String,
    pub peak_usage: ResourceUsage,
    pub notes: Vec<String>,
}

impl TableRow {
    /// Creates the row of a submission that ran no test.
    pub fn from_note(file: String, verdict: Verdict, note: String) -> TableRow {
        let (passed_counts, first_failure, peak_usage) = Default::default();
        TableRow { file, verdict, passed_counts, first_failure, peak_usage, notes: vec![note] }
    }
}

#[derive(Clone, Copy)]
pub enum TableFormat {
    Text,
    Csv,
}

/// Formats each row independently, so that it can be printed as soon as it is complete.
pub struct Table {
    pub format: TableFormat,
    /// The length of the longest file name, in characters.
    pub file_width: usize,
    pub test_counts: BTreeMap<TestClass, usize>,
}

/// The passed and the total number of tests.
struct Score {
    passed: usize,
    total: usize,
}

/// Quotes a CSV field, and prevents a spreadsheet from evaluating it as a formula.
fn escape_csv_field(text: &str) -> String {
    // Some spreadsheets also split fields at `;`.
    let guard_formula = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_string() }
    };
    let text: String = text.split_inclusive(';').map(guard_formula).collect();
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

impl Table {
    fn align_fields(
        &self,
        file: &str,
        verdict: &str,
        scores: [String; 4],
        time: &str,
        memory: &str,
    ) -> String {
        let [passed, samples, small, large] = scores;
        let width = self.file_width.max("file".len());
        format!(
            "{file:<width$}  {verdict:<7} {passed:>7} {samples:>7} {small:>7} {large:>5} {time:>8} {memory:>9}"
        )
    }

    /// Appends `notes` to `line`. If a terminal is too narrow for that, they go below it.
    fn append_notes(line: String, notes: &str) -> String {
        let joined = format!("{line}  {notes}");
        if io::stdout().is_terminal()
            && joined.trim_end().chars().count() > get_terminal_width()
            && !notes.is_empty()
        {
            return format!("{}\n{}", line.trim_end(), wrap_paragraph(notes));
        }
        joined.trim_end().to_string() + "\n"
    }

    pub fn format_titles(&self) -> String {
        match self.format {
            TableFormat::Csv => CSV_TITLES.to_string(),
            TableFormat::Text => {
                let scores = ["passed", "samples", "small", "large"].map(String::from);
                Table::append_notes(
                    self.align_fields("file", "verdict", scores, "time ms", "memory MB"),
                    "notes",
                )
            }
        }
    }

    pub fn format_row(&self, row: &TableRow) -> String {
        let [samples, small, large] = CLASSES.map(|class| Score {
            passed: row.passed_counts.get(&class).copied().unwrap_or(0),
            total: self.test_counts.get(&class).copied().unwrap_or(0),
        });
        let all = Score {
            passed: row.passed_counts.values().sum(),
            total: self.test_counts.values().sum(),
        };
        let [time, memory] = [row.peak_usage.get_milliseconds(), row.peak_usage.get_megabytes()]
            .map(|value| value.map(|value| format!("{value:.1}")).unwrap_or_default());
        let notes = row.notes.join("; ");
        match self.format {
            TableFormat::Text => {
                let scores = [all, samples, small, large]
                    .map(|score| format!("{}/{}", score.passed, score.total));
                let prefix = if row.first_failure.is_empty() {
                    String::new()
                } else {
                    format!("{}: ", row.first_failure)
                };
                Table::append_notes(
                    self.align_fields(&row.file, &row.verdict.to_string(), scores, &time, &memory),
                    &(prefix + &notes),
                )
            }
            // A spreadsheet would read `3/4` as a date, so each count has its own field.
            TableFormat::Csv => {
                let [file, first_failure, notes] =
                    [&row.file, &row.first_failure, &notes].map(|text| escape_csv_field(text));
                let [all, samples, small, large] = [all, samples, small, large]
                    .map(|score| format!("{},{}", score.passed, score.total));
                format!(
                    "{file},{},{all},{first_failure},{time},{memory},{notes},{samples},{small},{large}\n",
                    row.verdict
                )
            }
        }
    }
}
