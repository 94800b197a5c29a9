//! Where a route other than ours may be right, this checks the route that a solution printed.
//!
//! This file goes through the cases of an input. For each, `printed` compares all of the output but
//! the route with our own answer, and `walk` follows the route through the maze. If a longer route
//! is right too, `length` first tells how long the printed one is.

mod length;
mod printed;
mod walk;

use crate::grid::Maze;
use crate::input;
use crate::problem::{Answer, Problem};
use crate::search::terrain::Terrain;
use crate::search::{Algorithm, Findings};
use crate::support::wording::{counted, excerpt};
use printed::PrintedCase;
use std::collections::BTreeSet;

/// The error says what is wrong with the output.
type Checked<T> = Result<T, String>;

pub struct RouteChecker<'a> {
    takes_longer_routes: bool,
    cases: Vec<SolvedCase<'a>>,
}

/// A maze of the input, with our own answer.
struct SolvedCase<'a> {
    maze: Maze,
    /// Its length is changed to that of the route that is being checked.
    answer: Answer<'a>,
    fewest_moves: Option<usize>,
    /// It tells when each cell burns. `None` if the maze has no rules.
    terrain: Option<Terrain>,
}

impl<'a> RouteChecker<'a> {
    /// `None` if we cannot read the input.
    pub fn new(problem: &'a Problem, input: &[u8]) -> Option<RouteChecker<'a>> {
        RouteChecker::by_solver(problem, input, |maze| {
            // A search may change the maze, so it gets a copy.
            let findings = Algorithm::Auto.ask(problem.question(), &mut maze.clone());
            let terrain = maze.rules.as_ref().map(|rules| Terrain::new(maze, rules));
            (findings, terrain)
        })
    }

    /// Takes for right whatever `solve` makes of a maze, even if that is a mistake.
    pub fn by_solver(
        problem: &'a Problem,
        input: &[u8],
        solve: impl Fn(&Maze) -> (Findings, Option<Terrain>),
    ) -> Option<RouteChecker<'a>> {
        let mazes = input::read_mazes(input, problem.format()).ok()?;
        let mut cases = Vec::new();
        for (index, maze) in mazes.into_iter().enumerate() {
            let (findings, terrain) = solve(&maze);
            let fewest_moves = findings.moves;
            let answer = Answer { problem, case: index + 1, findings };
            cases.push(SolvedCase { maze, answer, fewest_moves, terrain });
        }
        Some(RouteChecker { takes_longer_routes: problem.takes_longer_routes(), cases })
    }

    /// Call this before anything is checked, since a check may change the lengths in our answers.
    pub fn our_output(&self) -> String {
        self.cases.iter().map(|case| case.answer.to_text()).collect()
    }

    /// What is wrong with `output`, if anything. It must be tidy.
    pub fn fault_in(&mut self, output: &str) -> Option<String> {
        let lines: Vec<_> = output.lines().collect();
        // Where a route has a line for each cell and any length, it may be unclear where one case
        // ends. So we keep every line on which the next may begin. Mostly there is just one.
        let mut first_lines = BTreeSet::from([0]);
        let case_count = self.cases.len();
        for (index, case) in self.cases.iter_mut().enumerate() {
            let reading = Reading {
                lines: &lines,
                takes_longer_routes: self.takes_longer_routes,
                is_last_case: index + 1 == case_count,
            };
            match case.possible_ends(reading, &first_lines) {
                Ok(ends) => first_lines = ends,
                Err(fault) => return Some(fault),
            }
        }
        let extra_line = lines.get(*first_lines.last()?)?;
        Some(format!("`{}` follows the route", excerpt(extra_line)))
    }

    /// Whether the output would be right, if a route did not have to be a shortest one.
    pub fn accepts_longer_routes(mut self, output: &str) -> bool {
        self.takes_longer_routes = true;
        self.fault_in(output).is_none()
    }
}

/// How to read the output for one case.
#[derive(Clone, Copy)]
struct Reading<'a> {
    lines: &'a [&'a str],
    takes_longer_routes: bool,
    is_last_case: bool,
}

impl SolvedCase<'_> {
    /// The lines on which the next case may begin, if this one begins on one of `first_lines`.
    /// If there are none, the error is the fault in the likeliest reading.
    fn possible_ends(
        &mut self,
        reading: Reading<'_>,
        first_lines: &BTreeSet<usize>,
    ) -> Checked<BTreeSet<usize>> {
        let mut ends = BTreeSet::new();
        let mut first_fault = None;
        // The likeliest reading is the one in which the earlier cases took up the most lines.
        for &first_line in first_lines.iter().rev() {
            for moves in self.lengths_to_try(reading, first_line) {
                match self.check(reading, first_line, moves) {
                    Ok(end) => {
                        ends.insert(end);
                    }
                    Err(fault) => {
                        first_fault.get_or_insert(fault);
                    }
                }
            }
        }
        match first_fault {
            Some(fault) if ends.is_empty() => Err(fault),
            _ => Ok(ends),
        }
    }

    /// `None` stands for no route.
    fn lengths_to_try(&self, reading: Reading<'_>, first_line: usize) -> Vec<Option<usize>> {
        let mut lengths = Vec::new();
        if reading.takes_longer_routes
            && let Some(fewest) = self.fewest_moves
        {
            lengths =
                length::printed_lengths(&self.maze, &self.answer, reading, first_line, fewest);
        }
        if lengths.is_empty() {
            return vec![self.fewest_moves];
        }
        lengths.into_iter().map(Some).collect()
    }

    /// Checks the lines of this case, for a route of this length. Returns where the next begins.
    fn check(
        &mut self,
        reading: Reading<'_>,
        first_line: usize,
        moves: Option<usize>,
    ) -> Checked<usize> {
        if reading.takes_longer_routes
            && let Some(moves) = moves
        {
            let most_moves = self.maze.grid.size().cells().min(self.maze.limit);
            if moves > most_moves {
                return Err(format!("the route has {moves} moves, but may have only {most_moves}"));
            }
            // The other lines must agree with the printed route, so our answer takes its length.
            self.answer.findings.moves = Some(moves);
            self.answer.findings.cost_with_start = None;
        }
        let case = PrintedCase {
            maze: &self.maze,
            terrain: self.terrain.as_ref(),
            answer: &self.answer,
            lines: reading.lines,
        };
        case.check(first_line).map_err(|fault| match moves {
            Some(printed) if moves != self.fewest_moves => {
                format!("{fault} (the printed route has {})", counted(printed, "move"))
            }
            _ => fault,
        })
    }
}
