//! Puts into words what is wrong with a row that the careful reader has refused.

use super::alphabet::Kind;
use super::untidy::UntidyReader;
use crate::support::error::Error;
use crate::support::symbol::{self, narrow};
use crate::support::wording::counted;

/// A row that is longer than this may be endless, so we read on until the limit on input stops it.
/// For a shorter row, the exact width is not worth a wait.
const SUSPICIOUS_LENGTH: usize = 1 << 16;

impl UntidyReader<'_, '_, '_> {
    /// Reports that rows are missing.
    pub fn early_end(&mut self) -> Error {
        // A row of nothing but spaces has been skipped as a blank line.
        let row_of_spaces = " ".repeat(self.rows.grid.size().cols);
        let opening = String::from_utf8_lossy(self.lines.buffer().opening());
        self.history.spaces_look_open = symbol::lines(&opening).any(|line| line == row_of_spaces);
        self.lines.error(self.rows.early_end())
    }

    /// Reports the width of the line, of which `earlier_cells` have been parsed already.
    pub fn wrong_width(&mut self, earlier_cells: usize) -> Error {
        let outcome = self.lines.find_text(|_symbol| false, |text| text.len() < SUSPICIOUS_LENGTH);
        let size = self.rows.grid.size();
        let mut cells = earlier_cells;
        let mut has_ellipsis = false;
        for kind in self.alphabet.kinds_in(self.lines.rest()) {
            if kind == Kind::Ellipsis {
                cells += 2;
                has_ellipsis = true;
            } else if kind.is_cell() {
                cells += 1;
            }
        }
        self.history.sides_look_swapped = !has_ellipsis && cells == size.rows;
        let has_open_cell =
            self.alphabet.kinds_in(self.lines.rest()).any(|kind| kind == Kind::Open);
        let has_space = self.lines.text().chars().any(|symbol| narrow(symbol) == ' ');
        self.history.spaces_look_open = cells < size.cols && has_space && !has_open_cell;
        if let Err(unreadable) = outcome {
            return unreadable;
        }

        let at_least = if has_ellipsis { "at least " } else { "" };
        let found = counted(cells, "cell");
        let wanted = counted(size.cols, "column");
        let cause = format!("this row has {at_least}{found}, but the header says {wanted}");
        let error = self.lines.error(cause);
        if has_ellipsis {
            error.hint("each … stands for two or more dots; type them out")
        } else if self.is_on_header_line() && cells > 2 * size.cols {
            error.hint(format!("the whole maze on one line would have {} cells", size.cells()))
        } else {
            error
        }
    }

    pub fn unknown_character(&self, symbol: char, col: usize) -> Error {
        let open: String = self.alphabet.symbols(Kind::Open).collect();
        let wall: String = self.alphabet.symbols(Kind::Wall).collect();
        let error = self.lines.error(format!(
            "found {symbol:?} where a cell should be: {open:?} is open and {wall:?} is a wall"
        ));
        let row = self.rows.count;
        let size = self.rows.grid.size();
        match narrow(symbol) {
            ',' | '、' => error.hint("remove the commas between the cells, or turn them into blanks"),
            '0'..='9' if self.is_on_header_line() && row == 0 => error.hint(
                "the header has more numbers than this problem expects; check --problem or --input",
            ),
            '0' | '1' => error.hint("for a 0/1 grid, add --open 0 --wall 1 (or --open 1 --wall 0)"),
            _ if col >= size.cols => error.hint("the row is complete without it; remove it"),
            _ if col == 0 && row > 0 => error.hint(format!(
                "if the maze ends here, it has {} and the header says {}",
                counted(row, "row"),
                size.rows
            )),
            _ => error.hint(
                "name other cell characters with --open and --wall, and marks with --from and --to; \
                 or see `maze problems` for a built-in problem that has them",
            ),
        }
    }
}
