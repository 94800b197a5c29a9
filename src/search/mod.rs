//! From a maze to a length or a route. One algorithm a file, and no I/O.

mod bfs;
mod dfs;
mod dfs_shortest;
mod fast;
#[cfg(test)]
mod tests;

use crate::error::Result;
use crate::grid::{Maze, Point, Route};

/// Up to here the classic search is over before the word-parallel one has paid for itself.
const JUDGE_SIZED_CELLS: usize = 64 * 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Algorithm {
    Auto,
    Bfs,
    Dfs,
    DfsShortest,
}

impl Algorithm {
    pub const NAMES: [(&str, Algorithm); 4] = [
        ("auto", Algorithm::Auto),
        ("bfs", Algorithm::Bfs),
        ("dfs", Algorithm::Dfs),
        ("dfs-shortest", Algorithm::DfsShortest),
    ];

    pub fn route(self, maze: &Maze, observer: &mut impl Observer) -> Result<Option<Route>> {
        match self {
            Algorithm::Auto | Algorithm::Bfs => bfs::search(maze, observer),
            Algorithm::Dfs => dfs::search(maze, observer),
            Algorithm::DfsShortest => dfs_shortest::search(maze, observer),
        }
    }

    /// The length of `route`, which `Auto` can find without the route and much sooner.
    pub fn moves(self, maze: Maze) -> Result<Option<usize>> {
        if self == Algorithm::Auto && maze.grid.size().cells() > JUDGE_SIZED_CELLS {
            return fast::moves(maze);
        }
        Ok(self.route(&maze, &mut Unobserved)?.as_ref().map(Route::moves))
    }
}

/// Watches a search, in order to draw it.
pub trait Observer {
    /// The cell joins the queue or the stack.
    fn reach(&mut self, point: Point);
    /// The search is done with the cell.
    fn leave(&mut self, point: Point);
}

/// Nobody watches. These calls compile to nothing.
pub struct Unobserved;

impl Observer for Unobserved {
    fn reach(&mut self, _: Point) {}
    fn leave(&mut self, _: Point) {}
}
