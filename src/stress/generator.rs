//! Makes mazes of the sizes that a problem allows: of a given family, or at random.

use super::trial::{check_cells, max_cells};
use crate::generate::{self, Family, nearest_size};
use crate::grid::{Maze, Point, Size};
use crate::problem::{End, Problem, Repeat};
use crate::support::error::Result;
use crate::support::random::Random;

const MAX_CASES: usize = 10_000;

/// The size of a maze. A problem without layers ignores `layers`.
#[derive(Clone, Copy)]
pub struct Sides {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Sides {
    pub const fn flat(rows: usize, cols: usize) -> Sides {
        Sides { layers: 1, rows, cols }
    }

    pub fn cube(side: usize) -> Sides {
        Sides { layers: side, rows: side, cols: side }
    }

    pub fn of(maze: &Maze) -> Sides {
        let Size { rows, cols } = maze.layer_size();
        Sides { layers: maze.layers, rows, cols }
    }

    pub fn map(self, mut change: impl FnMut(usize) -> usize) -> Sides {
        Sides { layers: change(self.layers), rows: change(self.rows), cols: change(self.cols) }
    }
}

pub struct Generator<'a> {
    pub problem: &'a Problem,
    pub random: Random,
    pub smallest: Sides,
}

impl<'a> Generator<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Generator<'a> {
        let side = problem.constraints().smallest_side;
        let with_border = if problem.constraints().walled { side + 2 } else { side };
        let Size { rows, cols } = nearest_size(problem, Size::square(with_border));
        let smallest = Sides { layers: side, rows, cols };
        Generator { problem, random: Random::new(seed), smallest }
    }

    pub fn most_cases(&self) -> usize {
        if self.problem.format().repeat == Repeat::Once {
            return 1;
        }
        let that_fit = max_cells(self.problem) / self.cells_of(self.smallest);
        self.problem.constraints().most_cases.min(MAX_CASES).min(that_fit).max(1)
    }

    fn cells_of(&self, sides: Sides) -> usize {
        let layers = if self.problem.format().has_layers() { sides.layers } else { 1 };
        layers.saturating_mul(sides.rows).saturating_mul(sides.cols)
    }

    pub fn largest_side(&self) -> usize {
        self.largest_side_within(max_cells(self.problem))
    }

    /// The side of the largest allowed square, or cube, that has at most `cells` cells.
    pub fn largest_side_within(&self, cells: usize) -> usize {
        let has_layers = self.problem.format().has_layers();
        let side = if has_layers { (cells as f64).cbrt() as usize } else { cells.isqrt() };
        side.min(self.problem.constraints().largest_side)
    }

    /// A maze of the allowed size that is nearest to `wanted`, with its ends in opposite corners.
    pub fn maze(&mut self, family: Family, wanted: Sides) -> Result<Maze> {
        let largest = self.problem.constraints().largest_side;
        let rows = wanted.rows.max(self.smallest.rows).min(largest);
        let cols = wanted.cols.max(self.smallest.cols).min(largest);
        let layers = wanted.layers.max(self.smallest.layers).min(largest);
        let size = nearest_size(self.problem, Size { rows, cols });
        check_cells(
            self.problem,
            self.cells_of(Sides { layers, rows: size.rows, cols: size.cols }),
        )?;
        generate::maze(self.problem, family, size, layers, &mut self.random)
    }

    /// A maze with sides up to `spread` longer than the smallest, and its ends anywhere.
    pub fn random_maze(&mut self, spread: usize) -> Result<Maze> {
        let mut family = Family::any(&mut self.random);
        let mut sides = self.smallest.map(|least| least + self.random.below(spread));
        if self.problem.needs_reference() {
            // In such a problem a wall may only cost something, so a maze that is mostly walls is
            // of interest. And a thin maze forces every route through the same few cells.
            if self.random.chance(50) {
                let most = self.random.pick(&[30, 30, 70]);
                family = Family::Random(20 + self.random.below(most));
            }
            // Mistakes show more often on long routes, so take the larger of two draws.
            sides = sides.map(|side| side.max(self.smallest.rows + self.random.below(spread)));
            if self.random.chance(25) {
                let (short, long) = (1 + self.random.below(4), sides.rows + sides.cols);
                (sides.rows, sides.cols) = self.random.pick(&[(short, long), (long, short)]);
            }
        }
        let mut maze = self.maze(family, sides)?;
        self.vary_values(&mut maze, family);
        // Opposite corners make for a long route.
        let keeps_ends = self.problem.needs_reference() && self.random.chance(55);
        if !keeps_ends {
            self.scatter_ends(&mut maze)?;
        }

        let Sides { layers, rows, cols } = Sides::of(&maze);
        maze.limit = 1 + self.random.below(2 * (layers + rows + cols));
        if let Some(range) = self.problem.constraints().limit_range
            && self.random.chance(20)
        {
            maze.limit = self.random.pick(&[range.low, range.high]) as usize;
        }
        Ok(maze)
    }

    /// Redraws the cells' values from a few of them, in uneven proportions, so that equal ones
    /// touch. Half the time, the walls of `family` get other values than its open cells.
    fn vary_values(&mut self, maze: &mut Maze, family: Family) {
        let (Some(span), random) = (self.problem.cell_values(), &mut self.random) else { return };
        let ways = [generate::uniform_in, generate::favoured_in];
        let draw = random.pick(&ways);
        let count = random.pick(&[2, 3, 4, 8, 100]);
        let palettes = [(); 2].map(|()| Vec::from_iter((0..count).map(|_| draw(span, random))));
        let pattern =
            if random.chance(50) { family } else { Family::Open }.grid(maze.grid.size(), random);
        let value_at = |point| random.pick(&palettes[usize::from(pattern.is_open(point))]);
        maze.values = maze.grid.size().points().map(value_at).collect();
    }

    fn scatter_ends(&mut self, maze: &mut Maze) -> Result<()> {
        let (size, layers, random) = (maze.layer_size(), maze.layers, &mut self.random);
        let border = self.problem.constraints().border_in(size);
        if border == 0 {
            // Every family leaves the corners open, but a judge may put walls there. If they are
            // the start and the goal, and must be open, `place_ends` opens them again.
            for corner in [Point::ORIGIN, maze.grid.size().bottom_right()] {
                maze.grid.set(corner, random.chance(70));
            }
        }
        generate::place_ends(self.problem, maze, |end, _| {
            // An `every` mark stands on a couple of cells, on a few, or on any number.
            let most = random.pick(&[2, 4, size.cells()]);
            let count = if let End::Every(_) = end { random.below(most + 1) } else { 1 };
            let anywhere = |_| {
                let row = border + random.below(size.rows - 2 * border);
                let col = border + random.below(size.cols - 2 * border);
                // The grid holds the layers one below the other.
                Point { row: random.below(layers) * size.rows + row, col }
            };
            (0..count).map(anywhere).collect()
        })?;
        generate::add_numbers_and_marks(self.problem, maze, random)
    }
}
