//! Recognises a known problem from its samples.
//!
//! Nothing is guessed. A statement often prints one small sample, and among enough invented
//! problems one would give its answer by accident. A wrong problem file makes every later verdict
//! false, so no file is better.
//!
//! ```text
//!   fit       does one problem fit the samples?
//!   meaning   do two problems that fit mean the same?
//! ```

mod fit;
mod meaning;

pub use fit::Sample;

use crate::problem::Problem;
use crate::support::error::Result;
use fit::Fit;

/// What became of each problem that was tried.
#[derive(Default)]
pub struct Recognition {
    /// The problems that fit, grouped by what they mean.
    /// The samples settle it if there is one group.
    pub matches: Vec<Match>,
    /// The problems that allow every input, and whose answers only a reference solution knows.
    pub unchecked: Vec<String>,
    /// The problems that read every sample, but do not fit, grouped by the reason.
    pub misfits: Vec<Misfit>,
    /// The problems that cannot read some sample, each with its reason.
    pub unreadable: Vec<Misfit>,
}

/// Problems that fit, and that differ at most in their titles, sizes and limits.
pub struct Match {
    pub names: Vec<String>,
    /// What they share. It has no title, size or limit, unless a flag gave one.
    pub problem: Problem,
}

pub struct Misfit {
    pub names: Vec<String>,
    pub reason: String,
}

pub fn recognise(candidates: &[Problem], mut samples: Vec<Sample>) -> Result<Recognition> {
    // Most problems fail on any sample, and the smallest shows it soonest.
    samples.sort_by_key(|sample| sample.input.len());

    let mut recognition = Recognition::default();
    for candidate in candidates {
        let name = candidate.name().to_owned();
        match fit::try_on(candidate, &samples) {
            Fit::Fits => {
                let problem = meaning::without_sizes_and_limits(candidate)?;
                add_match(&mut recognition.matches, name, problem);
            }
            Fit::Unchecked => recognition.unchecked.push(name),
            Fit::OnlyReads { reason } => add_misfit(&mut recognition.misfits, name, reason),
            Fit::CannotRead { reason } => add_misfit(&mut recognition.unreadable, name, reason),
        }
    }
    Ok(recognition)
}

fn add_match(groups: &mut Vec<Match>, name: String, problem: Problem) {
    match groups.iter_mut().find(|group| meaning::is_same(&group.problem, &problem)) {
        Some(group) => group.names.push(name),
        None => groups.push(Match { names: vec![name], problem }),
    }
}

fn add_misfit(groups: &mut Vec<Misfit>, name: String, reason: String) {
    match groups.iter_mut().find(|group| group.reason == reason) {
        Some(group) => group.names.push(name),
        None => groups.push(Misfit { names: vec![name], reason }),
    }
}
