//! Describes how a wrong output is related to the right answer, if the relation is a simple one.
//!
//! ```text
//!   answer   output         shape
//!   4        debug / 4      the answer is there, among other lines
//!   4        4 / done       more follows it
//!   YES / 3  YES            only the start of the answer
//! ```
//!
//! A shape is a fact about one output, not a guess at the mistake. Any wrong number is off by some
//! amount, so `offset` needs several outputs to say that they are off by a constant.
//!
//! This file lists the shapes. `texts` looks for each of them, and `wording` puts it into words.

mod offset;
#[cfg(test)]
mod tests;
mod texts;
mod wording;

use super::checker::Checker;
use super::run::{Ending, Run};
use super::whitespace::tidy;
pub use offset::Offsets;
use std::mem::discriminant;
use texts::Texts;

#[derive(Debug, PartialEq)]
pub enum Shape {
    /// The whole answer is there, but the run did not end well.
    RightUntilCrash,
    /// `sequel` is the first text after the answer.
    MoreFollows {
        sequel: String,
    },
    /// `first_extra` is the first line that is no part of the answer.
    AmongOtherLines {
        first_extra: String,
        line_number: usize,
    },
    /// Such as "Steps: 4" for "4". `label` is the first such text.
    AfterLabel {
        label: String,
    },
    StopsAfterCase {
        answered: usize,
        cases: usize,
    },
    /// `missing` is the first text of the answer that was not printed.
    OnlyTheStart {
        missing: String,
    },
    /// Such as "2 1" for "1 2".
    Reordered,
    /// Of an answer's several numbers, this one is wrong. `place` counts them from 1.
    OneNumberWrong {
        place: usize,
        numbers: usize,
    },
    /// Under `ties = first`. `order` is that of the steps, such as "DLRU".
    OtherShortestRoute {
        order: String,
    },
}

impl Shape {
    /// Whether the two say the same of a program, apart from the text that they quote.
    pub fn is_like(&self, other: &Shape) -> bool {
        match self {
            Shape::OneNumberWrong { .. } => self == other,
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// `None` if the output is right, or is wrong in no simple way.
    pub fn of(checker: &Checker<'_>, run: &Run) -> Option<Shape> {
        let texts = Texts { checker, answer: tidy(checker.expected), output: tidy(&run.stdout) };
        if texts.answer.is_empty() || texts.output.is_empty() {
            return None;
        }
        let is_right = texts.is_right(&texts.output);
        match run.ending {
            Ending::Finished if !is_right => texts.shape(),
            // We have only the start of this output, and can speak only of that.
            Ending::TooMuchOutput => texts.more_follows(),
            // A crash may lose the end of the output, so a short one says nothing of the program.
            Ending::Crashed(_) if is_right => Some(Shape::RightUntilCrash),
            _ => None,
        }
    }
}
