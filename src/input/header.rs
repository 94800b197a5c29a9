//! The numbers of one case that have been read so far, by what each means.

use super::lines::Lines;
use super::numbers::Number;
use crate::grid::{Maze, Point, Size};
use crate::problem::{Case, Format, Repeat, Word};
use crate::support::error::Result;

/// A row and a column, as the input has them.
type Coordinates = [Option<usize>; 2];

#[derive(Default)]
pub struct Header {
    rows: Option<usize>,
    cols: Option<usize>,
    layers: Option<usize>,
    limit: Option<usize>,
    start: Coordinates,
    goal: Coordinates,
    /// The numbers read for `_` or for a range, in order.
    unnamed_numbers: Vec<i64>,
    breaks: Option<i64>,
    count: usize,
    has_nonzero: bool,
}

impl Header {
    pub fn add(&mut self, words: &[Word], numbers: &[Number]) {
        for (word, &number) in words.iter().zip(numbers) {
            let value = Some(usize::try_from(number).unwrap_or(usize::MAX));
            match word {
                Word::Rows => self.rows = value,
                Word::Cols => self.cols = value,
                Word::Side => (self.rows, self.cols) = (value, value),
                Word::Layers => self.layers = value,
                Word::Limit => self.limit = value,
                Word::StartRow => self.start[0] = value,
                Word::StartCol => self.start[1] = value,
                Word::GoalRow => self.goal[0] = value,
                Word::GoalCol => self.goal[1] = value,
                Word::Breaks(_) => self.breaks = Some(nearest_i64(number)),
                Word::Unnamed { .. } => self.unnamed_numbers.push(nearest_i64(number)),
                Word::Grid => {}
            }
            self.has_nonzero |= number != 0;
        }
        self.count += numbers.len();
    }

    /// How many more zeros would complete the header of zeros that ends the cases. It is `None`
    /// if this cannot be that header.
    #[inline(always)]
    pub fn missing_zeros(&self, format: &Format) -> Option<usize> {
        if format.repeat != Repeat::UntilZeros || self.has_nonzero {
            return None;
        }
        format.layout.header_length().checked_sub(self.count)
    }

    /// The size of one layer, or `None` until both sides have been read.
    pub fn size(&self, format: &Format) -> Option<Size> {
        format.size.or_else(|| Some(Size { rows: self.rows?, cols: self.cols? }))
    }

    pub fn layers(&self) -> usize {
        self.layers.unwrap_or(1)
    }

    /// Checks the numbers so far. This runs after each line, so that an error names the right one.
    pub fn check(&self, format: &Format, lines: &Lines<'_>) -> Result<()> {
        let Some(size) = self.size(format) else { return Ok(()) };
        size.check(self.layers()).map_err(|error| lines.error(error.message()))?;
        for (role, &coordinates) in [("start", &self.start), ("goal", &self.goal)] {
            if let [Some(row), Some(col)] = coordinates
                && !size.contains(point_at(coordinates, format.base))
            {
                let cause =
                    format!("the {role} at row {row}, column {col} is outside the {size} maze");
                let hint = format!("this problem counts rows and columns from {}", format.base);
                return Err(lines.error(cause).hint(hint));
            }
        }
        Ok(())
    }

    pub fn copy_into(self, case: &mut Case, base: usize) {
        case.layers = self.layers();
        case.given_start = point_at(self.start, base);
        case.given_goal = point_at(self.goal, base);
        case.limit = self.limit.unwrap_or(Maze::NO_LIMIT);
        case.breaks = self.breaks;
        case.unnamed_numbers = self.unnamed_numbers;
    }
}

fn nearest_i64(number: Number) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// A coordinate below the base wraps around, which puts it outside every maze. A missing one is 0.
fn point_at(coordinates: Coordinates, base: usize) -> Point {
    let [row, col] = coordinates.map(|number| number.map_or(0, |it| it.wrapping_sub(base)));
    Point { row, col }
}
