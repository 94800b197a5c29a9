//! The numbers of one case that have been read so far, by what each means.

use super::digits::Number;
use super::lines::Lines;
use crate::grid::{Maze, Point, Size};
use crate::problem::{Case, Format, List, Repeat, Word};
use crate::support::error::Result;

/// A row and a column, as the input has them.
#[derive(Clone, Copy, Default)]
struct Coordinates {
    row: Option<usize>,
    col: Option<usize>,
}

impl Coordinates {
    /// A coordinate below the base wraps around, which puts it outside every maze.
    /// A missing one is 0.
    fn point(self, base: usize) -> Point {
        Point {
            row: self.row.unwrap_or(base).wrapping_sub(base),
            col: self.col.unwrap_or(base).wrapping_sub(base),
        }
    }

    /// Fails if both have been read, and lie outside the maze. `role` is "start" or "goal".
    fn check(self, role: &str, size: Size, base: usize, lines: &Lines<'_>) -> Result<()> {
        if let Some(row) = self.row
            && let Some(col) = self.col
            && !size.contains(self.point(base))
        {
            let cause = format!("the {role} at row {row}, column {col} is outside the {size} maze");
            let hint = format!("this problem counts rows and columns from {base}");
            return Err(lines.error(cause).hint(hint));
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Header {
    rows: Option<usize>,
    cols: Option<usize>,
    layers: Option<usize>,
    limit: Option<usize>,
    list_lines: Option<usize>,
    start: Coordinates,
    goal: Coordinates,
    /// The numbers read for `_` or for a range, in order.
    unnamed_numbers: Vec<i64>,
    breaks: Option<i64>,
    /// How many numbers have been read, and whether any of them is not 0.
    count: usize,
    has_nonzero: bool,
}

impl Header {
    /// Stores one line of numbers. This is where each word of the layout gets its meaning.
    pub fn add(&mut self, words: &[Word], numbers: &[Number]) {
        for (word, &number) in words.iter().zip(numbers) {
            let value = Some(usize::try_from(number).unwrap_or(usize::MAX));
            match word {
                Word::Rows => self.rows = value,
                Word::Cols => self.cols = value,
                Word::Side => {
                    self.rows = value;
                    self.cols = value;
                }
                Word::Layers => self.layers = value,
                Word::Limit => self.limit = value,
                Word::StartRow => self.start.row = value,
                Word::StartCol => self.start.col = value,
                Word::GoalRow => self.goal.row = value,
                Word::GoalCol => self.goal.col = value,
                Word::Breaks(_) => self.breaks = Some(nearest_i64(number)),
                Word::Unnamed { .. } => self.unnamed_numbers.push(nearest_i64(number)),
                Word::Count => self.list_lines = value,
                Word::Grid | Word::List => {}
            }
            self.has_nonzero |= number != 0;
        }
        self.count += numbers.len();
    }

    /// How many more zeros would complete the header of zeros that ends the cases. It is `None`
    /// if this cannot be that header.
    pub fn missing_zeros(&self, format: &Format) -> Option<usize> {
        if format.repeat != Repeat::UntilZeros || self.has_nonzero {
            return None;
        }
        format.layout.header_length().checked_sub(self.count)
    }

    /// The size of one layer, or `None` until both sides have been read.
    pub fn size(&self, format: &Format) -> Option<Size> {
        if format.size.is_some() {
            return format.size;
        }
        Some(Size { rows: self.rows?, cols: self.cols? })
    }

    pub fn layers(&self) -> usize {
        self.layers.unwrap_or(1)
    }

    pub fn list_lines(&self) -> usize {
        self.list_lines.unwrap_or(0)
    }

    /// Checks the numbers so far. This runs after each line, so that an error names the right one.
    pub fn check(&self, format: &Format, lines: &Lines<'_>) -> Result<()> {
        if self.list_lines() > List::MAX_LINES {
            return Err(lines.error("the count is over the limit of 25 million lines"));
        }
        let Some(size) = self.size(format) else { return Ok(()) };
        size.check(self.layers()).map_err(|error| lines.error(error.message()))?;
        self.start.check("start", size, format.base, lines)?;
        self.goal.check("goal", size, format.base, lines)
    }

    pub fn copy_into(self, case: &mut Case, base: usize) {
        case.layers = self.layers();
        case.given_start = self.start.point(base);
        case.given_goal = self.goal.point(base);
        case.limit = self.limit.unwrap_or(Maze::NO_LIMIT);
        case.breaks = self.breaks;
        case.unnamed_numbers = self.unnamed_numbers;
    }
}

pub fn nearest_i64(number: Number) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}
