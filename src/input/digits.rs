//! Turns digits into numbers: carefully from any text, or quickly from a clean line.

use crate::support::symbol::{is_blank, narrow};

/// This is wide enough for any `u64` with either sign.
pub type Number = i128;

/// The ASCII hyphen, its full-width form, and the minus sign of typeset mathematics.
const MINUS_SIGNS: [char; 3] = ['-', '－', '−'];
/// So few digits cannot overflow. A longer number is left to `split_number`.
const MOST_CLEAN_DIGITS: usize = 9;

/// The value of an ASCII or full-width digit.
pub fn digit(symbol: char) -> Option<u32> {
    narrow(symbol).to_digit(10)
}

pub fn is_digit(symbol: char) -> bool {
    digit(symbol).is_some()
}

/// Whether it may stand between two numbers.
pub fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || narrow(symbol) == ','
}

/// The number at the start of `text`, and the text after it. A number that is too large saturates,
/// which puts it over every limit.
#[inline]
pub fn split_number(text: &str, may_be_negative: bool) -> Option<(Number, &str)> {
    let (sign, digits) = match text.strip_prefix(MINUS_SIGNS) {
        Some(digits) if may_be_negative => (-1, digits),
        _ => (1, text),
    };
    let mut magnitude = 0_u64;
    let mut rest = digits;
    while let Some(symbol) = rest.chars().next()
        && let Some(value) = digit(symbol)
    {
        magnitude = magnitude.saturating_mul(10).saturating_add(value.into());
        rest = &rest[symbol.len_utf8()..];
    }
    if rest.len() == digits.len() {
        return None;
    }
    Some((sign * Number::from(magnitude), rest))
}

/// Parses the usual line straight from the buffer: `count` short numbers, with one space between
/// them and an LF after them. Returns its length, or `None` if it needs a closer look.
#[inline(always)]
pub fn split_clean_line(text: &[u8], count: usize, numbers: &mut Vec<Number>) -> Option<usize> {
    let mut offset = 0;
    for numbers_to_come in (0..count).rev() {
        let separator = if numbers_to_come > 0 { b' ' } else { b'\n' };
        let (number, next_offset) = split_clean_number(text, offset, separator)?;
        numbers.push(number as Number);
        offset = next_offset;
    }
    Some(offset)
}

/// The short number at `start`, and the offset after the `separator` that must follow it.
#[inline(always)]
pub fn split_clean_number(text: &[u8], start: usize, separator: u8) -> Option<(usize, usize)> {
    let mut offset = start;
    let mut number = 0_usize;
    while text.get(offset)?.is_ascii_digit() {
        number = number.wrapping_mul(10).wrapping_add((text[offset] - b'0').into());
        offset += 1;
    }
    let is_usual = match offset - start {
        1 => true,
        // With a leading zero, as in `0110`, it may be a row.
        2..=MOST_CLEAN_DIGITS => text[start] != b'0',
        _ => false,
    };
    if is_usual && text[offset] == separator { Some((number, offset + 1)) } else { None }
}

/// Whether the text starts as `007` does. A lone `0` has no leading zero.
pub fn has_leading_zero(text: &str) -> bool {
    let mut symbols = text.chars();
    symbols.next().and_then(digit) == Some(0) && symbols.next().is_some_and(is_digit)
}

/// The number of runs of digits: 2 in `Case 10: 7`.
pub fn count_numbers(line: &str) -> usize {
    line.split(|symbol| !is_digit(symbol)).filter(|run| !run.is_empty()).count()
}
