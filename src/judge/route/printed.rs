//! Compares the output for one case with our own answer, and picks out the route that it gives.
//!
//! ```text
//!   YES      must be as in our answer
//!   3        must be as in our answer
//!   RDR      must have 3 letters, which are then walked
//! ```

use super::Checked;
use super::walk::{RoutePart, Walk};
use crate::grid::{Maze, Point};
use crate::problem::{Answer, Field, Line};
use crate::search::terrain::Terrain;
use crate::support::wording::difference;

pub struct PrintedCase<'a> {
    pub maze: &'a Maze,
    pub terrain: Option<&'a Terrain>,
    pub answer: &'a Answer<'a>,
    /// The whole output, without blanks at the ends of lines, or blank lines at its end.
    pub lines: &'a [&'a str],
}

impl PrintedCase<'_> {
    /// Checks the lines of the case, from `first_line` on. Returns where the next case begins.
    pub fn check(&self, first_line: usize) -> Checked<usize> {
        let mut index = first_line;
        let mut parts = Vec::new();
        for template in self.answer.lines() {
            if template.is_per_cell() {
                parts.push(RoutePart::Cells { template, first_line: index });
                index += self.moves() + 1;
                continue;
            }
            for row in 0..self.answer.repeats_of(template) {
                if let Some(letters) = self.check_line(template, index, Point { row, col: 0 })? {
                    parts.push(RoutePart::Letters(letters.as_bytes()));
                }
                index += 1;
            }
        }
        if !parts.is_empty() {
            let walk = Walk { maze: self.maze, answer: self.answer, lines: self.lines, parts };
            walk.follow(self.moves(), self.terrain)?;
        }
        Ok(index)
    }

    /// How many moves the route must have.
    fn moves(&self) -> usize {
        self.answer.findings.moves.unwrap_or(0)
    }

    /// Compares a line apart from its `{letters}`, such as `RRD`. Returns the letters, if any.
    fn check_line(&self, template: &Line, index: usize, here: Point) -> Checked<Option<&str>> {
        let found = self.lines.get(index).copied().unwrap_or("");
        let fixed_texts = self.texts_around_letters(template, here);
        let has_letters = fixed_texts.len() > 1;
        if !has_letters {
            if fixed_texts[0].trim_ascii_end() == found {
                return Ok(None);
            }
            return Err(self.difference(template, index, here));
        }

        let moves = self.moves();
        let from_letters_on = found.strip_prefix(&fixed_texts[0]).unwrap_or("");
        if let Some(letters) = from_letters_on.get(..moves)
            && fixed_texts.join(letters).trim_ascii_end() == found
        {
            return Ok(Some(letters));
        }
        let printed_moves =
            from_letters_on.bytes().take_while(|letter| b"UDLR".contains(letter)).count();
        if printed_moves > 0 && printed_moves != moves {
            return Err(format!("the route has {} cells, not {}", printed_moves + 1, moves + 1));
        }
        Err(self.difference(template, index, here))
    }

    /// For the template "go {letters}! {moves}" and a route of 2 moves, they are "go " and "! 2".
    fn texts_around_letters(&self, template: &Line, here: Point) -> Vec<String> {
        let stretches = template.pieces.split(|piece| piece.field() == Some(Field::Letters));
        stretches.map(|pieces| self.answer.text(pieces, here)).collect()
    }

    fn difference(&self, template: &Line, index: usize, here: Point) -> String {
        let expected = self.answer.text(&template.pieces, here);
        difference(index, Some(&expected), self.lines.get(index).copied())
    }
}
