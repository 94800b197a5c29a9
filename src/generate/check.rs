//! The one check of a problem's constraints. Every maze that we write goes through it.

use super::extras::MarkRoom;
use crate::grid::{Maze, Step};
use crate::problem::{Case, Mark, Problem, Solvable};
use crate::search::{Algorithm, Question, Target};
use crate::support::error::{Error, Result};
use crate::support::symbol::quoted;

/// The error names the constraint that the maze breaks.
pub fn check(problem: &Problem, maze: &Case) -> Result<()> {
    let (constraints, sides) = (problem.constraints(), maze.sides());
    if sides.clamp(constraints.smallest, constraints.largest) != sides {
        let (size, largest) = (sides.layer(), constraints.largest.layer());
        let cause = format!("a {size} maze is outside `sides`, which ends at {largest}");
        return Err(Error::new(cause));
    }
    check_cells(problem, maze)?;
    let mut maze = problem.format().maze_of(maze)?;
    let question = Question { target: problem.question().target, ..Question::LENGTH };
    let is_solvable = match (constraints.solvable, question.target) {
        (Solvable::Maybe, _) => true,
        // With no goal, `solvable` only promises a start.
        (_, Target::Nothing) => problem.format().starts.is_empty() || !maze.starts.is_empty(),
        (Solvable::Uniquely, Target::NearestGoal) => has_one_shortest_route(&maze),
        _ => Algorithm::Auto.ask(question, &mut maze).moves.is_some(),
    };
    if is_solvable { Ok(()) } else { Err(Error::new("no route is as `solvable` promises")) }
}

/// All but the size and the route, which the user of `maze gen` chooses.
pub fn check_cells(problem: &Problem, maze: &Case) -> Result<()> {
    let (constraints, size) = (problem.constraints(), maze.layer_size());
    let searched = problem.format().maze_of(maze)?;
    let room = MarkRoom::new(problem, maze)?;
    let is_gap_in_border = |point| size.is_on_border(point) && maze.grid.is_open(point);
    let is_absent = |&&mark: &&char| maze.cells_with(mark).next().is_none();
    let is_misplaced = |mark: &Mark| {
        let cells = || maze.cells_with(mark.symbol);
        !mark.count.allows(cells().count()) || !cells().all(|it| room.has(it))
    };
    let cause =
        if constraints.distinct_ends && searched.starts.iter().any(|&it| searched.is_goal(it)) {
            "a start is a goal, which `distinct-ends` forbids"
        } else if constraints.walled && maze.grid.size().points().any(is_gap_in_border) {
            "a start or a goal, such as a corner, is in the wall that `walled` puts all round"
        } else if let Some(&mark) = constraints.promised_symbols.iter().find(is_absent) {
            &format!("there is no {}, which `some` promises", quoted(mark))
        } else if let Some(mark) = problem.format().legend.marks().find(is_misplaced) {
            &format!("the mark {:?} is not as `marks` says", mark.symbol)
        } else {
            return Ok(());
        };
    Err(Error::new(cause))
}

/// A second shortest route would end at another goal, or else join the first one somewhere. That
/// cell would then have two neighbours that are one move nearer to a start.
fn has_one_shortest_route(maze: &Maze) -> bool {
    let question = Question { distances: true, ..Question::ROUTE };
    let findings = Algorithm::Auto.ask(question, &mut maze.clone());
    let Some((route, distances)) = findings.route.zip(findings.distances) else { return false };
    let nearest_goals =
        maze.goals.iter().filter(|&&goal| distances.at(goal) as usize == route.moves());
    let has_one_way_in = |cell| {
        let is_way_in = |step: &&Step| distances.before(cell, **step) == distances.at(cell) - 1;
        maze.steps.iter().filter(is_way_in).count() == 1
    };
    nearest_goals.count() == 1 && route.points().skip(1).all(has_one_way_in)
}
