//! Breadth-first search. It takes time proportional to the number of cells.
//!
//! ```text
//!   . . . #        0 1 2 #      Cells leave the queue in the order in which they joined it: first
//!   # . # .        # 2 # 6      those 1 move from a start, then those 2 moves away, and so on.
//!   . . . .        4 3 4 5      So the first way found to a cell is a shortest one.
//! ```
//!
//! The maze is a flat array with a border of walls (see `grid/visited.rs`). A wall is never
//! `UNVISITED`, so one test keeps the search off walls, inside the maze, and from going back.

use crate::grid::{START, UNVISITED, Visited};
use std::collections::VecDeque;

/// A cell's index in the visited array, and the fewest moves that reach it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub cell: usize,
    pub moves: usize,
}

/// Visits the cells within `limit` moves of a start, nearest first, until `stop` returns true.
/// Returns the visit at which it stopped.
pub fn search(
    visited: &mut Visited,
    starts: &[usize],
    limit: usize,
    mut stop: impl FnMut(Visit, &Visited) -> bool,
) -> Option<Visit> {
    let mut queue = VecDeque::new();
    for &start in starts {
        visited.cells[start] = START;
        queue.push_back(Visit { cell: start, moves: 0 });
    }

    while let Some(visit) = queue.pop_front() {
        if stop(visit, visited) {
            return Some(visit);
        }
        if visit.moves == limit {
            continue;
        }
        for (step, &offset) in visited.offsets.iter().enumerate() {
            let next = visit.cell.wrapping_add_signed(offset);
            if visited.cells[next] == UNVISITED {
                // The step's index marks the cell as visited, and lets us trace a route back.
                visited.cells[next] = step as u8;
                queue.push_back(Visit { cell: next, moves: visit.moves + 1 });
            }
        }
    }
    None
}
