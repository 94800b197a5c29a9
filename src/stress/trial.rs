//! An input that the problem allows, with its answer.
//!
//! The cases are written as text and read back by the real reader, which gives the answer. So that
//! answer is right for the very bytes that the solution gets.

use crate::generate;
use crate::grid::Maze;
use crate::input::Reader;
use crate::judge::Checker;
use crate::problem::{Case, Problem, Role};
use crate::search::{Algorithm, Question};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// The most cells in an input, over all its layers and cases. With them we stay within 1 GB.
pub const MAX_CELLS: usize = 25_000_000;
/// The most lines in the list of a case, for the same reason.
pub const MAX_LINES: usize = 5_000_000;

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
    /// Whether it is as large as the problem allows (see `Share::Extremes`).
    pub is_extreme: bool,
    /// A limit that the input breaks, where we do not know whether the user's problem has it.
    pub doubt: Option<String>,
}

impl Trial {
    /// The error names the constraint that the cases break.
    pub fn new(problem: &Problem, mut cases: Vec<Case>) -> Result<Trial> {
        let cells: usize = cases.iter().map(|case| case.grid.size().cells()).sum();
        let most_cases = problem.constraints().most_cases.unwrap_or(usize::MAX);
        let are_too_large = cases.len() > 1 && cells > cells_for_cases(problem);
        if cases.len() > most_cases || are_too_large {
            return Err(Error::new("the cases are too many, or too large together"));
        }
        for case in &mut cases {
            generate::complete(problem, case)?;
            generate::check(problem, case)?;
        }
        Trial::written(problem, cases)
    }

    /// Like `new`, but skips the constraint checks.
    pub fn unchecked(problem: &Problem, mut cases: Vec<Case>) -> Result<Trial> {
        for case in &mut cases {
            generate::complete(problem, case)?;
        }
        Trial::written(problem, cases)
    }

    fn written(problem: &Problem, cases: Vec<Case>) -> Result<Trial> {
        let mut input = Vec::new();
        generate::write_input(problem.format(), &cases, &mut input)?;

        let mut expected = Vec::new();
        let mut cases_read = 0;
        let mut lacks_route = false;
        Reader::new(&mut &input[..], problem.format()).for_each_case(|number, read, maze| {
            cases_read = number;
            if has_other_marks(problem, &cases[number - 1], read, maze)? {
                generate::check(problem, read)?;
            }
            if problem.needs_reference() {
                return Ok(());
            }
            let answer = problem.solve(number, maze, Algorithm::Auto);
            lacks_route |= answer.has_failed();
            Ok(answer.write(&mut expected)?)
        })?;
        if cases.is_empty() || cases_read != cases.len() {
            return Err(Error::new("a case begins with zeros, which end the input"));
        }
        let expected = String::from_utf8(expected).expect("an answer is text");
        Ok(Trial { cases, input, expected, lacks_route, ..Trial::default() })
    }

    pub fn is_from_users_generator(&self) -> bool {
        self.seed.is_some()
    }

    /// For an input that we did not make, the bytes stand in for the cells.
    pub fn cells(&self) -> usize {
        if self.is_from_users_generator() {
            return self.input.len();
        }
        self.cases.iter().map(|case| case.grid.size().cells()).sum()
    }

    /// Such as "3 cases, the first 5x8", or "27 bytes" for an input that we did not make.
    pub fn size_in_words(&self) -> String {
        let Some(first) = self.cases.first() else { return counted(self.input.len(), "byte") };
        format!("{}, the first {}", counted(self.cases.len(), "case"), first.layer_size())
    }

    /// Its cases, as a search sees them.
    pub fn mazes(&self, problem: &Problem) -> Vec<Maze> {
        self.cases.iter().flat_map(|case| problem.format().maze_of(case)).collect()
    }

    pub fn checker<'a>(&'a self, problem: &'a Problem) -> Checker<'a> {
        Checker { problem, input: &self.input, expected: &self.expected }
    }
}

/// Whether a case was read back with other marks than it was meant to have. An open cell that is
/// written as a mark, as under `from = .`, is one more end.
fn has_other_marks(problem: &Problem, meant: &Case, read: &Case, maze: &Maze) -> Result<bool> {
    let starts = problem.format().cells_of(Role::Start, meant)?;
    let goals = problem.format().cells_of(Role::Goal, meant)?;
    let has_other_ends = maze.starts != starts || maze.goals != goals;
    let has_other_rule_marks = maze.rules.is_some() && read.symbols != meant.symbols;
    Ok(has_other_ends || has_other_rule_marks)
}

/// For noticing a repeated input without keeping it.
pub fn hash_of(input: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}

/// The fewest moves to the nearest goal.
pub fn fewest_moves(mut maze: Maze) -> Option<usize> {
    Algorithm::Auto.ask(Question::LENGTH, &mut maze).moves
}
