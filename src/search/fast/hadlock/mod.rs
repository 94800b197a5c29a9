//! Hadlock's algorithm from both ends, for a route that is not much longer than a straight one.
//!
//! The area that a wave covers grows with the square of its detours, so two half waves cost less
//! than one whole. First each keeps to its own side of a middle row, so that they can run on two
//! threads and cannot pass each other. Then the backward wave stops, and the forward wave goes on
//! until it meets the backward wave's frontier.

mod area;
mod compass;
mod masks;
mod route;
mod wave;

pub use route::{RouteSearch, route};

use super::bidirectional::{FrontierCell, PartialSearch};
use super::{Query, Tuning};
use crate::grid::{Grid, Point};
use crate::support::parallel;
use crate::support::vector::Backend;
use area::Area;
use wave::{Pending, Wave};

/// Each time the forward wave advances, we check whether it has reached the backward wave's
/// frontier. The checks may cost this many passes over the bitmap in all,
/// so a large frontier allows fewer.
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
    if let Some(row) = row_between(&query.starts, query.goal) {
        let grid = &mut query.grid;
        let goal_is_below = query.goal.row >= row;
        if goal_is_below {
            advance_both(grid, row, &mut forward, &mut backward, last_estimate, tuning);
        } else {
            advance_both(grid, row, &mut backward, &mut forward, last_estimate, tuning);
        }
    }
    meet(query, forward, &backward, last_estimate, tuning.backend)
}

/// A row with every start on one side and the goal on the other. With starts in rows 2 and 10, and
/// the goal in row 20, it is row 15.
fn row_between(starts: &[Point], goal: Point) -> Option<usize> {
    let first_row = starts.iter().map(|start| start.row).min()?;
    let last_row = starts.iter().map(|start| start.row).max()?;
    let closest_row = goal.row.clamp(first_row, last_row);
    let has_row_between = closest_row.abs_diff(goal.row) >= 2;
    if !has_row_between {
        return None;
    }
    Some((closest_row + goal.row).div_ceil(2))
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
    let stride = grid.stride();
    // The bitmap has a row of walls above row 0.
    let split = (row + 1) * stride;
    let (top_words, bottom_words) = grid.words_mut().split_at_mut(split);
    // A wave looks one row beyond its bounds, so each stops a row short of the split.
    let top = Area::new(top_words, 0, 0..(split - stride) as u32);
    let bottom = Area::new(bottom_words, split, (split + stride) as u32..u32::MAX);
    parallel::both(
        tuning.two_threads,
        || upper.advance_to(last_estimate, top, tuning.backend),
        || lower.advance_to(last_estimate, bottom, tuning.backend),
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
    let targets: Vec<_> = backward.frontier(&query.grid).collect();
    let Some(least_excess) = targets.iter().filter_map(|&target| excess(target, query)).min()
    else {
        // The backward wave has run out of cells.
        return LengthSearch::Finished(None);
    };
    let affordable_estimates = PASSES_FOR_CHECKS * query.grid.words().len() / targets.len();
    let last_estimate = last_estimate.min(forward.estimate() + affordable_estimates);

    let mut best = usize::MAX;
    while !forward.is_finished() && forward.estimate() + least_excess < best {
        let forward_estimate = forward.estimate();
        if forward_estimate > last_estimate {
            return LengthSearch::GaveUp(PartialSearch {
                forward: frontier_with_moves(&forward, &query.grid, query.goal),
                backward: frontier_with_moves(backward, &query.grid, query.nearest_start),
                best,
            });
        }
        forward.advance_to(forward_estimate, Area::whole(&mut query.grid), backend);
        for &target in &targets {
            // A target has been reached if its bit has been cleared.
            let reached_bits = target.mask.bits & !query.grid.words()[target.mask.index()];
            if reached_bits == 0 {
                continue;
            }
            let reached = Pending { mask: target.mask.with_bits(reached_bits), ..target };
            if let Some(excess) = excess(reached, query) {
                best = best.min(forward_estimate + excess);
            }
        }
    }
    LengthSearch::Finished(if best < usize::MAX { Some(best) } else { None })
}

/// What these cells of the backward wave's frontier add, at least, to the forward wave's estimate,
/// to make the length of a route through one of them. `None` if there are no cells.
///
/// The forward wave's estimate counts the Manhattan distance from a cell to the goal, and the
/// backward wave knows the true moves. If those are 10 and 14, the excess is 4.
fn excess(target: Pending, query: &Query) -> Option<usize> {
    let excesses = target.mask.points(&query.grid).map(|point| {
        let moves_to_goal = target.estimate - point.manhattan(query.nearest_start);
        moves_to_goal - point.manhattan(query.goal)
    });
    excesses.min()
}

/// The frontier of a wave that aims at `target`, with each cell's moves from where the wave began.
fn frontier_with_moves(wave: &Wave, grid: &Grid, target: Point) -> Vec<FrontierCell> {
    let mut cells = Vec::new();
    for pending in wave.frontier(grid) {
        for point in pending.mask.points(grid) {
            cells.push(FrontierCell { point, moves: pending.estimate - point.manhattan(target) });
        }
    }
    cells
}
