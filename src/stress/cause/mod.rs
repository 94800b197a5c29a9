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
    // If only a reference knows the rules, no mistake in following them can be named.
    let knows_rules = !tester.problem.needs_reference();
    let has_rule = tester.problem.format().rules.is_some();
    let diagnoses: &[Diagnosis] = match run.ending {
        Ending::Finished | Ending::Crashed(_) if has_rule => &[
            symptoms::deep_recursion,
            predictions::letter_case,
            rules::usual_mistake,
            variations::another_problem,
            predictions::line_ends_as_cells,
            symptoms::leftover_state,
            symptoms::rows_for_columns,
            limits::small_type,
            limits::small_array,
            rules::broken_rule,
        ],
        Ending::Finished | Ending::Crashed(_) if knows_rules => &[
            symptoms::deep_recursion,
            predictions::letter_case,
            variations::another_problem,
            predictions::line_ends_as_cells,
            predictions::counts_visits,
            symptoms::start_is_goal,
            symptoms::leftover_state,
            symptoms::first_route,
            symptoms::rows_for_columns,
            symptoms::negative_index,
            symptoms::too_many_routes,
            limits::small_type,
            limits::small_array,
        ],
        Ending::Finished | Ending::Crashed(_) => {
            &[symptoms::deep_recursion, symptoms::leftover_state]
        }
        _ if tester.problem.is_plain() => &[
            symptoms::too_many_routes,
            variations::another_problem,
            predictions::line_ends_as_cells,
            limits::small_type,
            limits::growing_time,
        ],
        _ => &[limits::growing_time],
    };
    let prober = Prober::new(tester, counterexample);
    match diagnoses.iter().find_map(|diagnosis| diagnosis(&prober)) {
        Some(advice) => Cause::Likely(advice),
        None if prober.is_out_of_time() => Cause::OutOfTime,
        None => Cause::Unknown,
    }
}
