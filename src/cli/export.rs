//! `maze export`: prints a program to paste into a judge.

use super::arguments::Arguments;
use super::{Command, options};
use crate::export::{self, LANGUAGES};
use crate::problem::Topic;
use crate::support::error::{Error, Result};
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "export",
    help: include_str!("help/export.txt"),
    flags: &["--lang"],
    topics: &[Topic::Title, Topic::Reading, Topic::Answering],
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    arguments.finish()?;
    let language = arguments.choice("--lang", LANGUAGES)?.unwrap_or(LANGUAGES[0].1);
    let problem = options::solvable_problem(&arguments)?;
    let format = problem.format();
    if format.rules.is_some() || format.numbers.is_some() || problem.question().sizes {
        let cause = "an export is a plain BFS, so it cannot have a rule, `numbers` or {size}";
        let hint = "write the program yourself, and let `maze stress` test it";
        return Err(Error::new(cause).hint(hint));
    }
    out.write_all(export::program(&problem, language).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
