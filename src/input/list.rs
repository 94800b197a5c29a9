//! Reads the list of a case. Its lines hold numbers, and may be as untidy as a header.

use super::digits::Number;
use super::header::nearest_i64;
use super::layout::CaseReader;
use crate::grid::{Point, Size};
use crate::problem::{List, ListFormat, ListWord, Word};
use crate::support::error::{Error, Result};
use crate::support::wording::counted;

/// A cell as a line gives it, counted from 0. It may lie outside the maze.
#[derive(Clone, Copy, Default)]
struct Coordinates {
    row: Number,
    col: Number,
}

impl CaseReader<'_, '_> {
    /// Reads `count` lines. `numbers` only lends its memory.
    pub fn read_list(
        &mut self,
        format: &ListFormat,
        count: usize,
        size: Size,
        numbers: &mut Vec<Number>,
    ) -> Result<List> {
        // The list grows only by the lines that arrive, whatever the count promises.
        let mut list = List::default();
        let mut cells = vec![Coordinates::default(); format.cells_per_line()];
        while list.lines < count {
            let outcome = self.read_list_line(numbers);
            outcome.map_err(|error| with_progress(error, list.lines, count))?;
            self.place_numbers(format, numbers, &mut cells, &mut list.numbers);
            if format.is_rectangles() {
                self.check_rectangle(cells[0], cells[1], size)?;
            }
            for &cell in &cells {
                list.cells.push(self.point_in(size, cell)?);
            }
            list.lines += 1;
            self.lines.note_row();
        }
        Ok(list)
    }

    fn read_list_line(&mut self, numbers: &mut Vec<Number>) -> Result<()> {
        if self.history.pause.is_some() {
            self.resume_after(&[Word::List])?;
        }
        // A line of zeros in a list is data, and never the end of the cases.
        let closing_zeros = None;
        self.number_reader(&[Word::List]).read(closing_zeros, numbers)
    }

    /// Gives each number of a line its place, among the line's `cells` or after the `others`.
    fn place_numbers(
        &self,
        format: &ListFormat,
        numbers: &[Number],
        cells: &mut [Coordinates],
        others: &mut Vec<i64>,
    ) {
        let base = self.format.base as Number;
        for (&word, &number) in format.words.iter().zip(numbers) {
            match word {
                ListWord::Row(index) => cells[index].row = number - base,
                ListWord::Col(index) => cells[index].col = number - base,
                // The second corner of a rectangle is its last cell, one before these.
                ListWord::EndRow => cells[1].row = number - base - 1,
                ListWord::EndCol => cells[1].col = number - base - 1,
                ListWord::Number(_) => others.push(nearest_i64(number)),
            }
        }
    }

    fn check_rectangle(&self, first: Coordinates, last: Coordinates, size: Size) -> Result<()> {
        if last.row < first.row || last.col < first.col {
            let hint =
                "`end-row` and `end-col` are just past its last cell, so they are the larger";
            return Err(self.lines.error("this rectangle is empty").hint(hint));
        }
        if first.within(size).is_none() || last.within(size).is_none() {
            return Err(
                self.outside_error(format!("this rectangle reaches outside the {size} maze"))
            );
        }
        Ok(())
    }

    fn point_in(&self, size: Size, cell: Coordinates) -> Result<Point> {
        cell.within(size).ok_or_else(|| {
            let row = cell.row + self.format.base as Number;
            let col = cell.col + self.format.base as Number;
            self.outside_error(format!(
                "the cell at row {row}, column {col} is outside the {size} maze"
            ))
        })
    }

    fn outside_error(&self, cause: String) -> Error {
        let words = self.format.list.as_ref().map(ListFormat::names).unwrap_or_default();
        let hint = format!("a line of this list is `{words}`, counted from {}", self.format.base);
        self.lines.error(cause).hint(hint)
    }
}

impl Coordinates {
    fn within(self, size: Size) -> Option<Point> {
        let point = Point { row: self.row.try_into().ok()?, col: self.col.try_into().ok()? };
        if size.contains(point) { Some(point) } else { None }
    }
}

fn with_progress(error: Error, lines_read: usize, count: usize) -> Error {
    let promised = counted(count, "line");
    error.further_hint(format!(
        "the count says that the list has {promised}, and it has {lines_read} so far"
    ))
}
