//! Stops the search by a count of its work, so that a busy machine gives the same output.
//!
//! One unit of work takes roughly a nanosecond in a release build. The clock is only a last guard,
//! against work that the count underestimates.

use std::cell::Cell;
use std::time::{Duration, Instant};

const MAX_WORK: u64 = 6_000_000_000;
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The work of reading a byte, and of searching a cell.
pub const PER_BYTE: u64 = 5;
pub const PER_CELL: u64 = 15;
/// The work of one small step, such as matching a case or pricing a division of the cells.
pub const PER_STEP: u64 = 200;
/// The work of building the settings of one candidate, or of setting up one read.
pub const PER_CANDIDATE: u64 = 4_000;

pub struct Budget {
    work: Cell<u64>,
    began: Instant,
}

impl Budget {
    pub fn new() -> Budget {
        Budget { work: Cell::new(0), began: Instant::now() }
    }

    pub fn spend(&self, count: usize, work_per_item: u64) {
        self.work.set(self.work.get() + work_per_item * count as u64);
    }

    pub fn is_spent(&self) -> bool {
        self.work.get() > MAX_WORK || self.began.elapsed() > TIME_LIMIT
    }

    /// What to tell the user if the clock may have stopped anything, since the output may then vary.
    pub fn timeout_warning(&self) -> Option<String> {
        let warning = "the clock stopped the search after a minute, so another run may differ";
        (self.began.elapsed() > TIME_LIMIT).then(|| warning.into())
    }
}
