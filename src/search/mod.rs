//! From a maze to a length, a route, distances or counts. There is one algorithm per file, and no I/O.
//!
//! Start with `bfs.rs`, and then `explore.rs`, which answers every question with it. `fast/` gives
//! the same answers in less time, and can be skipped.

mod bfs;
mod dfs;
mod dfs_shortest;
mod explore;
mod fast;
mod observer;
mod question;
#[cfg(test)]
mod tests;

pub use observer::{Observer, Unobserved};
pub use question::{Distances, Findings, Question, Target};

use crate::grid::Maze;
use crate::support::error::Result;
use observer::Textbook;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Algorithm {
    /// The fastest way to the answer of `Bfs`.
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

    /// Answers a question. The fast searches may use up the grid, so ask a copy to keep it.
    #[inline(always)]
    pub fn ask(self, question: Question, maze: &mut Maze) -> Result<Findings> {
        let open_cells = if question.open_cells { maze.grid.open_cells() } else { 0 };
        let mut findings = match self {
            Algorithm::Auto => fast::answer(question, maze)?,
            _ => self.watch(question, maze, &mut Unobserved)?,
        };
        findings.open_cells = open_cells;
        Ok(findings)
    }

    /// Answers a question by a textbook search, and reports its steps to `observer`.
    /// The depth-first searches only answer questions about one route.
    pub fn watch(
        self,
        question: Question,
        maze: &Maze,
        observer: &mut impl Observer,
    ) -> Result<Findings> {
        match self {
            Algorithm::Auto | Algorithm::Bfs => {
                explore::answer(question, maze, &mut Textbook(observer))
            }
            Algorithm::Dfs => dfs::search(maze, observer).map(Findings::of_route),
            Algorithm::DfsShortest => dfs_shortest::search(maze, observer).map(Findings::of_route),
        }
    }
}
