//! Runs a program on one input, and judges what it did.

use super::reference::{Fault, fault_in_ending};
use super::trial::Trial;
use crate::judge::{Checker, Failure, Oracle, Run, Solution, Verdict};
use crate::problem::Problem;
use crate::support::error::Result;

/// A program's output is limited by the length of the answer. Where we do not know the answer, we
/// allow for one that is this many times as long as the input.
const ANSWER_BYTES_PER_INPUT_BYTE: usize = 4;

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub program: &'a dyn Solution,
    pub oracle: Oracle<'a>,
    pub show_progress: &'a (dyn Fn(String) + Sync),
}

pub enum Outcome {
    Passed(Run),
    /// The verdict may be `Unknown`.
    Failed(Run, Failure),
    /// This is the reference's run.
    Unanswered(Run, Fault),
}

impl Tester<'_> {
    pub fn clear_progress(&self) {
        (self.show_progress)(String::new());
    }

    /// Only a failure that any judge would see counts.
    pub fn judge(&self, trial: &Trial, run: &Run) -> Option<Failure> {
        let failure = trial.checker(self.problem).judge(run)?;
        if failure.verdict.is_sure_failure() { Some(failure) } else { None }
    }

    /// Judges the program, and if it passes and `is_checked`, its checked build too. If it fails,
    /// the trial gets the reference's answer, if there is one.
    pub fn test(&self, trial: &mut Trial, is_checked: bool) -> Result<Outcome> {
        let Some(reference) = self.oracle.reference() else {
            return self.compare(trial, &trial.expected, is_checked);
        };
        let reference_run = reference.run(&trial.input, longest_likely_answer(trial))?;
        if let Some(fault) = fault_in_ending(&reference_run) {
            return Ok(Outcome::Unanswered(reference_run, fault));
        }
        let outcome = self.compare(trial, &reference_run.stdout, is_checked)?;
        if let Outcome::Failed(_, failure) = &outcome {
            if failure.verdict.is_sure_failure() && self.disagrees_with_us(trial, &reference_run) {
                return Ok(Outcome::Unanswered(reference_run, Fault::Disagrees));
            }
            trial.expected = reference_run.stdout;
        }
        Ok(outcome)
    }

    /// Runs the program, and judges it by `expected`, whoever gave that answer.
    fn compare(&self, trial: &Trial, expected: &str, is_checked: bool) -> Result<Outcome> {
        let answer_length =
            if expected.is_empty() { longest_likely_answer(trial) } else { expected.len() };
        let run = self.program.run(&trial.input, answer_length)?;
        let comparison = Checker { problem: self.problem, input: &trial.input, expected };
        if let Some(failure) = self.oracle.judge(&comparison, &run)? {
            return Ok(Outcome::Failed(run, failure));
        }
        let is_right = true;
        if is_checked
            && let Some(reason) = self.oracle.examine(self.program, &comparison, &run, is_right)
        {
            let failure = Failure { verdict: Verdict::UndefinedBehaviour, reason };
            return Ok(Outcome::Failed(run, failure));
        }
        Ok(Outcome::Passed(run))
    }

    fn disagrees_with_us(&self, trial: &Trial, reference_run: &Run) -> bool {
        self.oracle.can_give_second_opinion()
            && trial.checker(self.problem).fault_in(&reference_run.stdout).is_some()
    }
}

fn longest_likely_answer(trial: &Trial) -> usize {
    trial.expected.len().max(ANSWER_BYTES_PER_INPUT_BYTE * trial.input.len())
}
