//! `maze gen`: writes a seeded case.

use super::arguments::{Arguments, parse_number};
use super::{Command, options};
use crate::generate::{self, Family, USUAL_LAYERS};
use crate::grid::Sides;
use crate::problem::{Case, Problem, Topic};
use crate::support::error::{Error, Result};
use crate::support::random::Random;
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "gen",
    help: include_str!("help/gen.txt"),
    flags: &["--seed"],
    topics: &[Topic::Reading, Topic::Writing, Topic::Contents],
    run,
};

/// If a maze breaks a promise, we draw others, until they add up to this many cells.
const CELLS_TO_KEEP_PROMISES: usize = 10_000_000;
/// However small it is, a maze takes time, so it counts as at least this many cells.
const LEAST_CELLS: usize = 1000;

fn run(mut arguments: Arguments, out: &mut dyn Write) -> Result<ExitCode> {
    let words = [arguments.word()?, arguments.word()?, arguments.word()?];
    let [Some(family), Some(rows), Some(cols)] = words else {
        return Err(Error::new("`maze gen` needs FAMILY ROWS COLS, such as `kruskal 9 21`"));
    };
    arguments.finish()?;
    let rows = parse_number("ROWS", &rows)?;
    let cols = parse_number("COLS", &cols)?;
    let problem = options::problem(&arguments)?;

    let mut random = Random::new(options::seed(&arguments)?);
    let constraints = problem.constraints();
    let layers = USUAL_LAYERS.clamp(constraints.smallest.layers, constraints.largest.layers);
    let sides = Sides { layers, rows, cols };
    let family = Family::named(&family)?;
    let case = allowed_case(&problem, family, sides, &mut random)?;
    generate::write_input(problem.format(), &[case], out)?;
    Ok(ExitCode::SUCCESS)
}

/// A case that keeps what the problem promises. If no attempt does, the error is the last one's.
fn allowed_case(
    problem: &Problem,
    family: Family,
    sides: Sides,
    random: &mut Random,
) -> Result<Case> {
    let has_promises = !problem.constraints().promises.is_empty();
    let mut attempts_left =
        if has_promises { CELLS_TO_KEEP_PROMISES / sides.cells().max(LEAST_CELLS) } else { 0 };
    loop {
        let case = generate::case(problem, family, sides, random)?;
        match generate::check_cells(problem, &case) {
            Ok(()) => return Ok(case),
            Err(broken) if attempts_left == 0 => return Err(broken),
            Err(_) => attempts_left -= 1,
        }
    }
}
