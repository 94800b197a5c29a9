//! From a maze to a length, a route, distances or counts. One algorithm a file, and no I/O.
//!
//! There are two ways in. `examine` runs the classic searches, and an `Observer` can watch them.
//! `ask` gives the same findings unwatched, and so may hand a large maze to `fast`.

mod bfs;
mod crowded;
mod dfs;
mod dfs_shortest;
mod fast;
mod question;
mod survey;
#[cfg(test)]
mod tests;

pub use question::{Distances, Findings, Question, Target};

use crate::grid::{Maze, Point, Route};
use crate::support::error::Result;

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
            Algorithm::Auto | Algorithm::Bfs => {
                Ok(bfs::search(maze, true, observer)?.and_then(|(_, route)| route))
            }
            Algorithm::Dfs => dfs::search(maze, observer),
            Algorithm::DfsShortest => dfs_shortest::search(maze, observer),
        }
    }

    /// Finds what is asked by the classic searches, which can be watched.
    pub fn examine(
        self,
        question: Question,
        maze: &Maze,
        observer: &mut impl Observer,
    ) -> Result<Findings> {
        let mut findings = Findings::default();
        if question.needs_flood() {
            findings = survey::flood(question, maze, observer)?;
        } else if question.target == Target::NearestGoal
            && !question.route
            && matches!(self, Algorithm::Auto | Algorithm::Bfs)
        {
            findings.moves = bfs::search(maze, false, observer)?.map(|(moves, _)| moves);
        } else if question.target == Target::NearestGoal {
            findings.route = self.route(maze, observer)?;
            findings.moves = findings.route.as_ref().map(Route::moves);
        }
        if question.regions {
            findings.regions = survey::regions(maze, observer)?;
        }
        Ok(findings)
    }

    /// Finds the same with nobody watching, which lets `Auto` take a faster way.
    pub fn ask(self, question: Question, maze: Maze) -> Result<Findings> {
        let open_cells = if question.open_cells { maze.grid.open_cells() } else { 0 };
        let findings = match fast::Job::of(question, &maze).filter(|_| self == Algorithm::Auto) {
            Some(job) => job.run(maze)?,
            None => self.examine(question, &maze, &mut Unobserved)?,
        };
        Ok(Findings { open_cells, ..findings })
    }

    pub fn moves(self, maze: Maze) -> Result<Option<usize>> {
        Ok(self.ask(Question::LENGTH, maze)?.moves)
    }
}

/// Watches a search, in order to draw it. A point is worked out only if the observer asks for it.
pub trait Observer {
    const IS_WATCHING: bool = true;

    /// The cell joins the queue or the stack.
    fn reach(&mut self, _point: impl FnOnce() -> Point) {}
    /// The search is done with the cell.
    fn leave(&mut self, _point: impl FnOnce() -> Point) {}
    /// The cells that follow belong to a new region.
    fn begin_region(&mut self) {}
}

/// Nobody watches. These calls compile to nothing.
pub struct Unobserved;

impl Observer for Unobserved {
    const IS_WATCHING: bool = false;
}
