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
use std::ops::ControlFlow::{self, Break, Continue};

/// A frontier that has grown steadily for this many levels is in open space or in regular
/// corridors, where branches are easy to predict.
const STEADY_LEVELS: u32 = 6;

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
        match *offsets {
            [a, b, c, d] => self.run(cells, &[a, b, c, d], starts, limit, stop),
            _ => self.run(cells, offsets, starts, limit, stop),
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
        let (mut frontier, mut next) = (&mut self.frontier, &mut self.next);
        slots::ensure(frontier, starts.len());
        for (slot, &start) in frontier.iter_mut().zip(starts) {
            cells[start] = START;
            *slot = start;
        }
        let (mut length, mut moves) = (starts.len(), 0);
        let mut growth = Growth::default();
        while length > 0 && moves <= limit {
            let level = &frontier[..length];
            let stop = |cell| stop(Visit { cell, moves });
            slots::ensure(next, length * offsets.len());
            let outcome = if growth.should_go_branchless(length) {
                expand::<true>(cells, offsets, level, next, stop)
            } else {
                expand::<false>(cells, offsets, level, next, stop)
            };
            match outcome {
                Continue(count) => length = count,
                Break(cell) => return Some(Visit { cell, moves }),
            }
            std::mem::swap(&mut frontier, &mut next);
            moves += 1;
        }
        None
    }
}

/// Marks the unvisited neighbours of `level`, lists them in `next`, and returns their number.
/// It breaks off with the first cell of `level` for which `stop` is true.
#[inline(always)]
fn expand<const BRANCHLESS: bool>(
    cells: &mut [u8],
    offsets: &[isize],
    level: &[usize],
    next: &mut [usize],
    mut stop: impl FnMut(usize) -> bool,
) -> ControlFlow<usize, usize> {
    let mut count = 0;
    for &cell in level {
        if stop(cell) {
            return Break(cell);
        }
        for (step, &offset) in offsets.iter().enumerate() {
            let neighbour = cell.wrapping_add_signed(offset);
            let state = cells[neighbour];
            if BRANCHLESS || state == UNVISITED {
                cells[neighbour] = select_unpredictable(state == UNVISITED, step as u8, state);
                next[count] = neighbour;
                count += usize::from(state == UNVISITED);
            }
        }
    }
    Continue(count)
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
        if frontier_length == 1 {
            return false;
        }
        let change = frontier_length as isize - self.last_length as isize;
        // Lengths of 640, 660 and 685 are steady: the changes differ by 5, which is under 685 / 64.
        let is_steady = change.abs_diff(self.last_change) <= frontier_length / 64;
        self.steady_levels = select_unpredictable(is_steady, self.steady_levels + 1, 0);
        self.last_length = frontier_length;
        self.last_change = change;
        self.steady_levels < STEADY_LEVELS
    }
}
