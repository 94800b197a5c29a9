//! Writes a user's text into source code, so that it stays text and the file stays ASCII.
//!
//! A template's `escapes` lists the characters that are special in its language, each with its
//! replacement. Its `unprintable` writes any character that is not printable ASCII.

use super::template::Template;

/// In characters. A longer title is cut, so that its comment stays on one line of a screen.
const LONGEST_COMMENT: usize = 60;

/// The inside of a string literal in a print statement.
pub fn text(text: &str, template: &Template) -> String {
    let mut template = template.clone();
    template.flag("is_cell", false);
    let mut escaped = String::new();
    for symbol in text.chars() {
        escaped += &escape(symbol, &mut template);
    }
    escaped
}

/// A literal that a cell can be compared with, such as `'#'`.
pub fn symbol(symbol: char, template: &Template) -> String {
    let mut template = template.clone();
    template.flag("is_cell", true);
    // Python prints values with an f-string, where `{` is written `{{`.
    // A cell's `{` must stay single.
    template.flag("has_values", false);
    let escaped = escape(symbol, &mut template);
    template.flag("is_ascii", symbol.is_ascii());
    template.set("text", escaped);
    template.phrase("cell_literal")
}

fn escape(symbol: char, template: &mut Template) -> String {
    let is_printable = symbol == ' ' || symbol.is_ascii_graphic();
    if is_printable {
        escape_printable(symbol, template)
    } else {
        escape_unprintable(symbol, template)
    }
}

/// Each line of `escapes` is a character, a blank, and the replacement, such as `" \"`.
fn escape_printable(symbol: char, template: &Template) -> String {
    for line in template.phrase("escapes").lines() {
        if let Some(replacement) = line.strip_prefix(symbol) {
            return replacement.trim().to_string();
        }
    }
    symbol.to_string()
}

/// Offers the template every spelling that some language needs. For `é`, `hex` is `e9`, `hex8` is
/// `000000e9`, `octal_bytes` is `\303\251`, and `utf16_units` is `\u00e9`.
fn escape_unprintable(symbol: char, template: &mut Template) -> String {
    let text = symbol.to_string();
    let code_point = u32::from(symbol);
    let octal_bytes: String = text.bytes().map(|byte| format!("\\{byte:03o}")).collect();
    let utf16_units: String = text.encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect();
    template.flag("is_ascii", symbol.is_ascii());
    template.flag("fits_16_bits", symbol.len_utf16() == 1);
    template.set("hex", format!("{code_point:02x}"));
    template.set("hex8", format!("{code_point:08x}"));
    template.set("octal_bytes", octal_bytes);
    template.set("utf16_units", utf16_units);
    template.phrase("unprintable")
}

/// The words of `text` that can safely stand in a comment of any language.
pub fn for_comment(text: &str) -> String {
    let words: Vec<_> =
        text.split(|symbol| !is_safe_in_comment(symbol)).filter(|word| !word.is_empty()).collect();
    let shortened: String = words.join(" ").chars().take(LONGEST_COMMENT).collect();
    shortened.trim_end().to_string()
}

/// A safe character cannot end a comment, continue it or, as the colon of `coding:` does in Python,
/// speak to the compiler.
fn is_safe_in_comment(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || "-_.,()'".contains(symbol)
}
