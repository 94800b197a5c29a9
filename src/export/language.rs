//! The target languages, and how each writes a user's text as a literal in plain ASCII.

use super::phrasebook::Phrasebook;

/// C89 promises strings of 509 bytes, and a mark such as `%d` takes two.
const MARKS_A_C_STRING: usize = 250;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Python,
}

/// A piece of one line of output.
pub enum Part<'a> {
    Text(&'a str),
    /// The code that computes it.
    Number(String),
    String(String),
}

impl Language {
    pub const NAMES: &[(&str, Language)] = &[
        ("rust", Language::Rust),
        ("c", Language::C),
        ("cpp", Language::C),
        ("python", Language::Python),
    ];

    pub(super) fn phrasebook(self) -> Phrasebook {
        Phrasebook(match self {
            Language::Rust => include_str!("rust.txt"),
            Language::C => include_str!("c.txt"),
            Language::Python => include_str!("python.txt"),
        })
    }

    /// A cell, for a program that reads code points if `unicode` and bytes if not.
    pub(super) fn symbol(self, symbol: char, unicode: bool) -> String {
        match self {
            Language::Rust if unicode => format!("'{}'", symbol.escape_default()),
            Language::Rust => format!("b'{}'", (symbol as u8).escape_ascii()),
            Language::C if symbol.is_ascii() => format!("'{}'", escape_for_c(symbol as u8, b'\'')),
            Language::C => format!("{:#x}", u32::from(symbol)),
            Language::Python => format!("\"{}\"", escape_for_python(symbol)),
        }
    }

    /// The arguments of each call that it takes to print a line. `hide` gets the user's text.
    pub(super) fn print_arguments(
        self,
        parts: &[Part<'_>],
        hide: impl Fn(String) -> String,
    ) -> Vec<String> {
        match self {
            Language::Rust => vec![for_println(parts, hide)],
            Language::C => for_printf(parts, hide),
            Language::Python => vec![for_print(parts, hide)],
        }
    }
}

fn for_println(parts: &[Part<'_>], hide: impl Fn(String) -> String) -> String {
    let (mut format, mut values) = (String::new(), String::new());
    for part in parts {
        match part {
            Part::Text(text) => format += &doubled_braces(text).escape_default().to_string(),
            Part::Number(code) | Part::String(code) => {
                (format, values) = (format + "{}", values + ", " + code)
            }
        }
    }
    format!("\"{}\"{values}", hide(format))
}

fn for_printf(parts: &[Part<'_>], hide: impl Fn(String) -> String) -> Vec<String> {
    // Each character or placeholder, with the argument that it needs.
    let mut marks = Vec::new();
    for part in parts {
        match part {
            Part::Text(text) => marks.extend(
                text.bytes()
                    .map(|byte| (escape_for_c(byte, b'"').replace('%', "%%"), String::new())),
            ),
            Part::Number(code) => marks.push(("%d".into(), format!(", {code}"))),
            Part::String(code) => marks.push(("%s".into(), format!(", {code}"))),
        }
    }
    marks.push(("\\n".into(), String::new()));
    let call = |marks: &[(String, String)]| {
        let (format, values): (String, String) = marks.iter().cloned().unzip();
        format!("\"{}\"{values}", hide(format))
    };
    marks.chunks(MARKS_A_C_STRING).map(call).collect()
}

fn for_print(parts: &[Part<'_>], hide: impl Fn(String) -> String) -> String {
    let escaped = |text: &str| hide(text.chars().map(escape_for_python).collect());
    let in_f_string = |part: &Part<'_>| match part {
        Part::Text(text) => escaped(&doubled_braces(text)),
        Part::Number(code) | Part::String(code) => format!("{{{code}}}"),
    };
    match parts {
        [] => String::new(),
        [Part::Text(text)] => format!("\"{}\"", escaped(text)),
        [Part::Number(code) | Part::String(code)] => code.replace('\'', "\""),
        _ => format!("f\"{}\"", parts.iter().map(in_f_string).collect::<String>()),
    }
}

fn doubled_braces(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn escape_for_python(symbol: char) -> String {
    match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        ' '..='~' => symbol.into(),
        ..='\u{ffff}' => format!("\\u{:04x}", u32::from(symbol)),
        _ => format!("\\U{:08x}", u32::from(symbol)),
    }
}

fn escape_for_c(byte: u8, quote: u8) -> String {
    match byte {
        // Two question marks would start a trigraph.
        _ if [quote, b'\\', b'?'].contains(&byte) => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    }
}

/// What can safely stand in a comment of any language: nothing that ends it, continues it or, as
/// `coding:` does in Python, speaks to the compiler.
pub fn for_comment(text: &str) -> String {
    let is_safe = |symbol: char| symbol.is_ascii_alphanumeric() || "-_.,()'".contains(symbol);
    let words: Vec<_> =
        text.split(|symbol| !is_safe(symbol)).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(60).collect::<String>().trim_end().into()
}
