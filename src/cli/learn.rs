//! `maze learn`: prints the problem file that a folder of samples implies.

use super::arguments::Arguments;
use super::{Command, options, reference, terminal};
use crate::judge;
use crate::learn::{self, Evidence, Example};
use crate::problem::{self, Field, Problem, RULE_KEYS, Settings, Topic};
use crate::support::error::{Error, Result};
use std::io::{self, Write};
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "learn",
    help: include_str!("help/learn.txt"),
    flags: &[],
    topics: Topic::ALL,
    run,
};

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let folder = arguments.file()?.ok_or(Error::new("`maze learn` needs a folder of samples"))?;
    let mut known =
        arguments.value("--problem")?.map_or(Ok(Settings::new("learn")), options::settings)?;
    // `--count` rules out a placeholder, and leaves the words around it to be learnt.
    let ruled_out =
        arguments.choice("--count", &[("cells", Field::Moves), ("moves", Field::Cells)])?;
    let has_answer = known.has("answer") || arguments.has("--answer");
    let mut flags = arguments.flags();
    flags.retain(|&(name, _)| name != "count" || has_answer);
    problem::apply_flags(&mut known, &flags)?;
    if let Some(key) = RULE_KEYS.into_iter().find(|key| known.has(key)) {
        let cause = format!("`maze learn` drafts no problem with a rule, such as `{key}`");
        return Err(Error::new(cause).hint("write the file yourself, as docs/rules.md shows"));
    }
    if let Ok(problem) = Problem::new(known.clone()) {
        reference::require_own_answer(&problem)?;
    }

    let mut examples = Vec::new();
    for sample in judge::samples_in(&folder)? {
        let (input, output) =
            sample.read(true)?.map_err(|why| Error::new(why).within(&sample.name))?;
        examples.push(Example { name: sample.name, input, output });
    }
    let report = learn::learn(Evidence { examples, known: &known, ruled_out })?;
    write!(out, "{}", report.file)?;
    out.flush()?;
    for question in report.undecided {
        writeln!(io::stderr(), "undecided: {question}")?;
    }
    report.message.iter().for_each(terminal::tell);
    Ok(if report.has_answer { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
