//! A list of characters as a problem file writes it, in which `a-f` is short for `abcdef`.

use super::span::Span;
use crate::support::error::{Error, Result};
use crate::support::symbol::{of_number, plain};
use crate::support::wording::excerpt;

/// The characters of the cells that a list names. In a grid of numbers, it is like `-1,1-3,10`.
pub fn cells_in(list: &str, numbers: Option<Span>) -> Result<String> {
    let Some(span) = numbers else { return Ok(expand(list)) };
    let mut symbols = String::new();
    for word in plain(list).split([',', ' ']).filter(|word| !word.is_empty()) {
        let is_range = expand(word) != word;
        let words = if is_range {
            expand(word).chars().map(String::from).collect()
        } else {
            vec![word.into()]
        };
        for word in words {
            let number = word.parse().ok().filter(|&number| span.contains(number));
            symbols.push(number.and_then(of_number).ok_or(Error::new(format!(
                "expected a number within {span}, and within 60,000 of 0, found `{}`",
                excerpt(&word)
            )))?);
        }
    }
    Ok(symbols)
}

/// Writes out each range: a dash between two letters of one case, or two digits, in rising order.
/// Any other dash is a dash.
pub fn expand(list: &str) -> String {
    let kinds = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
    let is_range = |low, high| low < high && kinds.iter().any(|is| is(&low) && is(&high));
    let (symbols, mut expanded) = (Vec::from_iter(list.chars()), String::new());
    for (index, &symbol) in symbols.iter().enumerate() {
        match symbols[index.saturating_sub(1)..] {
            [low, '-', high, ..] if index > 0 && is_range(low, high) => {
                expanded.extend((low..high).skip(1));
            }
            _ => expanded.push(symbol),
        }
    }
    expanded
}

/// A list that means just these characters. If a dash would make a range, it moves to the end.
pub fn list_of(symbols: &str) -> String {
    if expand(symbols) == symbols { symbols.into() } else { symbols.replace('-', "") + "-" }
}
