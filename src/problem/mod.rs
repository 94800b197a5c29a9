//! A problem is a few lines of text. This module turns them into a value that is always valid.
//!
//! ```text
//!   a file, the catalog ──▶ Settings ──▶ Problem ──▶ Format      how a maze is written down
//!                flags ──▶ (key = value)           ├▶ Line       what to print
//!                                                  └▶ Promises   what the judge's input is like
//! ```
//!
//! A problem keeps its settings. So it can be printed as a file again, and a variation of it is
//! the same settings with one key changed.

mod adjust;
mod answer;
mod bulk;
mod catalog;
mod describe;
mod ends;
mod format;
mod keys;
mod layout;
mod promises;
mod sense;
mod settings;
mod template;
#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use catalog::{DEFAULT_ID, built_in, built_ins, not_built_in};
pub use ends::{Edge, End, Role};
pub use format::{Format, Repeat};
pub use keys::{KEYS, Topic};
pub use layout::Word;
pub use promises::{Promises, Solvable};
pub use settings::Settings;
pub use template::{Field, Line, Piece};

use crate::support::error::Result;

/// The fields are private, so that only `new` can make one.
#[derive(Clone, Debug)]
pub struct Problem {
    settings: Settings,
    format: Format,
    answer: Vec<Line>,
    otherwise: Vec<Line>,
    promises: Promises,
    /// Whether, of several shortest routes, only the first is right.
    takes_first_route: bool,
}

impl Settings {
    /// Refuses a value that is wrong whatever the other keys may turn out to be.
    pub fn check_each(&self) -> Result<()> {
        self.all("input", layout::Layout::parse)?;
        // These make sense only together, so some of them may still be missing.
        let mut alone = self.clone();
        ["input", "size", "base", "open", "wall", "from", "to"]
            .iter()
            .for_each(|key| alone.unset(key));
        Problem::new(alone).map(drop).or_else(|_| Problem::new(self.clone()).map(drop))
    }
}

impl Problem {
    pub fn new(settings: Settings) -> Result<Problem> {
        let answer = settings.all("answer", Line::parse)?;
        let otherwise = settings.all("otherwise", Line::parse_otherwise)?;
        let prints = |fields: &[Field]| {
            answer.iter().flat_map(Line::fields).any(|field| fields.contains(&field))
        };
        let floods = prints(&[Field::Reached, Field::Distances]);
        let needs_goal = !floods && !prints(&[Field::Regions, Field::Largest]);
        let has_goal = needs_goal
            || settings.has("to")
            || settings.text("input").to_lowercase().contains("goal");
        let format = Format::new(&settings, [floods || has_goal, needs_goal])?;
        let promises = Promises::new(&settings, &format)?;
        let takes_first_route = settings.choice("ties", &[("any", false), ("first", true)])?;
        let problem = Problem { settings, format, answer, otherwise, promises, takes_first_route };
        problem.check_sense().map(|()| problem)
    }

    /// Its ID, or the path of its file.
    pub fn name(&self) -> &str {
        self.settings.name()
    }

    pub fn title(&self) -> &str {
        self.settings.text("title")
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    /// What to print when there is a route.
    pub fn answer(&self) -> &[Line] {
        &self.answer
    }

    /// What to print when there is none.
    pub fn otherwise(&self) -> &[Line] {
        &self.otherwise
    }

    pub fn promises(&self) -> &Promises {
        &self.promises
    }

    /// Whether a route other than ours can be right.
    pub fn takes_any_route(&self) -> bool {
        self.prints_route()
            && !self.takes_first_route
            && self.promises.solvable != Solvable::Uniquely
    }

    pub fn prints(&self, field: Field) -> bool {
        self.answer.iter().any(|line| line.has(field))
    }

    pub fn prints_route(&self) -> bool {
        self.answer.iter().flat_map(Line::fields).any(Field::is_of_route)
    }
}
