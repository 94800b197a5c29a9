//! Where any shortest route is right, this checks the route that a solution printed.
//!
//! This file goes through the cases of an input. For each, `printed` compares all of the output but
//! the route with our own answer, and `walk` follows the route through the maze.

mod printed;
mod walk;

use crate::grid::{Maze, Step};
use crate::input;
use crate::problem::{Answer, Problem};
use crate::search::Algorithm;
use crate::support::wording::excerpt;
use printed::PrintedCase;

/// The error says what is wrong with the output.
type Checked<T> = Result<T, String>;

pub struct RouteChecker<'a> {
    cases: Vec<SolvedCase<'a>>,
}

/// A maze of the input, with our own answer.
struct SolvedCase<'a> {
    maze: Maze,
    answer: Answer<'a>,
}

impl<'a> RouteChecker<'a> {
    /// `None` if we cannot read the input.
    pub fn new(problem: &'a Problem, input: &[u8]) -> Option<RouteChecker<'a>> {
        let mazes = input::read_mazes(input, problem.format()).ok()?;
        let mut cases = Vec::new();
        for (index, maze) in mazes.into_iter().enumerate() {
            // A search may change the maze, so it gets a copy.
            let answer = problem.solve(index + 1, &mut maze.clone(), Algorithm::Auto);
            cases.push(SolvedCase { maze, answer });
        }
        Some(RouteChecker { cases })
    }

    pub fn our_output(&self) -> String {
        self.cases.iter().map(|case| case.answer.to_text()).collect()
    }

    /// What is wrong with `output`, if anything. It must be tidy.
    pub fn fault_in(&self, output: &str) -> Option<String> {
        let lines: Vec<_> = output.lines().collect();
        let mut next_line = 0;
        for case in &self.cases {
            match case.check(&lines, next_line) {
                Ok(end) => next_line = end,
                Err(fault) => return Some(fault),
            }
        }
        let extra_line = lines.get(next_line)?;
        Some(format!("`{}` follows the route", excerpt(extra_line)))
    }

    /// Whether the output would be right, if a route did not have to be a shortest one.
    pub fn accepts_longer_routes(self, output: &str) -> bool {
        let lines: Vec<_> = output.lines().collect();
        let mut next_line = 0;
        for case in self.cases {
            let Some(end) = case.check_with_any_length(&lines, next_line) else {
                return false;
            };
            next_line = end;
        }
        next_line >= lines.len()
    }
}

impl SolvedCase<'_> {
    /// Checks the lines of this case, from `first_line` on. Returns where the next case begins.
    fn check(&self, lines: &[&str], first_line: usize) -> Checked<usize> {
        PrintedCase { maze: &self.maze, answer: &self.answer, lines }.check(first_line)
    }

    /// Like `check`, but it tries each length of route in turn, as if that were the shortest.
    fn check_with_any_length(mut self, lines: &[&str], first_line: usize) -> Option<usize> {
        let Some(fewest_moves) = self.answer.findings.moves else {
            return self.check(lines, first_line).ok();
        };
        // Without diagonal moves, the routes between two cells are all even or all odd in length.
        let stride = if self.maze.steps == Step::KING { 1 } else { 2 };
        for moves in (fewest_moves..self.maze.grid.open_cells()).step_by(stride) {
            self.answer.findings.moves = Some(moves);
            if let Ok(end) = self.check(lines, first_line) {
                return Some(end);
            }
        }
        None
    }
}
