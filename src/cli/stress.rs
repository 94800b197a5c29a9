//! `maze stress`: looks for the smallest input on which a solution is wrong.
//!
//! This file builds the programs and runs the search. It ends in one of three reports: `pass`,
//! `failure`, or `no_verdict` if the reference or the generator is at fault.

mod corners;
mod failure;
mod no_verdict;
mod pass;
mod problem;
mod saving;

use super::arguments::Arguments;
use super::terminal::Progress;
use super::{Command, ERROR_STATUS, options, package, reference, report};
use crate::judge::{Build, Oracle, Solution, Workspace};
use crate::problem::{Problem, Topic};
use crate::stress::{self, Budget, Generated, Inputs, Source, Summary, Tester, Trial, trust};
use crate::support::error::{Error, Result};
use std::io::Write;
use std::ops::Range;
use std::process::ExitCode;
use std::time::Instant;

pub const COMMAND: Command = Command {
    name: "stress",
    help: include_str!("help/stress.txt"),
    flags: &["--seed", "--cases", "--save", "--against", "--generator", "--checker"],
    topics: &[
        Topic::Reading,
        Topic::Writing,
        Topic::Answering,
        Topic::Judging,
        Topic::Constraints,
        Topic::Contents,
    ],
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let start = Instant::now();
    let problem = &problem::chosen_by(&arguments)?;
    let Some(command) = arguments.solution()? else {
        let error = Error::new("`maze stress` needs a command after --");
        return Err(error.hint("try `maze stress -- ./a.out`"));
    };
    arguments.finish()?;
    let flags = Flags::read(&arguments)?;
    let clock = || start.elapsed();
    let budget = match flags.input_count {
        Some(count) => Budget::Fixed(count),
        None => Budget::Timed(&clock),
    };

    // Compiling takes seconds, so first find out whether we can make inputs for this problem.
    if !flags.has_generator {
        Inputs::new(problem, flags.seed, budget.least())?;
    }
    let workspace = Workspace::new()?;
    let tools = Tools::build(&arguments, problem, &workspace)?;
    let oracle = tools.oracle(problem)?;
    let Some(solution) = report::compile(command, problem, &workspace, out)? else {
        return Ok(ExitCode::FAILURE);
    };

    // No clock ends the trials of the tools, so they get only the inputs that every search runs.
    let first_inputs = tools.inputs(problem, &arguments, &flags, budget.least())?;
    if let Some(generator) = &tools.generator {
        trust::try_generator(&generator.program, flags.seeds(budget.least()), problem)?;
    }
    if let Some(reference) = oracle.reference()
        && let Some(unanswered) = trust::find_silence(reference, &*first_inputs)?
    {
        return no_verdict::blame_reference(problem, &unanswered, flags.save_folder);
    }
    if let Some(checker) = &tools.checker {
        trust::try_checker_on_inputs(&checker.program, oracle, &*first_inputs)?;
    }

    let progress = Progress::new();
    let show_progress = &|text| progress.show(text);
    let tester = Tester { problem, program: &solution, oracle, show_progress };
    let mut inputs = tools.inputs(problem, &arguments, &flags, budget.most())?;
    search_and_report(&tester, &solution, &mut *inputs, budget, &flags, out)
}

fn search_and_report(
    tester: &Tester<'_>,
    solution: &Build<'_>,
    inputs: &mut dyn Source,
    budget: Budget<'_>,
    flags: &Flags<'_>,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    let (summary, shrunk) = stress::hunt_within(budget, tester, inputs)?;
    tester.clear_progress();
    if let Some(unanswered) = &summary.bad_reference {
        return no_verdict::blame_reference(tester.problem, unanswered, flags.save_folder);
    }
    match &summary.counterexample {
        Some(found) => {
            let explanation = failure::explain(tester, found);
            failure::show(tester, found, &explanation, &solution.warnings, out)?;
            package::show_note(solution.package.as_ref(), out)?;
            no_verdict::show_dropped_inputs(&summary, inputs, out)?;
            failure::show_origin(&found.trial, summary.found_on, flags.seed, shrunk, out)?;
            failure::show_how_to_repeat(&summary, out)?;
            save_trial(&found.trial, flags.save_folder, out)?;
            Ok(ExitCode::FAILURE)
        }
        None => finish_without_failure(tester, solution, inputs, &summary, flags, out),
    }
}

/// No input failed. That is a pass, unless the inputs prove too little or a walled corner fails.
fn finish_without_failure(
    tester: &Tester<'_>,
    solution: &Build<'_>,
    inputs: &dyn Source,
    summary: &Summary,
    flags: &Flags<'_>,
    out: &mut dyn Write,
) -> Result<ExitCode> {
    no_verdict::require_allowed_inputs(tester.problem, summary, inputs)?;
    // The user's generator decides for itself what the statement promises.
    if !flags.has_generator {
        let walled = stress::try_walled_corners(tester, flags.seed)?;
        if let Some(in_doubt) = &walled.failure {
            return corners::ask_for_promise(in_doubt, flags.save_folder);
        }
        corners::show_tried(&walled, out)?;
    }
    pass::show_gaps(summary, tester.oracle, inputs, solution, out)?;
    report::peaks(&summary.peaks, solution, out)?;
    if let Some(package) = &solution.package {
        let tried = pass::what_was_tried(summary, tester.problem, flags.seed);
        pass::show_undecided(summary, out)?;
        package::show_verdict(package, &tried, out)?;
        return Ok(ExitCode::FAILURE);
    }
    pass::show_verdict(summary, tester.problem, flags.seed, out)?;
    let has_verdict = summary.unknown.is_none();
    Ok(if has_verdict { ExitCode::SUCCESS } else { ExitCode::from(ERROR_STATUS) })
}

/// Saves a failing input with its answer, if need be, and says where.
fn save_trial(trial: &Trial, folder: Option<&str>, out: &mut dyn Write) -> Result<()> {
    if let Some(path) = saving::save_if_needed(folder, &trial.input, Some(&trial.expected))? {
        writeln!(out, "Saved as {}, with its .out.", path.display())?;
    }
    Ok(())
}

struct Flags<'a> {
    seed: u64,
    /// From `--cases`.
    input_count: Option<usize>,
    save_folder: Option<&'a str>,
    has_generator: bool,
}

impl<'a> Flags<'a> {
    fn read(arguments: &'a Arguments) -> Result<Flags<'a>> {
        let seed = options::seed(arguments)?;
        let save_folder = arguments.value("--save")?;
        let input_count = arguments.number("--cases")?;
        if input_count == Some(0) {
            return Err(Error::new("--cases must be at least 1"));
        }
        let has_generator = arguments.has("--generator");
        Ok(Flags { seed, input_count, save_folder, has_generator })
    }

    /// The user's generator gets one for each input.
    fn seeds(&self, count: usize) -> Range<u64> {
        self.seed..self.seed.saturating_add(count as u64)
    }
}

/// The user's programs, other than the solution.
struct Tools<'a> {
    reference: Option<Build<'a>>,
    generator: Option<Build<'a>>,
    checker: Option<Build<'a>>,
}

impl<'a> Tools<'a> {
    fn build(
        arguments: &Arguments,
        problem: &'a Problem,
        workspace: &'a Workspace,
    ) -> Result<Tools<'a>> {
        Ok(Tools {
            reference: reference::build("--against", arguments, problem, workspace)?,
            generator: reference::build("--generator", arguments, problem, workspace)?,
            checker: reference::build("--checker", arguments, problem, workspace)?,
        })
    }

    /// The first `count` inputs: the generator's if there is one, or else our own.
    fn inputs(
        &'a self,
        problem: &'a Problem,
        arguments: &Arguments,
        flags: &Flags<'_>,
        count: usize,
    ) -> Result<Box<dyn Source + 'a>> {
        let Some(generator) = &self.generator else {
            return Ok(Box::new(Inputs::new(problem, flags.seed, count)?));
        };
        let limits = problem::limits_for_generator(problem, arguments);
        Ok(Box::new(Generated::new(problem, limits, &generator.program, flags.seeds(count))))
    }

    /// Fails if nobody could say whether an output is right.
    fn oracle(&self, problem: &Problem) -> Result<Oracle<'_>> {
        if self.reference.is_none() && self.checker.is_none() {
            reference::require_own_answer(problem)?;
        }
        let reference = self.reference.as_ref().map(|build| build as &dyn Solution);
        let checker = self.checker.as_ref().map(|build| &build.program);
        Ok(Oracle::new(problem, reference, checker))
    }
}
