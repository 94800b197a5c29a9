//! Makes cases of the sizes that a problem allows: of a given family, or at random.

use super::trial::{MAX_CELLS, cells_for_cases};
use crate::generate::{self, Family, MAX_SYMBOLS, lists, nearest_size};
use crate::grid::Point;
pub use crate::grid::Sides;
use crate::problem::{Case, End, Problem, Repeat, Word};
use crate::support::error::Result;
use crate::support::random::Random;

/// The cases in an input, if the problem does not say how many there may be.
const USUAL_MOST_CASES: usize = 20;
/// However small it is, a case takes memory.
const MAX_CASES: usize = 250_000;
/// A wall, a cell and a wall.
const SMALLEST_WALLED_SIDE: usize = 3;

/// A corner is mostly open, since a wall on the start leaves nothing to search.
const OPEN_CORNER_PERCENT: usize = 70;
/// How often the limit is the lowest or the highest that the problem allows.
const EXTREME_LIMIT_PERCENT: usize = 20;
/// The rectangles that make up a family's walls never overlap, so mostly we draw others at random.
const OVERLAPPING_PERCENT: usize = 70;

// The rest are for a problem that is about more than walls, such as one with keys or costs.

/// Random walls are the most varied.
const RANDOM_WALLS_PERCENT: usize = 50;
/// With loops and detours, the first arrival at a cell need not be the best.
const LOOPS_PERCENT: usize = 40;
/// A thin maze forces every route through the same few cells.
const THIN_PERCENT: usize = 25;
const WIDEST_THIN_MAZE: usize = 4;
/// Ends in opposite corners make for a long route.
const CORNER_ENDS_PERCENT: usize = 55;

#[derive(Clone)]
pub struct Generator<'a> {
    pub problem: &'a Problem,
    pub random: Random,
    /// The least of each side that a random maze has.
    pub smallest: Sides,
    seed: u64,
}

impl<'a> Generator<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Generator<'a> {
        let smallest = nearest_sides(problem, Sides::flat(1, 1));
        Generator { problem, random: Random::new(seed), smallest, seed }
    }

    /// Another generator, which is the same whenever `number` is, whatever this one has drawn.
    pub fn branch(&self, number: usize) -> Generator<'a> {
        let seed = Random::new(self.seed).bits().wrapping_add(number as u64);
        Generator::new(self.problem, seed)
    }

    /// Random sides in this range, or the nearest that the problem allows. With layers they are a
    /// third as long, which makes about as many cells.
    pub fn sides_between(&mut self, shortest: usize, longest: usize) -> Sides {
        let divisor = if self.problem.format().has_layers() { 3 } else { 1 };
        let sides = self.smallest.map(|_| shortest + self.random.below(longest - shortest + 1));
        nearest_sides(self.problem, sides.map(|side| side.div_ceil(divisor)))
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

    /// A case of the allowed size that is nearest to `wanted`, with its ends in opposite corners.
    pub fn case(&mut self, family: Family, wanted: Sides) -> Result<Case> {
        let sides = nearest_sides(self.problem, wanted);
        generate::case(self.problem, family, sides, &mut self.random)
    }

    /// Like `case`, but with its ends anywhere.
    pub fn case_with_random_ends(&mut self, family: Family, wanted: Sides) -> Result<Case> {
        let mut case = self.case(family, wanted)?;
        self.scatter_ends(&mut case)?;
        Ok(case)
    }

    /// A case with its ends anywhere. If the smallest side is 2, a `spread` of 9 gives sides of 2
    /// to 10, except in the thin mazes of `sides_for_rules`.
    pub fn random_case(&mut self, spread: usize) -> Result<Case> {
        let is_only_about_walls = self.problem.is_only_about_walls();
        let mut family = Family::any(&mut self.random);
        let mut sides = self.smallest.map(|least| least + self.random.below(spread));
        if !is_only_about_walls {
            family = self.family_for_rules(family);
            sides = self.sides_for_rules(sides, spread);
        }

        let mut case = self.case(family, sides)?;
        let keeps_ends = !is_only_about_walls && self.random.chance(CORNER_ENDS_PERCENT);
        if !keeps_ends {
            self.scatter_ends(&mut case)?;
        }
        case.limit = self.random_limit(case.sides());
        if self.problem.format().lists_rectangles() && self.random.chance(OVERLAPPING_PERCENT) {
            let lines = lists::usual_count(self.problem, &mut self.random);
            lists::draw(self.problem, &mut case, lines, &mut self.random);
        }
        Ok(case)
    }

    /// Mostly replaces the `usual` family with one that gives a route more choices.
    fn family_for_rules(&mut self, usual: Family) -> Family {
        if self.random.chance(RANDOM_WALLS_PERCENT) {
            // A wall may only cost something here, so a maze that is mostly walls is of interest:
            // 20 to 49 percent of the cells are walls, or one time in three 20 to 89 percent.
            let spread = self.random.pick(&[30, 30, 70]);
            Family::Random(20 + self.random.below(spread))
        } else if self.random.chance(LOOPS_PERCENT) {
            self.random.pick(&[Family::Braided, Family::Rooms])
        } else {
            usual
        }
    }

    /// Mistakes in rules show more often on long routes, so each side is the larger of two draws.
    fn sides_for_rules(&mut self, first_draw: Sides, spread: usize) -> Sides {
        let sides = first_draw.map(|side| side.max(self.smallest.rows + self.random.below(spread)));
        if !self.random.chance(THIN_PERCENT) {
            return sides;
        }
        let short = 1 + self.random.below(WIDEST_THIN_MAZE);
        let long = sides.rows + sides.cols;
        let wide = Sides { rows: short, cols: long, ..sides };
        let tall = Sides { rows: long, cols: short, ..sides };
        self.random.pick(&[wide, tall])
    }

    /// Up to twice the way across an open maze, so that some routes are within it and some are not.
    fn random_limit(&mut self, sides: Sides) -> usize {
        let way_across = sides.layers + sides.rows + sides.cols;
        let limit = 1 + self.random.below(2 * way_across);
        let has_limit = self.problem.format().layout.has(Word::Limit);
        if has_limit && self.random.chance(EXTREME_LIMIT_PERCENT) {
            let range = self.problem.constraints().limits_for(sides.cells());
            return self.random.pick(&[range.low, range.high]) as usize;
        }
        limit
    }

    /// Moves the ends to random cells, and places the marks anew round them.
    fn scatter_ends(&mut self, case: &mut Case) -> Result<()> {
        let problem = self.problem;
        let random = &mut self.random;
        let sides = case.sides();
        let border = problem.constraints().border_in(sides.layer());
        if border == 0 {
            // Every family leaves the corners open, but a judge may put walls there. If they are
            // the start and the goal, and must be open, `place_ends` opens them again.
            for corner in [Point::ORIGIN, case.grid.size().bottom_right()] {
                case.grid.set(corner, random.chance(OPEN_CORNER_PERCENT));
            }
        }
        // `place_ends` removes every symbol, so we put the colours aside until the end.
        let mut colours = case.symbols.clone();
        colours.retain(|&(_, symbol)| problem.format().legend.is_colour(symbol));

        generate::place_ends(problem, case, |end, _role| cells_for(end, sides, border, random))?;
        generate::choose_header_numbers(problem.format(), case, random);
        generate::place_marks(problem, case, random)?;
        case.symbols.extend(colours);
        generate::complete(problem, case)?;
        generate::keep_promises(problem, case)
    }
}

/// One random cell. An end such as `every S` gets a couple of cells, a few, or any number.
fn cells_for(end: End, sides: Sides, border: usize, random: &mut Random) -> Vec<Point> {
    let most = random.pick(&[2, 4, sides.layer().cells().min(MAX_SYMBOLS)]);
    let count = if let End::Every(_) = end { random.below(most + 1) } else { 1 };
    (0..count).map(|_| random_cell(sides, border, random)).collect()
}

/// Any cell inside a border of this thickness.
fn random_cell(sides: Sides, border: usize, random: &mut Random) -> Point {
    let row = border + random.below(sides.rows - 2 * border);
    let col = border + random.below(sides.cols - 2 * border);
    let layer = random.below(sides.layers);
    // The grid holds the layers one below the other.
    Point { row: layer * sides.rows + row, col }
}

/// The allowed sides nearest to `wanted`, with room for a wall all round and for the marks.
pub fn nearest_sides(problem: &Problem, mut wanted: Sides) -> Sides {
    let constraints = problem.constraints();
    if constraints.walled {
        wanted.rows = wanted.rows.max(SMALLEST_WALLED_SIDE);
        wanted.cols = wanted.cols.max(SMALLEST_WALLED_SIDE);
    }
    let sides = wanted.clamp(constraints.smallest, constraints.largest);
    let size = nearest_size(problem, sides.layer());
    Sides { rows: size.rows, cols: size.cols, ..sides }
}
