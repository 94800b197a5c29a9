//! One source file that a judge will compile. The programs are the two `solution.*.txt` templates;
//! this file tells them about the problem.

mod language;
mod template;

pub use language::Language;

use crate::error::{Error, Result};
use crate::grid::{Point, Size};
use crate::input::{Cases, Coordinates, End, Format, Header};
use crate::problem::{Notation, Part, Problem};

const MAX_PROGRAM_BYTES: usize = 8000;
/// C89 promises strings of 509 characters and no more.
const MAX_TEXT_BYTES: usize = 500;

pub fn program(problem: &Problem, language: Language) -> Result<String> {
    refuse_what_cannot_be_exported(problem)?;
    let program = template::render(
        language.template(),
        |fact| holds(fact, problem),
        |name| value(name, problem, language),
    );
    if program.len() > MAX_PROGRAM_BYTES {
        return Err(Error::new("the program would be over 8 KB: name fewer starts or characters"));
    }
    Ok(program)
}

fn refuse_what_cannot_be_exported(problem: &Problem) -> Result<()> {
    if let Some(symbol) = problem.format.symbols().find(|&symbol| symbol <= ' ') {
        return Err(Error::new(format!(
            "an exported program skips {symbol:?}, so it cannot be a cell"
        )));
    }
    if problem.no_route.len() > MAX_TEXT_BYTES {
        return Err(Error::new(
            "an exported program takes at most 500 bytes of --unreachable text",
        ));
    }
    for end in problem.format.ends() {
        if let End::At(point) = end
            && point.row.max(point.col) >= Size::MAX_SIDE
        {
            return Err(Error::new(format!("{point} is outside every maze")));
        }
    }
    Ok(())
}

/// Whether a fact that a template asks about is true of the problem.
fn holds(fact: &str, problem: &Problem) -> bool {
    let format = problem.format;
    let prints = |part| problem.answer.contains(&part);
    let coordinates_are = |before| {
        format.coordinates.is_some_and(|Coordinates { before_rows, .. }| before_rows == before)
    };
    match fact {
        "one-case" => format.cases == Cases::One,
        "counted-cases" => format.cases == Cases::Counted,
        "cases-until-zeros" => format.cases == Cases::UntilZeros,
        "rows-and-cols" => format.header == Header::RowsAndCols,
        "square" => format.header == Header::Side,
        "no-header" => matches!(format.header, Header::Absent(_)),
        "ascii" => !reads_unicode(format),
        "unicode" => reads_unicode(format),
        "coordinates-before" => coordinates_are(true),
        "coordinates-after" => coordinates_are(false),
        "corner-start" => format.starts == [End::Corner],
        "given-start" => format.starts == [End::Given],
        "spotted-start" => matches!(format.starts[0], End::At(_) | End::Mark(_)),
        "corner-goal" => format.goal == End::Corner,
        "given-goal" => format.goal == End::Given,
        "spotted-goal" => matches!(format.goal, End::At(_) | End::Mark(_)),
        "word" => matches!(problem.answer[0], Part::Word(_)),
        "cells" => prints(Part::Cells),
        "moves" => prints(Part::Moves),
        "spare-cells" => prints(Part::SpareCells),
        "length-only" => matches!(problem.answer, [Part::Cells | Part::Moves | Part::SpareCells]),
        "route" => problem.notation().is_some(),
        "coords" => prints(Part::Route(Notation::Coords)),
        "pairs" => prints(Part::Route(Notation::Pairs)),
        "letters" => prints(Part::Route(Notation::Letters)),
        _ => unreachable!("a template asks about {fact}"),
    }
}

fn value(name: &str, problem: &Problem, language: Language) -> String {
    let format = problem.format;
    let is_symbol =
        |symbol| format!("symbol == {}", language.symbol(symbol, reads_unicode(format)));
    let is_end = |end| match end {
        End::At(Point { row, col }) if format.starts.len() > 1 => {
            Some(format!("(row == {row} && col == {col})"))
        }
        End::At(Point { row, col }) => Some(format!("row == {row} && col == {col}")),
        _ => end.mark().map(is_symbol),
    };
    match (name, format.header, format.coordinates, problem.answer[0]) {
        ("id", ..) => problem.id().into(),
        ("is_wall", ..) => any_of(format.wall.chars().map(is_symbol)),
        ("is_start", ..) => any_of(format.starts.iter().copied().filter_map(is_end)),
        ("is_goal", ..) => any_of(is_end(format.goal).into_iter()),
        ("no_route", ..) => language.string(problem.no_route),
        ("side", Header::Absent(side), ..) => side.to_string(),
        ("plus_border", _, Some(Coordinates { base, .. }), _) => " + 1".repeat(1 - base),
        ("word", .., Part::Word(word)) => language.string(word),
        _ => unreachable!("a template asks for {name}"),
    }
}

fn reads_unicode(format: Format) -> bool {
    !format.symbols().all(|symbol| symbol.is_ascii())
}

/// Each condition appears once, since a compiler may warn of a repeat.
fn any_of(conditions: impl Iterator<Item = String>) -> String {
    let mut conditions: Vec<String> = conditions.collect();
    conditions.sort();
    conditions.dedup();
    conditions.join(" || ")
}
