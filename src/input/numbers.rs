//! Reads the lines of numbers around a maze.
//!
//! People split such a line in two, or join it to the next one, and both forms are accepted. But a
//! line that is split and then has numbers left over is misaligned with the layout, and is refused.

use super::alphabet::{Alphabet, Kind, digit};
use super::hints::{self, History, Title};
use super::source::Wait;
use super::surroundings::{announces_output, is_title_before_data, is_title_within_data};
use super::text::Text;
use crate::problem::Word;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, is_line_end, is_space, narrow};

/// Only this much of a line is examined to decide whether it is a title.
const MAX_TITLE_BYTES: usize = 1000;

/// A number of this many digits cannot overflow a `u64`.
const MAX_CLEAN_DIGITS: usize = 19;

/// This is wide enough for any `u64` with either sign. Only a skipped number can be negative.
pub type Number = i128;

/// What a line of the input should hold.
#[derive(Clone, Copy)]
pub enum Expected<'a> {
    CaseCount,
    Words(&'a [Word]),
}

impl Expected<'_> {
    fn count(self) -> usize {
        match self {
            Expected::CaseCount => 1,
            Expected::Words(words) => words.len(),
        }
    }

    fn may_be_negative(self, index: usize) -> bool {
        matches!(self, Expected::Words(words) if words.get(index).is_some_and(|word| word.is_skipped()))
    }

    fn describe(self) -> String {
        match self {
            Expected::CaseCount => "the number of cases".into(),
            Expected::Words([Word::Grid]) => "the first row, with no header above it".into(),
            Expected::Words([Word::Rows, Word::Cols]) => {
                "a header with the numbers of rows and columns, such as `5 5`".into()
            }
            Expected::Words([Word::Side]) => {
                "a header with the side of the square maze, such as `5`".into()
            }
            Expected::Words(words) => {
                let names: Vec<_> = words.iter().map(|word| word.name()).collect();
                format!("a line with a whole number for each of `{}`", names.join(" "))
            }
        }
    }
}

/// What the layout says comes after a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Grid,
    Numbers,
    /// Another case, which may share the line if this case began on it.
    Case {
        began_on: usize,
    },
    /// Nothing follows, so the writer need not even end the line.
    End,
}

/// Reads one line of the layout, and skips the titles above it.
pub struct NumberReader<'a, 'source> {
    pub text: &'a mut Text<'source>,
    pub alphabet: &'a Alphabet,
    pub history: &'a mut History,
    pub expected: Expected<'a>,
}

impl NumberReader<'_, '_> {
    /// Reads the numbers, and stays on the line of the last one. It returns early if the line
    /// starts with `closing_zeros` zeros, because those mark the end of the cases.
    pub fn read(
        &mut self,
        next: Next,
        closing_zeros: Option<usize>,
        numbers: &mut Vec<Number>,
    ) -> Result<()> {
        let count = self.expected.count();
        numbers.clear();
        self.skip_whitespace(0)?;
        if self.history.has_data
            && let Some(bytes) = read_clean_line(self.text.buffer().unread(), count, numbers)
            && (closing_zeros.is_none() || numbers[0] != 0)
        {
            self.text.advance_bytes(bytes, 0);
            return Ok(());
        }
        numbers.clear();
        let mut first_line = 0;
        while numbers.len() < count {
            self.skip_whitespace(numbers.len())?;
            if numbers.is_empty() {
                first_line = self.text.line();
            }
            let is_split = self.text.line() > first_line;
            let Some(number) = self.read_number(numbers.len(), next)? else {
                self.skip_non_number(numbers.len(), is_split)?;
                numbers.clear();
                continue;
            };
            numbers.push(number);
            if !self.history.has_data && numbers.len() == 2 && is_split {
                self.history.lone_number_line = Some(first_line);
            }
            if closing_zeros == Some(numbers.len()) && numbers.iter().all(|&number| number == 0) {
                self.text.skip_while(Wait::Never, |symbol| symbol == '0' || is_blank(symbol))?;
                return Ok(());
            }
            if numbers.len() < count {
                self.text.skip_while(Wait::Forever, is_separator)?;
            } else if count == 1 && !self.history.has_data && self.number_starts_title()? {
                self.skip_title(true)?;
                numbers.clear();
            }
        }
        self.check_rest_of_line(next, first_line)?;
        self.history.has_data = true;
        Ok(())
    }

    /// Moves to where the number at `index` should be, and fails if the input ends first.
    fn skip_whitespace(&mut self, index: usize) -> Result<()> {
        if self.text.skip_while(Wait::Forever, is_space)?.is_some() {
            Ok(())
        } else if index == 0 && !self.history.has_data && self.history.last_title.is_none() {
            Err(self.empty_input())
        } else {
            Err(self.not_found(", but the input ends"))
        }
    }

    /// Reads the number at `index` in the line, or returns `None` if something else is there.
    /// A number that is too large saturates, which puts it over every limit.
    fn read_number(&mut self, index: usize, next: Next) -> Result<Option<Number>> {
        let is_negative =
            self.expected.may_be_negative(index) && self.text.peek(Wait::Forever)? == Some('-');
        if is_negative {
            self.text.advance('-');
        }
        let ends_input = next == Next::End && index + 1 == self.expected.count();
        let (mut magnitude, mut wait) = (None, Wait::Forever);
        while let Some(symbol) = self.text.peek(wait)?
            && let Some(value) = digit(symbol)
        {
            // Where digits are cells, a leading zero is more likely the start of a row.
            if magnitude == Some(0) && self.alphabet.kind('0').is_cell() {
                return Err(self.not_found(", but this looks like a maze row"));
            }
            let shifted = magnitude.unwrap_or(0_u64).saturating_mul(10);
            magnitude = Some(shifted.saturating_add(value.into()));
            self.text.advance(symbol);
            // A zero may be the end of `0 0`, after which the writer need send nothing more.
            wait = if ends_input || magnitude == Some(0) { Wait::Briefly } else { Wait::Forever };
        }
        let sign = if is_negative { -1 } else { 1 };
        Ok(magnitude.map(|magnitude| sign * Number::from(magnitude)))
    }

    /// Handles text that stands where the number at `index` should be. It must be a title.
    fn skip_non_number(&mut self, index: usize, is_split: bool) -> Result<()> {
        // Judges give their pages titles such as `2753 - Maze`, which start like a header.
        let follows_first_number = index == 1 && !self.history.has_data && !is_split;
        if index > 0 && !follows_first_number {
            return Err(self.not_found(""));
        }
        self.skip_title(follows_first_number)
    }

    /// Whether the number just read is the start of a title such as `1792:迷宫` or `1076. 迷宫问题`.
    fn number_starts_title(&mut self) -> Result<bool> {
        let kind = |symbol| self.alphabet.kind(symbol);
        let has_full_stop = self.text.peek(Wait::Never)?.map(narrow) == Some('.');
        let following =
            self.text.skip_while(Wait::Briefly, |symbol| kind(symbol) == Kind::Blank)?;
        let is_prose = |symbol| kind(symbol) == Kind::Unknown && digit(symbol).is_none();
        Ok(has_full_stop || following.is_some_and(is_prose))
    }

    /// Refuses anything after the last number that the layout does not allow on the same line.
    fn check_rest_of_line(&mut self, next: Next, first_line: usize) -> Result<()> {
        let is_cell = |symbol| self.alphabet.kind(symbol).is_cell();
        let touches_number =
            self.text.peek(Wait::Never)?.is_some_and(|symbol| !is_separator(symbol));
        let following = self.text.skip_while(Wait::Briefly, |symbol| {
            is_separator(symbol) && !(next == Next::Grid && is_cell(symbol))
        })?;
        let symbol = following.unwrap_or('\n');
        if is_line_end(symbol) {
            if !self.history.has_data && self.expected.count() == 1 {
                self.history.lone_number_line = Some(first_line);
            }
            return Ok(());
        }
        let is_number = digit(symbol).is_some();
        self.history.is_misaligned = is_number && self.text.line() > first_line;
        let may_follow = match next {
            Next::Grid => true,
            Next::Numbers => !touches_number || is_cell(symbol),
            Next::Case { began_on } if began_on == self.text.line() && !touches_number => true,
            // A closing code fence or a title may follow a case.
            Next::Case { .. } | Next::End => {
                symbol == '`' || symbol.is_alphabetic() && !touches_number
            }
        };
        if may_follow && !self.history.is_misaligned {
            return Ok(());
        }
        let extra = if is_number { "a number too many" } else { "something else too" };
        let expected = self.expected.describe();
        Err(self.text.error(format!("expected {expected}, but this line has {extra}")))
    }

    /// Skips titles until a case seems to begin. Returns false if there are no more cases.
    pub fn find_case(&mut self) -> Result<bool> {
        let (alphabet, expected) = (self.alphabet, self.expected);
        let expects_grid = matches!(expected, Expected::Words([Word::Grid]));
        let is_cell = |symbol| alphabet.kind(symbol).is_cell();
        let is_padding = |symbol| is_space(symbol) && !(expects_grid && is_cell(symbol));
        while let Some(symbol) = self.text.skip_while(Wait::Forever, is_padding)? {
            let line = self.text.current_line();
            let starts_case = if expects_grid {
                // A title may start with a mark, as `Sample` starts with `S`.
                is_cell(symbol)
                    && !(symbol.is_alphabetic() && is_title_within_data(&line, alphabet))
            } else {
                digit(symbol).is_some() || symbol == '-' && expected.may_be_negative(0)
            };
            if starts_case {
                self.history.has_data |= expects_grid;
                return Ok(true);
            }
            self.skip_title(false)?;
            if self.history.has_data && announces_output(&line) {
                return Ok(false);
            }
        }
        if self.history.has_data { Ok(false) } else { Err(self.empty_input()) }
    }

    /// Skips the rest of the line, and fails unless it is a title.
    fn skip_title(&mut self, after_number: bool) -> Result<()> {
        // The number has already been consumed. Its value does not matter, so a 0 represents it.
        let mut text = String::from(if after_number { "0" } else { "" });
        self.text.skip_while(Wait::Forever, |symbol| {
            if text.len() < MAX_TITLE_BYTES && !is_line_end(symbol) {
                text.push(symbol);
            }
            !is_line_end(symbol)
        })?;
        let is_title =
            if self.history.has_data { is_title_within_data } else { is_title_before_data };
        if !is_title(&text, self.alphabet) {
            return Err(self.not_found(""));
        }
        self.history.last_title = Some(Title { line: self.text.line(), text });
        Ok(())
    }

    fn not_found(&self, detail: &str) -> Error {
        let error = self.text.error(format!("expected {}{detail}", self.expected.describe()));
        hints::for_missing_numbers(error, self.history)
    }

    fn empty_input(&self) -> Error {
        Error::new("the input is empty").hint(hints::for_empty_input(&self.expected.describe()))
    }
}

/// Reads the usual line: `count` plain numbers with one space between them, and then its end.
/// Returns the bytes before that end, or `None` if the line needs a closer look.
fn read_clean_line(line: &[u8], count: usize, numbers: &mut Vec<Number>) -> Option<usize> {
    let (mut number, mut digits) = (0_u64, 0);
    for (index, &byte) in line.iter().enumerate() {
        let has_leading_zero = digits > 0 && number == 0;
        if byte.is_ascii_digit() && digits < MAX_CLEAN_DIGITS && !has_leading_zero {
            (number, digits) = (10 * number + u64::from(byte - b'0'), digits + 1);
            continue;
        }
        numbers.push(number.into());
        match byte {
            b'\n' | b'\r' if digits > 0 && numbers.len() == count => return Some(index),
            b' ' if digits > 0 && numbers.len() < count => (number, digits) = (0, 0),
            _ => break,
        }
    }
    None
}

fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || narrow(symbol) == ','
}
