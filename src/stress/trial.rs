//! An input that the problem allows, with its answer.
//!
//! The mazes are written as text and read back by the real reader, which gives the answer. So that
//! answer is right for the very bytes that the solution gets.

use crate::generate;
use crate::grid::Maze;
use crate::input::Reader;
use crate::judge::Checker;
use crate::problem::{Case, Problem, Role};
use crate::search::{Algorithm, Question};
use crate::support::error::{Error, Result};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The most cells in an input, over all its layers and cases. With them we stay within 1 GB.
pub const MAX_CELLS: usize = 25_000_000;

/// The most cells in an input of several cases. A statement that does not say how many cases there
/// are gives no reason to expect more than in one largest case.
pub fn cells_for_cases(problem: &Problem) -> usize {
    let constraints = problem.constraints();
    if constraints.most_cases.is_some() { MAX_CELLS } else { constraints.largest.cells() }
}

#[derive(Clone, Default, PartialEq)]
pub struct Trial {
    /// Empty if the input is from the user's generator. Then it has a `seed`.
    pub cases: Vec<Case>,
    pub seed: Option<u64>,
    pub input: Vec<u8>,
    /// For a problem that needs a reference solution, this is empty until that has run.
    pub expected: String,
    /// Whether some case has a goal and no way to it.
    pub lacks_route: bool,
    /// Whether it is one of the worst cases of `extremes.rs`.
    pub is_extreme: bool,
}

impl Trial {
    /// The error names the constraint that the mazes break.
    pub fn new(problem: &Problem, mut mazes: Vec<Case>) -> Result<Trial> {
        let cells: usize = mazes.iter().map(|maze| maze.grid.size().cells()).sum();
        let most_cases = problem.constraints().most_cases.unwrap_or(usize::MAX);
        if mazes.len() > most_cases || mazes.len() > 1 && cells > cells_for_cases(problem) {
            return Err(Error::new("the cases are too many, or too large together"));
        }
        for maze in &mut mazes {
            generate::complete(problem, maze)?;
            generate::check(problem, maze)?;
        }
        Trial::written(problem, mazes)
    }

    /// Like `new`, but skips the constraint checks.
    pub fn unchecked(problem: &Problem, mut mazes: Vec<Case>) -> Result<Trial> {
        mazes.iter_mut().try_for_each(|maze| generate::complete(problem, maze))?;
        Trial::written(problem, mazes)
    }

    fn written(problem: &Problem, mazes: Vec<Case>) -> Result<Trial> {
        let mut input = Vec::new();
        generate::write_input(problem.format(), &mazes, &mut input)?;

        let (mut expected, mut cases_read, mut lacks_route) = (Vec::new(), 0, false);
        Reader::new(&mut &input[..], problem.format()).for_each_case(|case, read, maze| {
            cases_read = case;
            // An open cell that is written as a mark, as under `from = .`, is one more end.
            let meant = &mazes[case - 1];
            let has_more_marks = maze.rules.is_some() && read.symbols != meant.symbols;
            let starts = problem.format().cells_of(Role::Start, meant)?;
            let goals = problem.format().cells_of(Role::Goal, meant)?;
            if maze.starts != starts || maze.goals != goals || has_more_marks {
                generate::check(problem, read)?;
            }
            if problem.needs_reference() {
                return Ok(());
            }
            let answer = problem.solve(case, maze, Algorithm::Auto);
            lacks_route |= answer.has_failed();
            Ok(answer.write(&mut expected)?)
        })?;
        if mazes.is_empty() || cases_read != mazes.len() {
            return Err(Error::new("a case begins with zeros, which end the input"));
        }
        let expected = String::from_utf8(expected).expect("an answer is text");
        Ok(Trial { cases: mazes, input, expected, lacks_route, ..Trial::default() })
    }

    /// For an input that we did not make, its bytes stand in for them.
    pub fn cells(&self) -> usize {
        let cells = self.cases.iter().map(|maze| maze.grid.size().cells());
        if self.seed.is_some() { self.input.len() } else { cells.sum() }
    }

    /// Its cases, as a search sees them.
    pub fn mazes(&self, problem: &Problem) -> Vec<Maze> {
        self.cases.iter().flat_map(|case| problem.format().maze_of(case)).collect()
    }

    pub fn checker<'a>(&'a self, problem: &'a Problem) -> Checker<'a> {
        Checker { problem, input: &self.input, expected: &self.expected }
    }
}

/// For noticing a repeated input without keeping it.
pub fn hash_of(input: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}

/// The fewest moves to the nearest goal.
pub fn fewest_moves(mut maze: Maze) -> Option<usize> {
    Algorithm::Auto.ask(Question::LENGTH, &mut maze).moves
}
