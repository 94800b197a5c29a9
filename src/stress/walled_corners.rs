//! The last inputs of all, for a problem that has not said whether its corners may be walls.
//!
//! Under `{reference}`, the first and last cell need not be a start and a goal at all. With no
//! `open-ends` line, the other inputs keep them open. A solution that fails only when they are
//! walls may be right or wrong, depending on a statement that we have not read.

use super::generator::Generator;
use super::reference::Fault;
use super::shrink::shrink;
use super::summary::Counterexample;
use super::tester::{Outcome, Tester};
use super::trial::{Trial, hash_of};
use crate::generate;
use crate::grid::Point;
use crate::judge::Ending;
use crate::problem::Problem;
use crate::support::error::Result;
use std::collections::HashSet;

/// The most inputs that are made. A wall in a corner is no rare shape, so few are enough.
const ATTEMPTS: usize = 60;
/// At first a side is one of the 3 shortest lengths. After every 6 attempts there is one more.
const LEAST_SPREAD: usize = 3;
const ATTEMPTS_PER_GROWTH: usize = 6;
/// A reference may loop for ever on a walled corner, and each such run takes its whole time limit.
const MAX_RUNS_OVER_LIMIT: usize = 2;

#[derive(Default)]
pub struct WalledCorners {
    /// The inputs on which the solution was right.
    pub passed: usize,
    /// The inputs that the reference or the checker refused, or crashed on.
    pub unanswered: usize,
    /// This convicts nobody, since the statement may forbid its input.
    pub failure: Option<Counterexample>,
}

/// Tries nothing if the problem says whether its corners may be walls.
pub fn try_walled_corners(tester: &Tester<'_>, seed: u64) -> Result<WalledCorners> {
    let mut result = WalledCorners::default();
    if !tester.problem.constraints().are_corners_in_doubt {
        return Ok(result);
    }
    let Some(allowing_walls) = tester.problem.with(&[("open-ends", "no")]) else {
        return Ok(result);
    };

    let mut generator = Generator::new(tester.problem, seed);
    let mut seen = HashSet::new();
    let mut runs_over_limit = 0;
    for attempt in 0..ATTEMPTS {
        let spread = LEAST_SPREAD + attempt / ATTEMPTS_PER_GROWTH;
        let Some(mut trial) = random_trial(&mut generator, &allowing_walls, spread) else {
            continue;
        };
        if !has_walled_end(tester.problem, &trial) || !seen.insert(hash_of(&trial.input)) {
            continue;
        }
        (tester.show_progress)(format!("a wall in a corner: {}", trial.size_in_words()));
        match test(tester, &mut trial)? {
            Some(Outcome::Failed(run, failure)) if failure.verdict.is_sure_failure() => {
                let mut found = Counterexample { trial, run, failure };
                shrink_failure(tester, &allowing_walls, &mut found)?;
                result.failure = Some(found);
                break;
            }
            // The output is right, whatever else may be in doubt.
            Some(Outcome::Passed(_) | Outcome::Failed(..)) => result.passed += 1,
            Some(Outcome::Unanswered(_, Fault::OverLimit)) => {
                result.unanswered += 1;
                runs_over_limit += 1;
            }
            Some(Outcome::Unanswered(..)) | None => result.unanswered += 1,
        }
        if runs_over_limit == MAX_RUNS_OVER_LIMIT {
            break;
        }
    }
    tester.clear_progress();
    Ok(result)
}

/// A usual random case, with a wall put on its first cell, its last cell, or both.
fn random_trial(
    generator: &mut Generator<'_>,
    allowing_walls: &Problem,
    spread: usize,
) -> Option<Trial> {
    let mut case = generator.random_case(spread).ok()?;
    let first = Point::ORIGIN;
    let last = case.grid.size().bottom_right();
    let choices: [&[Point]; 3] = [&[first], &[last], &[first, last]];
    for &corner in generator.random.pick(&choices) {
        case.grid.set(corner, false);
    }
    Trial::new(allowing_walls, vec![case]).ok()
}

/// The trial keeps to every other constraint, so only a wall on an end can fail the check.
fn has_walled_end(problem: &Problem, trial: &Trial) -> bool {
    trial.cases.iter().any(|case| generate::check(problem, case).is_err())
}

/// `None` if the user's checker breaks down. Like a reference, it may count on open corners.
fn test(tester: &Tester<'_>, trial: &mut Trial) -> Result<Option<Outcome>> {
    let is_checked = false;
    match tester.test(trial, is_checked) {
        Ok(outcome) => Ok(Some(outcome)),
        Err(_) if tester.oracle.has_checker() => Ok(None),
        Err(error) => Err(error),
    }
}

/// Makes the input smaller, and keeps a wall on one of its ends.
fn shrink_failure(
    tester: &Tester<'_>,
    allowing_walls: &Problem,
    found: &mut Counterexample,
) -> Result<()> {
    // Each run would take the whole time limit.
    if found.run.ending == Ending::TimedOut {
        return Ok(());
    }
    shrink(allowing_walls, &mut found.trial, |smaller| {
        if !has_walled_end(tester.problem, smaller) {
            return Ok(false);
        }
        match test(tester, smaller)? {
            Some(Outcome::Failed(run, failure)) if failure.verdict.is_sure_failure() => {
                found.run = run;
                found.failure = failure;
                Ok(true)
            }
            _ => Ok(false),
        }
    })?;
    Ok(())
}
