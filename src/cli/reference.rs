//! `--against`: builds the reference solution, and reports the inputs that it did not answer.

use super::report;
use crate::judge::{self, Built, Checker, Program};
use crate::problem::Problem;
use crate::stress::Summary;
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::io::Write;
use std::path::{self, Path};

/// Refuses a problem that we cannot answer ourselves.
pub fn require_own_answer(problem: &Problem) -> Result<()> {
    if !problem.needs_reference() {
        return Ok(());
    }
    Err(Error::new("only a reference solution can answer this problem").hint(format!(
        "compare yours with one: `maze stress --problem {} --against accepted.cpp -- mine.cpp`",
        problem.name()
    )))
}

pub fn build(name: &str, problem: &Problem) -> Result<Program> {
    let within = |error: Error| error.within("the reference (--against)");
    // An absolute path, so that a bare name is not looked for among the system's commands.
    let file = Path::new(name).metadata().and_then(|_| path::absolute(name));
    let file = file.map_err(Error::unreadable(name.as_ref())).map_err(within)?;
    match judge::build(vec![file.into()], problem.constraints()).map_err(within)? {
        Built::Program(program) => Ok(program),
        Built::CompileError { messages, advice } => {
            let quoted = report::quoted("The compiler says", &messages);
            Err(within(Error::new(format!("{name} does not compile\n{quoted}{advice}"))))
        }
    }
}

/// Says how many inputs were dropped. If most were, passing the rest proves little, so that is an error.
pub fn report_dropped(problem: &Problem, summary: &Summary, out: &mut dyn Write) -> Result<()> {
    let dropped = &summary.dropped;
    let Some((trial, run)) = &dropped.example else { return Ok(()) };
    let mut reasons = Vec::new();
    if dropped.failed > 0 {
        reasons.push(format!("failed on {}, such as by an assert", dropped.failed));
    }
    if dropped.timed_out > 0 {
        reasons.push(format!(
            "ran out of time on {}, and larger ones were not tried",
            dropped.timed_out
        ));
    }
    let sentence = format!(
        "{} dropped: the reference {}",
        counted(dropped.count(), "input"),
        reasons.join("; it ")
    );
    if summary.counterexample.is_some() || dropped.count() <= summary.tried {
        return Ok(writeln!(out, "{sentence}.")?);
    }
    let failure = Checker { problem, input: &trial.input, expected: "" }.judge(run);
    let mut details = report::quoted("Input", &String::from_utf8_lossy(&trial.input));
    if !run.stderr.is_empty() {
        details += &report::quoted("Stderr", &run.stderr);
    }
    let reason = failure.map_or(String::new(), |failure| failure.reason);
    Err(Error::new(format!(
        "{sentence}; only {} could be tested\nOne of them: {reason}\n{}",
        summary.tried,
        details.trim_end()
    ))
    .hint("does the problem file describe what the reference reads? For a slow one, lower --sides"))
}
