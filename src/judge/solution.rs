//! What can be judged, or serve as a reference.

use super::run::{Build, Evidence, Run};
use crate::support::error::Result;

/// Anything that can be run on an input: a real program, or in a unit test a Rust function.
pub trait Solution: Sync {
    fn run(&self, input: &[u8], answer_length: usize) -> Result<Run>;

    /// What its checked build finds on the same input, if it has one.
    fn examine(&self, _evidence: &Evidence<'_>) -> Option<String> {
        None
    }
}

impl Solution for Build<'_> {
    fn run(&self, input: &[u8], answer_length: usize) -> Result<Run> {
        self.program.run(input, answer_length)
    }

    fn examine(&self, evidence: &Evidence<'_>) -> Option<String> {
        self.checked_build()?.examine(evidence)
    }
}
