//! A small input that the problem allows, for `maze problems` to show.

use super::generator::{Generator, nearest_sides};
use super::trial::Trial;
use crate::generate::{Family, USUAL_LAYERS};
use crate::grid::Sides;
use crate::problem::{Problem, Word};

const SIDES: Sides = Sides { layers: USUAL_LAYERS, rows: 5, cols: 5 };
/// Nobody would read a larger example.
const MAX_CELLS: usize = 100 * 100;
const SEED: u64 = 1;
const ATTEMPTS: usize = 500;
/// The sides of a random example are less than this much longer than the smallest allowed.
const SPREAD: usize = 5;

/// `None` if the smallest input is too large to read, or no allowed one is found.
pub fn example(problem: &Problem) -> Option<Trial> {
    // A list for a reference is short, however large its board is.
    let shows_cells = !problem.needs_reference() || problem.format().layout.has(Word::Grid);
    let has_long_list = *problem.constraints().counts().start() > MAX_CELLS;
    if has_long_list || (shows_cells && nearest_sides(problem, SIDES).cells() > MAX_CELLS) {
        return None;
    }
    let mut generator = Generator::new(problem, SEED);
    for attempt in 0..ATTEMPTS {
        // Kruskal's looks most like a maze, but the problem's constraints may not allow it.
        let case = if attempt == 0 {
            generator.case(Family::Kruskal, SIDES)
        } else {
            generator.random_case(SPREAD)
        };
        if let Ok(case) = case
            && let Ok(trial) = Trial::new(problem, vec![case])
        {
            return Some(trial);
        }
    }
    None
}
