//! The ways to make a list smaller: lines go, and coordinates and other numbers fall.

use super::pieces::{halvings, nearer_zero, pieces};
use crate::generate;
use crate::grid::Point;
use crate::problem::{Case, Problem, Span};
use std::ops::Range;

pub enum ListChange {
    RemoveLines(Range<usize>),
    /// `index` is into the cells of all the lines together.
    MoveCell {
        index: usize,
        to: Point,
    },
    /// `index` is into the numbers of all the lines together.
    SetNumber {
        index: usize,
        to: i64,
    },
}

pub fn removals(case: &Case) -> impl Iterator<Item = ListChange> + use<> {
    pieces(case.list.lines).map(ListChange::RemoveLines)
}

/// First moves each cell towards the top left, and then each number towards 0.
pub fn lowerings(problem: &Problem, case: &Case) -> impl Iterator<Item = ListChange> {
    let ranges = problem.format().list.as_ref().map(|list| list.ranges()).unwrap_or_default();
    let cells = case.list.cells.iter().enumerate();
    let numbers = case.list.numbers.iter().enumerate();
    let moved_cells = cells.flat_map(|(index, &cell)| moves_of_cell(index, cell));
    // Every line has the same ranges.
    let lowered_numbers = numbers.flat_map(move |(index, &number)| {
        lowerings_of_number(index, number, ranges[index % ranges.len()])
    });
    moved_cells.chain(lowered_numbers)
}

fn moves_of_cell(index: usize, cell: Point) -> impl Iterator<Item = ListChange> {
    nearer_origin(cell).map(move |to| ListChange::MoveCell { index, to })
}

fn lowerings_of_number(index: usize, number: i64, range: Span) -> impl Iterator<Item = ListChange> {
    nearer_zero(number, range).map(move |to| ListChange::SetNumber { index, to })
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
        problem.format().repaint(&mut changed);

        // If the problem does not allow this list, completing the case makes another, which need
        // not be smaller. The shrinking could then go round in circles.
        let meant = changed.list.clone();
        if generate::complete(problem, &mut changed).is_ok() && changed.list == meant {
            *case = changed;
        }
    }
}
