//! The options that several commands share. The maze options choose a problem and adjust it.

use super::arguments::Arguments;
use crate::problem::{self, DEFAULT_ID, KEYS, Key, PROBLEM, Problem, SHORTHANDS};
use crate::problem::{Settings, Topic, Word};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use std::path::Path;

/// A fixed seed, so that the same command always makes the same mazes.
const DEFAULT_SEED: u64 = 1;

/// The maze options of a command: `--problem`, the keys of its topics, and two shorthands.
pub fn maze_options(topics: &[Topic]) -> Vec<&'static Key> {
    let mut options = vec![&PROBLEM];
    for key in KEYS.iter().chain(SHORTHANDS) {
        if topics.contains(&key.topic) {
            options.push(key);
        }
    }
    options
}

/// What `--help` says in place of the long list, which would bury the command's own options.
pub const SHORT_HELP: &str = "Maze options choose the problem, as `--problem ID|FILE` does, or adjust it.\n\
    --help-all lists them, and docs/problems.md has the details.\n";

/// The long list, which `--help-all` prints.
pub fn help(topics: &[Topic]) -> String {
    let mut help = String::from("\nMaze options (docs/problems.md has the details):\n");
    for key in maze_options(topics) {
        let flag = format!("--{} {}", key.name, key.value);
        help += &format!("  {flag:24}{}", key.meaning);
        if let Some(default) = key.default
            && !default.is_empty()
        {
            help += &format!(" (default {default})");
        }
        help += "\n";
    }
    help
}

pub fn algorithm(arguments: &Arguments, problem: &Problem) -> Result<Algorithm> {
    let algorithm = arguments.choice("--algo", &Algorithm::NAMES)?.unwrap_or(Algorithm::Auto);
    if let Some(reason) = why_unsuitable(algorithm, problem) {
        let message = format!("this --algo does not apply: {reason}");
        return Err(Error::new(message).hint("leave it out, or choose bfs"));
    }
    Ok(algorithm)
}

/// `None` if the algorithm can answer the problem.
fn why_unsuitable(algorithm: Algorithm, problem: &Problem) -> Option<&'static str> {
    let is_depth_first = matches!(algorithm, Algorithm::Dfs | Algorithm::DfsShortest);
    if is_depth_first && !problem.question().is_about_one_route() {
        Some("it looks for one route to a goal, and this problem asks about the whole maze")
    } else if is_depth_first && problem.format().has_rules() {
        Some("it marks cells as visited, and under a rule a route may have to come back to one")
    } else if algorithm == Algorithm::Dfs && problem.format().layout.has(Word::Limit) {
        Some("the first route may be over the limit where a shorter one is not")
    } else {
        None
    }
}

pub fn seed(arguments: &Arguments) -> Result<u64> {
    Ok(arguments.number("--seed")?.unwrap_or(DEFAULT_SEED))
}

/// For a command that must answer the problem itself.
pub fn solvable_problem(arguments: &Arguments) -> Result<Problem> {
    let problem = problem(arguments)?;
    super::reference::require_own_answer(&problem)?;
    Ok(problem)
}

/// The problem that `--problem` names, as the other maze options adjust it.
pub fn problem(arguments: &Arguments) -> Result<Problem> {
    let name = arguments.value("--problem")?.unwrap_or(DEFAULT_ID);
    adjusted(settings(name)?, arguments)
}

/// The settings of a built-in problem or a problem file. An ID wins over a file of that name.
pub fn settings(name: &str) -> Result<Settings> {
    match problem::built_in(name) {
        Some(built_in) => built_in.settings(),
        None if Path::new(name).exists() => Settings::read(name.as_ref()),
        None => Err(problem::not_built_in(name)),
    }
}

/// The problem that the settings describe once the maze options have been applied to them.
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
