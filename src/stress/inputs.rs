//! The inputs that `stress` tries: small landmarks, random mazes that grow, and the extremes.
//!
//! Small mazes find most faults and cost least, so nearly all are small. The extremes come before
//! the last of the random ones, which are the first to go when time is short.

use super::extremes::Extreme;
use super::generator::Generator;
use super::trial::Trial;
use crate::generate::Family;
use crate::problem::{Problem, Word};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Draws to spend on finding one random input that the problem allows.
const MOST_DRAWS: usize = 500;
const RANDOM_BEFORE_EXTREMES: usize = 100;
/// How much larger than the smallest a random maze may grow: most, one in 25, and those in layers.
const SPREADS: [usize; 3] = [60, 300, 12];

/// A small maze that every solution should meet: its family, and its rows and columns beyond the
/// least. They are the smallest sizes, no route, and routes that must go up and left.
const LANDMARKS: [(Family, usize, usize); 6] = [
    (Family::Open, 0, 0),
    (Family::Open, 0, 1),
    (Family::Open, 1, 0),
    (Family::Random(100), 2, 2),
    (Family::SnakeCols, 4, 4),
    (Family::SnakeRows, 4, 4),
];

pub struct Inputs<'a> {
    generator: Generator<'a>,
    /// Both are in reverse order.
    landmarks: Vec<Trial>,
    extremes: Vec<Extreme>,
    /// Hashes of the landmarks and extremes so far, since a problem may make two of them the same.
    seen: HashSet<u64>,
    hasher: RandomState,
    given: usize,
    count: usize,
}

impl<'a> Inputs<'a> {
    /// Of `count` inputs, or of the landmarks and extremes alone if there are more of those.
    pub fn new(problem: &'a Problem, seed: u64, count: usize) -> Result<Inputs<'a>> {
        let mut generator = Generator::new(problem, seed);
        let least = generator.smallest;
        let draft = |(family, rows, cols)| {
            generator.draft(family, [1 + rows, least.rows + rows, least.cols + cols])
        };
        let drafts: Vec<_> = LANDMARKS.into_iter().filter_map(draft).collect();
        let mut landmarks: Vec<_> =
            drafts.into_iter().filter_map(|draft| Trial::new(problem, vec![draft])).collect();
        let together: Vec<_> = landmarks
            .iter()
            .rev()
            .take(generator.most_cases())
            .flat_map(|it| it.drafts.clone())
            .collect();
        landmarks.extend(Trial::new(problem, together));
        landmarks.reverse();
        let mut extremes: Vec<_> = Extreme::all().collect();
        extremes.reverse();
        let mut hunt = Inputs {
            generator,
            landmarks,
            extremes,
            seen: HashSet::new(),
            hasher: RandomState::new(),
            given: 0,
            count,
        };
        if hunt.landmarks.is_empty() && hunt.random_trial().is_none() {
            let cause =
                format!("with these options, no maze is one that {} allows", problem.name());
            return Err(Error::new(cause)
                .hint(format!("its sides are at most {}", problem.promises().largest_side)));
        }
        Ok(hunt)
    }

    /// Whether nothing but random mazes is left.
    pub fn is_past_extremes(&self) -> bool {
        self.landmarks.is_empty() && self.extremes.is_empty()
    }

    /// Sizes grow with the cube of the progress.
    fn random_trial(&mut self) -> Option<Trial> {
        let generator = &mut self.generator;
        let most =
            SPREADS[if generator.has_layers() { 2 } else { usize::from(self.given % 25 == 24) }];
        let progress = (self.given as f64 / self.count as f64).min(1.0);
        let growth = most.min(generator.largest_side()) as f64 * progress.powi(3);
        let spread = 2 + self.given.isqrt().min(8).max(growth as usize);
        let (problem, all) = (generator.problem, generator.most_cases());
        let mut trial = (0..MOST_DRAWS).find_map(|draw| {
            // The more cases, the likelier it is that one of them breaks a promise.
            let most_cases =
                generator.random.pick(&[1, 2, 3, all.min(2000 / spread.pow(2) + 1)]).min(all);
            let cases = if draw < 20 { 1 + generator.random.below(most_cases) } else { 1 };
            Trial::new(
                problem,
                (0..cases).map(|_| generator.random_draft(spread)).collect::<Option<_>>()?,
            )
        })?;
        // A limit is most telling when a route just keeps it, or just does not.
        if problem.format().layout.has(Word::Limit) {
            let mut drafts = trial.drafts.clone();
            for (draft, mut maze) in drafts.iter_mut().zip(trial.mazes(problem)) {
                maze.limit = usize::MAX;
                if let Ok(Some(moves @ 2..)) = Algorithm::Auto.moves(maze)
                    && generator.random.chance(50)
                {
                    draft.limit = moves - generator.random.below(2);
                }
            }
            trial = Trial::new(problem, drafts).unwrap_or(trial);
        }
        Some(trial)
    }
}

impl Iterator for Inputs<'_> {
    type Item = Trial;

    fn next(&mut self) -> Option<Trial> {
        loop {
            let extremes_are_due = self.given >= RANDOM_BEFORE_EXTREMES
                || self.given + self.extremes.len() >= self.count;
            let fixed = if let Some(landmark) = self.landmarks.pop() {
                Some(landmark)
            } else if let Some(extreme) = self.extremes.pop_if(|_| extremes_are_due) {
                extreme.trial(&mut self.generator)
            } else if self.given < self.count {
                self.given += 1;
                match self.random_trial() {
                    None => continue,
                    found => return found,
                }
            } else {
                return None;
            };
            if let Some(trial) =
                fixed.filter(|trial| self.seen.insert(self.hasher.hash_one(&trial.input)))
            {
                self.given += 1;
                return Some(trial);
            }
        }
    }
}
