//! How many inputs a search gets.
//!
//! The clock only decides when to give up. So a search that was given 812 inputs finds what
//! `--cases 812` finds, and a failure among the first 500 is found however slow the machine is.

#[cfg(test)]
mod tests;

use std::time::Duration;

const LEAST_INPUTS: usize = 500;
const MOST_INPUTS: usize = 5000;
/// About as long as one waits for a command without turning to something else.
const PATIENCE: Duration = Duration::from_secs(10);

/// Tells how long the command has been running.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

#[derive(Clone, Copy)]
pub enum Budget<'a> {
    /// From `--cases`.
    Fixed(usize),
    /// `LEAST_INPUTS`, and on to `MOST_INPUTS` while there is time.
    Timed(Clock<'a>),
}

impl Budget<'_> {
    /// The inputs that are tried whatever the clock says.
    pub fn least(self) -> usize {
        match self {
            Budget::Fixed(count) => count,
            Budget::Timed(_) => LEAST_INPUTS,
        }
    }

    /// The search's source must be made for this many inputs.
    pub fn most(self) -> usize {
        match self {
            Budget::Fixed(count) => count,
            Budget::Timed(_) => MOST_INPUTS,
        }
    }

    /// Whether the input after `taken` others is tried whatever the clock says.
    pub(super) fn guarantees_more(self, taken: usize) -> bool {
        match self {
            // The source knows when to stop: even under `--cases 1`, it gives its extremes.
            Budget::Fixed(_) => true,
            Budget::Timed(_) => taken < LEAST_INPUTS,
        }
    }

    pub(super) fn has_spare_time(self) -> bool {
        match self {
            Budget::Fixed(_) => false,
            Budget::Timed(clock) => clock() < PATIENCE,
        }
    }
}
