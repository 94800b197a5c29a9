//! The options that several commands share. The maze options choose a problem and adjust it.

use super::arguments::Arguments;
use crate::problem::{self, DEFAULT_ID, KEYS, Problem, Settings, Topic};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use std::ffi::OsString;
use std::path::Path;

/// The maze options of a command: the name, usage and default of each.
fn maze_options(topics: &[Topic]) -> impl Iterator<Item = (&str, &str, Option<&str>)> {
    let problem = ("problem", "ID|FILE  a built-in problem or a problem file", Some(DEFAULT_ID));
    let shorthands = [
        ("count", "cells|moves  cells includes both ends; moves is one less", None),
        ("unreachable", "TEXT  like --otherwise, but braces are text too", None),
    ];
    let keys = KEYS.iter().filter(|key| topics.contains(&key.topic));
    let keys = keys.map(|key| (key.name, key.usage, key.default));
    [problem]
        .into_iter()
        .chain(keys)
        .chain(shorthands.into_iter().filter(|_| topics.contains(&Topic::Answering)))
}

pub fn flags(topics: &[Topic]) -> impl Iterator<Item = String> {
    maze_options(topics).map(|(name, ..)| ["--", name].concat())
}

pub fn help(topics: &[Topic]) -> String {
    let mut help = String::from("\nMaze options (docs/problems.md has the details):\n");
    for (name, usage, default) in maze_options(topics) {
        let (value, meaning) = usage.split_once("  ").unwrap_or_default();
        let default =
            default.filter(|text| !text.is_empty()).map(|text| format!(" (default {text})"));
        help += &format!(
            "  {:24}{meaning}{}\n",
            format!("--{name} {value}"),
            default.unwrap_or_default()
        );
    }
    help
}

pub fn algorithm(arguments: &Arguments, problem: &Problem) -> Result<Algorithm> {
    let algorithm = arguments.choice("--algo", &Algorithm::NAMES)?.unwrap_or(Algorithm::Auto);
    match problem.objection_to(algorithm) {
        Some(why) => Err(Error::new(format!("this --algo does not apply: {why}"))
            .hint("leave it out, or choose bfs")),
        None => Ok(algorithm),
    }
}

pub fn seed(arguments: &Arguments) -> Result<u64> {
    Ok(arguments.number("--seed")?.unwrap_or(1))
}

/// The words of the user's command, if there is a `--`.
pub fn command(arguments: &mut Arguments) -> Result<Option<Vec<OsString>>> {
    match arguments.command() {
        Some(words) if words.is_empty() => Err(Error::new("a command must follow --")),
        words => Ok(words.map(Vec::from)),
    }
}

pub fn problem(arguments: &Arguments) -> Result<Problem> {
    // The default problem has no keys to look up.
    let chosen = arguments.value("--problem")?.map_or(Ok(Settings::new(DEFAULT_ID)), settings)?;
    adjusted(chosen, arguments)
}

/// An ID wins over a file of that name.
pub fn settings(name: &str) -> Result<Settings> {
    match problem::built_in(name) {
        Some(built_in) => built_in.settings(),
        None if Path::new(name).exists() => Settings::read(name.as_ref()),
        None => Err(problem::not_built_in(name)),
    }
}

pub fn adjusted(mut settings: Settings, arguments: &Arguments) -> Result<Problem> {
    settings.adjust(&arguments.flags())?;
    let problem = Problem::new(settings)?;
    let idle = ["--unreachable", "--otherwise"].into_iter().find(|flag| arguments.has(flag));
    match idle.filter(|_| problem.format().goals.is_empty()) {
        Some(flag) => {
            Err(Error::new(format!("{flag} does not apply: this problem has no goal to miss")))
        }
        None => Ok(problem),
    }
}
