//! The built-in problems. `catalog.txt` holds a problem file for each, under a line of its IDs.
//! A line that begins `[ID ID]` belongs to those IDs alone.

use super::Settings;
use crate::support::error::{Error, Result};
use crate::support::wording::typos;

/// The problem whose format is that of an empty problem file.
pub const DEFAULT_ID: &str = "openjudge-2753";
const CATALOG: &str = include_str!("catalog.txt");
/// No copy of these statements gave their limits.
const UNCONFIRMED: &str = "openjudge-6264 openjudge-7084 poj-3984 poj-1979 acwing-844 uva-532 \
    atcoder-atc001-a atcoder-abc088-d luogu-b3625 luogu-p1596 boj-6593 hdu-1312";
const MAX_TYPOS: usize = 3;

pub struct BuiltIn {
    /// The first is the one whose settings these are. The others are copies on other judges.
    pub ids: Vec<&'static str>,
    text: &'static str,
}

impl BuiltIn {
    pub fn settings(&self) -> Result<Settings> {
        let id = self.ids[0];
        let own_lines = self.text.lines().filter_map(|line| {
            let Some(rest) = line.strip_prefix('[') else { return Some(line) };
            let (ids, line) = rest.split_once(']')?;
            ids.split(' ').any(|it| it == id).then_some(line)
        });
        let judge = match id.split('-').next().unwrap_or(id) {
            "boj" => "baekjoon",
            "bailian" | "cs101" => "openjudge",
            prefix => prefix,
        };
        Settings::parse(id, &format!("{}\njudge = {judge}", Vec::from_iter(own_lines).join("\n")))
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

pub fn has_unconfirmed_limits(id: &str) -> bool {
    UNCONFIRMED.split(' ').any(|it| it == id)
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
    let guess =
        if nearest.is_empty() { "" } else { &format!("did you mean {}? ", nearest.join(" or ")) };
    let hint = format!("{guess}`maze problems` lists them all");
    Error::new(format!("there is no problem {id:?}, and no file of that name")).hint(hint)
}
