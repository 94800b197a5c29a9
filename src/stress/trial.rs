//! An input that the problem allows, with its answer.
//!
//! The mazes are written as text and read back by the real reader, and the constraints are checked
//! on what it reads. So a bug in the generator can lose an input, but cannot cause a false verdict.

use crate::generate;
use crate::grid::Maze;
use crate::input::Reader;
use crate::judge::Checker;
use crate::problem::{Problem, Solvable};
use crate::search::{Algorithm, Question, Target};
use crate::support::error::{Error, Result};

#[derive(Clone, PartialEq)]
pub struct Trial {
    pub mazes: Vec<Maze>,
    pub input: Vec<u8>,
    pub expected: String,
}

impl Trial {
    /// The error names the constraint that the mazes break.
    pub fn new(problem: &Problem, mazes: Vec<Maze>) -> Result<Trial> {
        Trial::checked_by(problem, mazes, |maze| check_constraints(problem, maze))
    }

    /// Like `new`, but skips the constraint checks.
    pub fn unchecked(problem: &Problem, mazes: Vec<Maze>) -> Result<Trial> {
        Trial::checked_by(problem, mazes, |_| Ok(()))
    }

    fn checked_by(
        problem: &Problem,
        mut mazes: Vec<Maze>,
        check: impl Fn(&Maze) -> Result<()>,
    ) -> Result<Trial> {
        for maze in &mut mazes {
            generate::complete(problem, maze)?;
        }
        let mut input = Vec::new();
        generate::write_input(problem.format(), &mazes, &mut input)?;

        let (mut expected, mut cases_read) = (Vec::new(), 0);
        Reader::new(&mut &input[..], problem.format()).for_each(|case, maze| {
            cases_read = case;
            check(&maze)?;
            Ok(problem.solve(case, maze, Algorithm::Auto)?.write(&mut expected)?)
        })?;
        if mazes.is_empty() || cases_read != mazes.len() {
            return Err(Error::new("a case begins with zeros, which end the input"));
        }
        Ok(Trial { mazes, input, expected: String::from_utf8_lossy(&expected).into() })
    }

    pub fn cells(&self) -> usize {
        self.mazes.iter().map(|maze| maze.grid.size().cells()).sum()
    }

    /// Whether it is one maze, with a goal and no way to it.
    pub fn has_no_route(&self, problem: &Problem) -> bool {
        let [maze] = &self.mazes[..] else { return false };
        problem.solve(1, maze.clone(), Algorithm::Auto).is_ok_and(|answer| answer.has_failed())
    }

    pub fn checker<'a>(&'a self, problem: &'a Problem) -> Checker<'a> {
        Checker { problem, input: &self.input, expected: &self.expected }
    }
}

/// The fewest moves to the nearest goal.
pub fn fewest_moves(maze: Maze) -> Option<usize> {
    Algorithm::Auto.ask(Question::LENGTH, maze).ok()?.moves
}

fn check_constraints(problem: &Problem, maze: &Maze) -> Result<()> {
    let (format, constraints) = (problem.format(), problem.constraints());
    let size = maze.layer_size();
    let sides = constraints.smallest_side..=constraints.largest_side;
    let has_allowed_size = sides.contains(&size.rows)
        && sides.contains(&size.cols)
        && (sides.contains(&maze.layers) || !format.has_layers());
    if !has_allowed_size && format.size.is_none() {
        return Err(Error::new(format!("a {size} maze is outside `sides`")));
    }
    if constraints.distinct_ends && maze.starts.iter().any(|&start| maze.is_goal(start)) {
        return Err(Error::new("a start is a goal, which `distinct-ends` forbids"));
    }
    let is_gap_in_border = |point| size.is_on_border(point) && maze.grid.is_open(point);
    if constraints.walled && maze.grid.size().points().any(is_gap_in_border) {
        return Err(Error::new("an end is in the wall that `walled` puts all round"));
    }
    let target = problem.question().target;
    let is_solvable = match (constraints.solvable, target) {
        (Solvable::Maybe, _) => true,
        // With no goal, `solvable` only promises a start.
        (_, Target::Nothing) => format.starts.is_empty() || !maze.starts.is_empty(),
        (Solvable::Uniquely, Target::NearestGoal) => has_one_shortest_route(maze)?,
        _ => Algorithm::Auto
            .ask(Question { target, ..Question::LENGTH }, maze.clone())?
            .moves
            .is_some(),
    };
    if is_solvable { Ok(()) } else { Err(Error::new("no route is as `solvable` promises")) }
}

/// A second shortest route would miss some cell of the first, and survive a wall there.
fn has_one_shortest_route(maze: &Maze) -> Result<bool> {
    let Some(route) = Algorithm::Auto.ask(Question::ROUTE, maze.clone())?.route else {
        return Ok(false);
    };
    Ok(route.points().all(|point| {
        let mut blocked = maze.clone();
        blocked.grid.set(point, false);
        fewest_moves(blocked) != Some(route.moves())
    }))
}
