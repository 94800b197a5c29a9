//! The inputs that `stress` tries, in order: small edge cases, random cases, and the extremes.
//!
//! Small cases find most bugs and cost the least, so nearly all are small. The extremes come after
//! the first hundred inputs, so that a common bug is found on a small one.

mod edge_cases;
mod random;
mod schedule;

use super::extremes::Extreme;
use super::generator::Generator;
use super::mistakes::{UsualMistake, usual_mistakes};
use super::source::Source;
use super::trial::{MAX_CELLS, Trial, hash_of};
use crate::generate::Family;
use crate::problem::{Problem, Repeat};
use crate::support::error::{Error, Result};
use edge_cases::{edge_cases, roomy_sides};
use random::{Recipe, random_trial};
use std::collections::{HashSet, VecDeque};

const INPUTS_BEFORE_EXTREMES: usize = 100;

#[derive(Clone)]
pub struct Inputs<'a> {
    generator: Generator<'a>,
    edge_cases: VecDeque<Trial>,
    extremes: VecDeque<Extreme>,
    mistakes: Vec<UsualMistake<'a>>,
    /// Hashes of the edge cases and extremes so far. Under `sides = 5..5`, many of them are equal.
    seen: HashSet<u64>,
    made: usize,
    wanted: usize,
    /// Inputs with more cells are left out.
    max_cells: usize,
}

impl<'a> Inputs<'a> {
    /// Yields `wanted` inputs, or the edge cases and extremes alone if they are more than `wanted`.
    pub fn new(problem: &'a Problem, seed: u64, wanted: usize) -> Result<Inputs<'a>> {
        require_usable_sizes(problem)?;
        let mut generator = Generator::new(problem, seed);
        let edge_cases = edge_cases(&mut generator).into();
        let mut inputs = Inputs {
            generator,
            edge_cases,
            extremes: Extreme::all().into(),
            mistakes: usual_mistakes(problem),
            seen: HashSet::new(),
            made: 0,
            wanted,
            max_cells: usize::MAX,
        };
        if inputs.edge_cases.is_empty() && inputs.random_trial().is_none() {
            return Err(why_no_case_is_allowed(&mut inputs.generator));
        }
        Ok(inputs)
    }

    fn random_trial(&mut self) -> Option<Trial> {
        let growth = schedule::growth(self.generator.problem, self.made, self.wanted);
        let spread = schedule::LEAST_SPREAD + growth.min(self.max_cells);
        let mistake = schedule::mistake_to_expose(&self.mistakes, self.made, spread);
        let recipe = Recipe { spread, mistake, max_cells: self.max_cells };
        random_trial(&mut self.generator, &recipe)
    }

    /// The next edge case, or the next extreme once it is time for the extremes.
    fn fixed_trial(&mut self) -> Option<Trial> {
        if let Some(trial) = self.edge_cases.pop_front() {
            return Some(trial);
        }
        while self.is_time_for_extremes() {
            let extreme = self.extremes.pop_front()?;
            if let Some(cases) = extreme.cases(&mut self.generator)
                && let Ok(trial) = Trial::new(self.generator.problem, cases)
            {
                return Some(Trial { is_extreme: true, ..trial });
            }
        }
        None
    }

    /// If few inputs are wanted, the extremes come earlier, so that there is room for them all.
    fn is_time_for_extremes(&self) -> bool {
        let room_left = self.wanted.saturating_sub(self.made);
        self.made >= INPUTS_BEFORE_EXTREMES || room_left <= self.extremes.len()
    }
}

impl Iterator for Inputs<'_> {
    type Item = Trial;

    fn next(&mut self) -> Option<Trial> {
        loop {
            if let Some(trial) = self.fixed_trial() {
                if trial.cells() <= self.max_cells && self.seen.insert(hash_of(&trial.input)) {
                    self.made += 1;
                    return Some(trial);
                }
            } else if self.made < self.wanted {
                // An input that cannot be made counts too, or else the loop might never end.
                self.made += 1;
                if let Some(trial) = self.random_trial() {
                    return Some(trial);
                }
            } else {
                return None;
            }
        }
    }
}

impl Source for Inputs<'_> {
    fn next_trial(&mut self) -> Result<Option<Trial>> {
        Ok(self.next())
    }

    /// Lowers the limit on cells, after the reference ran out of time on `trial`. One time-out at
    /// 400 cells still allows 400, since that maze may be a rare slow case. A second allows 399.
    fn avoid_larger_than(&mut self, trial: &Trial) {
        let cells = trial.cells();
        if cells < self.max_cells {
            self.max_cells = cells;
        } else if cells == self.max_cells {
            self.max_cells -= 1;
        }
    }

    fn preview(&self) -> Box<dyn Source + '_> {
        Box::new(self.clone())
    }

    fn largest_cells(&self) -> Option<usize> {
        Some(self.generator.problem.constraints().largest.cells())
    }

    fn fewer_cases(&self) -> Option<usize> {
        let problem = self.generator.problem;
        if problem.format().repeat == Repeat::Once {
            return None;
        }
        let stated = problem.constraints().most_cases?;
        let that_fit = self.generator.most_cases(problem.constraints().largest);
        if that_fit < stated { Some(that_fit) } else { None }
    }
}

/// Refuses a problem that does not state its sizes, or whose largest case we could not hold.
fn require_usable_sizes(problem: &Problem) -> Result<()> {
    let constraints = problem.constraints();
    if let Some(side) = constraints.side_without_range {
        let cause = format!("{} does not say how many {side} the judge may send", problem.name());
        let hint = "copy the statement's sizes into a line such as `sides = 1..100`, or \
            `rows = 1..50` and `cols = 2..80`; as a flag, that is `--sides 1..100`";
        return Err(Error::new(cause).hint(hint));
    }
    let largest_cells = constraints.largest.cells();
    if largest_cells > MAX_CELLS {
        let cause = format!("the largest case has {largest_cells} cells, over 25 million");
        let hint = "lower `sides`, or `rows`, `cols` and `layers`; or use --generator";
        return Err(Error::new(cause).hint(hint));
    }
    Ok(())
}

/// Whatever is wrong with the simplest case is the likeliest obstacle, so the error names that.
fn why_no_case_is_allowed(generator: &mut Generator<'_>) -> Error {
    let problem = generator.problem;
    let message = format!("with these options, no maze is one that {} allows", problem.name());
    let simplest = generator.case(Family::Open, roomy_sides(generator));
    let error = match simplest.and_then(|case| Trial::new(problem, vec![case])) {
        Ok(_) => Error::new(message),
        Err(obstacle) => obstacle.within(message),
    };
    error.hint("if no problem file can describe the input, use --generator")
}
