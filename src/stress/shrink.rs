//! Shrinks a failing input until no case, layer, row, column, wall or mark can be removed.
//!
//! Large cuts are tried before small ones. A cut stays if the problem allows the result and the
//! solution still fails on it.

use super::trial::Trial;
use crate::generate::Draft;
use crate::grid::{Grid, Point, Size};
use crate::problem::{End, Problem, Word};
use crate::support::error::Result;
use std::iter;
use std::ops::Range;
use std::time::Instant;

enum Cut {
    Case,
    Lines {
        layers: Range<usize>,
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// The walls among these cells, in reading order.
    Walls(Range<usize>),
    /// Some of the cells of one end.
    Marks(usize, Range<usize>),
    /// So many moves off the limit.
    Limit(usize),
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
        let cells = draft.grid.size().cells();
        let mut cuts = line_cuts(draft, is_square);
        for (end, (kind, spots)) in problem.format().ends().zip(&draft.spots).enumerate() {
            if let End::Every(_) = kind {
                cuts.extend(spans(spots.len(), spots.len()).map(|spots| Cut::Marks(end, spots)));
            }
        }
        if problem.format().layout.has(Word::Limit) {
            cuts.extend(halvings(draft.limit.saturating_sub(1)).map(Cut::Limit));
        }
        cuts.into_iter().chain(spans(cells, cells).map(Cut::Walls)).map(move |cut| (case, cut))
    };
    (0..drafts.len())
        .map(|case| (case, Cut::Case))
        .chain(drafts.iter().enumerate().flat_map(within))
}

fn line_cuts(draft: &Draft, is_square: bool) -> Vec<Cut> {
    let size = draft.layer_size();
    let lines = |count| spans(count, count / 2);
    let cut = |rows, cols| Cut::Lines { layers: 0..0, rows, cols };
    let mut cuts: Vec<_> =
        lines(draft.layers).map(|layers| Cut::Lines { layers, rows: 0..0, cols: 0..0 }).collect();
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
    halvings(longest).flat_map(move |length| {
        (0..count).step_by(length).map(move |first| first..count.min(first + length))
    })
}

fn halvings(first: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(first), |length| Some(length / 2)).take_while(|&length| length > 0)
}

/// `None` if the cut changes nothing.
fn apply(problem: &Problem, drafts: &[Draft], case: usize, cut: Cut) -> Result<Option<Vec<Draft>>> {
    let mut draft = drafts[case].clone();
    let size = draft.layer_size();
    match cut {
        Cut::Case => return Ok(Some([&drafts[..case], &drafts[case + 1..]].concat())),
        Cut::Lines { layers, rows, cols } => draft = without_lines(&draft, layers, rows, cols)?,
        Cut::Marks(end, spots) => drop(draft.spots[end].drain(spots)),
        Cut::Limit(moves) => draft.limit -= moves,
        Cut::Walls(cells) => {
            let points = cells.map(|cell| Point { row: cell / size.cols, col: cell % size.cols });
            let may_go = |&point: &Point| !(problem.promises().walled && size.is_on_rim(point));
            points.filter(may_go).for_each(|point| draft.grid.set(point, true));
        }
    }
    Ok((draft != drafts[case]).then(|| [&drafts[..case], &[draft], &drafts[case + 1..]].concat()))
}

fn without_lines(
    draft: &Draft,
    layers: Range<usize>,
    rows: Range<usize>,
    cols: Range<usize>,
) -> Result<Draft> {
    let old = draft.layer_size();
    let new = Size { rows: old.rows - rows.len(), cols: old.cols - cols.len() };
    let layers_left = draft.layers - layers.len();
    let grid = Grid::from_fn(new.piled(layers_left), |Point { row, col }| {
        let row =
            before_cut(row / new.rows, &layers) * old.rows + before_cut(row % new.rows, &rows);
        draft.grid.is_open(Point { row, col: before_cut(col, &cols) })
    })?;
    let moved = |&Point { row, col }| Point {
        row: after_cut(row / old.rows, &layers, layers_left) * new.rows
            + after_cut(row % old.rows, &rows, new.rows),
        col: after_cut(col, &cols, new.cols),
    };
    let spots = draft.spots.iter().map(|spots| spots.iter().map(moved).collect()).collect();
    Ok(Draft { grid, layers: layers_left, limit: draft.limit, spots })
}

fn before_cut(line: usize, cut: &Range<usize>) -> usize {
    if line < cut.start { line } else { line + cut.len() }
}

/// A line that was cut becomes the one after the cut, or the last of those that are `left`.
fn after_cut(line: usize, cut: &Range<usize>, left: usize) -> usize {
    (if line < cut.end { line.min(cut.start) } else { line - cut.len() }).min(left - 1)
}
