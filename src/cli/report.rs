//! What `test` and `stress` show of a failure.

use super::terminal;
use crate::draw::{Drawing, Glyphs, Plan};
use crate::grid::Size;
use crate::judge::{self, Build, Peaks, Workspace};
use crate::problem::{Case, Field, Problem};
use crate::search::Target;
use crate::support::error::Result;
use crate::support::wording::{counted, excerpt};
use std::ffi::OsString;
use std::io::Write;

const LINES_AT_EACH_END: usize = 10;
const LARGEST_PICTURE: Size = Size { rows: 50, cols: 50 };

/// Compiles the user's solution. If that fails, it shows the error and returns `None`.
pub fn compile<'a>(
    words: Vec<OsString>,
    problem: &'a Problem,
    workspace: &'a Workspace,
    out: &mut dyn Write,
) -> Result<Option<Build<'a>>> {
    let outcome = judge::build(words, problem.limits(), workspace, true)?;
    if let Err(compiled) = &outcome {
        let messages = quoted("CE: your solution does not compile", &compiled.messages);
        writeln!(out, "{messages}{}", compiled.advice)?;
    }
    Ok(outcome.ok())
}

pub fn peaks(peaks: &Peaks, build: &Build<'_>, out: &mut dyn Write) -> Result<()> {
    let remark = if build.program.is_java() { " (JVM; only the heap is limited)" } else { "" };
    let (millis, megabytes) = (peaks.time.as_millis(), peaks.memory as f64 / 1048576.0);
    Ok(writeln!(out, "Largest time {millis} ms, memory {megabytes:.1} MB{remark}")?)
}

pub fn quote_if_any(title: &str, text: &str, out: &mut dyn Write) -> Result<()> {
    if text.is_empty() { Ok(()) } else { Ok(write!(out, "{}", quoted(title, text))?) }
}

/// The start and the end of a program's output. The end matters, since a traceback names its cause
/// last.
pub fn quoted(title: &str, text: &str) -> String {
    let mut quoted = format!("{title}:{}\n", if text.is_empty() { " nothing" } else { "" });
    let left_out = LINES_AT_EACH_END..text.lines().count().saturating_sub(LINES_AT_EACH_END);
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
    let marks = &problem.format().symbols_of_rules(case);
    if LARGEST_PICTURE.contains(maze.grid.size().bottom_right()) {
        let (question, counts_moves) = (problem.question(), problem.prints(Field::Moves));
        let drawing = Drawing::of(maze, Plan { question, counts_moves, marks, ..Plan::STILL });
        // Under a failed test, the search's own "Success!" would read as a verdict.
        let caption = drawing.caption.trim_start_matches("Success! ");
        match (drawing.has_route, question.target) {
            (true, _) => writeln!(out, "A right route, drawn from S to G:")?,
            (false, Target::NearestGoal) => writeln!(out, "There is no route:")?,
            (false, _) => writeln!(out, "{caption}:")?,
        }
        terminal::stdout_pen(Glyphs::Ascii).draw(&drawing.first_picture, out)?;
    }
    Ok(())
}
