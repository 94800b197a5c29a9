//! `maze`: prints the answers.

use super::arguments::Arguments;
use super::{Command, options, output, terminal};
use crate::input::Reader;
use crate::problem::Topic;
use crate::support::error::{Error, Result};
use crate::support::pipe;
use std::io::{self, Write};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "",
    help: include_str!("help/solve.txt"),
    flags: &["--algo", "--route"],
    topics: &[Topic::Reading, Topic::Answering],
    run,
};

fn run(mut arguments: Arguments, _: &mut dyn Write) -> Result<ExitCode> {
    let problem = options::solvable_problem(&arguments)?;
    let algorithm = options::algorithm(&arguments, &problem)?;
    if problem.question().route || problem.question().distances {
        // These answers are long, and pass through a larger pipe sooner.
        pipe::widen(&io::stdout());
    }
    let file = arguments.file()?;
    // A word with no extension, such as `stres`, may be a mistyped command.
    if let Some(word) = &file
        && word.extension().is_none()
        && !word.try_exists().unwrap_or(true)
    {
        let message = format!("there is no file or command {word:?}");
        return Err(Error::new(message).hint("`maze --help` lists the commands"));
    }
    let mut input = terminal::open_input(file)?;
    Reader::new(&mut input, problem.format()).write_answers(&problem, algorithm, output::lock)?;
    Ok(ExitCode::SUCCESS)
}
