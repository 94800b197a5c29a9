//! Runs a program on input after input, until it fails.
//!
//! Starting Python or Java takes longer than solving a small maze, so several runs go in parallel,
//! and meanwhile the next input is made. Their outcomes are noted in the order of the inputs.
//! Other runs may slow a run down, or write to the same file. A judge runs a program alone, so
//! every failure is run again alone before it counts.

use super::budget::Budget;
use super::source::{Source, Turn};
use super::summary::Summary;
use super::tester::{Outcome, Tester};
use super::trial::Trial;
use crate::judge::Verdict;
use crate::support::error::Result;
use std::collections::VecDeque;
use std::thread::{self, Scope, ScopedJoinHandle};

/// The checked build is slow. So it gets only this many small inputs, and the extremes until
/// they add up to this many cells.
const CHECKED_SMALL_INPUTS: usize = 60;
const CHECKED_CELLS: usize = 1_000_000;
const MAX_IN_PARALLEL: usize = 4;
/// An input with more cells than this runs alone, and none is made meanwhile, so that we never
/// hold two large ones.
const LARGE_INPUT_CELLS: usize = 250_000;

pub struct Runner<'a> {
    tester: &'a Tester<'a>,
    inputs: &'a mut dyn Source,
    budget: Budget<'a>,
    /// The turns that the source has had. This is what `--cases` counts.
    taken: usize,
    /// The inputs that are made, but whose outcome is not yet noted. The oldest is first.
    queue: VecDeque<Job>,
    /// The cells of the extremes so far.
    extreme_cells: usize,
}

#[derive(Clone)]
struct Job {
    trial: Trial,
    is_checked: bool,
}

/// Which part of the budget is being spent.
#[derive(Clone, Copy)]
enum Stage {
    Guaranteed,
    SpareTime,
}

/// Ends with `None` if its job must be run again alone.
type Worker<'scope> = ScopedJoinHandle<'scope, Option<(Trial, Outcome)>>;

impl<'a> Runner<'a> {
    pub fn new(tester: &'a Tester<'a>, inputs: &'a mut dyn Source, budget: Budget<'a>) -> Self {
        Runner { tester, inputs, budget, taken: 0, queue: VecDeque::new(), extreme_cells: 0 }
    }

    /// Spends the guaranteed inputs, and the spare time too if they show nothing.
    pub fn find_first_failure(&mut self) -> Result<Summary> {
        let mut summary = Summary::default();
        self.run(Stage::Guaranteed, &mut summary)?;
        summary.blame_reference_if_most_were_dropped();
        if summary.counterexample.is_none() && summary.bad_reference.is_none() {
            let guaranteed = self.taken;
            self.run(Stage::SpareTime, &mut summary)?;
            if self.taken > guaranteed {
                summary.cases_to_repeat = Some(self.taken);
            }
        }
        Ok(summary)
    }

    /// Goes on after a failure. It uses no spare time, or the report would depend on the clock.
    pub fn find_another_failure(&mut self) -> Result<Summary> {
        let mut summary = Summary::default();
        self.run(Stage::Guaranteed, &mut summary)?;
        Ok(summary)
    }

    /// Ends when `summary` says so, or when the stage has no more inputs.
    fn run(&mut self, stage: Stage, summary: &mut Summary) -> Result<()> {
        let tester = self.tester;
        let mut max_workers = useful_workers();
        thread::scope(|scope| {
            // `workers[i]` runs `self.queue[i]`.
            let mut workers = VecDeque::new();
            loop {
                while workers.len() < max_workers
                    && let Some(job) = self.queue.get(workers.len())
                    && let Some(worker) = start_worker(scope, tester, job)
                {
                    workers.push_back(worker);
                }
                if self.has_room(max_workers) && self.take_turn(stage, summary)? {
                    continue;
                }

                let Some(job) = self.queue.pop_front() else { return Ok(()) };
                let size = job.trial.size_in_words();
                (tester.show_progress)(format!("input {}: {size}", summary.tried + 1));
                let mut finished = None;
                if let Some(worker) = workers.pop_front() {
                    finished = wait_for(worker);
                    if finished.is_none() {
                        // The runs may have disturbed each other, so from now on each goes alone.
                        max_workers = 0;
                        for other in workers.drain(..) {
                            wait_for(other);
                        }
                    }
                }
                let (trial, outcome) = match finished {
                    Some(finished) => finished,
                    None => job.run(tester)?,
                };
                if summary.record(trial, outcome, self.inputs).is_break() {
                    return Ok(());
                }
            }
        })
    }

    /// The queue holds a job for each worker, and one more that is ready for the first to finish.
    fn has_room(&self, max_workers: usize) -> bool {
        self.queue.len() <= max_workers && !self.queue.iter().any(Job::is_large)
    }

    /// Queues the source's next input, unless it leaves that one out. False if the stage is over.
    fn take_turn(&mut self, stage: Stage, summary: &Summary) -> Result<bool> {
        let has_failed = summary.counterexample.is_some();
        let may_go_on = match stage {
            Stage::Guaranteed => self.budget.guarantees_more(self.taken),
            Stage::SpareTime => !has_failed && self.budget.has_spare_time(),
        };
        if !may_go_on {
            return Ok(false);
        }
        match self.inputs.next_turn()? {
            Turn::End => return Ok(false),
            Turn::LeftOut => {}
            Turn::Input(trial) => {
                let is_checked = !has_failed && self.admit_to_checked_build(&trial, summary);
                self.queue.push_back(Job { trial, is_checked });
            }
        }
        self.taken += 1;
        Ok(true)
    }

    fn admit_to_checked_build(&mut self, trial: &Trial, summary: &Summary) -> bool {
        if !trial.is_extreme {
            return summary.tried + self.queue.len() < CHECKED_SMALL_INPUTS;
        }
        let has_cells_left = self.extreme_cells < CHECKED_CELLS;
        self.extreme_cells += trial.cells();
        has_cells_left
    }
}

impl Job {
    fn is_large(&self) -> bool {
        self.trial.cells() > LARGE_INPUT_CELLS
    }

    fn run(mut self, tester: &Tester<'_>) -> Result<(Trial, Outcome)> {
        let outcome = tester.test(&mut self.trial, self.is_checked)?;
        Ok((self.trial, outcome))
    }
}

/// With one core there are none, and the main thread runs every job.
fn useful_workers() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    if cores == 1 { 0 } else { cores.min(MAX_IN_PARALLEL) }
}

/// `None` if the job must run alone: it is large, or the system has no thread for it.
fn start_worker<'scope>(
    scope: &'scope Scope<'scope, '_>,
    tester: &'scope Tester<'_>,
    job: &Job,
) -> Option<Worker<'scope>> {
    if job.is_large() {
        return None;
    }
    let job = job.clone();
    let work = move || {
        // An error may be due to the other runs too. If it is not, it comes again.
        let (trial, outcome) = job.run(tester).ok()?;
        if needs_second_run(&outcome) { None } else { Some((trial, outcome)) }
    };
    thread::Builder::new().spawn_scoped(scope, work).ok()
}

fn wait_for(worker: Worker<'_>) -> Option<(Trial, Outcome)> {
    worker.join().ok()?
}

/// Whether a run beside others is too little evidence for this outcome.
fn needs_second_run(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::Passed(_) => false,
        Outcome::Failed(_, failure) => failure.verdict != Verdict::UndefinedBehaviour,
        Outcome::Unanswered(_, fault) => !fault.only_drops_input(),
    }
}
