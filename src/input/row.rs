//! One row, gathered cell by cell, and the restoring of dots that became `…`.
//!
//! Each `…` enters as two dots, the least it can be. If the row then falls short, the missing
//! cells are dots too, and the only doubt is where they go:
//!
//! ```text
//!   #…#   in 5 columns    #...#
//!   ….…#  in 7 columns    ......#     only dots lie between them, so it makes no difference
//!   …#…   in 5 columns    ..#..       nothing is missing
//!   …#…   in 6 columns    ...#.. or ..#...
//! ```

use super::alphabet::{Alphabet, Kind};
use crate::support::error::Result;
use crate::support::memory;
use std::iter;
use std::ops::Range;

pub struct Row {
    cols: usize,
    /// Whether each cell is open.
    cells: Vec<bool>,
    /// From the first `…` to the end of the last.
    elided: Option<Range<usize>>,
    /// Each mark and its column.
    pub marks: Vec<(char, usize)>,
}

impl Row {
    pub fn new(cols: usize) -> Row {
        Row { cols, cells: Vec::new(), elided: None, marks: Vec::new() }
    }

    pub fn clear(&mut self) -> Result<()> {
        self.cells.clear();
        self.marks.clear();
        self.elided = None;
        Ok(self.cells.try_reserve(self.cols + 1)?)
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= self.cols
    }

    pub fn has_ellipsis(&self) -> bool {
        self.elided.is_some()
    }

    pub fn add(&mut self, symbol: char, alphabet: &Alphabet) -> Result<()> {
        match alphabet.kind(symbol) {
            Kind::Ellipsis => {
                let first = self.elided.take().map_or(self.len(), |span| span.start);
                self.cells.extend([alphabet.kind('.') == Kind::Open; 2]);
                self.elided = Some(first..self.len());
            }
            Kind::Mark => {
                let mark = alphabet.cell(symbol).map_or(symbol, |(mark, _)| mark);
                memory::push(&mut self.marks, (mark, self.cells.len()))?;
                self.cells.push(true);
            }
            kind => self.cells.push(kind != Kind::Wall),
        }
        Ok(())
    }

    /// Adds the plain cells at the start of `text`, passing blanks, and returns the bytes used.
    /// It does what `add` does, without a branch on the cell: `0 1 0` rows come this way.
    pub fn add_plain(&mut self, text: &[u8], alphabet: &Alphabet) -> usize {
        let mut used = 0;
        let mut batch = [false; 64];
        loop {
            let room = batch.len().min(self.cols.saturating_sub(self.len()));
            let mut count = 0;
            while count < room && used < text.len() {
                let kind = alphabet.kind_of_byte(text[used]);
                if !matches!(kind, Kind::Wall | Kind::Open | Kind::Blank) {
                    break;
                }
                batch[count] = kind == Kind::Open;
                count += usize::from(kind != Kind::Blank);
                used += 1;
            }
            self.cells.extend_from_slice(&batch[..count]);
            if count < batch.len() {
                return used;
            }
        }
    }

    /// Stretches the `…` to fill the row. False if that could be done in more than one way.
    pub fn restore_dots(&mut self) -> bool {
        let missing = self.cols.saturating_sub(self.len());
        let Some(span) = self.elided.clone().filter(|_| missing > 0) else {
            return true;
        };
        let dot = self.cells[span.start];
        if self.cells[span.clone()].contains(&!dot)
            || self.marks.iter().any(|(_, col)| span.contains(col))
        {
            return false;
        }
        for (_, col) in &mut self.marks {
            *col += if *col >= span.end { missing } else { 0 };
        }
        self.cells.splice(span.start..span.start, iter::repeat_n(dot, missing));
        true
    }

    pub fn pack_into(&self, words: &mut [u64]) {
        for (word, cells) in words.iter_mut().zip(self.cells.chunks(64)) {
            *word = cells.iter().rfold(0, |bits, &open| bits << 1 | u64::from(open));
        }
    }
}
