//! The numbers of one case, each under its word, and what they must satisfy.

use super::text::Text;
use crate::grid::{Point, Size};
use crate::problem::{Format, Word};
use crate::support::error::Result;

#[derive(Default)]
pub struct Header(Vec<(Word, usize)>);

impl Header {
    pub fn add(&mut self, words: &[Word], numbers: &[usize]) {
        self.0.extend(words.iter().copied().zip(numbers.iter().copied()));
    }

    /// How many numbers there are so far, if all are 0.
    pub fn zeros(&self) -> Option<usize> {
        self.0.iter().all(|&(_, number)| number == 0).then_some(self.0.len())
    }

    fn get(&self, word: Word) -> Option<usize> {
        self.0.iter().find(|(known, _)| *known == word).map(|&(_, number)| number)
    }

    /// `None` until all of it is read.
    pub fn size(&self, format: &Format) -> Option<Size> {
        let side = |word| self.get(word).or(self.get(Word::Side));
        format.size.or_else(|| Some(Size { rows: side(Word::Rows)?, cols: side(Word::Cols)? }))
    }

    pub fn layers(&self) -> usize {
        self.get(Word::Layers).unwrap_or(1)
    }

    pub fn limit(&self) -> usize {
        self.get(Word::Limit).unwrap_or(usize::MAX)
    }

    /// A coordinate below the base is far outside every maze.
    pub fn point(&self, [row, col]: [Word; 2], base: usize) -> Option<Point> {
        let (row, col) = (self.get(row)?, self.get(col)?);
        Some(Point { row: row.wrapping_sub(base), col: col.wrapping_sub(base) })
    }

    /// Refuses what is known to be wrong by now, while its line can still be named.
    pub fn check(&self, format: &Format, text: &Text<'_>) -> Result<()> {
        let Some(size) = self.size(format) else { return Ok(()) };
        size.check(self.layers()).map_err(|error| text.error(error))?;
        for (role, words) in [("start", Word::START), ("goal", Word::GOAL)] {
            if self.point(words, format.base).is_some_and(|point| !size.contains(point)) {
                let written = format.layout.words().filter(|word| words.contains(word));
                let numbers: Vec<_> = written.flat_map(|word| self.get(word)).collect();
                let cause = format!(
                    "the {role} `{} {}` is outside the {size} maze",
                    numbers[0], numbers[1]
                );
                let base = format.base;
                return Err(text
                    .error(cause)
                    .hint(format!("this problem counts rows and columns from {base}")));
            }
        }
        Ok(())
    }
}

/// What a line of numbers holds, for a message.
pub fn describe(words: &[Word]) -> String {
    match words {
        [Word::Rows, Word::Cols] => {
            "a header with the numbers of rows and columns, such as `5 5`".into()
        }
        [Word::Side] => "a header with the side of the square maze, such as `5`".into(),
        _ => {
            let names: Vec<_> = words.iter().map(|word| word.name()).collect();
            format!("a line with a whole number for each of `{}`", names.join(" "))
        }
    }
}
