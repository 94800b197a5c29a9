//! Names the mistake behind a failure, if a known one explains it.
//!
//! A wrong guess is worse than none. So a mistake must explain what the program did on the failing
//! input and on several probes: some on which the mistake would show, and some on which it would not.

mod lab;
mod symptoms;
mod variations;

use super::trial::{Attempt, Trial};
use crate::judge::{Ending, Program};
use crate::problem::Problem;
use lab::Lab;

/// Returns what to tell the user, if its mistake is the one.
type Suspect = fn(&Lab<'_>) -> Option<String>;

/// One sentence: what is wrong, and what to change.
pub fn likely_cause(
    problem: &Problem,
    program: &Program,
    trial: &Trial,
    attempt: &Attempt,
) -> Option<String> {
    let suspects: &[Suspect] = match attempt.run.ending {
        Ending::TimedOut | Ending::OutOfMemory(_) | Ending::Flooded => {
            &[symptoms::late_marking, symptoms::freopen]
        }
        _ => &[
            symptoms::deep_recursion,
            symptoms::freopen,
            variations::another_problem,
            symptoms::start_is_goal,
            symptoms::leftover_state,
            symptoms::first_route,
            symptoms::rows_for_columns,
            symptoms::late_marking,
            symptoms::small_array,
        ],
    };
    let lab = Lab::new(problem, program, trial, attempt);
    suspects.iter().find_map(|suspect| suspect(&lab))
}
