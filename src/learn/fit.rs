//! Tries one problem on the samples.
//!
//! It fits if it reads every sample, the samples keep its constraints, and it gives their answers.

use crate::generate;
use crate::input::{self, Reader};
use crate::judge::Checker;
use crate::problem::{Case, Format, Problem, Repeat, Word};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;

/// An input and its answer.
pub struct Sample {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
}

pub enum Fit {
    Fits,
    /// The samples keep its constraints, but only a reference solution could check their answers.
    Unchecked,
    /// It reads every sample, but a constraint is broken, or an answer is not its own.
    OnlyReads {
        reason: String,
    },
    CannotRead {
        reason: String,
    },
}

pub fn try_on(problem: &Problem, samples: &[Sample]) -> Fit {
    if let Some(reason) = first_fault(problem, samples, check_reading) {
        return Fit::CannotRead { reason };
    }
    // The constraints come before the answers, so we never search a larger maze than they allow.
    if let Some(reason) = first_fault(problem, samples, check_constraints) {
        return Fit::OnlyReads { reason };
    }
    if problem.needs_reference() {
        return Fit::Unchecked;
    }
    if let Some(reason) = first_fault(problem, samples, check_answer) {
        return Fit::OnlyReads { reason };
    }
    Fit::Fits
}

/// The first sample that fails `check`, and why.
fn first_fault(
    problem: &Problem,
    samples: &[Sample],
    check: fn(&Problem, &Sample) -> Result<()>,
) -> Option<String> {
    for sample in samples {
        if let Err(error) = check(problem, sample) {
            return Some(format!("sample {}: {}", sample.name, error.message()));
        }
    }
    None
}

fn check_reading(problem: &Problem, sample: &Sample) -> Result<()> {
    let mut input = sample.input.as_slice();
    Reader::new(&mut input, problem.format()).for_each_maze(|_number, _maze| Ok(()))
}

fn check_constraints(problem: &Problem, sample: &Sample) -> Result<()> {
    let cases = input::read_all(&sample.input, problem.format())?;
    if let Some(most_cases) = problem.constraints().most_cases
        && cases.len() > most_cases
    {
        let count = counted(cases.len(), "case");
        return Err(Error::new(format!("it has {count}, and `most-cases` is {most_cases}")));
    }
    for case in &cases {
        generate::check(problem, case)?;
    }
    check_spacing(problem.format(), &cases, &sample.input)
}

/// Our reader takes both `0 1 0` and `010`, but a user's solution takes only one of them. With the
/// wrong `spaced`, `maze stress` would send it rows that it cannot read.
///
/// The number of words tells which it is. After its header, a 3x4 maze has 12 words if it is spaced
/// and 3 if it is packed. We take the nearer, since a title such as "Sample Input" adds a few.
fn check_spacing(format: &Format, cases: &[Case], input: &[u8]) -> Result<()> {
    if !format.layout.has(Word::Grid) {
        return Ok(());
    }
    let rows: usize = cases.iter().map(|case| case.grid.size().rows).sum();
    let cells: usize = cases.iter().map(Case::cells).sum();
    let numbers = numbers_outside_grids(format, cases);
    let words = String::from_utf8_lossy(input).split_whitespace().count();

    let distance_to_packed = words.abs_diff(numbers + rows);
    let distance_to_spaced = words.abs_diff(numbers + cells);
    if format.spaced && distance_to_packed < distance_to_spaced {
        return Err(Error::new("it has no blanks between its cells, unlike `spaced = yes`"));
    }
    if !format.spaced && distance_to_spaced < distance_to_packed {
        return Err(Error::new("it has blanks between its cells, unlike `spaced = no`"));
    }
    Ok(())
}

/// The header and the list of each case, and the count or the zeros that frame the cases.
fn numbers_outside_grids(format: &Format, cases: &[Case]) -> usize {
    let in_each_case = format.layout.words().filter(|word| word.is_number()).count();
    let in_each_list_line = format.list.as_ref().map_or(0, |list| list.words.len());
    let list_lines: usize = cases.iter().map(|case| case.list.lines).sum();
    let in_frame = match format.repeat {
        Repeat::Once | Repeat::UntilEnd => 0,
        Repeat::Counted => 1,
        Repeat::UntilZeros => format.layout.header_length(),
    };
    cases.len() * in_each_case + list_lines * in_each_list_line + in_frame
}

/// Judges our own answer as `maze test` would, so any shortest route in a sample is right.
fn check_answer(problem: &Problem, sample: &Sample) -> Result<()> {
    let our_answer = input::answers_to(&sample.input, problem)?;
    let checker = Checker { problem, input: &sample.input, expected: &sample.answer };
    match checker.fault_in(&our_answer) {
        Some(fault) => Err(Error::new(format!("the answer differs: {fault}"))),
        None => Ok(()),
    }
}
