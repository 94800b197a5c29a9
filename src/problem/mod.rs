//! Judge problems as data, and the text of their answers.

mod answer;
mod describe;
mod lookup;
mod table;

pub use answer::{Notation, Part};
pub use lookup::find;
pub use table::PROBLEMS;

use crate::input::Format;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// The first is the main one; the others are copies of the problem on other judges.
    pub ids: &'static [&'static str],
    pub title: &'static str,
    pub format: Format,
    /// What to print when there is a route.
    pub answer: &'static [Part],
    pub no_route: &'static str,
    pub promises: Promises,
}

/// What the judge's own input is like. We answer any input; `stress` keeps to these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promises {
    pub smallest_side: usize,
    pub largest_side: usize,
    /// In one input, where the format has several.
    pub most_cases: usize,
    pub routes: Routes,
    pub open_ends: bool,
    pub distinct_ends: bool,
    pub wall_all_round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Routes {
    MaybeNone,
    AtLeastOne,
    OneShortest,
}

impl Problem {
    pub const DEFAULT: Problem = PROBLEMS[0];

    pub fn id(&self) -> &'static str {
        self.ids[0]
    }
}
