//! Tells the text that people paste around their input from the input itself.
//!
//! A title is any line that is not data, such as `Sample Input`, `---` or a code fence. Titles are
//! skipped, so a damaged line of data must never be mistaken for one.

use super::alphabet::{Alphabet, Kind};
use super::digits::{count_numbers, is_digit, is_separator};
use crate::support::symbol::narrow;

/// Above the first number, any words are a title, and so is a divider or a code fence.
pub fn is_title_before_data(line: &str, alphabet: &Alphabet) -> bool {
    let has_numbers_only = count_numbers(line) > 1 && !line.split(' ').any(starts_with_word);
    let has_letters = line.chars().any(|symbol| alphabet.is_letter(symbol));
    is_divider(line, alphabet) || (has_letters && !has_numbers_only)
}

/// Whether `rest`, which follows a number, may make that number the start of a title such as
/// `2753 - Maze`, `1792:迷宫` or `1076. 迷宫问题`.
pub fn may_continue_title(rest: &str, alphabet: &Alphabet) -> bool {
    let is_data = |symbol| alphabet.kind(symbol) != Kind::Unknown || is_digit(symbol);
    let dot_follows = rest.starts_with(|symbol| narrow(symbol) == '.');
    let data_follows = rest.trim_start_matches(is_separator).starts_with(is_data);
    dot_follows || !data_follows
}

/// Once the data has begun, skipping a line could lose a case. So a title must then be as
/// unmistakable as `Case 2:`.
pub fn is_title_within_data(line: &str, alphabet: &Alphabet) -> bool {
    // The `#` of `Case #2` is no wall.
    let line = line.replace(" #", " ");
    if is_divider(&line, alphabet) {
        return true;
    }
    let is_grid_cell =
        |symbol: char| alphabet.kind(symbol).is_floor_or_wall() && !symbol.is_ascii_digit();
    let words = line.trim_start_matches('`');
    starts_with_word(words)
        && words.chars().take(2).any(|symbol| alphabet.is_letter(symbol))
        && count_numbers(words) <= 1
        && !words.contains(is_grid_cell)
}

/// Whether the line may be a row with a typing error, such as `O..`. It has an open cell or a wall,
/// and is either mostly cells, or one unbroken run that is as long as a row.
pub fn resembles_row(line: &str, alphabet: &Alphabet, cols: usize) -> bool {
    let is_ordinary = |kind: Kind| kind.is_floor_or_wall() || kind == Kind::Ellipsis;
    if !alphabet.kinds_in(line).any(is_ordinary) {
        return false;
    }
    let length = alphabet.kinds_in(line).count();
    let cells = alphabet.kinds_in(line).filter(|kind| kind.is_cell()).count();
    if cells == length {
        return true;
    }
    // `### Note` is a heading in Markdown.
    if let Some((_, last_part)) = line.trim_end().rsplit_once(' ')
        && starts_with_word(last_part)
    {
        return false;
    }
    2 * cells >= length || length == cols
}

/// Whether the line may be the first row of a maze that has no header.
pub fn may_start_grid(line: &str, alphabet: &Alphabet, cols: usize) -> bool {
    if resembles_row(line, alphabet, cols) && !announces_output(line) {
        return true;
    }
    starts_with_cells(line, alphabet)
}

/// Whether `may_start_grid` holds for every line that begins with `text`.
pub fn surely_starts_grid(text: &str, alphabet: &Alphabet) -> bool {
    let may_become_word = text.chars().count() == 1 && text.starts_with(char::is_alphabetic);
    !may_become_word && starts_with_cells(text, alphabet)
}

fn starts_with_cells(line: &str, alphabet: &Alphabet) -> bool {
    // A title may start with a cell too, as `Sample` starts with `S`.
    line.starts_with(|symbol| alphabet.kind(symbol).is_cell())
        && !is_title_within_data(line, alphabet)
}

/// Whether it is a title such as `Sample Output`.
pub fn announces_output(line: &str) -> bool {
    line.to_lowercase().contains("output") || line.contains("输出")
}

pub fn announces_input(line: &str) -> bool {
    line.to_lowercase().contains("input") || line.contains("输入")
}

/// Whether the line is only punctuation, such as `---`.
fn is_divider(line: &str, alphabet: &Alphabet) -> bool {
    !line.contains(|symbol: char| symbol.is_alphanumeric() || alphabet.kind(symbol).is_cell())
}

/// A word is two or more ASCII letters, or one letter of a script such as Chinese. That is why
/// this counts bytes.
fn starts_with_word(text: &str) -> bool {
    let letters = text.chars().take_while(|symbol| symbol.is_alphabetic());
    let bytes: usize = letters.map(char::len_utf8).sum();
    bytes > 1
}
