//! Finds a route with one wave, from the goal back to the start.
//!
//! To trace the route, we must know which neighbours of a cell are one move nearer to the goal. A
//! neighbour is always one move nearer or one further. Its estimate (see `wave.rs`) is therefore
//! one of two numbers that differ by 2, such as 12 or 14, and `estimate & 2` tells which. That one
//! bit per cell is stored in the grid's own bitmap, while a second bitmap records which cells were
//! visited.

use super::area::Area;
use super::wave::Wave;
use crate::grid::{Direction, Grid, Point, Route, Step};
use crate::search::fast::{Query, Tuning, monotone};
use crate::support::bits::is_set;

/// Work is counted in masks. Each detour adds this much, however few masks it brings.
const WORK_PER_DETOUR: usize = 8;
/// The wave gives up if it falls short of both of these. A mask with fewer cells than this, on
/// average, is no quicker than visiting the cells one by one.
const CELLS_PER_MASK: usize = 3;
/// A wave that comes this many moves nearer to the start per detour will soon arrive anyway. After
/// 10 detours, for example, it must be 240 moves nearer than when it began.
const MOVES_PER_DETOUR: usize = 24;

pub enum RouteSearch {
    Finished(Option<Route>),
    /// The wave is no quicker than a plain BFS here. The grid is as it was.
    GaveUp,
}

pub fn route(query: &mut Query, tuning: Tuning) -> RouteSearch {
    let grid = &mut query.grid;
    let start = query.starts[0];
    let mut visited = vec![0; grid.words().len()];
    let mut wave = Wave::new(grid, &[query.goal], start);
    wave.drops_detours = monotone::exists(grid, start, query.goal);
    let first_estimate = wave.estimate();
    let mut next_review = tuning.work_before_review;
    while !is_visited(&visited, grid, start) {
        if wave.is_finished() {
            return RouteSearch::Finished(None);
        }

        let detours = (wave.estimate() - first_estimate) / 2;
        let work = wave.masks + WORK_PER_DETOUR * detours;
        if work >= next_review {
            // A review reads the whole frontier, so the next waits until the work has grown by
            // half.
            next_review = work + work / 2 + 1;
            let moves_gained = first_estimate.saturating_sub(distance_left(&wave, grid, start));
            let masks_are_full = wave.cells >= CELLS_PER_MASK * work;
            let will_soon_arrive = moves_gained >= MOVES_PER_DETOUR * detours;
            if !masks_are_full && !will_soon_arrive {
                reopen(grid, &visited);
                return RouteSearch::GaveUp;
            }
        }

        let keeps_open = stored_bit(wave.estimate());
        let area = Area { visited: &mut visited, keeps_open, ..Area::whole(grid) };
        wave.advance_to(wave.estimate(), area, tuning.backend);
    }
    // At the start the heuristic is 0, so the last estimate that the wave visited is the route's
    // length.
    let length = wave.estimate() - 1;
    RouteSearch::Finished(Some(trace(grid, &visited, start, length)))
}

/// What the grid's bitmap holds for a cell that was visited at this estimate.
fn stored_bit(estimate: usize) -> bool {
    estimate & 2 != 0
}

/// The Manhattan distance from the wave's frontier to the start.
fn distance_left(wave: &Wave, grid: &Grid, start: Point) -> usize {
    let points = wave.frontier(grid).flat_map(|pending| pending.mask.points(grid));
    points.map(|point| point.manhattan(start)).min().unwrap_or(usize::MAX)
}

/// Puts the grid back as it was: every visited cell is an open one.
fn reopen(grid: &mut Grid, visited: &[u64]) {
    for (open, visited) in grid.words_mut().iter_mut().zip(visited) {
        *open |= visited;
    }
}

/// Takes, each time, the first step that leads nearer to the goal. That is the route of BFS.
fn trace(grid: &Grid, visited: &[u64], start: Point, length: usize) -> Route {
    let mut here = start;
    let mut route = Route::at(start, grid.size().rows);
    for moves_left in (0..length).rev() {
        let nearer = Direction::ALL.into_iter().find(|&direction| {
            is_at_distance(moves_left, here.toward(direction), grid, visited, start)
        });
        debug_assert!(nearer.is_some(), "every cell of a shortest route has been visited");
        let direction = nearer.unwrap_or(Direction::Right);
        here = here.toward(direction);
        route.add(Step::STRAIGHT[direction as usize], 1);
    }
    route
}

/// Whether `point` is `moves` from the goal, given that one of its neighbours is at `moves + 1`.
#[inline(always)]
fn is_at_distance(moves: usize, point: Point, grid: &Grid, visited: &[u64], start: Point) -> bool {
    if !grid.size().contains(point) || !is_visited(visited, grid, point) {
        return false;
    }
    let estimate = moves + point.manhattan(start);
    grid.is_open(point) == stored_bit(estimate)
}

fn is_visited(visited: &[u64], grid: &Grid, point: Point) -> bool {
    is_set(visited[grid.bit_of(point) / 64], point.col % 64)
}
