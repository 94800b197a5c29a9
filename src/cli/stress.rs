//! `maze stress`: hunts for the smallest input on which a solution is wrong.

use super::arguments::Arguments;
use super::terminal::Progress;
use super::{Command, options, report};
use crate::error::{Error, Result};
use crate::input;
use crate::judge::{self, Failure, Run, Trial};
use crate::problem::Problem;
use crate::problem::Topic;
use crate::wording::counted;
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
const TIME_TO_SHRINK: Duration = Duration::from_secs(60);
const LONGEST_PRINTED_INPUT: usize = 64 << 10;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let problem = options::problem(&arguments)?;
    let program = options::program(&mut arguments, &problem)?.ok_or(
        Error::new("`maze stress` needs a command after --").hint("try `maze stress -- ./a.out`"),
    )?;
    arguments.finish()?;
    let seed = options::seed(&arguments)?;
    let cases = arguments.number("--cases")?.unwrap_or(DEFAULT_CASES);
    if cases == 0 {
        return Err(Error::new("--cases must be at least 1"));
    }
    let folder = arguments.value("--save")?;
    let attempt = |trial: &Trial| -> Result<Option<(Failure, Run)>> {
        let run = program.run(&trial.input, trial.expected.len())?;
        Ok(trial.case(&problem).judge(&run).map(|failure| (failure, run)))
    };

    let progress = Progress::new();
    let mut tried = 0;
    for mut trial in judge::trials(&problem, seed, cases)? {
        tried += 1;
        progress.show(format!("input {tried} of {cases}: {}", trial.drafts[0].grid.size()));
        let Some(mut caught) = attempt(&trial)? else { continue };
        let deadline = Instant::now() + TIME_TO_SHRINK;
        let is_least = judge::shrink(&problem, &mut trial, deadline, |smaller| {
            progress.show(format!("shrinking input {tried}: {}", smaller.drafts[0].grid.size()));
            Ok(attempt(smaller)?.map(|again| caught = again).is_some())
        })?;
        drop(progress);
        show(&problem, &trial, &caught, out)?;
        let effort = if is_least { "then shrunk" } else { "and shrunk for a minute" };
        writeln!(out, "Found on input {tried} with --seed {seed}, {effort}.")?;
        if let Some(folder) = folder {
            let path = judge::save(Path::new(folder), &trial.input, &trial.expected)?;
            writeln!(out, "Saved as {}, with its .out.", path.display())?;
        }
        return Ok(ExitCode::FAILURE);
    }
    drop(progress);
    writeln!(out, "AC on {} with --seed {seed}.", counted(tried, "input"))?;
    Ok(ExitCode::SUCCESS)
}

fn show(
    problem: &Problem,
    trial: &Trial,
    (failure, run): &(Failure, Run),
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out, "{}: {}", failure.verdict, failure.reason)?;
    if trial.input.len() <= LONGEST_PRINTED_INPUT {
        write!(out, "Input:\n{}", String::from_utf8_lossy(&trial.input))?;
    } else {
        writeln!(out, "Input: too long to print; --save DIR keeps it")?;
    }
    report::quote("Right answer", &trial.expected, out)?;
    report::quote("Your answer", &run.stdout, out)?;
    if !run.stderr.is_empty() {
        report::quote("Stderr", &run.stderr, out)?;
    }
    for maze in input::read_all(&trial.input, problem.format())? {
        report::picture(problem, &maze, out)?;
    }
    Ok(())
}
