//! `maze gen`: writes a seeded case.

use super::arguments::{Arguments, parse_number};
use super::{Command, options};
use crate::generate::{self, Family, USUAL_LAYERS};
use crate::grid::Sides;
use crate::problem::Topic;
use crate::support::error::{Error, Result};
use crate::support::random::Random;
use std::io::Write;
use std::process::ExitCode;

pub const COMMAND: Command = Command {
    name: "gen",
    help: include_str!("help/gen.txt"),
    flags: &["--seed"],
    topics: &[Topic::Reading, Topic::Writing],
    run,
};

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
    let case = generate::case(&problem, family, sides, &mut random)?;
    generate::check_cells(&problem, &case)?;
    generate::write_input(problem.format(), &[case], out)?;
    Ok(ExitCode::SUCCESS)
}
