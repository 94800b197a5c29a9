//! Bidirectional BFS, for winding mazes.
//! Each half has its own copy of the bitmap, and its own thread.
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
mod rearrange;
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

/// For a route, the backward half must go all the way to the start, and so repeats the forward
/// half's work. The forward half gets one turn to this many, in case the start is sealed off.
const BACKWARD_TURNS_FOR_ROUTE: usize = 8;

/// A cell, and its moves from the end at which its search began.
#[derive(Clone, Copy)]
pub struct FrontierCell {
    pub point: Point,
    pub moves: usize,
}

impl FrontierCell {
    /// A start or the goal itself.
    fn at_end(point: Point) -> FrontierCell {
        FrontierCell { point, moves: 0 }
    }
}

/// A search that another stage has left half done. Any route shorter than `best` goes from one
/// frontier to the other, through unvisited cells.
pub struct PartialSearch {
    /// The frontier of the search from the starts.
    pub forward: Vec<FrontierCell>,
    /// The frontier of the search from the goal.
    pub backward: Vec<FrontierCell>,
    /// `usize::MAX` if no route has been found.
    pub best: usize,
}

impl PartialSearch {
    pub fn not_begun(query: &Query) -> PartialSearch {
        PartialSearch {
            forward: query.starts.iter().map(|&start| FrontierCell::at_end(start)).collect(),
            backward: vec![FrontierCell::at_end(query.goal)],
            best: usize::MAX,
        }
    }
}

/// Holds the latest frontier that one half has sent to the other.
type Mailbox = Mutex<Option<Vec<Distance>>>;

pub fn length(grid: Grid, partial: PartialSearch, tuning: Tuning) -> Option<usize> {
    let mut copies = rearrange::into_strips(grid, tuning.two_threads);
    let mut forward = HalfSearch::new(
        Strips { words: &mut copies.first, height: copies.height },
        DistanceBits::none(),
        &partial.forward,
        &partial.backward,
        partial.best,
    );
    let mut backward = HalfSearch::new(
        Strips { words: &mut copies.second, height: copies.height },
        DistanceBits::none(),
        &partial.backward,
        &partial.forward,
        partial.best,
    );
    let backward_turns = 1;
    meet(&mut forward, &mut backward, backward_turns, tuning)
}

/// Runs both halves until one of them knows the length. On one thread, the backward half has
/// `backward_turns` for each turn of the forward half.
fn meet<'a>(
    forward: &mut HalfSearch<'a>,
    backward: &mut HalfSearch<'a>,
    backward_turns: usize,
    tuning: Tuning,
) -> Option<usize> {
    let to_forward = Mailbox::default();
    let to_backward = Mailbox::default();
    if tuning.two_threads {
        let is_over = AtomicBool::new(false);
        parallel::both(
            true,
            || take_turns_until(&is_over, forward, &to_forward, &to_backward, tuning),
            || take_turns_until(&is_over, backward, &to_backward, &to_forward, tuning),
        );
    } else {
        let mut goes_on = true;
        while goes_on {
            goes_on = take_turn(forward, &to_forward, &to_backward, tuning)
                && (0..backward_turns)
                    .all(|_| take_turn(backward, &to_backward, &to_forward, tuning));
        }
    }
    let best = forward.best.min(backward.best);
    if best < usize::MAX { Some(best) } else { None }
}

/// The work of one thread. The first half to finish sets `is_over`, which stops the other.
fn take_turns_until(
    is_over: &AtomicBool,
    half: &mut HalfSearch<'_>,
    inbox: &Mailbox,
    outbox: &Mailbox,
    tuning: Tuning,
) {
    while !is_over.load(Ordering::Relaxed) {
        if !take_turn(half, inbox, outbox, tuning) {
            is_over.store(true, Ordering::Relaxed);
        }
    }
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
    let start = query.starts[0];
    let mut route = Route::at(start, query.grid.size().rows);
    let copies = rearrange::into_strips(query.grid, tuning.two_threads);
    let height = copies.height;
    let open = copies.second;
    let mut forward_unvisited = open.clone();
    let mut backward_unvisited = copies.first;
    let mut backward_bits = vec![0; open.len()];
    let mut forward_bits = vec![0; open.len()];

    let at_start = [FrontierCell::at_end(start)];
    let at_goal = [FrontierCell::at_end(query.goal)];
    let mut forward = HalfSearch::new(
        Strips { words: &mut forward_unvisited, height },
        DistanceBits { words: &mut forward_bits },
        &at_start,
        &at_goal,
        usize::MAX,
    );
    let mut backward = HalfSearch::new(
        Strips { words: &mut backward_unvisited, height },
        DistanceBits { words: &mut backward_bits },
        &at_goal,
        &at_start,
        usize::MAX,
    );
    let moves = meet(&mut forward, &mut backward, BACKWARD_TURNS_FOR_ROUTE, tuning)?;
    backward.go_on_to(start, forward.into_guide(moves), tuning);

    let mut visited_words = visited_cells(open, &backward_unvisited);
    let visited = Strips { words: &mut visited_words, height };
    let to_goal = DistanceBits { words: &mut backward_bits };
    tuning.backend.run(
        #[inline(always)]
        |_| to_goal.trace(&visited, visited.cell_at(start), moves, &mut route),
    );
    Some(route)
}

/// The open cells without the unvisited ones. The result reuses the memory of `open`.
fn visited_cells(mut open: Vec<u64>, unvisited: &[u64]) -> Vec<u64> {
    for (open, unvisited) in open.iter_mut().zip(unvisited) {
        *open &= !unvisited;
    }
    open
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
            let mut copies = rearrange::into_strips(grid, false);
            let strips = Strips { words: &mut copies.first, height: copies.height };
            let from = [FrontierCell::at_end(Point::ORIGIN)];
            let to = [FrontierCell::at_end(size.bottom_right())];
            let mut half = HalfSearch::new(strips, DistanceBits::none(), &from, &to, usize::MAX);
            assert!(half.advance(Tuning { cells_per_turn: 500, ..Tuning::for_size(size) }));
            let moves = half.frontier().unwrap()[0].moves;
            assert!(moves > 5000, "{family:?}: {moves}");
        }
    }
}
