//! The search for large mazes. It works in the bitmap itself, in stages. Each is exact, and each
//! either answers or leaves an easier maze to the next.
//!
//! | Stage     | Answers when                               | Costs about         |
//! |-----------|--------------------------------------------|---------------------|
//! | `beeline` | a route never steps away from the goal     | a few words a row   |
//! | `outline` | a wall with a short outline seals the goal | the outline         |
//! | `thin`    | never: it removes cells that nobody needs  | a few sweeps        |
//! | `hadlock` | the route has few detours                  | a lens between ends |
//! | `meeting` | always                                     | the cells left      |

mod beeline;
mod bits;
mod hadlock;
mod meeting;
mod outline;
#[cfg(test)]
mod tests;
mod thin;

use crate::error::Result;
use crate::grid::{Grid, Maze, Point};
use crate::vector::Backend;
use hadlock::Outcome;
use meeting::Remainder;

/// A maze with one goal, whose ends are all open.
#[derive(Clone)]
pub struct Trip {
    grid: Grid,
    starts: Vec<Point>,
    goal: Point,
}

impl Trip {
    /// `None` if walls on the ends rule out every route.
    pub fn new(Maze { grid, mut starts, .. }: Maze, goal: Point) -> Option<Trip> {
        starts.retain(|&start| grid.is_open(start));
        (!starts.is_empty() && grid.is_open(goal)).then_some(Trip { grid, starts, goal })
    }

    fn nearest_start(&self) -> Point {
        self.starts
            .iter()
            .copied()
            .min_by_key(|start| start.manhattan(self.goal))
            .unwrap_or(self.goal)
    }
}

/// Choices that change the time taken and never the answer.
#[derive(Clone, Copy, Debug)]
struct Effort {
    backend: Backend,
    two_threads: bool,
    thin: bool,
    /// For the waves; `None` leaves them out.
    most_detours: Option<usize>,
    /// How long each end walks before it tells the other where it is.
    cells_a_turn: usize,
    /// The largest window in which walkers move as a crowd, in words for each walker.
    crowd_spread: usize,
}

pub fn moves(trip: Trip) -> Result<Option<usize>> {
    let (goal, size) = (trip.goal, trip.grid.size());
    let nearest = trip.nearest_start();
    if beeline::exists(&trip.grid, nearest, goal)? {
        return Ok(Some(nearest.manhattan(goal)));
    }
    if outline::is_sealed(&trip, size.cells() / 256) {
        return Ok(None);
    }
    // Thinning and waves go a row at a time, and a row of one word is too little work for that.
    let is_wide = trip.grid.stride() > 1;
    let effort = Effort {
        backend: Backend::fastest(),
        two_threads: size.cells() >= 1 << 22,
        thin: is_wide,
        most_detours: is_wide.then_some(size.rows.min(size.cols) / 8),
        cells_a_turn: 1 << 15,
        crowd_spread: 16,
    };
    search(trip, nearest, effort)
}

fn search(mut trip: Trip, nearest: Point, effort: Effort) -> Result<Option<usize>> {
    if effort.thin {
        thin::thin(&mut trip, effort)?;
    }
    let outcome = match effort.most_detours {
        Some(detours) => hadlock::search(&mut trip, nearest, detours, effort)?,
        None => Outcome::Unfinished(Remainder::whole(&trip)?),
    };
    match outcome {
        Outcome::Answer(moves) => Ok(moves),
        Outcome::Unfinished(remainder) => meeting::search(trip.grid, remainder, effort),
    }
}
