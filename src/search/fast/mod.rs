//! The speed tricks. They give exactly the answers of `bfs.rs`, so a reader can skip this folder.
//!
//! `dispatch` chooses among them. `queue` is a tuned BFS for any maze, `levels` moves a whole
//! frontier at once, and `flood` counts cells and regions. The rest find one length or route in a
//! large maze. They work on the bitmap itself, 64 cells at a time, in stages. Each stage either
//! answers or leaves an easier maze to the next.
//!
//! | Stage           | Answers when                           | Costs about                    |
//! |-----------------|----------------------------------------|--------------------------------|
//! | `monotone`      | a route never steps away from the goal | a few words per row            |
//! | `wall_follower` | a short wall cuts the goal off         | the length of that wall        |
//! | `prune`         | never: it removes needless cells       | a few passes over the bitmap   |
//! | `hadlock`       | the route has few detours              | the cells near a straight line |
//! | `bidirectional` | always                                 | the cells that are left        |
//!
//! ```text
//!   S.#...     Going only right and down, `monotone` gets stuck, and     S##...
//!   ..#.#.     `wall_follower` finds a way round every wall. Then        .##.#.
//!   ....#.     `prune` removes a dead end and a corner. `hadlock`        ....#.
//!   .####G     finds a route with two steps away from G, and each        #####G
//!              adds 2 to the Manhattan distance: 8 + 2 * 2 = 12 moves.
//! ```
//!
//! Each stage is here because some kind of maze is much slower without it. These are milliseconds
//! for builds with and without one part, at 6001x6001: the median of 31 to 101 runs, on an EPYC
//! with AVX-512.
//!
//! | Part                      | Maze       | With | Without |
//! |---------------------------|------------|-----:|--------:|
//! | `monotone`                | random20   |  9.4 |    29.4 |
//! | `wall_follower`           | cut in two |  9.8 |    72.5 |
//! | `prune`                   | kruskal    | 25.7 |    46.4 |
//! | `hadlock`                 | random30   | 21.1 |    65.6 |
//! | `bidirectional::corridor` | snake-rows | 19.0 |   121.4 |

mod bidirectional;
mod bits;
mod dispatch;
mod flood;
mod hadlock;
mod levels;
mod monotone;
pub mod narrow;
mod prune;
mod query;
mod queue;
mod slots;
#[cfg(test)]
mod tests;
mod tuning;
mod wall_follower;

pub use dispatch::answer;

use crate::grid::Route;
use bidirectional::PartialSearch;
use hadlock::{LengthSearch, RouteSearch};
use prune::Removable;
use query::Query;
use tuning::Tuning;

fn shortest_length(query: Query, tuning: Tuning) -> Option<usize> {
    if monotone::exists(&query.grid, query.nearest_start, query.goal) {
        return Some(query.nearest_start.manhattan(query.goal));
    }
    if tuning.follows_walls && wall_follower::is_sealed(&query) {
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
    if tuning.follows_walls && wall_follower::is_sealed(&query) {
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
