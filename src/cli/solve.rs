//! `maze`: prints the answers.

use super::arguments::Arguments;
use super::{Command, options, terminal};
use crate::error::Result;
use crate::grid::Maze;
use crate::problem::Problem;
use crate::search::Algorithm;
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
    let problem: Problem = options::problem(&arguments)?;
    let algorithm: Algorithm = options::algorithm(&arguments)?;
    let solve = |maze: Maze, out: &mut dyn Write| problem.solve(maze, algorithm, out);
    terminal::for_each_maze(arguments.file()?, problem.format, out, solve)?;
    Ok(ExitCode::SUCCESS)
}
