//! The report when no input failed. It says what was tried, and what was not.

use super::no_verdict::show_dropped_inputs;
use crate::cli::report;
use crate::judge::{Build, Oracle};
use crate::problem::Problem;
use crate::stress::{Source, Summary};
use crate::support::error::Result;
use crate::support::wording::counted;
use std::io::Write;

/// A line for each thing that the pass does not prove.
pub fn show_gaps(
    summary: &Summary,
    oracle: Oracle<'_>,
    inputs: &dyn Source,
    solution: &Build<'_>,
    out: &mut dyn Write,
) -> Result<()> {
    let reached = summary.coverage.largest_cells;
    if oracle.reference().is_some()
        && let Some(largest) = inputs.largest_cells()
        && falls_well_short(reached, largest)
    {
        writeln!(out, "The reference answered cases of up to {reached} cells, not {largest}.")?;
    }
    if let Some(cases) = inputs.fewer_cases() {
        writeln!(out, "A limit of 25 million cells cut `most-cases` to {cases} at full size.")?;
    }
    show_dropped_inputs(summary, inputs, out)?;
    report::missing_check(solution, out)
}

/// By more than a tenth: 8,999 cells of 10,000 are worth a remark, and 9,000 are not.
fn falls_well_short(reached: usize, largest: usize) -> bool {
    reached < largest - largest / 10
}

/// Such as "500 inputs with --seed 1", and of which kinds they were.
pub fn what_was_tried(summary: &Summary, problem: &Problem, seed: u64) -> String {
    let kinds = summary.coverage.describe(problem);
    format!("{} with --seed {seed}: {kinds}", counted(summary.tried, "input"))
}

pub fn show_undecided(summary: &Summary, out: &mut dyn Write) -> Result<()> {
    if let Some(undecided) = &summary.unknown {
        writeln!(out, "??: {}", undecided.reason)?;
        writeln!(out, "Input: {}", undecided.size)?;
    }
    Ok(())
}

pub fn show_verdict(
    summary: &Summary,
    problem: &Problem,
    seed: u64,
    out: &mut dyn Write,
) -> Result<()> {
    let tried = what_was_tried(summary, problem, seed);
    show_undecided(summary, out)?;
    if summary.unknown.is_some() {
        writeln!(out, "The output was right on {tried}.")?;
    } else {
        writeln!(out, "AC on {tried}.")?;
    }
    Ok(())
}
