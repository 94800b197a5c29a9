//! Under `listed`, makes a case's list agree with its grid.
//!
//! So all the code that makes mazes works on the grid, and need not know that it is written as a
//! list. If the count of lines is then outside `count-range`, the grid is changed to suit it.

use super::MarkRoom;
use super::lists::random_numbers;
use crate::grid::{Grid, Point, Size};
use crate::problem::{Case, List, ListFormat, Listed, Problem};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// A listed rectangle, by two of its corners. A listed cell is a rectangle with equal corners.
#[derive(Clone, Copy)]
struct Patch {
    first: Point,
    last: Point,
}

impl Patch {
    fn of_cell(cell: Point) -> Patch {
        Patch { first: cell, last: cell }
    }
}

/// A list that already agrees is left as it is, with its order and its overlaps.
pub fn reconcile_list(problem: &Problem, case: &mut Case) -> Result<()> {
    let Some(format) = &problem.format().list else { return Ok(()) };
    let Some(listed) = format.listed else { return Ok(()) };
    if agrees(problem, format, listed, case) {
        return Ok(());
    }

    let size = case.grid.size();
    let room = MarkRoom::new(problem, case)?;
    let is_listed = |cell| case.grid.is_open(cell) == (listed == Listed::Open);
    let mut patches = if format.is_rectangles() {
        cover_with_rectangles(size, is_listed)
    } else {
        size.points().filter(|&cell| is_listed(cell)).map(Patch::of_cell).collect()
    };
    let patches_per_line = if format.is_rectangles() { 1 } else { format.cells_per_line() };
    let counts = problem.constraints().counts();
    let lines = (patches.len() / patches_per_line).clamp(*counts.start(), *counts.end());
    let wanted = lines * patches_per_line;

    // This runs after any change to a case, where no generator is at hand. So the grid is the seed.
    let mut random = Random::new(seed_of(&case.grid));

    // If there are too many patches, some go at random. The border and the ends must stay as they
    // are, so theirs are sorted to the front.
    random.shuffle(&mut patches);
    patches.sort_by_key(|patch| room.has(patch.first));
    patches.truncate(wanted);

    // If there are too few, rectangles are repeated. A cell may come only once, so others join it.
    if format.is_rectangles() && !patches.is_empty() {
        patches = patches.iter().copied().cycle().take(wanted).collect();
    }
    let unlisted = size.points().filter(|&cell| !is_listed(cell) && room.has(cell));
    patches.extend(unlisted.map(Patch::of_cell).take(wanted - patches.len()));
    if patches.len() < wanted {
        return Err(Error::new(format!("a {size} maze has no room for the shortest list")));
    }

    random.shuffle(&mut patches);
    let cells = cells_to_list(format, &patches);
    let numbers = random_numbers(&format.ranges(), lines, &mut random);
    case.list = List { lines, cells, numbers };
    case.grid = format.paint(&case.list, size);
    Ok(())
}

fn cells_to_list(format: &ListFormat, patches: &[Patch]) -> Vec<Point> {
    let mut cells = Vec::new();
    for patch in patches {
        cells.push(patch.first);
        if format.is_rectangles() {
            cells.push(patch.last);
        }
    }
    cells
}

fn agrees(problem: &Problem, format: &ListFormat, listed: Listed, case: &Case) -> bool {
    let open_cells = case.grid.open_cells();
    let listed_cells = if listed == Listed::Open { open_cells } else { case.cells() - open_cells };
    let has_no_cell_twice = format.is_rectangles() || case.list.cells.len() == listed_cells;
    has_no_cell_twice
        && problem.constraints().counts().contains(&case.list.lines)
        && format.paint(&case.list, case.grid.size()) == case.grid
}

fn seed_of(grid: &Grid) -> u64 {
    grid.words().iter().fold(0, |seed, &word| Random::new(seed ^ word).bits())
}

/// Greedy: each rectangle begins at the first cell that is not yet covered.
fn cover_with_rectangles(size: Size, is_listed: impl Fn(Point) -> bool) -> Vec<Patch> {
    let mut uncovered = Grid::from_fn(size, is_listed);
    let mut rectangles = Vec::new();
    for first in size.points() {
        if !uncovered.is_open(first) {
            continue;
        }
        let last = far_corner(&uncovered, first);
        for row in first.row..=last.row {
            for col in first.col..=last.col {
                uncovered.set(Point { row, col }, false);
            }
        }
        rectangles.push(Patch { first, last });
    }
    rectangles
}

/// Where a rectangle of open cells ends, if it grows from `first` to the right, and then down.
fn far_corner(grid: &Grid, first: Point) -> Point {
    let size = grid.size();
    let mut last = first;
    while last.col + 1 < size.cols && grid.is_open(Point { row: first.row, col: last.col + 1 }) {
        last.col += 1;
    }
    for row in first.row + 1..size.rows {
        let is_whole_row = (first.col..=last.col).all(|col| grid.is_open(Point { row, col }));
        if !is_whole_row {
            break;
        }
        last.row = row;
    }
    last
}
