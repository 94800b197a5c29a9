//! Random lists: cells, rectangles and numbers that do not follow from a maze.

use super::numbers::{favoured_in, uniform_in};
use crate::grid::{Point, Size};
use crate::problem::{Case, List, Problem, Span};
use crate::support::random::Random;

/// A few lines are easy to read, and enough for most mistakes.
const MOST_EXTRA_LINES: [usize; 5] = [2, 4, 8, 16, 60];
/// On a large board, random cells are too far apart to affect each other. So mostly they keep to
/// a square at the top left, where a reference's start usually is, with a side of one of these.
const REACHES: [usize; 6] = [3, 4, 6, 10, 25, usize::MAX];
/// Likewise, the numbers of a list mostly keep this close to the lowest of their range.
const SPREADS: [i64; 5] = [3, 6, 12, 40, i64::MAX];
/// Large rectangles would soon cover everything, so mostly their sides are at most one of these.
const LONGEST_SIDES: [usize; 4] = [2, 3, 6, usize::MAX];

/// Gives a new case a random list. Under `listed` it has one already, which is only shuffled.
pub fn vary(problem: &Problem, case: &mut Case, random: &mut Random) {
    let Some(format) = &problem.format().list else { return };
    if format.listed.is_some() {
        case.list = case.list.shuffled(random);
    } else {
        let lines = usual_count(problem, random);
        draw(problem, case, lines, random);
    }
}

/// A number of lines that is a little above the fewest that the problem allows.
pub fn usual_count(problem: &Problem, random: &mut Random) -> usize {
    let counts = problem.constraints().counts();
    let most_extra = random.pick(&MOST_EXTRA_LINES);
    (counts.start() + random.below(most_extra + 1)).min(*counts.end())
}

/// Replaces the list with one of random lines, and under `listed` the grid too.
pub fn draw(problem: &Problem, case: &mut Case, lines: usize, random: &mut Random) {
    let Some(format) = &problem.format().list else { return };
    let size = case.grid.size();
    let reach = if format.listed.is_some() { usize::MAX } else { random.pick(&REACHES) };
    let area = Size { rows: size.rows.min(reach), cols: size.cols.min(reach) };
    let longest_side = random.pick(&LONGEST_SIDES);

    let mut list = List { lines, ..List::default() };
    for _ in 0..lines {
        if format.is_rectangles() {
            list.cells.extend(random_corners(area, longest_side, random));
        } else {
            list.cells.extend((0..format.cells_per_line()).map(|_| random_cell(area, random)));
        }
    }
    list.numbers = random_numbers(&format.ranges(), lines, random);
    case.list = list;
    problem.format().repaint(case);
}

pub fn random_cell(area: Size, random: &mut Random) -> Point {
    Point { row: random.below(area.rows), col: random.below(area.cols) }
}

fn random_corners(area: Size, longest_side: usize, random: &mut Random) -> [Point; 2] {
    let first = random_cell(area, random);
    let rows = longest_side.min(area.rows - first.row);
    let cols = longest_side.min(area.cols - first.col);
    let offset = random_cell(Size { rows, cols }, random);
    [first, Point { row: first.row + offset.row, col: first.col + offset.col }]
}

/// For each of the lines, one number of each range.
pub fn random_numbers(ranges: &[Span], lines: usize, random: &mut Random) -> Vec<i64> {
    let spread = random.pick(&SPREADS);
    let mut numbers = Vec::new();
    for _ in 0..lines {
        for &range in ranges {
            let high = range.clamp(range.low.saturating_add(spread));
            let near_lowest = Span { low: range.low, high };
            if near_lowest == range {
                numbers.push(favoured_in(range, random));
            } else {
                numbers.push(uniform_in(near_lowest, random));
            }
        }
    }
    numbers
}
