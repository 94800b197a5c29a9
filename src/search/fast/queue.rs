//! The twin of `bfs.rs`, tuned for speed. It visits the same cells in the same order.
//!
//! It handles a whole level at a time, so its queue needs no distances. And it can do so without
//! branches. Among scattered walls the processor cannot predict whether a neighbour is unvisited,
//! and each wrong prediction costs as much as several cells. The branchless loop writes down every
//! neighbour but counts only the unvisited ones, so the others are overwritten. Where predictions
//! are easy, an ordinary `if` is faster.

use super::slots;
use crate::grid::{START, UNVISITED, Visited};
use crate::search::bfs::Visit;
use crate::search::explore::BreadthFirst;
use std::hint::select_unpredictable;

/// A frontier that has grown steadily for this many levels is in open space or in regular
/// corridors, where branches are easy to predict.
const STEADY_LEVELS: u32 = 6;
/// Growth is steady if it varies by at most one cell per this many of the frontier. Lengths of 640,
/// 660 and 685 are steady: the changes of 20 and 25 differ by 5, which is under 685 / 64.
const CELLS_PER_VARIATION: usize = 64;

/// The two lists are kept from one search to the next, to save allocations.
#[derive(Default)]
pub struct TunedBfs {
    frontier: Vec<usize>,
    next: Vec<usize>,
}

impl BreadthFirst for TunedBfs {
    fn search(
        &mut self,
        visited: &mut Visited,
        starts: &[usize],
        limit: usize,
        stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        self.search_cells(&mut visited.cells, &visited.offsets, starts, limit, stop)
    }
}

impl TunedBfs {
    /// Like `search`, for any array of cells in which no offset leads outside.
    pub fn search_cells(
        &mut self,
        cells: &mut [u8],
        offsets: &[isize],
        starts: &[usize],
        limit: usize,
        stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        // The compiler unrolls a loop whose length it knows, and most mazes have four steps.
        match <[isize; 4]>::try_from(offsets) {
            Ok(four_offsets) => self.run(cells, &four_offsets, starts, limit, stop),
            Err(_) => self.run(cells, offsets, starts, limit, stop),
        }
    }

    #[inline(always)]
    fn run(
        &mut self,
        cells: &mut [u8],
        offsets: &[isize],
        starts: &[usize],
        limit: usize,
        mut stop: impl FnMut(Visit) -> bool,
    ) -> Option<Visit> {
        let mut frontier = &mut self.frontier;
        let mut next = &mut self.next;
        slots::ensure(frontier, starts.len());
        for (slot, &start) in frontier.iter_mut().zip(starts) {
            cells[start] = START;
            *slot = start;
        }
        // The frontier is the first `length` slots of its list.
        let mut length = starts.len();
        let mut moves = 0;
        let mut growth = Growth::default();
        while length > 0 && moves <= limit {
            let level = &frontier[..length];
            let stops_at = |cell| stop(Visit { cell, moves });
            slots::ensure(next, length * offsets.len());
            let outcome = if growth.should_go_branchless(length) {
                expand::<true>(cells, offsets, level, next, stops_at)
            } else {
                expand::<false>(cells, offsets, level, next, stops_at)
            };
            match outcome {
                Expansion::Listed { count } => length = count,
                Expansion::Stopped { cell } => return Some(Visit { cell, moves }),
            }
            std::mem::swap(&mut frontier, &mut next);
            moves += 1;
        }
        None
    }
}

enum Expansion {
    /// The next level has this many cells.
    Listed { count: usize },
    /// `stop` was true for this cell.
    Stopped { cell: usize },
}

/// Marks the unvisited neighbours of `level`, and lists them in `next`.
/// It breaks off at the first cell of `level` for which `stop` is true.
#[inline(always)]
fn expand<const BRANCHLESS: bool>(
    cells: &mut [u8],
    offsets: &[isize],
    level: &[usize],
    next: &mut [usize],
    mut stop: impl FnMut(usize) -> bool,
) -> Expansion {
    let mut count = 0;
    for &cell in level {
        if stop(cell) {
            return Expansion::Stopped { cell };
        }
        for (step, &offset) in offsets.iter().enumerate() {
            let neighbour = cell.wrapping_add_signed(offset);
            let state = cells[neighbour];
            let is_new = state == UNVISITED;
            if BRANCHLESS {
                // `select_unpredictable(test, a, b)` is `if test { a } else { b }` with no branch.
                cells[neighbour] = select_unpredictable(is_new, step as u8, state);
                slots::push_if(is_new, neighbour, next, &mut count);
            } else if is_new {
                cells[neighbour] = step as u8;
                next[count] = neighbour;
                count += 1;
            }
        }
    }
    Expansion::Listed { count }
}

/// How the length of the frontier has changed over the last levels.
#[derive(Default)]
struct Growth {
    last_length: usize,
    last_change: isize,
    steady_levels: u32,
}

impl Growth {
    #[inline(always)]
    fn should_go_branchless(&mut self, frontier_length: usize) -> bool {
        // A single cell is most likely in a corridor, where branches are easy to predict.
        if frontier_length == 1 {
            return false;
        }
        let change = frontier_length as isize - self.last_length as isize;
        let variation = change.abs_diff(self.last_change);
        let is_steady = variation <= frontier_length / CELLS_PER_VARIATION;
        self.steady_levels = select_unpredictable(is_steady, self.steady_levels + 1, 0);
        self.last_length = frontier_length;
        self.last_change = change;
        self.steady_levels < STEADY_LEVELS
    }
}
