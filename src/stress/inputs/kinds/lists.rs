//! Lists of every length. The other kinds give a list only as many lines as their mazes need.

use crate::generate::{Family, lists};
use crate::grid::{Grid, Point};
use crate::problem::{Case, Listed};
use crate::stress::generator::Generator;

/// The turns of `longest`.
pub const LONGEST_COUNT: usize = 3;
/// Longer lists are left to the extremes, since each takes long to write and to run.
const MOST_EXTRA_LINES: usize = 2000;
const LONGEST_MIDDLE_SIDE: usize = 50;

/// The largest case with the longest list. Its numbers are random in turn 0, the highest allowed in
/// turn 1, and the lowest in turn 2.
pub fn longest(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let format = problem.format().list.as_ref()?;
    let mut case = generator.case(Family::Open, problem.constraints().largest).ok()?;
    let size = case.grid.size();
    if format.names_each_cell_once() {
        // With every cell listed, completing the case keeps as many as the count allows.
        let is_open = format.listed == Some(Listed::Open);
        case.grid = if is_open { Grid::open(size) } else { Grid::walls(size) };
        return Some(vec![case]);
    }

    lists::draw(problem, &mut case, *problem.constraints().counts().end(), &mut generator.random);
    if turn == 0 {
        return Some(vec![case]);
    }
    let is_highest = turn == 1;
    for cell in &mut case.list.cells {
        *cell = lists::random_cell(size, &mut generator.random);
    }
    if let Some(cell) = case.list.cells.first_mut() {
        *cell = if is_highest { size.bottom_right() } else { Point::ORIGIN };
    }
    // The numbers of all the lines lie in one array, and every line has the same ranges.
    for (number, range) in case.list.numbers.iter_mut().zip(format.ranges().iter().cycle()) {
        *number = if is_highest { range.high } else { range.low };
    }
    problem.format().repaint(&mut case);
    Some(vec![case])
}

/// A middle size, and a list of up to a few thousand random lines.
pub fn any_length(generator: &mut Generator<'_>, _turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let format = problem.format().list.as_ref()?;
    if format.names_each_cell_once() {
        return None;
    }
    let sides = generator.sides_between(1, LONGEST_MIDDLE_SIDE);
    let family = Family::any(&mut generator.random);
    let mut case = generator.case_with_random_ends(family, sides).ok()?;
    let counts = problem.constraints().counts();
    let spare_lines = (counts.end() - counts.start()).min(MOST_EXTRA_LINES);
    let lines = counts.start() + generator.random.below(spare_lines + 1);
    lists::draw(problem, &mut case, lines, &mut generator.random);
    Some(vec![case])
}
