//! `maze draw`: shows the search.

use super::arguments::Arguments;
use super::{Command, ask, options, terminal};
use crate::draw::{Film, Glyphs, Pen, Picture, Script, svg};
use crate::error::{Error, Result};
use crate::grid::Size;
use crate::problem::{Field, Problem, Topic, Word};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "draw",
    help: include_str!("help/draw.txt"),
    flags: &["--algo", "--explored", "--animate", "--delay", "--glyphs", "--svg", "--ask"],
    topics: &[Topic::Reading, Topic::Answering],
    status_if_cut_short: ExitCode::SUCCESS,
    run,
};

const SVG_HINT: &str = "add --svg and save the output: that picture plays in a browser";

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let file = arguments.file()?;
    let problem = options::problem(&arguments)?;
    refuse_misfits(&arguments, &problem, file.is_some())?;
    let script = Script {
        algorithm: options::algorithm(&arguments, &problem)?,
        question: problem.question(),
        explored: arguments.has("--explored"),
        animate: arguments.has("--animate"),
        delay: arguments.number::<u32>("--delay")?.map(u64::from).map(Duration::from_millis),
        counts_moves: problem.prints(Field::Moves),
        no_route: arguments
            .flags()
            .into_iter()
            .find(|(flag, _)| ["unreachable", "otherwise"].contains(flag))
            .map_or(Script::STILL.no_route, |(_, text)| text),
    };
    let glyphs = arguments
        .choice("--glyphs", &[("ascii", Glyphs::Ascii), ("cjk", Glyphs::Cjk)])?
        .unwrap_or(Glyphs::Ascii);
    let as_svg = arguments.has("--svg");
    if script.animate && !as_svg && !io::stdout().is_terminal() {
        return Err(Error::new("--animate needs a terminal").hint(SVG_HINT));
    }

    let mut films = Vec::new();
    let mut cells = 0;
    terminal::for_each_maze(file, problem.format(), out, |_, mut maze, out| {
        cells += maze.grid.size().cells();
        if as_svg && cells > svg::MAX_CELLS {
            return Err(Error::new("--svg draws at most 4,194,304 cells, such as 2048x2048"));
        }
        if script.animate && !as_svg {
            require_room(Picture::size_for(&maze))?;
        }
        if arguments.has("--ask") {
            out.flush()?;
            ask::for_ends(&mut maze, terminal::pen(&io::stderr(), glyphs))?;
        }
        let film = Film::shoot(&maze, script)?;
        if as_svg {
            films.push(film);
            return Ok(());
        }
        play(film, terminal::pen(&io::stdout(), glyphs), out)
    })?;
    if as_svg {
        svg::write(&films, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn refuse_misfits(arguments: &Arguments, problem: &Problem, has_file: bool) -> Result<()> {
    let has = |flag| arguments.has(flag);
    let misfit = if has("--delay") && !has("--animate") {
        "--delay needs --animate"
    } else if has("--glyphs") && has("--svg") {
        "--glyphs does not apply to --svg"
    } else if has("--ask") && (has("--from") || has("--to")) {
        "--ask asks for the start and the goal, so --from and --to do not apply"
    } else if has("--ask")
        && (!problem.question().is_of_one_route() || problem.format().layout.has(Word::Layers))
    {
        "--ask does not apply: it asks for the row and column of one start and one goal"
    } else if has("--explored") && problem.question().regions {
        "--explored does not apply: to find the regions, the search explores every cell"
    } else if has("--ask") && !has_file {
        "--ask needs a FILE, because your replies come from stdin"
    } else {
        return Ok(());
    };
    Err(Error::new(misfit))
}

fn require_room(size: Size) -> Result<()> {
    let needed = Size { rows: size.rows + 1, cols: 2 * size.cols };
    let window = terminal::window();
    if window.contains(needed.bottom_right()) {
        return Ok(());
    }
    let cause = format!(
        "the {size} maze does not fit the terminal: it needs {} lines of {} columns, and has {} of {}",
        needed.rows, needed.cols, window.rows, window.cols
    );
    Err(Error::new(cause).hint(SVG_HINT))
}

fn play(mut film: Film, pen: Pen, out: &mut dyn Write) -> Result<()> {
    pen.draw(&film.opening, out)?;
    for frame in &film.frames {
        out.flush()?;
        thread::sleep(film.delay);
        out.write_all(&pen.repaint(&mut film.opening, frame)?)?;
    }
    Ok(writeln!(out, "{}", film.caption)?)
}
