//! Characters that people do not tell apart: the many line ends, blanks and full-width forms.

pub fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Spaces of any width, Ctrl-Z, the byte order mark and other invisible marks.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || symbol.is_whitespace() && !is_line_end(symbol)
}

pub fn is_space(symbol: char) -> bool {
    is_blank(symbol) || is_line_end(symbol)
}

/// Turns a full-width form, such as `５` or `＃`, into ASCII. Any other character stays as it is.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '\u{a0}' | '\u{3000}' => ' ',
        _ => symbol,
    }
}

/// A keyword or number as typed, in the form that we compare: ASCII, lower case and trimmed.
pub fn plain(text: &str) -> String {
    text.trim_matches(is_blank).chars().map(|symbol| narrow(symbol).to_ascii_lowercase()).collect()
}

/// The lines of a text, whichever system ended them: LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}
