//! The key `promise`: a number about each case that the statement keeps within a range, as in
//! `promise = {regions} 2..` for "there are at least two islands".

use super::field::Field;
use super::format::Format;
use crate::grid::Maze;
use crate::search::{Algorithm, Question, Target};
use crate::support::error::{Error, Result};
use crate::support::symbol::plain;
use crate::support::wording::expected;
use std::fmt;

/// The numbers that a promise may be about.
const FIELDS: [Field; 7] = [
    Field::Regions,
    Field::Largest,
    Field::Reached,
    Field::Unreached,
    Field::Goals,
    Field::Moves,
    Field::Cells,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promise {
    pub field: Field,
    pub least: usize,
    /// `usize::MAX` if the range has no upper end.
    pub most: usize,
}

impl Promise {
    pub fn parse(text: &str, format: &Format) -> Result<Promise> {
        let Some(promise) = parse_parts(&plain(text).replace(' ', "")) else {
            let names = FIELDS.map(|field| format!("{{{}}}", field.name())).join(", ");
            let hint = format!("name one of {names}, and then N, N.., ..N or N..M");
            return Err(expected("a placeholder and a range, as `{regions} 2..`", text).hint(hint));
        };
        if let Some(need) = promise.unmet_need(format) {
            return Err(Error::new(format!("{{{}}} needs {need}", promise.field.name())));
        }
        Ok(promise)
    }

    /// What a problem must have for this number to mean something, if it lacks that.
    fn unmet_need(self, format: &Format) -> Option<&'static str> {
        match self.field {
            Field::Regions | Field::Largest if !format.goes_both_ways() => {
                Some("steps that can each be taken back")
            }
            Field::Reached | Field::Unreached if format.starts.is_empty() => {
                Some("a start: give `from`")
            }
            Field::Goals if format.target() != Target::NearestGoal => Some("goals: give `to`"),
            Field::Moves | Field::Cells if format.target() == Target::Nothing => {
                Some("a goal: give `to`")
            }
            _ => None,
        }
    }

    /// The number that it is about. `None` for the length of a route, if there is no route.
    pub fn measure(self, maze: &Maze, target: Target) -> Option<usize> {
        if matches!(self.field, Field::Moves | Field::Cells) {
            self.length_of_route(maze.clone(), target)
        } else {
            // Only a route follows the rules. The other numbers are about walls alone.
            Some(self.count_in(Maze { rules: None, ..maze.clone() }))
        }
    }

    fn length_of_route(self, mut maze: Maze, target: Target) -> Option<usize> {
        let pays_for_start = self.field == Field::Cells;
        let question = Question { target, pays_for_start, ..Question::LENGTH };
        let findings = Algorithm::Auto.ask(question, &mut maze);
        let moves = findings.moves?;
        Some(if pays_for_start { findings.cells() } else { moves })
    }

    fn count_in(self, mut maze: Maze) -> usize {
        let question = match self.field {
            Field::Regions | Field::Largest => Question::REGIONS,
            _ => Question { reached: true, goals: true, open_cells: true, ..Question::LENGTH },
        };
        let findings = Algorithm::Auto.ask(question, &mut maze);
        match self.field {
            Field::Regions => findings.regions.count,
            Field::Largest => findings.regions.largest,
            Field::Reached => findings.reached,
            Field::Unreached => findings.open_cells - findings.reached,
            _ => findings.goals,
        }
    }

    pub fn allows(self, number: usize) -> bool {
        (self.least..=self.most).contains(&number)
    }

    /// Such as "at least 2".
    pub fn range_in_words(self) -> String {
        match (self.least, self.most) {
            (least, most) if least == most => least.to_string(),
            (least, usize::MAX) => format!("at least {least}"),
            (0, most) => format!("at most {most}"),
            (least, most) => format!("from {least} to {most}"),
        }
    }
}

/// `text` is such as `{regions}2..`, with no blanks.
fn parse_parts(text: &str) -> Option<Promise> {
    let (name, range) = text.strip_prefix('{')?.split_once('}')?;
    let field = Field::named(name).filter(|field| FIELDS.contains(field))?;
    let (low, high) = range.split_once("..").unwrap_or((range, range));
    if low.is_empty() && high.is_empty() {
        return None;
    }
    let least = if low.is_empty() { 0 } else { low.parse().ok()? };
    let most = if high.is_empty() { usize::MAX } else { high.parse().ok()? };
    if least <= most { Some(Promise { field, least, most }) } else { None }
}

/// As a problem file writes it.
impl fmt::Display for Promise {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{{{}}} ", self.field.name())?;
        match (self.least, self.most) {
            (least, most) if least == most => write!(out, "{least}"),
            (least, usize::MAX) => write!(out, "{least}.."),
            (0, most) => write!(out, "..{most}"),
            (least, most) => write!(out, "{least}..{most}"),
        }
    }
}
