//! Recognises what a web page, a chat or a source file leaves around pasted rows.
//!
//! It only names the markup, once reading has failed. Removing it would be a guess.

use super::alphabet::{Alphabet, Kind};

/// The advice for a line that has markup.
pub fn advice(line: &str, alphabet: &Alphabet) -> Option<String> {
    let line = line.trim_start();
    let is_foreign =
        |markup: &str| markup.chars().any(|symbol| alphabet.kind(symbol) == Kind::Unknown);
    let (markup, source) = [
        (enclosed(line, '<', '>'), "HTML"),
        (enclosed(line, '&', ';'), "HTML"),
        (escape(line), "Markdown or string"),
        (prefix(line, &["//", "/*", "-- ", "% ", "; "]), "comment"),
        (prefix(line, &[">"]), "quotation"),
        (prefix(line, &["\"", "'", "[", "{"]), "source code"),
        (prefix(line, &["`", "**", "|", "- "]).filter(|_| !line.starts_with("```")), "Markdown"),
    ]
    .into_iter()
    .find_map(|(markup, source)| Some((markup.filter(|markup| is_foreign(markup))?, source)))?;
    Some(format!(
        "`{markup}` is {source} markup; remove it from every line, or copy the plain text"
    ))
}

/// A tag or an entity.
fn enclosed(line: &str, open: char, close: char) -> Option<&str> {
    line.match_indices(open).find_map(|(start, _)| {
        let inside = line[start + 1..].split_once(close)?.0;
        let is_name = inside.trim_start_matches(['/', '#']).starts_with(char::is_alphanumeric);
        (is_name && !inside.contains(char::is_control)).then(|| &line[start..][..inside.len() + 2])
    })
}

fn escape(line: &str) -> Option<&str> {
    let start = line.find('\\')?;
    Some(line.get(start..start + 2).filter(|pair| !pair.contains(char::is_control)).unwrap_or("\\"))
}

fn prefix<'a>(line: &str, prefixes: &[&'a str]) -> Option<&'a str> {
    prefixes.iter().find(|prefix| line.starts_with(*prefix)).map(|prefix| prefix.trim_end())
}
