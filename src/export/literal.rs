//! Writes a user's text into source code, so that it stays text and the file stays ASCII.
//!
//! A template's `escapes` lists the characters that are special in its language, each with its
//! replacement. Its `unprintable` writes any character that is not printable ASCII.

use super::template::Template;

const LONGEST_COMMENT: usize = 60;

/// The inside of a string literal in a print statement.
pub fn text(text: &str, template: &Template) -> String {
    let mut template = template.clone();
    template.flag("is_cell", false);
    text.chars().map(|symbol| escape(symbol, &mut template)).collect()
}

/// A literal that a cell can be compared with.
pub fn symbol(symbol: char, template: &Template) -> String {
    let mut template = template.clone();
    template.flag("is_cell", true).flag("has_values", false);
    let escaped = escape(symbol, &mut template);
    template.flag("is_ascii", symbol.is_ascii()).set("text", escaped).phrase("cell_literal")
}

fn escape(symbol: char, template: &mut Template) -> String {
    if matches!(symbol, ' '..='~') {
        let escapes = template.phrase("escapes");
        let replacement = escapes.lines().find_map(|line| line.strip_prefix(symbol));
        return replacement.map_or(symbol.into(), |it| it.trim().into());
    }
    let text = symbol.to_string();
    let octal_bytes: String = text.bytes().map(|byte| format!("\\{byte:03o}")).collect();
    let utf16_units: String = text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect();
    template
        .flag("is_ascii", symbol.is_ascii())
        .flag("fits_16_bits", symbol.len_utf16() == 1)
        .set("hex", format!("{:02x}", u32::from(symbol)))
        .set("hex8", format!("{:08x}", u32::from(symbol)))
        .set("octal_bytes", octal_bytes)
        .set("utf16_units", utf16_units)
        .phrase("unprintable")
}

/// What can safely stand in a comment of any language: nothing that ends it, continues it or, as
/// `coding:` does in Python, speaks to the compiler.
pub fn for_comment(text: &str) -> String {
    let is_safe = |symbol: char| symbol.is_ascii_alphanumeric() || "-_.,()'".contains(symbol);
    let words: Vec<_> =
        text.split(|symbol| !is_safe(symbol)).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_COMMENT).collect::<String>().trim_end().into()
}
