//! Explains a failure: says what was observed, and names the mistake if a known one explains it.
//!
//! A wrong guess is worse than none. So a mistake must explain what the program did on the failing
//! input and on several more, called probes: some on which the mistake would change the output, and
//! some on which it would not.

mod another_problem;
mod changed_input;
mod changes;
mod edits;
mod endless;
mod first_route;
mod growth;
mod leftovers;
mod limits;
mod negative_index;
mod output_shape;
mod predictions;
mod prober;
mod rules;
mod slowness;
#[cfg(test)]
mod tests;
mod unread;
mod variations;
mod when;

use super::{Counterexample, Tester};
use prober::Prober;
pub use unread::unread_input;

/// Tests for one mistake. If the program has it, this returns what to tell the user. Each diagnosis
/// begins by returning `None` for the failures and problems to which it does not apply.
type Diagnosis = fn(&Prober<'_>) -> Option<String>;

/// The first that is proven wins, so an exact diagnosis comes before a vague one that also fits.
const DIAGNOSES: &[Diagnosis] = &[
    limits::deep_recursion,
    predictions::letter_case,
    rules::usual_mistake,
    slowness::stopped_by_too_many_routes,
    another_problem::another_problem,
    changed_input::mistake,
    predictions::line_ends_as_cells,
    predictions::counts_visits,
    leftovers::leftover_state,
    first_route::first_route,
    negative_index::negative_index,
    slowness::broken_by_too_many_routes,
    limits::small_type,
    limits::small_array,
    growth::growing_time,
];

/// Looks for one kind of fact about the failure, and returns it with its evidence. It is also
/// called where no probe can be run (see `Prober::can_probe`), since some facts need only the
/// failing run.
type Observation = fn(&Prober<'_>) -> Option<String>;

/// The most telling comes first.
const OBSERVATIONS: &[Observation] = &[
    endless::endless_loop,
    growth::growing_memory,
    changed_input::observation,
    output_shape::shape_of_output,
    output_shape::off_by_constant,
    when::when_it_fails,
];

/// More lines than this would bury the one that helps.
const MOST_OBSERVATIONS: usize = 3;

pub enum Cause {
    /// One sentence: what is wrong, and what to change.
    Likely(String),
    Unknown,
    /// The program is so slow that not every mistake could be tested.
    OutOfTime,
}

pub struct Findings {
    /// One sentence each, the most telling first.
    pub observed: Vec<String>,
    pub cause: Cause,
}

pub fn investigate(tester: &Tester<'_>, counterexample: &Counterexample) -> Findings {
    let mut prober = Prober::new(tester, counterexample);
    let cause = likely_cause(&prober);
    prober.begin_observing();
    let observed = OBSERVATIONS.iter().filter_map(|observation| observation(&prober));
    Findings { observed: observed.take(MOST_OBSERVATIONS).collect(), cause }
}

fn likely_cause(prober: &Prober<'_>) -> Cause {
    if let Some(advice) = unread_input(prober.problem, prober.tester.program, prober.failing_run) {
        return Cause::Likely(advice);
    }
    if !prober.can_probe() {
        return Cause::Unknown;
    }
    for diagnosis in DIAGNOSES {
        if let Some(advice) = diagnosis(prober) {
            return Cause::Likely(advice);
        }
    }
    if prober.is_out_of_time() { Cause::OutOfTime } else { Cause::Unknown }
}
