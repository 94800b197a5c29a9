//! Runs a program on input after input, until it fails.
//!
//! Starting Python or Java takes longer than solving a small maze, so several runs go in parallel.
//! That may slow a run down, or let two of them write to one file. A judge runs a program alone,
//! so every failure is run again alone before it counts.

use super::coverage::Coverage;
use super::inputs::Source;
use super::reference::{Fault, Unanswered, fault_in_ending};
use super::trial::Trial;
use crate::judge::{Checker, Failure, Oracle, Peaks, Run, Solution, Verdict};
use crate::problem::Problem;
use crate::support::error::Result;
use crate::support::wording::counted;
use std::ops::ControlFlow;
use std::thread;

/// The checked build is slow. So it gets only this many small inputs, and the extremes until
/// they add up to this many cells.
const CHECKED_SMALL_INPUTS: usize = 60;
const CHECKED_CELLS: usize = 1_000_000;
const MAX_IN_PARALLEL: usize = 4;
/// An input with more cells than this ends its batch, so that we never hold two large ones.
const LARGE_INPUT_CELLS: usize = 250_000;

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub program: &'a dyn Solution,
    pub oracle: Oracle<'a>,
    pub show_progress: &'a (dyn Fn(String) + Sync),
}

/// An input on which the program fails, and what it did there.
pub struct Counterexample {
    pub trial: Trial,
    pub run: Run,
    pub failure: Failure,
}

pub enum Outcome {
    Passed(Run),
    /// The verdict may be `Unknown`.
    Failed(Run, Failure),
    /// This is the reference's run.
    Unanswered(Run, Fault),
}

#[derive(Default)]
pub struct Summary {
    /// The inputs on which the program was judged.
    pub tried: usize,
    pub coverage: Coverage,
    pub peaks: Peaks,
    pub counterexample: Option<Counterexample>,
    /// The number of the input that it came from.
    pub found_on: usize,
    /// Why the first input with the verdict `Unknown` got it, and that input's size.
    pub unknown: Option<(String, String)>,
    /// The inputs that were dropped, because the reference refused them or went over a limit.
    pub refused: usize,
    pub over_limit: usize,
    first_dropped: Option<Unanswered>,
    /// If this is set, the reference cannot be trusted, and there is no verdict.
    pub bad_reference: Option<Unanswered>,
}

impl Tester<'_> {
    /// Only a failure that any judge would see counts.
    pub fn judge(&self, trial: &Trial, run: &Run) -> Option<Failure> {
        trial.checker(self.problem).judge(run).filter(|it| it.verdict.is_sure_failure())
    }

    /// Judges the program, and if it passes and `is_checked`, its checked build too. If it fails, the
    /// trial gets the reference's answer, if there is one.
    pub fn test(&self, trial: &mut Trial, is_checked: bool) -> Result<Outcome> {
        let length = trial.expected.len().max(4 * trial.input.len());
        let mut reference = None;
        if let Some(solution) = self.oracle.reference() {
            let run = solution.run(&trial.input, length)?;
            if let Some(fault) = fault_in_ending(&run) {
                return Ok(Outcome::Unanswered(run, fault));
            }
            reference = Some(run);
        }
        let ours = trial.checker(self.problem);
        let expected = reference.as_ref().map_or(ours.expected, |run| &run.stdout);
        let length = if expected.is_empty() { length } else { expected.len() };
        let run = self.program.run(&trial.input, length)?;
        let mut failure = self.oracle.judge(&Checker { expected, ..ours }, &run)?;
        if failure.is_none() && is_checked {
            let undefined = |reason| Failure { verdict: Verdict::UndefinedBehaviour, reason };
            failure = self.program.examine(&trial.input, Some(&run.stdout)).map(undefined);
        }
        let Some(failure) = failure else { return Ok(Outcome::Passed(run)) };
        if let Some(reference) = reference {
            let can_check = self.oracle.can_give_second_opinion();
            let is_real = failure.verdict.is_sure_failure();
            if can_check && is_real && ours.fault_in(&reference.stdout).is_some() {
                return Ok(Outcome::Unanswered(reference, Fault::Disagrees));
            }
            trial.expected = reference.stdout;
        }
        Ok(Outcome::Failed(run, failure))
    }

    pub fn run_until_failure(&self, inputs: &mut dyn Source) -> Result<Summary> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut in_parallel = cores.min(MAX_IN_PARALLEL);
        let (mut summary, mut checked_cells) = (Summary::default(), 0);
        loop {
            let mut batch = next_batch(inputs, in_parallel)?;
            let Some(first) = batch.first() else { break };
            (self.show_progress)(format!("input {}: {}", summary.tried + 1, size_of_input(first)));
            let mut is_checked = summary.tried < CHECKED_SMALL_INPUTS;
            if batch.iter().any(|trial| trial.is_extreme) {
                is_checked = checked_cells < CHECKED_CELLS;
                checked_cells += batch.iter().map(Trial::cells).sum::<usize>();
            }
            is_checked &= summary.counterexample.is_none();
            let outcomes = self.test_in_parallel(&mut batch, is_checked);
            if outcomes.len() > 1 && outcomes.iter().any(Option::is_none) {
                in_parallel = 1;
            }
            for (mut trial, outcome) in batch.into_iter().zip(outcomes) {
                let outcome = outcome.map_or_else(|| self.test(&mut trial, is_checked), Ok)?;
                if summary.record(trial, outcome, inputs).is_break() {
                    return Ok(summary);
                }
            }
        }
        // If most inputs were dropped, passing the rest proves little.
        let dropped = summary.refused + summary.over_limit;
        if dropped > summary.tried && summary.counterexample.is_none() {
            summary.bad_reference = summary.first_dropped.take();
        }
        Ok(summary)
    }

    /// A trial gets `None` if it must be run alone: it failed, or it is the only one in its batch.
    fn test_in_parallel(&self, batch: &mut [Trial], is_checked: bool) -> Vec<Option<Outcome>> {
        if batch.len() == 1 {
            return vec![None];
        }
        thread::scope(|scope| {
            let job = |trial| move || self.test(trial, is_checked);
            let start = |trial| thread::Builder::new().spawn_scoped(scope, job(trial));
            let threads: Vec<_> = batch.iter_mut().map(start).collect();
            let outcomes = threads.into_iter().map(|thread| thread.ok()?.join().ok()?.ok());
            let is_final = |outcome: &Outcome| match outcome {
                Outcome::Passed(_) => true,
                Outcome::Failed(_, failure) => failure.verdict == Verdict::UndefinedBehaviour,
                Outcome::Unanswered(_, fault) => matches!(fault, Fault::Refused | Fault::OverLimit),
            };
            outcomes.map(|outcome| outcome.filter(is_final)).collect()
        })
    }
}

fn next_batch(inputs: &mut dyn Source, most: usize) -> Result<Vec<Trial>> {
    let mut batch: Vec<Trial> = Vec::new();
    while batch.len() < most
        && batch.last().is_none_or(|last| last.cells() <= LARGE_INPUT_CELLS)
        && let Some(trial) = inputs.next_trial()?
    {
        batch.push(trial);
    }
    Ok(batch)
}

/// Such as "3 cases, the first 5x8".
pub fn size_of_input(trial: &Trial) -> String {
    let Some(first) = trial.cases.first() else { return counted(trial.input.len(), "byte") };
    format!("{}, the first {}", counted(trial.cases.len(), "case"), first.layer_size())
}

impl Summary {
    /// Takes in what happened on one input, and says whether the search goes on.
    fn record(&mut self, trial: Trial, seen: Outcome, inputs: &mut dyn Source) -> ControlFlow<()> {
        if let Outcome::Passed(run) | Outcome::Failed(run, _) = &seen {
            self.tried += 1;
            self.coverage.note(&trial);
            self.peaks.note(run);
        }
        match seen {
            Outcome::Passed(_) => {}
            Outcome::Failed(_, Failure { verdict: Verdict::Unknown, reason }) => {
                self.unknown.get_or_insert((reason, size_of_input(&trial)));
            }
            Outcome::Failed(run, failure) => {
                // After undefined behaviour, the search goes on for a real failure.
                let (is_real, is_ours) = (failure.verdict.is_sure_failure(), trial.seed.is_none());
                let beats = |old: &Counterexample| {
                    !old.failure.verdict.is_sure_failure() || trial.cells() < old.trial.cells()
                };
                // An input that we did not make cannot be shrunk, so we look for a shorter one.
                if is_real && !is_ours {
                    inputs.avoid_larger_than(&trial);
                }
                if self.counterexample.as_ref().is_none_or(|old| is_real && beats(old)) {
                    self.counterexample = Some(Counterexample { trial, run, failure });
                    self.found_on = self.tried;
                }
                if is_real && is_ours {
                    return ControlFlow::Break(());
                }
            }
            Outcome::Unanswered(run, fault @ (Fault::Refused | Fault::OverLimit)) => {
                if fault == Fault::OverLimit {
                    inputs.avoid_larger_than(&trial);
                    self.over_limit += 1;
                } else {
                    self.refused += 1;
                }
                self.first_dropped.get_or_insert_with(|| Unanswered::new(fault, trial, run));
            }
            Outcome::Unanswered(run, fault) => {
                self.bad_reference = Some(Unanswered::new(fault, trial, run));
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}
