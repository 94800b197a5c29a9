//! `maze export`: prints a program to paste into a judge.

use super::arguments::Arguments;
use super::{Command, options};
use crate::export::{self, DEFAULT_LANGUAGE, LANGUAGES};
use crate::problem::{Problem, Topic};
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
    let language = arguments.choice("--lang", LANGUAGES)?.unwrap_or(DEFAULT_LANGUAGE);
    let problem = options::solvable_problem(&arguments)?;
    if !is_exportable(&problem) {
        let cause = "an export is a plain BFS, so it cannot have a rule, `numbers` or {size}";
        let hint = "write the program yourself, and let `maze stress` test it";
        return Err(Error::new(cause).hint(hint));
    }
    if let Some(files) = problem.files() {
        let cause = format!(
            "an export uses stdin and stdout, but this judge wants {} and {}",
            files.input, files.output
        );
        let hint = "export a copy of the problem without its line `files`, and open the two files \
            at the start of the program, as `freopen` does";
        return Err(Error::new(cause).hint(hint));
    }
    out.write_all(export::program(&problem, language).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn is_exportable(problem: &Problem) -> bool {
    let format = problem.format();
    !format.has_rules() && format.legend.cell_range().is_none() && !problem.question().sizes
}
