//! Shrinks a failing input until no case, layer, row, column, wall or mark can be removed, and
//! no number can be brought nearer to 0.
//!
//! This is delta debugging: large cuts are tried before small ones, and a cut is kept if the
//! problem allows the result and the solution still fails on it.

use super::trial::Trial;
use crate::grid::{Grid, Point, Size};
use crate::problem::{Case, Mark, Problem, Span, Word};
use crate::support::error::Result;
use std::iter;
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Shrinking stops by a count of work, so that its result does not depend on the machine's speed.
/// Each cell of a candidate counts as 1.
const MAX_WORK: usize = 120_000_000;
const WORK_PER_RUN: usize = 30_000;
/// A time limit as well, for a program that is very slow.
const MAX_TIME: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub enum Shrunk {
    Fully,
    UntilWorkLimit,
    UntilTimeLimit,
}

enum Cut {
    Case,
    Lines(Lines),
    /// Opens some of the walls, which are numbered in reading order.
    Walls(Range<usize>),
    /// Removes some of the symbols, unless the maze must have them.
    Symbols(Range<usize>),
    /// Lowers the limit by this many moves.
    Limit(u64),
    /// Removes a mark from all its cells, since one of a pair cannot go alone.
    Mark(char),
    /// Gives a number of the header a new value.
    Number(Word, i64),
    /// Gives some cells a new number.
    Values(Range<usize>, i64),
}

/// The layers, rows and columns to remove.
#[derive(Default)]
struct Lines {
    layers: Range<usize>,
    rows: Range<usize>,
    cols: Range<usize>,
}

/// Replaces `trial` with smaller and smaller ones for which `fails` returns true.
pub fn shrink(
    problem: &Problem,
    trial: &mut Trial,
    mut fails: impl FnMut(&mut Trial) -> Result<bool>,
) -> Result<Shrunk> {
    let (began, mut work) = (Instant::now(), 0);
    // After a success, the pass goes on from the same index in the new list of cuts. Shrinking ends
    // with a pass that starts at 0 and finds nothing.
    let mut resume_at = 0;
    loop {
        let mut smaller = None;
        for (index, (case, cut)) in cuts(problem, &trial.cases).enumerate().skip(resume_at) {
            if work > MAX_WORK {
                return Ok(Shrunk::UntilWorkLimit);
            }
            if began.elapsed() > MAX_TIME {
                return Ok(Shrunk::UntilTimeLimit);
            }
            work += trial.cells();
            let mazes = apply(problem, &trial.cases, case, cut);
            if let Ok(mut candidate) = Trial::new(problem, mazes)
                && candidate.input != trial.input
            {
                work += WORK_PER_RUN;
                if fails(&mut candidate)? {
                    smaller = Some((index, candidate));
                    break;
                }
            }
        }
        match smaller {
            Some(found) => (resume_at, *trial) = found,
            None if resume_at == 0 => return Ok(Shrunk::Fully),
            None => resume_at = 0,
        }
    }
}

/// Each cut, with the index of the case to which it applies.
fn cuts(problem: &Problem, mazes: &[Case]) -> impl Iterator<Item = (usize, Cut)> {
    let whole_cases = (0..mazes.len()).map(|case| (case, Cut::Case));
    let within = |(case, maze)| cuts_within(problem, maze).map(move |cut| (case, cut));
    whole_cases.chain(mazes.iter().enumerate().flat_map(within))
}

fn cuts_within(problem: &Problem, maze: &Case) -> impl Iterator<Item = Cut> {
    let layout = &problem.format().layout;
    let size = maze.layer_size();
    // At most half of the lines go at once, so at least one is left.
    let lines = |count| spans(count, count / 2);
    let is_square = layout.has(Word::Side);
    let layers = lines(maze.layers).map(|layers| Lines { layers, ..Lines::default() });
    // A square loses as many columns as rows.
    let rows = lines(size.rows).flat_map(move |rows| {
        let length = rows.len();
        let cols =
            lines(if is_square { size.cols } else { 0 }).filter(move |it| it.len() == length);
        let no_cols = if is_square { None } else { Some(0..0) };
        cols.chain(no_cols).map(move |cols| Lines { layers: 0..0, rows: rows.clone(), cols })
    });
    let cols_alone = lines(if is_square { 0 } else { size.cols });
    let cols = cols_alone.map(|cols| Lines { cols, ..Lines::default() });
    let spare_moves = if layout.has(Word::Limit) { maze.limit.saturating_sub(1) as u64 } else { 0 };
    let (symbols, walls) = (maze.symbols.len(), removable_walls(problem, maze).count());
    let cuts_of_lines = layers.chain(rows).chain(cols).map(Cut::Lines);
    cuts_of_lines
        .chain(spans(symbols, symbols).map(Cut::Symbols))
        .chain(halvings(spare_moves).map(Cut::Limit))
        .chain(problem.format().legend.marks().map(|mark| Cut::Mark(mark.symbol)))
        .chain(spans(walls, walls).map(Cut::Walls))
        .chain(cuts_of_numbers(problem, maze))
}

fn cuts_of_numbers(problem: &Problem, maze: &Case) -> impl Iterator<Item = Cut> {
    let mut in_header = Vec::new();
    for (word, span) in problem.format().layout.ranged_words() {
        in_header
            .extend(nearer_zero(maze.number(word), span).map(|number| Cut::Number(word, number)));
    }
    let in_cells = problem.format().legend.cell_range().into_iter().flat_map(|span| {
        let cells = maze.cell_numbers.len();
        let one_by_one = maze.cell_numbers.iter().enumerate().flat_map(move |(index, &value)| {
            nearer_zero(value, span).map(move |it| Cut::Values(index..index + 1, it))
        });
        spans(cells, cells).map(move |cells| Cut::Values(cells, span.clamp(0))).chain(one_by_one)
    });
    in_header.into_iter().chain(in_cells)
}

/// Numbers of the range between 0 and `number`, the nearest to 0 first.
fn nearer_zero(number: i64, span: Span) -> impl Iterator<Item = i64> {
    halvings(number.abs_diff(span.clamp(0))).map(move |by| match number {
        0.. => number.saturating_sub_unsigned(by),
        _ => number.saturating_add_unsigned(by),
    })
}

fn removable_walls(problem: &Problem, maze: &Case) -> impl Iterator<Item = Point> {
    let must_stay = |point| problem.constraints().walled && maze.layer_size().is_on_border(point);
    maze.grid.size().points().filter(move |&point| !maze.grid.is_open(point) && !must_stay(point))
}

/// `0..count` in pieces of `longest`, then of half that, and so on down to 1.
fn spans(count: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(longest as u64).map(|length| length as usize).flat_map(move |length| {
        (0..count).step_by(length).map(move |first| first..count.min(first + length))
    })
}

fn halvings(first: u64) -> impl Iterator<Item = u64> {
    iter::successors(Some(first), |length| Some(length / 2)).take_while(|&length| length > 0)
}

fn apply(problem: &Problem, old: &[Case], case: usize, cut: Cut) -> Vec<Case> {
    let mut mazes = old.to_vec();
    let maze = &mut mazes[case];
    let is_spare = |&(_, symbol): &(Point, char)| !problem.format().legend.is_required(symbol);
    match cut {
        Cut::Case => drop(mazes.remove(case)),
        Cut::Lines(lines) => remove_lines(problem, maze, &lines),
        Cut::Symbols(span) => maze.symbols.extract_if(span, |it| is_spare(it)).for_each(drop),
        Cut::Limit(moves) => maze.limit -= moves as usize,
        Cut::Mark(mark) => maze.symbols.retain(|&(_, symbol)| symbol != mark),
        Cut::Number(word, number) => maze.set_number(word, number),
        Cut::Values(cells, number) => Arc::make_mut(&mut maze.cell_numbers)[cells].fill(number),
        Cut::Walls(span) => {
            for wall in removable_walls(problem, &old[case]).take(span.end).skip(span.start) {
                maze.grid.set(wall, true);
            }
        }
    }
    mazes
}

fn remove_lines(problem: &Problem, maze: &mut Case, cut: &Lines) {
    let old = maze.layer_size();
    let new = Size { rows: old.rows - cut.rows.len(), cols: old.cols - cut.cols.len() };
    let layers = maze.layers - cut.layers.len();
    let old_point = |Point { row, col }| Point {
        row: old_index(row / new.rows, &cut.layers) * old.rows
            + old_index(row % new.rows, &cut.rows),
        col: old_index(col, &cut.cols),
    };
    let new_point = |Point { row, col }| Point {
        row: new_index(row / old.rows, &cut.layers, layers) * new.rows
            + new_index(row % old.rows, &cut.rows, new.rows),
        col: new_index(col, &cut.cols, new.cols),
    };
    if !maze.cell_numbers.is_empty() {
        let old_value = |point| maze.cell_numbers[maze.grid.size().index_of(old_point(point))];
        maze.cell_numbers = Arc::new(new.stacked(layers).points().map(old_value).collect());
    }
    maze.grid = Grid::from_fn(new.stacked(layers), |point| maze.grid.is_open(old_point(point)));
    maze.layers = layers;
    // A symbol goes with its line, unless the maze must have it. Then it moves to the next line.
    let survives = |point| old_point(new_point(point)) == point;
    let format = problem.format();
    let has_none_to_spare =
        |mark: &Mark| !mark.count.allows(maze.cells_with(mark.symbol).count().saturating_sub(1));
    let needed = Vec::from_iter(format.legend.marks().filter(has_none_to_spare));
    let is_needed =
        |it| format.legend.is_required(it) || needed.iter().any(|mark| mark.symbol == it);
    maze.symbols.retain(|&(point, symbol)| survives(point) || is_needed(symbol));
    maze.move_points(new_point);
}

fn old_index(new_index: usize, cut: &Range<usize>) -> usize {
    if new_index < cut.start { new_index } else { new_index + cut.len() }
}

/// A line that was cut becomes the one after the cut, or else the last of the `count` that are left.
fn new_index(old_index: usize, cut: &Range<usize>, count: usize) -> usize {
    let index = if old_index < cut.end { old_index.min(cut.start) } else { old_index - cut.len() };
    index.min(count - 1)
}
