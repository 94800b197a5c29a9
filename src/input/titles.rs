//! Tells the text that people paste around their input from the input itself.
//!
//! A title is any line that is not data, such as `Sample Input`, `---` or a code fence. Titles are
//! skipped, so a damaged line of data must never be mistaken for one.

use super::alphabet::{Alphabet, Kind, digit};

/// Above the first number, any words are a title, and so is a divider or a code fence.
pub fn is_title_before_data(line: &str, alphabet: &Alphabet) -> bool {
    let has_numbers_only = count_numbers(line) > 1 && !line.split(' ').any(starts_with_word);
    is_divider(line, alphabet)
        || line.chars().any(|symbol| alphabet.is_letter(symbol)) && !has_numbers_only
}

/// Once the data has begun, skipping a line could lose a case. So a title must then be as
/// unmistakable as `Case 2:`.
pub fn is_title_within_data(line: &str, alphabet: &Alphabet) -> bool {
    let line = line.replace(" #", " ");
    let is_grid_cell =
        |symbol: char| alphabet.kind(symbol).is_floor_or_wall() && !symbol.is_ascii_digit();
    let words = line.trim_start_matches('`');
    is_divider(&line, alphabet)
        || starts_with_word(words)
            && words.chars().take(2).any(|symbol| alphabet.is_letter(symbol))
            && count_numbers(words) <= 1
            && !words.contains(is_grid_cell)
}

/// Whether the line may be a row with a typing error, such as `O..`. It has an open cell or a wall,
/// and is either mostly cells, or one unbroken run that is as long as a row.
pub fn resembles_row(line: &str, alphabet: &Alphabet, cols: usize) -> bool {
    let kinds = || line.chars().map(|it| alphabet.kind(it)).filter(|&kind| kind != Kind::Blank);
    let (length, cells) = (kinds().count(), kinds().filter(|kind| kind.is_cell()).count());
    // `### Note` is a heading in Markdown.
    let ends_with_word = line.trim_end().split(' ').skip(1).last().is_some_and(starts_with_word);
    kinds().any(|kind| kind.is_floor_or_wall() || kind == Kind::Ellipsis)
        && (cells == length || !ends_with_word && (2 * cells >= length || length == cols))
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
    text.chars().take_while(|symbol| symbol.is_alphabetic()).map(char::len_utf8).sum::<usize>() > 1
}

pub fn count_numbers(line: &str) -> usize {
    line.split(|symbol| digit(symbol).is_none()).filter(|run| !run.is_empty()).count()
}
