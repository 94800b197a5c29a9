//! Prints the outcome of each sample, and the lines that close the report.
//!
//! ```text
//!   AC      2 ms  1
//!   WA      3 ms  2
//!   line 1: expected `9`, found `8`
//!   ??            3: there is no 3.out or 3.ans
//! ```

use super::outcome::{Clues, Outcome};
use super::tally::Tally;
use crate::cli::{package, report};
use crate::judge::{Build, Verdict};
use crate::problem::Problem;
use crate::support::error::Result;
use crate::support::wording::{counted, excerpt};
use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

/// The width of a verdict and its time, after which the sample's name begins.
const NAME_COLUMN: usize = "TLE  1000 ms  ".len();

pub fn outcome(
    outcome: &Outcome,
    sample_name: &str,
    problem: &Problem,
    has_package: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let name = excerpt(sample_name);
    match outcome {
        Outcome::BadSample { reason } => {
            writeln!(out, "{:NAME_COLUMN$}{name}: {reason}", Verdict::Unknown)?;
        }
        Outcome::Passed { time, warning } => {
            // A judge refuses a `package` line, so then a right output is not yet AC.
            let verdict: &dyn Display = if has_package { &"ok" } else { &Verdict::Accepted };
            verdict_line(verdict, *time, &name, out)?;
            if let Some(warning) = warning {
                writeln!(out, "But {warning}")?;
            }
        }
        Outcome::Failed { time, failure, clues } => {
            verdict_line(failure.verdict, *time, &name, out)?;
            writeln!(out, "{}", failure.reason)?;
            explain(clues, problem, out)?;
        }
    }
    Ok(())
}

fn verdict_line(
    verdict: impl Display,
    time: Duration,
    name: &str,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out, "{verdict:3} {:5} ms  {name}", time.as_millis())?;
    Ok(())
}

fn explain(clues: &Clues, problem: &Problem, out: &mut dyn Write) -> Result<()> {
    if let Some(finding) = &clues.undefined_behaviour {
        writeln!(out, "{finding}")?;
    }
    if let Some(output) = &clues.output_before_crash {
        report::output_before_crash(output, out)?;
    }
    report::quote_if_any("Stderr", &clues.stderr, out)?;
    if let Some(shape) = &clues.shape {
        writeln!(out, "Observed: {shape}.")?;
    }
    if let Some(cause) = &clues.likely_cause {
        writeln!(out, "Likely cause: {cause}")?;
    }
    if let Some(case) = &clues.first_wrong_case {
        report::picture(problem, case, out)?;
    }
    if let Some(doubt) = &clues.doubt {
        let name = problem.name();
        writeln!(
            out,
            "note: {doubt}; is --problem {name} right? `maze learn` looks for a built-in one that fits"
        )?;
    }
    Ok(())
}

/// `solution` is `None` if it was our own solver that was judged.
pub fn closing_lines(
    tally: &Tally,
    solution: Option<&Build<'_>>,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(fact) = tally.offsets.observation() {
        writeln!(out, "Observed: {fact}")?;
    }
    if let Some(solution) = solution {
        remarks_on(solution, tally, out)?;
        if tally.all_passed()
            && let Some(package) = &solution.package
        {
            return package::show_verdict(package, &counted(tally.passed, "input"), out);
        }
        package::show_note(solution.package.as_ref(), out)?;
    }
    writeln!(out, "{} of {} passed", tally.passed, tally.samples)?;
    Ok(())
}

fn remarks_on(solution: &Build<'_>, tally: &Tally, out: &mut dyn Write) -> Result<()> {
    if tally.has_failed_run {
        // A warning often names the very bug, but it is only worth reading after a failure.
        report::quote_if_any("The compiler warns", &solution.warnings, out)?;
    }
    if tally.passed > 0 {
        report::missing_check(solution, out)?;
    }
    if tally.budget.left_out > 0 {
        let inputs = counted(tally.budget.left_out, "large input");
        let gap = format!("was not made on {inputs}; test such a file alone");
        writeln!(out, "The check for undefined behaviour {gap}.")?;
    }
    report::peaks(&tally.peaks, solution, out)
}
