//! The whole search for a counterexample: try inputs until one fails, and then shrink it.

#[cfg(test)]
mod tests;

use super::inputs::Source;
use super::reference::{Fault, Unanswered, fault_in_ending};
use super::runner::{Counterexample, Outcome, Summary, Tester};
use super::shrink::{Shrunk, shrink};
use crate::judge::{Ending, Run, Solution, Verdict};
use crate::support::error::Result;
use std::ops::Range;

pub const DEFAULT_INPUTS: usize = 500;
/// With keys, fire and the like, shrinking can get stuck at an input of middling size, where every
/// single cut hides the mistake. So a few more failures are shrunk, and the smallest is kept.
const STUCK_CELLS: Range<usize> = 26..200;
const MORE_FAILURES: usize = 3;

/// Looks for a sign that the reference prints anything. One input cannot tell, since a blank
/// answer may be right for it. If there is no such sign, this returns the first input.
pub fn find_silence(
    reference: &dyn Solution,
    inputs: &mut dyn Source,
) -> Result<Option<Unanswered>> {
    let mut first = None;
    while let Some(trial) = inputs.next_trial()? {
        let run = reference.run(&trial.input, trial.expected.len())?;
        match fault_in_ending(&run) {
            None if run.stdout.trim().is_empty() => {
                first.get_or_insert_with(|| Unanswered::new(Fault::Silent, trial, run));
            }
            None => return Ok(None),
            Some(Fault::Refused) => {}
            Some(_) => break,
        }
    }
    Ok(first)
}

/// Also returns how far the summary's counterexample was shrunk, if it was.
pub fn hunt(tester: &Tester<'_>, inputs: &mut dyn Source) -> Result<(Summary, Option<Shrunk>)> {
    let mut summary = tester.run_until_failure(inputs)?;
    let can_shrink = |it: &&mut Counterexample| it.trial.seed.is_none();
    let Some(smallest) = summary.counterexample.as_mut().filter(can_shrink) else {
        return Ok((summary, None));
    };
    let shrunk = shrink_counterexample(tester, smallest, &mut summary.bad_reference)?;
    let mut tried = summary.tried;
    for _ in 0..MORE_FAILURES {
        if tester.oracle.expects_own_answer() && tester.problem.is_only_about_walls()
            || !STUCK_CELLS.contains(&smallest.trial.cells())
            || smallest.failure.verdict != Verdict::WrongAnswer
        {
            break;
        }
        let more = tester.run_until_failure(inputs)?;
        tried += more.tried;
        let crash = more.bad_reference.filter(|it| spoils_failure(tester, it.fault));
        summary.bad_reference = summary.bad_reference.or(crash);
        let is_real = |it: &Counterexample| it.failure.verdict.is_sure_failure();
        let Some(mut other) = more.counterexample.filter(is_real) else { break };
        if shrink_counterexample(tester, &mut other, &mut summary.bad_reference)? == shrunk
            && other.trial.cells() < smallest.trial.cells()
        {
            (*smallest, summary.found_on) = (other, tried);
        }
    }
    Ok((summary, shrunk))
}

/// Whether a failure is in doubt, now that the reference has shown this fault on another input.
/// If we have an answer of our own, that has confirmed the failure.
fn spoils_failure(tester: &Tester<'_>, fault: Fault) -> bool {
    fault == Fault::Crashed && !tester.oracle.has_own_answer()
}

fn shrink_counterexample(
    tester: &Tester<'_>,
    Counterexample { trial, run, failure }: &mut Counterexample,
    bad_reference: &mut Option<Unanswered>,
) -> Result<Option<Shrunk>> {
    // Such a run is slow, and an input that is barely over a limit proves less than a large one.
    let is_over_limit = |run: &Run| matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory(_));
    if is_over_limit(run) {
        return Ok(None);
    }
    let shrunk = shrink(tester.problem, trial, |smaller| {
        (tester.show_progress)(format!("shrinking: {}", smaller.cases[0].layer_size()));
        let is_undefined = failure.verdict == Verdict::UndefinedBehaviour;
        let counts = |new: Verdict| new.is_sure_failure() || new == failure.verdict;
        match tester.test(smaller, is_undefined)? {
            Outcome::Failed(new_run, new) if counts(new.verdict) && !is_over_limit(&new_run) => {
                (*run, *failure) = (new_run, new);
                Ok(true)
            }
            Outcome::Unanswered(run, fault) if spoils_failure(tester, fault) => {
                *bad_reference = Some(Unanswered::new(fault, smaller.clone(), run));
                Ok(false)
            }
            _ => Ok(false),
        }
    })?;
    Ok(Some(shrunk))
}
