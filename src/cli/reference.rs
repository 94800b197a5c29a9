//! `--against`: builds the reference solution, and reports the inputs that it did not answer.

use super::report;
use crate::judge::{self, Build, Checker, Workspace};
use crate::problem::Problem;
use crate::stress::{Fault, Summary, Unanswered};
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

pub fn build<'a>(name: &str, problem: &'a Problem, workspace: &'a Workspace) -> Result<Build<'a>> {
    let within = |error: Error| error.within("the reference (--against)");
    // An absolute path, so that a bare name is not looked for among the system's commands.
    let file = Path::new(name).metadata().and_then(|_| path::absolute(name));
    let file = file.map_err(Error::unreadable(name.as_ref())).map_err(within)?;
    match judge::build(vec![file.into()], problem.limits(), workspace, false).map_err(within)? {
        Ok(build) => Ok(build),
        Err(compiled) => {
            let quoted = report::quoted("The compiler says", &compiled.messages);
            Err(within(Error::new(format!("{name} does not compile\n{quoted}{}", compiled.advice))))
        }
    }
}

/// A line that says how many inputs were dropped, or nothing if none was.
pub fn dropped_inputs(&Summary { refused, over_limit, .. }: &Summary) -> String {
    let mut reasons = Vec::new();
    if refused > 0 {
        reasons.push(format!("failed on {refused}, such as by an assert"));
    }
    if over_limit > 0 {
        reasons.push(format!(
            "ran out of time or memory on {over_limit}, and larger ones were not tried"
        ));
    }
    match refused + over_limit {
        0 => String::new(),
        all => {
            format!("{} dropped: the reference {}.\n", counted(all, "input"), reasons.join("; it "))
        }
    }
}

/// Says why there is no verdict. `shown_input` is the input, or where it was saved.
pub fn error(problem: &Problem, bad: &Unanswered, shown_input: &str) -> Error {
    let (what, hint) = match bad.fault {
        Fault::Refused | Fault::OverLimit => (
            "answered too few of the inputs",
            "does the problem file describe what the reference reads? For a slow one, lower --sides",
        ),
        Fault::Crashed => (
            "crashed",
            "fix it; or if the statement forbids this input, say so in the problem file or by an assert",
        ),
        Fault::Silent => {
            ("never prints anything", "it must write to standard output, and not to a file")
        }
        Fault::Disagrees => (
            "disagrees with both your solution and maze's own answer",
            "if the reference is right, maze solves a different problem: put `answer = {reference}` in the problem file",
        ),
    };
    let mut message = format!("the reference (--against) {what}, so there is no verdict\n");
    let checker = Checker { problem, input: &bad.input, expected: &bad.our_answer };
    if let Some(failure) = checker.judge(&bad.run) {
        message += &format!("On this input: {}\n", failure.reason);
    }
    message += shown_input;
    if !bad.run.stderr.is_empty() {
        message += &report::quoted("Stderr", &bad.run.stderr);
    }
    Error::new(message.trim_end()).hint(hint)
}
