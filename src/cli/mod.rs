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
use std::io::{ErrorKind, Write};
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

/// Runs the `maze` command on this process's arguments and standard streams.
pub fn main() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let is_named = |command: &&Command| words.first().is_some_and(|word| word == command.name);
    let command = NAMED_COMMANDS.iter().find(is_named).unwrap_or(&solve::COMMAND);
    if !command.name.is_empty() {
        words.remove(0);
    }
    let outcome = run(command, words, &mut Output);
    // Flush first, so that the answers come before any error about a later case.
    let outcome = match (outcome, Output.flush()) {
        (Ok(_), Err(cause)) if cause.kind() != ErrorKind::BrokenPipe => Err(Error::Write(cause)),
        (outcome, _) => outcome,
    };
    match outcome {
        Ok(status) => status,
        Err(Error::Write(cause)) if cause.kind() == ErrorKind::BrokenPipe => {
            // As in `maze ... | head`. A test that was cut short has not passed.
            let gives_verdict = matches!(command.name, "test" | "stress");
            if gives_verdict { ExitCode::FAILURE } else { ExitCode::SUCCESS }
        }
        Err(error) => {
            terminal::tell(error);
            ExitCode::from(2)
        }
    }
}

fn run(command: &Command, words: Vec<OsString>, out: &mut dyn Write) -> Result<ExitCode> {
    let own_flags = ["-h", "--help", "--help-all", "-V", "--version"].iter().chain(command.flags);
    let mut allowed = Vec::from_iter(own_flags.map(|flag| flag.to_string()));
    allowed.extend(options::maze_options(command.topics).iter().map(|it| format!("--{}", it.name)));
    let title = format!("maze {}", command.name);
    let arguments = Arguments::parse(words, title.trim_end(), &allowed)?;
    if arguments.has("-h") || arguments.has("--help") {
        write!(out, "{}\n{}", command.help, options::POINTER)?;
    } else if arguments.has("--help-all") {
        write!(out, "{}{}", command.help, options::help(command.topics))?;
    } else if arguments.has("-V") || arguments.has("--version") {
        writeln!(out, "maze {}", env!("CARGO_PKG_VERSION"))?;
    } else {
        return (command.run)(arguments, out);
    }
    Ok(ExitCode::SUCCESS)
}
