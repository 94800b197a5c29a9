//! Says when a program fails: finds a property that every failing input has.
//!
//! Each property of the failing input is a suspect. We run random inputs with it and without it,
//! and then inputs that differ from a failure by one cell. One failure without the property clears
//! it. It is reported only when so many failures have it that chance is no explanation.

mod evidence;
mod pool;
mod properties;
#[cfg(test)]
mod tests;

use super::prober::{MAX_PROBE_BYTES, Prober};
use crate::judge::Ending;
use crate::problem::Case;
use crate::stress::trial::Trial;
use crate::support::random::Random;
use crate::support::wording::counted;
use evidence::{Evidence, Sample};
use properties::{PROPERTIES, Property};
use std::collections::HashSet;

/// The random inputs to run with a property, and without it. Those without it are the controls.
const INPUTS_WITH: usize = 20;
const INPUTS_WITHOUT: usize = 90;
/// If few of those with it fail, we go on to this many.
const MOST_INPUTS_WITH: usize = 120;
/// A property that nearly every input has explains nothing.
const FEWEST_INPUTS_WITHOUT: usize = 20;
/// A few inputs without the property are run for each other property, however rare that is.
const INPUTS_PER_RIVAL: usize = 3;
/// How many neighbours of the failures to make, and how many of them to run.
const NEIGHBOUR_DRAWS: usize = 400;
const NEIGHBOURS: usize = 30;
/// How often chance alone may make some property look guilty. All the properties share this
/// allowance (Bonferroni's correction).
const ACCEPTED_CHANCE: f64 = 0.001;
/// Any seed will do. A fixed one gives the same report every time.
const SEED: u64 = 0;

pub fn when_it_fails(prober: &Prober<'_>) -> Option<String> {
    // Each further time-out would take the whole time limit.
    if !prober.can_probe() || !prober.has_ended() || prober.failing.input.len() > MAX_PROBE_BYTES {
        return None;
    }
    let failing_sides = prober.failing.cases.iter().max_by_key(|case| case.cells())?.sides();
    let pool = pool::random_inputs(prober.problem, failing_sides, SEED);
    let failures = vec![prober.failing.clone()];
    let mut inquiry = Inquiry { prober, pool: &pool, failures, has_timed_out: false };
    for property in PROPERTIES {
        if let Some(evidence) = inquiry.prove(property) {
            return Some(in_words(property, &evidence));
        }
    }
    None
}

fn in_words(property: &Property, evidence: &Evidence) -> String {
    let Property { place, advice, .. } = property;
    let failed = evidence.failures().count();
    let tried = counted(evidence.with_property(), "such input");
    let others = evidence.without_property();
    format!("it fails only where {place} ({failed} of {tried}; right on {others} others). {advice}")
}

struct Inquiry<'a> {
    prober: &'a Prober<'a>,
    pool: &'a [Trial],
    /// Every failure so far. One that was found for one property may clear another.
    failures: Vec<Trial>,
    /// One time-out ends the inquiry, since each takes the whole time limit.
    has_timed_out: bool,
}

/// The program failed on an input that lacks the property, so the property is not the cause.
struct Cleared;

/// What came of trying the program on one input.
#[derive(PartialEq)]
enum Attempt {
    Passed,
    Failed,
    /// The reference refuses the input, or we can run no more.
    NotRun,
}

impl Inquiry<'_> {
    /// `None` if the program fails without the property, or the evidence is too weak.
    fn prove(&mut self, property: &Property) -> Option<Evidence> {
        if !self.failures.iter().all(|failure| self.has(property, failure)) {
            return None;
        }
        let (with, without): (Vec<&Trial>, Vec<&Trial>) =
            self.pool.iter().partition(|input| self.has(property, input));
        let controls = self.controls_among(&without);

        let mut evidence = Evidence::default();
        let unused_controls = self.compare(&with, &controls, &mut evidence).ok()?;
        if self.has_timed_out || evidence.failures().count() == 0 {
            return None;
        }

        // A slow program may have no time for all of these. Then the report gives a smaller count.
        let neighbours = self.neighbours_without(property, &controls);
        for control in neighbours.iter().chain(unused_controls) {
            self.run_control(control, &mut evidence).ok()?;
        }
        let is_proven =
            evidence.without_property() >= FEWEST_INPUTS_WITHOUT && is_convincing(&evidence);
        if is_proven { Some(evidence) } else { None }
    }

    /// Runs the first controls, and then an input with the property and a control by turns, until
    /// the evidence is convincing. Returns the controls that it did not get to.
    fn compare<'t>(
        &mut self,
        with_property: &[&Trial],
        controls: &[&'t Trial],
        evidence: &mut Evidence,
    ) -> Result<Vec<&'t Trial>, Cleared> {
        let mut controls_left = controls.iter().copied();
        for control in controls_left.by_ref().take(FEWEST_INPUTS_WITHOUT) {
            self.run_control(control, evidence)?;
        }
        for input in with_property.iter().take(MOST_INPUTS_WITH) {
            if evidence.with_property() >= INPUTS_WITH && is_convincing(evidence) {
                break;
            }
            self.run_with_property(input, evidence);
            if let Some(control) = controls_left.next() {
                self.run_control(control, evidence)?;
            }
        }
        Ok(controls_left.collect())
    }

    fn must_stop(&self) -> bool {
        self.has_timed_out || !self.prober.has_runs_left()
    }

    fn has(&self, property: &Property, input: &Trial) -> bool {
        property.holds_in(self.prober.problem, &input.cases)
    }

    /// The inputs to run, of those that lack the property. A few with each other property come
    /// first, since the program may have a second mistake.
    fn controls_among<'t>(&self, inputs: &[&'t Trial]) -> Vec<&'t Trial> {
        let mut chosen = Vec::new();
        for rival in PROPERTIES {
            let with_rival = inputs.iter().filter(|input| self.has(rival, input));
            chosen.extend(with_rival.take(INPUTS_PER_RIVAL));
        }
        chosen.extend(inputs.iter().take(INPUTS_WITHOUT));

        let mut seen = HashSet::new();
        chosen.retain(|trial: &&Trial| seen.insert(&trial.input));
        chosen
    }

    /// Inputs that differ from a failure by one cell, and lack the property.
    fn neighbours_without(&self, property: &Property, already_run: &[&Trial]) -> Vec<Trial> {
        let mut random = Random::new(SEED);
        let mut neighbours = Vec::new();
        for failure in self.failures.iter().cycle().take(NEIGHBOUR_DRAWS) {
            let Some(input) = pool::neighbour(self.prober.problem, failure, &mut random) else {
                continue;
            };
            let is_new = !neighbours.contains(&input) && !already_run.contains(&&input);
            if is_new && !self.has(property, &input) {
                neighbours.push(input);
            }
            if neighbours.len() == NEIGHBOURS {
                break;
            }
        }
        neighbours
    }

    fn run_with_property(&mut self, input: &Trial, evidence: &mut Evidence) {
        let attempt = self.attempt(input);
        if attempt != Attempt::NotRun {
            let has_failed = attempt == Attempt::Failed;
            let cells = cells_of_largest_case(input);
            evidence.samples.push(Sample { has_property: true, has_failed, cells });
        }
    }

    /// Runs an input that lacks the property.
    fn run_control(&mut self, input: &Trial, evidence: &mut Evidence) -> Result<(), Cleared> {
        match self.attempt(input) {
            Attempt::Failed => return Err(Cleared),
            Attempt::Passed => {
                let cells = cells_of_largest_case(input);
                evidence.samples.push(Sample { has_property: false, has_failed: false, cells });
            }
            Attempt::NotRun => {}
        }
        Ok(())
    }

    /// Runs the program, and remembers a failure or a time-out.
    fn attempt(&mut self, input: &Trial) -> Attempt {
        if self.must_stop() {
            return Attempt::NotRun;
        }
        let Some(answered) = self.prober.trial(input.cases.clone()) else { return Attempt::NotRun };
        let Some(run) = self.prober.run_on(&answered) else { return Attempt::NotRun };
        if run.ending == Ending::TimedOut {
            self.has_timed_out = true;
        }
        if self.prober.tester.judge(&answered, &run).is_none() {
            return Attempt::Passed;
        }
        self.failures.push(answered);
        Attempt::Failed
    }
}

fn is_convincing(evidence: &Evidence) -> bool {
    // From corner to corner, the start is the goal only in a maze of one cell. There are no more
    // inputs to be had, so it is enough that it fails there.
    let mut with_property = evidence.samples.iter().filter(|sample| sample.has_property);
    let is_one_cell = with_property.all(|sample| sample.cells == 1);
    if is_one_cell {
        return evidence.failures().count() > 0;
    }
    evidence.chance() < ACCEPTED_CHANCE / PROPERTIES.len() as f64
}

fn cells_of_largest_case(input: &Trial) -> usize {
    input.cases.iter().map(Case::cells).max().unwrap_or(0)
}
