//! What a problem means, apart from the judge that sets it.
//!
//! Many judges set the same problem, each with its own sizes and limits. Samples cannot tell those
//! apart: a 5x5 maze suits `sides = 1..40` as well as `sides = 1..1000`. Even if only one built-in
//! problem fits, the user's statement may be another copy of it. So we never pass these keys on.

use crate::problem::Problem;
use crate::support::error::Result;

const KEYS_THAT_SAMPLES_DO_NOT_SHOW: [&str; 12] = [
    "title",
    "sides",
    "rows",
    "cols",
    "layers",
    "most-cases",
    "limit-range",
    "count-range",
    "confirmed-limits",
    "time-limit",
    "memory-limit",
    "judge",
];

/// A key that was given as a flag stays, since that value is the user's own.
pub fn without_sizes_and_limits(problem: &Problem) -> Result<Problem> {
    let mut settings = problem.settings().clone();
    for key in KEYS_THAT_SAMPLES_DO_NOT_SHOW {
        if !settings.is_flag(key) {
            settings.unset(key);
        }
    }
    Problem::new(settings)
}

/// Whether they allow the same inputs, and accept the same outputs for them.
pub fn is_same(first: &Problem, second: &Problem) -> bool {
    first.format() == second.format()
        && first.constraints() == second.constraints()
        && first.answer() == second.answer()
        && first.otherwise() == second.otherwise()
        && first.takes_any_route() == second.takes_any_route()
        && first.takes_longer_routes() == second.takes_longer_routes()
        && first.compares_tokens() == second.compares_tokens()
}
