//! Cases on which one of the usual mistakes with a rule changes the answer.
//!
//! Our own answer takes microseconds, and a run of the solution milliseconds. So it pays to draw
//! many cases, and keep one on which the mistake shows.

use super::random::{random_case, small_spread};
use crate::generate;
use crate::problem::Case;
use crate::stress::generator::Generator;
use crate::stress::mistakes::usual_mistakes;

/// How many cells to draw, in search of one case.
const CANDIDATE_CELLS: usize = 30_000;
/// However small it is, a case takes time, so it counts as at least this many cells.
const LEAST_CELLS_PER_CANDIDATE: usize = 50;

/// The mistakes take turns, and each of them meets every spread.
pub fn at_usual_mistake(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let mistakes = usual_mistakes(problem);
    if mistakes.is_empty() {
        return None;
    }
    let mistake = &mistakes[turn % mistakes.len()];
    let spread = small_spread(problem, turn / mistakes.len());

    let mut cells_drawn = 0;
    while cells_drawn < CANDIDATE_CELLS {
        let Some(mut case) = random_case(generator, spread) else {
            cells_drawn += LEAST_CELLS_PER_CANDIDATE;
            continue;
        };
        cells_drawn += case.cells().max(LEAST_CELLS_PER_CANDIDATE);
        if generate::complete(problem, &mut case).is_ok()
            && mistake.solver.is_wrong_on(&case)
            && generate::check(problem, &case).is_ok()
        {
            return Some(vec![case]);
        }
    }
    None
}
