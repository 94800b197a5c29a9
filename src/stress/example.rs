//! A small input that the problem allows, for `maze problems` to show.

use super::generator::{Generator, nearest_sides};
use super::trial::Trial;
use crate::generate::{Family, USUAL_LAYERS};
use crate::grid::Sides;
use crate::problem::Problem;

const SIDES: Sides = Sides { layers: USUAL_LAYERS, rows: 5, cols: 5 };
const MAX_CELLS: usize = 100 * 100;
const ATTEMPTS: usize = 500;

/// `None` if the smallest input is too large to read, or no allowed one is found.
pub fn example(problem: &Problem) -> Option<Trial> {
    if nearest_sides(problem, SIDES).cells() > MAX_CELLS {
        return None;
    }
    let mut generator = Generator::new(problem, 1);
    let first = generator.case(Family::Kruskal, SIDES);
    let mazes = [first].into_iter().chain((1..ATTEMPTS).map(|_| generator.random_case(5)));
    mazes.flatten().find_map(|maze| Trial::new(problem, vec![maze]).ok())
}
