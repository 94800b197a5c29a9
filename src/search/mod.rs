//! From a maze to a length or a route. One algorithm a file, and no I/O.

mod bfs;
mod fast;
#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::grid::Maze;

/// Up to here the classic search is over before the word-parallel one has paid for itself.
const JUDGE_SIZED_CELLS: usize = 64 * 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Algorithm {
    Auto,
    Bfs,
}

impl Algorithm {
    /// The number of moves from a start to the goal, if there is a route.
    pub fn moves(self, maze: Maze) -> Result<Option<usize>> {
        if self == Algorithm::Auto && maze.grid.size().cells() > JUDGE_SIZED_CELLS {
            return fast::moves(maze);
        }
        bfs::search(&maze)
    }
}
