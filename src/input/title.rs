//! Tells the lines that people paste around their input from lines of it that are damaged.

use super::alphabet::{Alphabet, Kind};
use crate::support::symbol::narrow;

/// Above the first number, any words are a title, and so is a rule or a code fence.
pub fn may_open(line: &str, alphabet: &Alphabet) -> bool {
    let has_numbers_only = numbers_in(line) > 1 && !line.split(' ').any(starts_with_word);
    is_rule(line, alphabet)
        || line.chars().any(|symbol| is_letter(symbol, alphabet)) && !has_numbers_only
}

/// Further down, passing over a line could lose a case. So a title must be as plain as `Case 2:`.
pub fn may_interrupt(line: &str, alphabet: &Alphabet) -> bool {
    let line = line.replace(" #", " ");
    let is_grid_cell = |symbol: char| {
        matches!(alphabet.kind(symbol), Kind::Open | Kind::Wall) && !symbol.is_ascii_digit()
    };
    let words = line.trim_start_matches('`');
    is_rule(&line, alphabet)
        || starts_with_word(words)
            && words.chars().take(2).any(|symbol| is_letter(symbol, alphabet))
            && numbers_in(words) <= 1
            && !words.contains(is_grid_cell)
}

/// Whether it says that the input is over.
pub fn announces_output(line: &str) -> bool {
    line.to_lowercase().contains("output") || line.contains("输出")
}

fn is_rule(line: &str, alphabet: &Alphabet) -> bool {
    let is_data = |symbol: char| symbol.is_alphanumeric() || alphabet.kind(symbol).is_cell();
    !line.contains(is_data)
}

fn is_letter(symbol: char, alphabet: &Alphabet) -> bool {
    symbol.is_alphabetic() && alphabet.kind(symbol) == Kind::Unknown
}

fn starts_with_word(text: &str) -> bool {
    text.chars().take_while(|symbol| symbol.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 1
}

fn numbers_in(line: &str) -> usize {
    line.split(|symbol| !narrow(symbol).is_ascii_digit()).filter(|run| !run.is_empty()).count()
}
