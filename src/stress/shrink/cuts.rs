//! The ways to make an input smaller, the boldest first.
//!
//! A large maze has millions of them and few are ever tried, so each list is an iterator.

use super::lines::Lines;
use super::list::{self, ListChange};
use super::pieces::{halvings, nearer_zero, pieces, runs_of_lines};
use crate::grid::Point;
use crate::problem::{Case, Problem, Span, Word};
use std::iter;
use std::ops::Range;
use std::sync::Arc;

pub enum Cut {
    WholeCase { index: usize },
    WithinCase { index: usize, change: Change },
}

pub enum Change {
    RemoveLines(Lines),
    InList(ListChange),
    /// Removes this part of the case's list of symbols, except those that it must have.
    RemoveSymbols(Range<usize>),
    LowerLimit {
        by: usize,
    },
    /// Removes a mark from all its cells, since one of a pair cannot go alone.
    RemoveMark(char),
    /// Opens some of the walls, which are numbered in reading order.
    OpenWalls(Range<usize>),
    SetHeaderNumber {
        word: Word,
        number: i64,
    },
    SetCellNumbers {
        cells: Range<usize>,
        number: i64,
    },
}

impl Cut {
    pub fn applied_to(self, cases: &[Case], problem: &Problem) -> Vec<Case> {
        let mut cases = cases.to_vec();
        match self {
            Cut::WholeCase { index } => {
                cases.remove(index);
            }
            Cut::WithinCase { index, change } => change.apply(problem, &mut cases[index]),
        }
        cases
    }
}

impl Change {
    fn apply(self, problem: &Problem, case: &mut Case) {
        match self {
            Change::RemoveLines(lines) => lines.remove_from(case, problem),
            Change::InList(change) => change.apply(problem, case),
            Change::RemoveSymbols(range) => {
                let mut required = case.symbols[range.clone()].to_vec();
                required.retain(|&(_, symbol)| problem.format().legend.is_required(symbol));
                case.symbols.splice(range, required);
            }
            Change::LowerLimit { by } => case.limit -= by,
            Change::RemoveMark(mark) => case.symbols.retain(|&(_, symbol)| symbol != mark),
            Change::OpenWalls(range) => {
                let mut grid = case.grid.clone();
                for wall in removable_walls(problem, case).take(range.end).skip(range.start) {
                    grid.set(wall, true);
                }
                case.grid = grid;
            }
            Change::SetHeaderNumber { word, number } => case.set_number(word, number),
            Change::SetCellNumbers { cells, number } => {
                Arc::make_mut(&mut case.cell_numbers)[cells].fill(number);
            }
        }
    }
}

pub fn all(problem: &Problem, cases: &[Case]) -> impl Iterator<Item = Cut> {
    let whole_cases = (0..cases.len()).map(|index| Cut::WholeCase { index });
    let within_cases = (0..cases.len()).flat_map(|index| cuts_within(problem, cases, index));
    whole_cases.chain(within_cases)
}

fn cuts_within(problem: &Problem, cases: &[Case], index: usize) -> impl Iterator<Item = Cut> {
    let case = &cases[index];
    let format = problem.format();
    let has_limit = format.layout.has(Word::Limit);
    let spare_moves = if has_limit { case.limit.saturating_sub(1) } else { 0 };
    // Under `listed`, it is the list that shrinks, and to open a wall could make it longer.
    let draws_walls = format.has_walls() && format.listed().is_none();
    let wall_count = if draws_walls { removable_walls(problem, case).count() } else { 0 };

    let lines = lines_to_remove(problem, case).map(Change::RemoveLines);
    let symbols = pieces(case.symbols.len()).map(Change::RemoveSymbols);
    let limits = halvings(spare_moves as u64).map(|by| Change::LowerLimit { by: by as usize });
    let marks = format.legend.marks().map(|mark| Change::RemoveMark(mark.symbol));
    let walls = pieces(wall_count).map(Change::OpenWalls);
    let header = smaller_header_numbers(problem, case);
    let cells = smaller_cell_numbers(problem, case);

    let list_lines = list::removals(case).map(Change::InList);
    let list_numbers = list::lowerings(problem, case).map(Change::InList);

    let removals = lines.chain(list_lines).chain(symbols).chain(limits).chain(marks).chain(walls);
    let changes = removals.chain(header).chain(cells).chain(list_numbers);
    changes.map(move |change| Cut::WithinCase { index, change })
}

fn lines_to_remove(problem: &Problem, case: &Case) -> Box<dyn Iterator<Item = Lines>> {
    if problem.format().size.is_some() && case.layers == 1 {
        return Box::new(iter::empty());
    }
    let size = case.layer_size();
    let layers = runs_of_lines(case.layers).map(|layers| Lines { layers, ..Lines::default() });
    if problem.format().layout.has(Word::Side) {
        let both = runs_of_lines(size.rows).flat_map(move |rows| keeping_square(rows, size.cols));
        return Box::new(layers.chain(both));
    }
    let rows = runs_of_lines(size.rows).map(|rows| Lines { rows, ..Lines::default() });
    let cols = runs_of_lines(size.cols).map(|cols| Lines { cols, ..Lines::default() });
    Box::new(layers.chain(rows).chain(cols))
}

/// A square must lose as many columns as rows. These are the ways to remove `rows` from one.
fn keeping_square(rows: Range<usize>, side: usize) -> impl Iterator<Item = Lines> {
    let length = rows.len();
    let equally_long = runs_of_lines(side).filter(move |cols| cols.len() == length);
    equally_long.map(move |cols| Lines { rows: rows.clone(), cols, ..Lines::default() })
}

fn removable_walls(problem: &Problem, case: &Case) -> impl Iterator<Item = Point> {
    let is_walled = problem.constraints().walled;
    let layer = case.layer_size();
    let walls = case.grid.size().points().filter(|&cell| !case.grid.is_open(cell));
    walls.filter(move |&wall| !(is_walled && layer.is_on_border(wall)))
}

fn smaller_header_numbers(problem: &Problem, case: &Case) -> Vec<Change> {
    let mut changes = Vec::new();
    for (word, span) in problem.format().layout.ranged_words() {
        for number in nearer_zero(case.number(word), span) {
            changes.push(Change::SetHeaderNumber { word, number });
        }
    }
    changes
}

/// First sets whole stretches of cells to 0, or as near as may be. Then lowers each cell alone.
fn smaller_cell_numbers<'a>(
    problem: &Problem,
    case: &'a Case,
) -> Box<dyn Iterator<Item = Change> + 'a> {
    let Some(span) = problem.format().legend.cell_range() else { return Box::new(iter::empty()) };
    let count = case.cell_numbers.len();
    let number = span.clamp(0);
    let stretches = pieces(count).map(move |cells| Change::SetCellNumbers { cells, number });
    let one_by_one = (0..count).flat_map(move |index| smaller_numbers_at(index, case, span));
    Box::new(stretches.chain(one_by_one))
}

fn smaller_numbers_at(index: usize, case: &Case, span: Span) -> impl Iterator<Item = Change> {
    let numbers = nearer_zero(case.cell_numbers[index], span);
    numbers.map(move |number| Change::SetCellNumbers { cells: index..index + 1, number })
}
