//! The whole search for a counterexample: try inputs until one fails, and then shrink it.

#[cfg(test)]
mod tests;

use super::budget::Budget;
use super::reference::{Fault, Unanswered};
use super::runner::Runner;
use super::shrink::{Shrunk, shrink};
use super::source::Source;
use super::summary::{Counterexample, Summary};
use super::tester::{Outcome, Tester};
use crate::judge::{Ending, Run, Verdict};
use crate::support::error::Result;
use std::ops::Range;

/// With keys, fire and the like, shrinking can get stuck at an input of middling size, where every
/// single cut hides the mistake. So a few more failures are shrunk, and the smallest is kept.
const STUCK_CELLS: Range<usize> = 26..200;
const MORE_FAILURES: usize = 3;

/// Tries all of `inputs`, with no clock.
#[cfg(test)]
pub fn hunt(tester: &Tester<'_>, inputs: &mut dyn Source) -> Result<(Summary, Option<Shrunk>)> {
    hunt_within(Budget::Fixed(usize::MAX), tester, inputs)
}

/// Also returns how far the summary's counterexample was shrunk, if it was.
pub fn hunt_within(
    budget: Budget<'_>,
    tester: &Tester<'_>,
    inputs: &mut dyn Source,
) -> Result<(Summary, Option<Shrunk>)> {
    let mut runner = Runner::new(tester, inputs, budget);
    let mut summary = runner.find_first_failure()?;
    let Some(smallest) = &mut summary.counterexample else {
        return Ok((summary, None));
    };
    if smallest.trial.is_from_users_generator() {
        return Ok((summary, None));
    }
    let shrunk = shrink_counterexample(tester, smallest, &mut summary.bad_reference)?;

    let mut tried = summary.tried;
    for _ in 0..MORE_FAILURES {
        if !may_be_stuck(tester, smallest) {
            break;
        }
        let more = runner.find_another_failure()?;
        tried += more.tried;
        if let Some(unanswered) = more.bad_reference
            && spoils_failure(tester, unanswered.fault)
        {
            summary.bad_reference.get_or_insert(unanswered);
        }
        let Some(mut other) = more.counterexample else { break };
        if !other.is_sure_failure() {
            break;
        }
        let other_shrunk = shrink_counterexample(tester, &mut other, &mut summary.bad_reference)?;
        // The report says how far the input was shrunk, and that must stay true.
        if other_shrunk == shrunk && other.trial.cells() < smallest.trial.cells() {
            *smallest = other;
            summary.found_on = tried;
        }
    }
    Ok((summary, shrunk))
}

/// Whether another failure might shrink further than this one did.
fn may_be_stuck(tester: &Tester<'_>, shrunk: &Counterexample) -> bool {
    // A reference may follow rules that we know nothing of.
    let may_have_rules =
        !tester.problem.is_only_about_walls() || !tester.oracle.expects_own_answer();
    may_have_rules
        && STUCK_CELLS.contains(&shrunk.trial.cells())
        && shrunk.failure.verdict == Verdict::WrongAnswer
}

/// Whether a failure is in doubt, now that the reference has shown this fault on another input.
/// If we have an answer of our own, that has confirmed the failure.
fn spoils_failure(tester: &Tester<'_>, fault: Fault) -> bool {
    fault == Fault::Crashed && !tester.oracle.has_own_answer()
}

/// Sets `bad_reference` if a smaller input puts the failure in doubt.
fn shrink_counterexample(
    tester: &Tester<'_>,
    found: &mut Counterexample,
    bad_reference: &mut Option<Unanswered>,
) -> Result<Option<Shrunk>> {
    // Such a run is slow, and an input that is barely over a limit proves less than a large one.
    if is_over_limit(&found.run) {
        return Ok(None);
    }
    let shrunk = shrink(tester.problem, &mut found.trial, |smaller| {
        (tester.show_progress)(format!("shrinking: {}", smaller.cases[0].layer_size()));
        let verdict = found.failure.verdict;
        let needs_checked_build = verdict == Verdict::UndefinedBehaviour;
        match tester.test(smaller, needs_checked_build)? {
            Outcome::Failed(run, failure) => {
                let is_as_bad = failure.verdict.is_sure_failure() || failure.verdict == verdict;
                let still_fails = is_as_bad && !is_over_limit(&run);
                if still_fails {
                    found.run = run;
                    found.failure = failure;
                }
                Ok(still_fails)
            }
            Outcome::Unanswered(run, fault) => {
                if spoils_failure(tester, fault) {
                    *bad_reference = Some(Unanswered::new(fault, smaller.clone(), run));
                }
                Ok(false)
            }
            Outcome::Passed(_) => Ok(false),
        }
    })?;
    Ok(Some(shrunk))
}

fn is_over_limit(run: &Run) -> bool {
    matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory(_))
}
