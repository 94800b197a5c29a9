//! A look, without waiting, at what follows the last maze.

use super::alphabet::{Alphabet, Kind};
use super::source::Wait;
use super::text::Text;

/// The line of a maze row that nothing accounts for. Words such as "Sample Output" end the look.
pub fn find_row(text: &mut Text<'_>, alphabet: &Alphabet) -> Option<usize> {
    let (mut has_cells, mut has_others) = (false, false);
    let stop = text
        .pass_while(Wait::Never, |symbol| {
            match alphabet.kind(symbol) {
                Kind::LineEnd if has_cells && !has_others => return false,
                Kind::LineEnd => (has_cells, has_others) = (false, false),
                Kind::Unknown if symbol.is_alphabetic() => return false,
                Kind::Unknown => has_others = true,
                kind => has_cells |= kind.is_cell(),
            }
            true
        })
        .ok()?;
    (has_cells && !has_others && !stop.is_some_and(char::is_alphabetic)).then_some(text.line())
}

/// The line of a number that comes next, where a problem has no rows.
pub fn find_number(text: &mut Text<'_>) -> Option<usize> {
    text.pass_while(Wait::Never, char::is_whitespace)
        .ok()?
        .filter(char::is_ascii_digit)
        .map(|_| text.line())
}
