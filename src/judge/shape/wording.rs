//! Each shape in words, to follow `Observed: `. There is no full stop, since evidence may follow.

use super::Shape;
use crate::support::wording::excerpt;
use std::fmt;

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Shape::RightUntilCrash => {
                write!(out, "it prints the whole right answer, but does not exit with status 0")
            }
            Shape::MoreFollows { sequel } => {
                let sequel = excerpt(sequel);
                write!(out, "it prints the right answer, but extra output follows it: `{sequel}`")
            }
            Shape::AmongOtherLines { first_extra, line_number } => {
                write!(out, "the right answer is there among other lines; ")?;
                if first_extra.is_empty() {
                    write!(out, "line {line_number} is an extra blank line")
                } else {
                    write!(out, "line {line_number}, `{}`, is extra", excerpt(first_extra))
                }
            }
            Shape::AfterLabel { label } => {
                let label = excerpt(label);
                write!(out, "the right answer is there, after extra text on its line: `{label}`")
            }
            Shape::StopsAfterCase { answered, cases } => {
                write!(
                    out,
                    "its output is right so far, but stops after case {answered} of {cases}"
                )
            }
            Shape::OnlyTheStart { missing } => write!(
                out,
                "its output is only the start of the right answer, and stops before `{}`",
                excerpt(missing)
            ),
            Shape::Reordered => {
                write!(out, "it prints all that the right answer has, but in another order")
            }
            Shape::OneNumberWrong { place, numbers } => {
                write!(out, "of the answer's {numbers} numbers, only number {place} is wrong")
            }
            Shape::OtherShortestRoute { order } => write!(
                out,
                "its route is a shortest one, but a tie must go to the first in the order of the steps, {}",
                excerpt(order)
            ),
        }
    }
}
