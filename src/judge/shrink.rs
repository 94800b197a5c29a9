//! Shrinks a failing input until no case, row, column or wall can be removed.
//!
//! Large cuts are tried before small ones. A cut stays if the problem allows the result and the
//! solution still fails on it.

use super::trial::Trial;
use crate::error::Result;
use crate::generate::Draft;
use crate::grid::{Grid, Point, Size};
use crate::problem::{Problem, Word};
use std::iter;
use std::ops::Range;
use std::time::Instant;

enum Cut {
    Case,
    Lines {
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// The walls among these cells, in reading order.
    Walls(Range<usize>),
}

/// Returns false if the deadline came first.
pub fn shrink(
    problem: &Problem,
    trial: &mut Trial,
    deadline: Instant,
    mut fails: impl FnMut(&Trial) -> Result<bool>,
) -> Result<bool> {
    // After a success the pass goes on from the same place. The last pass starts at 0 and finds nothing.
    let mut place = 0;
    loop {
        let mut smaller = None;
        for (index, (case, cut)) in cuts(problem, &trial.drafts).enumerate().skip(place) {
            if Instant::now() > deadline {
                return Ok(false);
            }
            if let Some(drafts) = apply(problem, &trial.drafts, case, cut)?
                && let Some(candidate) = Trial::new(problem, drafts)
                && fails(&candidate)?
            {
                smaller = Some((index, candidate));
                break;
            }
        }
        match smaller {
            Some(found) => (place, *trial) = found,
            None if place == 0 => return Ok(true),
            None => place = 0,
        }
    }
}

fn cuts(problem: &Problem, drafts: &[Draft]) -> impl Iterator<Item = (usize, Cut)> {
    let is_square = problem.format().layout.has(Word::Side);
    let within = move |(case, draft): (usize, &Draft)| {
        let size = draft.grid.size();
        let walls = spans(size.cells(), size.cells()).map(Cut::Walls);
        line_cuts(size, is_square).into_iter().chain(walls).map(move |cut| (case, cut))
    };
    (0..drafts.len())
        .map(|case| (case, Cut::Case))
        .chain(drafts.iter().enumerate().flat_map(within))
}

fn line_cuts(size: Size, is_square: bool) -> Vec<Cut> {
    let lines = |count| spans(count, count / 2);
    let cut = |rows, cols| Cut::Lines { rows, cols };
    let mut cuts = Vec::new();
    for rows in lines(size.rows) {
        if is_square {
            let as_many = lines(size.cols).filter(|cols| cols.len() == rows.len());
            cuts.extend(as_many.map(|cols| cut(rows.clone(), cols)));
        } else {
            cuts.push(cut(rows, 0..0));
        }
    }
    if !is_square {
        cuts.extend(lines(size.cols).map(|cols| cut(0..0, cols)));
    }
    cuts
}

/// `0..count` in pieces of `longest`, then of half that, and so on down to 1.
fn spans(count: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    iter::successors(Some(longest), |length| Some(length / 2))
        .take_while(|&length| length > 0)
        .flat_map(move |length| {
            (0..count).step_by(length).map(move |first| first..count.min(first + length))
        })
}

/// `None` if the cut changes nothing.
fn apply(problem: &Problem, drafts: &[Draft], case: usize, cut: Cut) -> Result<Option<Vec<Draft>>> {
    let Draft { grid, spots } = &drafts[case];
    let size = grid.size();
    let smaller = match cut {
        Cut::Case => None,
        Cut::Lines { rows, cols } => {
            let left = Size { rows: size.rows - rows.len(), cols: size.cols - cols.len() };
            let grid = Grid::from_fn(left, |Point { row, col }| {
                grid.is_open(Point { row: before_cut(row, &rows), col: before_cut(col, &cols) })
            })?;
            let moved = |&Point { row, col }| Point {
                row: after_cut(row, &rows).min(left.rows - 1),
                col: after_cut(col, &cols).min(left.cols - 1),
            };
            Some(Draft {
                grid,
                spots: spots.iter().map(|spots| spots.iter().map(moved).collect()).collect(),
            })
        }
        Cut::Walls(cells) => {
            let walls: Vec<Point> = cells
                .map(|cell| Point { row: cell / size.cols, col: cell % size.cols })
                .filter(|&point| !grid.is_open(point))
                .filter(|&point| !(problem.promises().walled && size.is_on_rim(point)))
                .collect();
            if walls.is_empty() {
                return Ok(None);
            }
            let mut draft = drafts[case].clone();
            walls.into_iter().for_each(|wall| draft.grid.set(wall, true));
            Some(draft)
        }
    };
    Ok(Some([&drafts[..case], smaller.as_slice(), &drafts[case + 1..]].concat()))
}

fn before_cut(line: usize, cut: &Range<usize>) -> usize {
    if line < cut.start { line } else { line + cut.len() }
}

/// A line that was cut becomes the one after the cut.
fn after_cut(line: usize, cut: &Range<usize>) -> usize {
    if line < cut.end { line.min(cut.start) } else { line - cut.len() }
}
