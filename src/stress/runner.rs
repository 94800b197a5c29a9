//! Runs a program on input after input, until it fails.
//!
//! Starting Python or Java takes longer than solving a small maze, so several runs go in parallel.
//! That may slow a run down, or let two of them write to one file. A judge runs a program alone,
//! so every failure is run again alone before it counts.

use super::inputs::Inputs;
use super::trial::Trial;
use crate::judge::{Failure, Peaks, Program, Run};
use crate::problem::Problem;
use crate::support::error::Result;
use std::thread;
use std::time::Instant;

const MAX_IN_PARALLEL: usize = 4;
/// An input with more cells than this ends its batch, so that we never hold two large ones.
const LARGE_INPUT_CELLS: usize = 250_000;

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
}

/// An input on which the program fails, and what it did there.
pub struct Counterexample {
    pub trial: Trial,
    pub run: Run,
    pub failure: Failure,
}

#[derive(Default)]
pub struct Summary {
    pub tried: usize,
    pub peaks: Peaks,
    pub counterexample: Option<Counterexample>,
    /// Whether random inputs were left out, because the deadline had passed.
    pub ran_out_of_time: bool,
}

impl Tester<'_> {
    pub fn run(&self, trial: &Trial) -> Result<Run> {
        self.program.run(&trial.input, trial.expected.len())
    }

    pub fn judge(&self, trial: &Trial, run: &Run) -> Option<Failure> {
        trial.checker(self.problem).judge(run)
    }

    /// `show` is told the number of each input, to show the progress.
    pub fn run_until_failure(
        &self,
        mut inputs: Inputs<'_>,
        deadline: Option<Instant>,
        show: impl Fn(usize, &Trial),
    ) -> Result<Summary> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut in_parallel = cores.min(MAX_IN_PARALLEL);
        let mut summary = Summary::default();
        loop {
            let may_stop = inputs.has_only_random_left();
            let mut batch: Vec<Trial> = Vec::new();
            while batch.len() < in_parallel
                && batch.last().is_none_or(|last| last.cells() <= LARGE_INPUT_CELLS)
                && let Some(trial) = inputs.next()
            {
                batch.push(trial);
            }
            if batch.is_empty() {
                return Ok(summary);
            }
            if may_stop && deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Ok(Summary { ran_out_of_time: true, ..summary });
            }
            show(summary.tried + 1, &batch[0]);
            let was_in_parallel = batch.len() > 1;
            let passing_runs = self.passing_runs(&batch);
            for (trial, passing_run) in batch.into_iter().zip(passing_runs) {
                summary.tried += 1;
                if let Some(run) = passing_run {
                    summary.peaks.note(&run);
                    continue;
                }
                if was_in_parallel {
                    in_parallel = 1;
                }
                let run = self.run(&trial)?;
                summary.peaks.note(&run);
                if let Some(failure) = self.judge(&trial, &run) {
                    summary.counterexample = Some(Counterexample { trial, run, failure });
                    return Ok(summary);
                }
            }
        }
    }

    /// Runs a batch in parallel. A trial that does not pass gets `None`, and must be run alone.
    fn passing_runs(&self, batch: &[Trial]) -> Vec<Option<Run>> {
        if batch.len() == 1 {
            return vec![None];
        }
        let pass = |trial| self.run(trial).ok().filter(|run| self.judge(trial, run).is_none());
        thread::scope(|scope| {
            let start = |trial| thread::Builder::new().spawn_scoped(scope, move || pass(trial));
            let threads: Vec<_> = batch.iter().map(start).collect();
            threads.into_iter().map(|thread| thread.ok()?.join().ok()?).collect()
        })
    }
}
