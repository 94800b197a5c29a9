//! One case of an input, as it is written. This is enough to write it out again.
//!
//! `input` reads a case, `generate` makes one, and `stress` shrinks it. To search it, the problem
//! turns it into a `Maze`; see `interpret.rs`.

use super::layout::Word;
use super::list::List;
use crate::grid::{Grid, Maze, Point, Sides, Size};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Case {
    /// The rows of the first layer, then those of the second, and so on.
    pub grid: Grid,
    pub layers: usize,
    /// The cells that have a character of their own, such as `S`, in reading order. Any other cell
    /// is ordinary floor or wall, and costs only its bit in the grid.
    pub symbols: Vec<(Point, char)>,
    /// If the cells are numbers, those numbers in reading order. The reader keeps them only if the
    /// answer needs them. They may take hundreds of megabytes, so the copies of a case share them.
    pub cell_numbers: Arc<Vec<i64>>,

    /// The input's coordinates, counted from 0, if it has any.
    pub given_start: Point,
    pub given_goal: Point,
    /// The word `limit`, or `Maze::NO_LIMIT` if the input has none.
    pub limit: usize,
    /// The word `breaks`, if the input has it.
    pub breaks: Option<i64>,
    /// The numbers that have no name, written `_` or as a range in the problem file, in order.
    pub unnamed_numbers: Vec<i64>,
    /// Under `listed`, the grid follows from this.
    pub list: List,
}

impl Case {
    /// What we write for `_`, which may be any number.
    const SKIPPED_NUMBER: i64 = 1;

    /// A bare grid, with no symbols and no numbers.
    pub fn new(grid: Grid, layers: usize) -> Case {
        Case { grid, layers, limit: Maze::NO_LIMIT, ..Case::default() }
    }

    pub fn layer_size(&self) -> Size {
        self.grid.size().layer(self.layers)
    }

    pub fn sides(&self) -> Sides {
        Sides::new(self.layers, self.layer_size())
    }

    /// The number of cells in all its layers.
    pub fn cells(&self) -> usize {
        self.grid.size().cells()
    }

    /// The cells that hold `symbol`, in reading order.
    pub fn cells_with(&self, symbol: char) -> impl Iterator<Item = Point> {
        self.symbols.iter().filter(move |&&(_, own)| own == symbol).map(|&(point, _)| point)
    }

    pub fn has_symbol(&self, symbol: char) -> bool {
        self.cells_with(symbol).next().is_some()
    }

    /// The number that stands for `word`. Coordinates count from 0. `grid` and `list` give 0.
    pub fn number(&self, word: Word) -> i64 {
        match word {
            Word::Rows | Word::Side => self.layer_size().rows as i64,
            Word::Cols => self.layer_size().cols as i64,
            Word::Layers => self.layers as i64,
            Word::Limit => self.limit as i64,
            Word::StartRow => self.given_start.row as i64,
            Word::StartCol => self.given_start.col as i64,
            Word::GoalRow => self.given_goal.row as i64,
            Word::GoalCol => self.given_goal.col as i64,
            Word::Breaks(span) => self.breaks.unwrap_or(span.high),
            Word::Unnamed { index, .. } => {
                self.unnamed_numbers.get(index).copied().unwrap_or(Case::SKIPPED_NUMBER)
            }
            Word::Count => self.list.lines as i64,
            Word::Grid | Word::List => 0,
        }
    }

    /// Sets the number of a word that has a range. The others follow from the grid and its ends.
    pub fn set_number(&mut self, word: Word, number: i64) {
        match word {
            Word::Breaks(_) => self.breaks = Some(number),
            Word::Unnamed { index, .. } => {
                if index >= self.unnamed_numbers.len() {
                    self.unnamed_numbers.resize(index + 1, Case::SKIPPED_NUMBER);
                }
                self.unnamed_numbers[index] = number;
            }
            _ => {}
        }
    }

    /// Moves the symbols, the coordinates and the listed cells, to follow a change to the grid.
    pub fn move_points(&mut self, moved: impl Fn(Point) -> Point) {
        for (point, _) in &mut self.symbols {
            *point = moved(*point);
        }
        for cell in &mut self.list.cells {
            *cell = moved(*cell);
        }
        self.given_start = moved(self.given_start);
        self.given_goal = moved(self.given_goal);
    }
}
