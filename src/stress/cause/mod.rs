//! Names the mistake behind a failure, if a known one explains it.
//!
//! A wrong guess is worse than none. So a mistake must explain what the program did on the failing
//! input and on several more, called probes: some on which the mistake would change the output, and
//! some on which it would not.

mod limits;
mod predictions;
mod prober;
mod rules;
mod symptoms;
#[cfg(test)]
mod tests;
mod unread;
mod variations;

use super::runner::{Counterexample, Tester};
use crate::judge::Ending;
use prober::Prober;
pub use unread::unread_input;

/// Tests for one mistake. If the program has it, this returns what to tell the user.
type Diagnosis = fn(&Prober<'_>) -> Option<String>;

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
        return Cause::Likely(advice.into());
    }
    // Our probes may break a generator's promises, and only a checker knows which outputs are right.
    if counterexample.trial.seed.is_some() || tester.oracle.has_checker() {
        return Cause::Unknown;
    }
    let has_ended = matches!(run.ending, Ending::Finished | Ending::Crashed(_));
    // If only a reference knows the rules, no mistake in following them can be named.
    let is_plain = tester.problem.is_only_about_walls();
    let is_wrong = has_ended && tester.oracle.has_own_answer();
    // Each diagnosis, and whether it applies. The first that is proven wins.
    let diagnoses: &[(Diagnosis, bool)] = &[
        (symptoms::deep_recursion, has_ended),
        (predictions::letter_case, is_wrong),
        (rules::usual_mistake, is_wrong && !is_plain),
        (symptoms::too_many_routes, !has_ended && is_plain),
        (variations::another_problem, is_wrong || is_plain),
        (predictions::line_ends_as_cells, is_wrong || is_plain),
        (predictions::counts_visits, is_wrong && is_plain),
        (symptoms::start_is_goal, is_wrong && is_plain),
        (symptoms::leftover_state, has_ended),
        (symptoms::first_route, is_wrong && is_plain),
        (symptoms::rows_for_columns, is_wrong),
        (symptoms::negative_index, is_wrong && is_plain),
        (symptoms::too_many_routes, is_wrong && is_plain),
        (limits::small_type, is_wrong || is_plain),
        (limits::small_array, is_wrong),
        (rules::broken_rule, is_wrong && !is_plain),
        (limits::growing_time, !has_ended),
    ];
    let prober = Prober::new(tester, counterexample);
    match diagnoses.iter().filter(|(_, applies)| *applies).find_map(|(test, _)| test(&prober)) {
        Some(advice) => Cause::Likely(advice),
        None if prober.is_out_of_time() => Cause::OutOfTime,
        None => Cause::Unknown,
    }
}
