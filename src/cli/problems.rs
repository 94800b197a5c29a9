//! `maze problems`: lists the judge problems, or describes one.

use super::Command;
use super::arguments::Arguments;
use crate::error::Result;
use crate::generate::{self, Draft, Family};
use crate::grid::Size;
use crate::problem::{self, PROBLEMS, Problem};
use crate::random::Random;
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "problems",
    help: include_str!("help/problems.txt"),
    flags: &[],
    takes_maze_options: false,
    status_if_cut_short: ExitCode::SUCCESS,
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let id = arguments.word()?;
    arguments.finish()?;
    match id {
        Some(id) => describe(&problem::find(id)?, out)?,
        None => PROBLEMS.iter().try_for_each(|problem| list(problem, out))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn list(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    write!(out, "{:16}  {}", problem.id(), problem.title)?;
    if problem.ids.len() > 1 {
        write!(out, " (also {})", problem.ids[1..].join(", "))?;
    }
    Ok(writeln!(out)?)
}

fn describe(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    list(problem, out)?;
    writeln!(out)?;
    for (label, text) in problem.describe() {
        writeln!(out, "{label:10} {text}")?;
    }
    let size = Size { rows: 5, cols: 5 };
    let example = Draft::new(problem, Family::Kruskal, size, &mut Random::new(1))?;
    let mut input = Vec::new();
    generate::write_input(problem.format, &[example], &mut input)?;
    write!(out, "\nExample input:\n{}", String::from_utf8_lossy(&input))?;
    Ok(write!(out, "\nExample output:\n{}", problem.answers_to(&input)?)?)
}
