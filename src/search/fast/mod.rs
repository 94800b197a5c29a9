//! The speed tricks. They give exactly the answers of `bfs.rs`, so a reader can skip this folder.
//!
//! `dispatch` chooses among them. `queue` is a tuned BFS for any maze, `levels` moves a whole frontier
//! at once, and `flood` counts cells and regions. The rest find one length or route in a large maze.
//! They work on the bitmap itself, 64 cells at a time, in stages. Each stage either answers or leaves
//! an easier maze to the next.
//!
//! | Stage           | Answers when                               | Costs about                    |
//! |-----------------|--------------------------------------------|--------------------------------|
//! | `monotone`      | a route never steps away from the goal     | a few words per row            |
//! | `wall_follower` | a short wall cuts the goal off             | the length of that wall        |
//! | `prune`         | never: it removes cells that are not needed | a few passes over the bitmap  |
//! | `hadlock`       | the route has few detours                  | the cells near a straight line |
//! | `bidirectional` | always                                     | the cells that are left        |
//!
//! ```text
//!   S.#...     Going only right and down, `monotone` gets stuck, and     S##...
//!   ..#.#.     `wall_follower` finds a way round every wall. Then        .##.#.
//!   ....#.     `prune` removes a dead end and a corner. `hadlock`        ....#.
//!   .####G     finds a route with two steps away from G, and each        #####G
//!              adds 2 to the Manhattan distance: 8 + 2 * 2 = 12 moves.
//! ```

mod bidirectional;
mod bits;
mod dispatch;
mod flood;
mod hadlock;
mod levels;
mod monotone;
#[cfg(target_arch = "x86_64")]
mod narrow;
mod prune;
mod queue;
mod slots;
#[cfg(test)]
mod tests;
mod wall_follower;

pub use dispatch::answer;

use crate::grid::{Grid, Point, Route, Size};
use crate::support::vector::Backend;
use bidirectional::PartialSearch;
use hadlock::{LengthSearch, RouteSearch};
use prune::Removable;

/// A maze with one goal, in which the starts and the goal are open.
#[derive(Clone)]
struct Query {
    grid: Grid,
    starts: Vec<Point>,
    goal: Point,
    /// The start with the least Manhattan distance to the goal.
    nearest_start: Point,
}

impl Query {
    /// `None` if the goal or every start is a wall, so that there is no route.
    fn new(grid: Grid, mut starts: Vec<Point>, goal: Point) -> Option<Query> {
        starts.retain(|&start| grid.is_open(start));
        let nearest_start = *starts.iter().min_by_key(|start| start.manhattan(goal))?;
        if grid.is_open(goal) { Some(Query { grid, starts, goal, nearest_start }) } else { None }
    }
}

/// Choices that change the time taken and never the answer. The tests try other values.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    backend: Backend,
    two_threads: bool,
    prune: bool,
    /// `hadlock` gives up after this many detours. `None` skips that stage.
    max_detours: Option<usize>,
    /// How many masks `hadlock::route` handles before it first checks whether to give up.
    work_before_review: usize,
    /// How many cells each half of `bidirectional` visits before it reports to the other.
    cells_per_turn: usize,
}

impl Tuning {
    fn for_size(size: Size) -> Tuning {
        // `prune` and `hadlock` gain by handling many cells of a row at once.
        let is_wide = size.cols >= 64;
        Tuning {
            backend: Backend::fastest(),
            two_threads: size.cells() >= 1 << 21,
            prune: is_wide,
            max_detours: if is_wide { Some(size.rows.min(size.cols) / 8) } else { None },
            work_before_review: size.cells() / 512,
            cells_per_turn: 1 << 15,
        }
    }
}

fn shortest_length(query: Query, tuning: Tuning) -> Option<usize> {
    if monotone::exists(&query.grid, query.nearest_start, query.goal) {
        return Some(query.nearest_start.manhattan(query.goal));
    }
    if wall_follower::is_sealed(&query) {
        return None;
    }
    search(query, tuning)
}

/// The stages that remain when neither shortcut answers.
fn search(mut query: Query, tuning: Tuning) -> Option<usize> {
    if tuning.prune {
        prune::prune(&mut query, Removable::DeadEndsAndCorners, tuning);
    }
    let partial = match tuning.max_detours {
        Some(detours) => match hadlock::length(&mut query, detours, tuning) {
            LengthSearch::Finished(moves) => return moves,
            LengthSearch::GaveUp(partial) => partial,
        },
        None => PartialSearch::not_begun(&query),
    };
    bidirectional::length(query.grid, partial, tuning)
}

/// The route that BFS finds, for a query with one start. Both searches record enough to tell
/// which neighbour of a cell is nearer to the goal.
fn shortest_route(mut query: Query, tuning: Tuning) -> Option<Route> {
    if wall_follower::is_sealed(&query) {
        return None;
    }
    if tuning.max_detours.is_some()
        && let RouteSearch::Finished(route) = hadlock::route(&mut query, tuning)
    {
        return route;
    }
    if tuning.prune {
        prune::prune(&mut query, Removable::DeadEnds, tuning);
    }
    bidirectional::route(query, tuning)
}
