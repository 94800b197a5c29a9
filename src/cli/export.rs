//! `maze export`: prints a program to paste into a judge.

use super::arguments::Arguments;
use super::{Command, options};
use crate::export::{self, LANGUAGES};
use crate::problem::Topic;
use crate::support::error::Result;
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
    out.write_all(export::program(&options::solvable_problem(&arguments)?, language).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
