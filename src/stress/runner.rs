//! Runs a program on input after input, until it fails.
//!
//! Starting Python or Java takes longer than solving a small maze, so several runs go in parallel.
//! That may slow a run down, or let two of them write to one file. A judge runs a program alone,
//! so every failure is run again alone before it counts.

use super::source::Source;
use super::summary::Summary;
use super::tester::{Outcome, Tester};
use super::trial::Trial;
use crate::judge::Verdict;
use crate::support::error::Result;
use std::thread;

/// The checked build is slow. So it gets only this many small inputs, and the extremes until
/// they add up to this many cells.
const CHECKED_SMALL_INPUTS: usize = 60;
const CHECKED_CELLS: usize = 1_000_000;
const MAX_IN_PARALLEL: usize = 4;
/// An input with more cells than this ends its batch, so that we never hold two large ones.
const LARGE_INPUT_CELLS: usize = 250_000;

pub fn run_until_failure(tester: &Tester<'_>, inputs: &mut dyn Source) -> Result<Summary> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut batch_size = cores.min(MAX_IN_PARALLEL);
    let mut budget = CheckedBudget::default();
    let mut summary = Summary::default();
    loop {
        let mut batch = next_batch(inputs, batch_size)?;
        let Some(first) = batch.first() else { break };
        (tester.show_progress)(format!("input {}: {}", summary.tried + 1, first.size_in_words()));

        let is_checked = summary.counterexample.is_none() && budget.admit(&batch, summary.tried);
        let outcomes = test_in_parallel(tester, &mut batch, is_checked);
        if batch.len() > 1 && outcomes.iter().any(Option::is_none) {
            // The runs may have disturbed each other, so from now on each goes alone.
            batch_size = 1;
        }
        for (mut trial, outcome) in batch.into_iter().zip(outcomes) {
            let outcome = match outcome {
                Some(outcome) => outcome,
                None => tester.test(&mut trial, is_checked)?,
            };
            if summary.record(trial, outcome, inputs).is_break() {
                return Ok(summary);
            }
        }
    }
    summary.blame_reference_if_most_were_dropped();
    Ok(summary)
}

/// Decides which inputs the checked build gets.
#[derive(Default)]
struct CheckedBudget {
    /// The cells of the batches so far that had an extreme.
    cells_spent: usize,
}

impl CheckedBudget {
    /// Whether the batch is checked, after `tried` other inputs.
    fn admit(&mut self, batch: &[Trial], tried: usize) -> bool {
        let has_extreme = batch.iter().any(|trial| trial.is_extreme);
        if !has_extreme {
            return tried < CHECKED_SMALL_INPUTS;
        }
        let has_cells_left = self.cells_spent < CHECKED_CELLS;
        self.cells_spent += batch.iter().map(Trial::cells).sum::<usize>();
        has_cells_left
    }
}

/// Empty once there are no more inputs.
fn next_batch(inputs: &mut dyn Source, batch_size: usize) -> Result<Vec<Trial>> {
    let mut batch = Vec::new();
    while batch.len() < batch_size {
        let Some(trial) = inputs.next_trial()? else { break };
        let is_large = trial.cells() > LARGE_INPUT_CELLS;
        batch.push(trial);
        if is_large {
            break;
        }
    }
    Ok(batch)
}

/// A trial gets `None` if it must be run alone: it failed, or it is the only one in its batch.
fn test_in_parallel(
    tester: &Tester<'_>,
    batch: &mut [Trial],
    is_checked: bool,
) -> Vec<Option<Outcome>> {
    if batch.len() == 1 {
        return vec![None];
    }
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for trial in batch {
            let job = move || tester.test(trial, is_checked);
            threads.push(thread::Builder::new().spawn_scoped(scope, job));
        }
        let mut outcomes = Vec::new();
        for thread in threads {
            // An error may be due to the other runs too. If it is not, it comes again.
            if let Ok(thread) = thread
                && let Ok(result) = thread.join()
                && let Ok(outcome) = result
                && !needs_second_run(&outcome)
            {
                outcomes.push(Some(outcome));
            } else {
                outcomes.push(None);
            }
        }
        outcomes
    })
}

/// Whether a run beside others is too little evidence for this outcome.
fn needs_second_run(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::Passed(_) => false,
        Outcome::Failed(_, failure) => failure.verdict != Verdict::UndefinedBehaviour,
        Outcome::Unanswered(_, fault) => !fault.only_drops_input(),
    }
}
