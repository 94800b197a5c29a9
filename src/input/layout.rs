//! Reads one case, by following the lines of the problem's layout, such as `rows cols / grid`.

use super::alphabet::Alphabet;
use super::digits::{Number, is_separator};
use super::header::Header;
use super::history::History;
use super::lines::Lines;
use super::numbers::{Expected, NumberReader};
use super::rows::Rows;
use super::{body, number_rows};
use crate::grid::{Grid, Size};
use crate::problem::{Case, Format, Repeat, Span, Word};
use crate::support::error::Result;
use crate::support::vector::Backend;

/// For fewer cells, detecting the processor's features takes longer than reading them.
const MIN_CELLS_FOR_VECTORS: usize = 1 << 16;

pub struct CaseReader<'a, 'source> {
    pub lines: &'a mut Lines<'source>,
    pub format: &'a Format,
    pub alphabet: &'a Alphabet,
    pub history: &'a mut History,
}

impl<'source> CaseReader<'_, 'source> {
    /// Fills in `case`, or returns false if there are no more cases.
    /// `numbers` only lends its memory.
    pub fn read(&mut self, case: &mut Case, numbers: &mut Vec<Number>) -> Result<bool> {
        if self.history.pause.is_some() {
            self.resume_after_case()?;
        }
        if !self.move_to_case()? {
            return Ok(false);
        }
        let format = self.format;
        let mut header = Header::default();
        let mut has_grid = false;
        let mut first_line = None;
        let mut previous_words: &[Word] = &[];
        for words in format.layout.lines() {
            if self.history.pause.is_some() {
                self.resume_after(previous_words)?;
            }
            previous_words = words;
            if words[0] == Word::Grid
                && let Some(size) = header.size(format)
            {
                self.read_grid(case, size.stacked(header.layers()))?;
                has_grid = true;
            } else if words[0] == Word::List
                && let Some(size) = header.size(format)
                && let Some(list) = &format.list
            {
                case.list = self.read_list(list, header.list_lines(), size, numbers)?;
            } else {
                self.number_reader(words).read(header.missing_zeros(format), numbers)?;
                header.add(words, numbers);
                match header.missing_zeros(format) {
                    Some(0) => return Ok(false),
                    // The closing zeros may go on in the next line.
                    Some(_) => {}
                    None => header.check(format, self.lines)?,
                }
            }
            first_line.get_or_insert(self.lines.number);
        }
        self.history.case_was_on_one_line = first_line == Some(self.lines.number);
        self.check_end_of_case()?;

        let Some(size) = header.size(format) else {
            return Ok(false);
        };
        self.history.last_size = size;
        if !has_grid {
            let size = size.stacked(header.layers());
            case.grid = match &format.list {
                Some(list) => list.paint(&case.list, size),
                // A problem without rows, such as a knight on a chessboard, has no walls.
                None => Grid::open(size),
            };
        }
        header.copy_into(case, format.base);
        Ok(true)
    }

    /// Skips the titles above a case. Returns false if the cases may end here, and do.
    fn move_to_case(&mut self) -> Result<bool> {
        let first_words = &self.format.layout.lines()[0];
        let may_end = matches!(self.format.repeat, Repeat::UntilZeros | Repeat::UntilEnd);
        if !may_end && first_words[0] != Word::Grid {
            // A line of numbers must come, and reading it skips the titles too.
            return Ok(true);
        }
        let cols = self.format.size.map_or(0, |size| size.cols);
        let has_case = self.number_reader(first_words).find_case(cols)?;
        Ok(has_case || !may_end)
    }

    /// Refuses more text after the case's last number. The next case may share the line only if
    /// all of this case is on it.
    pub fn check_end_of_case(&mut self) -> Result<()> {
        let layout = self.format.layout.lines();
        let last_words = &layout[layout.len() - 1];
        if last_words[0] == Word::Grid {
            return Ok(());
        }
        let may_have_next_case = self.format.repeat != Repeat::Once;
        if may_have_next_case
            && self.history.case_was_on_one_line
            && self.lines.rest().starts_with(is_separator)
        {
            return Ok(());
        }
        self.number_reader(last_words).check_end_of_line()
    }

    pub fn number_reader<'b>(&'b mut self, words: &'b [Word]) -> NumberReader<'b, 'source> {
        let expected = match &self.format.list {
            Some(list) if words[0] == Word::List => Expected::ListLine(list),
            _ => Expected::Words(words),
        };
        NumberReader { lines: self.lines, alphabet: self.alphabet, history: self.history, expected }
    }

    fn read_grid(&mut self, case: &mut Case, size: Size) -> Result<()> {
        self.history.cells += size.cells();
        self.history.rows_shared_a_line = false;
        if let Some(range) = self.format.legend.cell_range() {
            return self.read_grid_of_numbers(case, size, range);
        }
        let mut rows = Rows::new(case, size);
        let is_small = self.history.cells < MIN_CELLS_FOR_VECTORS;
        let backend = if is_small { Backend::PORTABLE } else { Backend::fastest() };
        body::read(self.lines, self.alphabet, self.history, &mut rows, backend)
    }

    fn read_grid_of_numbers(&mut self, case: &mut Case, size: Size, range: Span) -> Result<()> {
        let mut cell_numbers = Vec::new();
        let kept = if self.format.uses_cell_numbers() { Some(&mut cell_numbers) } else { None };
        let mut rows = Rows::new(case, size);
        number_rows::read(self.lines, self.alphabet, self.history, range, &mut rows, kept)?;
        case.cell_numbers = cell_numbers.into();
        Ok(())
    }
}
