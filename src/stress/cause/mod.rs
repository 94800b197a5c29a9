//! Names the mistake behind a failure, if a known one explains it.
//!
//! A wrong guess is worse than none. So a mistake must explain what the program did on the failing
//! input and on several more, called probes: some on which the mistake would change the output, and
//! some on which it would not.

mod another_problem;
mod leftovers;
mod limits;
mod negative_index;
mod predictions;
mod prober;
mod rules;
mod slowness;
mod symptoms;
#[cfg(test)]
mod tests;
mod unread;
mod variations;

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
    predictions::line_ends_as_cells,
    predictions::counts_visits,
    symptoms::start_is_goal,
    leftovers::leftover_state,
    symptoms::first_route,
    symptoms::rows_for_columns,
    negative_index::negative_index,
    slowness::broken_by_too_many_routes,
    limits::small_type,
    limits::small_array,
    rules::broken_rule,
    slowness::growing_time,
];

pub enum Cause {
    /// One sentence: what is wrong, and what to change.
    Likely(String),
    Unknown,
    /// The program is so slow that not every mistake could be tested.
    OutOfTime,
}

pub fn likely_cause(tester: &Tester<'_>, counterexample: &Counterexample) -> Cause {
    let run = &counterexample.run;
    if let Some(advice) = unread_input(tester.problem, tester.program, run) {
        return Cause::Likely(advice);
    }
    // Our probes may break a generator's promises, and only a checker knows which outputs are right.
    if counterexample.trial.is_from_users_generator() || tester.oracle.has_checker() {
        return Cause::Unknown;
    }

    let prober = Prober::new(tester, counterexample);
    for diagnosis in DIAGNOSES {
        if let Some(advice) = diagnosis(&prober) {
            return Cause::Likely(advice);
        }
    }
    if prober.is_out_of_time() { Cause::OutOfTime } else { Cause::Unknown }
}
