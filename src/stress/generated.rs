//! The inputs of `--generator`. We cannot know what they promise, so none is shrunk. Instead every
//! seed gets its turn, and after a failure only shorter inputs are run.

use super::source::Source;
use super::trial::{Trial, hash_of};
use crate::input::answers_to;
use crate::judge::Program;
use crate::problem::Problem;
use crate::support::error::Result;
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone)]
pub struct Generated<'a> {
    problem: &'a Problem,
    generator: &'a Program<'a>,
    seeds: Range<u64>,
    /// Longer inputs are left out.
    max_bytes: usize,
    /// Hashes of the inputs so far, so that a pass does not count one twice.
    seen: HashSet<u64>,
}

impl<'a> Generated<'a> {
    pub fn new(problem: &'a Problem, generator: &'a Program<'a>, seed: u64, count: usize) -> Self {
        let seeds = seed..seed.saturating_add(count as u64);
        Generated { problem, generator, seeds, max_bytes: usize::MAX, seen: HashSet::new() }
    }

    /// Empty if we cannot answer the problem. Then we do not even read the input.
    fn our_answer(&self, input: &[u8], seed: u64) -> Result<String> {
        if self.problem.needs_reference() {
            return Ok(String::new());
        }
        let place = format!("the input that the generator prints for the seed {seed}");
        answers_to(input, self.problem).map_err(|error| error.within(place))
    }
}

impl Source for Generated<'_> {
    fn next_trial(&mut self) -> Result<Option<Trial>> {
        while let Some(seed) = self.seeds.next() {
            let input = self.generator.generate(seed)?;
            if input.len() > self.max_bytes || !self.seen.insert(hash_of(&input)) {
                continue;
            }
            let expected = self.our_answer(&input, seed)?;
            return Ok(Some(Trial { input, expected, seed: Some(seed), ..Trial::default() }));
        }
        Ok(None)
    }

    fn avoid_larger_than(&mut self, trial: &Trial) {
        self.max_bytes = self.max_bytes.min(trial.input.len() - 1);
    }

    fn preview(&self) -> Box<dyn Source + '_> {
        Box::new(self.clone())
    }
}
