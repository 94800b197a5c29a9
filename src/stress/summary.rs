//! What has been seen on the inputs so far, and whether that ends the search.

use super::coverage::Coverage;
use super::reference::{Fault, Unanswered};
use super::source::Source;
use super::tester::Outcome;
use super::trial::Trial;
use crate::judge::{Failure, Peaks, Run, Verdict};
use std::ops::ControlFlow;

#[derive(Default)]
pub struct Summary {
    /// The inputs on which the program was judged.
    pub tried: usize,
    pub coverage: Coverage,
    pub peaks: Peaks,
    pub counterexample: Option<Counterexample>,
    /// The number of the input that the counterexample came from.
    pub found_on: usize,
    /// Set if the search went on in spare time. `--cases` with this number tries the same inputs.
    pub cases_to_repeat: Option<usize>,
    /// The first input with the verdict `Unknown`.
    pub unknown: Option<Undecided>,
    /// The inputs that were dropped because the reference refused them.
    pub refused: usize,
    /// The inputs that were dropped because the reference went over a limit.
    pub over_limit: usize,
    first_dropped: Option<Unanswered>,
    /// The first failure on an input that has a `doubt`. It convicts nobody.
    pub doubtful: Option<Counterexample>,
    /// If this is set, the reference cannot be trusted, and there is no verdict.
    pub bad_reference: Option<Unanswered>,
}

/// An input on which the program fails, and what it did there.
pub struct Counterexample {
    pub trial: Trial,
    pub run: Run,
    pub failure: Failure,
}

/// An input on which the output was right, but we cannot tell what a judge would say.
pub struct Undecided {
    pub reason: String,
    /// Such as "3 cases, the first 5x8".
    pub size: String,
}

impl Counterexample {
    /// False for undefined behaviour, where the output was right.
    pub fn is_sure_failure(&self) -> bool {
        self.failure.verdict.is_sure_failure()
    }

    /// A sure failure beats undefined behaviour, and a sure failure on a larger input.
    fn beats(&self, other: &Counterexample) -> bool {
        if !self.is_sure_failure() {
            return false;
        }
        !other.is_sure_failure() || self.trial.cells() < other.trial.cells()
    }
}

impl Summary {
    /// Takes in what happened on one input, and says whether the search goes on.
    pub(super) fn record(
        &mut self,
        trial: Trial,
        outcome: Outcome,
        inputs: &mut dyn Source,
    ) -> ControlFlow<()> {
        match outcome {
            Outcome::Passed(run) => {
                self.count(&trial, &run);
                ControlFlow::Continue(())
            }
            Outcome::Failed(run, failure) if trial.doubt.is_some() => {
                self.doubtful.get_or_insert(Counterexample { trial, run, failure });
                ControlFlow::Continue(())
            }
            Outcome::Failed(run, failure) => {
                self.count(&trial, &run);
                self.record_failure(Counterexample { trial, run, failure }, inputs)
            }
            Outcome::Unanswered(run, fault) if fault.only_drops_input() => {
                self.record_dropped(trial, run, fault, inputs);
                ControlFlow::Continue(())
            }
            Outcome::Unanswered(run, fault) => {
                self.bad_reference = Some(Unanswered::new(fault, trial, run));
                ControlFlow::Break(())
            }
        }
    }

    /// If most inputs were dropped, passing the rest proves little.
    pub(super) fn blame_reference_if_most_were_dropped(&mut self) {
        let dropped = self.refused + self.over_limit;
        if dropped > self.tried && self.counterexample.is_none() {
            self.bad_reference = self.first_dropped.take();
        }
    }

    fn count(&mut self, trial: &Trial, run: &Run) {
        self.tried += 1;
        self.coverage.note(trial);
        self.peaks.note(run);
    }

    fn record_failure(
        &mut self,
        found: Counterexample,
        inputs: &mut dyn Source,
    ) -> ControlFlow<()> {
        if found.failure.verdict == Verdict::Unknown {
            if self.unknown.is_none() {
                let size = found.trial.size_in_words();
                self.unknown = Some(Undecided { reason: found.failure.reason, size });
            }
            return ControlFlow::Continue(());
        }
        let next = if !found.is_sure_failure() {
            // After undefined behaviour, the search goes on for a sure failure.
            ControlFlow::Continue(())
        } else if found.trial.is_from_users_generator() {
            // An input that we did not make cannot be shrunk, so we look for a shorter one.
            inputs.avoid_larger_than(&found.trial);
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        };
        if self.counterexample.as_ref().is_none_or(|best| found.beats(best)) {
            self.counterexample = Some(found);
            self.found_on = self.tried;
        }
        next
    }

    fn record_dropped(&mut self, trial: Trial, run: Run, fault: Fault, inputs: &mut dyn Source) {
        if fault == Fault::OverLimit {
            inputs.avoid_larger_than(&trial);
            self.over_limit += 1;
        } else {
            self.refused += 1;
        }
        if self.first_dropped.is_none() {
            self.first_dropped = Some(Unanswered::new(fault, trial, run));
        }
    }
}
