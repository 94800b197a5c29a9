//! What every stage of the search shares: the samples, what the user has told us, and the budget.

use super::budget::{self, Budget};
use super::{costs, lines::numbers_in};
use crate::grid::Maze;
use crate::input;
use crate::judge::{Checker, tidy};
use crate::problem::{Field, Format, Problem, Settings};

/// The search reads its samples very often, so it uses only the smallest, up to this total.
const MAX_SEARCH_BYTES: usize = 1 << 20;

/// One sample: an input and its answer.
#[derive(Clone)]
pub struct Example {
    pub name: String,
    pub input: Vec<u8>,
    pub output: String,
}

pub struct Learner<'a> {
    /// The smallest come first, since most guesses fail on any sample.
    examples: &'a [Example],
    /// The samples that guide the search. The others only check a finished problem.
    pub small_examples: &'a [Example],
    /// The lines of output of each small sample.
    pub outputs: Vec<Vec<String>>,
    /// What the user has told us.
    pub known: &'a Settings,
    /// `Cells` or `Moves`, if the user has said that the answer counts the other.
    pub ruled_out: Option<Field>,
    pub budget: Budget,
}

impl<'a> Learner<'a> {
    pub fn new(examples: &'a [Example], known: &'a Settings, ruled_out: Option<Field>) -> Self {
        let mut bytes = 0;
        let is_small = |example: &&Example| {
            bytes += example.input.len();
            bytes <= MAX_SEARCH_BYTES
        };
        let small_examples = &examples[..examples.iter().take_while(is_small).count().max(1)];
        let lines = |example: &Example| tidy(&example.output).lines().map(String::from).collect();
        let outputs = small_examples.iter().map(lines).collect();
        let budget = Budget::new();
        Learner { examples, small_examples, outputs, known, ruled_out, budget }
    }

    /// Sets a key, unless the user has. A default is left out, to keep the file short, except
    /// that `otherwise` also says that a maze may have no route.
    pub fn set(&self, settings: &mut Settings, key: &'static str, values: &[impl AsRef<str>]) {
        if !self.known.has(key) {
            settings.unset(key);
            if !settings.texts(key).eq(values.iter().map(AsRef::as_ref)) || key == "otherwise" {
                settings.set(key, values.iter().map(AsRef::as_ref));
            }
        }
    }

    /// Reads a sample, and pays for a search of each maze. Fails if the budget is spent.
    pub fn mazes_to_solve(&self, example: &Example, format: &Format) -> Option<Vec<Maze>> {
        self.pay_to_read(example);
        let mazes = input::read_all(&example.input, format).ok()?;
        for maze in &mazes {
            self.budget.spend(1, budget::PER_CANDIDATE);
            self.budget.spend(maze.grid.size().cells(), budget::PER_CELL);
        }
        if self.budget.is_spent() { None } else { Some(mazes) }
    }

    pub fn pay_to_read(&self, example: &Example) {
        self.budget.spend(1, budget::PER_CANDIDATE);
        self.budget.spend(example.input.len(), budget::PER_BYTE);
    }

    /// Whether `maze test` would pass the problem on every sample.
    pub fn fits(&self, problem: &Problem) -> bool {
        self.examples.iter().all(|example| self.fits_one(problem, example))
    }

    pub fn fits_one(&self, problem: &Problem, example: &Example) -> bool {
        let checker = Checker { problem, input: &example.input, expected: &example.output };
        self.mazes_to_solve(example, problem.format()).is_some()
            && input::answers_to(&example.input, problem)
                .is_ok_and(|it| checker.fault_in(&it).is_none())
    }

    pub fn count_numbers(&self) -> usize {
        self.examples.iter().map(|example| numbers_in(&example.output).count()).sum()
    }

    /// How much a problem may cost. With enough strange choices, anything fits a short output.
    pub fn allowance(&self) -> usize {
        let weigh_line = |line: &String| {
            let telling = numbers_in(line).filter(|number| !["-1", "0", "1"].contains(number));
            costs::ALLOWANCE_PER_LINE + costs::ALLOWANCE_PER_NUMBER * telling.count()
        };
        (costs::LEAST_ALLOWANCE + self.outputs.iter().flatten().map(weigh_line).sum::<usize>())
            .min(costs::MAX_TOTAL)
    }
}
