//! What is carried from one sample to the next.

use super::budget::CheckedBudget;
use super::outcome::Outcome;
use crate::judge::{Offsets, Peaks, Verdict};

#[derive(Default)]
pub struct Tally {
    pub samples: usize,
    pub passed: usize,
    /// A bad sample does not count as a failed run, and nor does a run with no verdict.
    pub has_failed_run: bool,
    pub peaks: Peaks,
    pub offsets: Offsets,
    pub budget: CheckedBudget,
}

impl Tally {
    pub fn count(&mut self, outcome: &Outcome) {
        self.samples += 1;
        match outcome {
            Outcome::Passed { .. } => self.passed += 1,
            Outcome::Failed { failure, .. } if failure.verdict != Verdict::Unknown => {
                self.has_failed_run = true;
            }
            Outcome::Failed { .. } | Outcome::BadSample { .. } => {}
        }
    }

    pub fn all_passed(&self) -> bool {
        self.passed == self.samples
    }
}
