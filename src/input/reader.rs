//! The mazes of one input. Each case is read by walking the words of the problem's layout.
//!
//! The reader never guesses at a format. When it fails, it looks at the lines around the failure
//! for a better hint, such as markup or a count of cases; so a hint can never change an answer.

use super::alphabet::Alphabet;
use super::header::Header;
use super::numbers::{Next, Numbers, Wanted, digit};
use super::rows::Rows;
use super::source::{Source, Wait};
use super::text::Text;
use super::{body, markup, surplus, untidy};
use crate::grid::{Maze, Size};
use crate::problem::{Format, Problem, Repeat, Word};
use crate::search::Algorithm;
use crate::support::error::{Error, Result};
use crate::support::memory;
use crate::support::symbol::is_space;
use crate::support::vector::Backend;
use crate::support::wording::counted;

/// Below this, asking the processor what it can do takes longer than reading the maze.
const CELLS_WORTH_VECTORS: usize = 1 << 16;

pub fn read_all(mut input: &[u8], format: &Format) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    Reader::new(&mut input, format).for_each(|_, maze| memory::push(&mut mazes, maze))?;
    Ok(mazes)
}

/// Like `read_all`, but nothing may be passed over or left over. An error comes with its line.
pub fn read_exactly(
    mut input: &[u8],
    format: &Format,
) -> std::result::Result<Vec<Maze>, (usize, Error)> {
    let (mut reader, mut mazes) = (Reader::new(&mut input, format), Vec::new());
    let outcome = reader.for_each(|_, maze| memory::push(&mut mazes, maze)).and_then(|()| {
        // The closing zeros may take more lines than the reader needs to see.
        let is_spare =
            |symbol| is_space(symbol) || symbol == '0' && format.repeat == Repeat::UntilZeros;
        match reader.text.pass_while(Wait::Forever, is_spare)? {
            None if reader.numbers.title.is_none() && !mazes.is_empty() => Ok(()),
            _ => Err(reader.text.error("this is no part of a case")),
        }
    });
    outcome.map(|()| mazes).map_err(|error| (reader.text.line(), error))
}

/// The line of a title in the input, which we pass over and someone else's program would not.
pub fn title_in(mut input: &[u8], format: &Format) -> Option<usize> {
    let mut reader = Reader::new(&mut input, format);
    reader.for_each(|_, _| Ok(())).ok()?;
    reader.numbers.title.map(|(line, _)| line)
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
    numbers: Numbers,
    /// Whether a title has said that the input is over.
    is_closed: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source, format: &'a Format) -> Reader<'a> {
        let (text, alphabet) = (Text::new(source), Alphabet::new(format));
        Reader { text, format, alphabet, numbers: Numbers::default(), is_closed: false }
    }

    /// Hands over each maze, with its number, as soon as it is in. Where there are several, an
    /// error names its case.
    pub fn for_each(&mut self, mut handle: impl FnMut(usize, Maze) -> Result<()>) -> Result<()> {
        let cases = match self.format.repeat {
            Repeat::Once => 1,
            Repeat::Counted => self.read_count().map_err(|error| self.explain(error))?,
            Repeat::UntilZeros | Repeat::UntilEnd => usize::MAX,
        };
        for case in 1..=cases {
            let outcome = match self.read_case(case == cases) {
                Ok(Some(maze)) => handle(case, maze),
                Ok(None) => break,
                Err(error) => Err(self.explain(error)),
            };
            outcome.map_err(|error| match self.format.repeat {
                Repeat::Once => error,
                _ => error.within(format!("case {case}")),
            })?;
        }
        Ok(())
    }

    /// A warning, if more maze rows can be seen after the last one.
    pub fn surplus(&mut self) -> Option<String> {
        if !self.format.layout.has(Word::Grid) {
            let line = surplus::find_number(&mut self.text).filter(|_| !self.is_closed)?;
            return Some(format!(
                "line {line}: more numbers follow the last case; they were ignored"
            ));
        }
        let line = surplus::find_row(&mut self.text, &self.alphabet).filter(|_| !self.is_closed)?;
        Some(format!("line {line}: more rows follow the end of the last maze; they were ignored"))
    }

    fn read_count(&mut self) -> Result<usize> {
        let wanted = Wanted { words: &[], closing_zeros: None, next: Next::Numbers };
        Ok(self.numbers.read(&mut self.text, &self.alphabet, wanted)?[0])
    }

    /// `None` after the last case.
    fn read_case(&mut self, is_last: bool) -> Result<Option<Maze>> {
        let (format, lines) = (self.format, self.format.layout.lines());
        let may_end = matches!(format.repeat, Repeat::UntilZeros | Repeat::UntilEnd);
        if may_end || lines[0] == [Word::Grid] {
            let has_more = self.numbers.pass_titles(&mut self.text, &self.alphabet, &lines[0])?;
            if may_end && !has_more {
                self.is_closed = true;
                return Ok(None);
            }
        }
        let (mut header, mut rows, mut began_on) = (Header::default(), None, 0);
        for (index, words) in lines.iter().enumerate() {
            let next = match lines.get(index + 1) {
                Some(words) if words[0] == Word::Grid => Next::Grid,
                Some(_) => Next::Numbers,
                None if is_last => Next::End,

                None => Next::Case { began_on },
            };
            if let (Word::Grid, Some(size)) = (words[0], header.size(format)) {
                rows = Some(self.read_grid(size.stacked(header.layers()), next == Next::End)?);
            } else {
                let closing_zeros = header
                    .zeros()
                    .and_then(|zeros| format.layout.header_length().checked_sub(zeros))
                    .filter(|&zeros| zeros > 0 && format.repeat == Repeat::UntilZeros);
                let wanted = Wanted { words, closing_zeros, next };
                header.add(words, &self.numbers.read(&mut self.text, &self.alphabet, wanted)?);
                if closing_zeros.is_some() && header.zeros() == Some(format.layout.header_length())
                {
                    return Ok(None);
                }
                header.check(format, &self.text)?;
            }
            if index == 0 {
                began_on = self.text.line();
            }
        }
        let no_rows = || header.size(format).map(|size| Rows::open(size.stacked(header.layers())));
        let Some(rows) = rows.map(Ok).or_else(no_rows).transpose()? else { return Ok(None) };
        let mut maze = Maze::new(rows.grid, header.layers());
        maze.symbols = rows.marks;
        maze.given_start = header.point(Word::START, format.base).unwrap_or(maze.given_start);
        maze.given_goal = header.point(Word::GOAL, format.base).unwrap_or(maze.given_goal);
        maze.limit = header.limit();
        format.interpret(&mut maze)?;
        Ok(Some(maze))
    }

    fn read_grid(&mut self, size: Size, ends_input: bool) -> Result<Rows> {
        let backend =
            if size.cells() < CELLS_WORTH_VECTORS { Backend::PORTABLE } else { Backend::fastest() };
        let rows = body::read(&mut self.text, &self.alphabet, size, backend)?;
        // Where more rows follow, what seemed to be a whole maze was something else.
        let line = self.text.line();
        let may_be_count =
            size.cells() == 1 && self.counts_cases_first() && self.digits_are_cells();
        if ends_input
            && (rows.on_one_line || may_be_count)
            && surplus::find_row(&mut self.text, &self.alphabet).is_some()
        {
            let (cells, columns) = (size.cells(), counted(size.cols, "column"));
            return Err(match may_be_count {
                true => self.with_count_hint(self.text.error("more rows follow the maze")),
                false => Error::new(format!(
                    "line {line}: this row has {cells} cells, but the header says {columns}"
                )),
            });
        }
        Ok(rows)
    }

    /// Gives an error a better hint, if the lines around it show what went wrong.
    fn explain(&self, error: Error) -> Error {
        let line = self.text.current_line();
        let title = self.numbers.title.as_ref().map(|(_, title)| title.as_str());
        let lines = [Some(line.as_str()), title.filter(|_| !self.numbers.has_begun)];
        if let Some(advice) =
            lines.iter().flatten().find_map(|line| markup::advice(line, &self.alphabet))
        {
            return error.hint(advice);
        }
        if error.to_string().ends_with(untidy::SWAPPED)
            && self.format.layout.words().find(|word| word.is_size()) != Some(Word::Rows)
        {
            return error.hint("this problem's header does not start with the rows; are its numbers in the right order?");
        }
        // The header of a square is a lone number too, and so a count takes its place.
        let is_lone_number = |line: &str| {
            !line.is_empty() && line.trim().chars().all(|symbol| digit(symbol).is_some())
        };
        let header_lines = self.format.layout.lines().iter().take_while(|words| words.len() == 1);
        let may_be_header = |first: usize| {
            (first..first + header_lines.count()).contains(&self.text.line())
                && is_lone_number(&line)
        };
        match self.numbers.lone_first.filter(|_| self.format.repeat == Repeat::Once) {
            Some(first) if self.numbers.is_out_of_step || may_be_header(first) => {
                self.with_count_hint(error)
            }
            None if self.format.size.is_some()
                && self.text.line() == 1
                && is_lone_number(&line) =>
            {
                self.with_count_hint(error)
            }
            _ => error,
        }
    }

    fn counts_cases_first(&self) -> bool {
        self.format.repeat == Repeat::Once && self.numbers.lone_first.is_some()
    }

    fn digits_are_cells(&self) -> bool {
        self.alphabet.kind('1').is_cell()
    }

    fn with_count_hint(&self, error: Error) -> Error {
        let line = self.numbers.lone_first.unwrap_or(1);
        error.hint(format!(
            "line {line} looks like the number of cases, but this problem has one case; \
             remove it, or add --repeat counted"
        ))
    }
}
