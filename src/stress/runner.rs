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
use super::workers::Workers;
use crate::judge::Verdict;
use crate::support::error::Result;
use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::thread::{self, Scope};

/// The checked build is slow. So it gets only this many small inputs, and the extremes until
/// they add up to this many cells.
const CHECKED_SMALL_INPUTS: usize = 60;
const CHECKED_CELLS: usize = 1_000_000;
/// An input with more cells and list lines than this runs alone, and none is made meanwhile, so
/// that we never hold two large ones.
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

/// A job that has been run.
struct Finished {
    trial: Trial,
    outcome: Outcome,
}

/// The jobs at the front of the runner's queue that the workers have been given.
struct ParallelRuns<'scope> {
    workers: Workers<'scope>,
    /// `results[i]` belongs to `queue[i]`. It brings `None` if the job must be run again alone.
    results: VecDeque<Receiver<Option<Finished>>>,
    /// How many jobs the workers may have at once. With 0, the runner runs each job itself.
    capacity: usize,
}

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
        thread::scope(|scope| self.run_with(ParallelRuns::start(scope), stage, summary))
    }

    fn run_with<'scope>(
        &mut self,
        mut parallel: ParallelRuns<'scope>,
        stage: Stage,
        summary: &mut Summary,
    ) -> Result<()>
    where
        'a: 'scope,
    {
        let tester = self.tester;
        loop {
            parallel.submit_from(&self.queue, tester);
            if self.has_room(parallel.capacity) && self.take_turn(stage, summary)? {
                continue;
            }

            let Some(job) = self.queue.pop_front() else { return Ok(()) };
            let size = job.trial.size_in_words();
            (tester.show_progress)(format!("input {}: {size}", summary.tried + 1));
            let finished = match parallel.wait_for_oldest() {
                Some(finished) => finished,
                None => job.run(tester)?,
            };
            if summary.record(finished.trial, finished.outcome, self.inputs).is_break() {
                return Ok(());
            }
        }
    }

    /// The queue holds the jobs that the workers have, and one more that is ready to follow them.
    fn has_room(&self, capacity_of_workers: usize) -> bool {
        self.queue.len() <= capacity_of_workers && !self.queue.iter().any(Job::is_large)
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

    /// Whether the checked build gets this input too. An extreme counts towards `CHECKED_CELLS`.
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
        let list_lines: usize = self.trial.cases.iter().map(|case| case.list.lines).sum();
        self.trial.cells() + list_lines > LARGE_INPUT_CELLS
    }

    fn run(mut self, tester: &Tester<'_>) -> Result<Finished> {
        let outcome = tester.test(&mut self.trial, self.is_checked)?;
        Ok(Finished { trial: self.trial, outcome })
    }

    /// `None` if the job must be run again alone.
    fn run_beside_others(self, tester: &Tester<'_>) -> Option<Finished> {
        // An error may be due to the other runs too. If it is not, it comes again.
        let finished = self.run(tester).ok()?;
        if needs_second_run(&finished.outcome) { None } else { Some(finished) }
    }
}

impl<'scope> ParallelRuns<'scope> {
    fn start(scope: &'scope Scope<'scope, '_>) -> ParallelRuns<'scope> {
        let workers = Workers::start(scope);
        // One job more than there are workers, so that the first to finish need not wait for us.
        let capacity = if workers.count == 0 { 0 } else { workers.count + 1 };
        ParallelRuns { workers, results: VecDeque::new(), capacity }
    }

    /// Gives the workers as many more jobs as they may have, but stops at a large one.
    fn submit_from(&mut self, queue: &VecDeque<Job>, tester: &'scope Tester<'_>) {
        while self.results.len() < self.capacity
            && let Some(job) = queue.get(self.results.len())
            && !job.is_large()
        {
            let job = job.clone();
            self.results.push_back(self.workers.submit(move || job.run_beside_others(tester)));
        }
    }

    /// `None` if the oldest job must run alone. Then no other is running any more.
    fn wait_for_oldest(&mut self) -> Option<Finished> {
        let oldest = self.results.pop_front()?;
        if let Ok(Some(finished)) = oldest.recv() {
            return Some(finished);
        }
        // The runs may have disturbed each other, so from now on each goes alone.
        self.capacity = 0;
        for other in self.results.drain(..) {
            other.recv().ok();
        }
        None
    }
}

/// Whether a run beside others is too little evidence for this outcome.
fn needs_second_run(outcome: &Outcome) -> bool {
    match outcome {
        Outcome::Passed(_) => false,
        Outcome::Failed(_, failure) => failure.verdict != Verdict::UndefinedBehaviour,
        Outcome::Unanswered(_, fault) => !fault.only_drops_input(),
    }
}
