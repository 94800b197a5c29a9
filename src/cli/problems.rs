//! `maze problems`: lists the built-in problems, searches them, or describes one.

use super::arguments::Arguments;
use super::{Command, options};
use crate::problem::{self, BuiltIn, JUDGES, Problem, Topic};
use crate::stress;
use crate::support::error::{Error, Result};
use std::io::Write;
use std::path::Path;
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
    if arguments.flags().is_empty()
        && let Some(found) = problems_to_list(operand.as_deref())
    {
        write_list(&found, out)?;
        return Ok(ExitCode::SUCCESS);
    }
    let name = problem_name(operand.as_deref(), &arguments)?;
    let problem = options::adjusted(options::settings(name)?, &arguments)?;
    let built_in = problem::built_in(name);
    let doubts: Vec<&str> = built_in.iter().flat_map(BuiltIn::unconfirmed).collect();
    if arguments.has("--file") {
        write_file(&problem, &doubts, out)?;
    } else {
        let copies = built_in.as_ref().map(BuiltIn::other_ids).unwrap_or_default();
        write_heading(&problem, "also", &copies, out)?;
        write_description(&problem, &doubts, out)?;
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

/// All of them, or those that a word finds. `None` if the word names one problem, or finds nothing.
fn problems_to_list(word: Option<&str>) -> Option<Vec<BuiltIn>> {
    let Some(word) = word else { return Some(problem::built_ins().collect()) };
    if problem::built_in(word).is_some() || Path::new(word).is_file() {
        return None;
    }
    let found = problem::built_ins_with(word);
    if found.is_empty() { None } else { Some(found) }
}

fn write_list(problems: &[BuiltIn], out: &mut dyn Write) -> Result<()> {
    let mut gap = "";
    for judge in JUDGES {
        let mut its_problems: Vec<&BuiltIn> =
            problems.iter().filter(|built_in| judge.has(built_in.id)).collect();
        if its_problems.is_empty() {
            continue;
        }
        // The shorter ID first, so that 929 comes before 11624.
        its_problems.sort_by_key(|built_in| (built_in.id.len(), built_in.id));
        writeln!(out, "{gap}{}:", judge.name)?;
        gap = "\n";
        for built_in in its_problems {
            let problem = Problem::new(built_in.settings()?)?;
            if built_in.id == built_in.original_id() {
                write_heading(&problem, "also", &built_in.other_ids(), out)?;
            } else {
                write_heading(&problem, "a copy of", &[built_in.original_id()], out)?;
            }
        }
    }
    Ok(())
}

fn write_file(problem: &Problem, doubts: &[&str], out: &mut dyn Write) -> Result<()> {
    write!(out, "{}", problem.settings().to_file()?)?;
    for doubt in doubts {
        writeln!(out, "# unconfirmed: {doubt}")?;
    }
    if problem.constraints().side_without_range.is_some() {
        writeln!(out, "# `maze stress` needs the statement's sizes, such as: sides = 1..40")?;
    }
    Ok(())
}

/// `relation` says what the `other_ids` are to this problem, such as "also".
fn write_heading(
    problem: &Problem,
    relation: &str,
    other_ids: &[&str],
    out: &mut dyn Write,
) -> Result<()> {
    let heading = format!("{:16}  {}", problem.name(), problem.title());
    write!(out, "{}", heading.trim_end())?;
    if !other_ids.is_empty() {
        write!(out, " ({relation} {})", other_ids.join(", "))?;
    }
    if problem.needs_reference() {
        write!(out, " [needs a reference: --against]")?;
    }
    writeln!(out)?;
    Ok(())
}

fn write_description(problem: &Problem, doubts: &[&str], out: &mut dyn Write) -> Result<()> {
    writeln!(out)?;
    for (label, text) in problem::describe(problem) {
        writeln!(out, "{label:10} {text}")?;
    }
    for doubt in doubts {
        writeln!(out, "{:10} unconfirmed: {doubt}", "Doubt")?;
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
