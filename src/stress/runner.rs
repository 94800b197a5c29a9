//! Runs a program on input after input, until it fails.
//!
//! Starting Python or Java takes longer than solving a small maze, so several runs go in parallel.
//! That may slow a run down, or let two of them write to one file. A judge runs a program alone,
//! so every failure is run again alone before it counts.

use super::inputs::Inputs;
use super::trial::Trial;
use crate::judge::{Ending, Failure, Peaks, Program, Run};
use crate::problem::Problem;
use crate::support::error::Result;
use std::ffi::OsString;
use std::thread;
use std::time::Instant;

const MAX_IN_PARALLEL: usize = 4;
/// An input with more cells than this ends its batch, so that we never hold two large ones.
const LARGE_INPUT_CELLS: usize = 250_000;

/// Anything that can be run on an input: a real program, or in a unit test a Rust function.
pub trait Solution: Sync {
    fn run(&self, input: &[u8], answer_length: usize) -> Result<Run>;

    /// The command that runs it.
    fn words(&self) -> &[OsString];
}

impl Solution for Program<'_> {
    fn run(&self, input: &[u8], answer_length: usize) -> Result<Run> {
        Program::run(self, input, answer_length)
    }

    fn words(&self) -> &[OsString] {
        &self.words
    }
}

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub program: &'a dyn Solution,
    /// If there is one, its output takes the place of our answer.
    pub reference: Option<&'a dyn Solution>,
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
    Failed(Run, Failure),
    /// The reference gave no answer. This is its run.
    Dropped(Run),
}

#[derive(Default)]
pub struct Summary {
    /// The inputs that got a verdict.
    pub tried: usize,
    pub peaks: Peaks,
    pub counterexample: Option<Counterexample>,
    /// Whether random inputs were left out, because the deadline had passed.
    pub ran_out_of_time: bool,
    pub dropped: Dropped,
}

/// The inputs to which the reference gave no answer.
#[derive(Default)]
pub struct Dropped {
    pub timed_out: usize,
    pub failed: usize,
    /// The shortest dropped input, and the reference's run on it.
    pub example: Option<(Trial, Run)>,
}

impl Tester<'_> {
    pub fn judge(&self, trial: &Trial, run: &Run) -> Option<Failure> {
        trial.checker(self.problem).judge(run)
    }

    /// Gives the trial the reference's answer, if there is a reference, and judges the program.
    pub fn test(&self, trial: &mut Trial) -> Result<Outcome> {
        if let Some(reference) = self.reference {
            let run =
                reference.run(&trial.input, trial.expected.len().max(4 * trial.input.len()))?;
            if run.ending != Ending::Finished {
                return Ok(Outcome::Dropped(run));
            }
            trial.expected = run.stdout;
        }
        let run = self.program.run(&trial.input, trial.expected.len())?;
        Ok(match self.judge(trial, &run) {
            Some(failure) => Outcome::Failed(run, failure),
            None => Outcome::Passed(run),
        })
    }

    pub fn run_until_failure(
        &self,
        inputs: &mut Inputs<'_>,
        deadline: Option<Instant>,
    ) -> Result<Summary> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut in_parallel = cores.min(MAX_IN_PARALLEL);
        let mut summary = Summary::default();
        loop {
            let may_stop = inputs.has_only_random_left();
            let mut batch = next_batch(inputs, in_parallel);
            if batch.is_empty() {
                return Ok(summary);
            }
            if may_stop && deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Ok(Summary { ran_out_of_time: true, ..summary });
            }
            let size = batch[0].mazes[0].layer_size();
            (self.show_progress)(format!("input {} of {}: {size}", inputs.made, inputs.wanted));
            let (was_in_parallel, outcomes) = (batch.len() > 1, self.test_in_parallel(&mut batch));
            for (mut trial, outcome) in batch.into_iter().zip(outcomes) {
                let outcome = match outcome {
                    Some(outcome @ (Outcome::Passed(_) | Outcome::Dropped(_))) => outcome,
                    _ => {
                        if was_in_parallel {
                            in_parallel = 1;
                        }
                        self.test(&mut trial)?
                    }
                };
                match outcome {
                    Outcome::Passed(run) => {
                        summary.tried += 1;
                        summary.peaks.note(&run);
                    }
                    Outcome::Failed(run, failure) => {
                        summary.tried += 1;
                        summary.counterexample = Some(Counterexample { trial, run, failure });
                        return Ok(summary);
                    }
                    Outcome::Dropped(run) => {
                        if run.ending == Ending::TimedOut {
                            inputs.avoid_larger_than(&trial);
                        }
                        summary.dropped.add(trial, run);
                    }
                }
            }
        }
    }

    /// A trial that was not run gets `None`. A batch of one needs no thread, so it is left to the caller.
    fn test_in_parallel(&self, batch: &mut [Trial]) -> Vec<Option<Outcome>> {
        if batch.len() == 1 {
            return vec![None];
        }
        thread::scope(|scope| {
            let start =
                |trial| thread::Builder::new().spawn_scoped(scope, move || self.test(trial));
            let threads: Vec<_> = batch.iter_mut().map(start).collect();
            threads.into_iter().map(|thread| thread.ok()?.join().ok()?.ok()).collect()
        })
    }
}

fn next_batch(inputs: &mut Inputs<'_>, most: usize) -> Vec<Trial> {
    let mut batch: Vec<Trial> = Vec::new();
    while batch.len() < most
        && batch.last().is_none_or(|last| last.cells() <= LARGE_INPUT_CELLS)
        && let Some(trial) = inputs.next()
    {
        batch.push(trial);
    }
    batch
}

impl Summary {
    /// If most inputs were dropped, passing the rest proves little.
    pub fn has_verdict(&self) -> bool {
        self.counterexample.is_some() || self.dropped.timed_out + self.dropped.failed <= self.tried
    }
}

impl Dropped {
    fn add(&mut self, trial: Trial, run: Run) {
        if run.ending == Ending::TimedOut {
            self.timed_out += 1;
        } else {
            self.failed += 1;
        }
        if self.example.as_ref().is_none_or(|(old, _)| trial.input.len() < old.input.len()) {
            self.example = Some((trial, run));
        }
    }
}
