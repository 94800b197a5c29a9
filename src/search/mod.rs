//! From a maze to a length, a route, distances or counts.
//! There is one algorithm per file, and no I/O.
//!
//! Start with `bfs.rs`, and then `explore.rs`, which answers every question with it. `fast/` gives
//! the same answers in less time, and can be skipped. A maze with rules, such as keys or fire,
//! needs the second textbook search, `dijkstra.rs`.

mod bfs;
pub mod cheapest;
mod dfs;
mod dfs_shortest;
pub mod dijkstra;
mod explore;
mod fast;
mod observer;
mod paid_starts;
mod priority_queue;
mod question;
mod regions;
pub mod terrain;
#[cfg(test)]
mod tests;

pub use fast::narrow;
pub use observer::{Observer, Unobserved};
pub use question::{Distances, Findings, Question, Target};
pub use regions::cells_of_regions;

use crate::grid::{Maze, Size};
use crate::support::error::{Error, Result};
use cheapest::Dijkstra;
use observer::Textbook;
use terrain::Terrain;

/// Its time grows with the square of the cells.
const MAX_CELLS_FOR_DFS_SHORTEST: usize = 10_000;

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

    /// Refuses a maze that would take this algorithm too long.
    pub fn check_size(self, size: Size) -> Result<()> {
        if self == Algorithm::DfsShortest && size.cells() > MAX_CELLS_FOR_DFS_SHORTEST {
            let message = format!("dfs-shortest takes at most 10,000 cells, and this is {size}");
            return Err(Error::new(message).hint("--algo bfs finds a shortest route in any maze"));
        }
        Ok(())
    }

    /// Answers a question. The fast searches may destroy `maze`,
    /// so pass a clone if you still need it.
    pub fn ask(self, question: Question, maze: &mut Maze) -> Findings {
        let open_cells = if question.open_cells { maze.grid.open_cells() } else { 0 };
        let mut findings = match self {
            Algorithm::Auto if maze.rules.is_none() => fast::answer(question, maze),
            _ => self.watch(question, maze, &mut Unobserved),
        };
        findings.open_cells = open_cells;
        if question.regions_of_groups {
            findings.regions_of_groups = self.regions_of_groups(maze);
        }
        findings
    }

    /// Each group is searched as a maze of its own, in which all other cells are walls.
    pub fn regions_of_groups(self, maze: &Maze) -> Vec<usize> {
        let mut counts = Vec::new();
        for grid in &maze.groups {
            let mut group = Maze::new(grid.clone(), maze.layers);
            group.steps = maze.steps.clone();
            counts.push(self.ask(Question::REGIONS, &mut group).regions.count);
        }
        counts
    }

    /// Answers a question by a textbook search, and reports its steps to `observer`.
    /// The depth-first searches only answer questions about one route.
    pub fn watch(self, question: Question, maze: &Maze, observer: &mut impl Observer) -> Findings {
        if let Some(rules) = &maze.rules
            && question.is_about_one_route()
        {
            let terrain = Terrain::new(maze, rules);
            return cheapest::answer(question, maze, &terrain, &Dijkstra, observer);
        }
        match self {
            Algorithm::Auto | Algorithm::Bfs => {
                explore::answer(question, maze, &mut Textbook { observer })
            }
            Algorithm::Dfs => Findings::of_route(dfs::search(maze, observer)),
            Algorithm::DfsShortest => Findings::of_route(dfs_shortest::search(maze, observer)),
        }
    }
}
