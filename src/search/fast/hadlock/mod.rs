//! Hadlock's algorithm from both ends, for a route that is not much longer than a straight one.
//!
//! The area that a wave covers grows with the square of its detours, so two half waves cost less
//! than one whole. First each keeps to its own side of a middle row, so that they can run on two
//! threads and cannot pass each other. Then the backward wave stops, and the forward wave goes on
//! until it meets the backward wave's frontier.

mod masks;
mod route;
mod wave;

pub use route::{RouteSearch, route};

use super::bidirectional::PartialSearch;
use super::{Query, Tuning};
use crate::grid::{Grid, Point};
use crate::support::parallel;
use crate::support::vector::Backend;
use masks::WordMask;
use wave::{Area, Wave};

/// Each time the forward wave advances, we check whether it has reached the backward wave's frontier.
/// The checks may cost this many passes over the bitmap in all, so a large frontier allows fewer.
const PASSES_FOR_CHECKS: usize = 16;

pub enum LengthSearch {
    Finished(Option<usize>),
    /// There are too many detours: aiming at the goal does not help in this maze.
    GaveUp(PartialSearch),
}

pub fn length(query: &mut Query, max_detours: usize, tuning: Tuning) -> LengthSearch {
    let last_estimate = query.nearest_start.manhattan(query.goal) + 2 * max_detours;
    let mut forward = Wave::new(&query.grid, &query.starts, query.goal);
    let mut backward = Wave::new(&query.grid, &[query.goal], query.nearest_start);
    match row_between(&query.starts, query.goal) {
        Some(row) if query.goal.row >= row => {
            advance_both(&mut query.grid, row, &mut forward, &mut backward, last_estimate, tuning)
        }
        Some(row) => {
            advance_both(&mut query.grid, row, &mut backward, &mut forward, last_estimate, tuning)
        }
        None => {}
    }
    meet(query, forward, &backward, last_estimate, tuning.backend)
}

/// A row with every start on one side and the goal on the other.
fn row_between(starts: &[Point], goal: Point) -> Option<usize> {
    let rows = || starts.iter().map(|start| start.row);
    let closest = goal.row.clamp(rows().min()?, rows().max()?);
    (closest.abs_diff(goal.row) >= 2).then_some((closest + goal.row).div_ceil(2))
}

/// Advances one wave above `row`, and the other from that row down.
fn advance_both(
    grid: &mut Grid,
    row: usize,
    upper: &mut Wave,
    lower: &mut Wave,
    last_estimate: usize,
    tuning: Tuning,
) {
    let (stride, split) = (grid.stride(), (row + 1) * grid.stride());
    let (top, bottom) = grid.words_mut().split_at_mut(split);
    let top = Area::new(top, 0, 0..(split - stride) as u32);
    let bottom = Area::new(bottom, split, (split + stride) as u32..u32::MAX);
    parallel::both(
        tuning.two_threads,
        || advance_to(last_estimate, upper, top, tuning.backend),
        || advance_to(last_estimate, lower, bottom, tuning.backend),
    );
}

/// Advances the forward wave until no route through the backward wave's frontier can be shorter
/// than the best route found.
fn meet(
    query: &mut Query,
    mut forward: Wave,
    backward: &Wave,
    last_estimate: usize,
    backend: Backend,
) -> LengthSearch {
    let (grid, start, goal) = (&mut query.grid, query.nearest_start, query.goal);
    // An estimate is the moves so far plus the heuristic. So the length of a route through `point`
    // is the sum of the two waves' estimates for it, minus their two heuristics.
    let heuristics = |point: Point| point.manhattan(start) + point.manhattan(goal);
    let targets = Vec::from_iter(backward.frontier(grid));
    // What a target adds to the forward wave's estimate, to make the length of a route through it.
    let excess = |&(estimate, mask): &(usize, WordMask)| {
        mask.points(grid).map(move |point| estimate - heuristics(point))
    };
    let Some(least_excess) = targets.iter().flat_map(excess).min() else {
        return LengthSearch::Finished(None);
    };
    let affordable_estimates = PASSES_FOR_CHECKS * grid.words().len() / targets.len();
    let last_estimate = last_estimate.min(forward.estimate() + affordable_estimates);

    let mut best = usize::MAX;
    while !forward.is_finished() && forward.estimate() + least_excess < best {
        let forward_estimate = forward.estimate();
        if forward_estimate > last_estimate {
            return LengthSearch::GaveUp(PartialSearch {
                forward: frontier_with_moves(&forward, grid, goal),
                backward: frontier_with_moves(backward, grid, start),
                best,
            });
        }
        advance_to(forward_estimate, &mut forward, Area::whole(grid), backend);
        for &(backward_estimate, mask) in &targets {
            // A target has been reached if its bit has been cleared.
            let bits = mask.bits & !grid.words()[mask.index()];
            if bits != 0 {
                for point in (WordMask { bits, ..mask }).points(grid) {
                    best = best.min(forward_estimate + backward_estimate - heuristics(point));
                }
            }
        }
    }
    LengthSearch::Finished(if best < usize::MAX { Some(best) } else { None })
}

/// The frontier of a wave that aims at `target`, with each cell's moves from where the wave began.
fn frontier_with_moves(wave: &Wave, grid: &Grid, target: Point) -> Vec<(Point, usize)> {
    Vec::from_iter(wave.frontier(grid).flat_map(|(estimate, mask)| {
        mask.points(grid).map(move |point| (point, estimate - point.manhattan(target)))
    }))
}

/// Visits the cells whose estimate is at most `last_estimate`, unless the wave reaches the area's
/// bounds first.
fn advance_to(last_estimate: usize, wave: &mut Wave, mut area: Area<'_>, backend: Backend) {
    backend.run(
        #[inline(always)]
        |_| {
            while !wave.is_finished() && wave.estimate() <= last_estimate && wave.advance(&mut area)
            {
            }
        },
    )
}
