//! `maze export`: prints a program to paste into a judge.

use super::arguments::Arguments;
use super::{Command, options};
use crate::export::{self, DEFAULT_LANGUAGE, LANGUAGES};
use crate::problem::{Field, Line, Problem, Rule, Topic};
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
    if let Some(obstacle) = part_without_template(&problem) {
        let cause = format!("an export is a plain BFS, so it cannot have {obstacle}");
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

/// The first part of the problem for which no template has code.
fn part_without_template(problem: &Problem) -> Option<String> {
    let format = problem.format();
    if let Some(rule) = Rule::ALL.into_iter().find(|&rule| format.rules.has(rule)) {
        return Some(format!("a rule, such as `{}`", rule.key()));
    }
    if format.legend.cell_range().is_some() {
        return Some("`numbers`".into());
    }
    if format.list.is_some() {
        return Some("a `list` in its input".into());
    }
    for placeholder in problem.answer().iter().flat_map(Line::placeholders) {
        let lists_sizes = matches!(placeholder.field, Field::Size | Field::Sizes);
        if lists_sizes || !placeholder.argument.is_empty() {
            return Some(placeholder.to_string());
        }
    }
    None
}
