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
        // A dash that is not a sign makes a range.
        let ends = word.split_once('-').filter(|(low, _)| !low.is_empty()).unwrap_or((word, word));
        let number = |text: &str| {
            text.parse().ok().filter(|&it| span.contains(it) && of_number(it).is_some())
        };
        let Some((low, high)) =
            number(ends.0).zip(number(ends.1)).filter(|(low, high)| low <= high)
        else {
            let expected = format!("expected a number within {span}, and within 60,000 of 0");
            return Err(Error::new(format!("{expected}, found `{}`", excerpt(word))));
        };
        symbols.extend((low..=high).filter_map(of_number));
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
