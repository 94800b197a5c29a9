//! Tells the text that people paste around their input from the input itself.
//!
//! A title is any line that is not data, such as `Sample Input`, `---` or a code fence. Titles are
//! skipped, so a damaged line of data must never be mistaken for one. Surplus is data that follows
//! the last case. It only earns a warning, so the search for it never waits for more input.

use super::alphabet::{Alphabet, Kind, digit};
use super::source::Wait;
use super::text::Text;

/// Above the first number, any words are a title, and so is a divider or a code fence.
pub fn is_title_before_data(line: &str, alphabet: &Alphabet) -> bool {
    let has_numbers_only = count_numbers(line) > 1 && !line.split(' ').any(starts_with_word);
    is_divider(line, alphabet)
        || line.chars().any(|symbol| is_letter(symbol, alphabet)) && !has_numbers_only
}

/// Once the data has begun, skipping a line could lose a case. So a title must then be as
/// unmistakable as `Case 2:`.
pub fn is_title_within_data(line: &str, alphabet: &Alphabet) -> bool {
    let line = line.replace(" #", " ");
    let is_grid_cell = |symbol: char| {
        matches!(alphabet.kind(symbol), Kind::Open | Kind::Wall) && !symbol.is_ascii_digit()
    };
    let words = line.trim_start_matches('`');
    is_divider(&line, alphabet)
        || starts_with_word(words)
            && words.chars().take(2).any(|symbol| is_letter(symbol, alphabet))
            && count_numbers(words) <= 1
            && !words.contains(is_grid_cell)
}

/// Whether a title such as `Sample Output` says that the input is over.
pub fn announces_output(line: &str) -> bool {
    line.to_lowercase().contains("output") || line.contains("输出")
}

/// Whether the line is only punctuation, such as `---`.
fn is_divider(line: &str, alphabet: &Alphabet) -> bool {
    let is_data = |symbol: char| symbol.is_alphanumeric() || alphabet.kind(symbol).is_cell();
    !line.contains(is_data)
}

/// Whether it is a letter that the problem does not use for cells.
fn is_letter(symbol: char, alphabet: &Alphabet) -> bool {
    symbol.is_alphabetic() && alphabet.kind(symbol) == Kind::Unknown
}

/// A word is two or more ASCII letters, or one letter of a script such as Chinese. That is why
/// this counts bytes.
fn starts_with_word(text: &str) -> bool {
    text.chars().take_while(|symbol| symbol.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 1
}

fn count_numbers(line: &str) -> usize {
    line.split(|symbol| digit(symbol).is_none()).filter(|run| !run.is_empty()).count()
}

/// Data that follows the last case, with its line.
#[derive(Clone, Copy)]
pub enum Surplus {
    Row(usize),
    Numbers(usize),
}

/// Finds the first spare row, or else the first spare line of numbers. Words such as "Sample
/// Output" end the search.
pub fn find_surplus(text: &mut Text<'_>, alphabet: &Alphabet, has_grid: bool) -> Option<Surplus> {
    let kind = |symbol| alphabet.kind(symbol);
    let mut numbers = None;
    while let Ok(Some(_)) = text.skip_while(Wait::Never, |symbol| kind(symbol).is_whitespace()) {
        let (mut is_row, mut is_numbers, mut has_digit) = (has_grid, true, false);
        let stop = text.skip_while(Wait::Never, |symbol| {
            if !kind(symbol).is_whitespace() {
                has_digit |= digit(symbol).is_some();
                is_row &= kind(symbol).is_cell();
                is_numbers &= digit(symbol).is_some() || "-,".contains(symbol);
            }
            kind(symbol) != Kind::LineEnd && !is_letter(symbol, alphabet)
        });
        if stop.ok()?.is_some_and(char::is_alphabetic) {
            break;
        } else if is_row {
            return Some(Surplus::Row(text.line()));
        } else if is_numbers && has_digit {
            numbers.get_or_insert(Surplus::Numbers(text.line()));
        }
    }
    numbers
}
