//! The parts of a report that `test` and `stress` share.

use super::terminal;
use crate::draw::{Drawing, Glyphs, Plan};
use crate::grid::Size;
use crate::judge::{self, Build, Channel, Obstacle, Peaks, Standard, Workspace};
use crate::problem::{Case, Field, Problem};
use crate::search::Target;
use crate::support::error::Result;
use crate::support::wording::{counted, excerpt};
use std::ffi::OsString;
use std::io::Write;

/// Of a long text, this many lines are shown from its start, and as many from its end.
const LINES_AT_EACH_END: usize = 10;
/// A larger maze is too much to take in.
const LARGEST_PICTURE: Size = Size { rows: 50, cols: 50 };

/// Compiles the user's solution. If that fails, it shows the error and returns `None`.
pub fn compile<'a>(
    words: Vec<OsString>,
    problem: &'a Problem,
    workspace: &'a Workspace,
    out: &mut dyn Write,
) -> Result<Option<Build<'a>>> {
    let wants_checked_build = true;
    let channel = Channel::for_solution(problem.files());
    match judge::build(words, problem.limits(), channel, workspace, wants_checked_build)? {
        Ok(build) => {
            if let Some(standard) = build.other_standard {
                let remark = built_as(standard);
                writeln!(out, "Your solution {remark}; choose that on the judge.")?;
            }
            Ok(Some(build))
        }
        Err(error) => {
            write!(out, "{}", quoted("CE: your solution does not compile", &error.messages))?;
            writeln!(out, "{}", error.advice)?;
            Ok(None)
        }
    }
}

/// The rest of a sentence that begins with the name of a program.
pub fn built_as(standard: Standard) -> String {
    let usual = Standard::USUAL.name;
    format!(
        "does not compile as {usual}, so it was built as {} ({})",
        standard.name, standard.option
    )
}

pub fn peaks(peaks: &Peaks, build: &Build<'_>, out: &mut dyn Write) -> Result<()> {
    let millis = peaks.time.as_millis();
    // A small program may end before we have looked at it.
    let memory = match peaks.memory {
        0 => "too small to measure".to_string(),
        bytes => format!("{:.1} MB", judge::megabytes(bytes)),
    };
    let remark = if build.program.is_java() { " (JVM; only the heap is limited)" } else { "" };
    writeln!(out, "Largest time {millis} ms, memory {memory}{remark}")?;
    Ok(())
}

/// Says so if a pass does not rest on the whole of the checked build.
pub fn missing_check(build: &Build<'_>, out: &mut dyn Write) -> Result<()> {
    let Some(obstacle) = build.obstacle_to_check() else { return Ok(()) };
    let gap = match obstacle {
        Obstacle::CannotBuild => "undefined behaviour was not made: this compiler cannot build it",
        Obstacle::CannotStart => {
            "undefined behaviour was not made: the sanitizers cannot start on this machine"
        }
        Obstacle::Hung => {
            "undefined behaviour was not made in full: its build ran out of time, and was given up"
        }
        Obstacle::Died => {
            "undefined behaviour was not made in full: its build could not finish every input"
        }
        Obstacle::CannotFillVariables => {
            "unset variables was not made: this compiler cannot build it"
        }
    };
    writeln!(out, "The check for {gap}.")?;
    Ok(())
}

pub fn quote_if_any(title: &str, text: &str, out: &mut dyn Write) -> Result<()> {
    if !text.is_empty() {
        write!(out, "{}", quoted(title, text))?;
    }
    Ok(())
}

/// A program that is killed does not flush its buffers, so it may have printed more than we got.
pub fn output_before_crash(output: &str, out: &mut dyn Write) -> Result<()> {
    let title = "Printed before the crash (output that was not flushed may be lost)";
    if output.is_empty() {
        writeln!(out, "{title}: nothing arrived")?;
        return Ok(());
    }
    quote_if_any(title, output, out)
}

/// The start and the end of a program's output. The end matters, since a traceback names its cause
/// last.
pub fn quoted(title: &str, text: &str) -> String {
    if text.is_empty() {
        return format!("{title}: nothing\n");
    }
    // Of 25 lines, those with the indexes 10..15 are left out. Of 20 or fewer, none is.
    let line_count = text.lines().count();
    let left_out = LINES_AT_EACH_END..line_count.saturating_sub(LINES_AT_EACH_END);
    let mut quoted = format!("{title}:\n");
    for (index, line) in text.lines().enumerate() {
        if !left_out.contains(&index) {
            quoted += &format!("{}\n", excerpt(line));
        } else if index == left_out.start {
            quoted += &format!("[{} left out]\n", counted(left_out.len(), "line"));
        }
    }
    quoted
}

/// Draws a shortest route, unless the maze is too large to take in.
pub fn picture(problem: &Problem, case: &Case, out: &mut dyn Write) -> Result<()> {
    let maze = &problem.format().maze_of(case)?;
    if !LARGEST_PICTURE.contains(maze.grid.size().bottom_right()) {
        return Ok(());
    }
    let question = problem.question();
    let counts_moves = problem.prints(Field::Moves);
    let marks = &problem.format().symbols_to_draw(case);
    let groups = &problem.format().groups;
    let drawing = Drawing::of(maze, Plan { question, counts_moves, marks, groups, ..Plan::STILL });
    writeln!(out, "{}:", heading(&drawing, question.target))?;
    terminal::stdout_pen(Glyphs::Ascii).draw(&drawing.first_picture, out)?;
    Ok(())
}

fn heading(drawing: &Drawing, target: Target) -> &str {
    if drawing.has_route {
        "A right route, drawn from S to G"
    } else if matches!(target, Target::NearestGoal) {
        "There is no route"
    } else {
        // Under a failed test, the search's own "Success!" would read as a verdict.
        drawing.caption.trim_start_matches("Success! ")
    }
}
