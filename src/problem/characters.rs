//! A list of characters as a problem file writes it, in which `a-f` is short for `abcdef`.

use super::span::Span;
use crate::support::error::{Error, Result};
use crate::support::symbol::{of_number, plain};
use crate::support::wording::excerpt;

/// The characters of the cells that a list names. In a grid of numbers, it is like `-1,1-3,10`.
pub fn cells_in(list: &str, cell_range: Option<Span>) -> Result<String> {
    let Some(cell_range) = cell_range else { return Ok(expand(list)) };
    let mut symbols = String::new();
    for word in plain(list).split([',', ' ']).filter(|word| !word.is_empty()) {
        let Some(numbers) = parse_numbers(word, cell_range) else {
            let expected = format!("expected a number within {cell_range}, and within 60,000 of 0");
            return Err(Error::new(format!("{expected}, found `{}`", excerpt(word))));
        };
        symbols.extend((numbers.low..=numbers.high).filter_map(of_number));
    }
    Ok(symbols)
}

/// One number such as `-1`, or a range such as `1-3`.
fn parse_numbers(word: &str, cell_range: Span) -> Option<Span> {
    let numbers = match word.split_once('-') {
        // A dash at the start is a sign.
        Some((low, high)) if !low.is_empty() => {
            Span { low: low.parse().ok()?, high: high.parse().ok()? }
        }
        _ => Span::only(word.parse().ok()?),
    };
    let can_be_named = |number| cell_range.contains(number) && of_number(number).is_some();
    let is_valid =
        numbers.low <= numbers.high && can_be_named(numbers.low) && can_be_named(numbers.high);
    if is_valid { Some(numbers) } else { None }
}

/// Writes out each range. Any other dash is a dash.
pub fn expand(list: &str) -> String {
    let symbols: Vec<char> = list.chars().collect();
    let mut expanded = String::new();
    for (index, &symbol) in symbols.iter().enumerate() {
        let is_inner_dash = symbol == '-' && index > 0 && index + 1 < symbols.len();
        if is_inner_dash && is_range(symbols[index - 1], symbols[index + 1]) {
            // The dash of `a-d` stands for `bc`.
            expanded.extend((symbols[index - 1]..symbols[index + 1]).skip(1));
        } else {
            expanded.push(symbol);
        }
    }
    expanded
}

/// A range runs upward between two small letters, two capitals or two digits.
fn is_range(low: char, high: char) -> bool {
    let is_one_kind = low.is_ascii_lowercase() && high.is_ascii_lowercase()
        || low.is_ascii_uppercase() && high.is_ascii_uppercase()
        || low.is_ascii_digit() && high.is_ascii_digit();
    is_one_kind && low < high
}

/// A list that means just these characters. If a dash would make a range, it moves to the end.
pub fn list_of(symbols: &str) -> String {
    if expand(symbols) == symbols { symbols.into() } else { symbols.replace('-', "") + "-" }
}
