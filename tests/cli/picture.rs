//! A grid of characters, with the plainest ways to measure it. It shares no code with `maze`.

use crate::inventor::Dice;
use std::collections::{BTreeMap, BTreeSet};

pub type Cell = (i32, i32);

pub struct Picture {
    pub rows: i32,
    pub cols: i32,
    pub cells: BTreeMap<Cell, char>,
}

impl Picture {
    /// Each cell is one of `symbols`, so a character that comes twice there is twice as likely.
    pub fn random(dice: &mut Dice, symbols: &str) -> Picture {
        let symbols = Vec::from_iter(symbols.chars());
        let mut picture = Picture::filled(1 + dice.below(7) as i32, 1 + dice.below(7) as i32, ' ');
        picture.cells.values_mut().for_each(|cell| *cell = dice.pick(&symbols));
        picture
    }

    pub fn filled(rows: i32, cols: i32, symbol: char) -> Picture {
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| ((row, col), symbol)));
        Picture { rows, cols, cells: cells.collect() }
    }

    /// `R C`, and then the rows.
    pub fn parse(text: &str) -> Picture {
        let mut cells = BTreeMap::new();
        for (line, row) in text.lines().skip(1).zip(0..) {
            cells.extend(line.chars().zip(0..).map(|(symbol, col)| ((row, col), symbol)));
        }
        let &(last_row, last_col) = cells.keys().last().unwrap();
        Picture { rows: last_row + 1, cols: last_col + 1, cells }
    }

    pub fn any_cell(&self, dice: &mut Dice) -> Cell {
        (dice.below(self.rows as usize) as i32, dice.below(self.cols as usize) as i32)
    }

    pub fn text(&self) -> String {
        let row = |row| String::from_iter((0..self.cols).map(|col| self.cells[&(row, col)])) + "\n";
        format!("{} {}\n{}", self.rows, self.cols, String::from_iter((0..self.rows).map(row)))
    }

    pub fn with(&self, symbols: &str) -> BTreeSet<Cell> {
        self.cells.iter().filter(|(_, it)| symbols.contains(**it)).map(|(cell, _)| *cell).collect()
    }

    /// The smallest first.
    pub fn region_sizes(&self, symbols: &str) -> Vec<usize> {
        let mut left = self.with(symbols);
        let mut sizes = Vec::new();
        while let Some(&first) = left.first() {
            let region = distances(BTreeSet::from([first]), |cell, _| left.contains(&cell));
            left.retain(|cell| !region.contains_key(cell));
            sizes.push(region.len());
        }
        sizes.sort();
        sizes
    }
}

/// Up, down, left and right.
pub fn neighbours((row, col): Cell) -> [Cell; 4] {
    [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
}

/// Grows a set of cells, one move at a time. `may_enter` gets a cell and the number of the move.
pub fn distances(
    starts: BTreeSet<Cell>,
    may_enter: impl Fn(Cell, usize) -> bool,
) -> BTreeMap<Cell, usize> {
    let mut found = BTreeMap::from_iter(starts.into_iter().map(|start| (start, 0)));
    for moves in 1.. {
        let last = found.iter().filter(|(_, when)| **when == moves - 1);
        let next = last.flat_map(|(cell, _)| neighbours(*cell));
        let new = Vec::from_iter(
            next.filter(|cell| !found.contains_key(cell) && may_enter(*cell, moves)),
        );
        if new.is_empty() {
            break;
        }
        found.extend(new.into_iter().map(|cell| (cell, moves)));
    }
    found
}

pub fn joined(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(" ")
}
