//! `maze test`: judges a solution on a folder of samples, or our own solver if none is given.
//!
//! This file builds the programs and goes through the samples. For each sample, `outcome` decides
//! what happened, and `show` prints it. `tally` keeps what the closing lines need.

mod budget;
mod outcome;
mod show;
mod tally;

use super::arguments::Arguments;
use super::{Command, options, reference, report};
use crate::judge::{self, Oracle, Sample, Workspace};
use crate::problem::Topic;
use crate::stress::trust;
use crate::support::error::{Error, Result};
use outcome::Examiner;
use std::io::Write;
use std::process::ExitCode;
use tally::Tally;

pub const COMMAND: Command = Command {
    name: "test",
    help: include_str!("help/test.txt"),
    flags: &["--checker"],
    topics: &[Topic::Reading, Topic::Answering, Topic::Judging],
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let problem = &options::problem(&arguments)?;
    let command = arguments.solution()?;
    let hint = "a command goes after --, as in `maze test DIR -- ./a.out`";
    let folder = arguments.file().map_err(|error| error.hint(hint))?;
    let folder = folder.ok_or(Error::new("`maze test` needs a folder of cases"))?;
    if command.is_none() {
        reference::require_own_answer(problem)?;
    }
    let samples = judge::samples_in(&folder)?;

    // Our own solver needs no temporary folder.
    if command.is_none() && !arguments.has("--checker") {
        let oracle = Oracle::new(problem, None, None);
        let examiner = Examiner { problem, solution: None, oracle };
        return test_all(&examiner, &samples, out);
    }
    let workspace = Workspace::new()?;
    let checker = reference::build("--checker", &arguments, problem, &workspace)?;
    if let Some(checker) = &checker {
        trust::try_checker_on_samples(&checker.program, &samples)?;
    }
    let mut solution = None;
    if let Some(words) = command {
        let Some(build) = report::compile(words, problem, &workspace, out)? else {
            return Ok(ExitCode::FAILURE);
        };
        solution = Some(build);
    }
    let users_checker = checker.as_ref().map(|build| &build.program);
    let oracle = Oracle::new(problem, None, users_checker);
    let examiner = Examiner { problem, solution: solution.as_ref(), oracle };
    test_all(&examiner, &samples, out)
}

fn test_all(examiner: &Examiner<'_>, samples: &[Sample], out: &mut dyn Write) -> Result<ExitCode> {
    let has_package = examiner.solution.is_some_and(|solution| solution.package.is_some());
    let mut tally = Tally::default();
    for sample in samples {
        let outcome = examiner.test(sample, &mut tally)?;
        tally.count(&outcome);
        show::outcome(&outcome, &sample.name, examiner.problem, has_package, out)?;
        out.flush()?;
    }
    show::closing_lines(&tally, examiner.solution, out)?;
    // A judge refuses a `package` line, however right the outputs are.
    let is_accepted = tally.all_passed() && !has_package;
    Ok(if is_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
