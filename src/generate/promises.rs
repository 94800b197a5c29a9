//! Moves walls so that a case keeps the promises about its regions.
//!
//! A large random maze never has just one region, or only small ones. So to draw again until it
//! does (rejection sampling) would leave the largest sizes untried. This is only a best effort:
//! `check` still has the last word, and it alone sees to the promises about routes.

use super::{MarkRoom, complete};
use crate::grid::{Grid, Maze, Point};
use crate::problem::{Case, Field, Problem, Role};
use crate::search::{Algorithm, Question, cells_of_regions};
use crate::support::error::Result;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The range of a number about which nothing is promised.
const ANY: RangeInclusive<usize> = 0..=usize::MAX;

pub fn keep_promises(problem: &Problem, case: &mut Case) -> Result<()> {
    let counts = promised(problem, Field::Regions);
    let largest_sizes = promised(problem, Field::Largest);
    if !problem.format().has_walls() || (counts == ANY && largest_sizes == ANY) {
        return Ok(());
    }
    complete(problem, case)?;
    let mut maze = Maze { rules: None, ..problem.format().maze_of(case)? };
    let regions = Algorithm::Auto.ask(Question::REGIONS, &mut maze.clone()).regions;
    if counts.contains(&regions.count) && largest_sizes.contains(&regions.largest) {
        return Ok(());
    }

    let room = MarkRoom::new(problem, case)?;
    let free_cells = case.grid.size().points().filter(|&cell| room.has(cell));
    if regions.largest < *largest_sizes.start() {
        // The first cells in reading order touch each other, so they make one large region.
        for cell in free_cells.take(*largest_sizes.start()) {
            maze.grid.set(cell, true);
        }
    }
    if regions.count < *counts.start() {
        add_islands(&mut maze, *counts.start(), &room);
    }
    case.grid = without_surplus(problem, &maze, *counts.end(), *largest_sizes.end());

    // A symbol whose cell has become a wall goes, unless the case must have it.
    let legend = &problem.format().legend;
    case.symbols.retain(|&(cell, symbol)| {
        case.grid.is_open(cell) || legend.is_required(symbol) || legend.is_wall(symbol)
    });
    complete(problem, case)
}

/// What all the promises about this field allow.
fn promised(problem: &Problem, field: Field) -> RangeInclusive<usize> {
    let mut least = *ANY.start();
    let mut most = *ANY.end();
    for promise in problem.constraints().promises.iter().filter(|promise| promise.field == field) {
        least = least.max(promise.least);
        most = most.min(promise.most);
    }
    least..=most
}

/// Opens `count` cells, from the last one back, and walls each of them in.
fn add_islands(maze: &mut Maze, count: usize, room: &MarkRoom) {
    let size = maze.grid.size();
    let layer_rows = maze.layer_size().rows;
    // The walls round the islands so far. No later island may open one of them.
    let mut shores = Grid::walls(size);
    let mut added = 0;
    for index in (0..size.cells()).rev() {
        let cell = Point { row: index / size.cols, col: index % size.cols };
        if added == count {
            return;
        }
        if shores.is_open(cell) || !room.has(cell) {
            continue;
        }
        maze.grid.set(cell, true);
        for step in &maze.steps {
            let neighbour = step.after(cell, layer_rows);
            if size.contains(neighbour) {
                maze.grid.set(neighbour, false);
                shores.set(neighbour, true);
            }
        }
        added += 1;
    }
}

/// Cuts up the regions that are too large, and fills in the smallest if there are too many.
fn without_surplus(problem: &Problem, maze: &Maze, most_regions: usize, most_cells: usize) -> Grid {
    let open_ends = problem.constraints().open_ends;
    let is_open_end = |cell: &Point| {
        (open_ends.includes(Role::Start) && maze.starts.binary_search(cell).is_ok())
            || (open_ends.includes(Role::Goal) && maze.is_goal(*cell))
    };
    let mut found = cells_of_regions(maze, most_cells);
    // A region with an end in it must stay, so those come first, and then the largest.
    found.regions.sort_by_cached_key(|region| {
        let has_end = found.cells[region.clone()].iter().any(is_open_end);
        Reverse((has_end, region.len()))
    });

    let mut grid = Grid::walls(maze.grid.size());
    for region in found.regions.into_iter().take(most_regions) {
        for &cell in &found.cells[region] {
            grid.set(cell, true);
        }
    }
    grid
}
