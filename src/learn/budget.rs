//! Stops the search by a count of its work, so that a busy machine gives the same output.
//!
//! One unit of work takes roughly a nanosecond in a release build. The clock is only a last guard,
//! against work that the count underestimates.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The work allowed for the search, and for the checks that follow it.
pub const SEARCH: u64 = 6_000_000_000;
pub const FINAL_CHECKS: u64 = SEARCH / 3;
pub const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The work of reading a byte, and of searching a cell.
pub const PER_BYTE: u64 = 5;
pub const PER_CELL: u64 = 15;
/// The work of one small step, such as matching a case or pricing a division of the cells.
pub const PER_STEP: u64 = 200;
/// The work of building the settings of one candidate, or of setting up one read.
pub const PER_CANDIDATE: u64 = 4_000;

pub struct Budget {
    work_left: Cell<u64>,
    deadline: Instant,
    has_timed_out: Cell<bool>,
}

impl Budget {
    pub fn new(work: u64) -> Budget {
        let deadline = Instant::now() + TIME_LIMIT;
        Budget { work_left: Cell::new(work), deadline, has_timed_out: Cell::new(false) }
    }

    /// Allows a new amount of work. The clock runs on.
    pub fn refill(&self, work: u64) {
        self.work_left.set(work);
    }

    pub fn spend(&self, count: usize, work_per_item: u64) {
        let work = work_per_item.saturating_mul(count as u64);
        self.work_left.set(self.work_left.get().saturating_sub(work));
    }

    pub fn is_spent(&self) -> bool {
        self.has_timed_out.set(Instant::now() > self.deadline);
        self.work_left.get() == 0 || self.has_timed_out.get()
    }

    /// What to tell the user if the clock stopped anything, since the output may then vary.
    pub fn timeout_warning(&self) -> Option<String> {
        let seconds = TIME_LIMIT.as_secs();
        self.has_timed_out.get().then(|| {
            format!(
                "the clock stopped the search after {seconds} seconds, so another run may differ"
            )
        })
    }
}
