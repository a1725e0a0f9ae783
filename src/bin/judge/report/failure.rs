//! Explains one failure on one screen.

use crate::checker::paths::{count_moves, describe_moves};
use crate::checker::{CheckerError, ErrorKind};
use crate::console::{escape_controls, get_terminal_width, wrap_paragraph};
use crate::model::maze::{Cell, Terrain};
use crate::model::trace::Trace;
use crate::problem::TestKind;
use crate::report::excerpt::{compare_outputs, quote_stderr};
use crate::report::hints::diagnose_failure;
use crate::submission::build::Artifact;
use crate::submission::sanitizers::{CrashAnalysis, analyse_crash};
use crate::submission::{Program, SourceFile};
use crate::suite::Failure;
use crate::suite::judging::TestResult;
use crate::suite::shrinker::has_size_within;
use crate::suite::test_case::Origin;
use crate::suite::verdict::Verdict;
use crate::visualizer::canvas::{Canvas, CellStyle, draw_canvases};
use mazes::error::Result;
use mazes::textbook::distances::distances;

/// The maximum number of lines of an input or of an uncropped picture.
const MAX_SHOWN_LINES: usize = 20;
const CROPPED_ROW_COUNT: usize = 9;
/// The maximum number of cells for which the textbook's search is run to draw a picture.
const MAX_TRACED_CELLS: usize = 1_000_000;

/// Returns the index of the first cell of the actual path that violates a rule, or else of the
/// first that is on no shortest path.
fn find_wrong_step(error: &CheckerError, trace: &Trace) -> Option<usize> {
    if error.invalid_step.is_some() || trace.algorithm.is_none() || !trace.maze.monsters.is_empty()
    {
        return error.invalid_step;
    }
    let goals: Vec<_> =
        trace.goals.iter().copied().filter(|&(row, col)| trace.passable[row][col]).collect();
    let (goal_distances, _) = distances(&trace.passable, &goals, &trace.moves);
    let get_distance = |[_, row, col]: Cell| goal_distances.get(row)?.get(col).copied();
    error
        .path
        .array_windows()
        .position(|&[from, to]| get_distance(to) >= get_distance(from))
        .map(|index| index + 1)
}

/// Draws the expected path, and the actual one if there is one. A large maze is cropped around
/// the first wrong step.
fn draw_paths(failure: &Failure, has_actual_path: bool) -> Option<String> {
    let error = &failure.result.error;
    let max_cells = if has_actual_path { MAX_TRACED_CELLS } else { 100 * MAX_SHOWN_LINES };
    let instance = failure
        .data
        .parse_instance()
        .filter(|instance| instance.count_cells().is_some_and(|count| count <= max_cells))?;
    let traces = instance.trace_searches();
    let is_case_known = traces.len() == 1 || failure.result.verdict == Verdict::WrongAnswer;
    let trace = traces.get(error.case_index).filter(|_| is_case_known)?;
    let [layers, rows, cols] = trace.maze.size;
    let create_canvas = |title: &str, path: &[Cell]| {
        let mut canvas = Canvas::new(&trace.maze);
        canvas.paint_cells(path, CellStyle::Path);
        canvas.caption = vec![format!("{title}: {}", describe_moves(count_moves(path)))];
        canvas
    };
    let expected = create_canvas("Expected", &trace.path);
    let is_small = layers * rows <= MAX_SHOWN_LINES && 2 * cols <= get_terminal_width();
    if !has_actual_path {
        return is_small.then(|| draw_canvases(&[expected.with_marks(&trace.marks)]));
    }
    let mut actual = create_canvas("Actual", &error.path);
    let wrong_step = find_wrong_step(error, trace);
    // A step out of the maze is marked where it leaves.
    let steps = &error.path[..wrong_step.map_or(error.path.len(), |step| step + 1)];
    let focus = steps.iter().rfind(|&&cell| trace.maze.is_in_bounds(cell));
    actual.paint_cells(focus.filter(|_| wrong_step.is_some()), CellStyle::WrongStep);
    let mut canvases = [actual, expected];
    if !is_small {
        let centre = focus.filter(|_| layers == 1)?;
        let col_count = (get_terminal_width().saturating_sub(4) / 4).max(1);
        canvases
            .iter_mut()
            .for_each(|canvas| canvas.crop_around(*centre, CROPPED_ROW_COUNT, col_count));
    }
    Some(draw_canvases(&canvases))
}

/// Returns the text that follows the verdict line. `input_command` prints the test's input.
pub fn format_failure(
    failure: &Failure,
    program: &Program<'_>,
    input_command: Option<String>,
) -> Result<String> {
    let Failure { data, result: TestResult { verdict, error, run }, .. } = failure;
    let analysis = match verdict {
        Verdict::RuntimeError | Verdict::MemoryLimitExceeded => {
            analyse_crash(program, &data.input)?
        }
        _ => CrashAnalysis::default(),
    };
    let mut paragraphs = vec![error.reason.clone()];
    paragraphs
        .extend(analysis.error.iter().chain(&analysis.warnings).map(|line| escape_controls(line)));
    paragraphs
        .extend(diagnose_failure(failure, program, &analysis).map(|hint| format!("hint: {hint}")));
    paragraphs.extend(match failure.origin {
        Origin::Generated { kind: TestKind::Random, description } => {
            Some(format!("this test has {description}"))
        }
        Origin::Generated { description, .. } => {
            Some(format!("this test is designed to catch: {description}"))
        }
        _ => None,
    });
    let mut text: String = paragraphs.iter().map(|paragraph| wrap_paragraph(paragraph)).collect();
    if analysis.error.is_none() {
        let mut stderr = String::from_utf8_lossy(&run.report.stderr).into_owned();
        if let Some(SourceFile {
            path, artifact: Artifact { script_copy: Some(copy), .. }, ..
        }) = &program.source
        {
            stderr = stderr.replace(&*copy.to_string_lossy(), &path.to_string_lossy());
        }
        text += &quote_stderr(&stderr);
    }

    if has_size_within(&data.input, MAX_SHOWN_LINES, get_terminal_width()) {
        text += if failure.is_shrunk { "\nInput, shrunk:\n" } else { "\nInput:\n" };
        text.extend(
            String::from_utf8_lossy(&data.input).lines().map(|line| escape_controls(line) + "\n"),
        );
    } else if let Some(command) = input_command {
        text += &format!("    to print the test's input: {command}\n");
    }
    let has_actual_path = !error.path.is_empty() && error.kind == ErrorKind::Answer;
    let pictures = draw_paths(failure, has_actual_path);
    text.extend(pictures.iter().map(|pictures| format!("\n{pictures}")));
    if verdict.is_wrong_output() && !(has_actual_path && pictures.is_some()) {
        text += &format!("\n{}", compare_outputs(&run.stdout, &data.answer.text));
    }
    Ok(text + "\n")
}
