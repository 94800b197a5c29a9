//! `maze stress`: hunts for the smallest input on which a solution is wrong.

use super::arguments::Arguments;
use super::terminal::Progress;
use super::{Command, options, report};
use crate::judge::{self, Ending, Program};
use crate::problem::Problem;
use crate::problem::Topic;
use crate::stress::{self, Attempt, Inputs, Trial};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub const COMMAND: Command = Command {
    name: "stress",
    help: include_str!("help/stress.txt"),
    flags: &["--seed", "--cases", "--save"],
    topics: &[Topic::Reading, Topic::Writing, Topic::Answering, Topic::Judging, Topic::Promising],
    status_if_cut_short: ExitCode::FAILURE,
    run,
};

const DEFAULT_CASES: usize = 500;
/// Without `--cases`, a slow language gets fewer random inputs rather than a longer wait.
const TIME_TO_HUNT: Duration = Duration::from_secs(24);
const TIME_TO_SHRINK: Duration = Duration::from_secs(10);
const LONGEST_PRINTED_INPUT: usize = 64 << 10;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let problem = options::problem(&arguments)?;
    let command = options::command(&mut arguments)?.ok_or(
        Error::new("`maze stress` needs a command after --").hint("try `maze stress -- ./a.out`"),
    )?;
    arguments.finish()?;
    let seed = options::seed(&arguments)?;
    let cases = arguments.number("--cases")?.unwrap_or(DEFAULT_CASES);
    if cases == 0 {
        return Err(Error::new("--cases must be at least 1"));
    }
    let folder = arguments.value("--save")?;
    let deadline = Some(Instant::now() + TIME_TO_HUNT).filter(|_| !arguments.has("--cases"));
    let hunt = Inputs::new(&problem, seed, cases)?;
    let Some(program) = report::built(command, &problem, out)? else {
        return Ok(ExitCode::FAILURE);
    };

    let progress = Progress::new();
    let show = |number, trial: &Trial| {
        progress.show(format!("input {number} of {cases}: {}", trial.drafts[0].layer_size()))
    };
    let outcome = stress::stress(&problem, &program, hunt, deadline, show)?;
    let Some((mut trial, mut attempt)) = outcome.caught else {
        drop(progress);
        writeln!(out, "{}", outcome.peaks)?;
        if outcome.ran_out_of_time {
            writeln!(
                out,
                "Each run is slow, so some random inputs were left out; --cases {cases} runs them all."
            )?;
        }
        writeln!(out, "AC on {} with --seed {seed}.", counted(outcome.tried, "input"))?;
        return Ok(ExitCode::SUCCESS);
    };
    let effort = shrink(&problem, &program, &mut trial, &mut attempt, &progress)?;
    progress.show("looking for the cause".into());
    let cause = stress::likely_cause(&problem, &program, &trial, &attempt);
    drop(progress);

    show_failure(&problem, &trial, &attempt, out)?;
    if let Some(cause) = cause {
        writeln!(out, "Likely cause: {cause}")?;
    }
    writeln!(out, "Found on input {} with --seed {seed}{effort}.", outcome.tried)?;
    if let Some(folder) = folder {
        let path = judge::save(Path::new(folder), &trial.input, &trial.expected)?;
        writeln!(out, "Saved as {}, with its .out.", path.display())?;
    }
    Ok(ExitCode::FAILURE)
}

/// Returns the words for how far it got.
fn shrink(
    problem: &Problem,
    program: &Program,
    trial: &mut Trial,
    attempt: &mut Attempt,
    progress: &Progress,
) -> Result<&'static str> {
    // Such a run is slow, and an input that is barely too much proves less than a large one.
    let is_over_a_limit =
        |attempt: &Attempt| matches!(attempt.run.ending, Ending::TimedOut | Ending::OutOfMemory(_));
    if is_over_a_limit(attempt) {
        return Ok("");
    }
    let is_least = stress::shrink(problem, trial, Instant::now() + TIME_TO_SHRINK, |smaller| {
        progress.show(format!("shrinking: {}", smaller.drafts[0].layer_size()));
        let again = Some(smaller.attempt(problem, program, 1)?)
            .filter(|it| it.failure.is_some() && !is_over_a_limit(it));
        Ok(again.map(|again| *attempt = again).is_some())
    })?;
    Ok(if is_least { ", then shrunk" } else { ", and shrunk for ten seconds" })
}

fn show_failure(
    problem: &Problem,
    trial: &Trial,
    Attempt { run, failure }: &Attempt,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(failure) = failure {
        writeln!(out, "{}: {}", failure.verdict, failure.reason)?;
    }
    if trial.input.len() <= LONGEST_PRINTED_INPUT {
        write!(out, "Input:\n{}", String::from_utf8_lossy(&trial.input))?;
    } else {
        writeln!(
            out,
            "Input: {}, too long to print; --save DIR keeps it",
            trial.drafts[0].layer_size()
        )?;
    }
    report::quote("Right answer", &trial.expected, out)?;
    report::quote("Your answer", &run.stdout, out)?;
    if !run.stderr.is_empty() {
        report::quote("Stderr", &run.stderr, out)?;
    }
    trial.mazes(problem).iter().try_for_each(|maze| report::picture(problem, maze, out))
}
