//! A route, read off one wave from the goal to the start.
//!
//! Levels go up in twos, and the cells of every other level keep their bits in the bitmap. A step
//! that leads nearer to the goal leads to one level, and a step away from it to the next. So that
//! bit tells them apart. From the start, the first step that leads nearer is the one BFS would take.

use super::advance_to;
use super::wave::{Territory, Wave};
use crate::grid::{Direction, Grid, Point, Route, Step};
use crate::search::fast::{Effort, Trip, beeline};
use crate::support::error::Result;
use crate::support::system;

/// A level costs about as much as this many patches, however few it has.
const WORK_A_LEVEL: usize = 8;
/// A wave pays if its patches are this full, or if it gets this much nearer for each detour.
const CELLS_A_PATCH: usize = 3;
const MOVES_A_DETOUR: usize = 24;

/// `None` if it gives up, because the wave no longer gains on a plain walk. The trip is then as it was.
pub fn route(trip: &mut Trip, effort: Effort) -> Result<Option<Option<Route>>> {
    let (grid, start) = (&mut trip.grid, trip.starts[0]);
    let mut trail = system::zeroed_words(grid.words().len())?;
    let is_visited = |trail: &[u64], grid: &Grid, point| {
        trail[grid.bit_of(point) / 64] >> (point.col % 64) & 1 != 0
    };
    let mut wave = Wave::new(grid, &[trip.goal], start)?;
    wave.drops_detours = beeline::exists(grid, start, trip.goal)?;
    let first_level = wave.level();
    let mut next_review = effort.patches_on_trial;
    while !is_visited(&trail, grid, start) {
        if wave.is_spent() {
            return Ok(Some(None));
        }
        let detours = (wave.level() - first_level) / 2;
        let work = wave.work + WORK_A_LEVEL * detours;
        if work >= next_review {
            next_review = work + work / 2 + 1;
            let mut left = usize::MAX;
            wave.for_each_on_edge(grid, |_, patch| {
                left =
                    patch.points(grid).fold(left, |left, point| left.min(point.manhattan(start)));
                Ok(())
            })?;
            if wave.cells < CELLS_A_PATCH * work
                && first_level.saturating_sub(left) < MOVES_A_DETOUR * detours
            {
                grid.words_mut().iter_mut().zip(trail).for_each(|(open, visited)| *open |= visited);
                return Ok(None);
            }
        }
        let leaves_bits = wave.level() & 2 != 0;
        let land = Territory {
            words: grid.words_mut(),
            trail: &mut trail,
            leaves_bits,
            first_word: 0,
            fence: 0..u32::MAX,
        };
        advance_to(wave.level(), &mut wave, land, effort.backend)?;
    }

    // At the start itself, a level is just the moves.
    let (mut here, mut route) = (start, Route::at(start, grid.size().rows));
    for moves in (0..wave.level() - 1).rev() {
        let is_nearer = |next: Point| {
            grid.size().contains(next)
                && is_visited(&trail, grid, next)
                && grid.is_open(next) == ((moves + next.manhattan(start)) & 2 != 0)
        };
        let way = Direction::ALL.into_iter().find(|&way| is_nearer(here.toward(way)));
        debug_assert!(way.is_some(), "every cell of a shortest route is in a finished level");
        let way = way.unwrap_or(Direction::Right);
        here = here.toward(way);
        route.add(Step::STRAIGHT[way as usize], 1)?;
    }
    Ok(Some(Some(route)))
}
