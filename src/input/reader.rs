//! Reads the cases of one input, one after another, and hands each to the caller.
//!
//! The reader never guesses at a format. When it fails, `hints` looks for the likely cause.

use super::alphabet::Alphabet;
use super::digits::Number;
use super::hints::{self, Situation};
use super::history::History;
use super::layout::CaseReader;
use super::lines::Lines;
use super::numbers::{Expected, NumberReader};
use super::source::Source;
use super::surplus::{self, Surplus};
use super::tiny_cases::{Answered, TinyCases};
use crate::grid::Maze;
use crate::problem::{Case, Format, Problem, Repeat};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use std::io::Write;
use std::mem;
use std::ops::{DerefMut, Range};

pub struct Reader<'a> {
    lines: Lines<'a>,
    format: &'a Format,
    alphabet: Alphabet,
    history: History,
    /// The last line of numbers. All lines share this list, so that a case allocates nothing.
    numbers: Vec<Number>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source, format: &'a Format) -> Reader<'a> {
        Reader {
            lines: Lines::new(source),
            format,
            alphabet: Alphabet::new(format),
            history: History::default(),
            numbers: Vec::new(),
        }
    }

    pub fn collect(&mut self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        self.read_cases(no_shortcut, |_case_number, case, _maze| {
            cases.push(mem::take(case));
            Ok(())
        })?;
        Ok(cases)
    }

    /// Calls `handle` with the number and the maze of each case, as soon as it has been read.
    pub fn for_each_maze(
        &mut self,
        handle: impl FnMut(usize, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        self.read_mazes(no_shortcut, handle)
    }

    /// Answers each case as soon as it has been read. `lock` gives us the output for a moment. We
    /// hold it only while we write, and never while we wait for input.
    pub fn write_answers<Lock: DerefMut<Target: Write + Sized>>(
        &mut self,
        problem: &Problem,
        algorithm: Algorithm,
        lock: impl Fn() -> Lock,
    ) -> Result<()> {
        let may_take_shortcut = algorithm == Algorithm::Auto;
        let tiny = if may_take_shortcut { TinyCases::new(problem, &self.alphabet) } else { None };
        let shortcut = |text: &[u8], case_numbers| match &tiny {
            Some(tiny) => Ok(tiny.answer(text, case_numbers, &mut *lock())?),
            None => no_shortcut(text, case_numbers),
        };
        self.read_mazes(shortcut, |case_number, maze| {
            algorithm.check_size(maze.grid.size())?;
            let answer = problem.solve(case_number, maze, algorithm);
            Ok(answer.write(&mut *lock())?)
        })
    }

    fn read_mazes(
        &mut self,
        shortcut: impl Fn(&[u8], Range<usize>) -> Result<Answered>,
        mut handle: impl FnMut(usize, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        self.read_cases(shortcut, |case_number, case, maze| {
            // A grid may be large, so it is lent to the maze and not copied.
            mem::swap(&mut case.grid, &mut maze.grid);
            let outcome = handle(case_number, maze);
            // The next case is read into the same memory.
            mem::swap(&mut case.grid, &mut maze.grid);
            outcome
        })
    }

    /// Like `for_each_maze`, for a caller that also needs the case as it was written.
    pub fn for_each_case(
        &mut self,
        mut handle: impl FnMut(usize, &Case, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        self.read_cases(no_shortcut, |case_number, case, maze| {
            maze.grid.clone_from(&case.grid);
            handle(case_number, case, maze)
        })
    }

    pub(super) fn line_of_last_title(&self) -> Option<usize> {
        self.history.last_title.as_ref().map(|title| title.line)
    }

    /// The maze that `handle` gets has no grid yet. Before each case, `shortcut` is offered the
    /// unread bytes and the numbers of the cases to come, and may answer some of them itself.
    fn read_cases(
        &mut self,
        shortcut: impl Fn(&[u8], Range<usize>) -> Result<Answered>,
        mut handle: impl FnMut(usize, &mut Case, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        let most_cases = match self.format.repeat {
            Repeat::Once => 1,
            Repeat::Counted => self.read_case_count().map_err(|error| self.explain(error))?,
            Repeat::UntilZeros | Repeat::UntilEnd => usize::MAX,
        };
        if most_cases == 0 {
            return self.refuse_surplus();
        }

        let mut case = Case::default();
        let mut maze = Maze::default();
        let mut case_number = 0;
        while case_number < most_cases {
            case_number += 1;
            if self.is_between_cases() {
                // The last case is left out: before its answer, we check what follows it.
                let answered = shortcut(self.lines.buffer().unread(), case_number..most_cases)?;
                case_number += answered.cases;
                self.skip(answered)?;
            }
            let has_case = self
                .read_case(&mut case, &mut maze)
                .map_err(|error| self.name_case(self.explain(error), case_number))?;
            if !has_case {
                return self.refuse_surplus();
            }
            // This comes before the last answer, which may be wrong if more rows follow.
            if case_number == most_cases {
                self.refuse_surplus()?;
            }
            handle(case_number, &mut case, &mut maze)
                .map_err(|error| self.name_case(error, case_number))?;
        }
        Ok(())
    }

    /// Whether any titles above the input are behind us, and no line is half read.
    fn is_between_cases(&self) -> bool {
        self.history.has_data && self.history.pause.is_none() && self.lines.is_between_lines()
    }

    /// Leaves the reader just as if it had read these cases itself.
    fn skip(&mut self, answered: Answered) -> Result<()> {
        if answered.cases == 0 {
            return Ok(());
        }
        self.history.cells += answered.cells;
        self.history.last_size = answered.last_size;
        self.history.rows_shared_a_line = false;
        self.history.case_was_on_one_line = false;
        self.lines.note_row();
        self.lines.skip_lines(answered.lines, answered.bytes)
    }

    fn read_case_count(&mut self) -> Result<usize> {
        let mut reader = NumberReader {
            lines: &mut self.lines,
            alphabet: &self.alphabet,
            history: &mut self.history,
            expected: Expected::CaseCount,
        };
        // A count of 0 is a count like any other, not the zeros that end the cases.
        let closing_zeros = None;
        reader.read(closing_zeros, &mut self.numbers)?;
        reader.check_end_of_line()?;
        Ok(usize::try_from(self.numbers[0]).unwrap_or(usize::MAX))
    }

    /// Fills in `case` and `maze`, or returns false if there are no more cases.
    fn read_case(&mut self, case: &mut Case, maze: &mut Maze) -> Result<bool> {
        let mut reader = CaseReader {
            lines: &mut self.lines,
            format: self.format,
            alphabet: &self.alphabet,
            history: &mut self.history,
        };
        if !reader.read(case, &mut self.numbers)? {
            return Ok(false);
        }
        self.format.interpret(case, maze)?;
        Ok(true)
    }

    /// Fails if rows or numbers follow the last case.
    fn refuse_surplus(&mut self) -> Result<()> {
        let found = surplus::find(&mut self.lines, self.format, &self.alphabet, &self.history)?;
        let Some(surplus) = found else {
            return Ok(());
        };
        // A clue for `hints`: the "maze of one cell" may really have been a count and a side.
        self.history.spare_row_follows_one_cell =
            self.history.cells == 1 && surplus == Surplus::Rows;
        let error = surplus.error(&self.lines, self.format);
        Err(self.explain(error))
    }

    /// If the problem has several cases, an error says which of them it is about.
    #[cold]
    fn name_case(&self, error: Error, case_number: usize) -> Error {
        if self.format.repeat == Repeat::Once {
            return error;
        }
        error.within(format!("case {case_number}"))
    }

    #[cold]
    fn explain(&self, error: Error) -> Error {
        let situation = Situation {
            format: self.format,
            alphabet: &self.alphabet,
            history: &self.history,
            line: self.lines.number,
            text: self.lines.text().trim_end(),
            opening: &String::from_utf8_lossy(self.lines.buffer().opening()),
        };
        hints::explain(error, &situation)
    }
}

/// The shortcut that answers no case, and so leaves them all to the reader.
fn no_shortcut(_text: &[u8], _case_numbers: Range<usize>) -> Result<Answered> {
    Ok(Answered::default())
}
