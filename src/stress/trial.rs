//! An input that the problem allows, with its answer.
//!
//! The mazes are written as text and read back by the real reader, and the constraints are checked
//! on what it reads. So a bug in the generator can lose an input, but cannot cause a false verdict.

use crate::generate;
use crate::grid::{Maze, Step};
use crate::input::Reader;
use crate::judge::Checker;
use crate::problem::{End, Line, Problem, Solvable};
use crate::search::{Algorithm, Question, Target};
use crate::support::error::{Error, Result};

/// However large `sides` and `most-cases` are, an input must fit in 256 MB with all our copies of
/// it. These limits count the cells of all its layers and cases.
const MAX_CELLS: usize = 4_000_000;
/// For a problem in which a cell may take tens of bytes, as a mark or in the answer.
const MAX_COSTLY_CELLS: usize = 1_100_000;

#[derive(Clone, PartialEq)]
pub struct Trial {
    pub mazes: Vec<Maze>,
    pub input: Vec<u8>,
    /// For a problem that needs a reference solution, this is empty until that has run.
    pub expected: String,
}

impl Trial {
    /// The error names the constraint that the mazes break.
    pub fn new(problem: &Problem, mazes: Vec<Maze>) -> Result<Trial> {
        let trial = Trial::checked_by(problem, mazes, |maze| check_constraints(problem, maze))?;
        trial.mazes.iter().try_for_each(|maze| check_extra_marks(problem, maze))?;
        Ok(trial)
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
        check_cells(problem, mazes.iter().map(|maze| maze.grid.size().cells()).sum())?;
        for maze in &mut mazes {
            if let Some(range) = problem.constraints().limit_range {
                maze.limit = range.clamp(maze.limit as i64) as usize;
            }
            generate::complete(problem, maze)?;
        }
        let mut input = Vec::new();
        generate::write_input(problem.format(), &mazes, &mut input)?;

        let (mut expected, mut cases_read) = (Vec::new(), 0);
        let (mut format, mut text) = (problem.format().clone(), &input[..]);
        let mut without_numbers = Vec::new();
        // The reader knows no grids of numbers, so it checks the same input with plain cells.
        if format.numbers.take().is_some() {
            generate::write_input(&format, &mazes, &mut without_numbers)?;
            text = &without_numbers;
        }
        Reader::new(&mut text, &format).for_each(|case, maze| {
            cases_read = case;
            check(maze)?;
            if problem.needs_reference() {
                return Ok(());
            }
            Ok(problem.solve(case, maze, Algorithm::Auto).write(&mut expected)?)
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
        problem.solve(1, &mut maze.clone(), Algorithm::Auto).has_failed()
    }

    pub fn checker<'a>(&'a self, problem: &'a Problem) -> Checker<'a> {
        Checker { problem, input: &self.input, expected: &self.expected }
    }
}

pub fn max_cells(problem: &Problem) -> usize {
    let format = problem.format();
    let has_many_marks =
        format.ends().any(|end| matches!(end, End::Every(_))) || !format.extra_marks.is_empty();
    let has_long_answer =
        problem.question().distances || problem.answer().iter().any(Line::is_per_cell);
    if has_many_marks || has_long_answer || problem.needs_reference() {
        MAX_COSTLY_CELLS
    } else {
        MAX_CELLS
    }
}

pub fn check_cells(problem: &Problem, cells: usize) -> Result<()> {
    if cells > max_cells(problem) {
        let millions = max_cells(problem) as f64 / 1e6;
        return Err(Error::new(format!(
            "an input would be over the limit of {millions} million cells"
        )));
    }
    Ok(())
}

/// The fewest moves to the nearest goal.
pub fn fewest_moves(mut maze: Maze) -> Option<usize> {
    Algorithm::Auto.ask(Question::LENGTH, &mut maze).moves
}

fn check_constraints(problem: &Problem, maze: &Maze) -> Result<()> {
    let (format, constraints) = (problem.format(), problem.constraints());
    let size = maze.layer_size();
    let sides = constraints.smallest_side..=constraints.largest_side;
    let has_allowed_size = sides.contains(&size.rows)
        && sides.contains(&size.cols)
        && (sides.contains(&maze.layers) || !format.has_layers());
    if !has_allowed_size && format.size.is_none() {
        let end = sides.end();
        return Err(Error::new(format!("a {size} maze is outside `sides`, which ends at {end}")));
    }
    if constraints.distinct_ends && maze.starts.iter().any(|&start| maze.is_goal(start)) {
        return Err(Error::new("a start is a goal, which `distinct-ends` forbids"));
    }
    let is_gap_in_border = |point| size.is_on_border(point) && maze.grid.is_open(point);
    if constraints.walled && maze.grid.size().points().any(is_gap_in_border) {
        return Err(Error::new(
            "a start or a goal, such as a corner, is in the wall that `walled` puts all round",
        ));
    }
    let question = Question { target: problem.question().target, ..Question::LENGTH };
    let is_solvable = match (constraints.solvable, question.target) {
        (Solvable::Maybe, _) => true,
        // With no goal, `solvable` only promises a start.
        (_, Target::Nothing) => format.starts.is_empty() || !maze.starts.is_empty(),
        (Solvable::Uniquely, Target::NearestGoal) => has_one_shortest_route(maze),
        _ => Algorithm::Auto.ask(question, &mut maze.clone()).moves.is_some(),
    };
    if is_solvable { Ok(()) } else { Err(Error::new("no route is as `solvable` promises")) }
}

/// The reader takes extra marks for plain cells, so they are checked on the maze before it is written.
fn check_extra_marks(problem: &Problem, maze: &Maze) -> Result<()> {
    for mark in &problem.format().extra_marks {
        let cells = || maze.cells_with(mark.symbol);
        if !mark.count.allows(cells().count())
            || !cells().all(|cell| generate::may_hold_mark(problem, maze, cell))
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
