//! The one check of a problem's constraints. Every maze that we write goes through it.

use super::extras::may_hold_mark;
use crate::grid::{Maze, Sides, Step};
use crate::problem::{Problem, Solvable};
use crate::search::{Algorithm, Question, Target};
use crate::support::error::{Error, Result};
use crate::support::symbol::quoted;

/// The error names the constraint that the maze breaks.
pub fn check(problem: &Problem, maze: &Maze) -> Result<()> {
    let (constraints, sides) = (problem.constraints(), Sides::of(maze));
    if sides.clamp(constraints.smallest, constraints.largest) != sides {
        let (size, largest) = (sides.layer(), constraints.largest.layer());
        return Err(Error::new(format!(
            "a {size} maze is outside `sides`, which ends at {largest}"
        )));
    }
    check_cells(problem, maze)?;
    let question = Question { target: problem.question().target, ..Question::LENGTH };
    let is_solvable = match (constraints.solvable, question.target) {
        (Solvable::Maybe, _) => true,
        // With no goal, `solvable` only promises a start.
        (_, Target::Nothing) => problem.format().starts.is_empty() || !maze.starts.is_empty(),
        (Solvable::Uniquely, Target::NearestGoal) => has_one_shortest_route(maze),
        _ => Algorithm::Auto.ask(question, &mut maze.clone()).moves.is_some(),
    };
    if is_solvable { Ok(()) } else { Err(Error::new("no route is as `solvable` promises")) }
}

/// All but the size and the route, which the user of `maze gen` chooses.
pub fn check_cells(problem: &Problem, maze: &Maze) -> Result<()> {
    let (constraints, size) = (problem.constraints(), maze.layer_size());
    if constraints.distinct_ends && maze.starts.iter().any(|&start| maze.is_goal(start)) {
        return Err(Error::new("a start is a goal, which `distinct-ends` forbids"));
    }
    let is_gap_in_border = |point| size.is_on_border(point) && maze.grid.is_open(point);
    if constraints.walled && maze.grid.size().points().any(is_gap_in_border) {
        return Err(Error::new(
            "a start or a goal, such as a corner, is in the wall that `walled` puts all round",
        ));
    }
    for &mark in &constraints.promised_marks {
        if maze.cells_with(mark).next().is_none() {
            return Err(Error::new(format!("there is no {}, which `some` promises", quoted(mark))));
        }
    }
    for mark in &problem.format().extra_marks {
        let cells = || maze.cells_with(mark.symbol);
        if !mark.count.allows(cells().count())
            || !cells().all(|it| may_hold_mark(problem, maze, it))
        {
            return Err(Error::new(format!("the mark {:?} is not as `marks` says", mark.symbol)));
        }
    }
    Ok(())
}

/// A second shortest route would end at another goal, or else join the first one somewhere. That
/// cell would then have two neighbours that are one move nearer to a start.
fn has_one_shortest_route(maze: &Maze) -> bool {
    let findings =
        Algorithm::Auto.ask(Question { distances: true, ..Question::ROUTE }, &mut maze.clone());
    let (Some(route), Some(distances)) = (findings.route, findings.distances) else {
        return false;
    };
    let nearest_goals =
        maze.goals.iter().filter(|&&goal| distances.at(goal) as usize == route.moves());
    let has_one_way_in = |cell| {
        let is_way_in = |step: &&Step| distances.before(cell, **step) == distances.at(cell) - 1;
        maze.steps.iter().filter(is_way_in).count() == 1
    };
    nearest_goals.count() == 1 && route.points().skip(1).all(has_one_way_in)
}
