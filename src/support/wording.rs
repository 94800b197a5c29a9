//! Small helpers for the text of messages.

use crate::support::error::{Error, Result};
use crate::support::lossless;
use crate::support::symbol::plain;

/// A message shows at most this many characters of a line, which may have millions.
const EXCERPT_LENGTH: usize = 200;
/// Of two long lines, this many characters are shown before the first difference.
const CONTEXT_LENGTH: usize = 20;

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// The start of a line of the user's, safe to print: invisible and control characters are escaped,
/// and so are bytes that are not UTF-8.
pub fn excerpt(line: &str) -> String {
    let mut shown = String::new();
    for (index, symbol) in line.chars().enumerate() {
        if index == EXCERPT_LENGTH {
            return shown + " [and more]";
        }
        if let Some(byte) = lossless::byte_behind(symbol) {
            shown += &format!("\\x{byte:02x}");
            continue;
        }
        match symbol {
            '\t' => shown.push(' '),
            ' '..='~' => shown.push(symbol),
            _ => shown.extend(symbol.escape_debug()),
        }
    }
    shown
}

/// The error for a text of the user's that is not `what` it should be.
pub fn expected(what: &str, found: &str) -> Error {
    Error::new(format!("expected {what}, found `{}`", excerpt(found)))
}

/// Says that two texts first differ at the line with this index. `None` stands for a text's end.
pub fn difference(index: usize, expected: Option<&str>, found: Option<&str>) -> String {
    let same = common_prefix_length(expected.unwrap_or(""), found.unwrap_or(""));
    let mut place = format!("line {}", index + 1);
    let mut skipped = 0;
    if same > 2 * CONTEXT_LENGTH {
        place += &format!(", character {}", same + 1);
        skipped = same - CONTEXT_LENGTH;
    }
    let expected = quote_line(expected, skipped);
    let found = quote_line(found, skipped);
    format!("{place}: expected {expected}, found {found}")
}

/// The number of characters before the first difference.
fn common_prefix_length(one: &str, other: &str) -> usize {
    let pairs = one.chars().zip(other.chars());
    pairs.take_while(|(symbol, other_symbol)| symbol == other_symbol).count()
}

/// A line without its first `skipped` characters, for a message. `None` stands for a text's end.
fn quote_line(line: Option<&str>, skipped: usize) -> String {
    let Some(line) = line else {
        return "the end of the output".to_string();
    };
    let rest: String = line.chars().skip(skipped).collect();
    let dots = if skipped > 0 { "..." } else { "" };
    format!("{dots}`{}`", excerpt(&rest))
}

/// Looks `word` up among the names in `choices`.
pub fn one_of<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T> {
    let typed = plain(word);
    for &(name, meaning) in choices {
        if name == typed {
            return Ok(meaning);
        }
    }
    let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
    let error = expected(&format!("one of {}", names.join(", ")), word);
    match near_miss(&typed, &names) {
        Some(name) => Err(error.hint(format!("did you mean `{name}`?"))),
        None => Err(error),
    }
}

/// The hint for a name that is not `known`: the one that was probably meant, or else all of them.
pub fn suggestion(typed: &str, known: &[impl AsRef<str>]) -> String {
    let known: Vec<_> = known.iter().map(AsRef::as_ref).collect();
    match near_miss(typed, &known) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("expected one of {}", known.join(", ")),
    }
}

/// The known name that is most like `typed`, if at least half of it matches.
pub fn near_miss<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = known.iter().min_by_key(|name| typos(typed, name))?;
    let longer_length = name.len().max(typed.len());
    if 2 * typos(typed, name) <= longer_length { Some(name) } else { None }
}

/// The edit distance (Levenshtein): the fewest bytes to insert, delete or replace. From "mase" to
/// "mazes" it is 2. This is dynamic programming that keeps one row of the table.
pub fn typos(typed: &str, known: &str) -> usize {
    // `row[length]` is the distance from the part of `typed` read so far to `known[..length]`.
    let mut row: Vec<_> = (0..=known.len()).collect();
    for typed_byte in typed.bytes() {
        let mut above_left = row[0];
        row[0] += 1;
        for (index, known_byte) in known.bytes().enumerate() {
            let above = row[index + 1];
            let by_replacing = if typed_byte == known_byte { above_left } else { above_left + 1 };
            let by_deleting = above + 1;
            let by_inserting = row[index] + 1;
            row[index + 1] = by_replacing.min(by_deleting).min(by_inserting);
            above_left = above;
        }
    }
    row[known.len()]
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn long_lines_are_shown_from_just_before_their_difference() {
        let expected = "é".repeat(300) + "1";
        let found = "é".repeat(300) + "2";
        let context = "é".repeat(20);
        assert_eq!(
            difference(0, Some(&expected), Some(&found)),
            format!("line 1, character 301: expected ...`{context}1`, found ...`{context}2`")
        );
    }
}
