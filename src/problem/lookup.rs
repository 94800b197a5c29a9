//! Finds the built-in problems that someone may mean, who has not typed an exact ID.

use super::catalog::{BuiltIn, built_ins};
use crate::support::error::Error;
use crate::support::symbol::plain;
use crate::support::wording::typos;

/// An ID may be missed by this many typos, or by half of what was typed if that is more.
const MAX_TYPOS: usize = 3;
/// More would not fit on a line.
const MOST_SUGGESTIONS: usize = 5;

/// The problems whose ID or title holds the word, in any letter case.
pub fn built_ins_with(word: &str) -> Vec<BuiltIn> {
    let word = plain(word).to_lowercase();
    built_ins().filter(|problem| mentions(problem, &word)).collect()
}

fn mentions(problem: &BuiltIn, word: &str) -> bool {
    if problem.id.contains(word) {
        return true;
    }
    let Ok(settings) = problem.settings() else { return false };
    plain(settings.text("title")).to_lowercase().contains(word)
}

/// The error for a word that is neither an ID nor a file, with the IDs that were probably meant.
pub fn not_built_in(id: &str) -> Error {
    let mut nearest = nearest_ids(&plain(id).to_lowercase());
    nearest.truncate(MOST_SUGGESTIONS);
    let mut hint =
        String::from("`maze problems` lists them all, and `maze problems WORD` searches");
    if !nearest.is_empty() {
        hint = format!("did you mean {}? {hint}", nearest.join(" or "));
    }
    Error::new(format!("there is no problem {id:?}, and no file of that name")).hint(hint)
}

/// The IDs that `typed` misses by the fewest typos. A part of an ID or a title, such as `2753`,
/// counts as no typo at all.
fn nearest_ids(typed: &str) -> Vec<&'static str> {
    let mut fewest_typos = MAX_TYPOS.max(typed.len() / 2);
    let mut nearest = Vec::new();
    for problem in built_ins() {
        let is_named = mentions(&problem, typed) || has_number_of(typed, problem.id);
        let distance = if is_named { 0 } else { typos(typed, problem.id) };
        if distance < fewest_typos {
            fewest_typos = distance;
            nearest.clear();
        }
        if distance == fewest_typos {
            nearest.push(problem.id);
        }
    }
    nearest
}

/// Whether `typed` ends in the number of the ID, as `baekjoon2178` and `problem/2178` do.
fn has_number_of(typed: &str, id: &str) -> bool {
    let number = id.rsplit('-').next().unwrap_or(id);
    let Some(before) = typed.strip_suffix(number) else { return false };
    number.len() > 1 && !before.ends_with(|symbol: char| symbol.is_ascii_digit())
}
