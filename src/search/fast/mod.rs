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
use crate::grid::{Maze, Point};
use crate::vector::Backend;
use hadlock::Outcome;
use meeting::Remainder;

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

pub fn moves(mut maze: Maze) -> Result<Option<usize>> {
    let (goal, size) = (maze.goal, maze.grid.size());
    let Some(nearest) = keep_open_starts(&mut maze) else { return Ok(None) };
    if beeline::exists(&maze.grid, nearest, goal)? {
        return Ok(Some(nearest.manhattan(goal)));
    }
    if outline::is_sealed(&maze, size.cells() / 256) {
        return Ok(None);
    }
    // Thinning and waves go a row at a time, and a row of one word is too little work for that.
    let is_wide = maze.grid.stride() > 1;
    let effort = Effort {
        backend: Backend::fastest(),
        two_threads: size.cells() >= 1 << 22,
        thin: is_wide,
        most_detours: is_wide.then_some(size.rows.min(size.cols) / 8),
        cells_a_turn: 1 << 15,
        crowd_spread: 16,
    };
    search(maze, nearest, effort)
}

/// Returns the start nearest the goal, unless walls on the ends rule out every route.
fn keep_open_starts(maze: &mut Maze) -> Option<Point> {
    maze.starts.retain(|&start| maze.grid.is_open(start));
    let nearest = maze.open_starts().min_by_key(|start| start.manhattan(maze.goal))?;
    maze.grid.is_open(maze.goal).then_some(nearest)
}

fn search(mut maze: Maze, nearest: Point, effort: Effort) -> Result<Option<usize>> {
    if effort.thin {
        thin::thin(&mut maze, effort)?;
    }
    let outcome = match effort.most_detours {
        Some(detours) => hadlock::search(&mut maze, nearest, detours, effort)?,
        None => Outcome::Unfinished(Remainder::whole(&maze)?),
    };
    match outcome {
        Outcome::Answer(moves) => Ok(moves),
        Outcome::Unfinished(remainder) => meeting::search(maze.grid, remainder, effort),
    }
}
