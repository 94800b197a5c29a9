//! Cases on which a usual mistake changes the answer: a rule followed wrongly, or steps tried in
//! the wrong order.
//!
//! Our own answer takes microseconds, and a run of the solution milliseconds. So it pays to draw
//! many cases, and keep one on which the mistake shows.

use super::random::{random_case, small_spread};
use crate::generate::{self, Family};
use crate::problem::{Case, Problem};
use crate::search::Algorithm;
use crate::stress::generator::Generator;
use crate::stress::mistakes::usual_mistakes;

/// How many cells to draw, in search of one case.
const CANDIDATE_CELLS: usize = 30_000;
/// However small it is, a case takes time, so it counts as at least this many cells.
const LEAST_CELLS_PER_CANDIDATE: usize = 50;
/// Two steps tie if a shortest route may go on with either. Opposite steps such as left and right
/// seldom do, so finding a tie takes more cells and larger mazes.
const CELLS_TO_FIND_TIE: usize = 300_000;
const SHORTEST_SIDE_FOR_TIE: usize = 7;
const LONGEST_SIDE_FOR_TIE: usize = 17;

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

/// For a problem that wants the first of several shortest routes. With the order `DLRU`, the turns
/// look for a tie of D with L, of L with R, and of R with U. Any wrong order has one of these pairs
/// the wrong way round.
pub fn at_order_of_steps(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let pairs = problem.format().steps.len() - 1;
    if !problem.takes_first_route() || pairs == 0 {
        return None;
    }
    let mut cells_drawn = 0;
    while cells_drawn < CELLS_TO_FIND_TIE {
        // A braided maze has many loops, and a tie is a loop whose two ways are equally long.
        let sides = generator.sides_between(SHORTEST_SIDE_FOR_TIE, LONGEST_SIDE_FOR_TIE);
        cells_drawn += sides.cells().max(LEAST_CELLS_PER_CANDIDATE);
        if let Ok(case) = generator.case_with_random_ends(Family::Braided, sides)
            && depends_on_order(problem, &case, turn % pairs)
            && generate::check(problem, &case).is_ok()
        {
            return Some(vec![case]);
        }
    }
    None
}

/// Whether the answer changes if the step at `index` changes places with the next.
fn depends_on_order(problem: &Problem, case: &Case, index: usize) -> bool {
    let Ok(mut maze) = problem.format().maze_of(case) else { return false };
    let mut reordered = maze.clone();
    reordered.steps.swap(index, index + 1);
    let answer = problem.solve(1, &mut maze, Algorithm::Auto);
    let other_answer = problem.solve(1, &mut reordered, Algorithm::Auto);
    answer.to_text() != other_answer.to_text()
}
