//! Builds a reference solution, a generator or a checker, and reports the inputs that the reference
//! did not answer.

use super::arguments::Arguments;
use super::report;
use crate::judge::{self, Build, Checker, Workspace};
use crate::problem::Problem;
use crate::stress::{Fault, Summary, Unanswered};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::path::{self, Path};

const TOO_FEW: &str = "answered too few of the inputs";

/// Refuses a problem that we cannot answer ourselves.
pub fn require_own_answer(problem: &Problem) -> Result<()> {
    if !problem.needs_reference() {
        return Ok(());
    }
    let example = format!("--problem {} --against accepted.cpp -- mine.cpp", problem.name());
    let hint = format!("compare yours with one: `maze stress {example}`");
    Err(Error::new("only a reference solution can answer this problem").hint(hint))
}

/// Builds the program that `--against`, `--generator` or `--checker` names, if the flag is given.
pub fn build<'a>(
    flag: &str,
    arguments: &Arguments,
    problem: &Problem,
    workspace: &'a Workspace,
) -> Result<Option<Build<'a>>> {
    let Some(name) = arguments.value(flag)? else { return Ok(None) };
    let (role, limits) = match flag {
        "--against" => ("reference", problem.limits()),
        _ => (flag.trim_start_matches('-'), problem.limits().generous()),
    };
    let within = |error: Error| error.within(format!("the {role} ({flag})"));
    // An absolute path, so that a bare name is not looked for among the system's commands.
    let file = Path::new(name).metadata().and_then(|_| path::absolute(name));
    let hint = "name one source file or executable, not a command";
    let file = file.map_err(|cause| within(Error::unreadable(name.as_ref())(cause)).hint(hint))?;
    let build = judge::build(vec![file.into()], limits, workspace, false).map_err(within)?;
    build.map(Some).map_err(|compiled| {
        let quoted = report::quoted("The compiler says", &compiled.messages);
        within(Error::new(format!("{name} does not compile\n{quoted}{}", compiled.advice)))
    })
}

/// A line for each reason why inputs were dropped.
pub fn dropped_inputs(summary: &Summary) -> String {
    let reasons = [
        (summary.refused, "failed there, such as by an assert"),
        (summary.over_limit, "ran out of time or memory, and larger ones were not tried"),
    ];
    let say = |(count, why)| format!("{} dropped: the reference {why}.\n", counted(count, "input"));
    reasons.into_iter().filter(|&(count, _)| count > 0).map(say).collect()
}

/// Says why there is no verdict. `shown_input` is the input, or where it was saved.
pub fn error(problem: &Problem, bad: &Unanswered, shown_input: &str) -> Error {
    let (what, hint) = match bad.fault {
        Fault::Refused => (TOO_FEW, "describe what it reads in a problem file, or use --generator"),
        Fault::OverLimit => (TOO_FEW, "it runs out of time or memory, so lower --sides"),
        Fault::Silent => ("never prints anything", "it must write to stdout, and not to a file"),
        Fault::Crashed => (
            "crashed",
            "fix it; or if the statement forbids this input, say so in the problem file or by an assert, or use --generator",
        ),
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
