//! Reads the lines of numbers around a maze.
//!
//! People split such a line in two, or join it to the next one, and both forms are accepted. But a
//! line that is split and then has numbers left over is misaligned with the layout, and is refused.

use super::alphabet::{Alphabet, Kind, digit};
use super::hints::History;
use super::lines::Lines;
use super::titles::{announces_output, is_title_before_data, is_title_within_data, resembles_row};
use crate::problem::Word;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, narrow};

/// This is wide enough for any `u64` with either sign.
pub type Number = i128;

/// The number at the start of `text`, and the text after it. A number that is too large saturates,
/// which puts it over every limit.
#[inline]
pub fn split_number(text: &str, may_be_negative: bool) -> Option<(Number, &str)> {
    let (sign, digits) = match text.strip_prefix(['-', '－', '−']) {
        Some(digits) if may_be_negative => (-1, digits),
        _ => (1, text),
    };
    let (mut magnitude, mut rest) = (0_u64, digits);
    while let Some(symbol) = rest.chars().next()
        && let Some(value) = digit(symbol)
    {
        magnitude = magnitude.saturating_mul(10).saturating_add(value.into());
        rest = &rest[symbol.len_utf8()..];
    }
    if rest.len() < digits.len() { Some((sign * Number::from(magnitude), rest)) } else { None }
}

/// Parses the usual line straight from the buffer: `count` short numbers, with one space between
/// them and an LF after them. Returns its length, or `None` if it needs a closer look.
#[inline(always)]
fn split_clean_line(text: &[u8], count: usize, numbers: &mut Vec<Number>) -> Option<usize> {
    let mut length = 0;
    for remaining in (0..count).rev() {
        let (first, mut number) = (length, 0_u64);
        while let digit @ b'0'..=b'9' = *text.get(length)? {
            number = number.wrapping_mul(10).wrapping_add((digit - b'0').into());
            length += 1;
        }
        let is_short =
            length == first + 1 || (2..10).contains(&(length - first)) && text[first] != b'0';
        if !is_short || text[length] != if remaining > 0 { b' ' } else { b'\n' } {
            return None;
        }
        numbers.push(number.into());
        length += 1;
    }
    Some(length)
}

/// Whether the number that `rest` follows may be the start of a title such as `2753 - Maze`,
/// `1792:迷宫` or `1076. 迷宫问题`.
fn may_start_title(rest: &str, alphabet: &Alphabet) -> bool {
    let is_data = |it| alphabet.kind(it) != Kind::Unknown || digit(it).is_some();
    rest.starts_with(|symbol| narrow(symbol) == '.')
        || !rest.trim_start_matches(is_separator).starts_with(is_data)
}

pub fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || narrow(symbol) == ','
}

/// Reads one line of the layout, and skips the titles above it.
pub struct NumberReader<'a, 'source> {
    pub lines: &'a mut Lines<'source>,
    pub alphabet: &'a Alphabet,
    pub history: &'a mut History,
    pub words: &'a [Word],
    /// Whether the line is the number of cases, which is no word of the layout.
    pub is_case_count: bool,
}

impl NumberReader<'_, '_> {
    /// Reads the numbers, and stays just after the last one. It returns early if the line starts
    /// with `closing_zeros` zeros, because those mark the end of the cases.
    #[inline(always)]
    pub fn read(&mut self, closing_zeros: Option<usize>, numbers: &mut Vec<Number>) -> Result<()> {
        numbers.clear();
        if self.history.has_data
            && self.lines.is_between_lines()
            && let Some(bytes) = split_clean_line(self.lines.unread(), self.words.len(), numbers)
            && (closing_zeros.is_none() || numbers[0] != 0)
        {
            return self.lines.skip_lines(1, bytes);
        }
        self.read_untidy(closing_zeros, numbers)
    }

    #[cold]
    fn read_untidy(
        &mut self,
        closing_zeros: Option<usize>,
        numbers: &mut Vec<Number>,
    ) -> Result<()> {
        numbers.clear();
        let mut first_line = 0;
        while let Some(word) = self.words.get(numbers.len()) {
            // As for `scanf`, a number is not complete until something follows it.
            let is_enough = |text: &str| {
                let rest = split_number(text, true).map_or("", |(_, rest)| rest);
                // Only what follows the input's first number shows whether it starts a title.
                let is_first = !self.history.has_data && numbers.is_empty();
                let may_be_title = is_first && may_start_title(rest, self.alphabet);
                !rest.is_empty() && !may_be_title
            };
            let is_gap = if numbers.is_empty() { is_blank } else { is_separator };
            if !self.lines.find_text(is_gap, is_enough)? {
                return Err(self.not_found(", but the input ends"));
            }
            let text = self.lines.rest();
            let number = split_number(text, word.may_have_sign());
            if numbers.is_empty() {
                first_line = self.lines.number;
                let is_title = |(_, rest): (_, &str)| {
                    !self.history.has_data
                        && may_start_title(rest, self.alphabet)
                        && is_title_before_data(text, self.alphabet)
                };
                if number.is_none_or(is_title) {
                    self.skip_title()?;
                    continue;
                }
            }
            let Some((number, rest)) = number else { return Err(self.not_found("")) };
            // Where digits are cells, a leading zero is more likely the start of a row.
            let mut digits = text.chars().map(digit);
            if digits.next() == Some(Some(0))
                && digits.next().flatten().is_some()
                && self.alphabet.kind('0').is_cell()
            {
                return Err(self.not_found(", but this looks like a maze row"));
            }
            numbers.push(number);
            if !self.history.has_data && numbers.len() == 1 && rest.chars().all(is_separator) {
                self.history.lone_number_line = Some(first_line);
            }
            self.lines.leave(rest.len());
            if closing_zeros == Some(numbers.len()) && numbers.iter().all(|&number| number == 0) {
                break;
            }
        }
        let rest = self.lines.rest().trim_start_matches(is_separator);
        if self.lines.number > first_line && rest.starts_with(|symbol| digit(symbol).is_some()) {
            self.history.is_misaligned = true;
            return Err(self.not_found(", but this line has a number too many"));
        }
        if rest.is_empty() {
            self.lines.leave(0);
        }
        self.history.has_data = true;
        Ok(())
    }

    /// Refuses anything after the numbers, except a closing code fence or a title.
    pub fn check_end_of_line(&self) -> Result<()> {
        let rest = self.lines.rest();
        let extra = match rest.trim_start_matches(is_separator).chars().next() {
            None | Some('`') => return Ok(()),
            Some(symbol) if symbol.is_alphabetic() && rest.starts_with(is_blank) => return Ok(()),
            Some(symbol) if digit(symbol).is_some() => "a number too many",
            Some(_) => "something else too",
        };
        Err(self.not_found(&format!(", but this line has {extra}")))
    }

    /// Skips titles until a case seems to begin. Returns false if there are no more cases.
    /// `cols` is the width of a maze that has no header.
    pub fn find_case(&mut self, cols: usize) -> Result<bool> {
        let (alphabet, expects_grid) = (self.alphabet, self.words == [Word::Grid]);
        let is_cell = |symbol| expects_grid && alphabet.kind(symbol).is_cell();
        let starts_case = |line: &str| {
            if !expects_grid {
                return split_number(line, self.words[0].may_have_sign()).is_some();
            }
            // A title may start with a mark, as `Sample` starts with `S`.
            resembles_row(line, alphabet, cols) && !announces_output(line)
                || line.starts_with(is_cell) && !is_title_within_data(line, alphabet)
        };
        while self.lines.find_text(|it| is_blank(it) && !is_cell(it), starts_case)? {
            if starts_case(self.lines.rest()) {
                self.history.has_data |= expects_grid;
                return Ok(true);
            }
            if self.history.has_data && announces_output(self.lines.rest()) {
                return Ok(false);
            }
            self.skip_title()?;
        }
        if self.history.has_data { Ok(false) } else { Err(self.not_found(", but the input ends")) }
    }

    /// Skips the rest of the line, and fails unless it is a title.
    fn skip_title(&mut self) -> Result<()> {
        let is_title =
            if self.history.has_data { is_title_within_data } else { is_title_before_data };
        self.lines.find_text(is_blank, |_| false)?;
        if !is_title(self.lines.rest(), self.alphabet) {
            return Err(self.not_found(""));
        }
        self.history.last_title = Some((self.lines.number, self.lines.rest().into()));
        self.lines.leave(0);
        Ok(())
    }

    /// `detail` follows the words for what was expected.
    fn not_found(&self, detail: &str) -> Error {
        let expected = match self.words {
            _ if self.is_case_count => "the number of cases".into(),
            [Word::Grid] => "the first row, with no header above it".into(),
            [Word::Rows, Word::Cols] => {
                "a header with the numbers of rows and columns, such as `5 5`".into()
            }
            [Word::Side] => "a header with the side of the square maze, such as `5`".into(),
            words => {
                let names: Vec<String> = words.iter().map(|word| word.name()).collect();
                format!("a line with a whole number for each of `{}`", names.join(" "))
            }
        };
        let error = self.lines.error(format!("expected {expected}{detail}"));
        match self.history.last_title {
            _ if self.history.has_data => error,
            Some((line, _)) => {
                error.hint(format!("line {line} was skipped as a title: numbers must stand alone"))
            }
            None if self.lines.rest().is_empty() && self.history.lone_number_line.is_none() => {
                Error::new("the input is empty").hint(format!("it should start with {expected}"))
            }
            None => error,
        }
    }
}
