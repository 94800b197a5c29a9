//! The report of a failing input. `explain` runs the program some more, and the rest only prints.

use super::saving::{fits_screen, is_short};
use crate::cli::report;
use crate::input;
use crate::judge::{Ending, Oracle, Verdict};
use crate::stress::{self, Cause, Counterexample, Shrunk, Summary, Tester, Trial};
use crate::support::error::Result;
use std::io::Write;

pub struct Explanation {
    /// A line to go under the verdict, such as what the checked build found.
    remark: Option<String>,
    observed: Vec<String>,
    cause: Cause,
}

pub fn explain(tester: &Tester<'_>, found: &Counterexample) -> Explanation {
    if !found.is_sure_failure() {
        let remark = "The output was right here, but a judge may give WA or RE.";
        return Explanation {
            remark: Some(remark.into()),
            observed: Vec::new(),
            cause: Cause::Unknown,
        };
    }
    (tester.show_progress)("looking for the cause".into());
    let findings = stress::investigate(tester, found);
    let comparison = found.trial.checker(tester.problem);
    let is_right = false;
    let remark = tester.oracle.examine(tester.program, &comparison, &found.run, is_right);
    tester.clear_progress();
    Explanation { remark, observed: findings.observed, cause: findings.cause }
}

pub fn show(
    tester: &Tester<'_>,
    found: &Counterexample,
    explanation: &Explanation,
    compiler_warnings: &str,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out, "{}: {}", found.failure.verdict, found.failure.reason)?;
    if let Some(remark) = &explanation.remark {
        writeln!(out, "{remark}")?;
    }
    show_input(&found.trial, out)?;
    show_answers(found, tester.oracle, out)?;
    if tester.oracle.expects_own_answer() && fits_screen(&found.trial.input) {
        for case in input::read_all(&found.trial.input, tester.problem.format())? {
            report::picture(tester.problem, &case, out)?;
        }
    }
    if may_be_another_right_answer(found, tester.oracle) {
        writeln!(out, "If this problem has several right answers, judge them with --checker.")?;
    }
    report::quote_if_any("The compiler warns", compiler_warnings, out)?;
    for fact in &explanation.observed {
        writeln!(out, "Observed: {fact}")?;
    }
    match &explanation.cause {
        Cause::Likely(advice) => writeln!(out, "Likely cause: {advice}")?,
        Cause::OutOfTime => writeln!(out, "The search for a cause ran out of time.")?,
        Cause::Unknown => {}
    }
    Ok(())
}

fn show_input(trial: &Trial, out: &mut dyn Write) -> Result<()> {
    if fits_screen(&trial.input) {
        write!(out, "Input:\n{}", String::from_utf8_lossy(&trial.input))?;
    } else if is_short(&trial.input) {
        writeln!(out, "Input: not UTF-8, so not printed; the last line names its file")?;
    } else {
        let size = trial.size_in_words();
        writeln!(out, "Input: too long to print ({size}); the last line names its file")?;
    }
    Ok(())
}

fn show_answers(found: &Counterexample, oracle: Oracle<'_>, out: &mut dyn Write) -> Result<()> {
    if oracle.has_checker() {
        report::quote_if_any("A right answer", &found.trial.expected, out)?;
    } else {
        write!(out, "{}", report::quoted("Right answer", &found.trial.expected))?;
    }
    if matches!(found.run.ending, Ending::Crashed(_)) {
        report::output_before_crash(&found.run.stdout, out)?;
    } else {
        write!(out, "{}", report::quoted("Your answer", &found.run.stdout))?;
    }
    report::quote_if_any("Stderr", &found.run.stderr, out)
}

/// An answer of several words may be a route or a list, of which the reference printed just one.
fn may_be_another_right_answer(found: &Counterexample, oracle: Oracle<'_>) -> bool {
    let was_compared_with_reference = oracle.reference().is_some() && !oracle.has_checker();
    was_compared_with_reference
        && found.failure.verdict == Verdict::WrongAnswer
        && found.trial.expected.split_whitespace().count() > 1
}

/// Says how to come by this input again.
pub fn show_origin(
    trial: &Trial,
    found_on: usize,
    seed: u64,
    shrunk: Option<Shrunk>,
    out: &mut dyn Write,
) -> Result<()> {
    let origin = match trial.seed {
        // Only an input from the user's generator has a seed of its own.
        Some(its_seed) => format!("The shortest failing input, from the seed {its_seed}"),
        None => format!("Found on input {found_on} with --seed {seed}"),
    };
    let how_far = match shrunk {
        None => "",
        Some(Shrunk::Fully) => ", then shrunk",
        Some(Shrunk::UntilWorkLimit) => ", then partly shrunk",
        Some(Shrunk::UntilTimeLimit) => ", then shrunk until a minute had passed",
    };
    writeln!(out, "{origin}{how_far}.")?;
    Ok(())
}

/// A timed search goes on past its first inputs for as long as the clock allows. Only a failure
/// among those later inputs needs this advice: the same command finds any other again.
pub fn show_how_to_repeat(summary: &Summary, out: &mut dyn Write) -> Result<()> {
    if let Some(cases) = summary.cases_to_repeat {
        writeln!(
            out,
            "A slower run may stop before that. To repeat this one, add --cases {cases}."
        )?;
    }
    Ok(())
}
