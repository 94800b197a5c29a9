//! The mazes of one input, each with its header and coordinates.

use super::alphabet::Alphabet;
use super::body::{Body, Rows};
use super::ends::Ends;
use super::format::{Cases, Coordinates, Format, Header};
use super::numbers::Numbers;
use super::source::{Source, Wait};
use super::surplus;
use super::text::Text;
use crate::error::{Error, Result};
use crate::grid::{Maze, Point, Size};
use crate::memory;
use crate::vector::Backend;
use crate::wording::counted;

/// Below this, asking the processor what it can do takes longer than reading the maze.
const CELLS_WORTH_VECTORS: usize = 1 << 16;

pub fn read_all(mut input: &[u8], format: Format) -> Result<Vec<Maze>> {
    let mut mazes = Vec::new();
    Reader::new(&mut input, format).for_each(|maze| memory::push(&mut mazes, maze))?;
    Ok(mazes)
}

pub struct Reader<'a> {
    text: Text<'a>,
    format: Format,
    alphabet: Alphabet,
    cases_begun: usize,
    /// The number of cases, once it is known.
    cases: Option<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source, format: Format) -> Reader<'a> {
        let cases = (format.cases == Cases::One).then_some(1);
        let alphabet = Alphabet::new(format);
        Reader { text: Text::new(source), format, alphabet, cases_begun: 0, cases }
    }

    /// Hands over each maze as soon as it is in. Where there are several, an error names its case.
    pub fn for_each(&mut self, mut handle: impl FnMut(Maze) -> Result<()>) -> Result<()> {
        if self.format.cases == Cases::Counted {
            let [cases] = self.numbers("the number of cases").read(Wait::Forever)?;
            self.cases = Some(cases);
        }
        while self.cases != Some(self.cases_begun) {
            self.cases_begun += 1;
            let outcome = match self.read_size() {
                Ok(Some(size)) => self.read_maze(size).and_then(&mut handle),
                Ok(None) => break,
                Err(error) => Err(error),
            };
            outcome.map_err(|error| match self.format.cases {
                Cases::One => error,
                _ => error.within(format!("case {}", self.cases_begun)),
            })?;
        }
        Ok(())
    }

    /// A warning, if more maze rows can be seen after the last one.
    pub fn surplus(&mut self) -> Option<String> {
        let line = surplus::find_row(&mut self.text, &self.alphabet)?;
        Some(format!("line {line}: more rows follow the end of the last maze; they were ignored"))
    }

    /// `None` after the last case.
    fn read_size(&mut self) -> Result<Option<Size>> {
        let may_end = self.format.cases == Cases::UntilZeros;
        let [rows, cols] = match self.format.header {
            Header::RowsAndCols => {
                let what = "a header with the numbers of rows and columns, such as `5 5`";
                if may_end && self.cases_begun > 1 && self.numbers(what).input_is_over()? {
                    return Ok(None);
                }
                self.numbers(what).read(Wait::Forever)?
            }
            Header::Side => {
                let what = "a header with the side of the square maze, such as `5`";
                [self.numbers(what).read::<1>(Wait::Forever)?[0]; 2]
            }
            Header::Absent(side) => {
                self.numbers("the first row, with no header above it").pass_titles()?;
                [side; 2]
            }
        };
        let size = Size { rows, cols };
        match size.fault() {
            Some(_) if may_end && [rows, cols] == [0, 0] => Ok(None),
            Some(fault) => Err(self.text.error(fault)),
            None => Ok(Some(size)),
        }
    }

    fn read_maze(&mut self, size: Size) -> Result<Maze> {
        let mut ends = Ends::new(self.format);
        if let Some(Coordinates { before_rows: true, base }) = self.format.coordinates {
            ends.given = self.read_coordinates(size, base, Wait::Forever)?;
        }
        let backend =
            if size.cells() < CELLS_WORTH_VECTORS { Backend::PORTABLE } else { Backend::fastest() };
        let Rows { grid, on_one_line } =
            Body::new(&mut self.text, &self.alphabet, &mut ends, size).read(backend)?;
        let is_last = self.cases == Some(self.cases_begun);
        if let Some(Coordinates { before_rows: false, base }) = self.format.coordinates {
            let wait = if is_last { Wait::Briefly } else { Wait::Forever };
            ends.given = self.read_coordinates(size, base, wait)?;
        } else if on_one_line && is_last {
            self.refuse_a_second_line(size)?;
        }
        ends.into_maze(grid)
    }

    /// If more rows follow, the line that seemed to be a whole maze was a row that is too long.
    fn refuse_a_second_line(&mut self, size: Size) -> Result<()> {
        let line = self.text.line();
        surplus::find_row(&mut self.text, &self.alphabet).map_or(Ok(()), |_| {
            let columns = counted(size.cols, "column");
            Err(Error::new(format!(
                "line {line}: this row has {} cells, but the header says {columns}",
                size.cells()
            )))
        })
    }

    fn read_coordinates(&mut self, size: Size, base: usize, wait: Wait) -> Result<[Point; 2]> {
        let what = "four numbers: the row and column of the start, then of the goal";
        let [row, col, goal_row, goal_col] = self.numbers(what).read(wait)?;
        let locate = |role, row: usize, col: usize| -> Result<Point> {
            let point = Point { row: row.wrapping_sub(base), col: col.wrapping_sub(base) };
            size.contains(point).then_some(point).ok_or_else(|| {
                self.text
                    .error(format!("the {role} `{row} {col}` is outside the {size} maze"))
                    .hint(format!("this problem counts rows and columns from {base}"))
            })
        };
        Ok([locate("start", row, col)?, locate("goal", goal_row, goal_col)?])
    }

    fn numbers<'r>(&'r mut self, what: &'r str) -> Numbers<'r, 'a> {
        Numbers { text: &mut self.text, alphabet: &self.alphabet, what }
    }
}
