//! Judge problems as data, and the text of their answers.

mod answer;

pub use answer::{Notation, Part};

use crate::input::Format;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    pub format: Format,
    /// What to print when there is a route.
    pub answer: &'static [Part],
    pub no_route: &'static str,
}

impl Problem {
    pub const DEFAULT: Problem =
        Problem { format: Format::PLAIN, answer: &[Part::Cells], no_route: "-1" };
}
