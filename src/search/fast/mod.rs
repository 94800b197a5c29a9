//! The search for large mazes. It works in the bitmap itself, in stages. Each is exact, and each
//! either answers or leaves an easier maze to the next.
//!
//! ```text
//!   S.#...     Only right and down, `beeline` gets stuck, and      S##...
//!   ..#.#.     `outline` finds a way round every wall. Then        .##.#.
//!   ....#.     `thin` removes the dead end and the corner that     ....#.
//!   .####G     no route needs. `hadlock` runs free toward G, and   #####G
//!              pays for two steps up: 8 + 2 * 2 = 12 moves.
//! ```
//!
//! | Stage     | Answers when                               | Costs about         |
//! |-----------|--------------------------------------------|---------------------|
//! | `beeline` | a route never steps away from the goal     | a few words a row   |
//! | `outline` | a wall with a short outline seals the goal | the outline         |
//! | `thin`    | never: it removes cells that nobody needs  | a few sweeps        |
//! | `hadlock` | the route has few detours                  | a lens between ends |
//! | `meeting` | always                                     | the cells left      |
//!
//! `job` decides what comes here, and `flood` counts cells and regions, which needs no stages.

mod beeline;
mod bits;
mod flood;
mod hadlock;
mod job;
mod meeting;
mod outline;
mod queue;
#[cfg(test)]
mod tests;
mod thin;

pub use job::answer;

use crate::grid::{Grid, Point, Route, Size};
use crate::support::error::Result;
use crate::support::vector::Backend;
use hadlock::Outcome;
use meeting::Remainder;
use thin::Needless;

/// A maze with one goal, whose ends are all open.
#[derive(Clone)]
pub struct Trip {
    grid: Grid,
    starts: Vec<Point>,
    goal: Point,
}

impl Trip {
    /// `None` if walls on the ends rule out every route.
    pub fn new(grid: Grid, mut starts: Vec<Point>, goal: Point) -> Option<Trip> {
        starts.retain(|&start| grid.is_open(start));
        (!starts.is_empty() && grid.is_open(goal)).then_some(Trip { grid, starts, goal })
    }

    fn has_open_ends(&self) -> bool {
        self.starts.iter().chain([&self.goal]).all(|&end| self.grid.is_open(end))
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
    /// What the wave of a route may spend before it has to show progress.
    patches_on_trial: usize,
    /// How long each end walks before it tells the other where it is.
    cells_a_turn: usize,
}

impl Effort {
    fn for_size(size: Size) -> Effort {
        // Thinning and waves go a row at a time, and a row of one word is too little work for that.
        let is_wide = size.cols >= 64;
        Effort {
            backend: Backend::fastest(),
            two_threads: size.cells() >= 1 << 21,
            thin: is_wide,
            most_detours: is_wide.then_some(size.rows.min(size.cols) / 8),
            patches_on_trial: size.cells() / 512,
            cells_a_turn: 1 << 15,
        }
    }
}

fn shortest_length(grid: Grid, starts: &[Point], goal: Point) -> Result<Option<usize>> {
    Trip::new(grid, starts.into(), goal).map_or(Ok(None), moves)
}

fn shortest_route(grid: Grid, start: Point, goal: Point) -> Result<Option<Route>> {
    let effort = Effort::for_size(grid.size());
    Trip::new(grid, vec![start], goal).map_or(Ok(None), |trip| route(trip, effort))
}

fn moves(trip: Trip) -> Result<Option<usize>> {
    let (goal, nearest) = (trip.goal, trip.nearest_start());
    if beeline::exists(&trip.grid, nearest, goal)? {
        return Ok(Some(nearest.manhattan(goal)));
    }
    if outline::is_sealed(&trip) {
        return Ok(None);
    }
    let effort = Effort::for_size(trip.grid.size());
    search(trip, nearest, effort)
}

fn search(mut trip: Trip, nearest: Point, effort: Effort) -> Result<Option<usize>> {
    if effort.thin {
        thin::thin(&mut trip, Needless::DeadEndsAndCorners, effort)?;
    }
    debug_assert!(trip.has_open_ends(), "thinning spares the ends");
    let outcome = match effort.most_detours {
        Some(detours) => hadlock::search(&mut trip, nearest, detours, effort)?,
        None => Outcome::Unfinished(Remainder::whole(&trip)?),
    };
    match outcome {
        Outcome::Answer(moves) => Ok(moves),
        Outcome::Unfinished(remainder) => meeting::search(trip.grid, remainder, effort),
    }
}

/// The route that BFS finds, for a trip with one start. Both searches set out from the goal, and
/// leave enough behind to tell which neighbour of a cell is nearer to it.
fn route(mut trip: Trip, effort: Effort) -> Result<Option<Route>> {
    if outline::is_sealed(&trip) {
        return Ok(None);
    }
    if effort.most_detours.is_some()
        && let Some(answer) = hadlock::route(&mut trip, effort)?
    {
        return Ok(answer);
    }
    if effort.thin {
        thin::thin(&mut trip, Needless::DeadEnds, effort)?;
    }
    meeting::route(trip, effort)
}
