//! Bidirectional BFS, for winding mazes. Each half has its own copy of the bitmap, and its own thread.
//!
//! The halves work in turns, and after each turn a half sends its frontier to the other. Every
//! shortest route crosses that frontier. So the other half can take the frontier's cells as its
//! targets, provided that it has visited none of them yet. The first half to reach its targets has
//! the exact answer, however the threads are timed. A half that runs out of cells proves that there
//! is no route.

mod corridor;
mod expand;
mod guide;
mod half;
mod strips;
mod targets;
mod trace;

use super::{Query, Tuning};
use crate::grid::{Grid, Point, Route};
use crate::support::parallel;
use half::HalfSearch;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use strips::Strips;
use targets::Distance;
use trace::DistanceBits;

/// A search that another stage has left half done. Any route shorter than `best` goes from one
/// frontier to the other, through unvisited cells.
pub struct PartialSearch {
    /// Cells, each with its moves from a start.
    pub forward: Vec<(Point, usize)>,
    /// Cells, each with its moves from the goal.
    pub backward: Vec<(Point, usize)>,
    pub best: usize,
}

impl PartialSearch {
    pub fn not_begun(query: &Query) -> PartialSearch {
        let forward = Vec::from_iter(query.starts.iter().map(|&start| (start, 0)));
        PartialSearch { forward, backward: vec![(query.goal, 0)], best: usize::MAX }
    }
}

/// Holds the latest frontier that one half has sent to the other.
type Mailbox = Mutex<Option<Vec<Distance>>>;

pub fn length(grid: Grid, partial: PartialSearch, tuning: Tuning) -> Option<usize> {
    let height = grid.size().rows + 2;
    let [mut one_copy, mut other_copy] = strips::rearrange(grid, tuning.two_threads);
    let half = |words, from, to| {
        let strips = Strips { words, height };
        HalfSearch::new(strips, DistanceBits(&mut []), from, to, partial.best)
    };
    let mut forward = half(&mut one_copy, &partial.forward, &partial.backward);
    let mut backward = half(&mut other_copy, &partial.backward, &partial.forward);
    meet(&mut forward, &mut backward, tuning)
}

/// Runs both halves until one of them knows the length.
fn meet<'a>(
    forward: &mut HalfSearch<'a>,
    backward: &mut HalfSearch<'a>,
    tuning: Tuning,
) -> Option<usize> {
    let (to_forward, to_backward) = (Mailbox::default(), Mailbox::default());
    if tuning.two_threads {
        let is_over = AtomicBool::new(false);
        let run = |half: &mut HalfSearch<'_>, inbox, outbox| {
            while !is_over.load(Ordering::Relaxed) {
                if !take_turn(half, inbox, outbox, tuning) {
                    is_over.store(true, Ordering::Relaxed);
                }
            }
        };
        parallel::both(
            true,
            || run(forward, &to_forward, &to_backward),
            || run(backward, &to_backward, &to_forward),
        );
    } else {
        while take_turn(forward, &to_forward, &to_backward, tuning)
            && take_turn(backward, &to_backward, &to_forward, tuning)
        {}
    }
    let best = forward.best.min(backward.best);
    if best < usize::MAX { Some(best) } else { None }
}

/// Returns whether there is more to do.
fn take_turn(half: &mut HalfSearch<'_>, inbox: &Mailbox, outbox: &Mailbox, tuning: Tuning) -> bool {
    let received = inbox.lock().expect("no search panics").take();
    if let Some(targets) = received {
        half.aim_at(targets);
    }
    let goes_on = half.advance(tuning);
    let frontier = half.frontier();
    *outbox.lock().expect("no search panics") = frontier;
    goes_on
}

/// Tracing a route needs distances to the goal all along it. So after the halves have met, the
/// backward half goes on to the start, with the forward half as its `Guide`.
pub fn route(query: Query, tuning: Tuning) -> Option<Route> {
    let (start, rows) = (query.starts[0], query.grid.size().rows);
    let height = rows + 2;
    let [mut unvisited, mut open] = strips::rearrange(query.grid, tuning.two_threads);
    let mut forward_unvisited = open.clone();
    let mut bits = vec![0; open.len()];
    let mut forward_bits = vec![0; open.len()];
    let half = |words, bits, from, to| {
        let strips = Strips { words, height };
        HalfSearch::new(strips, DistanceBits(bits), &[(from, 0)], &[(to, 0)], usize::MAX)
    };
    let mut forward = half(&mut forward_unvisited, &mut forward_bits, start, query.goal);
    let mut backward = half(&mut unvisited, &mut bits, query.goal, start);
    let moves = meet(&mut forward, &mut backward, tuning)?;
    backward.go_on_to(start, forward.into_guide(moves), tuning);

    for (open, unvisited) in open.iter_mut().zip(unvisited) {
        *open &= !unvisited;
    }
    let visited = Strips { words: &mut open, height };
    let mut route = Route::at(start, rows);
    tuning.backend.run(
        #[inline(always)]
        |_| DistanceBits(&mut bits).trace(&visited, visited.cell_at(start), moves, &mut route),
    );
    Some(route)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Family;
    use crate::grid::Size;
    use crate::support::random::Random;

    #[test]
    fn a_corridor_is_crossed_many_cells_at_a_time() {
        let size = Size::square(1001);
        for family in [Family::SnakeRows, Family::SnakeCols] {
            let grid = family.grid(size, &mut Random::new(1));
            let [mut words, _] = strips::rearrange(grid, false);
            let strips = Strips { words: &mut words, height: 1003 };
            let (from, to) = ([(Point::ORIGIN, 0)], [(size.bottom_right(), 0)]);
            let mut half = HalfSearch::new(strips, DistanceBits(&mut []), &from, &to, usize::MAX);
            assert!(half.advance(Tuning { cells_per_turn: 500, ..Tuning::for_size(size) }));
            let moves = half.frontier().unwrap()[0].moves;
            assert!(moves > 5000, "{family:?}: {moves}");
        }
    }
}
