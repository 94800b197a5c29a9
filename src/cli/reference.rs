//! Builds a reference solution, a generator or a checker.

use super::arguments::Arguments;
use super::{report, terminal};
use crate::judge::{self, Build, Channel, Workspace};
use crate::problem::{Limits, Problem};
use crate::support::error::{Error, Result};
use std::path::{self, Path};

/// Refuses a problem that we cannot answer ourselves.
pub fn require_own_answer(problem: &Problem) -> Result<()> {
    if !problem.needs_reference() {
        return Ok(());
    }
    let hint = "give the same problem to `maze stress`, with `--against accepted.cpp -- mine.cpp`";
    Err(Error::new("only a reference solution can answer this problem").hint(hint))
}

/// Builds the program that `--against`, `--generator` or `--checker` names, if the flag is given.
pub fn build<'a>(
    flag: &str,
    arguments: &Arguments,
    problem: &'a Problem,
    workspace: &'a Workspace,
) -> Result<Option<Build<'a>>> {
    let Some(name) = arguments.value(flag)? else { return Ok(None) };
    let is_reference = flag == "--against";
    let role = if is_reference { "reference" } else { flag.trim_start_matches('-') };
    // The problem's limits are meant for solutions, and of the three only a reference is one.
    let limits = if is_reference { problem.limits() } else { problem.limits().generous() };
    let channel =
        if is_reference { Channel::for_reference(problem.files()) } else { Channel::Streams };
    match build_file(name, limits, channel, workspace) {
        Ok(mut build) => {
            build.program.enable_asserts();
            Ok(Some(build))
        }
        Err(error) => Err(error.within(format!("the {role} ({flag})"))),
    }
}

fn build_file<'a>(
    name: &str,
    limits: Limits,
    channel: Channel<'a>,
    workspace: &'a Workspace,
) -> Result<Build<'a>> {
    // An absolute path, so that a bare name is not looked for among the system's commands.
    let file = match Path::new(name).metadata().and_then(|_| path::absolute(name)) {
        Ok(file) => file,
        Err(cause) => {
            let error = Error::unreadable(name.as_ref())(cause);
            return Err(error.hint("name one source file or executable, not a command"));
        }
    };
    let wants_checked_build = false;
    match judge::build(vec![file.into()], limits, channel, workspace, wants_checked_build)? {
        Ok(build) => {
            if let Some(standard) = build.other_standard {
                terminal::tell(format!("note: {name} {}", report::built_as(standard)));
            }
            Ok(build)
        }
        Err(error) => {
            let messages = report::quoted("The compiler says", &error.messages);
            Err(Error::new(format!("{name} does not compile\n{messages}{}", error.advice)))
        }
    }
}
