//! `judge show`.

use crate::cli::Subcommand;
use crate::cli::arguments::{Arguments, OptionSpec};
use crate::console::{escape_controls, print_stderr, print_stdout};
use crate::files::{create_io_error, format_path, read_file};
use crate::model::maze::Cell;
use crate::model::trace::{Algorithm, DiagonalRule, Trace};
use crate::problem::Problem;
use crate::problems::find_problem;
use crate::visualizer::canvas::{Canvas, draw_canvases};
use crate::visualizer::check_picture_size;
use crate::visualizer::drawn::{DrawingOptions, DrawnMaze, read_drawn_maze};
use crate::visualizer::replay::{ReplayControl, replay_search};
use mazes::error::{Error, Result};
use mazes::textbook::astar::{chebyshev, manhattan};
use mazes::textbook::grid::{KING, RIGHT_FIRST};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const STEPS: OptionSpec = OptionSpec::new_flag(
    "--steps",
    "replay the search on a flat maze; for FILE, the default is bfs. At a terminal, Enter shows the next \
    step, r runs to the end and q quits. In a pipe, all frames are printed",
);
const SEARCH: OptionSpec = OptionSpec::new_value("--search", "NAME", "show only bfs, dfs or astar");
const FROM: OptionSpec =
    OptionSpec::new_value("--from", "R,C", "the row and the column of the start, counted from 0");
const TO: OptionSpec = OptionSpec::new_value("--to", "R,C", "the row and the column of the goal");
const WALL: OptionSpec = OptionSpec::new_value(
    "--wall",
    "CHARS",
    "the wall symbols, as in --wall 0. Every other symbol is then floor",
);
const DIAGONAL: OptionSpec = OptionSpec::new_flag("--diagonal", "add diagonal moves of cost 1");
const NO_CORNER_CUTTING: OptionSpec = OptionSpec::new_flag(
    "--no-corner-cutting",
    "forbid diagonal moves that pass a wall. A Moving AI map implies this",
);

pub(super) const SUBCOMMAND: Subcommand = Subcommand {
    name: "show",
    operands: "PROBLEM [INPUT] | FILE",
    summary: "Draws a maze, its path, and the cells that the textbook search visited.",
    details: "\
With PROBLEM, the maze is in INPUT or on standard input, and the only option is
--steps. A voxel's layer, row and column are z, y and x. Graphs cannot be drawn.

FILE is a drawn maze, and is solved by BFS, DFS and A*. Space, . and 0 are
floor. S or A is the start, and E, F, G or B is the goal. One other symbol is
the wall. Without letters, the endpoints are the openings in the border, or else
the first and the last open cell.

NO_COLOR disables colours, and COLUMNS sets the width.
",
    options: &[STEPS, SEARCH, FROM, TO, WALL, DIAGONAL, NO_CORNER_CUTTING],
    error_status: None,
    run: run_show,
};

/// Replays `trace`. Returns false if the viewer quits.
fn print_replay(trace: &Trace) -> Result<bool> {
    let not_flat = || Error::BadInput("--steps needs a flat grid".to_string());
    let algorithm = trace.algorithm.filter(|_| trace.maze.size[0] == 1).ok_or_else(not_flat)?;
    // Standard input may have been the maze, so the keys are read from the terminal device.
    let terminal = io::stdout()
        .is_terminal()
        .then(|| File::open(if cfg!(windows) { "CONIN$" } else { "/dev/tty" }));
    let mut keys =
        terminal.and_then(io::Result::ok).map(|terminal| BufReader::new(terminal).lines());
    let last_picture = replay_search(trace, algorithm, |frame| {
        let Some(keys) = &mut keys else {
            return print_stdout(format!("{frame}\n")).map(|()| ReplayControl::Next);
        };
        print_stdout(format!(
            "{frame}Enter: next step   r Enter: run to the end   q Enter: quit "
        ))?;
        let key = keys.next().and_then(io::Result::ok).map(|line| line.trim().to_lowercase());
        print_stdout("\n")?;
        Ok(match key.as_deref() {
            Some("r") => ReplayControl::End,
            Some("q") | None => ReplayControl::Quit,
            Some(_) => ReplayControl::Next,
        })
    })?;
    last_picture.map_or(Ok(false), |picture| print_stdout(picture).map(|()| true))
}

fn read_input(path: Option<&Path>) -> Result<Vec<u8>> {
    if let Some(path) = path {
        return read_file(path);
    }
    if io::stdin().is_terminal() {
        print_stderr(
            "note: waiting for the input; end it with Ctrl-D, or on Windows with Ctrl-Z and Enter\n",
        );
    }
    let mut bytes = Vec::new();
    io::stdin()
        .read_to_end(&mut bytes)
        .map_err(|cause| create_io_error("read", "the input", cause))?;
    Ok(bytes)
}

fn show_problem(problem: &Problem, path: Option<PathBuf>, arguments: &Arguments) -> Result<()> {
    arguments.reject_options(&SUBCOMMAND.options[1..], "with PROBLEM; it is for a drawn maze")?;
    if problem.scale.is_graph() {
        return Err(Error::BadInput("a graph cannot be drawn in text".to_string()));
    }
    let instance = problem.parse_lenient(&read_input(path.as_deref())?, path.as_deref())?;
    check_picture_size(instance.count_cells().unwrap_or(0))?;
    let traces = instance.trace_searches();
    for (index, trace) in traces.iter().enumerate() {
        if traces.len() > 1 {
            print_stdout(format!("{}case {}\n", if index > 0 { "\n" } else { "" }, index + 1))?;
        }
        if !arguments.has_option(&STEPS) {
            print_stdout(draw_canvases(&[Canvas::after_search(trace).with_marks(&trace.marks)]))?;
        } else if !print_replay(trace)? {
            break;
        }
    }
    Ok(())
}

fn parse_cell(arguments: &Arguments, option: &OptionSpec) -> Result<Option<Cell>> {
    let Some(text) = arguments.get_text(option) else { return Ok(None) };
    let numbers = text.split([',', ' ', '(', ')']).filter(|part| !part.is_empty());
    match numbers.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(row), Ok(col)] => Ok(Some([0, row, col])),
        _ => Err(arguments.usage_error(format!(
            "{} takes ROW,COL, not \"{}\"",
            option.name,
            escape_controls(&text)
        ))),
    }
}

struct NamedSearch {
    name: &'static str,
    title: &'static str,
    algorithm: Algorithm,
}

fn select_searches(arguments: &Arguments) -> Result<Vec<NamedSearch>> {
    let heuristic = if arguments.has_option(&DIAGONAL) { chebyshev } else { manhattan };
    let mut searches = vec![
        NamedSearch { name: "bfs", title: "breadth-first", algorithm: Algorithm::BreadthFirst },
        NamedSearch { name: "dfs", title: "depth-first", algorithm: Algorithm::DepthFirst },
        NamedSearch { name: "astar", title: "A*", algorithm: Algorithm::AStar(heuristic) },
    ];
    if let Some(name) = arguments.get_text(&SEARCH) {
        searches.retain(|search| search.name == name);
        if searches.is_empty() {
            return Err(arguments.usage_error(format!(
                "--search takes bfs, dfs or astar, not \"{}\"",
                escape_controls(&name)
            )));
        }
    }
    Ok(searches)
}

fn show_drawing(path: &Path, arguments: &Arguments) -> Result<()> {
    let searches = select_searches(arguments)?;
    let mut moves = RIGHT_FIRST.to_vec();
    if arguments.has_option(&DIAGONAL) {
        moves.extend(KING.iter().filter(|&&(down, right)| down != 0 && right != 0));
    } else {
        arguments.reject_options(&[NO_CORNER_CUTTING], "without --diagonal")?;
    }
    let options = DrawingOptions {
        walls: arguments.get_text(&WALL),
        start: parse_cell(arguments, &FROM)?,
        goal: parse_cell(arguments, &TO)?,
    };
    let name_file = |error| Error::BadInput(format!("{}: {error}", format_path(path)));
    let DrawnMaze { maze, description, is_moving_ai } =
        read_drawn_maze(&read_file(path)?, &options).map_err(name_file)?;
    print_stdout(description + "\n")?;
    let diagonal_rule = match arguments.has_option(&DIAGONAL) {
        false => DiagonalRule::Equal,
        true if is_moving_ai || arguments.has_option(&NO_CORNER_CUTTING) => {
            DiagonalRule::NoCornerCutting
        }
        true => DiagonalRule::PreferStraight,
    };
    let trace_search = |search: &NamedSearch| Trace {
        marks: Vec::new(),
        ..Trace { diagonal_rule, ..Trace::new(&maze, &moves) }.run_search(search.algorithm)
    };
    if arguments.has_option(&STEPS) {
        return print_replay(&trace_search(&searches[0])).map(drop);
    }
    let traces: Vec<_> = searches.iter().map(trace_search).collect();
    let mut canvases: Vec<_> = traces.iter().map(Canvas::after_search).collect();
    for (canvas, search) in canvases.iter_mut().zip(searches) {
        canvas.caption.insert(0, search.title.to_string());
    }
    print_stdout(draw_canvases(&canvases))
}

fn run_show(mut arguments: Arguments) -> Result<ExitCode> {
    let first = arguments.take_required("PROBLEM or FILE")?;
    match find_problem(&first.to_string_lossy()) {
        Ok(problem) => {
            let path = arguments.take_operand();
            arguments.reject_extra_operands()?;
            show_problem(problem, path, &arguments)?;
        }
        Err(error) if !first.exists() => {
            return Err(Error::BadInput(format!(
                "there is no file {}; {error}",
                format_path(first)
            )));
        }
        Err(_) => {
            arguments.reject_extra_operands()?;
            show_drawing(&first, &arguments)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
