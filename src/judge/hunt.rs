//! The inputs that `stress` tries: small landmarks, then random mazes that grow, then the largest.

use super::trial::Trial;
use crate::error::{Error, Result};
use crate::generate::{Draft, Family, nearest_size};
use crate::grid::{Point, Size};
use crate::problem::{End, Problem, Repeat};
use crate::random::Random;

/// Draws to spend on finding one random input that the problem allows.
const MOST_DRAWS: usize = 500;

/// A landmark's mazes: the family, rows and columns of each.
type Recipe = Vec<(Family, usize, usize)>;

/// `count` inputs, or the landmarks alone if there are more of those.
pub fn trials(problem: &Problem, seed: u64, count: usize) -> Result<impl Iterator<Item = Trial>> {
    let side = problem.promises().smallest_side + 2 * usize::from(problem.promises().walled);
    let smallest = nearest_size(problem, Size { rows: side, cols: side });
    let mut hunt = Hunt { problem, random: Random::new(seed), smallest };
    let small = hunt.landmarks(hunt.small_recipes());
    let mut large = hunt.landmarks(hunt.large_recipes());
    large.retain(|trial| !small.contains(trial));
    if small.is_empty() && hunt.random_trial(1, 1).is_none() {
        return Err(Error::new(format!(
            "with these options, no maze is one that {} allows",
            problem.name()
        ))
        .hint(format!("its sides are at most {}", problem.promises().largest_side)));
    }
    let between = count.saturating_sub(small.len() + large.len());
    let growing = (1..=between).filter_map(move |step| hunt.random_trial(step, between));
    Ok(small.into_iter().chain(growing).chain(large))
}

struct Hunt<'a> {
    problem: &'a Problem,
    random: Random,
    smallest: Size,
}

impl Hunt<'_> {
    /// The smallest sizes, routes that must go up and left, no route, and all of these in one input.
    fn small_recipes(&self) -> Vec<Recipe> {
        let singles = vec![
            (Family::Open, 0, 0),
            (Family::Open, 0, 1),
            (Family::Open, 1, 0),
            (Family::Random(100), 2, 2),
            (Family::SnakeCols, 4, 4),
            (Family::SnakeRows, 4, 4),
        ];
        let grown = |(family, rows, cols)| {
            (
                family,
                self.smallest.rows.saturating_add(rows),
                self.smallest.cols.saturating_add(cols),
            )
        };
        let singles: Recipe = singles.into_iter().map(grown).collect();
        let mut recipes: Vec<Recipe> = singles.chunks(1).map(<[_]>::to_vec).collect();
        if self.most_cases() > 1 {
            recipes.push(singles[1..].iter().rev().copied().collect());
        }
        recipes
    }

    /// The longest single row and column, and the largest size with its most cases.
    fn large_recipes(&self) -> Vec<Recipe> {
        let side = self.problem.promises().largest_side;
        vec![
            vec![(Family::Open, 1, side)],
            vec![(Family::Open, side, 1)],
            vec![(Family::SnakeRows, side, side)],
            vec![(Family::Open, side, side)],
            vec![(Family::Braided, side, side); self.most_cases()],
        ]
    }

    fn landmarks(&mut self, recipes: Vec<Recipe>) -> Vec<Trial> {
        let mut trials = Vec::new();
        for recipe in recipes {
            let drafts: Option<Vec<Draft>> = recipe
                .into_iter()
                .map(|(family, rows, cols)| self.draft(family, rows, cols))
                .collect();
            let trial = drafts.and_then(|drafts| Trial::new(self.problem, drafts));
            trials.extend(trial.filter(|trial| !trials.contains(trial)));
        }
        trials
    }

    /// Sizes grow with the cube of the progress, since small mazes find most faults and cost least.
    fn random_trial(&mut self, step: usize, steps: usize) -> Option<Trial> {
        let progress = step as f64 / steps as f64;
        let growth = self.problem.promises().largest_side as f64 * progress * progress * progress;
        let spread = 2 + step.isqrt().min(8).max(growth as usize);
        (0..MOST_DRAWS).find_map(|_| {
            let most_cases = self.random.pick(&[1, 2, 3, self.most_cases()]).min(self.most_cases());
            let cases = 1 + self.random.below(most_cases);
            let drafts: Option<Vec<Draft>> =
                (0..cases).map(|_| self.random_draft(spread)).collect();
            Trial::new(self.problem, drafts?)
        })
    }

    fn random_draft(&mut self, spread: usize) -> Option<Draft> {
        let family = Family::any(&mut self.random);
        let [rows, cols] = [self.smallest.rows, self.smallest.cols]
            .map(|least| least.saturating_add(self.random.below(spread)));
        let mut draft = self.draft(family, rows, cols)?;
        // The families leave the corners open, but only the ends need be.
        for &corner in draft.spots.iter().flatten() {
            draft.grid.set(corner, self.random.chance(70));
        }
        let (size, layers) = (draft.layer_size(), draft.layers);
        let rim = usize::from(self.problem.promises().walled);
        let random = &mut self.random;
        for (end, spots) in self.problem.format().ends().zip(&mut draft.spots) {
            let most = if let End::Every(_) = end { random.pick(&[2, 4, size.cells()]) } else { 0 };
            let count = if most > 0 { random.below(most + 1) } else { 1 };
            let anywhere = |_| {
                let [row, col] =
                    [size.rows, size.cols].map(|side| rim + random.below(side - 2 * rim));
                Point { row: random.below(layers) * size.rows + row, col }
            };
            *spots = (0..count).map(anywhere).collect();
        }
        draft.limit = 1 + random.below(2 * (layers + size.rows + size.cols));
        Some(draft)
    }

    /// A maze of the allowed size that is nearest to the one asked for.
    fn draft(&mut self, family: Family, rows: usize, cols: usize) -> Option<Draft> {
        let largest = self.problem.promises().largest_side;
        let size = nearest_size(
            self.problem,
            Size {
                rows: rows.max(self.smallest.rows).min(largest),
                cols: cols.max(self.smallest.cols).min(largest),
            },
        );
        let layers = self
            .random
            .pick(&[1, 2, size.rows.min(size.cols)])
            .clamp(self.problem.promises().smallest_side, largest);
        Draft::with_layers(self.problem, family, size, layers, &mut self.random).ok()
    }

    fn most_cases(&self) -> usize {
        if self.problem.format().repeat == Repeat::Once {
            1
        } else {
            self.problem.promises().most_cases
        }
    }
}
