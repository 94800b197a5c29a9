//! Waves from both ends, for mazes whose route is not much longer than a straight one.
//!
//! The area that a wave covers grows with the square of its detours, so two half waves cost less
//! than one whole. Each keeps to its own side of a middle row, so they can run on two threads and
//! cannot cross unnoticed. Then the goal's wave stands still, and its edge becomes the target of
//! the other.

mod compass;
mod patch;
mod route;
mod wave;

pub use route::route;

use super::Effort;
use super::meeting::Remainder;
use crate::grid::{Grid, Point};
use crate::search::fast::Trip;
use crate::support::error::Result;
use crate::support::vector::Backend;
use crate::support::{memory, parallel};
use patch::Patch;
use wave::{Territory, Wave};

pub enum Outcome {
    Answer(Option<usize>),
    /// Too many detours: aiming at the goal does not help in this maze.
    Unfinished(Remainder),
}

/// `nearest` is the start with the least Manhattan distance to the goal.
pub fn search(
    trip: &mut Trip,
    nearest: Point,
    most_detours: usize,
    effort: Effort,
) -> Result<Outcome> {
    let Trip { grid, starts, goal } = trip;
    let mut last_level = nearest.manhattan(*goal) + 2 * most_detours;
    let mut forward = Wave::new(grid, starts, *goal)?;
    let mut backward = Wave::new(grid, &[*goal], nearest)?;
    if let Some(row) = row_between(starts, *goal) {
        let [upper, lower] = if goal.row >= row {
            [&mut forward, &mut backward]
        } else {
            [&mut backward, &mut forward]
        };
        let [top, bottom] = split_above(grid, row);
        let (first, second) = parallel::both(
            effort.two_threads,
            || advance_to(last_level, upper, top, effort.backend),
            || advance_to(last_level, lower, bottom, effort.backend),
        );
        first.and(second)?;
    }

    // A route through `point` is as long as its two levels, less the two guesses in them.
    let guesses = |point: Point| point.manhattan(nearest) + point.manhattan(*goal);
    let mut edge = Vec::new();
    let mut still_to_add = usize::MAX;
    backward.for_each_on_edge(grid, |level, patch| {
        still_to_add =
            patch.points(grid).fold(still_to_add, |least, point| least.min(level - guesses(point)));
        memory::push(&mut edge, (level, patch))
    })?;
    if edge.is_empty() {
        return Ok(Outcome::Answer(None));
    }
    // The edge is looked over after every level, so a long one shortens our patience.
    last_level = last_level.min(forward.level() + 16 * grid.words().len() / edge.len());

    let mut best = usize::MAX;
    while !forward.is_spent() && forward.level() + still_to_add < best {
        let own_level = forward.level();
        if own_level > last_level {
            let edges = [edge_of(&forward, grid, *goal)?, edge_of(&backward, grid, nearest)?];
            return Ok(Outcome::Unfinished(Remainder { edges, best }));
        }
        advance_to(own_level, &mut forward, whole(grid), effort.backend)?;
        for (level, patch) in &edge {
            let reached = Patch { bits: patch.bits & !grid.words()[patch.index()], ..*patch };
            if reached.bits != 0 {
                best = reached
                    .points(grid)
                    .fold(best, |best, point| best.min(own_level + level - guesses(point)));
            }
        }
    }
    Ok(Outcome::Answer((best < usize::MAX).then_some(best)))
}

/// The cells that a wave would go on to, and their moves from where it began.
fn edge_of(wave: &Wave, grid: &Grid, aim: Point) -> Result<Vec<(Point, usize)>> {
    let mut edge = Vec::new();
    wave.for_each_on_edge(grid, |level, patch| {
        patch
            .points(grid)
            .try_for_each(|point| memory::push(&mut edge, (point, level - point.manhattan(aim))))
    })?;
    Ok(edge)
}

/// Finishes every level up to `last_level`, unless the fence comes first.
fn advance_to(
    last_level: usize,
    wave: &mut Wave,
    mut land: Territory<'_>,
    backend: Backend,
) -> Result<()> {
    backend.run(
        #[inline(always)]
        |_: Backend| {
            while !wave.is_spent() && wave.level() <= last_level && wave.advance(&mut land)? {}
            Ok(())
        },
    )
}

/// A row with every start on one side and the goal on the other.
fn row_between(starts: &[Point], goal: Point) -> Option<usize> {
    let rows = || starts.iter().map(|start| start.row);
    let closest = goal.row.clamp(rows().min()?, rows().max()?);
    (closest.abs_diff(goal.row) >= 2).then_some((closest + goal.row).div_ceil(2))
}

fn split_above(grid: &mut Grid, row: usize) -> [Territory<'_>; 2] {
    let (stride, split) = (grid.stride(), (row + 1) * grid.stride());
    let (top, bottom) = grid.words_mut().split_at_mut(split);
    [
        Territory {
            trail: &mut [],
            leaves_bits: false,
            words: top,
            first_word: 0,
            fence: 0..(split - stride) as u32,
        },
        Territory {
            trail: &mut [],
            leaves_bits: false,
            words: bottom,
            first_word: split,
            fence: (split + stride) as u32..u32::MAX,
        },
    ]
}

fn whole(grid: &mut Grid) -> Territory<'_> {
    Territory {
        trail: &mut [],
        leaves_bits: false,
        words: grid.words_mut(),
        first_word: 0,
        fence: 0..u32::MAX,
    }
}
