//! The built-in problems. `catalog.txt` holds a problem file for each, under a line of its IDs.

use super::Settings;
use crate::support::error::{Error, Result};
use crate::support::wording::typos;

/// The problem whose format is that of an empty problem file.
pub const DEFAULT_ID: &str = "openjudge-2753";
const CATALOG: &str = include_str!("catalog.txt");
const MAX_TYPOS: usize = 3;

pub struct BuiltIn {
    /// The first is the main one; the others are copies of the problem on other judges.
    pub ids: Vec<&'static str>,
    text: &'static str,
}

impl BuiltIn {
    pub fn settings(&self) -> Result<Settings> {
        Settings::parse(self.ids[0], self.text)
    }
}

pub fn built_ins() -> impl Iterator<Item = BuiltIn> {
    let sections = CATALOG.split("== ").filter_map(|section| section.split_once('\n'));
    sections.map(|(ids, text)| BuiltIn { ids: ids.split(' ').collect(), text })
}

pub fn built_in(id: &str) -> Option<BuiltIn> {
    built_ins().find(|problem| problem.ids.iter().any(|known| known.eq_ignore_ascii_case(id)))
}

/// The error for a word that is neither an ID nor a file, with the IDs that were probably meant.
pub fn not_built_in(id: &str) -> Error {
    let typed = id.to_lowercase();
    // An ID also matches by a part of it, such as `2753`, and by its problem's title.
    let mut candidates = Vec::new();
    for problem in built_ins() {
        let is_title = problem.settings().is_ok_and(|it| it.text("title").to_lowercase() == typed);
        for known in problem.ids {
            let number = known.rsplit('-').next().unwrap_or(known);
            let is_part = known.contains(&typed) || number.len() > 1 && typed.ends_with(number);
            candidates.push((if is_title || is_part { 0 } else { typos(&typed, known) }, known));
        }
    }
    let fewest = candidates.iter().fold(MAX_TYPOS, |fewest, &(typos, _)| fewest.min(typos));
    let nearest = Vec::from_iter(candidates.iter().filter(|it| it.0 == fewest).map(|it| it.1));
    let mut hint = String::from("`maze problems` lists them all");
    if !nearest.is_empty() {
        hint = format!("did you mean {}? {hint}", nearest.join(" or "));
    }
    Error::new(format!("there is no problem {id:?}, and no file of that name")).hint(hint)
}
