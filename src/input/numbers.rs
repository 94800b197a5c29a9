//! Reads the lines of numbers around a maze, and skips the titles above them.
//!
//! People split such a line in two, or join it to the next one, and both forms are accepted. But a
//! line that is split and then has numbers left over is misaligned with the layout, and is refused.

use super::alphabet::Alphabet;
use super::digits::{
    Number, has_leading_zero, is_digit, is_separator, split_clean_line, split_number,
};
use super::history::{History, Title};
use super::lines::Lines;
use super::pause::Pause;
use super::titles::{
    announces_output, is_title_before_data, is_title_within_data, may_continue_title,
    may_start_grid, surely_starts_grid,
};
use crate::problem::{ListFormat, Word};
use crate::support::error::{Error, Result};
use crate::support::symbol::is_blank;

/// What a line should hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Expected<'a> {
    /// The first line of the input, under `repeat = counted`.
    CaseCount,
    /// One line of the layout.
    Words(&'a [Word]),
    ListLine(&'a ListFormat),
}

impl Expected<'_> {
    fn count(self) -> usize {
        match self {
            Expected::CaseCount => 1,
            Expected::Words(words) => words.len(),
            Expected::ListLine(list) => list.words.len(),
        }
    }

    fn may_have_sign(self, index: usize) -> bool {
        match self {
            Expected::CaseCount => false,
            Expected::Words(words) => words[index].may_have_sign(),
            // A negative coordinate is then refused for being outside the maze.
            Expected::ListLine(_) => true,
        }
    }

    fn in_words(self) -> String {
        match self {
            Expected::CaseCount => "the number of cases".into(),
            Expected::ListLine(list) => {
                format!("a line of the list, with a whole number for each of `{}`", list.names())
            }
            Expected::Words([Word::Grid]) => "the first row, with no header above it".into(),
            Expected::Words([Word::Rows, Word::Cols]) => {
                "a header with the numbers of rows and columns, such as `5 5`".into()
            }
            Expected::Words([Word::Side]) => {
                "a header with the side of the square maze, such as `5`".into()
            }
            Expected::Words(words) => {
                let names: Vec<String> = words.iter().map(|word| word.name()).collect();
                format!("a line with a whole number for each of `{}`", names.join(" "))
            }
        }
    }
}

pub struct NumberReader<'a, 'source> {
    pub lines: &'a mut Lines<'source>,
    pub alphabet: &'a Alphabet,
    pub history: &'a mut History,
    pub expected: Expected<'a>,
}

impl NumberReader<'_, '_> {
    /// Reads the numbers, and stays just after the last one. It returns early if the line starts
    /// with `closing_zeros` zeros, because those end the cases.
    #[inline(always)]
    pub fn read(&mut self, closing_zeros: Option<usize>, numbers: &mut Vec<Number>) -> Result<()> {
        numbers.clear();
        let unread = self.lines.buffer().unread();
        if self.history.has_data
            && self.lines.is_between_lines()
            && let Some(bytes) = split_clean_line(unread, self.expected.count(), numbers)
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
        self.move_to_first_number()?;
        let first_line = self.lines.number;
        for index in 0..self.expected.count() {
            if index > 0 && !self.lines.find_text(is_separator, is_complete_number)? {
                return Err(self.not_found(", but the input ends"));
            }
            numbers.push(self.take_number(index)?);

            let opens_input = index == 0 && !self.history.has_data;
            if opens_input && self.lines.rest().chars().all(is_separator) {
                self.history.lone_number_line = Some(first_line);
            }
            if closing_zeros == Some(numbers.len()) && numbers.iter().all(|&number| number == 0) {
                break;
            }
        }

        // A count is no case, so no answer is held up by this wait.
        if self.expected == Expected::CaseCount {
            self.lines.look_past(is_separator)?;
        }
        self.check_alignment(self.lines.number > first_line)?;
        self.history.has_data = true;
        Ok(())
    }

    /// Refuses a number after the last one, if the numbers were split over several lines.
    pub fn check_alignment(&mut self, was_split: bool) -> Result<()> {
        let rest = self.lines.rest().trim_start_matches(is_separator);
        if was_split && rest.starts_with(is_digit) {
            self.history.is_misaligned = true;
            return Err(self.not_found(", but this line has a number too many"));
        }
        if !rest.is_empty() {
            return Ok(());
        }
        if self.lines.has_line_ended() {
            self.lines.finish_line();
        } else {
            self.history.pause = Some(Pause::AfterNumbers { was_split });
        }
        Ok(())
    }

    /// Skips blank lines and titles.
    fn move_to_first_number(&mut self) -> Result<()> {
        let alphabet = self.alphabet;
        let opens_input = !self.history.has_data;
        // The input's first number may start a title, and only the whole line can show that.
        let may_be_title = |rest: &str| opens_input && may_continue_title(rest, alphabet);
        let is_enough = |text: &str| match split_number(text, true) {
            Some((_, rest)) => !rest.is_empty() && !may_be_title(rest),
            None => false,
        };
        while self.lines.find_text(is_blank, is_enough)? {
            let text = self.lines.rest();
            if let Some((_, rest)) = split_number(text, self.expected.may_have_sign(0)) {
                let is_title = may_be_title(rest) && is_title_before_data(text, alphabet);
                if !is_title {
                    return Ok(());
                }
            }
            self.skip_title()?;
        }
        Err(self.not_found(", but the input ends"))
    }

    /// Takes the number at which the line stands. `index` is its place among the expected numbers.
    fn take_number(&mut self, index: usize) -> Result<Number> {
        let text = self.lines.rest();
        let Some((number, rest)) = split_number(text, self.expected.may_have_sign(index)) else {
            return Err(self.not_found(""));
        };
        // Where digits are cells, a leading zero is more likely the start of a row.
        if has_leading_zero(text) && self.alphabet.kind('0').is_cell() {
            return Err(self.not_found(", but this looks like a maze row"));
        }
        self.lines.leave(rest.len());
        Ok(number)
    }

    /// Refuses anything after the numbers, except a closing code fence or a title.
    pub fn check_end_of_line(&self) -> Result<()> {
        let rest = self.lines.rest();
        let Some(next) = rest.trim_start_matches(is_separator).chars().next() else {
            return Ok(());
        };
        let is_code_fence = next == '`';
        let is_title = next.is_alphabetic() && rest.starts_with(is_blank);
        if is_code_fence || is_title {
            return Ok(());
        }
        let extra = if is_digit(next) { "a number too many" } else { "something else too" };
        Err(self.not_found(&format!(", but this line has {extra}")))
    }

    /// Skips titles until a case seems to begin. Returns false if there are no more cases.
    /// `cols` is the width of a maze that has no header.
    pub fn find_case(&mut self, cols: usize) -> Result<bool> {
        let alphabet = self.alphabet;
        let expected = self.expected;
        let expects_grid = matches!(expected, Expected::Words([Word::Grid]));
        let is_gap = |symbol| {
            // A problem may use the space as a cell.
            is_blank(symbol) && !(expects_grid && alphabet.kind(symbol).is_cell())
        };
        let starts_case = |line: &str| {
            if expects_grid {
                may_start_grid(line, alphabet, cols)
            } else {
                split_number(line, expected.may_have_sign(0)).is_some()
            }
        };
        let is_enough = |text: &str| {
            if expects_grid { surely_starts_grid(text, alphabet) } else { starts_case(text) }
        };
        while self.lines.find_text(is_gap, is_enough)? {
            if starts_case(self.lines.rest()) {
                if expects_grid {
                    self.history.has_data = true;
                }
                return Ok(true);
            }
            if self.history.has_data && announces_output(self.lines.rest()) {
                return Ok(false);
            }
            self.skip_title()?;
        }
        if !self.history.has_data {
            return Err(self.not_found(", but the input ends"));
        }
        Ok(false)
    }

    /// Skips the rest of the line, and fails unless it is a title.
    fn skip_title(&mut self) -> Result<()> {
        self.lines.find_whole_line()?;
        let text = self.lines.rest();
        let is_title = if matches!(self.expected, Expected::ListLine(_)) {
            // Within a list, `Sample Output` shows that lines are missing. If we skipped it, the
            // answer below it would be read as those lines.
            false
        } else if self.history.has_data {
            is_title_within_data(text, self.alphabet)
        } else {
            is_title_before_data(text, self.alphabet)
        };
        if !is_title {
            return Err(self.not_found(""));
        }
        self.history.last_title = Some(Title { line: self.lines.number, text: text.into() });
        self.lines.finish_line();
        Ok(())
    }

    /// `detail` follows the words for what was expected.
    fn not_found(&self, detail: &str) -> Error {
        let expected = self.expected.in_words();
        let error = self.lines.error(format!("expected {expected}{detail}"));
        if self.history.has_data {
            return error;
        }
        if let Some(title) = &self.history.last_title {
            let line = title.line;
            let hint = format!("line {line} was skipped as a title: numbers must stand alone");
            return error.hint(hint);
        }
        if self.lines.rest().is_empty() && self.history.lone_number_line.is_none() {
            let hint = format!("it should start with {expected}");
            return Error::new("the input is empty").hint(hint);
        }
        error
    }
}

/// As for `scanf`, a number is not complete until something follows it: `12` may become `120`.
fn is_complete_number(text: &str) -> bool {
    split_number(text, true).is_some_and(|(_, rest)| !rest.is_empty())
}
