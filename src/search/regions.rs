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

/// A region is cut off once it has `most_cells`. The cells that are still in the queue then belong
/// to no region. They are marked as visited, so they part it from the later regions like a wall.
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
