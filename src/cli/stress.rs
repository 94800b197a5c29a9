//! `maze stress`: looks for the smallest input on which a solution is wrong.

use super::arguments::Arguments;
use super::terminal::Progress;
use super::{Command, options, reference, report};
use crate::judge::{self, Ending, Verdict};
use crate::problem::Topic;
use crate::stress::{self, Cause, Counterexample, Inputs, Outcome, Shrunk, Tester, Trial};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::io::Write;
use std::ops::Range;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub const COMMAND: Command = Command {
    name: "stress",
    help: include_str!("help/stress.txt"),
    flags: &["--seed", "--cases", "--save", "--against"],
    topics: &[Topic::Reading, Topic::Writing, Topic::Answering, Topic::Judging, Topic::Constraints],
    status_on_closed_pipe: ExitCode::FAILURE,
    run,
};

const DEFAULT_CASES: usize = 500;
/// Without `--cases`, a slow language gets fewer random inputs rather than a longer wait.
const TIME_FOR_INPUTS: Duration = Duration::from_secs(24);
/// With keys, fire and the like, shrinking can get stuck at an input of middling size, where every
/// single cut hides the mistake. So a few more failures are shrunk, and the smallest is shown.
const STUCK_CELLS: Range<usize> = 26..200;
const MORE_FAILURES: usize = 3;
/// An input that is longer than a screen is saved, and not printed.
const SCREEN_LINES: usize = 50;
const SCREEN_BYTES: usize = 4000;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let problem = options::problem(&arguments)?;
    let command = arguments.solution()?.ok_or(
        Error::new("`maze stress` needs a command after --").hint("try `maze stress -- ./a.out`"),
    )?;
    arguments.finish()?;
    let seed = options::seed(&arguments)?;
    let cases = arguments.number("--cases")?.unwrap_or(DEFAULT_CASES);
    if cases == 0 {
        return Err(Error::new("--cases must be at least 1"));
    }
    let folder = arguments.value("--save")?;
    let deadline = (!arguments.has("--cases")).then(|| Instant::now() + TIME_FOR_INPUTS);
    let mut inputs = Inputs::new(&problem, seed, cases)?;
    let reference = match arguments.value("--against")? {
        Some(name) => Some(reference::build(name, &problem)?),
        None => reference::require_own_answer(&problem).map(|()| None)?,
    };
    let Some(program) = report::compile(command, &problem, out)? else {
        return Ok(ExitCode::FAILURE);
    };
    let tester = Tester { problem: &problem, program: &program, reference: reference.as_ref() };

    let progress = Progress::new();
    let summary = tester.run_until_failure(&mut inputs, deadline, |number, trial| {
        progress.show(format!("input {number} of {cases}: {}", trial.mazes[0].layer_size()))
    })?;
    progress.show(String::new());
    let mut dropped = Vec::new();
    reference::report_dropped(&problem, &summary, &mut dropped)?;
    let Some(mut counterexample) = summary.counterexample else {
        out.write_all(&dropped)?;
        report::peaks(&summary.peaks, &program, out)?;
        if summary.ran_out_of_time {
            writeln!(
                out,
                "Each run is slow, so some random inputs were left out; --cases {cases} runs them all."
            )?;
        }
        writeln!(out, "AC on {} with --seed {seed}.", counted(summary.tried, "input"))?;
        return Ok(ExitCode::SUCCESS);
    };
    let how_far = shrink(&tester, &mut counterexample, &progress)?;
    let (mut found_on, mut tried) = (summary.tried, summary.tried);
    for _ in 0..MORE_FAILURES {
        if reference.is_none()
            || !STUCK_CELLS.contains(&counterexample.trial.cells())
            || counterexample.failure.verdict != Verdict::WrongAnswer
        {
            break;
        }
        let more = tester.run_until_failure(&mut inputs, deadline, |_, _| {})?;
        tried += more.tried;
        let Some(mut other) = more.counterexample else { break };
        if shrink(&tester, &mut other, &progress)? == how_far
            && other.trial.cells() < counterexample.trial.cells()
        {
            (counterexample, found_on) = (other, tried);
        }
    }
    progress.show("looking for the cause".into());
    let cause = stress::likely_cause(&tester, &counterexample);
    drop(progress);

    show_failure(&tester, &counterexample, out)?;
    report::warnings(&program, out)?;
    match cause {
        Cause::Likely(advice) => writeln!(out, "Likely cause: {advice}")?,
        Cause::OutOfTime => writeln!(out, "The search for a cause ran out of time.")?,
        Cause::Unknown => {}
    }
    out.write_all(&dropped)?;
    writeln!(out, "Found on input {found_on} with --seed {seed}{how_far}.")?;
    let trial = &counterexample.trial;
    if folder.is_some() || !fits_screen(trial) {
        let folder = folder.map_or_else(judge::new_temporary_folder, |it| Ok(it.into()))?;
        let path = judge::save(&folder, &trial.input, &trial.expected)?;
        writeln!(out, "Saved as {}, with its .out.", path.display())?;
    }
    Ok(ExitCode::FAILURE)
}

/// Returns the end of a sentence that says how far it got.
fn shrink(
    tester: &Tester<'_>,
    Counterexample { trial, run, failure }: &mut Counterexample,
    progress: &Progress,
) -> Result<&'static str> {
    // Such a run is slow, and an input that is barely over a limit proves less than a large one.
    let is_over_a_limit =
        |ending: &Ending| matches!(ending, Ending::TimedOut | Ending::OutOfMemory(_));
    if is_over_a_limit(&run.ending) {
        return Ok("");
    }
    let shrunk = stress::shrink(tester.problem, trial, |smaller| {
        progress.show(format!("shrinking: {}", smaller.mazes[0].layer_size()));
        match tester.test(smaller)? {
            Outcome::Failed(new_run, new_failure) if !is_over_a_limit(&new_run.ending) => {
                (*run, *failure) = (new_run, new_failure);
                Ok(true)
            }
            _ => Ok(false),
        }
    })?;
    Ok(match shrunk {
        Shrunk::Fully => ", then shrunk",
        Shrunk::UntilWorkLimit => ", then partly shrunk",
        Shrunk::UntilTimeLimit => ", then shrunk until a minute had passed",
    })
}

fn show_failure(
    &Tester { problem, reference, .. }: &Tester<'_>,
    Counterexample { trial, run, failure }: &Counterexample,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out, "{}: {}", failure.verdict, failure.reason)?;
    let cases = trial.mazes.len();
    if run.ending == Ending::TimedOut && cases > 1 && !problem.settings().has("most-cases") {
        let guess = problem.constraints().most_cases;
        writeln!(
            out,
            "This input has {cases} cases. That the judge sends up to {guess} is our guess; --most-cases changes it."
        )?;
    }
    if fits_screen(trial) {
        write!(out, "Input:\n{}", String::from_utf8_lossy(&trial.input))?;
    } else {
        let (cases, size) = (counted(cases, "case"), trial.mazes[0].layer_size());
        writeln!(
            out,
            "Input: too long to print ({cases}, the first {size}); the last line names its file"
        )?;
    }
    report::quote("Right answer", &trial.expected, out)?;
    report::quote("Your answer", &run.stdout, out)?;
    if !run.stderr.is_empty() {
        report::quote("Stderr", &run.stderr, out)?;
    }
    if fits_screen(trial) && reference.is_none() {
        trial.mazes.iter().try_for_each(|maze| report::picture(problem, maze, out))?;
    }
    Ok(())
}

fn fits_screen(trial: &Trial) -> bool {
    trial.input.len() <= SCREEN_BYTES
        && trial.input.split(|&byte| byte == b'\n').count() <= SCREEN_LINES
}
