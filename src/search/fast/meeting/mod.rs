//! Walks from both ends, each in its own copy of the bitmap, so that two threads share the route.
//!
//! Now and then each posts its frontier. Every shortest route crosses that frontier, so the other
//! can take it for its target, provided that it has not yet passed any of it. The first to reach
//! its target has the exact answer, however the two are timed. The first to run out of cells
//! proves that there is none.

mod corridor;
mod crowd;
mod step;
mod strips;
mod targets;
mod walkers;

use super::Effort;
use crate::error::Result;
use crate::grid::{Grid, Point};
use crate::search::fast::Trip;
use crate::vector::Backend;
use crate::{memory, parallel};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use strips::Strips;
use targets::Lead;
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
    let mut forward = Walk::new(forward_strips, leads(0)?, leads(1)?, remainder.best)?;
    let mut backward = Walk::new(backward_strips, leads(1)?, leads(0)?, remainder.best)?;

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
