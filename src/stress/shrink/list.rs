//! The ways to make a list smaller: lines go, and coordinates and other numbers fall.

use super::pieces::{halvings, nearer_zero, pieces};
use crate::generate;
use crate::grid::Point;
use crate::problem::{Case, Problem};
use std::ops::Range;

pub enum ListChange {
    RemoveLines(Range<usize>),
    /// `index` counts the cells of all the lines, and so it does the numbers.
    MoveCell {
        index: usize,
        to: Point,
    },
    SetNumber {
        index: usize,
        to: i64,
    },
}

pub fn removals(case: &Case) -> impl Iterator<Item = ListChange> + use<> {
    pieces(case.list.lines).map(ListChange::RemoveLines)
}

pub fn lowerings(problem: &Problem, case: &Case) -> impl Iterator<Item = ListChange> {
    let ranges = problem.format().list.as_ref().map(|list| list.ranges()).unwrap_or_default();
    let cells = case.list.cells.iter().enumerate().flat_map(|(index, &cell)| {
        nearer_origin(cell).map(move |to| ListChange::MoveCell { index, to })
    });
    let numbers = case.list.numbers.iter().enumerate().flat_map(move |(index, &number)| {
        let range = ranges[index % ranges.len()];
        nearer_zero(number, range).map(move |to| ListChange::SetNumber { index, to })
    });
    cells.chain(numbers)
}

fn nearer_origin(cell: Point) -> impl Iterator<Item = Point> {
    let above =
        halvings(cell.row as u64).map(move |by| Point { row: cell.row - by as usize, ..cell });
    let left =
        halvings(cell.col as u64).map(move |by| Point { col: cell.col - by as usize, ..cell });
    above.chain(left)
}

impl ListChange {
    pub fn apply(self, problem: &Problem, case: &mut Case) {
        let mut changed = case.clone();
        match self {
            ListChange::RemoveLines(removed) => {
                changed.list =
                    case.list.with_lines((0..removed.start).chain(removed.end..case.list.lines));
            }
            ListChange::MoveCell { index, to } => changed.list.cells[index] = to,
            ListChange::SetNumber { index, to } => changed.list.numbers[index] = to,
        }
        repaint(problem, &mut changed);

        // If the problem does not allow this list, completing the case makes another, which need
        // not be smaller. The shrinking could then go round in circles.
        let meant = changed.list.clone();
        if generate::complete(problem, &mut changed).is_ok() && changed.list == meant {
            *case = changed;
        }
    }
}

/// Under `listed`, makes the grid follow a change to the list.
pub fn repaint(problem: &Problem, case: &mut Case) {
    if let Some(format) = &problem.format().list
        && format.listed.is_some()
    {
        case.grid = format.paint(&case.list, case.grid.size());
    }
}
