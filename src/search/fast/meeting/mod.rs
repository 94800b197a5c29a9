//! Walks from both ends, each in its own copy of the bitmap, so that two threads share the route.
//!
//! Now and then each posts its frontier. Every shortest route crosses that frontier, so the other
//! can take it for its target, provided that it has not yet passed any of it. The first to reach
//! its target has the exact answer, however the two are timed. The first to run out of cells
//! proves that there is none.

mod corridor;
mod step;
mod strips;
mod targets;
mod trail;
mod walkers;

use super::Effort;
use crate::grid::{Grid, Point, Route};
use crate::search::fast::Trip;
use crate::support::error::Result;
use crate::support::vector::Backend;
use crate::support::{memory, parallel, system};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use strips::Strips;
use targets::Lead;
use trail::Trail;
use walkers::Walk;

/// A search left half done. Any route shorter than `best` goes through the unvisited cells, from
/// one edge to the other. An edge is a list of cells, each with its moves from that edge's end.
pub struct Remainder {
    pub edges: [Vec<(Point, usize)>; 2],
    pub best: usize,
}

impl Remainder {
    pub fn whole(trip: &Trip) -> Result<Remainder> {
        let starts = memory::collect(trip.starts.iter().map(|&start| (start, 0)))?;
        Ok(Remainder { edges: [starts, vec![(trip.goal, 0)]], best: usize::MAX })
    }
}

type Mailbox = Mutex<Option<Vec<Lead>>>;

pub fn search(grid: Grid, remainder: Remainder, effort: Effort) -> Result<Option<usize>> {
    let height = grid.size().rows + 2;
    let mut copies = strips::rearrange(grid, effort.two_threads)?;
    let [forward_strips, backward_strips] = copies.each_mut().map(|words| Strips { words, height });
    let leads = |end: usize| -> Result<Vec<Lead>> {
        memory::collect(remainder.edges[end].iter().map(|&(point, moves)| Lead {
            cell: Strips::cell_at(point, height),
            moves: moves as u32,
        }))
    };
    let mut forward =
        Walk::new(forward_strips, Trail(&mut []), leads(0)?, leads(1)?, remainder.best)?;
    let mut backward =
        Walk::new(backward_strips, Trail(&mut []), leads(1)?, leads(0)?, remainder.best)?;

    let [to_forward, to_backward]: [Mailbox; 2] = Default::default();
    if effort.two_threads {
        let is_over = AtomicBool::new(false);
        let run = |walk: &mut Walk<'_>, inbox, outbox| -> Result<()> {
            while !is_over.load(Ordering::Relaxed) {
                let outcome = take_turn(walk, inbox, outbox, effort);
                if !matches!(outcome, Ok(true)) {
                    is_over.store(true, Ordering::Relaxed);
                }
                outcome?;
            }
            Ok(())
        };
        let (first, second) = parallel::both(
            true,
            || run(&mut forward, &to_forward, &to_backward),
            || run(&mut backward, &to_backward, &to_forward),
        );
        first.and(second)?;
    } else {
        while take_turn(&mut forward, &to_forward, &to_backward, effort)?
            && take_turn(&mut backward, &to_backward, &to_forward, effort)?
        {}
    }
    Ok(Some(forward.best.min(backward.best)).filter(|&best| best < usize::MAX))
}

/// One walk, all the way from the goal to the one start, and then back along its trail.
pub fn route(trip: Trip, effort: Effort) -> Result<Option<Route>> {
    let (start, rows) = (trip.starts[0], trip.grid.size().rows);
    let height = rows + 2;
    let lead = |point| vec![Lead { cell: Strips::cell_at(point, height), moves: 0 }];
    let [mut unvisited, mut visited] = strips::rearrange(trip.grid, effort.two_threads)?;
    let mut trail = system::zeroed_words(visited.len())?;
    let strips = Strips { words: &mut unvisited, height };
    let mut walk = Walk::new(strips, Trail(&mut trail), lead(trip.goal), lead(start), usize::MAX)?;
    while effort.backend.run(
        #[inline(always)]
        |_| walk.advance(effort),
    )? {}
    let Some(moves) = Some(walk.best).filter(|&moves| moves < usize::MAX) else { return Ok(None) };

    visited.iter_mut().zip(unvisited).for_each(|(open, unvisited)| *open &= !unvisited);
    let (visited, mut route) = (Strips { words: &mut visited, height }, Route::at(start, rows));
    effort.backend.run(
        #[inline(always)]
        |_| Trail(&mut trail).follow(&visited, lead(start)[0].cell, moves, &mut route),
    )?;
    Ok(Some(route))
}

/// Tells whether there is more to do.
fn take_turn(
    walk: &mut Walk<'_>,
    inbox: &Mailbox,
    outbox: &Mailbox,
    effort: Effort,
) -> Result<bool> {
    let posted = inbox.lock().expect("no walk panics").take();
    if let Some(targets) = posted {
        walk.aim_at(targets)?;
    }
    let goes_on = effort.backend.run(
        #[inline(always)]
        |_: Backend| walk.advance(effort),
    )?;
    let frontier = walk.frontier()?;
    *outbox.lock().expect("no walk panics") = frontier;
    Ok(goes_on)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Family;
    use crate::grid::Size;
    use crate::support::random::Random;

    #[test]
    fn a_lone_walker_passes_many_cells_for_each_step_of_work() {
        let size = Size { rows: 1001, cols: 1001 };
        for family in [Family::SnakeRows, Family::SnakeCols] {
            let grid = family.grid(size, &mut Random::new(1)).unwrap();
            let [mut words, _] = strips::rearrange(grid, false).unwrap();
            let lead = |point| vec![Lead { cell: Strips::cell_at(point, 1003), moves: 0 }];
            let strips = Strips { words: &mut words, height: 1003 };
            let mut walk = Walk::new(
                strips,
                Trail(&mut []),
                lead(Point::ORIGIN),
                lead(size.bottom_right()),
                usize::MAX,
            )
            .unwrap();
            assert!(walk.advance(Effort { cells_a_turn: 500, ..Effort::for_size(size) }).unwrap());
            let moves = walk.frontier().unwrap().unwrap()[0].moves;
            assert!(moves > 5000, "{family:?}: {moves}");
        }
    }
}
