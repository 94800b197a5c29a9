//! Small helpers for the text of messages.

use crate::support::error::{Error, Result};
use crate::support::symbol::plain;

const EXCERPT_LENGTH: usize = 200;
/// Of two long lines, this many characters are shown before the first difference.
const CONTEXT_LENGTH: usize = 20;

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a line of the user's, safe to print: invisible and control characters are escaped.
pub fn excerpt(line: &str) -> String {
    let mut shown = String::new();
    for (index, symbol) in line.chars().enumerate() {
        match symbol {
            _ if index == EXCERPT_LENGTH => return shown + " [and more]",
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
    let pairs = expected.unwrap_or("").chars().zip(found.unwrap_or("").chars());
    let same = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    let (mut place, mut skipped, mut dots) = (format!("line {}", index + 1), 0, "");
    if same > 2 * CONTEXT_LENGTH {
        place += &format!(", character {}", same + 1);
        (skipped, dots) = (same - CONTEXT_LENGTH, "...");
    }
    let [expected, found] = [expected, found].map(|line| {
        let rest = line.map(|line| String::from_iter(line.chars().skip(skipped)));
        rest.map_or("the end of the output".into(), |rest| format!("{dots}`{}`", excerpt(&rest)))
    });
    format!("{place}: expected {expected}, found {found}")
}

/// Looks `word` up among the names in `choices`.
pub fn one_of<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T> {
    let typed = plain(word);
    if let Some(&(_, meaning)) = choices.iter().find(|(name, _)| *name == typed) {
        return Ok(meaning);
    }
    let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
    let error = expected(&format!("one of {}", names.join(", ")), word);
    let Some(name) = near_miss(&typed, &names) else { return Err(error) };
    Err(error.hint(format!("did you mean `{name}`?")))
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
    (2 * typos(typed, name) <= name.len().max(typed.len())).then_some(name)
}

/// The edit distance (Levenshtein), by dynamic programming over one row of the table.
pub fn typos(typed: &str, known: &str) -> usize {
    let mut row: Vec<_> = (0..=known.len()).collect();
    for typed_byte in typed.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, known_byte) in known.bytes().enumerate() {
            let replaced = diagonal + usize::from(typed_byte != known_byte);
            diagonal = row[index + 1];
            row[index + 1] = replaced.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[known.len()]
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn long_lines_are_shown_from_just_before_their_difference() {
        let [expected, found] = ["1", "2"].map(|end| "é".repeat(300) + end);
        let context = "é".repeat(20);
        assert_eq!(
            difference(0, Some(&expected), Some(&found)),
            format!("line 1, character 301: expected ...`{context}1`, found ...`{context}2`")
        );
    }
}
