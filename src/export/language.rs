//! The target languages, and how each writes a user's text as a literal in plain ASCII.

use super::phrasebook::Phrasebook;

/// C89 promises strings of 509 bytes, and a character takes up to four.
const C_CHARACTERS_A_STRING: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
}

/// A piece of one line of output.
pub enum Part<'a> {
    Text(&'a str),
    /// The code that computes it.
    Number(String),
    String(String),
}

impl Language {
    pub const NAMES: &[(&str, Language)] = &[("rust", Language::Rust), ("c", Language::C)];

    pub(super) fn phrasebook(self) -> Phrasebook {
        Phrasebook(match self {
            Language::Rust => include_str!("rust.txt"),
            Language::C => include_str!("c.txt"),
        })
    }

    /// A cell, for a program that reads code points if `unicode` and bytes if not.
    pub(super) fn symbol(self, symbol: char, unicode: bool) -> String {
        match self {
            Language::Rust if unicode => format!("'{}'", symbol.escape_default()),
            Language::Rust => format!("b'{}'", (symbol as u8).escape_ascii()),
            Language::C if symbol.is_ascii() => format!("'{}'", escape_for_c(symbol as u8, b'\'')),
            Language::C => format!("{:#x}", u32::from(symbol)),
        }
    }

    /// The arguments of each call that it takes to print a line. `hide` gets the user's text.
    pub(super) fn print_arguments(
        self,
        parts: &[Part<'_>],
        mut hide: impl FnMut(String) -> String,
    ) -> Vec<String> {
        let mut calls = vec![(Vec::new(), String::new())];
        for part in parts {
            let (marks, value): (Vec<String>, _) = match (part, self) {
                (Part::Text(text), _) => {
                    (text.chars().map(|symbol| self.in_format(symbol)).collect(), None)
                }
                (Part::Number(code), Language::C) => (vec!["%d".into()], Some(code)),
                (Part::String(code), Language::C) => (vec!["%s".into()], Some(code)),
                (Part::Number(code) | Part::String(code), Language::Rust) => {
                    (vec!["{}".into()], Some(code))
                }
            };
            for mark in marks {
                if self == Language::C && calls[calls.len() - 1].0.len() == C_CHARACTERS_A_STRING {
                    calls.push(Default::default());
                }
                let last = calls.len() - 1;
                calls[last].0.push(mark);
                calls[last].1.extend(value.map(|code| format!(", {code}")));
            }
        }
        let last = calls.len() - 1;
        if self == Language::C {
            calls[last].0.push("\\n".into());
        }
        calls
            .into_iter()
            .map(|(format, values)| format!("\"{}\"{values}", hide(format.concat())))
            .collect()
    }

    /// A character as it is written in a format string.
    fn in_format(self, symbol: char) -> String {
        match (self, symbol) {
            (Language::C, '%') | (Language::Rust, '{' | '}') => [symbol; 2].iter().collect(),
            (Language::C, _) => {
                symbol.to_string().bytes().map(|byte| escape_for_c(byte, b'"')).collect()
            }
            (Language::Rust, '\'') => symbol.into(),
            (Language::Rust, _) => symbol.escape_default().collect(),
        }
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
