//! What there is to learn from: the samples, and the keys that the user has given.

use super::{costs, tokens};
use crate::input;
use crate::judge::Checker;
use crate::problem::{Field, Problem, Settings};

/// Every guess reads the samples again, so it leaves out any that is larger than this.
const MAX_SEARCH_BYTES: usize = 1 << 16;

/// One sample: an input and its answer.
#[derive(Clone)]
pub struct Example {
    pub name: String,
    pub input: Vec<u8>,
    pub output: String,
}

pub struct Evidence<'a> {
    /// There is at least one. `learn` puts the smallest first, since most guesses fail on any.
    pub examples: Vec<Example>,
    /// The keys that the user has given.
    pub known: &'a Settings,
    /// `Cells` or `Moves`, if the user has said that the answer counts the other.
    pub ruled_out: Option<Field>,
}

impl Evidence<'_> {
    /// The samples that guide the search. The others only check a finished problem.
    pub fn small_examples(&self) -> &[Example] {
        let small = self.examples.partition_point(|it| it.input.len() <= MAX_SEARCH_BYTES);
        &self.examples[..small.max(1)]
    }

    /// Sets a key, unless the user has. A default value is left out, to keep the file short. The
    /// exception is `otherwise`, whose presence says that a maze may have no route.
    pub fn set(&self, settings: &mut Settings, key: &'static str, values: &[impl AsRef<str>]) {
        if !self.known.has(key) {
            settings.unset(key);
            if !settings.texts(key).eq(values.iter().map(AsRef::as_ref)) || key == "otherwise" {
                settings.set(key, values.iter().map(AsRef::as_ref));
            }
        }
    }

    /// Whether `maze test` would pass the problem on every sample.
    pub fn fits(&self, problem: &Problem) -> bool {
        self.examples.iter().all(|Example { input, output, .. }| {
            let checker = Checker { problem, input, expected: output };
            input::answers_to(input, problem).is_ok_and(|ours| checker.fault_in(&ours).is_none())
        })
    }

    /// How much a problem may cost beyond the likeliest layout. It grows with the output, since a
    /// long output is hard to match by accident.
    pub fn allowance(&self) -> usize {
        let mut allowance = 0;
        for line in self.small_examples().iter().flat_map(|example| example.output.lines()) {
            let (_, numbers) = tokens::split_at_numbers(line);
            let rare = numbers.iter().filter(|number| !["-1", "0", "1"].contains(number));
            allowance += costs::ALLOWANCE_PER_LINE + costs::ALLOWANCE_PER_NUMBER * rare.count();
        }
        allowance
    }
}
