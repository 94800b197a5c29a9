//! The lines of numbers around a maze.
//!
//! People split such a line in two, or join it to the next, and both are read. But a line that is
//! split and then has numbers left over is out of step with the layout, and so is refused.

use super::alphabet::{Alphabet, Kind};
use super::header;
use super::source::Wait;
use super::text::Text;
use super::title;
use crate::problem::Word;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, is_line_end, is_space, narrow};

const LONGEST_TITLE: usize = 1000;

/// One line of the layout, and what is around it.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    /// None at all stands for the number of cases.
    pub words: &'a [Word],
    /// If so many zeros come first, they end the cases.
    pub closing_zeros: Option<usize>,
    pub next: Next,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Grid,
    Numbers,
    /// Another case, which may share the line if this case began on it.
    Case {
        began_on: usize,
    },
    /// Nothing, so the writer need not even end the line.
    End,
}

impl Wanted<'_> {
    fn describe(self) -> String {
        if self.words.is_empty() {
            "the number of cases".into()
        } else {
            header::describe(self.words)
        }
    }
}

/// What has been seen so far, as far as it bears on titles and on hints.
#[derive(Default)]
pub struct Numbers {
    /// Whether any numbers or rows have been read.
    pub has_begun: bool,
    /// The last line that was passed over.
    pub title: Option<(usize, String)>,
    /// The line of the input's first number, if that stood alone on it.
    pub lone_first: Option<usize>,
    /// Whether a line was split and then had numbers left over.
    pub is_out_of_step: bool,
}

impl Numbers {
    /// Reads after any titles, and stays on the line of the last number.
    pub fn read(
        &mut self,
        text: &mut Text<'_>,
        alphabet: &Alphabet,
        wanted: Wanted<'_>,
    ) -> Result<Vec<usize>> {
        let count = wanted.words.len().max(1);
        let (mut numbers, mut first_line) = (Vec::new(), 0);
        while numbers.len() < count {
            let Some(symbol) = text.pass_while(Wait::Forever, is_space)? else {
                if !self.has_begun && self.title.is_none() && numbers.is_empty() {
                    return Err(empty_input(&wanted.describe()));
                }
                return Err(self.expected(text, &wanted.describe(), ", but the input ends"));
            };
            if numbers.is_empty() {
                first_line = text.line();
            }
            if symbol == '-' && wanted.words.get(numbers.len()) == Some(&Word::Skip) {
                text.pass(symbol);
            }
            if text.peek(Wait::Forever)?.and_then(digit).is_none() {
                // Judges title their pages `2753 - Maze`, which starts like a header.
                let may_be_title = numbers.is_empty()
                    || !self.has_begun && numbers.len() == 1 && text.line() == first_line;
                if !(may_be_title && self.pass_title(text, alphabet, !numbers.is_empty())?) {
                    return Err(self.expected(text, &wanted.describe(), ""));
                }
                numbers.clear();
                continue;
            }
            let is_last = numbers.len() + 1 == count;
            let wait =
                if is_last && wanted.next == Next::End { Wait::Briefly } else { Wait::Forever };
            let Some(number) = number(text, alphabet, wait)? else {
                return Err(self.expected(
                    text,
                    &wanted.describe(),
                    ", but this looks like a maze row",
                ));
            };
            numbers.push(number);
            if !self.has_begun && numbers.len() == 2 && text.line() > first_line {
                self.lone_first = Some(first_line);
            }
            if wanted.closing_zeros == Some(numbers.len()) && numbers.iter().all(|&n| n == 0) {
                text.pass_while(Wait::Never, |symbol| symbol == '0' || is_blank(symbol))?;
                return Ok(numbers);
            }
            if !is_last {
                text.pass_while(Wait::Forever, is_separator)?;
            } else if count == 1 && !self.has_begun && title_goes_on(text, alphabet)? {
                if !self.pass_title(text, alphabet, true)? {
                    return Err(self.expected(text, &wanted.describe(), ""));
                }
                numbers.clear();
            }
        }
        let ends_line =
            self.check_rest_of_line(text, alphabet, wanted, text.line() > first_line)?;
        if !self.has_begun && count == 1 && ends_line {
            self.lone_first = Some(first_line);
        }
        self.has_begun = true;
        Ok(numbers)
    }

    /// Refuses what is stuck to the last number, or follows it out of turn. Tells whether the
    /// line ends there.
    fn check_rest_of_line(
        &mut self,
        text: &mut Text<'_>,
        alphabet: &Alphabet,
        wanted: Wanted<'_>,
        was_split: bool,
    ) -> Result<bool> {
        let is_stuck = text.peek(Wait::Never)?.is_some_and(|symbol| !is_separator(symbol));
        let next = text.pass_while(Wait::Briefly, |symbol| {
            is_separator(symbol) && !(wanted.next == Next::Grid && alphabet.kind(symbol).is_cell())
        })?;
        let Some(symbol) = next.filter(|&symbol| !is_line_end(symbol)) else { return Ok(true) };
        let is_number = digit(symbol).is_some();
        self.is_out_of_step = was_split && is_number;
        let may_follow = match wanted.next {
            _ if self.is_out_of_step => false,
            Next::Grid => true,
            Next::Numbers => !is_stuck || alphabet.kind(symbol).is_cell(),
            Next::Case { began_on } if began_on == text.line() && !is_stuck => true,
            Next::Case { .. } | Next::End => symbol == '`' || symbol.is_alphabetic() && !is_stuck,
        };
        if may_follow {
            return Ok(false);
        }
        let but = if is_number { "a number too many" } else { "something else too" };
        Err(text.error(format!("expected {}, but this line has {but}", wanted.describe())))
    }

    /// Stops where a case seems to begin, and tells whether one does.
    pub fn pass_titles(
        &mut self,
        text: &mut Text<'_>,
        alphabet: &Alphabet,
        first: &[Word],
    ) -> Result<bool> {
        let is_grid = first == [Word::Grid];
        let is_gap = |symbol| is_space(symbol) && !(is_grid && alphabet.kind(symbol).is_cell());
        let what = || match is_grid {
            true => "the first row, with no header above it".into(),
            false => header::describe(first),
        };
        while let Some(symbol) = text.pass_while(Wait::Forever, is_gap)? {
            let is_signed = symbol == '-' && first[0] == Word::Skip;
            let line = text.current_line();
            // A title may start with a mark, as `Sample` does.
            let is_row = alphabet.kind(symbol).is_cell()
                && !(symbol.is_alphabetic() && title::may_interrupt(&line, alphabet));
            if if is_grid { is_row } else { digit(symbol).is_some() || is_signed } {
                self.has_begun |= is_grid;
                return Ok(true);
            }
            if !self.pass_title(text, alphabet, false)? {
                return Err(self.expected(text, &what(), ""));
            }
            if self.has_begun && title::announces_output(&line) {
                return Ok(false);
            }
        }
        if self.has_begun { Ok(false) } else { Err(empty_input(&what())) }
    }

    /// Passes the rest of the line, and tells whether it was a title.
    fn pass_title(
        &mut self,
        text: &mut Text<'_>,
        alphabet: &Alphabet,
        after_number: bool,
    ) -> Result<bool> {
        let mut line = String::from(if after_number { "0" } else { "" });
        text.pass_while(Wait::Forever, |symbol| {
            if line.len() < LONGEST_TITLE && !is_line_end(symbol) {
                line.push(symbol);
            }
            !is_line_end(symbol)
        })?;
        let is_title = if self.has_begun { title::may_interrupt } else { title::may_open };
        let is_title = is_title(&line, alphabet);
        if is_title {
            self.title = Some((text.line(), line));
        }
        Ok(is_title)
    }

    fn expected(&self, text: &Text<'_>, what: &str, but: &str) -> Error {
        let error = text.error(format!("expected {what}{but}"));
        match self.title {
            Some((line, _)) if !self.has_begun => error
                .hint(format!("line {line} was passed over as a title: numbers must stand alone")),
            _ => error,
        }
    }
}

/// Judges title their pages `1792:迷宫` or `1076. 迷宫问题`, which start like a lone number.
fn title_goes_on(text: &mut Text<'_>, alphabet: &Alphabet) -> Result<bool> {
    let has_full_stop = text.peek(Wait::Never)?.map(narrow) == Some('.');
    let next = text.pass_while(Wait::Briefly, |symbol| alphabet.kind(symbol) == Kind::Blank)?;
    let is_foreign = |symbol| alphabet.kind(symbol) == Kind::Unknown && digit(symbol).is_none();
    Ok(has_full_stop || next.is_some_and(is_foreign))
}

/// `None` if it is more likely a row of digits. A number too large to hold reads as the largest,
/// which is over every limit.
fn number(text: &mut Text<'_>, alphabet: &Alphabet, wait: Wait) -> Result<Option<usize>> {
    let mut number: Option<usize> = None;
    // A zero may be the end of `0 0`, after which a writer need send nothing more.
    while let Some(symbol) = text.peek(if number == Some(0) { Wait::Briefly } else { wait })?
        && let Some(value) = digit(symbol)
    {
        if number == Some(0) && alphabet.kind('0').is_cell() {
            return Ok(None);
        }
        number = Some(number.unwrap_or(0).saturating_mul(10).saturating_add(value));
        text.pass(symbol);
    }
    Ok(number)
}

fn empty_input(what: &str) -> Error {
    Error::new("the input is empty").hint(format!("it should start with {what}"))
}

pub fn digit(symbol: char) -> Option<usize> {
    narrow(symbol).to_digit(10).map(|value| value as usize)
}

fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || narrow(symbol) == ','
}
