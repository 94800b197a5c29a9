//! Shows that an output depends on memory that was never set, by filling that memory in two ways.
//!
//! Two outputs that differ are no proof yet. The program may shuffle its directions, and then it
//! differs from itself too. So a difference counts only if it is more than a choice between right
//! answers, and if it follows the fill through many more runs.

use super::{Evidence, run_within_limits};
use crate::judge::run::outcome::Run;
use crate::judge::run::program::Program;

/// The order of the further runs: `P` has the pattern, and `Z` has zeros. A program that tosses a
/// coin follows it once in 2^20 times. One that is seeded by `time(0)` would have to change with
/// each change of fill, though the runs are milliseconds apart. The order is irregular (it is the
/// Thue-Morse sequence), so a counter such as the process ID does not follow it either.
const FURTHER_RUNS: &str = "PZZPZPPZZPPZPZZPZPPZ";

/// A build, and its first run on the input.
pub struct Witness<'a> {
    pub program: &'a Program<'a>,
    pub run: &'a Run,
}

/// Whether the runs differ by more than which right answer they give.
pub fn runs_differ(pattern: &Witness<'_>, zeros: &Witness<'_>, evidence: &Evidence<'_>) -> bool {
    if pattern.run.stdout == zeros.run.stdout {
        return false;
    }
    !(evidence.accepts)(pattern.run) || !(evidence.accepts)(zeros.run)
}

/// Whether each build keeps to what it did in its first run.
pub fn difference_follows_fill(
    pattern: &Witness<'_>,
    zeros: &Witness<'_>,
    evidence: &Evidence<'_>,
) -> bool {
    // If one build is right and the other wrong, each need only stay so. That finds the fault in a
    // program that shuffles as well. If both are wrong, only their texts tell them apart.
    let is_one_right = (evidence.accepts)(pattern.run) != (evidence.accepts)(zeros.run);
    for fill in FURTHER_RUNS.chars() {
        let witness = if fill == 'P' { pattern } else { zeros };
        let Some(run) = run_within_limits(witness.program, evidence) else {
            return false;
        };
        if run.stdout == witness.run.stdout {
            continue;
        }
        if !is_one_right {
            return false;
        }
        let keeps_its_verdict = (evidence.accepts)(&run) == (evidence.accepts)(witness.run);
        if !keeps_its_verdict {
            return false;
        }
    }
    true
}
