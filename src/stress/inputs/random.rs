//! Makes one random input, by drawing until the problem allows what was drawn (rejection sampling).

use crate::generate;
use crate::grid::Maze;
use crate::problem::{Case, Problem, Word};
use crate::stress::generator::Generator;
use crate::stress::mistakes::UsualMistake;
use crate::stress::trial::{Trial, fewest_moves};
use crate::support::error::Result;

/// How many times to try for one input that the problem allows.
const MAX_ATTEMPTS: usize = 500;
/// The more cases an input has, the likelier it is that one breaks a constraint. So after this many
/// attempts, an input gets only one.
const ATTEMPTS_WITH_MANY_CASES: usize = 20;
/// An input of many cases has up to about this many cells: 21 cases at a spread of 10.
const CELLS_IN_MANY_CASES: usize = 2000;
/// Aiming at a mistake takes many draws, so only one attempt in this many does it.
const AIMED_ATTEMPT_PERIOD: usize = 20;
/// How many cells to draw, in search of one case on which a mistake shows.
const CANDIDATE_CELLS: usize = 30_000;
/// However small it is, a case takes time, so it counts as at least this many cells.
const LEAST_CELLS_PER_CANDIDATE: usize = 50;

/// What kind of input to make.
pub struct Recipe<'a> {
    /// The range of each side, as `schedule` explains.
    pub spread: usize,
    /// If there is one, we prefer a case on which it changes the answer.
    pub mistake: Option<&'a UsualMistake<'a>>,
    pub max_cells: usize,
}

pub fn random_trial(generator: &mut Generator<'_>, recipe: &Recipe<'_>) -> Option<Trial> {
    for attempt in 0..MAX_ATTEMPTS {
        if let Ok(cases) = draw_cases(generator, recipe, attempt)
            && let Ok(trial) = Trial::new(generator.problem, cases)
            && trial.cells() <= recipe.max_cells
        {
            return Some(trial);
        }
    }
    None
}

fn draw_cases(
    generator: &mut Generator<'_>,
    recipe: &Recipe<'_>,
    attempt: usize,
) -> Result<Vec<Case>> {
    let count = number_of_cases(generator, recipe.spread, attempt);
    let mut cases = Vec::new();
    for _ in 0..count {
        cases.push(random_case(generator, recipe.spread)?);
    }
    if attempt.is_multiple_of(AIMED_ATTEMPT_PERIOD)
        && let Some(mistake) = recipe.mistake
        && let Some(case) = case_that_exposes(mistake, &cases, generator, recipe.spread)
    {
        return Ok(vec![case]);
    }
    Ok(cases)
}

/// Mostly one, two or three, and sometimes many.
fn number_of_cases(generator: &mut Generator<'_>, spread: usize, attempt: usize) -> usize {
    let many = CELLS_IN_MANY_CASES / (spread * spread) + 1;
    let that_fit = generator.most_cases(generator.smallest);
    let most = generator.random.pick(&[1, 2, 3, many]).min(that_fit);
    if attempt < ATTEMPTS_WITH_MANY_CASES { 1 + generator.random.below(most) } else { 1 }
}

/// Our own answer takes microseconds, and a run of the solution milliseconds. So it pays to draw
/// many cases, and keep one on which the mistake changes the answer. The first candidates are the
/// cases that are `already_drawn`.
fn case_that_exposes(
    mistake: &UsualMistake<'_>,
    already_drawn: &[Case],
    generator: &mut Generator<'_>,
    spread: usize,
) -> Option<Case> {
    let problem = generator.problem;
    for mut case in already_drawn.iter().cloned() {
        if exposes(mistake, problem, &mut case) {
            return Some(case);
        }
    }
    let mut cells_drawn = 0;
    loop {
        let mut case = random_case(generator, spread).ok()?;
        cells_drawn += case.grid.size().cells().max(LEAST_CELLS_PER_CANDIDATE);
        if cells_drawn > CANDIDATE_CELLS {
            return None;
        }
        if exposes(mistake, problem, &mut case) {
            return Some(case);
        }
    }
}

/// Completes the case, and says whether the problem allows it and the mistake changes its answer.
fn exposes(mistake: &UsualMistake<'_>, problem: &Problem, case: &mut Case) -> bool {
    generate::complete(problem, case).is_ok()
        && mistake.solver.is_wrong_on(case)
        && generate::check(problem, case).is_ok()
}

/// Bugs show when a route is exactly as long as the limit, or one move longer. So if the problem has
/// a limit, half of the cases get such a one.
fn random_case(generator: &mut Generator<'_>, spread: usize) -> Result<Case> {
    let format = generator.problem.format();
    let mut case = generator.random_case(spread)?;
    if format.layout.has(Word::Limit) && generator.random.chance(50) {
        let unlimited = Maze { limit: Maze::NO_LIMIT, ..format.maze_of(&case)? };
        // A shorter route could leave a limit of 0.
        if let Some(moves) = fewest_moves(unlimited)
            && moves >= 2
        {
            case.limit = generator.random.pick(&[moves, moves - 1]);
        }
    }
    Ok(case)
}
