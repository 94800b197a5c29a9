//! The cells of each region, for a generator that must keep the regions few or small.

use super::bfs;
use crate::grid::{Maze, Point, UNVISITED, Visited};
use std::ops::Range;

#[derive(Default)]
pub struct RegionCells {
    /// The cells of the first region, then those of the second, and so on.
    pub cells: Vec<Point>,
    /// Each region's part of `cells`.
    pub regions: Vec<Range<usize>>,
}

/// A region of more than `most_cells` is cut off there. The search's frontier then belongs to no
/// region, and keeps the cells behind it apart from those before it.
pub fn cells_of_regions(maze: &Maze, most_cells: usize) -> RegionCells {
    let mut visited = Visited::new(maze);
    let mut found = RegionCells::default();
    for cell in 0..visited.cells.len() {
        if visited.cells[cell] != UNVISITED {
            continue;
        }
        let first = found.cells.len();
        bfs::search(&mut visited, &[cell], Maze::NO_LIMIT, |visit, visited| {
            let is_full = found.cells.len() - first == most_cells;
            if !is_full {
                found.cells.push(visited.indexing.point_of(visit.cell));
            }
            is_full
        });
        found.regions.push(first..found.cells.len());
    }
    found
}
