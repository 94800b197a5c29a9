//! Reads the mazes of one input. Each case is read by following the lines of the problem's layout.
//!
//! The reader never guesses at a format. When it fails, `hints` looks for the likely cause.

use super::alphabet::{Alphabet, digit};
use super::body;
use super::header::Header;
use super::hints::{self, Failure, History};
use super::numbers::{Expected, Next, Number, NumberReader};
use super::source::{Source, Wait};
use super::surroundings::{Surplus, find_surplus};
use super::text::Text;
use super::untidy::Rows;
use crate::grid::{Grid, Maze};
use crate::problem::{Format, Problem, Repeat, Word};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use crate::support::symbol::is_space;
use crate::support::vector::Backend;
use crate::support::wording::counted;

/// For less input, detecting the processor's features takes longer than reading the cells.
const MIN_BYTES_FOR_SIMD: u64 = 1 << 16;

pub fn read_all(mut input: &[u8], format: &Format) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    Reader::new(&mut input, format).for_each(|_, maze| {
        mazes.push(maze.take());
        Ok(())
    })?;
    Ok(mazes)
}

/// Like `read_all`, but it allows no titles and no surplus. An error comes with its line number.
pub fn read_exactly(
    mut input: &[u8],
    format: &Format,
) -> std::result::Result<Vec<Maze>, (usize, Error)> {
    let (mut reader, mut mazes) = (Reader::new(&mut input, format), Vec::new());
    let outcome = reader
        .for_each(|_, maze| {
            mazes.push(maze.take());
            Ok(())
        })
        .and_then(|()| {
            // The closing zeros may take more lines than the reader needs to see.
            let is_ignored =
                |symbol| is_space(symbol) || symbol == '0' && format.repeat == Repeat::UntilZeros;
            match reader.text.skip_while(Wait::Forever, is_ignored)? {
                None if reader.history.last_title.is_none() && !mazes.is_empty() => Ok(()),
                _ => Err(reader.text.error("this is no part of a case")),
            }
        });
    outcome.map(|()| mazes).map_err(|error| (reader.text.line(), error))
}

/// The line of a title in the input. We skip titles, but someone else's program would not.
pub fn title_in(mut input: &[u8], format: &Format) -> Option<usize> {
    let mut reader = Reader::new(&mut input, format);
    reader.for_each(|_, _| Ok(())).ok()?;
    reader.history.last_title.map(|title| title.line)
}

/// The whole output for a whole input.
pub fn answers_to(mut input: &[u8], problem: &Problem) -> Result<String> {
    let mut output = Vec::new();
    Reader::new(&mut input, problem.format()).for_each(|case, maze| {
        Ok(problem.solve(case, maze, Algorithm::Auto)?.write(&mut output)?)
    })?;
    Ok(String::from_utf8_lossy(&output).into_owned())
}

pub struct Reader<'a> {
    text: Text<'a>,
    format: &'a Format,
    alphabet: Alphabet,
    history: History,
    /// Whether the input has ended, or a title has said so. Nothing after that is surplus.
    found_end: bool,
    surplus: Option<Surplus>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source, format: &'a Format) -> Reader<'a> {
        let (text, alphabet) = (Text::new(source), Alphabet::new(format));
        Reader {
            text,
            format,
            alphabet,
            history: History::default(),
            found_end: false,
            surplus: None,
        }
    }

    /// Calls `handle` with each case number and maze, as soon as that maze has been read. If the
    /// problem has several cases, an error names its case. The next case reuses the maze's memory,
    /// unless `handle` takes it.
    pub fn for_each(
        &mut self,
        mut handle: impl FnMut(usize, &mut Maze) -> Result<()>,
    ) -> Result<()> {
        let cases = match self.format.repeat {
            Repeat::Once => 1,
            Repeat::Counted => self.read_case_count().map_err(|error| self.explain(error))?,
            Repeat::UntilZeros | Repeat::UntilEnd => usize::MAX,
        };
        let (mut maze, mut numbers) = (Maze::empty(), Vec::new());
        for case in 1..=cases {
            let outcome = match self.read_case(case == cases, &mut maze, &mut numbers) {
                Ok(true) => handle(case, &mut maze),
                Ok(false) => break,
                Err(error) => Err(self.explain(error)),
            };
            outcome.map_err(|error| match self.format.repeat {
                Repeat::Once => error,
                _ => error.within(format!("case {case}")),
            })?;
        }
        Ok(())
    }

    /// A warning, if more data can be seen after the last case.
    pub fn surplus(&mut self) -> Option<String> {
        let (line, what) = match self.find_surplus()? {
            Surplus::Row(line) => (line, "rows follow the end of the last maze"),
            Surplus::Numbers(line) => (line, "numbers follow the last case"),
        };
        Some(format!("line {line}: more {what}; they were ignored"))
    }

    /// The search moves the cursor, so its result is kept for the next call.
    fn find_surplus(&mut self) -> Option<Surplus> {
        if !self.found_end {
            let has_grid = self.format.layout.has(Word::Grid);
            self.surplus = find_surplus(&mut self.text, &self.alphabet, has_grid);
            self.found_end = true;
        }
        self.surplus
    }

    fn numbers<'b>(&'b mut self, expected: Expected<'b>) -> NumberReader<'b, 'a> {
        let Reader { text, alphabet, history, .. } = self;
        NumberReader { text, alphabet, history, expected }
    }

    fn read_case_count(&mut self) -> Result<usize> {
        let mut numbers = Vec::new();
        self.numbers(Expected::CaseCount).read(Next::Numbers, None, &mut numbers)?;
        Ok(usize::try_from(numbers[0]).unwrap_or(usize::MAX))
    }

    /// Fills in `maze`, or returns false if there are no more cases. `numbers` is just for its memory.
    fn read_case(
        &mut self,
        is_last: bool,
        maze: &mut Maze,
        numbers: &mut Vec<Number>,
    ) -> Result<bool> {
        let (format, lines) = (self.format, self.format.layout.lines());
        let may_end = matches!(format.repeat, Repeat::UntilZeros | Repeat::UntilEnd);
        if may_end || lines[0] == [Word::Grid] {
            let has_case = self.numbers(Expected::Words(&lines[0])).find_case()?;
            if may_end && !has_case {
                self.found_end = true;
                return Ok(false);
            }
        }
        let (mut header, mut has_rows, mut began_on) = (Header::default(), false, 0);
        for (index, words) in lines.iter().enumerate() {
            let next = match lines.get(index + 1) {
                Some(words) if words[0] == Word::Grid => Next::Grid,
                Some(_) => Next::Numbers,
                None if is_last => Next::End,
                None => Next::Case { began_on },
            };
            if words[0] == Word::Grid
                && let Some(size) = header.size(format)
            {
                self.read_grid(Rows::new(maze, size.stacked(header.layers())), next)?;
                has_rows = true;
            } else {
                let closing_zeros = header.missing_zeros(format);
                self.numbers(Expected::Words(words)).read(next, closing_zeros, numbers)?;
                header.add(words, numbers);
                match header.missing_zeros(format) {
                    Some(0) => return Ok(false),
                    // The closing zeros go on in the next line.
                    Some(_) => {}
                    None => header.check(format, &self.text)?,
                }
            }
            if index == 0 {
                began_on = self.text.line();
            }
        }
        let Some(size) = header.size(format) else { return Ok(false) };
        if !has_rows {
            // A problem without rows, such as a knight on a chessboard, has no walls.
            maze.grid = Grid::open(size.stacked(header.layers()));
        }
        header.copy_into(maze, format.base);
        format.interpret(maze)?;
        Ok(true)
    }

    fn read_grid(&mut self, mut rows: Rows<'_>, next: Next) -> Result<()> {
        let size = rows.grid.size();
        let bytes = self.text.buffer().offset() + size.cells() as u64;
        let backend =
            if bytes < MIN_BYTES_FOR_SIMD { Backend::PORTABLE } else { Backend::fastest() };
        let follows_header = self.format.size.is_none()
            && self.text.peek(Wait::Never)?.is_some_and(|it| digit(it).is_some());
        body::read(&mut self.text, &self.alphabet, &mut self.history, &mut rows, backend)?;
        if next == Next::End {
            self.check_maze_was_not_misread(&rows, follows_header)?;
        }
        Ok(())
    }

    /// Three mistakes look like a complete maze, and show only in the rows that follow it. A first
    /// row that is too long can look like a maze on one line. And where digits are cells, a case
    /// count of 1 can look like the header of a maze with one cell, and so can a row: `1 1 0`.
    fn check_maze_was_not_misread(&mut self, rows: &Rows<'_>, follows_header: bool) -> Result<()> {
        let (size, line) = (rows.grid.size(), self.text.line());
        let may_be_count = size.cells() == 1
            && self.format.repeat == Repeat::Once
            && self.history.lone_number_line.is_some()
            && self.alphabet.kind('1').is_cell();
        let may_be_row = follows_header && size.rows == 1;
        let is_doubtful = rows.on_one_line || may_be_count || may_be_row;
        if !is_doubtful || !matches!(self.find_surplus(), Some(Surplus::Row(_))) {
            return Ok(());
        }
        if may_be_row {
            return Err(self.text.error(format!("more rows follow a {size} maze")));
        }
        if may_be_count {
            let hint = hints::for_case_count(&self.history);
            return Err(self.text.error("more rows follow the maze").hint(hint));
        }
        let (cells, columns) = (size.cells(), counted(size.cols, "column"));
        Err(Error::new(format!(
            "line {line}: this row has {cells} cells, but the header says {columns}"
        )))
    }

    fn explain(&self, error: Error) -> Error {
        let Reader { format, alphabet, history, .. } = self;
        let (line, text) = (self.text.line(), self.text.current_line());
        let opening = &String::from_utf8_lossy(self.text.buffer().opening());
        hints::explain(error, &Failure { format, alphabet, history, line, text, opening })
    }
}
