//! `maze learn`: finds the built-in problems that a folder of samples fits.

use super::arguments::Arguments;
use super::{Command, options, reference, terminal};
use crate::judge;
use crate::learn::{self, Match, Misfit, Recognition, Sample};
use crate::problem::{self, Problem, Topic};
use crate::support::error::{Error, Result};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "learn",
    help: include_str!("help/learn.txt"),
    flags: &[],
    topics: Topic::ALL,
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let folder = arguments.file()?.ok_or(Error::new("`maze learn` needs a folder of samples"))?;
    let candidates = candidates(&arguments)?;
    let samples = read_samples(&folder)?;
    let recognition = learn::recognise(&candidates, samples)?;

    match recognition.matches.as_slice() {
        [] => {
            terminal::tell(none_fits(&recognition));
            Ok(ExitCode::FAILURE)
        }
        [only] => {
            write_file(&only.problem, out)?;
            out.flush()?;
            terminal::tell(one_fits(only, &recognition));
            Ok(ExitCode::SUCCESS)
        }
        several => {
            terminal::tell(several_fit(several, &recognition));
            Ok(ExitCode::FAILURE)
        }
    }
}

/// The problems to try: that of `--problem`, or else every built-in one. The other maze options
/// adjust each of them, as they do for any command.
fn candidates(arguments: &Arguments) -> Result<Vec<Problem>> {
    if arguments.has("--problem") {
        return Ok(vec![options::solvable_problem(arguments)?]);
    }
    let mut candidates = Vec::new();
    let mut refusals = Vec::new();
    // The copies of a problem on other judges have sizes of their own, so each ID is tried.
    for built_in in problem::built_ins() {
        // An option can rule a problem out, as `--count` does one whose answer is no length.
        match options::adjusted(built_in.settings()?, arguments) {
            Ok(problem) => candidates.push(problem),
            Err(refusal) => refusals.push(refusal),
        }
    }
    let Some(first) = candidates.first() else {
        // An option that suits no problem is itself at fault, as in `--steps bishop`.
        return Err(refusals.remove(0));
    };
    if candidates.iter().all(Problem::needs_reference) {
        // We can answer none of them, so this fails, with the advice that other commands give.
        reference::require_own_answer(first)?;
    }
    Ok(candidates)
}

fn read_samples(folder: &Path) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for files in judge::samples_in(folder)? {
        let needs_answer = true;
        let texts = files.read(needs_answer)?;
        let (input, answer) = texts.map_err(|reason| Error::new(reason).within(&files.name))?;
        samples.push(Sample { name: files.name, input, answer });
    }
    Ok(samples)
}

fn write_file(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    write!(out, "{}", problem.settings().to_file()?)?;
    // This line also keeps the default problem's file from being empty, which would be refused.
    writeln!(
        out,
        "# Samples do not show the statement's sizes and limits. Add any that are missing."
    )?;
    if problem.constraints().side_without_range.is_some() {
        writeln!(out, "# `maze stress` needs the sizes, such as: sides = 1..40")?;
    }
    Ok(())
}

fn one_fits(only: &Match, recognition: &Recognition) -> String {
    let mut message = format!("the samples fit {}\n", only.names.join(", "));
    message += &meaning_in_words(&only.problem);
    message += &unchecked(recognition);
    message += "hint: compare this with the statement, since a few samples can fit by accident";
    message
}

fn several_fit(matches: &[Match], recognition: &Recognition) -> String {
    let mut message = String::from("the samples fit problems that differ, so there is no file\n");
    for group in matches {
        message += &format!("{}\n", group.names.join(", "));
        message += &meaning_in_words(&group.problem);
    }
    message += &unchecked(recognition);
    message += "hint: add a sample, or choose by the statement and give `--problem ID`";
    message
}

fn none_fits(recognition: &Recognition) -> String {
    let mut message = String::from("no problem fits the samples");
    if let Some(id) = recognition.unchecked.first() {
        message += ", of those that we can answer\n";
        message += &unchecked(recognition);
        message += &reasons(&recognition.misfits);
        message += &format!(
            "hint: if yours is {id}, run `maze stress --problem {id} --against accepted.cpp -- mine.cpp`\n"
        );
        message += &hint_to_start_from(id);
    } else if let Some(first) = recognition.misfits.first() {
        message += ". These can read the input:\n";
        message += &reasons(&recognition.misfits);
        message += &hint_to_start_from(&first.names[0]);
    } else {
        // The first one tried is the default problem, or that of `--problem`. Its reason is enough.
        message += ", and none can read the input:\n";
        message += &reasons(&recognition.unreadable[..1]);
        message += &hint_to_start_from(&recognition.unreadable[0].names[0]);
    }
    message
}

fn hint_to_start_from(id: &str) -> String {
    format!(
        "hint: start from a file such as `maze problems {id} --file`, and edit it as docs/problems.md shows"
    )
}

/// Lines for the problems that can read the input, but that we cannot answer. There may be none.
fn unchecked(recognition: &Recognition) -> String {
    if recognition.unchecked.is_empty() {
        return String::new();
    }
    let names = recognition.unchecked.join(", ");
    format!(
        "{names}\n  the input suits this, but only a reference solution could check the answers\n"
    )
}

fn reasons(misfits: &[Misfit]) -> String {
    let mut lines = String::new();
    for group in misfits {
        lines += &format!("{}\n", group.names.join(", "));
        // An error in the input quotes its line, below the message.
        for line in group.reason.lines() {
            lines += &format!("  {line}\n");
        }
    }
    lines
}

fn meaning_in_words(problem: &Problem) -> String {
    let mut lines = String::new();
    for (label, text) in problem::describe(problem) {
        // The samples say nothing of the limits, so these would only be our defaults.
        if label != "Limits" {
            lines += &format!("  {label:10} {text}\n");
        }
    }
    lines
}
