//! Under `listed`, makes a case's list agree with its grid.
//!
//! So all the code that makes mazes works on the grid, and need not know that it is written as a
//! list. If the count of lines is then outside `count-range`, the grid gives way.

use super::MarkRoom;
use super::lists::random_numbers;
use crate::grid::{Grid, Point, Size};
use crate::problem::{Case, List, ListFormat, Listed, Problem};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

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
    // A piece is one cell, or one rectangle. A cell is kept as a rectangle with equal corners.
    let mut pieces = if format.is_rectangles() {
        cover_with_rectangles(size, is_listed)
    } else {
        size.points().filter(|&cell| is_listed(cell)).map(|cell| [cell, cell]).collect()
    };
    let pieces_per_line = if format.is_rectangles() { 1 } else { format.cells_per_line() };
    let counts = problem.constraints().counts();
    let lines = (pieces.len() / pieces_per_line).clamp(*counts.start(), *counts.end());
    let wanted = lines * pieces_per_line;

    // This runs after any change to a case, where no generator is at hand. So the grid is the seed.
    let mut random = Random::new(seed_of(&case.grid));
    random.shuffle(&mut pieces);
    // The border and the ends must stay as they are, so those pieces are the last to go.
    pieces.sort_by_key(|&[corner, _]| room.has(corner));
    pieces.truncate(wanted);
    if format.is_rectangles() && !pieces.is_empty() {
        // A rectangle may come twice.
        pieces = pieces.iter().copied().cycle().take(wanted).collect();
    }
    let unlisted = size.points().filter(|&cell| !is_listed(cell) && room.has(cell));
    pieces.extend(unlisted.map(|cell| [cell, cell]).take(wanted - pieces.len()));
    if pieces.len() < wanted {
        return Err(Error::new(format!("a {size} maze has no room for the shortest list")));
    }
    random.shuffle(&mut pieces);

    let cells = if format.is_rectangles() {
        pieces.concat()
    } else {
        pieces.iter().map(|&[cell, _]| cell).collect()
    };
    case.list =
        List { lines, cells, numbers: random_numbers(&format.ranges(), lines, &mut random) };
    case.grid = format.paint(&case.list, size);
    Ok(())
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

/// Greedy: each rectangle begins at the first cell that is left, and grows right and then down.
fn cover_with_rectangles(size: Size, is_listed: impl Fn(Point) -> bool) -> Vec<[Point; 2]> {
    let mut left = Grid::from_fn(size, is_listed);
    let mut rectangles = Vec::new();
    for first in size.points() {
        if !left.is_open(first) {
            continue;
        }
        let is_left = |row, col| left.is_open(Point { row, col });
        let width = (first.col..size.cols).take_while(|&col| is_left(first.row, col)).count();
        let cols = first.col..first.col + width;
        let whole_rows =
            (first.row..size.rows).take_while(|&row| cols.clone().all(|col| is_left(row, col)));
        let height = whole_rows.count();

        for offset in (Size { rows: height, cols: width }).points() {
            left.set(Point { row: first.row + offset.row, col: first.col + offset.col }, false);
        }
        rectangles.push([first, Point { row: first.row + height - 1, col: first.col + width - 1 }]);
    }
    rectangles
}
