//! An input that the problem allows, with its answer.

use super::verdict::Case;
use crate::generate::{self, Draft};
use crate::grid::Maze;
use crate::input;
use crate::problem::{Problem, Promises, Solvable};
use crate::search::{Algorithm, Unobserved};

#[derive(PartialEq)]
pub struct Trial {
    pub drafts: Vec<Draft>,
    pub input: Vec<u8>,
    pub expected: String,
}

impl Trial {
    /// `None` if the judge would never send this. What is checked is the text, as read back.
    pub fn new(problem: &Problem, mut drafts: Vec<Draft>) -> Option<Trial> {
        for draft in &mut drafts {
            draft.settle(problem).ok()?;
        }
        let mut input = Vec::new();
        generate::write_input(problem.format(), &drafts, &mut input).ok()?;
        let mazes = input::read_all(&input, problem.format()).ok()?;
        if mazes.is_empty()
            || mazes.len() != drafts.len()
            || !mazes.iter().all(|maze| keeps(problem.promises(), maze))
        {
            return None;
        }
        Some(Trial { expected: input::answers_to(&input, problem).ok()?, drafts, input })
    }

    pub fn case<'a>(&'a self, problem: &'a Problem) -> Case<'a> {
        Case { problem, input: &self.input, expected: &self.expected }
    }
}

fn keeps(promises: &Promises, maze: &Maze) -> bool {
    let size = maze.grid.size();
    let is_open_rim = |point| size.is_on_rim(point) && maze.grid.is_open(point);
    size.rows.min(size.cols) >= promises.smallest_side
        && size.rows.max(size.cols) <= promises.largest_side
        && !(promises.distinct_ends && maze.starts.iter().any(|&start| maze.is_goal(start)))
        && !(promises.walled && size.points().any(is_open_rim))
        && match promises.solvable {
            Solvable::Maybe => true,
            Solvable::Always => moves(maze.clone()).is_some(),
            Solvable::Uniquely => has_one_shortest_route(maze),
        }
}

fn moves(maze: Maze) -> Option<usize> {
    Algorithm::Auto.moves(maze).ok()?
}

/// A second shortest route would miss some cell of the first, and survive a wall there.
fn has_one_shortest_route(maze: &Maze) -> bool {
    let Ok(Some(route)) = Algorithm::Bfs.route(maze, &mut Unobserved) else {
        return false;
    };
    route.points().all(|point| {
        let mut blocked = maze.clone();
        blocked.grid.set(point, false);
        moves(blocked) != Some(route.moves())
    })
}
