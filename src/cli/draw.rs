//! `maze draw`: shows the search.

use super::arguments::Arguments;
use super::{Command, ask, console, options, output, terminal};
use crate::draw::{Drawing, Glyphs, Pen, Picture, Plan, svg};
use crate::grid::Size;
use crate::problem::{Answer, Field, Problem, Topic};
use crate::search::Findings;
use crate::support::error::{Error, Result};
use std::io::{self, Write};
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

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let file = arguments.file()?;
    let problem = options::solvable_problem(&arguments)?;
    refuse_conflicts(&arguments, &problem, file.is_some())?;
    let plan = Plan {
        algorithm: options::algorithm(&arguments, &problem)?,
        question: problem.question(),
        explored: arguments.has("--explored"),
        animate: arguments.has("--animate"),
        delay: arguments.number::<u32>("--delay")?.map(u64::from).map(Duration::from_millis),
        counts_moves: problem.prints(Field::Moves),
        ..Plan::STILL
    };
    let glyphs = arguments.choice("--glyphs", &[("ascii", Glyphs::Ascii), ("cjk", Glyphs::Cjk)])?;
    let glyphs = glyphs.unwrap_or(Glyphs::Ascii);
    let as_svg = arguments.has("--svg");
    if plan.animate && !as_svg && !console::obeys_escapes(&io::stdout()) {
        return Err(Error::new("--animate needs a terminal").hint(SVG_HINT));
    }

    let mut drawings = Vec::new();
    let mut cells = 0;
    terminal::for_each_maze(file, problem.format(), |case, maze| {
        cells += maze.grid.size().cells();
        if as_svg && cells > svg::MAX_CELLS {
            return Err(Error::new("--svg draws at most 4,194,304 cells, such as 2048x2048"));
        }
        if as_svg && case > svg::MAX_MAZES {
            return Err(Error::new("--svg draws at most 10,000 mazes"));
        }
        if plan.animate && !as_svg {
            require_room(Picture::size_for(maze))?;
        }
        if arguments.has("--ask") {
            out.flush()?;
            ask::for_ends(maze, terminal::stderr_pen(glyphs))?;
        }
        plan.algorithm.check_size(maze.grid.size())?;
        let otherwise = problem.settings().is_flag("otherwise").then(|| {
            let failure = Answer { problem: &problem, case, findings: Findings::default() };
            failure.to_text().trim_end().replace('\n', " ")
        });
        let no_route = otherwise.as_deref().unwrap_or(plan.no_route);
        let drawing = Drawing::of(maze, Plan { no_route, ..plan });
        if as_svg {
            drawings.push(drawing);
            return Ok(());
        }
        play(drawing, terminal::stdout_pen(glyphs), out)
    })?;
    if as_svg {
        svg::write(&drawings, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn refuse_conflicts(arguments: &Arguments, problem: &Problem, has_file: bool) -> Result<()> {
    let has_two_ends = problem.question().is_about_one_route() && !problem.format().has_layers();
    let has = |flag| arguments.has(flag);
    let conflict = if has("--delay") && !has("--animate") {
        "--delay needs --animate"
    } else if has("--glyphs") && has("--svg") {
        "--glyphs does not apply to --svg"
    } else if has("--ask") && (has("--from") || has("--to")) {
        "--ask asks for the start and the goal, so --from and --to do not apply"
    } else if has("--ask") && !has_two_ends {
        "--ask does not apply: it asks for the row and column of one start and one goal"
    } else if has("--explored") && problem.question().regions {
        "--explored does not apply: to find the regions, the search explores every cell"
    } else if has("--ask") && !has_file {
        "--ask needs a FILE, because your replies come from stdin"
    } else {
        return Ok(());
    };
    Err(Error::new(conflict))
}

fn require_room(size: Size) -> Result<()> {
    let needed = Size { rows: size.rows + 1, cols: 2 * size.cols };
    let window =
        console::size().filter(|size| size.cells() > 0).unwrap_or(Size { rows: 24, cols: 80 });
    if window.contains(needed.bottom_right()) {
        return Ok(());
    }
    let sizes = format!("it needs {needed} (lines x columns), and has {window}");
    Err(Error::new(format!("the {size} maze does not fit the terminal: {sizes}")).hint(SVG_HINT))
}

fn play(mut drawing: Drawing, pen: Pen, out: &mut dyn Write) -> Result<()> {
    pen.draw(&drawing.first_picture, &mut *output::lock())?;
    for frame in &drawing.frames {
        out.flush()?;
        thread::sleep(drawing.delay);
        out.write_all(&pen.repaint(&mut drawing.first_picture, frame)?)?;
    }
    Ok(writeln!(out, "{}", drawing.caption)?)
}
