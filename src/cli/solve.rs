//! `maze`: prints the answers.

use super::arguments::Arguments;
use super::{Command, options, terminal};
use crate::error::Result;
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "",
    help: include_str!("help/solve.txt"),
    flags: &["--algo", "--route"],
    takes_maze_options: true,
    status_if_cut_short: ExitCode::SUCCESS,
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let problem = options::problem(&arguments)?;
    let algorithm = options::algorithm(&arguments)?;
    let solve = |maze, out: &mut dyn Write| problem.solve(maze, algorithm, out);
    terminal::for_each_maze(arguments.file()?, problem.format, out, solve)?;
    Ok(ExitCode::SUCCESS)
}
