//! The numbers around a maze, and the titles that people paste above them.

use super::alphabet::{Alphabet, Kind, is_blank, is_line_end, narrow};
use super::source::Wait;
use super::text::Text;
use crate::error::{Error, Result};

/// Reads `N` numbers, described by `what`, after any titles. `None` if the input is over.
/// The cursor stays on the line of the last number.
pub fn read<const N: usize>(
    text: &mut Text<'_>,
    alphabet: &Alphabet,
    what: &str,
) -> Result<Option<[usize; N]>> {
    let mut numbers: [usize; N] = [0; N];
    let mut count: usize = 0;
    let mut last_title: Option<usize> = None;
    while text.pass_while(Wait::Forever, is_space)?.is_some() {
        let from_earlier_lines: usize = count;
        while count < N && text.peek(Wait::Forever)?.and_then(digit).is_some() {
            numbers[count] = read_number(text)?;
            count += 1;
            text.pass_while(Wait::Forever, |symbol: char| {
                is_blank(symbol) || count < N && narrow(symbol) == ','
            })?;
        }
        if count == N {
            return Ok(Some(numbers));
        }
        if text.peek(Wait::Forever)?.is_none_or(is_line_end) {
            continue;
        }
        if !pass_title(text, alphabet, count > 0)? || from_earlier_lines > 0 {
            return Err(expected(text, what, last_title));
        }
        (count, last_title) = (0, Some(text.line()));
    }
    if count == 0 && last_title.is_none() {
        return Ok(None);
    }
    Err(expected(text, &format!("{what}, but the input ends"), last_title))
}

fn is_space(symbol: char) -> bool {
    is_blank(symbol) || is_line_end(symbol)
}

fn digit(symbol: char) -> Option<usize> {
    narrow(symbol).to_digit(10).map(|value: u32| value as usize)
}

/// A number too large to hold reads as the largest, which is over every limit.
fn read_number(text: &mut Text<'_>) -> Result<usize> {
    let mut number: usize = 0;
    while let Some(symbol) = text.peek(Wait::Forever)?
        && let Some(value) = digit(symbol)
    {
        number = number.saturating_mul(10).saturating_add(value);
        text.pass(symbol);
    }
    Ok(number)
}

/// Passes the rest of the line, and tells whether it was a title: words, or a rule or code
/// fence. Broken numbers and maze rows are not.
fn pass_title(text: &mut Text<'_>, alphabet: &Alphabet, mut has_digits: bool) -> Result<bool> {
    let (mut has_words, mut has_cells): (bool, bool) = (false, false);
    text.pass_while(Wait::Forever, |symbol: char| {
        let kind: Kind = alphabet.kind(symbol);
        has_words |= kind == Kind::Unknown && symbol.is_alphabetic();
        has_digits |= digit(symbol).is_some();
        has_cells |= kind.is_cell();
        kind != Kind::LineEnd
    })?;
    Ok(has_words || !has_digits && !has_cells)
}

fn expected(text: &Text<'_>, what: &str, last_title: Option<usize>) -> Error {
    let error: Error = text.error(format!("expected {what}"));
    match last_title {
        Some(line) => {
            error.hint(format!("line {line} was passed over as a title: numbers must stand alone"))
        }
        None => error,
    }
}
