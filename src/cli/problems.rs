//! `maze problems`: lists the judge problems, or describes one.

use super::arguments::Arguments;
use super::{Command, options};
use crate::problem::{self, Problem, Topic};
use crate::stress;
use crate::support::error::{Error, Result};
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "problems",
    help: include_str!("help/problems.txt"),
    flags: &["--file", "--route"],
    topics: Topic::ALL,
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let operand = arguments.word()?;
    arguments.finish()?;
    if operand.is_none() && arguments.flags().is_empty() {
        for built_in in problem::built_ins() {
            heading(&Problem::new(built_in.settings()?)?, &built_in.ids[1..], out)?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let name = match (operand.as_deref(), arguments.value("--problem")?) {
        (Some(_), Some(_)) => return Err(Error::new("name the problem once, without --problem")),
        (operand, flag) => operand.or(flag).unwrap_or(problem::DEFAULT_ID),
    };
    let problem = options::adjusted(options::settings(name)?, &arguments)?;
    if arguments.has("--file") {
        write!(out, "{}", problem.settings().to_file()?)?;
        if problem.constraints().side_without_range.is_some() {
            writeln!(out, "# `maze stress` needs the statement's sizes, such as: sides = 1..40")?;
        }
    } else {
        let ids = problem::built_in(name).map_or(Vec::new(), |built_in| built_in.ids[1..].to_vec());
        heading(&problem, &ids, out)?;
        describe(&problem, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn heading(problem: &Problem, other_ids: &[&str], out: &mut dyn Write) -> Result<()> {
    let title = problem.settings().text("title");
    let also = if other_ids.is_empty() { "" } else { &format!(" (also {})", other_ids.join(", ")) };
    Ok(writeln!(out, "{}{also}", format!("{:16}  {title}", problem.name()).trim_end())?)
}

fn describe(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    writeln!(out)?;
    for (label, text) in problem::describe(problem) {
        writeln!(out, "{label:10} {text}")?;
    }
    let Some(example) = stress::example(problem) else {
        return Ok(writeln!(out, "\nThere is no small example; `maze gen` writes larger ones.")?);
    };
    write!(out, "\nExample input:\n{}", String::from_utf8_lossy(&example.input))?;
    if !problem.needs_reference() {
        write!(out, "\nExample output:\n{}", example.expected)?;
    }
    Ok(())
}
