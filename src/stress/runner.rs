//! Runs a program on the inputs of a hunt, a few at a time, until it fails.
//!
//! Starting Python or Java takes longer than solving a small maze, so several runs go at once. But
//! a judge runs a program alone, and so every failure is tried again alone before it counts.

use super::inputs::Inputs;
use super::trial::{Attempt, Trial};
use crate::judge::Peaks;
use crate::judge::{Ending, Program};
use crate::problem::Problem;
use crate::support::error::Result;
use std::thread;
use std::time::Instant;

const MOST_AT_ONCE: usize = 4;

#[derive(Default)]
pub struct Outcome {
    pub tried: usize,
    pub peaks: Peaks,
    /// The first input on which it fails.
    pub caught: Option<(Trial, Attempt)>,
    pub ran_out_of_time: bool,
}

/// After the `deadline`, it leaves out the random inputs that remain.
pub fn stress(
    problem: &Problem,
    program: &Program,
    mut hunt: Inputs<'_>,
    deadline: Option<Instant>,
    show: impl Fn(usize, &Trial),
) -> Result<Outcome> {
    let mut at_once = thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE);
    // How much slower the program has been seen to run in company than alone.
    let mut slowdown = 1.0_f64;
    let mut outcome = Outcome::default();
    loop {
        let is_late = hunt.is_past_extremes() && deadline.is_some_and(|it| Instant::now() > it);
        let trials: Vec<_> = hunt.by_ref().take(at_once).collect();
        if trials.is_empty() || is_late {
            return Ok(Outcome { ran_out_of_time: !trials.is_empty(), ..outcome });
        }
        show(outcome.tried + 1, &trials[0]);
        let patience = if trials.len() > 1 { 2 } else { 1 };
        let attempts: Vec<_> = thread::scope(|scope| {
            let start = |trial| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || Trial::attempt(trial, problem, program, patience))
            };
            let threads: Vec<_> = trials.iter().map(start).collect();
            threads.into_iter().map(|thread| thread.ok()?.join().ok()).collect()
        });
        for (trial, attempt) in trials.into_iter().zip(attempts) {
            let mut attempt =
                attempt.unwrap_or_else(|| trial.attempt(problem, program, patience))?;
            // Company may have slowed it down, or written to its files. A verdict is given alone.
            let is_slow = attempt.run.time.div_f64(slowdown) > problem.promises().time_limit
                || attempt.run.ending == Ending::TimedOut;
            if patience > 1 && (is_slow || attempt.failure.is_some()) {
                let alone = trial.attempt(problem, program, 1)?;
                slowdown = if is_slow {
                    attempt.run.time.div_duration_f64(alone.run.time).clamp(slowdown, 2.0)
                } else {
                    slowdown
                };
                at_once = if attempt.failure.is_some() { 1 } else { at_once };
                attempt = alone;
            }
            outcome.tried += 1;
            outcome.peaks.note(&attempt.run);
            if attempt.failure.is_some() {
                return Ok(Outcome { caught: Some((trial, attempt)), ..outcome });
            }
        }
    }
}
