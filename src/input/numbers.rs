//! The numbers around a maze, and the titles that people paste above them.

use super::alphabet::{Alphabet, Kind, is_blank, is_line_end, narrow};
use super::source::Wait;
use super::text::Text;
use crate::error::{Error, Result};

pub struct Numbers<'a, 'source> {
    pub text: &'a mut Text<'source>,
    pub alphabet: &'a Alphabet,
    /// What they mean, for a message.
    pub what: &'a str,
}

impl Numbers<'_, '_> {
    /// Reads `N` numbers after any titles, and stays on the line of the last.
    /// `last_wait` is how long to wait for more digits of that one.
    pub fn read<const N: usize>(mut self, last_wait: Wait) -> Result<[usize; N]> {
        let mut numbers = [0; N];
        let mut count = 0;
        let mut last_title = None;
        let mut is_empty = self.text.offset() == 0;
        while !self.input_is_over()? {
            is_empty = false;
            let from_earlier_lines = count;
            while self.text.peek(Wait::Forever)?.and_then(digit).is_some() {
                numbers[count] =
                    self.number(if count + 1 == N { last_wait } else { Wait::Forever })?;
                count += 1;
                if count == N && N == 1 && self.title_goes_on()? {
                    break;
                } else if count == N {
                    return Ok(numbers);
                }
                let is_separator = |symbol| is_blank(symbol) || narrow(symbol) == ',';
                self.text.pass_while(Wait::Forever, is_separator)?;
            }
            if self.text.peek(Wait::Forever)?.is_none_or(is_line_end) {
                continue;
            }
            if !self.pass_title(count > 0)? || from_earlier_lines > 0 {
                return Err(self.expected("", last_title));
            }
            (count, last_title) = (0, Some(self.text.line()));
        }
        if is_empty {
            return Err(self.empty_input());
        }
        Err(self.expected(", but the input ends", last_title))
    }

    /// Stops at the first line that starts with a cell.
    pub fn pass_titles(mut self) -> Result<()> {
        let is_gap = |symbol| self.alphabet.kind(symbol).is_gap();
        while let Some(symbol) = self.text.pass_while(Wait::Forever, is_gap)? {
            if self.alphabet.kind(symbol).is_cell() {
                return Ok(());
            }
            if !self.pass_title(false)? {
                return Err(self.expected("", None));
            }
        }
        Err(self.empty_input())
    }

    /// Passes blanks and line ends, and tells whether nothing follows.
    pub fn input_is_over(&mut self) -> Result<bool> {
        let is_space = |symbol| is_blank(symbol) || is_line_end(symbol);
        Ok(self.text.pass_while(Wait::Forever, is_space)?.is_none())
    }

    /// Judges title their pages `1792:迷宫` or `1076. 迷宫问题`, which start like a lone number.
    fn title_goes_on(&mut self) -> Result<bool> {
        let has_full_stop = self.text.peek(Wait::Never)?.map(narrow) == Some('.');
        let is_blank = |symbol| self.alphabet.kind(symbol) == Kind::Blank;
        let next = self.text.pass_while(Wait::Briefly, is_blank)?;
        let is_foreign =
            |symbol| self.alphabet.kind(symbol) == Kind::Unknown && digit(symbol).is_none();
        Ok(has_full_stop || next.is_some_and(is_foreign))
    }

    /// A number too large to hold reads as the largest, which is over every limit.
    fn number(&mut self, wait: Wait) -> Result<usize> {
        let mut number: Option<usize> = None;
        // A zero may be the end of `0 0`, after which a writer need send nothing more.
        while let Some(symbol) =
            self.text.peek(if number == Some(0) { Wait::Briefly } else { wait })?
            && let Some(value) = digit(symbol)
        {
            if number == Some(0) && self.alphabet.kind('0').is_cell() {
                return Err(self.expected(", but this looks like a maze row", None));
            }
            number = Some(number.unwrap_or(0).saturating_mul(10).saturating_add(value));
            self.text.pass(symbol);
        }
        Ok(number.unwrap_or(0))
    }

    /// Passes the rest of the line, and tells whether it was a title: words, or a rule or code
    /// fence. Broken numbers and maze rows are not.
    fn pass_title(&mut self, mut has_digits: bool) -> Result<bool> {
        let (mut has_words, mut has_cells) = (false, false);
        self.text.pass_while(Wait::Forever, |symbol| {
            let kind = self.alphabet.kind(symbol);
            has_words |= kind == Kind::Unknown && symbol.is_alphabetic();
            has_digits |= digit(symbol).is_some();
            has_cells |= kind.is_cell();
            kind != Kind::LineEnd
        })?;
        Ok(has_words || !has_digits && !has_cells)
    }

    fn expected(&self, but: &str, last_title: Option<usize>) -> Error {
        let error = self.text.error(format!("expected {}{but}", self.what));
        match last_title {
            Some(line) => error
                .hint(format!("line {line} was passed over as a title: numbers must stand alone")),
            None => error,
        }
    }

    fn empty_input(&self) -> Error {
        Error::new("the input is empty").hint(format!("it should start with {}", self.what))
    }
}

fn digit(symbol: char) -> Option<usize> {
    narrow(symbol).to_digit(10).map(|value| value as usize)
}
