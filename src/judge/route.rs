//! Where any shortest route is right, a route is walked and not diffed.

use super::verdict::Case;
use crate::grid::{Direction, Maze, Point, Route};
use crate::input;
use crate::problem::{Notation, Routes};
use crate::wording::excerpt;

type Walk = Result<Vec<Point>, String>;

pub struct Check {
    /// The lines of output before the route.
    pub first_line: usize,
    notation: Notation,
    maze: Maze,
    cells: usize,
}

impl Check {
    /// `None` if the output must be diffed: the problem or the expected answer has no route to walk.
    pub fn of(case: &Case<'_>, expected: &str) -> Option<Check> {
        let notation = case.problem.notation()?;
        if case.problem.promises.routes == Routes::OneShortest || expected == case.problem.no_route
        {
            return None;
        }
        let maze = input::read_all(case.input, case.problem.format).ok()?.pop()?;
        let check = Check { first_line: case.problem.answer.len() - 1, notation, maze, cells: 0 };
        Some(Check { cells: check.walk(expected).ok()?.len(), ..check })
    }

    pub fn fault_in(&self, output: &str) -> Option<String> {
        match self.walk(output) {
            Ok(points) if points.len() == self.cells => None,
            Ok(points) => Some(format!("the route has {} cells, not {}", points.len(), self.cells)),
            Err(fault) => Some(fault),
        }
    }

    /// The cells of the route in `output`, if it is a route.
    fn walk(&self, output: &str) -> Walk {
        let mut lines = output.lines().skip(self.first_line);
        let points = match self.notation {
            Notation::Letters => self.follow(lines.next().unwrap_or(""))?,
            _ => lines.by_ref().map(|line| self.parse(line)).collect::<Walk>()?,
        };
        if let Some(line) = lines.next() {
            return Err(format!("`{}` follows the route", excerpt(line)));
        }
        let Maze { grid, starts, goal } = &self.maze;
        if !points.first().is_some_and(|first| starts.contains(first)) {
            return Err("the route does not begin at the start".into());
        }
        for (index, &point) in points.iter().enumerate() {
            let before = points[index.saturating_sub(1)];
            if !grid.size().contains(point) {
                return Err(format!("the route leaves the maze after {before}"));
            } else if !grid.is_open(point) {
                return Err(format!("the route enters the wall at {point}"));
            } else if index > 0 && before.manhattan(point) != 1 {
                return Err(format!("the route jumps from {before} to {point}"));
            }
        }
        if points.last() != Some(goal) {
            return Err(format!("the route does not end at the goal, {goal}"));
        }
        Ok(points)
    }

    fn parse(&self, line: &str) -> Result<Point, String> {
        let numbers = match self.notation {
            Notation::Pairs => {
                line.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')?.split_once(", "))
            }
            _ => line.split_once(' '),
        };
        numbers
            .and_then(|(row, col)| Some(Point { row: row.parse().ok()?, col: col.parse().ok()? }))
            .ok_or(format!("`{}` is not a row and a column", excerpt(line)))
    }

    /// Letters do not say where they begin: take the start from which they reach the goal, if any.
    fn follow(&self, letters: &str) -> Walk {
        let step_of = |letter| -> Result<Direction, String> {
            let step = Direction::ALL.into_iter().find(|way| way.letter() == letter);
            step.ok_or_else(|| format!("{letter:?} is not one of U, D, L and R"))
        };
        let steps: Vec<Direction> = letters.chars().map(step_of).collect::<Result<_, String>>()?;
        let origin =
            steps.iter().rfold(self.maze.goal, |point, step| point.toward(step.opposite()));
        let start = if self.maze.starts.contains(&origin) { origin } else { self.maze.starts[0] };
        Ok(Route { start, steps }.points().collect())
    }
}
