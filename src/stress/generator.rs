//! Makes mazes of the sizes that a problem allows: of a given family, or at random.

use super::trial::{MAX_CELLS, cells_for_cases};
use crate::generate::{self, Family, MAX_MARKS, nearest_size};
use crate::grid::Point;
pub use crate::grid::Sides;
use crate::problem::{Case, End, Problem, Repeat, Word};
use crate::support::error::Result;
use crate::support::random::Random;

/// The cases in an input, if the problem does not say how many there may be.
const USUAL_MOST_CASES: usize = 20;
/// However small it is, a case takes memory.
const MAX_CASES: usize = 250_000;

pub struct Generator<'a> {
    pub problem: &'a Problem,
    pub random: Random,
    /// The least of each side that a random maze has.
    pub smallest: Sides,
}

impl<'a> Generator<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Generator<'a> {
        let smallest = nearest_sides(problem, Sides::flat(1, 1));
        Generator { problem, random: Random::new(seed), smallest }
    }

    /// How many cases of these sides one input may hold.
    pub fn most_cases(&self, sides: Sides) -> usize {
        if self.problem.format().repeat == Repeat::Once {
            return 1;
        }
        let stated = self.problem.constraints().most_cases.unwrap_or(USUAL_MOST_CASES);
        let that_fit = cells_for_cases(self.problem).min(MAX_CELLS) / sides.cells();
        stated.min(MAX_CASES).min(that_fit).max(1)
    }

    /// A maze of the allowed size that is nearest to `wanted`, with its ends in opposite corners.
    pub fn case(&mut self, family: Family, wanted: Sides) -> Result<Case> {
        generate::case(self.problem, family, nearest_sides(self.problem, wanted), &mut self.random)
    }

    /// A maze with sides up to `spread` longer than the smallest, and its ends anywhere.
    pub fn random_case(&mut self, spread: usize) -> Result<Case> {
        let mut family = Family::any(&mut self.random);
        let mut sides = self.smallest.map(|least| least + self.random.below(spread));
        if !self.problem.is_only_about_walls() {
            // In such a problem a wall may only cost something, so a maze that is mostly walls is
            // of interest. And a thin maze forces every route through the same few cells.
            if self.random.chance(50) {
                let most = self.random.pick(&[30, 30, 70]);
                family = Family::Random(20 + self.random.below(most));
            } else if self.random.chance(40) {
                // Loops and detours, so that the first arrival need not be the best.
                family = self.random.pick(&[Family::Braided, Family::Rooms]);
            }
            // Mistakes show more often on long routes, so take the larger of two draws.
            sides = sides.map(|side| side.max(self.smallest.rows + self.random.below(spread)));
            if self.random.chance(25) {
                let (short, long) = (1 + self.random.below(4), sides.rows + sides.cols);
                (sides.rows, sides.cols) = self.random.pick(&[(short, long), (long, short)]);
            }
        }
        let mut maze = self.case(family, sides)?;
        // Opposite corners make for a long route.
        let keeps_ends = !self.problem.is_only_about_walls() && self.random.chance(55);
        if !keeps_ends {
            self.scatter_ends(&mut maze)?;
        }

        let Sides { layers, rows, cols } = maze.sides();
        maze.limit = 1 + self.random.below(2 * (layers + rows + cols));
        if self.problem.format().layout.has(Word::Limit) && self.random.chance(20) {
            let range = self.problem.constraints().limits_for(layers * rows * cols);
            maze.limit = self.random.pick(&[range.low, range.high]) as usize;
        }
        Ok(maze)
    }

    fn scatter_ends(&mut self, maze: &mut Case) -> Result<()> {
        let (size, layers, random) = (maze.layer_size(), maze.layers, &mut self.random);
        let border = self.problem.constraints().border_in(size);
        if border == 0 {
            // Every family leaves the corners open, but a judge may put walls there. If they are
            // the start and the goal, and must be open, `place_ends` opens them again.
            for corner in [Point::ORIGIN, maze.grid.size().bottom_right()] {
                maze.grid.set(corner, random.chance(70));
            }
        }
        let mut colours = maze.symbols.clone();
        colours.retain(|&(_, symbol)| self.problem.format().legend.is_colour(symbol));
        generate::place_ends(self.problem, maze, |end, _| {
            // An `every` mark stands on a couple of cells, on a few, or on any number.
            let most = random.pick(&[2, 4, size.cells().min(MAX_MARKS)]);
            let count = if let End::Every(_) = end { random.below(most + 1) } else { 1 };
            let anywhere = |_| {
                let row = border + random.below(size.rows - 2 * border);
                let col = border + random.below(size.cols - 2 * border);
                // The grid holds the layers one below the other.
                Point { row: random.below(layers) * size.rows + row, col }
            };
            (0..count).map(anywhere).collect()
        })?;
        generate::add_extras(self.problem, maze, random)?;
        maze.symbols.extend(colours);
        generate::complete(self.problem, maze)
    }
}

/// The allowed sides that are nearest to `wanted`, with room for a wall all round and for the marks.
pub fn nearest_sides(problem: &Problem, mut wanted: Sides) -> Sides {
    let constraints = problem.constraints();
    if constraints.walled {
        (wanted.rows, wanted.cols) = (wanted.rows.max(3), wanted.cols.max(3));
    }
    let sides = wanted.clamp(constraints.smallest, constraints.largest);
    let size = nearest_size(problem, sides.layer());
    Sides { rows: size.rows, cols: size.cols, ..sides }
}
