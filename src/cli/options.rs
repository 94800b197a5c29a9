//! The options that several commands share. The maze options choose a problem and adjust it.

use super::arguments::Arguments;
use crate::problem::{self, DEFAULT_ID, KEYS, Key, PROBLEM, Problem, SHORTHANDS};
use crate::problem::{Settings, Topic, Word};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use std::path::Path;

/// The maze options of a command: `--problem`, the keys of its topics, and two shorthands.
pub fn maze_options(topics: &[Topic]) -> Vec<&'static Key> {
    let keys = KEYS.iter().chain(SHORTHANDS).filter(|key| topics.contains(&key.topic));
    [&PROBLEM].into_iter().chain(keys).collect()
}

/// What `--help` says in place of the long list, which would bury the command's own options.
pub const POINTER: &str = "Maze options choose the problem, as `--problem ID|FILE` does, or adjust it.\n\
    --help-all lists them, and docs/problems.md has the details.\n";

pub fn help(topics: &[Topic]) -> String {
    let mut help = String::from("\nMaze options (docs/problems.md has the details):\n");
    for key in maze_options(topics) {
        let flag = format!("--{} {}", key.name, key.value);
        let default = key.default.filter(|it| !it.is_empty()).map(|it| format!(" (default {it})"));
        help += &format!("  {flag:24}{}{}\n", key.meaning, default.unwrap_or_default());
    }
    help
}

pub fn algorithm(arguments: &Arguments, problem: &Problem) -> Result<Algorithm> {
    let algorithm = arguments.choice("--algo", &Algorithm::NAMES)?.unwrap_or(Algorithm::Auto);
    let is_depth_first = matches!(algorithm, Algorithm::Dfs | Algorithm::DfsShortest);
    let reason = if is_depth_first && !problem.question().is_about_one_route() {
        "it looks for one route to a goal, and this problem asks about the whole maze"
    } else if is_depth_first && problem.format().rules.is_some() {
        "it marks cells as visited, and under a rule a route may have to come back to one"
    } else if algorithm == Algorithm::Dfs && problem.format().layout.has(Word::Limit) {
        "the first route may be over the limit where a shorter one is not"
    } else {
        return Ok(algorithm);
    };
    let message = format!("this --algo does not apply: {reason}");
    Err(Error::new(message).hint("leave it out, or choose bfs"))
}

pub fn seed(arguments: &Arguments) -> Result<u64> {
    Ok(arguments.number("--seed")?.unwrap_or(1))
}

/// For a command that must answer the problem itself.
pub fn solvable_problem(arguments: &Arguments) -> Result<Problem> {
    let problem = problem(arguments)?;
    super::reference::require_own_answer(&problem)?;
    Ok(problem)
}

pub fn problem(arguments: &Arguments) -> Result<Problem> {
    adjusted(settings(arguments.value("--problem")?.unwrap_or(DEFAULT_ID))?, arguments)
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
    problem::apply_flags(&mut settings, &arguments.flags())?;
    let problem = Problem::new(settings)?;
    for flag in ["--unreachable", "--otherwise"] {
        if arguments.has(flag) && !problem.has_goal() {
            return Err(Error::new(format!("{flag} does not apply: there is no goal to miss")));
        }
    }
    Ok(problem)
}
