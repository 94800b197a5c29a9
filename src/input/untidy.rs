//! The careful reader: it takes any line of cells, and names whatever is wrong with it.
//!
//! A line holds one row. The only exception is a first line that holds the whole maze, which is
//! what pasting often makes of it.

use super::alphabet::{Alphabet, Kind};
use super::history::History;
use super::lines::Lines;
use super::pause::Pause;
use super::row::Row;
use super::rows::Rows;
use super::spacing::Spacing;
use crate::support::error::Result;

pub struct UntidyReader<'a, 'source, 'maze> {
    pub lines: &'a mut Lines<'source>,
    pub alphabet: &'a Alphabet,
    pub history: &'a mut History,
    pub rows: &'a mut Rows<'maze>,
    /// The line of the numbers before the rows.
    pub header_line: usize,
}

impl UntidyReader<'_, '_, '_> {
    #[inline(never)]
    pub fn read_line(&mut self) -> Result<()> {
        let first_row = self.rows.count;
        let mut spacing = Spacing::default();
        let mut more_cells_follow = true;
        while more_cells_follow {
            self.move_to_row()?;
            more_cells_follow = self.read_row(first_row, &mut spacing)?;
        }
        if spacing.is_ambiguous() {
            let cols = self.rows.grid.size().cols;
            let cause = format!("this line does not split into rows of {cols}");
            return Err(self.lines.error(cause).hint("put each row on a line of its own"));
        }
        Ok(())
    }

    pub fn is_on_header_line(&self) -> bool {
        self.lines.number == self.header_line
    }

    /// Skips blanks, and waits until enough of the next row has arrived.
    fn move_to_row(&mut self) -> Result<()> {
        let alphabet = self.alphabet;
        let cols = self.rows.grid.size().cols;
        let is_last = self.rows.missing() == 1;
        let is_blank = |symbol| alphabet.kind(symbol) == Kind::Blank;
        // A row that is not the last must show whether its line goes on.
        let is_enough = |text: &str| {
            let row = Row::parse(text, alphabet, cols, false);
            let completes_maze = is_last && row.cells.len() >= cols;
            completes_maze || !row.rest.chars().all(is_blank)
        };
        if !self.lines.find_text(is_blank, is_enough)? {
            return Err(self.early_end());
        }
        Ok(())
    }

    /// Reads one row, and returns whether more cells follow on its line. `first_row` is the index
    /// of the first row on that line.
    fn read_row(&mut self, first_row: usize, spacing: &mut Spacing) -> Result<bool> {
        let alphabet = self.alphabet;
        let cols = self.rows.grid.size().cols;
        let is_last = self.rows.missing() == 1;
        let earlier_rows = self.rows.count - first_row;
        let is_blank = |symbol| alphabet.kind(symbol) == Kind::Blank;

        let mut row = Row::parse(self.lines.rest(), alphabet, cols, self.is_on_header_line());
        let next = row.rest.trim_start_matches(is_blank).chars().next();
        let more_cells_follow = next.is_some_and(|symbol| alphabet.kind(symbol).is_cell());

        // A maze on one line may share that line with whatever comes next, after a blank.
        let shares_line = earlier_rows > 0 || self.is_on_header_line();
        let is_set_apart = row.rest.starts_with(is_blank) || row.text.ends_with(is_blank);
        let other_text_may_follow = is_last && shares_line && is_set_apart;
        if let Some(symbol) = next
            && !more_cells_follow
            && !other_text_may_follow
        {
            return Err(self.unknown_character(symbol, row.cells.len()));
        }
        if !row.restore_dots(alphabet, cols) {
            let cause = format!("the … in this row can fill {cols} columns in several ways");
            let hint = "a blog turned runs of dots into …; type the dots out";
            return Err(self.lines.error(cause).hint(hint));
        }

        // The line must hold either one row or all of them.
        let may_continue = first_row == 0 && !is_last;
        let may_end = earlier_rows == 0 || is_last;
        let is_allowed = if more_cells_follow { may_continue } else { may_end };
        if row.cells.len() != cols || !is_allowed {
            return Err(self.wrong_width(earlier_rows * cols));
        }

        if earlier_rows > 0 || more_cells_follow {
            spacing.note(&row, more_cells_follow, is_blank);
            self.history.rows_shared_a_line = true;
        }
        self.rows.add(&row.cells, alphabet);
        let is_paused = shares_line && next.is_none() && !self.lines.has_line_ended();
        if is_paused {
            self.history.pause = Some(Pause::AfterRows);
        }
        let bytes_left = if next.is_some() || is_paused { row.rest.len() } else { 0 };
        self.lines.leave(bytes_left);
        self.lines.note_row();
        if !more_cells_follow && !shares_line {
            self.lines.close_line();
        }
        Ok(more_cells_follow)
    }
}
