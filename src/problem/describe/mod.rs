//! A problem, put into words.
//!
//! `maze problems` shows this, so that a user can compare it with the judge's statement. It is made
//! from the same values that the reader and the solver use, and so cannot drift from them.

mod input;
mod judge;
mod moves;
mod output;

use super::Problem;
use crate::support::symbol::number_of;

/// A label, such as "Cells", and its text.
pub type Entry = (&'static str, String);

pub fn describe(problem: &Problem) -> Vec<Entry> {
    let mut page = input::describe(problem.format());
    page.extend(moves::describe(problem));
    page.extend(output::describe(problem));
    page.extend(judge::describe(problem));
    page
}

/// Characters, or the numbers that they stand for, in backquotes.
fn quoted_list(symbols: impl IntoIterator<Item = char>) -> String {
    let mut names = String::new();
    for symbol in symbols {
        match number_of(symbol) {
            Some(number) if !symbol.is_ascii() => names += &format!(" {number} "),
            _ => names.push(symbol),
        }
    }
    // A blank that stands alone is the cell itself.
    let is_one_character = names.len() == 1;
    if is_one_character { format!("`{names}`") } else { format!("`{}`", names.trim()) }
}
