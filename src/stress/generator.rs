//! Mazes of the sizes that a problem allows: of a given family, or at random.

use crate::generate::{Draft, Family, nearest_size};
use crate::grid::{Point, Size};
use crate::problem::{End, Problem, Repeat};
use crate::support::random::Random;

/// However large `sides` and `most-cases` are, an input must be quick to write and to solve.
const MOST_CELLS: usize = 2000 * 2000;
const MOST_CASES: usize = 10_000;

pub struct Generator<'a> {
    pub problem: &'a Problem,
    pub random: Random,
    pub smallest: Size,
}

impl<'a> Generator<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Generator<'a> {
        let side = problem.promises().smallest_side + 2 * usize::from(problem.promises().walled);
        let smallest = nearest_size(problem, Size { rows: side, cols: side });
        Generator { problem, random: Random::new(seed), smallest }
    }

    pub fn has_layers(&self) -> bool {
        self.problem.format().has_layers()
    }

    pub fn most_cases(&self) -> usize {
        let is_one = self.problem.format().repeat == Repeat::Once;
        if is_one { 1 } else { self.problem.promises().most_cases.min(MOST_CASES) }
    }

    /// The side of the largest square or cube.
    pub fn largest_side(&self) -> usize {
        let most = if self.has_layers() {
            (MOST_CELLS as f64).cbrt() as usize
        } else {
            MOST_CELLS.isqrt()
        };
        self.problem.promises().largest_side.min(most)
    }

    /// A maze of the allowed layers, rows and columns that are nearest to those asked for.
    pub fn draft(&mut self, family: Family, [layers, rows, cols]: [usize; 3]) -> Option<Draft> {
        let promises = self.problem.promises();
        let fit = |side: usize, least| side.max(least).min(promises.largest_side);
        let wanted =
            Size { rows: fit(rows, self.smallest.rows), cols: fit(cols, self.smallest.cols) };
        let size =
            Some(nearest_size(self.problem, wanted)).filter(|size| size.cells() <= MOST_CELLS)?;
        Draft::with_layers(
            self.problem,
            family,
            size,
            fit(layers, promises.smallest_side),
            &mut self.random,
        )
        .ok()
    }

    /// Up to `spread` larger than the smallest, with its ends anywhere.
    pub fn random_draft(&mut self, spread: usize) -> Option<Draft> {
        let family = Family::any(&mut self.random);
        let least = [self.problem.promises().smallest_side, self.smallest.rows, self.smallest.cols];
        let sides = least.map(|least| least + self.random.below(spread));
        let draft = self.draft(family, sides)?;
        Some(self.scatter_ends(draft))
    }

    fn scatter_ends(&mut self, mut draft: Draft) -> Draft {
        let (size, layers, random) = (draft.layer_size(), draft.layers, &mut self.random);
        let rim = usize::from(self.problem.promises().walled && size.rows.min(size.cols) > 2);
        if rim == 0 {
            // The families leave the corners open, but only the ends need be.
            for corner in [Point::ORIGIN, draft.grid.size().bottom_right()] {
                draft.grid.set(corner, random.chance(70));
            }
        }
        for (end, spots) in self.problem.format().ends().zip(&mut draft.spots) {
            let most = random.pick(&[2, 4, size.cells()]);
            let count = if let End::Every(_) = end { random.below(most + 1) } else { 1 };
            let anywhere = |_| {
                let [row, col] =
                    [size.rows, size.cols].map(|side| rim + random.below(side - 2 * rim));
                Point { row: random.below(layers) * size.rows + row, col }
            };
            *spots = (0..count).map(anywhere).collect();
        }
        draft.limit = 1 + random.below(2 * (layers + size.rows + size.cols));
        draft
    }
}
