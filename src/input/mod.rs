//! From text to mazes. Every "line N" error is born here.

mod alphabet;
mod body;
mod clean;
mod halves;
mod numbers;
mod row;
mod source;
mod surplus;
#[cfg(test)]
mod tests;
mod text;
mod untidy;

pub use source::{Source, Stream};

use crate::error::{Error, Result};
use crate::grid::{Grid, Maze, Point, Size};
use crate::vector::Backend;
use alphabet::Alphabet;
use body::Body;
use text::Text;

/// Below this, asking the processor what it can do takes longer than reading the maze.
const CELLS_WORTH_VECTORS: usize = 1 << 16;

pub struct Reader<'a> {
    text: Text<'a>,
    alphabet: Alphabet,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a mut dyn Source, open: &str, wall: &str) -> Reader<'a> {
        Reader { text: Text::new(source), alphabet: Alphabet::new(open, wall) }
    }

    pub fn read_maze(&mut self) -> Result<Maze> {
        let what: &str = "a header with the numbers of rows and columns, such as `5 5`";
        let Some([rows, cols]) = numbers::read(&mut self.text, &self.alphabet, what)? else {
            return Err(
                Error::new("the input is empty").hint(format!("it should start with {what}"))
            );
        };
        let size: Size = Size { rows, cols };
        if let Some(fault) = size.fault() {
            return Err(self.text.error(fault));
        }
        let backend: Backend =
            if size.cells() < CELLS_WORTH_VECTORS { Backend::PORTABLE } else { Backend::fastest() };
        let grid: Grid = Body::new(&mut self.text, &self.alphabet, size).read(backend)?;
        Ok(Maze { grid, starts: vec![Point::ORIGIN], goal: size.bottom_right() })
    }

    /// A warning, if more maze rows can be seen after the last one.
    pub fn surplus(&mut self) -> Option<String> {
        let line: usize = surplus::find_row(&mut self.text, &self.alphabet)?;
        Some(format!(
            "line {line}: more rows follow the last one that the header counts; they were ignored"
        ))
    }
}
