//! Characters that people do not tell apart: the many line ends, blanks and full-width forms.

/// The full-width forms have the order of ASCII, this much further on.
/// For example, `！` is U+FF01 and `!` is 0x21.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// LF, CR, and Unicode's next line, line separator and paragraph separator.
pub fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Spaces of any width, Ctrl-Z, the byte order mark and other invisible marks.
pub fn is_blank(symbol: char) -> bool {
    is_invisible_mark(symbol) || (symbol.is_whitespace() && !is_line_end(symbol))
}

/// Ctrl-Z, the soft hyphen, the zero-width and direction marks, the word joiner and the byte order
/// mark.
fn is_invisible_mark(symbol: char) -> bool {
    matches!(symbol, '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub fn is_space(symbol: char) -> bool {
    is_blank(symbol) || is_line_end(symbol)
}

/// Turns a full-width form, such as `５` or `＃`, into ASCII. Any other character stays as it is.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - FULL_WIDTH_OFFSET) as u8),
        // The no-break space and the ideographic space.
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

/// In a grid of numbers, a wall or a mark is still known by a character. A number of several digits
/// borrows one from Unicode's private planes, where this one stands for 0.
const PRIVATE_ZERO: i64 = 0x10_0000;
/// Those planes reach about 65,000 characters to each side of `PRIVATE_ZERO`.
const MAX_NAMED_NUMBER: u64 = 60_000;

/// The character that stands for a number, unless that is too far from 0.
pub fn of_number(number: i64) -> Option<char> {
    if (0..=9).contains(&number) {
        return char::from_digit(number as u32, 10);
    }
    if number.unsigned_abs() > MAX_NAMED_NUMBER {
        return None;
    }
    char::from_u32((PRIVATE_ZERO + number) as u32)
}

/// The reverse of `of_number`.
pub fn number_of(symbol: char) -> Option<i64> {
    let number = match symbol.to_digit(10) {
        Some(digit) => i64::from(digit),
        None => symbol as i64 - PRIVATE_ZERO,
    };
    // An ordinary character, such as `#`, gives a number for which `of_number` has no character.
    if of_number(number) == Some(symbol) { Some(number) } else { None }
}

/// A cell's character or number, for a message.
pub fn quoted(symbol: char) -> String {
    match number_of(symbol) {
        Some(number) => format!("'{number}'"),
        None => format!("{symbol:?}"),
    }
}
