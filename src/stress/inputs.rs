//! The inputs that `stress` tries: one endless sequence, which depends only on the problem and the
//! seed. `schedule` says which kind of input comes when, and `kinds` makes them.

mod kinds;
mod schedule;

use super::generator::Generator;
use super::source::Source;
use super::trial::{MAX_CELLS, MAX_LINES, Trial, hash_of};
use crate::generate::{self, Family};
use crate::problem::{Problem, Repeat};
use crate::support::error::{Error, Result};
use kinds::edge_cases::roomy_sides;
use schedule::{Schedule, Share};
use std::collections::HashSet;

/// After this many turns in a row without an input, we take it that the problem allows no more.
const MAX_FRUITLESS_TURNS: usize = 300;

#[derive(Clone)]
pub struct Inputs<'a> {
    generator: Generator<'a>,
    schedule: Schedule,
    /// Hashes of the edge cases and extremes so far. Under `sides = 5..5`, many of them are equal.
    seen: HashSet<u64>,
    made: usize,
    wanted: usize,
    /// Inputs with more cells are left out.
    max_cells: usize,
}

impl<'a> Inputs<'a> {
    /// Yields the first `wanted` inputs. If those are very few, it goes on to the last extreme, so
    /// that no pass rests on small inputs alone.
    pub fn new(problem: &'a Problem, seed: u64, wanted: usize) -> Result<Inputs<'a>> {
        require_usable_sizes(problem)?;
        let mut inputs = Inputs {
            generator: Generator::new(problem, seed),
            schedule: Schedule::new(),
            seen: HashSet::new(),
            made: 0,
            wanted,
            max_cells: usize::MAX,
        };
        if inputs.clone().next().is_none() {
            return Err(why_no_case_is_allowed(&mut inputs.generator));
        }
        Ok(inputs)
    }

    /// The input of the kind whose turn it is, if that makes one that we can use.
    fn take_turn(&mut self) -> Option<Trial> {
        let (kind, turn) = self.schedule.next_turn();
        let is_extreme = matches!(kind.share, Share::Extremes(_));
        let mut cases = (kind.make)(&mut self.generator, turn)?;
        for case in &mut cases {
            generate::keep_promises(self.generator.problem, case).ok()?;
        }
        let trial = Trial::new(self.generator.problem, cases).ok()?;
        if trial.cells() > self.max_cells {
            return None;
        }
        let may_repeat = matches!(kind.share, Share::Parts(_));
        if !may_repeat && !self.seen.insert(hash_of(&trial.input)) {
            return None;
        }
        Some(Trial { is_extreme, ..trial })
    }
}

impl Iterator for Inputs<'_> {
    type Item = Trial;

    fn next(&mut self) -> Option<Trial> {
        for _ in 0..MAX_FRUITLESS_TURNS {
            if self.made >= self.wanted && self.schedule.is_past_extremes() {
                return None;
            }
            if let Some(trial) = self.take_turn() {
                self.made += 1;
                return Some(trial);
            }
        }
        None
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
    if problem.format().list.is_some() && constraints.count_range.is_none() {
        let cause = format!("{} does not say how many lines its list may have", problem.name());
        let hint = "copy the statement's range into a line such as `count-range = 1..1000`; as a \
            flag, that is `--count-range 1..1000`";
        return Err(Error::new(cause).hint(hint));
    }
    if problem.format().list.is_some() && *constraints.counts().end() > MAX_LINES {
        let cause = "the longest list has over 5 million lines";
        return Err(Error::new(cause).hint("lower `count-range`, or use --generator"));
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
