//! The runs that support one edit, and whether they are enough to prove it.

use super::answer::{changed_trial, is_affected};
use crate::stress::cause::edits::Edit;
use crate::stress::cause::prober::{ENOUGH_PROBES, Prober};
use crate::stress::trial::Trial;
use std::collections::HashSet;

/// How many inputs to find on which a change alters the answer, and how many are needed.
pub const AFFECTED_INPUTS: usize = 8;
const FEWEST_AFFECTED_INPUTS: usize = 4;
/// A program that never finds a route fits many changes, so some unaffected inputs must
/// have a route.
const INPUTS_WITH_ROUTE: usize = 8;

/// On some input, the program's output is not the answer to the changed input.
pub struct Contradiction;

/// The inputs on which the program gave the answer to the changed input.
#[derive(Default)]
pub struct Evidence {
    /// By their text, so that none counts twice.
    pub inputs: HashSet<Vec<u8>>,
    /// Those of them that get another answer by the change.
    pub affected: Vec<Trial>,
    /// How many of the rest have a route. With a reference we cannot tell, and count them all.
    unaffected_with_route: usize,
    /// The different answers among the unaffected inputs.
    unaffected_answers: HashSet<String>,
}

impl Evidence {
    /// Adds the trial if we still need its kind.
    pub fn consider(
        &mut self,
        prober: &Prober<'_>,
        edit: Edit,
        trial: &Trial,
    ) -> Result<(), Contradiction> {
        let Some(changed) = changed_trial(prober, edit, trial) else { return Ok(()) };
        let is_needed = if is_affected(prober, trial, &changed) {
            self.affected.len() < AFFECTED_INPUTS
        } else {
            self.inputs.len() < ENOUGH_PROBES
                || (!trial.lacks_route && self.wants_answer(&trial.expected))
        };
        if is_needed || prober.has_run_on(trial) {
            self.add(prober, trial, &changed)?;
        }
        Ok(())
    }

    /// Runs the program on `trial`. Its output must be right for `changed`.
    pub fn add(
        &mut self,
        prober: &Prober<'_>,
        trial: &Trial,
        changed: &Trial,
    ) -> Result<(), Contradiction> {
        let Some(run) = prober.run_on(trial) else { return Ok(()) };
        if changed.checker(prober.problem).judge(&run).is_some() {
            return Err(Contradiction);
        }
        if !self.inputs.insert(trial.input.clone()) {
            return Ok(());
        }
        if is_affected(prober, trial, changed) {
            self.affected.push(trial.clone());
            return Ok(());
        }
        self.unaffected_answers.insert(trial.expected.clone());
        if !trial.lacks_route {
            self.unaffected_with_route += 1;
        }
        Ok(())
    }

    /// Whether one more unaffected input with a route and this answer brings us nearer to enough.
    fn wants_answer(&self, answer: &str) -> bool {
        let is_second_answer =
            self.unaffected_answers.len() == 1 && !self.unaffected_answers.contains(answer);
        self.unaffected_with_route < INPUTS_WITH_ROUTE || is_second_answer
    }

    /// One answer throughout would also fit a program that always prints the same.
    pub fn is_enough(&self) -> bool {
        self.inputs.len() >= ENOUGH_PROBES
            && self.affected.len() >= FEWEST_AFFECTED_INPUTS
            && self.unaffected_with_route >= INPUTS_WITH_ROUTE
            && self.unaffected_answers.len() > 1
    }

    /// Whether there is not only enough, but all that we set out to find.
    pub fn is_complete(&self) -> bool {
        self.is_enough() && self.affected.len() >= AFFECTED_INPUTS
    }
}
