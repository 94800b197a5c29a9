//! Names the mistake behind a failure, if a known one explains it.
//!
//! A wrong guess is worse than none. So a mistake must explain what the program did on the failing
//! input and on several more, called probes: some on which the mistake would change the output, and
//! some on which it would not.

mod predictions;
mod prober;
mod symptoms;
#[cfg(test)]
mod tests;
mod variations;

use super::runner::{Counterexample, Tester};
use crate::judge::Ending;
use prober::Prober;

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
    // The probes are answered by our solver, which a reference solution need not agree with.
    if tester.reference.is_some() {
        return Cause::Unknown;
    }
    let diagnoses: &[Diagnosis] = match counterexample.run.ending {
        Ending::TimedOut | Ending::OutOfMemory(_) | Ending::TooMuchOutput => &[
            symptoms::too_many_routes,
            symptoms::freopen,
            variations::another_problem,
            predictions::line_ends_as_cells,
        ],
        Ending::Finished | Ending::Crashed(_) => &[
            symptoms::deep_recursion,
            symptoms::freopen,
            predictions::letter_case,
            variations::another_problem,
            predictions::line_ends_as_cells,
            predictions::wall_on_an_end,
            predictions::counts_visits,
            symptoms::start_is_goal,
            symptoms::leftover_state,
            symptoms::first_route,
            symptoms::rows_for_columns,
            symptoms::too_many_routes,
            symptoms::small_array,
        ],
    };
    let prober = Prober::new(tester, counterexample);
    match diagnoses.iter().find_map(|diagnosis| diagnosis(&prober)) {
        Some(advice) => Cause::Likely(advice),
        None if prober.is_out_of_time() => Cause::OutOfTime,
        None => Cause::Unknown,
    }
}
