//! The one check of a case against a problem's constraints, whether we made the case or read it.

use super::MarkRoom;
use crate::grid::{Maze, Point};
use crate::problem::{Case, Constraints, Problem, Role, Solvable};
use crate::search::{Algorithm, Distances, Question, Target};
use crate::support::error::{Error, Result};
use crate::support::symbol::quoted;

/// The error names the constraint that the case breaks.
pub fn check(problem: &Problem, case: &Case) -> Result<()> {
    check_sides(problem.constraints(), case)?;
    check_limit(problem.constraints(), case)?;
    check_header_numbers(problem, case)?;
    let maze = problem.format().maze_of(case)?;
    check_contents(problem, case, &maze)?;
    if !is_as_solvable_as_promised(problem, maze) {
        return Err(Error::new("no route is as `solvable` promises"));
    }
    Ok(())
}

/// Only what the cells hold. The user of `maze gen` chooses the size, and the family the route.
pub fn check_cells(problem: &Problem, case: &Case) -> Result<()> {
    let maze = problem.format().maze_of(case)?;
    check_contents(problem, case, &maze)
}

fn check_contents(problem: &Problem, case: &Case, maze: &Maze) -> Result<()> {
    check_ends(problem.constraints(), maze)?;
    check_border(problem.constraints(), case)?;
    check_promised_symbols(problem.constraints(), case)?;
    check_marks(problem, case)?;
    check_list(problem, case)?;
    check_promises(problem, maze)
}

fn check_list(problem: &Problem, case: &Case) -> Result<()> {
    let Some(format) = &problem.format().list else { return Ok(()) };
    let count = case.list.lines;
    if !problem.constraints().counts().contains(&count) {
        return Err(Error::new(format!("a list of {count} is outside `count-range`")));
    }
    // Each line has one number for each range, so the ranges repeat from line to line.
    for (&number, range) in case.list.numbers.iter().zip(format.ranges().iter().cycle()) {
        if !range.contains(number) {
            return Err(Error::new(format!("the number {number} is outside its range, {range}")));
        }
    }
    Ok(())
}

fn check_promises(problem: &Problem, maze: &Maze) -> Result<()> {
    for promise in &problem.constraints().promises {
        if let Some(number) = promise.measure(maze, problem.format().target())
            && !promise.allows(number)
        {
            let name = promise.field.name();
            let cause = format!("{{{name}}} is {number}, which `promise = {promise}` forbids");
            return Err(Error::new(cause));
        }
    }
    Ok(())
}

fn check_sides(constraints: &Constraints, case: &Case) -> Result<()> {
    let sides = case.sides();
    let nearest_allowed = sides.clamp(constraints.smallest, constraints.largest);
    if sides != nearest_allowed {
        let size = sides.layer();
        let largest = constraints.largest.layer();
        let cause = format!("a {size} maze is outside `sides`, which ends at {largest}");
        return Err(Error::new(cause));
    }
    Ok(())
}

fn check_limit(constraints: &Constraints, case: &Case) -> Result<()> {
    if let Some(range) = constraints.limit_range
        && !range.contains(case.limit as i64)
    {
        return Err(Error::new(format!("the limit {} is outside `limit-range`", case.limit)));
    }
    Ok(())
}

fn check_header_numbers(problem: &Problem, case: &Case) -> Result<()> {
    for (word, range) in problem.format().layout.ranged_words() {
        let number = case.number(word);
        if !range.contains(number) {
            return Err(Error::new(format!("the number {number} is outside its range, {range}")));
        }
    }
    Ok(())
}

fn check_ends(constraints: &Constraints, maze: &Maze) -> Result<()> {
    if constraints.distinct_ends && maze.starts.iter().any(|&start| maze.is_goal(start)) {
        return Err(Error::new("a start is a goal, which `distinct-ends` forbids"));
    }
    let is_wall = |&end| !maze.grid.is_open(end);
    if constraints.open_ends.includes(Role::Start) && maze.starts.iter().any(is_wall) {
        return Err(Error::new("a start is a wall, which `open-ends` forbids"));
    }
    if constraints.open_ends.includes(Role::Goal) && maze.goals.iter().any(is_wall) {
        return Err(Error::new("a goal is a wall, which `open-ends` forbids"));
    }
    Ok(())
}

/// Our generators wall the border, and then open the ends. So the error blames a gap on an end.
fn check_border(constraints: &Constraints, case: &Case) -> Result<()> {
    let layer = case.layer_size();
    let is_gap = |cell| layer.is_on_border(cell) && case.grid.is_open(cell);
    if constraints.walled && case.grid.size().points().any(is_gap) {
        let cause =
            "a start or a goal, such as a corner, is in the wall that `walled` puts all round";
        return Err(Error::new(cause));
    }
    Ok(())
}

fn check_promised_symbols(constraints: &Constraints, case: &Case) -> Result<()> {
    for &symbol in &constraints.promised_symbols {
        if !case.has_symbol(symbol) {
            let cause = format!("there is no {}, which `some` promises", quoted(symbol));
            return Err(Error::new(cause));
        }
    }
    Ok(())
}

fn check_marks(problem: &Problem, case: &Case) -> Result<()> {
    let room = MarkRoom::new(problem, case)?;
    for mark in problem.format().legend.marks() {
        let has_right_count = mark.count.allows(case.cells_with(mark.symbol).count());
        let is_well_placed = case.cells_with(mark.symbol).all(|cell| room.has(cell));
        if !has_right_count || !is_well_placed {
            return Err(Error::new(format!("the mark {:?} is not as `marks` says", mark.symbol)));
        }
    }
    Ok(())
}

fn is_as_solvable_as_promised(problem: &Problem, mut maze: Maze) -> bool {
    let promise = problem.constraints().solvable;
    let target = problem.question().target;
    if promise == Solvable::Maybe {
        return true;
    }
    if matches!(target, Target::Nothing) {
        // With no goal, `solvable` only promises a start.
        return problem.format().starts.is_empty() || !maze.starts.is_empty();
    }
    if promise == Solvable::Uniquely && matches!(target, Target::NearestGoal) {
        return has_one_shortest_route(&maze);
    }
    let question = Question { target, ..Question::LENGTH };
    Algorithm::Auto.ask(question, &mut maze).moves.is_some()
}

/// A second shortest route would end at another goal, or else join the first one somewhere. That
/// cell would then have two neighbours that are one move nearer to a start.
fn has_one_shortest_route(maze: &Maze) -> bool {
    let question = Question { distances: true, ..Question::ROUTE };
    let findings = Algorithm::Auto.ask(question, &mut maze.clone());
    let Some(route) = findings.route else { return false };
    let Some(distances) = findings.distances else { return false };

    let nearest_goals =
        maze.goals.iter().filter(|&&goal| distances.at(goal) as usize == route.moves());
    if nearest_goals.count() != 1 {
        return false;
    }
    route.points().skip(1).all(|cell| ways_into(cell, maze, &distances) == 1)
}

/// The number of steps that lead to `cell` from a cell that is one move nearer to a start.
fn ways_into(cell: Point, maze: &Maze, distances: &Distances) -> usize {
    let one_nearer = distances.at(cell) - 1;
    maze.steps.iter().filter(|&&step| distances.before(cell, step) == one_nearer).count()
}
