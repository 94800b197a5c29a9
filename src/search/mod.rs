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

    /// `Auto` can find a length without the route, and much sooner.
    pub fn ask(self, question: Question, maze: Maze) -> Result<Findings> {
        let open_cells = if question.open_cells { maze.grid.open_cells() } else { 0 };
        if let (Algorithm::Auto, &[goal], false) = (self, &maze.goals[..], question.route)
            && maze.grid.size().cells() > JUDGE_SIZED_CELLS
        {
            let moves = fast::Trip::new(maze, goal).map_or(Ok(None), fast::moves)?;
            return Ok(Findings { moves, route: None, open_cells });
        }
        let route = self.route(&maze, &mut Unobserved)?;
        Ok(Findings { moves: route.as_ref().map(Route::moves), route, open_cells })
    }

    pub fn moves(self, maze: Maze) -> Result<Option<usize>> {
        Ok(self.ask(Question::default(), maze)?.moves)
    }
}

/// What is wanted, besides the length of a route.
#[derive(Clone, Copy, Default)]
pub struct Question {
    pub route: bool,
    pub open_cells: bool,
}

/// What was not asked for may be missing.
pub struct Findings {
    /// `None` if there is no route.
    pub moves: Option<usize>,
    pub route: Option<Route>,
    pub open_cells: usize,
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
