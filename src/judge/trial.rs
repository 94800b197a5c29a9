//! An input that the problem allows, with its answer.

use super::verdict::Case;
use crate::generate::{self, Draft};
use crate::grid::{Maze, Point};
use crate::input::{self, End};
use crate::problem::{Problem, Promises, Routes};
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
            settle_ends(problem, draft)?;
        }
        let mut input = Vec::new();
        generate::write_input(problem.format, &drafts, &mut input).ok()?;
        let mazes = input::read_all(&input, problem.format).ok()?;
        if mazes.is_empty() || !mazes.iter().all(|maze| keeps(problem.promises, maze)) {
            return None;
        }
        Some(Trial { expected: problem.answers_to(&input).ok()?, drafts, input })
    }

    pub fn case<'a>(&'a self, problem: &'a Problem) -> Case<'a> {
        Case { problem, input: &self.input, expected: &self.expected }
    }
}

/// Puts fixed ends in their places, and opens the ends that must be open.
fn settle_ends(problem: &Problem, draft: &mut Draft) -> Option<()> {
    let size = draft.grid.size();
    let starts = problem.format.starts.len();
    for (index, (end, spot)) in problem.format.ends().zip(&mut draft.spots).enumerate() {
        *spot = match end {
            End::Corner if index < starts => Point::ORIGIN,
            End::Corner => size.bottom_right(),
            End::At(point) => size.contains(point).then_some(point)?,
            End::Mark(_) | End::Given => *spot,
        };
        if problem.promises.open_ends || end.mark().is_some() {
            draft.grid.set(*spot, true);
        }
    }
    problem.format.misfit(size).is_none().then_some(())
}

fn keeps(promises: Promises, maze: &Maze) -> bool {
    let size = maze.grid.size();
    let is_open_rim = |point| size.is_on_rim(point) && maze.grid.is_open(point);
    size.rows.min(size.cols) >= promises.smallest_side
        && size.rows.max(size.cols) <= promises.largest_side
        && !(promises.distinct_ends && maze.starts.contains(&maze.goal))
        && !(promises.wall_all_round && size.points().any(is_open_rim))
        && match promises.routes {
            Routes::MaybeNone => true,
            Routes::AtLeastOne => moves(maze.clone()).is_some(),
            Routes::OneShortest => has_one_shortest_route(maze),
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
