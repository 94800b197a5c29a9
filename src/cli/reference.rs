//! `--against`: builds the reference solution, and reports the inputs that it did not answer.

use super::report;
use crate::judge::{self, Program, Workspace};
use crate::problem::Problem;
use crate::stress::{Dropped, Summary};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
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

pub fn build<'a>(
    name: &str,
    problem: &'a Problem,
    workspace: &'a Workspace,
) -> Result<Program<'a>> {
    let within = |error: Error| error.within("the reference (--against)");
    // An absolute path, so that a bare name is not looked for among the system's commands.
    let file = Path::new(name).metadata().and_then(|_| path::absolute(name));
    let file = file.map_err(Error::unreadable(name.as_ref())).map_err(within)?;
    match judge::build(vec![file.into()], problem.limits(), workspace).map_err(within)? {
        Ok(program) => Ok(program),
        Err(compiled) => {
            let quoted = report::quoted("The compiler says", &compiled.messages);
            Err(within(Error::new(format!("{name} does not compile\n{quoted}{}", compiled.advice))))
        }
    }
}

/// A line that says how many inputs were dropped, or nothing if none was. If most were, passing the
/// rest proves little, so that is an error.
pub fn dropped_inputs(problem: &Problem, summary: &Summary) -> Result<String> {
    let Dropped { failed, timed_out, example } = &summary.dropped;
    let Some((trial, run)) = example else { return Ok(String::new()) };
    let mut reasons = Vec::new();
    if *failed > 0 {
        reasons.push(format!("failed on {failed}, such as by an assert"));
    }
    if *timed_out > 0 {
        reasons.push(format!("ran out of time on {timed_out}, and larger ones were not tried"));
    }
    let (inputs, tried) = (counted(failed + timed_out, "input"), summary.tried);
    let sentence = format!("{inputs} dropped: the reference {}", reasons.join("; it "));
    if summary.has_verdict() {
        return Ok(format!("{sentence}.\n"));
    }
    let failure = trial.checker(problem).judge(run);
    let reason = failure.map_or(String::new(), |failure| failure.reason);
    let mut message = format!("{sentence}; only {tried} could be tested\nOne of them: {reason}\n");
    message += &report::quoted("Input", &String::from_utf8_lossy(&trial.input));
    if !run.stderr.is_empty() {
        message += &report::quoted("Stderr", &run.stderr);
    }
    Err(Error::new(message.trim_end()).hint(
        "does the problem file describe what the reference reads? For a slow one, lower --sides",
    ))
}
