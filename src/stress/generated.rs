//! The inputs of `--generator`. We cannot know what they promise, so none is shrunk. Instead every
//! seed gets its turn, and after a failure only shorter inputs are run.

use super::source::{Source, Turn};
use super::trial::{Trial, hash_of};
use crate::generate;
use crate::input::{answers_to, read_all};
use crate::judge::Program;
use crate::problem::Problem;
use crate::support::error::Result;
use std::collections::HashSet;
use std::ops::Range;

/// What we know of the limits that a generator's inputs must keep.
#[derive(Clone, Copy, PartialEq)]
pub enum LimitsAre {
    /// The user gave them. An input that breaks one is left out.
    Described,
    /// They came with the default problem. An input that breaks one is run, but convicts nobody.
    Assumed,
    /// The input may be anything.
    Unknown,
}

/// The inputs that were left out because the problem does not allow them.
#[derive(Clone)]
pub struct Disallowed {
    pub count: usize,
    pub first_seed: u64,
    pub first_reason: String,
}

#[derive(Clone)]
pub struct Generated<'a> {
    problem: &'a Problem,
    limits: LimitsAre,
    generator: &'a Program<'a>,
    seeds: Range<u64>,
    /// Longer inputs are left out.
    max_bytes: usize,
    /// Hashes of the inputs so far, so that a pass does not count one twice.
    seen: HashSet<u64>,
    disallowed: Option<Disallowed>,
}

impl<'a> Generated<'a> {
    pub fn new(
        problem: &'a Problem,
        limits: LimitsAre,
        generator: &'a Program<'a>,
        seeds: Range<u64>,
    ) -> Self {
        let max_bytes = usize::MAX;
        let seen = HashSet::new();
        Generated { problem, limits, generator, seeds, max_bytes, seen, disallowed: None }
    }

    /// Which of the problem's limits the input breaks, if any. Fails if it cannot even be read.
    fn broken_limit(&self, input: &[u8]) -> Result<Option<String>> {
        if self.limits == LimitsAre::Unknown {
            return Ok(None);
        }
        let cases = read_all(input, self.problem.format())?;
        if let Some(most) = self.problem.constraints().most_cases
            && cases.len() > most
        {
            return Ok(Some(format!("{} cases are outside `most-cases`, {most}", cases.len())));
        }
        for case in &cases {
            if let Err(error) = generate::check(self.problem, case) {
                return Ok(Some(error.message()));
            }
        }
        Ok(None)
    }

    /// Empty if we cannot answer the problem.
    fn our_answer(&self, input: &[u8]) -> Result<String> {
        if self.problem.needs_reference() {
            return Ok(String::new());
        }
        answers_to(input, self.problem)
    }

    /// `None` if the input is left out, because the problem does not allow it.
    fn trial_of(&mut self, input: Vec<u8>, seed: u64) -> Result<Option<Trial>> {
        let doubt = self.broken_limit(&input)?;
        if self.limits == LimitsAre::Described
            && let Some(first_reason) = doubt
        {
            let first = Disallowed { count: 0, first_seed: seed, first_reason };
            self.disallowed.get_or_insert(first).count += 1;
            return Ok(None);
        }
        let expected = self.our_answer(&input)?;
        Ok(Some(Trial { input, expected, seed: Some(seed), doubt, ..Trial::default() }))
    }
}

impl Source for Generated<'_> {
    fn next_trial(&mut self) -> Result<Option<Trial>> {
        loop {
            match self.next_turn()? {
                Turn::Input(trial) => return Ok(Some(trial)),
                Turn::LeftOut => {}
                Turn::End => return Ok(None),
            }
        }
    }

    fn next_turn(&mut self) -> Result<Turn> {
        let Some(seed) = self.seeds.next() else { return Ok(Turn::End) };
        let input = self.generator.generate(seed)?;
        if input.len() > self.max_bytes || !self.seen.insert(hash_of(&input)) {
            return Ok(Turn::LeftOut);
        }
        let place = format!("the input that the generator prints for the seed {seed}");
        let trial = self.trial_of(input, seed).map_err(|error| error.within(place))?;
        Ok(trial.map_or(Turn::LeftOut, Turn::Input))
    }

    fn avoid_larger_than(&mut self, trial: &Trial) {
        self.max_bytes = self.max_bytes.min(trial.input.len() - 1);
    }

    fn disallowed(&self) -> Option<&Disallowed> {
        self.disallowed.as_ref()
    }

    fn preview(&self) -> Box<dyn Source + '_> {
        Box::new(self.clone())
    }
}
