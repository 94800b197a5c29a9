//! Which questions, of which mazes, are worth more than the classic search.
//!
//! The bitmap's shifts are steps up, down, left and right. So layers, knights and distances stay
//! with `bfs.rs`, and so does a route whose ties are broken in another order.

use super::flood::Flood;
use super::{Effort, Trip};
use crate::grid::{Maze, Point, Route, Step};
use crate::search::{Findings, Question, Target};
use crate::support::error::Result;

/// Up to here the classic search is over before a faster one has paid for itself.
const JUDGE_SIZED_CELLS: usize = 64 * 64;

pub enum Job {
    Length(Point),
    Route(Point),
    Reached,
    Regions,
}

impl Job {
    pub fn of(question: Question, maze: &Maze) -> Option<Job> {
        let size = maze.grid.size();
        let is_large = size.cells() > JUDGE_SIZED_CELLS;
        let is_one_route = is_large && maze.is_plain() && question.is_of_one_route();
        let can_flood = is_large
            && (maze.is_plain() || maze.steps == Step::KING)
            && question.target == Target::Nothing
            && !question.distances;
        match (&maze.starts[..], &maze.goals[..]) {
            (_, &[goal]) if is_one_route && !question.route => Some(Job::Length(goal)),
            ([_], &[goal]) if is_one_route && maze.steps == Step::STRAIGHT => {
                Some(Job::Route(goal))
            }
            _ if can_flood && !question.regions && maze.limit == usize::MAX => Some(Job::Reached),
            _ if can_flood && !question.reached => Some(Job::Regions),
            _ => None,
        }
    }

    pub fn run(self, maze: Maze) -> Result<Findings> {
        let (limit, by_corners, effort) =
            (maze.limit, !maze.is_plain(), Effort::for_size(maze.grid.size()));
        let mut findings = Findings::default();
        match self {
            Job::Length(goal) => {
                findings.moves = Trip::new(maze, goal).map_or(Ok(None), super::moves)?
            }
            Job::Route(goal) => {
                findings.route =
                    Trip::new(maze, goal).map_or(Ok(None), |trip| super::route(trip, effort))?;
                findings.moves = findings.route.as_ref().map(Route::moves);
            }
            Job::Reached => {
                findings.reached = Flood::new(maze.grid, by_corners).reached(&maze.starts)?
            }
            Job::Regions => findings.regions = Flood::new(maze.grid, by_corners).regions()?,
        }
        // A shortest route is within the limit, if any is.
        Ok(if findings.moves > Some(limit) { Findings::default() } else { findings })
    }
}
