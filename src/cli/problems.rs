//! `maze problems`: lists the judge problems, or describes one.

use super::arguments::Arguments;
use super::{Command, options};
use crate::generate::{self, Family, USUAL_LAYERS};
use crate::grid::Size;
use crate::input;
use crate::problem::{self, Problem, Topic};
use crate::support::error::{Error, Result};
use crate::support::random::Random;
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "problems",
    help: include_str!("help/problems.txt"),
    flags: &["--file", "--route"],
    topics: Topic::ALL,
    run,
};

const LARGEST_EXAMPLE: usize = 100 * 100;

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
    } else {
        let ids = problem::built_in(name).map_or(Vec::new(), |built_in| built_in.ids[1..].to_vec());
        heading(&problem, &ids, out)?;
        describe(&problem, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn heading(problem: &Problem, other_ids: &[&str], out: &mut dyn Write) -> Result<()> {
    let title = problem.settings().text("title");
    write!(out, "{}", format!("{:16}  {title}", problem.name()).trim_end())?;
    if !other_ids.is_empty() {
        write!(out, " (also {})", other_ids.join(", "))?;
    }
    Ok(writeln!(out)?)
}

fn describe(problem: &Problem, out: &mut dyn Write) -> Result<()> {
    writeln!(out)?;
    for (label, text) in problem::describe(problem) {
        writeln!(out, "{label:10} {text}")?;
    }
    let constraints = problem.constraints();
    let allowed = |side: usize| side.clamp(constraints.smallest_side, constraints.largest_side);
    let (side, layers) = if problem.needs_reference() {
        (allowed(5), allowed(USUAL_LAYERS))
    } else {
        (5, USUAL_LAYERS)
    };
    let size = generate::nearest_size(problem, Size::square(side));
    if size.cells() > LARGEST_EXAMPLE {
        return Ok(writeln!(out, "\nAn example would be {size}; `maze gen` writes one.")?);
    }
    let example = generate::maze(problem, Family::Kruskal, size, layers, &mut Random::new(1))?;
    let mut input = Vec::new();
    generate::write_input(problem.format(), &[example], &mut input)?;
    write!(out, "\nExample input:\n{}", String::from_utf8_lossy(&input))?;
    if !problem.needs_reference() {
        write!(out, "\nExample output:\n{}", input::answers_to(&input, problem)?)?;
    }
    Ok(())
}
