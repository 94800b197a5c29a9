//! The most time and memory that any run has taken.

use super::run::Run;
use std::time::Duration;

#[derive(Default)]
pub struct Peaks {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Peaks {
    pub fn note(&mut self, run: &Run) {
        self.time = self.time.max(run.time);
        self.memory = self.memory.max(run.memory);
    }
}
