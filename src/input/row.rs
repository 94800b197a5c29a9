//! One row, parsed from any text: with blanks, full-width forms,
//! or the `…` that blogs make of dots.
//!
//! Each `…` is taken for two dots, which is the least it can be. If the row is then short, the
//! missing cells are dots too, and the only question is where they go:
//!
//! ```text
//!   #…#   in 5 columns    #...#
//!   ….…#  in 7 columns    ......#     only dots lie between them, so it makes no difference
//!   …#…   in 5 columns    ..#..       nothing is missing
//!   …#…   in 6 columns    ...#.. or ..#...
//! ```

use super::alphabet::{Alphabet, Kind};
use std::iter;
use std::ops::Range;

pub struct Row<'a> {
    /// Each cell's character, as it was typed.
    pub cells: Vec<char>,
    /// The columns from the start of the first `…` to the end of the last.
    pub ellipses: Option<Range<usize>>,
    /// What the cells were parsed from, and what follows them.
    pub text: &'a str,
    pub rest: &'a str,
}

impl<'a> Row<'a> {
    /// Takes up to `cols` cells from the start of `line`. If `blanks_end_rows`, a row that `…` has
    /// shortened ends at the next blank.
    pub fn parse(
        line: &'a str,
        alphabet: &Alphabet,
        cols: usize,
        blanks_end_rows: bool,
    ) -> Row<'a> {
        let mut cells = Vec::with_capacity(cols.min(line.len()));
        let mut ellipses: Option<Range<usize>> = None;
        let mut length = line.len();
        for (index, symbol) in line.char_indices() {
            let kind = alphabet.kind(symbol);
            let ends_row = kind == Kind::Blank && blanks_end_rows && ellipses.is_some();
            if cells.len() >= cols || kind == Kind::Unknown || ends_row {
                length = index;
                break;
            }
            if kind == Kind::Ellipsis {
                let first_col = ellipses.map_or(cells.len(), |earlier| earlier.start);
                cells.extend(['.', '.']);
                ellipses = Some(first_col..cells.len());
            } else if kind != Kind::Blank {
                cells.push(symbol);
            }
        }
        Row { cells, ellipses, text: &line[..length], rest: &line[length..] }
    }

    /// Stretches the `…` to fill the row. Returns false if there is more than one way to do so.
    pub fn restore_dots(&mut self, alphabet: &Alphabet, cols: usize) -> bool {
        let missing = cols.saturating_sub(self.cells.len());
        let Some(span) = self.ellipses.clone() else { return true };
        let is_like_a_dot = |&symbol: &char| alphabet.kind(symbol) == alphabet.kind('.');
        let is_clear = missing == 0 || self.cells[span.clone()].iter().all(is_like_a_dot);
        self.cells.splice(span.start..span.start, iter::repeat_n('.', missing));
        is_clear
    }
}
