//! Shrinks a failing input until no case, layer, row, column, wall, symbol or line of a list can be
//! removed, and no number can be brought nearer to 0.
//!
//! This is delta debugging: large cuts are tried before small ones, and a cut is kept if the
//! problem allows the result and the solution still fails on it.

mod cuts;
mod lines;
mod list;
mod pieces;

use super::trial::Trial;
use crate::problem::Problem;
use crate::support::error::Result;
use std::time::{Duration, Instant};

/// Shrinking stops by a count of work, so that its result does not depend on the machine's speed.
/// Each cell of a candidate counts as 1.
const MAX_WORK: usize = 120_000_000;
/// What a run of the solution counts as. So there are at most about 4,000 runs.
const WORK_PER_RUN: usize = 30_000;
/// A time limit as well, for a program that is very slow.
const MAX_TIME: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub enum Shrunk {
    Fully,
    UntilWorkLimit,
    UntilTimeLimit,
}

/// What has been spent on shrinking so far.
struct Effort {
    began: Instant,
    work: usize,
}

/// How a pass through the list of cuts ended.
enum Pass {
    Found { cut_index: usize, smaller: Trial },
    FoundNothing,
    Stopped(Shrunk),
}

/// Replaces `trial` with smaller and smaller ones for which `fails` returns true.
pub fn shrink(
    problem: &Problem,
    trial: &mut Trial,
    mut fails: impl FnMut(&mut Trial) -> Result<bool>,
) -> Result<Shrunk> {
    let mut effort = Effort { began: Instant::now(), work: 0 };
    let mut first_cut = 0;
    loop {
        match try_cuts(problem, trial, first_cut, &mut effort, &mut fails)? {
            Pass::Found { cut_index, smaller } => {
                *trial = smaller;
                // The earlier cuts have just been of no use, so go on from here in the new list.
                first_cut = cut_index;
            }
            Pass::FoundNothing if first_cut == 0 => return Ok(Shrunk::Fully),
            // The cuts that we skipped may work by now.
            Pass::FoundNothing => first_cut = 0,
            Pass::Stopped(reason) => return Ok(reason),
        }
    }
}

/// Tries each cut from the index `first_cut` on, until one leaves an input that still fails.
fn try_cuts(
    problem: &Problem,
    trial: &Trial,
    first_cut: usize,
    effort: &mut Effort,
    fails: &mut impl FnMut(&mut Trial) -> Result<bool>,
) -> Result<Pass> {
    for (cut_index, cut) in cuts::all(problem, &trial.cases).enumerate().skip(first_cut) {
        if effort.work > MAX_WORK {
            return Ok(Pass::Stopped(Shrunk::UntilWorkLimit));
        }
        if effort.began.elapsed() > MAX_TIME {
            return Ok(Pass::Stopped(Shrunk::UntilTimeLimit));
        }
        effort.work += trial.cells();
        let cases = cut.applied_to(&trial.cases, problem);
        let Ok(mut candidate) = Trial::new(problem, cases) else { continue };
        if candidate.input == trial.input {
            continue;
        }
        effort.work += WORK_PER_RUN;
        if fails(&mut candidate)? {
            return Ok(Pass::Found { cut_index, smaller: candidate });
        }
    }
    Ok(Pass::FoundNothing)
}
