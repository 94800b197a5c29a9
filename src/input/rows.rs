//! The rows of one case that have been read so far. Every reader of rows adds to them.

use super::alphabet::{Alphabet, Kind};
use crate::grid::{Grid, Point, Size};
use crate::problem::Case;
use crate::support::wording::counted;

pub struct Rows<'a> {
    pub grid: &'a mut Grid,
    pub count: usize,
    pub symbols: &'a mut Vec<(Point, char)>,
}

impl<'a> Rows<'a> {
    /// The rows will replace those of `case`.
    pub fn new(case: &'a mut Case, size: Size) -> Rows<'a> {
        case.grid.restart(size);
        case.symbols.clear();
        Rows { grid: &mut case.grid, count: 0, symbols: &mut case.symbols }
    }

    pub fn missing(&self) -> usize {
        self.grid.size().rows - self.count
    }

    pub fn early_end(&self) -> String {
        let found = counted(self.count, "row");
        let wanted = counted(self.grid.size().rows, "row");
        format!("the input ends after {found}, but the header says {wanted}")
    }

    pub fn add(&mut self, cells: &[char], alphabet: &Alphabet) {
        let words = self.grid.rows_mut(self.count, 1);
        words.fill(0);
        for (col, &symbol) in cells.iter().enumerate() {
            let kind = alphabet.kind(symbol);
            let open_bit = if kind == Kind::Wall { 0 } else { 1 << (col % 64) };
            words[col / 64] |= open_bit;
            if kind == Kind::Symbol {
                // A full-width `Ｓ` is listed as the problem's `S`.
                let listed = alphabet.cell(symbol).map_or(symbol, |(cell, _)| cell);
                self.symbols.push((Point { row: self.count, col }, listed));
            }
        }
        self.count += 1;
    }
}
