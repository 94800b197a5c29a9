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
        list_built_ins(out)?;
        return Ok(ExitCode::SUCCESS);
    }
    let name = problem_name(operand.as_deref(), &arguments)?;
    let problem = options::adjusted(options::settings(name)?, &arguments)?;
    if arguments.has("--file") {
        write_file(&problem, out)?;
    } else {
        write_heading(&problem, &other_ids(name), out)?;
        write_description(&problem, out)?;
        write_example(&problem, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// `maze problems ID` and `maze problems --problem ID` mean the same.
fn problem_name<'a>(operand: Option<&'a str>, arguments: &'a Arguments) -> Result<&'a str> {
    match (operand, arguments.value("--problem")?) {
        (Some(_), Some(_)) => Err(Error::new("name the problem once, without --problem")),
        (Some(name), None) | (None, Some(name)) => Ok(name),
        (None, None) => Ok(problem::DEFAULT_ID),
    }
}

/// The IDs of a built-in problem after its first. A problem file has none.
fn other_ids(name: &str) -> Vec<&'static str> {
    match problem::built_in(name) {
        Some(built_in) => built_in.ids[1..].to_vec(),
        None => Vec::new(),
    }
}

fn list_built_ins(out: &mut dyn Write) -> Result<()> {
    for built_in in problem::built_ins() {
        let problem = Problem::new(built_in.settings()?)?;
        write_heading(&problem, &built_in.ids[1..], out)?;
    }
    Ok(())
}

fn write_file(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    write!(out, "{}", problem.settings().to_file()?)?;
    if problem.constraints().side_without_range.is_some() {
        writeln!(out, "# `maze stress` needs the statement's sizes, such as: sides = 1..40")?;
    }
    Ok(())
}

fn write_heading(problem: &Problem, other_ids: &[&str], out: &mut dyn Write) -> Result<()> {
    let heading = format!("{:16}  {}", problem.name(), problem.title());
    write!(out, "{}", heading.trim_end())?;
    if !other_ids.is_empty() {
        write!(out, " (also {})", other_ids.join(", "))?;
    }
    writeln!(out)?;
    Ok(())
}

fn write_description(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    writeln!(out)?;
    for (label, text) in problem::describe(problem) {
        writeln!(out, "{label:10} {text}")?;
    }
    Ok(())
}

fn write_example(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    let Some(example) = stress::example(problem) else {
        writeln!(out, "\nThere is no small example; `maze gen` writes larger ones.")?;
        return Ok(());
    };
    write!(out, "\nExample input:\n{}", String::from_utf8_lossy(&example.input))?;
    if !problem.needs_reference() {
        write!(out, "\nExample output:\n{}", example.expected)?;
    }
    Ok(())
}
