//! The target languages, and how each writes a user's text as a literal in plain ASCII.

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
}

impl Language {
    pub fn template(self) -> &'static str {
        match self {
            Language::Rust => include_str!("solution.rs.txt"),
            Language::C => include_str!("solution.c.txt"),
        }
    }

    /// The argument of `println!` or `puts`.
    pub fn string(self, text: &str) -> String {
        let escaped: String = match self {
            Language::Rust => text.replace('{', "{{").replace('}', "}}").escape_default().collect(),
            Language::C => text.bytes().map(|byte| escape_for_c(byte, b'"')).collect(),
        };
        format!("\"{escaped}\"")
    }

    /// A cell, for a program that reads code points if `unicode` and bytes if not.
    pub fn symbol(self, symbol: char, unicode: bool) -> String {
        match self {
            Language::Rust => {
                format!("{}'{}'", if unicode { "" } else { "b" }, escape_for_rust(symbol))
            }
            Language::C if symbol.is_ascii() => format!("'{}'", escape_for_c(symbol as u8, b'\'')),
            Language::C => format!("{:#x}", u32::from(symbol)),
        }
    }
}

/// A byte literal cannot hold `\u{7f}`.
fn escape_for_rust(symbol: char) -> String {
    if symbol.is_ascii() {
        (symbol as u8).escape_ascii().to_string()
    } else {
        symbol.escape_default().collect()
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
