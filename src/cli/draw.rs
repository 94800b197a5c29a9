//! `maze draw`: shows the search.

use super::arguments::Arguments;
use super::{Command, ask, console, options, output, terminal};
use crate::draw::{Drawing, Glyphs, Pen, Picture, Plan, svg};
use crate::grid::{Maze, Size};
use crate::input::Reader;
use crate::problem::{Answer, Case, Field, Problem, Topic};
use crate::search::Findings;
use crate::support::error::{Error, Result};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "draw",
    help: include_str!("help/draw.txt"),
    flags: &["--algo", "--explored", "--animate", "--delay", "--glyphs", "--svg", "--ask"],
    topics: &[Topic::Reading, Topic::Answering],
    run,
};

const SVG_HINT: &str = "add --svg and save the output: that picture plays in a browser";

/// The size that we assume if a terminal does not tell its own.
const USUAL_TERMINAL: Size = Size { rows: 24, cols: 80 };

/// What the command line asks for.
struct Request {
    problem: Problem,
    plan: Plan<'static>,
    glyphs: Glyphs,
    asks_for_ends: bool,
    /// Whether a flag gives the text for a maze with no route. The caption then shows that text,
    /// but it never shows a problem's own, such as `-1`.
    has_failure_text: bool,
}

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let file = arguments.file()?;
    let problem = options::solvable_problem(&arguments)?;
    if let Some(conflict) = conflict(&arguments, &problem, file.is_some()) {
        return Err(Error::new(conflict));
    }
    let request = Request {
        plan: plan(&arguments, &problem)?,
        glyphs: glyphs(&arguments)?,
        asks_for_ends: arguments.has("--ask"),
        has_failure_text: arguments.has("--otherwise") || arguments.has("--unreachable"),
        problem,
    };
    if arguments.has("--svg") {
        draw_as_svg(file, &request, out)?;
    } else {
        draw_as_text(file, &request, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Why the flags do not go together, if they do not.
fn conflict(arguments: &Arguments, problem: &Problem, has_file: bool) -> Option<&'static str> {
    let has_two_ends = problem.question().is_about_one_route() && !problem.format().has_layers();
    let asks = arguments.has("--ask");
    if arguments.has("--delay") && !arguments.has("--animate") {
        Some("--delay needs --animate")
    } else if arguments.has("--glyphs") && arguments.has("--svg") {
        Some("--glyphs does not apply to --svg")
    } else if asks && (arguments.has("--from") || arguments.has("--to")) {
        Some("--ask asks for the start and the goal, so --from and --to do not apply")
    } else if asks && !has_two_ends {
        Some("--ask does not apply: it asks for the row and column of one start and one goal")
    } else if arguments.has("--explored") && problem.question().regions {
        Some("--explored does not apply: to find the regions, the search explores every cell")
    } else if asks && !has_file {
        Some("--ask needs a FILE, because your replies come from stdin")
    } else {
        None
    }
}

fn plan(arguments: &Arguments, problem: &Problem) -> Result<Plan<'static>> {
    let algorithm = options::algorithm(arguments, problem)?;
    let delay_millis = arguments.number::<u32>("--delay")?;
    Ok(Plan {
        algorithm,
        question: problem.question(),
        explored: arguments.has("--explored"),
        animate: arguments.has("--animate"),
        delay: delay_millis.map(|millis| Duration::from_millis(u64::from(millis))),
        counts_moves: problem.prints(Field::Moves),
        ..Plan::STILL
    })
}

fn glyphs(arguments: &Arguments) -> Result<Glyphs> {
    let choices = [("ascii", Glyphs::Ascii), ("cjk", Glyphs::Cjk)];
    Ok(arguments.choice("--glyphs", &choices)?.unwrap_or(Glyphs::Ascii))
}

/// An SVG begins with its size, so nothing is written until every maze has been drawn.
fn draw_as_svg(file: Option<PathBuf>, request: &Request, out: &mut dyn Write) -> Result<()> {
    let mut drawings = Vec::new();
    let mut cells = 0;
    let mut input = terminal::open_input(file)?;
    Reader::new(&mut input, request.problem.format()).for_each_case(|number, case, maze| {
        cells += maze.grid.size().cells();
        if cells > svg::MAX_CELLS {
            return Err(Error::new("--svg draws at most 4,194,304 cells, such as 2048x2048"));
        }
        if number > svg::MAX_MAZES {
            return Err(Error::new("--svg draws at most 10,000 mazes"));
        }
        drawings.push(drawing_of(number, case, maze, request, out)?);
        Ok(())
    })?;
    svg::write(&drawings, out)
}

fn draw_as_text(file: Option<PathBuf>, request: &Request, out: &mut dyn Write) -> Result<()> {
    if request.plan.animate && !console::obeys_escapes(&io::stdout()) {
        return Err(Error::new("--animate needs a terminal").hint(SVG_HINT));
    }
    let mut input = terminal::open_input(file)?;
    Reader::new(&mut input, request.problem.format()).for_each_case(|number, case, maze| {
        if request.plan.animate {
            require_room(Picture::size_for(maze))?;
        }
        let drawing = drawing_of(number, case, maze, request, out)?;
        play(drawing, terminal::stdout_pen(request.glyphs), out)
    })
}

fn drawing_of(
    number: usize,
    case: &Case,
    maze: &mut Maze,
    request: &Request,
    out: &mut dyn Write,
) -> Result<Drawing> {
    let marks = &request.problem.format().symbols_to_draw(case);
    if request.asks_for_ends {
        // The picture of the case before must be out before we ask about this one.
        out.flush()?;
        ask::for_ends(maze, marks, terminal::stderr_pen(request.glyphs))?;
    }
    request.plan.algorithm.check_size(maze.grid.size())?;
    let no_route = no_route_text(number, request);
    let groups = &request.problem.format().groups;
    Ok(Drawing::of(maze, Plan { no_route: &no_route, marks, groups, ..request.plan }))
}

/// What the caption of this case says if there is no route.
fn no_route_text(case: usize, request: &Request) -> String {
    if !request.has_failure_text {
        return request.plan.no_route.to_string();
    }
    let failure = Answer { problem: &request.problem, case, findings: Findings::default() };
    failure.to_text().trim_end().replace('\n', " ")
}

/// An animation moves the cursor over the picture, so all of the picture must be in the window.
fn require_room(size: Size) -> Result<()> {
    // The cursor rests on the line below the picture, and a cell is two columns wide.
    let needed = Size { rows: size.rows + 1, cols: 2 * size.cols };
    let window = match console::size() {
        Some(window) if window.cells() > 0 => window,
        _ => USUAL_TERMINAL,
    };
    if needed.rows <= window.rows && needed.cols <= window.cols {
        return Ok(());
    }
    let sizes = format!("it needs {needed} (lines x columns), and has {window}");
    Err(Error::new(format!("the {size} maze does not fit the terminal: {sizes}")).hint(SVG_HINT))
}

/// Shows the first picture, then each frame if there are any, and then the caption.
fn play(mut drawing: Drawing, pen: Pen, out: &mut dyn Write) -> Result<()> {
    // This is the buffer behind `out`. Locking it once is faster than locking it for each cell.
    pen.draw(&drawing.first_picture, &mut *output::lock())?;
    for frame in &drawing.frames {
        out.flush()?;
        thread::sleep(drawing.delay);
        let changes = pen.repaint(&mut drawing.first_picture, frame)?;
        out.write_all(&changes)?;
    }
    writeln!(out, "{}", drawing.caption)?;
    Ok(())
}
