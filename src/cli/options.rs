//! The options that several commands share. The maze options choose a problem and adjust it.

use super::arguments::{Arguments, parse_point};
use crate::error::{Error, Result};
use crate::input::{End, Format, is_line_end};
use crate::judge::Program;
use crate::problem::{self, Notation, Part, Problem, Promises, Routes};
use crate::search::Algorithm;
use std::time::Duration;

pub const FLAGS: &[&str] =
    &["--problem", "--open", "--wall", "--from", "--to", "--count", "--unreachable"];
pub const HELP: &str = include_str!("help/options.txt");

pub fn algorithm(arguments: &Arguments) -> Result<Algorithm> {
    Ok(arguments.choice("--algo", &Algorithm::NAMES)?.unwrap_or(Algorithm::Auto))
}

pub fn seed(arguments: &Arguments) -> Result<u64> {
    Ok(arguments.number("--seed")?.unwrap_or(1))
}

pub fn time_limit(arguments: &Arguments) -> Result<Duration> {
    let value = arguments.value("--time-limit")?.unwrap_or("2");
    Duration::try_from_secs_f64(value.parse().unwrap_or(0.0))
        .ok()
        .filter(|limit| !limit.is_zero())
        .ok_or(Error::new(format!("--time-limit takes seconds, such as 0.5, not {value:?}")))
}

/// The user's command, if there is a `--`.
pub fn program(arguments: &mut Arguments) -> Result<Option<Program>> {
    let Some(mut words) = arguments.command() else { return Ok(None) };
    let name = words.pop_front().ok_or(Error::new("a command must follow --"))?;
    Ok(Some(Program { name, arguments: words.into(), time_limit: time_limit(arguments)? }))
}

/// The adjusted lists are leaked: like the table's, they last as long as the process.
pub fn problem(arguments: &Arguments) -> Result<Problem> {
    let problem = arguments.value("--problem")?.map_or(Ok(Problem::DEFAULT), problem::find)?;
    // Whoever names a text for no route expects mazes that have none.
    let routes =
        if arguments.has("--unreachable") { Routes::MaybeNone } else { problem.promises.routes };
    Ok(Problem {
        promises: Promises { routes, ..problem.promises },
        format: adjust_format(problem.format, arguments)?,
        answer: adjust_answer(problem, arguments)?.leak(),
        no_route: arguments.value("--unreachable")?.unwrap_or(problem.no_route),
        ..problem
    })
}

fn adjust_format(original: Format, arguments: &Arguments) -> Result<Format> {
    let mut format = original;
    format.open = arguments.value("--open")?.unwrap_or(format.open);
    format.wall = arguments.value("--wall")?.unwrap_or(format.wall);
    if arguments.has("--from") {
        let starts: Result<Vec<End>> =
            arguments.values("--from").map(|value| parse_end("--from", value)).collect();
        format.starts = starts?.leak();
    }
    if let Some(value) = arguments.value("--to")? {
        format.goal = parse_end("--to", value)?;
    }

    let is_wall = |&symbol: &char| format.wall.contains(symbol);
    if format.open.is_empty() || format.wall.is_empty() {
        return Err(Error::new("--open and --wall each need at least one character"));
    }
    if let Some(symbol) = format.open.chars().find(is_wall) {
        return Err(Error::new(format!("{symbol:?} cannot be both open and a wall"))
            .hint("give --open and --wall characters of their own"));
    }
    if let Some(mark) = format.marks().find(is_wall) {
        return Err(Error::new(format!("the mark {mark:?} is a wall's character")));
    }
    if format.symbols().any(is_line_end) {
        return Err(Error::new("a line end cannot be a cell"));
    }
    // A problem's own marks stay open cells when the ends move elsewhere.
    let is_displaced = |mark: &char| !is_wall(mark) && !format.marks().any(|own| own == *mark);
    let open: String = format.open.chars().chain(original.marks().filter(is_displaced)).collect();
    Ok(Format { open: open.leak(), ..format })
}

fn parse_end(flag: &str, value: &str) -> Result<End> {
    parse_point(value).map(End::At).or(value.parse().ok().map(End::Mark)).ok_or_else(|| {
        Error::new(format!("{flag} takes ROW,COL or one character, not {value:?}"))
            .hint(format!("for example `{flag} 0,4` or `{flag} S`"))
    })
}

fn adjust_answer(problem: Problem, arguments: &Arguments) -> Result<Vec<Part>> {
    let mut parts = problem.answer.to_vec();
    let counts = [("cells", Part::Cells), ("moves", Part::Moves)];
    if let Some(count) = arguments.choice("--count", &counts)? {
        let place = parts.iter_mut().find(|part| matches!(part, Part::Cells | Part::Moves));
        *place.ok_or(Error::new("--count does not apply: this problem's answer is no length"))? =
            count;
    }
    let notations = [("coords", Notation::Coords), ("letters", Notation::Letters)];
    if let Some(notation) = arguments.choice("--route", &notations)? {
        if problem.notation().is_some() {
            return Err(Error::new("--route does not apply: this problem's answer has the route"));
        }
        parts.push(Part::Route(notation));
    }
    Ok(parts)
}
