//! From arguments to a command. Only this module touches the terminal or picks an exit status.
//!
//! Each command is a `Command` in a file of its own. It names its flags, and the topics of the
//! problem's keys that it takes, so a flag that would be ignored is refused before the command
//! runs.

mod allocator;
mod arguments;
mod ask;
mod console;
mod draw;
mod export;
mod generate;
mod learn;
mod options;
mod output;
mod package;
mod problems;
mod reference;
mod report;
mod solve;
mod stress;
mod terminal;
mod test;

use crate::problem::Topic;
use crate::support::error::{Error, Result};
use arguments::Arguments;
use output::Output;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

struct Command {
    name: &'static str,
    help: &'static str,
    flags: &'static [&'static str],
    /// The keys of a problem that are flags of this command.
    topics: &'static [Topic],
    run: fn(Arguments, &mut dyn Write) -> Result<ExitCode>,
}

const NAMED_COMMANDS: &[Command] = &[
    learn::COMMAND,
    draw::COMMAND,
    export::COMMAND,
    problems::COMMAND,
    test::COMMAND,
    stress::COMMAND,
    generate::COMMAND,
];

/// Every command takes these flags.
const COMMON_FLAGS: &[&str] = &["-h", "--help", "--help-all", "-V", "--version"];

/// The exit status for bad input, bad usage, an I/O error, or a test with no verdict.
const ERROR_STATUS: u8 = 2;

/// Runs the `maze` command on this process's arguments and standard streams.
pub fn main() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let command = take_command(&mut words);
    match run_and_flush(command, words) {
        Ok(status) => status,
        Err(Error::Write(cause)) if is_closed_pipe(&cause) => {
            // A test that was cut short has not passed.
            let gives_verdict = matches!(command.name, "test" | "stress");
            if gives_verdict { ExitCode::FAILURE } else { ExitCode::SUCCESS }
        }
        Err(error) => {
            terminal::tell(error);
            ExitCode::from(ERROR_STATUS)
        }
    }
}

/// Removes the first word if it names a command. Otherwise the command is to solve a maze.
fn take_command(words: &mut Vec<OsString>) -> &'static Command {
    for command in NAMED_COMMANDS {
        if words.first().is_some_and(|word| word == command.name) {
            words.remove(0);
            return command;
        }
    }
    &solve::COMMAND
}

fn run_and_flush(command: &Command, words: Vec<OsString>) -> Result<ExitCode> {
    let outcome = run(command, words, &mut Output);
    // Flush even after an error, so that the answers come before a message about a later case.
    let flushed = Output.flush();
    let status = outcome?;
    match flushed {
        Ok(()) => Ok(status),
        // The command ran to its end, so its status stands.
        Err(cause) if is_closed_pipe(&cause) => Ok(status),
        Err(cause) => Err(Error::Write(cause)),
    }
}

/// Whether the reader of our output has left, as in `maze ... | head`.
fn is_closed_pipe(cause: &io::Error) -> bool {
    cause.kind() == ErrorKind::BrokenPipe
}

fn run(command: &Command, words: Vec<OsString>, out: &mut dyn Write) -> Result<ExitCode> {
    // The command that solves has an empty name, so its title is just "maze".
    let title = format!("maze {}", command.name);
    let arguments = Arguments::parse(words, title.trim_end(), &allowed_flags(command))?;
    if arguments.has("-h") || arguments.has("--help") {
        write!(out, "{}\n{}", command.help, options::SHORT_HELP)?;
    } else if arguments.has("--help-all") {
        write!(out, "{}{}", command.help, options::help(command.topics))?;
    } else if arguments.has("-V") || arguments.has("--version") {
        writeln!(out, "maze {}", env!("CARGO_PKG_VERSION"))?;
    } else {
        return (command.run)(arguments, out);
    }
    Ok(ExitCode::SUCCESS)
}

fn allowed_flags(command: &Command) -> Vec<String> {
    let mut allowed = Vec::new();
    for flag in COMMON_FLAGS.iter().chain(command.flags) {
        allowed.push(flag.to_string());
    }
    for key in options::maze_options(command.topics) {
        allowed.push(format!("--{}", key.name));
    }
    allowed
}
