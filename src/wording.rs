//! Small helpers for the text of messages.

const EXCERPT_LENGTH: usize = 200;

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of someone else's line, with nothing in it that is invisible or that a terminal would obey.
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
