//! Cuts the lines of a sample into words and numbers.

use crate::support::symbol::{self, is_blank};

/// The lines of an input that are not empty, each split at its blanks and commas.
pub fn of_lines(text: &str) -> Vec<Vec<&str>> {
    let is_separator = |symbol| is_blank(symbol) || symbol == ',';
    let tokens = |line| Vec::from_iter(str::split(line, is_separator).filter(|it| !it.is_empty()));
    symbol::lines(text).map(tokens).filter(|line| !line.is_empty()).collect()
}

/// The values of the tokens, if all are whole numbers.
pub fn as_numbers(tokens: &[&str]) -> Option<Vec<i64>> {
    tokens.iter().map(|token| symbol::plain(token).parse().ok()).collect()
}

/// The texts around the whole numbers of a line, and those numbers. `Case 1: -5` gives the texts
/// `Case `, `: ` and an empty one, and the numbers `1` and `-5`.
pub fn split_at_numbers(mut line: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut texts, mut numbers) = (Vec::new(), Vec::new());
    while let Some(first_digit) = line.find(|it: char| it.is_ascii_digit()) {
        let rest = line[first_digit..].trim_start_matches(|it: char| it.is_ascii_digit());
        let text = line[..first_digit].strip_suffix('-').unwrap_or(&line[..first_digit]);
        texts.push(text);
        numbers.push(&line[text.len()..line.len() - rest.len()]);
        line = rest;
    }
    texts.push(line);
    (texts, numbers)
}
