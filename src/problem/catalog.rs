//! The built-in problems. `catalog.txt` holds a problem file for each, under a line of its IDs.
//! A line that begins `[ID ID]` belongs to those IDs alone. Where no copy of a statement gave the
//! limits, its file says `confirmed-limits = no`.

use super::Settings;
use crate::support::error::{Error, Result};
use crate::support::wording::typos;

/// The problem whose format is that of an empty problem file.
pub const DEFAULT_ID: &str = "openjudge-2753";
const CATALOG: &str = include_str!("catalog.txt");
const MAX_TYPOS: usize = 3;

pub struct BuiltIn {
    /// The first is the one whose settings these are. The others are copies on other judges.
    pub ids: Vec<&'static str>,
    text: &'static str,
}

impl BuiltIn {
    pub fn settings(&self) -> Result<Settings> {
        let id = self.ids[0];
        let mut text = String::new();
        for line in self.text.lines().filter_map(|line| line_for(id, line)) {
            text += &format!("{line}\n");
        }
        text += &format!("judge = {}", judge_of(id));
        Settings::parse(id, &text)
    }
}

/// The line without its `[ID ID]`, or `None` if it belongs to other IDs.
fn line_for<'a>(id: &str, line: &'a str) -> Option<&'a str> {
    let Some(rest) = line.strip_prefix('[') else { return Some(line) };
    let (owners, line) = rest.split_once(']')?;
    if owners.split(' ').any(|owner| owner == id) { Some(line) } else { None }
}

fn judge_of(id: &str) -> &str {
    match id.split('-').next().unwrap_or(id) {
        "boj" => "baekjoon",
        "bailian" | "cs101" => "openjudge",
        prefix => prefix,
    }
}

pub fn built_ins() -> impl Iterator<Item = BuiltIn> {
    let sections = CATALOG.split("== ").filter_map(|section| section.split_once('\n'));
    sections.map(|(ids, text)| BuiltIn { ids: ids.split(' ').collect(), text })
}

pub fn built_in(id: &str) -> Option<BuiltIn> {
    built_ins().find_map(|mut problem| {
        let index = problem.ids.iter().position(|known| known.eq_ignore_ascii_case(id))?;
        problem.ids.swap(0, index);
        Some(problem)
    })
}

/// The error for a word that is neither an ID nor a file, with the IDs that were probably meant.
pub fn not_built_in(id: &str) -> Error {
    let nearest = nearest_ids(&id.to_lowercase());
    let mut hint = String::from("`maze problems` lists them all");
    if !nearest.is_empty() {
        hint = format!("did you mean {}? {hint}", nearest.join(" or "));
    }
    Error::new(format!("there is no problem {id:?}, and no file of that name")).hint(hint)
}

/// The IDs that `typed` misses by the fewest typos. A problem's title, or a part of its ID such as
/// `2753`, counts as none.
fn nearest_ids(typed: &str) -> Vec<&'static str> {
    let mut fewest_typos = MAX_TYPOS;
    let mut nearest = Vec::new();
    for problem in built_ins() {
        let is_title =
            problem.settings().is_ok_and(|settings| settings.text("title").to_lowercase() == typed);
        for id in problem.ids {
            let distance = if is_title || is_part(typed, id) { 0 } else { typos(typed, id) };
            if distance < fewest_typos {
                fewest_typos = distance;
                nearest.clear();
            }
            if distance == fewest_typos {
                nearest.push(id);
            }
        }
    }
    nearest
}

/// Whether `typed` is inside the ID, or ends in its number as `baekjoon2178` does.
fn is_part(typed: &str, id: &str) -> bool {
    let number = id.rsplit('-').next().unwrap_or(id);
    id.contains(typed) || number.len() > 1 && typed.ends_with(number)
}
