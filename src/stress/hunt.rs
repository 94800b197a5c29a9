//! The whole search for a counterexample: try inputs until one fails, and then shrink it.

use super::inputs::Inputs;
use super::runner::{Counterexample, Outcome, Summary, Tester};
use super::shrink::{Shrunk, shrink};
use crate::judge::{Ending, Verdict};
use crate::support::error::Result;
use std::ops::Range;
use std::time::{Duration, Instant};

pub const DEFAULT_INPUTS: usize = 500;
/// Unless the user asks for a number, a slow language gets fewer random inputs, not a longer wait.
const TIME_FOR_INPUTS: Duration = Duration::from_secs(24);
/// With keys, fire and the like, shrinking can get stuck at an input of middling size, where every
/// single cut hides the mistake. So a few more failures are shrunk, and the smallest is kept.
const STUCK_CELLS: Range<usize> = 26..200;
const MORE_FAILURES: usize = 3;

/// Also returns how far the summary's counterexample was shrunk, if it was.
pub fn hunt(
    tester: &Tester<'_>,
    mut inputs: Inputs<'_>,
    must_try_all: bool,
) -> Result<(Summary, Option<Shrunk>)> {
    let deadline = (!must_try_all).then(|| Instant::now() + TIME_FOR_INPUTS);
    let mut summary = tester.run_until_failure(&mut inputs, deadline)?;
    let Some(smallest) = &mut summary.counterexample else { return Ok((summary, None)) };
    let shrunk = shrink_counterexample(tester, smallest)?;
    let mut tried = summary.tried;
    for _ in 0..MORE_FAILURES {
        if tester.reference.is_none()
            || !STUCK_CELLS.contains(&smallest.trial.cells())
            || smallest.failure.verdict != Verdict::WrongAnswer
        {
            break;
        }
        let more = tester.run_until_failure(&mut inputs, deadline)?;
        tried += more.tried;
        let Some(mut other) = more.counterexample else { break };
        if shrink_counterexample(tester, &mut other)? == shrunk
            && other.trial.cells() < smallest.trial.cells()
        {
            (*smallest, summary.tried) = (other, tried);
        }
    }
    Ok((summary, shrunk))
}

fn shrink_counterexample(
    tester: &Tester<'_>,
    Counterexample { trial, run, failure }: &mut Counterexample,
) -> Result<Option<Shrunk>> {
    // Such a run is slow, and an input that is barely over a limit proves less than a large one.
    let is_over_a_limit =
        |ending: &Ending| matches!(ending, Ending::TimedOut | Ending::OutOfMemory(_));
    if is_over_a_limit(&run.ending) {
        return Ok(None);
    }
    let shrunk = shrink(tester.problem, trial, |smaller| {
        (tester.show_progress)(format!("shrinking: {}", smaller.mazes[0].layer_size()));
        match tester.test(smaller)? {
            Outcome::Failed(new_run, new_failure) if !is_over_a_limit(&new_run.ending) => {
                (*run, *failure) = (new_run, new_failure);
                Ok(true)
            }
            _ => Ok(false),
        }
    })?;
    Ok(Some(shrunk))
}
