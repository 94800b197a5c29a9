//! The inputs that `stress` tries, in order: small edge cases, random mazes, and the extremes.
//!
//! Small mazes find most bugs and cost the least, so nearly all are small. The extremes come after
//! the first hundred random mazes, so that a common bug is found on a small input.

use super::extremes::Extreme;
use super::generator::Generator;
use super::mistakes::{UsualMistake, usual_mistakes};
use super::trial::{MAX_CELLS, Trial, fewest_moves, hash_of};
use crate::generate::{self, Family};
use crate::grid::{Grid, Maze, Sides};
use crate::problem::{Case, Problem, Repeat, Word};
use crate::support::error::{Error, Result};
use std::collections::{HashSet, VecDeque};

/// How many times to try for one random input that the problem allows.
const MAX_ATTEMPTS: usize = 500;
/// The more cases an input has, the likelier it is that one breaks a constraint. So after this many
/// attempts, an input gets only one.
const ATTEMPTS_WITH_MANY_CASES: usize = 20;
const RANDOM_BEFORE_EXTREMES: usize = 100;
/// A spread is the range of a random side: with a smallest side of 2, a spread of 60 gives 2 to 61.
const USUAL_SPREAD: usize = 60;
const SPREAD_OF_EVERY_25TH: usize = 300;
/// If a search also tracks keys or fire, its mistakes may show only on a fairly long route.
/// So a problem with a rule or a reference gets these spreads in turn, from the first input on.
const SPREADS_WITH_RULES: [usize; 5] = [4, 8, 13, 20, 28];
const SPREAD_WITH_LAYERS: usize = 12;
/// How many cells to draw, in search of one maze on which a usual mistake shows.
const CANDIDATE_CELLS: usize = 30_000;

/// A family, and how many rows and columns it has beyond the fewest.
const EDGE_CASES: [(Family, usize, usize); 6] = [
    // The smallest sizes.
    (Family::Open, 0, 0),
    (Family::Open, 0, 1),
    (Family::Open, 1, 0),
    // No route.
    (Family::Random(100), 2, 2),
    // Routes that must go up, and left.
    (Family::SnakeCols, 4, 4),
    (Family::SnakeRows, 4, 4),
];

/// Where the inputs come from: `Inputs`, or the user's own generator.
pub trait Source {
    fn next_trial(&mut self) -> Result<Option<Trial>>;
    fn avoid_larger_than(&mut self, trial: &Trial);
}

pub struct Inputs<'a> {
    generator: Generator<'a>,
    edge_cases: VecDeque<Trial>,
    extremes: VecDeque<Extreme>,
    mistakes: Vec<UsualMistake<'a>>,
    /// Hashes of the edge cases and extremes so far, to skip duplicates: under `sides = 5..5` many are equal.
    seen: HashSet<u64>,
    made: usize,
    wanted: usize,
    /// Inputs with more cells are left out.
    max_cells: usize,
    /// The cells of the problem's largest case.
    pub largest_cells: usize,
    /// How many such cases fit into an input, if that is fewer than the problem's `most-cases`.
    pub fewer_cases: Option<usize>,
}

impl<'a> Inputs<'a> {
    /// Yields `wanted` inputs, or the edge cases and extremes alone if they are more than `wanted`.
    pub fn new(problem: &'a Problem, seed: u64, wanted: usize) -> Result<Inputs<'a>> {
        let (constraints, name) = (problem.constraints(), problem.name());
        let (largest, stated) = (constraints.largest, constraints.most_cases);
        if let Some(side) = constraints.side_without_range {
            let cause = format!("{name} does not say how many {side} the judge may send");
            let hint = "copy the statement's sizes into a line such as `sides = 1..100`, or \
                `rows = 1..50` and `cols = 2..80`; as a flag, that is `--sides 1..100`";
            return Err(Error::new(cause).hint(hint));
        }
        let largest_cells = largest.cells();
        if largest_cells > MAX_CELLS {
            let cause = format!("the largest case has {largest_cells} cells, over 25 million");
            let hint = "lower `sides`, or `rows`, `cols` and `layers`; or use --generator";
            return Err(Error::new(cause).hint(hint));
        }
        let mut generator = Generator::new(problem, seed);
        let that_fit = generator.most_cases(largest);
        let is_cut = problem.format().repeat != Repeat::Once && stated > Some(that_fit);
        let mut inputs = Inputs {
            edge_cases: edge_cases(&mut generator),
            generator,
            extremes: Extreme::all().into(),
            mistakes: usual_mistakes(problem),
            seen: HashSet::new(),
            made: 0,
            wanted,
            max_cells: usize::MAX,
            largest_cells,
            fewer_cases: is_cut.then_some(that_fit),
        };
        if inputs.edge_cases.is_empty() && inputs.random_trial().is_none() {
            // Whatever is wrong with the simplest maze is the likeliest obstacle.
            let sides = inputs.generator.smallest.map(|least| least + 2);
            let simplest = inputs.generator.case(Family::Open, sides);
            let obstacle = simplest.and_then(|maze| Trial::new(problem, vec![maze])).err();
            let message = format!("with these options, no maze is one that {name} allows");
            let error = obstacle.map_or(Error::new(&message), |error| error.within(&message));
            return Err(error.hint("if no problem file can describe the input, use --generator"));
        }
        Ok(inputs)
    }

    /// The spread for the next random input. It grows slowly at first.
    fn spread(&self) -> usize {
        let most = if self.generator.problem.format().has_layers() {
            SPREAD_WITH_LAYERS
        } else if self.made % 25 == 24 {
            SPREAD_OF_EVERY_25TH
        } else {
            USUAL_SPREAD
        };
        let progress = (self.made as f64 / self.wanted as f64).min(1.0);
        let Sides { layers, rows, cols } = self.generator.problem.constraints().largest;
        let late_growth = most.min(layers.max(rows).max(cols)) as f64 * progress.powi(3);
        let mut early_growth = self.made.isqrt().min(8);
        if !self.generator.problem.is_only_about_walls() {
            let spread = SPREADS_WITH_RULES[self.made % SPREADS_WITH_RULES.len()];
            early_growth = spread.min(self.made).min(most);
            // Late growth would leave no small mazes, and some mistakes show only in small mazes.
            if self.made % 25 != 24 {
                return 2 + early_growth.min(self.max_cells);
            }
        }
        2 + early_growth.max(late_growth as usize).min(self.max_cells)
    }

    fn random_trial(&mut self) -> Option<Trial> {
        let spread = self.spread();
        (0..MAX_ATTEMPTS).find_map(|attempt| {
            let many = 2000 / spread.pow(2) + 1;
            let that_fit = self.generator.most_cases(self.generator.smallest);
            let most = self.generator.random.pick(&[1, 2, 3, many]).min(that_fit);
            let mut cases = 1;
            if attempt < ATTEMPTS_WITH_MANY_CASES {
                cases += self.generator.random.below(most);
            }
            let mazes = (0..cases).map(|_| self.random_maze(spread)).collect::<Result<Vec<_>>>();
            let mut mazes = mazes.ok()?;
            if attempt % ATTEMPTS_WITH_MANY_CASES == 0
                && let Some(maze) = self.maze_that_bites(spread)
            {
                mazes = vec![maze];
            }
            Trial::new(self.generator.problem, mazes).ok().filter(|it| it.cells() <= self.max_cells)
        })
    }

    /// Our own answer takes microseconds, and a run of the solution milliseconds. So it pays to draw
    /// many mazes, and keep one on which a usual mistake changes the answer. The mistakes take
    /// turns, and every third input stays random, for the mistakes that we have not thought of.
    fn maze_that_bites(&mut self, spread: usize) -> Option<Case> {
        let turn = (self.made / 3 * 2 + self.made % 3).checked_rem(self.mistakes.len())?;
        let (problem, mut cells_left) = (self.generator.problem, CANDIDATE_CELLS);
        while self.made % 3 != 2 && spread < USUAL_SPREAD {
            let mut maze = self.random_maze(spread).ok()?;
            cells_left = cells_left.checked_sub(maze.grid.size().cells().max(50))?;
            if generate::complete(problem, &mut maze).is_ok()
                && self.mistakes[turn].solver.is_wrong_on(&maze)
                && generate::check(problem, &maze).is_ok()
            {
                return Some(maze);
            }
        }
        None
    }

    fn random_maze(&mut self, spread: usize) -> Result<Case> {
        let mut maze = self.generator.random_case(spread)?;
        // Bugs show when a route is exactly as long as the limit, or one move longer.
        if self.generator.problem.format().layout.has(Word::Limit)
            && self.generator.random.chance(50)
            && let Some(moves @ 2..) = fewest_moves(Maze {
                limit: Maze::NO_LIMIT,
                ..self.generator.problem.format().maze_of(&maze)?
            })
        {
            maze.limit = moves - self.generator.random.below(2);
        }
        Ok(maze)
    }

    /// The next edge case, or the next extreme once it is time for the extremes.
    fn fixed_trial(&mut self) -> Option<Trial> {
        if let Some(trial) = self.edge_cases.pop_front() {
            return Some(trial);
        }
        while self.made >= RANDOM_BEFORE_EXTREMES || self.made + self.extremes.len() >= self.wanted
        {
            if let Some(mazes) = self.extremes.pop_front()?.cases(&mut self.generator)
                && let Ok(trial) = Trial::new(self.generator.problem, mazes)
            {
                return Some(Trial { is_extreme: true, ..trial });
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
        self.max_cells = self.max_cells.min(cells) - usize::from(cells == self.max_cells);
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

/// Each of `EDGE_CASES` that the problem allows, all of them in one input, and a grid of walls.
fn edge_cases(generator: &mut Generator<'_>) -> VecDeque<Trial> {
    let (problem, least) = (generator.problem, generator.smallest);
    let (format, mut trials) = (problem.format(), VecDeque::new());
    for (family, rows, cols) in EDGE_CASES {
        let sides = Sides { cols: least.cols + cols, ..least.map(|side| side + rows) };
        trials.extend(generator.case(family, sides).and_then(|it| Trial::new(problem, vec![it])));
    }
    let together = Vec::from_iter(trials.iter().rev().flat_map(|trial| trial.cases.clone()));
    let counts = (2..=together.len().min(generator.most_cases(least))).rev();
    let mut allowed = counts.flat_map(|count| Trial::new(problem, together[..count].to_vec()));
    trials.extend(allowed.next());
    for sides in [least, least.map(|side| side + 2)] {
        trials.extend(generator.case(Family::Open, sides).and_then(|mut maze| {
            maze.grid = Grid::walls(maze.grid.size());
            maze.symbols.retain(|&(_, it)| {
                format.legend.is_required(it) || format.legend.count_of(it).is_some()
            });
            Trial::new(problem, vec![maze])
        }));
    }
    // A solution must also work where its rule has nothing to do, as when there is no fire.
    if format.has_rules()
        && let Ok(mut maze) = generator.case(Family::Open, least.map(|side| side + 2))
    {
        maze.symbols.retain(|&(_, symbol)| !format.legend.has_rule(symbol));
        trials.extend(Trial::new(problem, vec![maze]));
    }
    trials
}
