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

/// The other wave's frontier is checked after every level. Those checks may cost this many passes
/// over the bitmap in all, so a search gives up sooner if that frontier is large.
const PASSES_FOR_CHECKS: usize = 16;

pub enum LengthSearch {
    Finished(Option<usize>),
    /// There are too many detours: aiming at the goal does not help in this maze.
    GaveUp(PartialSearch),
}

pub fn length(query: &mut Query, max_detours: usize, tuning: Tuning) -> LengthSearch {
    let last_level = query.nearest_start.manhattan(query.goal) + 2 * max_detours;
    let mut forward = Wave::new(&query.grid, &query.starts, query.goal);
    let mut backward = Wave::new(&query.grid, &[query.goal], query.nearest_start);
    match row_between(&query.starts, query.goal) {
        Some(row) if query.goal.row >= row => {
            advance_both(&mut query.grid, row, &mut forward, &mut backward, last_level, tuning)
        }
        Some(row) => {
            advance_both(&mut query.grid, row, &mut backward, &mut forward, last_level, tuning)
        }
        None => {}
    }
    meet(query, forward, &backward, last_level, tuning.backend)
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
    last_level: usize,
    tuning: Tuning,
) {
    let (stride, split) = (grid.stride(), (row + 1) * grid.stride());
    let (top, bottom) = grid.words_mut().split_at_mut(split);
    let top = Area::new(top, 0, 0..(split - stride) as u32);
    let bottom = Area::new(bottom, split, (split + stride) as u32..u32::MAX);
    parallel::both(
        tuning.two_threads,
        || advance_to(last_level, upper, top, tuning.backend),
        || advance_to(last_level, lower, bottom, tuning.backend),
    );
}

/// Advances the forward wave until no route through the other's frontier can beat the best one.
fn meet(
    query: &mut Query,
    mut forward: Wave,
    backward: &Wave,
    last_level: usize,
    backend: Backend,
) -> LengthSearch {
    let (grid, start, goal) = (&mut query.grid, query.nearest_start, query.goal);
    // A level is the moves so far plus the heuristic. So a route through `point` is as long as the
    // sum of its two levels, less the two heuristics.
    let heuristics = |point: Point| point.manhattan(start) + point.manhattan(goal);
    let targets = Vec::from_iter(backward.frontier(grid));
    let excess = |&(level, mask): &(usize, WordMask)| {
        mask.points(grid).map(move |point| level - heuristics(point))
    };
    let Some(least_excess) = targets.iter().flat_map(excess).min() else {
        return LengthSearch::Finished(None);
    };
    let affordable_levels = PASSES_FOR_CHECKS * grid.words().len() / targets.len();
    let last_level = last_level.min(forward.level() + affordable_levels);

    let mut best = usize::MAX;
    while !forward.is_finished() && forward.level() + least_excess < best {
        let forward_level = forward.level();
        if forward_level > last_level {
            return LengthSearch::GaveUp(PartialSearch {
                forward: frontier_with_moves(&forward, grid, goal),
                backward: frontier_with_moves(backward, grid, start),
                best,
            });
        }
        advance_to(forward_level, &mut forward, Area::whole(grid), backend);
        for &(backward_level, mask) in &targets {
            // A target has been reached if its bit has been cleared.
            let bits = mask.bits & !grid.words()[mask.index()];
            if bits != 0 {
                for point in (WordMask { bits, ..mask }).points(grid) {
                    best = best.min(forward_level + backward_level - heuristics(point));
                }
            }
        }
    }
    LengthSearch::Finished((best < usize::MAX).then_some(best))
}

/// The frontier of a wave that aims at `target`, with each cell's moves from where the wave began.
fn frontier_with_moves(wave: &Wave, grid: &Grid, target: Point) -> Vec<(Point, usize)> {
    Vec::from_iter(wave.frontier(grid).flat_map(|(level, mask)| {
        mask.points(grid).map(move |point| (point, level - point.manhattan(target)))
    }))
}

/// Finishes every level up to `last_level`, unless the wave reaches the area's bounds first.
fn advance_to(last_level: usize, wave: &mut Wave, mut area: Area<'_>, backend: Backend) {
    backend.run(
        #[inline(always)]
        |_| {
            while !wave.is_finished() && wave.level() <= last_level && wave.advance(&mut area) {}
        },
    )
}
