//! Reads the mazes of one input. Each case is read by following the lines of the problem's layout.
//!
//! The reader never guesses at a format. When it fails, `hints` looks for the likely cause.

use super::alphabet::Alphabet;
use super::header::Header;
use super::hints::{self, History, Situation};
use super::lines::Lines;
use super::numbers::{Number, NumberReader, is_separator};
use super::source::Source;
use super::untidy::Rows;
use super::{body, number_rows, surplus};
use crate::grid::{Grid, Maze, Size};
use crate::problem::{Case, Cost, Format, Problem, Repeat, Word};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use crate::support::vector::Backend;
use std::mem;

/// For fewer cells, detecting the processor's features takes longer than reading them.
const MIN_CELLS_FOR_VECTORS: usize = 1 << 16;

pub fn read_all(mut input: &[u8], format: &Format) -> Result<Vec<Case>> {
    Reader::new(&mut input, format).collect()
}

/// Like `read_all`, for a caller that only searches.
pub fn read_mazes(mut input: &[u8], format: &Format) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    Reader::new(&mut input, format).for_each_maze(|_, maze| {
        mazes.push(mem::take(maze));
        Ok(())
    })?;
    Ok(mazes)
}

/// The line of a title in the input. We skip titles, but someone else's program would not.
pub fn title_in(mut input: &[u8], format: &Format) -> Option<usize> {
    let mut reader = Reader::new(&mut input, format);
    reader.for_each_maze(|_, _| Ok(())).ok()?;
    reader.history.last_title.map(|(line, _)| line)
}

/// The whole output for a whole input.
pub fn answers_to(mut input: &[u8], problem: &Problem) -> Result<String> {
    let mut output = Vec::new();
    Reader::new(&mut input, problem.format()).for_each_maze(|case, maze| {
        Ok(problem.solve(case, maze, Algorithm::Auto).write(&mut output)?)
    })?;
    Ok(String::from_utf8_lossy(&output).into_owned())
}

pub struct Reader<'a> {
    lines: Lines<'a>,
    format: &'a Format,
    alphabet: Alphabet,
    history: History,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source, format: &'a Format) -> Reader<'a> {
        let (lines, alphabet) = (Lines::new(source), Alphabet::new(&format.legend));
        Reader { lines, format, alphabet, history: History::default() }
    }

    pub fn collect(&mut self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        self.read_cases(|_, case, _| {
            cases.push(mem::take(case));
            Ok(())
        })?;
        Ok(cases)
    }

    /// Calls `handle` with the number and the maze of each case, as soon as that case has been read.
    pub fn for_each_maze(
        &mut self,
        mut handle: impl FnMut(usize, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        self.read_cases(|number, case, maze| {
            // A grid may be large, so it is not copied. The next case gets the memory of the last maze.
            mem::swap(&mut case.grid, &mut maze.grid);
            handle(number, maze)
        })
    }

    /// Like `for_each_maze`, for a caller that also needs the case as it was written.
    pub fn for_each_case(
        &mut self,
        mut handle: impl FnMut(usize, &Case, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        self.read_cases(|number, case, maze| {
            maze.grid.clone_from(&case.grid);
            handle(number, case, maze)
        })
    }

    /// The maze that `handle` gets has no grid yet. If the problem has several cases, an error names
    /// its case.
    fn read_cases(
        &mut self,
        mut handle: impl FnMut(usize, &mut Case, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        let mut written = Case::default();
        let mut maze = Maze::default();
        let mut numbers = Vec::new();
        let cases = match self.format.repeat {
            Repeat::Once => 1,
            Repeat::Counted => self.read_case_count().map_err(|error| self.explain(error))?,
            Repeat::UntilZeros | Repeat::UntilEnd => usize::MAX,
        };
        for case in 1..=cases {
            let in_case = |error: Error| match self.format.repeat {
                Repeat::Once => error,
                _ => error.within(format!("case {case}")),
            };
            match self.read_case(&mut written, &mut maze, &mut numbers) {
                Ok(true) if case == cases => self.refuse_surplus()?,
                Ok(true) => {}
                Ok(false) => return self.refuse_surplus(),
                Err(error) => return Err(in_case(self.explain(error))),
            }
            handle(case, &mut written, &mut maze).map_err(in_case)?;
        }
        if cases == 0 { self.refuse_surplus() } else { Ok(()) }
    }

    fn refuse_surplus(&mut self) -> Result<()> {
        let Reader { lines, format, alphabet, history } = self;
        let Some(what) = surplus::find(lines, format, alphabet, history)? else { return Ok(()) };
        self.history.spare_row_follows_one_cell = self.history.cells == 1 && what == "rows";
        let hint = match self.format.repeat {
            Repeat::Once => {
                "is the header right? If the input has several mazes, add --repeat until-end"
            }
            Repeat::Counted => "are the number of cases and the last header right?",
            Repeat::UntilZeros => "a header of zeros, or a title about output, ends the cases",
            Repeat::UntilEnd => "a title about output ends the cases; remove it, and the output",
        };
        Err(self.explain(self.lines.error(format!("more {what} follow the last maze")).hint(hint)))
    }

    fn numbers<'b>(&'b mut self, words: &'b [Word]) -> NumberReader<'b, 'a> {
        let Reader { lines, alphabet, history, .. } = self;
        NumberReader { lines, alphabet, history, words, is_case_count: false }
    }

    fn read_case_count(&mut self) -> Result<usize> {
        let mut numbers = Vec::new();
        let mut reader = NumberReader { is_case_count: true, ..self.numbers(&[Word::Limit]) };
        reader.read(None, &mut numbers)?;
        reader.check_end_of_line()?;
        Ok(usize::try_from(numbers[0]).unwrap_or(usize::MAX))
    }

    /// Fills in `maze`, or returns false if there are no more cases. `numbers` is just for its memory.
    fn read_case(
        &mut self,
        case: &mut Case,
        maze: &mut Maze,
        numbers: &mut Vec<Number>,
    ) -> Result<bool> {
        let (format, layout) = (self.format, self.format.layout.lines());
        let may_end = matches!(format.repeat, Repeat::UntilZeros | Repeat::UntilEnd);
        if may_end || layout[0] == [Word::Grid] {
            let has_case =
                self.numbers(&layout[0]).find_case(format.size.map_or(0, |it| it.cols))?;
            if may_end && !has_case {
                return Ok(false);
            }
        }
        let (mut header, mut has_rows, mut began_on) = (Header::default(), false, None);
        for words in layout {
            if words[0] == Word::Grid
                && let Some(size) = header.size(format)
            {
                self.read_grid(case, size.stacked(header.layers()))?;
                has_rows = true;
            } else {
                let closing_zeros = header.missing_zeros(format);
                self.numbers(words).read(closing_zeros, numbers)?;
                header.add(words, numbers);
                match header.missing_zeros(format) {
                    Some(0) => return Ok(false),
                    // The closing zeros go on in the next line.
                    Some(_) => {}
                    None => header.check(format, &self.lines)?,
                }
            }
            began_on.get_or_insert(self.lines.number);
        }
        // The next case may share the line only if all of this one is on it.
        let last_words = &layout[layout.len() - 1];
        let may_share =
            began_on == Some(self.lines.number) && self.lines.rest().starts_with(is_separator);
        if !may_share && last_words[0] != Word::Grid {
            self.numbers(last_words).check_end_of_line()?;
        }
        let Some(size) = header.size(format) else { return Ok(false) };
        self.history.last_size = size;
        if !has_rows {
            // A problem without rows, such as a knight on a chessboard, has no walls.
            case.grid = Grid::open(size.stacked(header.layers()));
        }
        header.copy_into(case, format.base);
        format.interpret(case, maze)?;
        Ok(true)
    }

    fn read_grid(&mut self, case: &mut Case, size: Size) -> Result<()> {
        self.history.cells += size.cells();
        if let Some(span) = self.format.legend.cell_range() {
            let mut values = Vec::new();
            let is_weighed = self.format.rules.cost != Cost::Character;
            let (rows, kept) = (&mut Rows::new(case, size), is_weighed.then_some(&mut values));
            number_rows::read(&mut self.lines, &self.alphabet, span, rows, kept)?;
            case.cell_numbers = values.into();
            return Ok(());
        }
        let mut rows = Rows::new(case, size);
        let is_small = self.history.cells < MIN_CELLS_FOR_VECTORS;
        let backend = if is_small { Backend::PORTABLE } else { Backend::fastest() };
        body::read(&mut self.lines, &self.alphabet, &mut self.history, &mut rows, backend)
    }

    fn explain(&self, error: Error) -> Error {
        let Reader { format, alphabet, history, lines, .. } = self;
        let (line, text) = (lines.number, lines.line.text.trim_end());
        let opening = &String::from_utf8_lossy(lines.opening());
        hints::explain(error, &Situation { format, alphabet, history, line, text, opening })
    }
}
