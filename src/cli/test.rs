//! `maze test`: judges a solution on a folder of samples. With no solution, it judges our own solver.
//!
//! This file builds the programs and goes through the samples. For each sample, `outcome` decides
//! what happened, and `show` prints it.

mod budget;
mod outcome;
mod show;

use super::arguments::Arguments;
use super::{Command, options, package, reference, report};
use crate::judge::{self, Offsets, Oracle, Peaks, Sample, Verdict, Workspace};
use crate::problem::Topic;
use crate::stress::trust;
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use budget::CheckedBudget;
use outcome::{Examiner, Outcome};
use std::io::Write;
use std::process::ExitCode;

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
    let package = examiner.solution.and_then(|solution| solution.package.as_ref());
    let mut passed = 0;
    let mut has_failed_run = false;
    let mut peaks = Peaks::default();
    let mut offsets = Offsets::default();
    let mut budget = CheckedBudget::default();
    for sample in samples {
        let outcome = examiner.test(sample, &mut peaks, &mut offsets, &mut budget)?;
        show::outcome(&outcome, &sample.name, examiner.problem, package.is_some(), out)?;
        out.flush()?;
        match outcome {
            Outcome::Passed { .. } => passed += 1,
            Outcome::Failed { failure, .. } => {
                has_failed_run |= failure.verdict != Verdict::Unknown
            }
            Outcome::BadSample { .. } => {}
        }
    }

    if let Some(fact) = offsets.observation() {
        writeln!(out, "Observed: {fact}")?;
    }

    let all_passed = passed == samples.len();
    if let Some(solution) = examiner.solution {
        if has_failed_run {
            // A warning often names the very bug, but it is only worth reading after a failure.
            report::quote_if_any("The compiler warns", &solution.warnings, out)?;
        }
        if passed > 0 {
            report::missing_check(solution, out)?;
        }
        if budget.left_out > 0 {
            let inputs = counted(budget.left_out, "large input");
            let gap = format!("was not made on {inputs}; test such a file alone");
            writeln!(out, "The check for undefined behaviour {gap}.")?;
        }
        report::peaks(&peaks, solution, out)?;
    }
    if all_passed && let Some(package) = package {
        package::show_verdict(package, &counted(passed, "input"), out)?;
        return Ok(ExitCode::FAILURE);
    }
    package::show_note(package, out)?;
    writeln!(out, "{passed} of {} passed", samples.len())?;
    Ok(if all_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
