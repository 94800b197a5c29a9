//! Compares a wrong output with the answer. Each method looks for the shape that it is named for.

use super::Shape;
use crate::input;
use crate::judge::checker::Checker;
use crate::judge::whitespace::spaced_like;
use crate::problem::Repeat;
use crate::search::Algorithm;
use std::ops::RangeInclusive;

/// An answer of more numbers than this is a list, in which a number's place means little.
const FEW_NUMBERS: RangeInclusive<usize> = 2..=4;

/// Both texts are tidy, and neither is empty.
pub struct Texts<'a> {
    pub checker: &'a Checker<'a>,
    pub answer: String,
    pub output: String,
}

impl Texts<'_> {
    /// An output may have several shapes. The first that fits is taken.
    pub fn shape(&self) -> Option<Shape> {
        self.other_shortest_route()
            .or_else(|| self.among_other_lines())
            .or_else(|| self.more_follows())
            .or_else(|| self.after_label())
            .or_else(|| self.stops_after_case())
            .or_else(|| self.only_the_start())
            .or_else(|| self.reordered())
            .or_else(|| self.one_number_wrong())
    }

    /// Unlike `==`, this also accepts another route or other spacing, where the judge does.
    pub fn is_right(&self, text: &str) -> bool {
        self.checker.fault_in(text).is_none()
    }

    fn other_shortest_route(&self) -> Option<Shape> {
        let problem = self.checker.problem;
        if !problem.question().route || problem.takes_any_route() {
            return None;
        }
        let with_any_route = problem.with(&[("ties", "any")])?;
        let lenient = Checker { problem: &with_any_route, ..*self.checker };
        if lenient.fault_in(&self.output).is_some() {
            return None;
        }
        // Our own route is the first in the order of the steps. If the answer file has another,
        // the judge does not follow that order, and we must not blame it.
        if !self.is_right(&input::answers_to(self.checker.input, problem).ok()?) {
            return None;
        }
        Some(Shape::OtherShortestRoute { order: problem.settings().text("steps").into() })
    }

    pub fn more_follows(&self) -> Option<Shape> {
        let answer_words = self.answer.split_ascii_whitespace().count();
        let (start, rest) = split_after_words(&self.output, answer_words);
        let sequel = first_text_in(rest)?;
        if !self.is_right(start) {
            return None;
        }
        Some(Shape::MoreFollows { sequel })
    }

    fn among_other_lines(&self) -> Option<Shape> {
        let lines: Vec<_> = self.output.lines().collect();
        let answer_lines = self.answer.lines().count();
        let extra_lines = lines.len().checked_sub(answer_lines)?;

        // The answer's lines must come in order: they are a subsequence of the output's.
        let mut wanted = self.answer.lines().peekable();
        let mut first_extra = None;
        for (index, line) in lines.iter().enumerate() {
            let is_wanted = wanted.next_if(|next| self.are_same_line(next, line)).is_some();
            if !is_wanted && first_extra.is_none() {
                first_extra = Some(index);
            }
        }
        if first_extra == Some(answer_lines) {
            // All the extra lines come after the answer, which `more_follows` says better.
            return None;
        }
        let has_whole_answer = wanted.peek().is_none();
        let index = if has_whole_answer {
            first_extra?
        } else if self.is_right(&lines[extra_lines..].join("\n")) {
            // The last lines are right, with another route than the answer's. So line 1 is extra.
            0
        } else {
            return None;
        };
        Some(Shape::AmongOtherLines { first_extra: lines[index].into(), line_number: index + 1 })
    }

    fn are_same_line(&self, one: &str, other: &str) -> bool {
        if self.checker.problem.compares_tokens() {
            one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
        } else {
            one == other
        }
    }

    fn after_label(&self) -> Option<Shape> {
        // A prompt may come first, so only the last lines are compared.
        let extra_lines = self.output.lines().count().checked_sub(self.answer.lines().count())?;
        let last_lines = self.output.lines().skip(extra_lines);
        let mut first_label = None;
        for (wanted, line) in self.answer.lines().zip(last_lines) {
            let label = line.strip_suffix(wanted)?;
            if label.is_empty() {
                continue;
            }
            // "14" and "-4" are other numbers than "4", and in "7 4" the 7 may be the answer.
            if !label.ends_with([' ', ':', '=', '：']) || !label.contains(char::is_alphabetic) {
                return None;
            }
            first_label.get_or_insert(label);
        }
        Some(Shape::AfterLabel { label: first_label?.into() })
    }

    /// Only our own answers show where each case's answer ends.
    fn stops_after_case(&self) -> Option<Shape> {
        let problem = self.checker.problem;
        if problem.needs_reference() || self.unprinted_rest().is_none() {
            return None;
        }
        let mazes = input::read_mazes(self.checker.input, problem.format()).ok()?;
        let cases = mazes.len();
        let printed_words = self.output.split_ascii_whitespace().count();
        let mut our_output = String::new();
        let mut our_words = 0;
        let mut answered = None;
        for (index, mut maze) in mazes.into_iter().enumerate() {
            let answer = problem.solve(index + 1, &mut maze, Algorithm::Auto).to_text();
            our_output += &answer;
            our_words += answer.split_ascii_whitespace().count();
            if our_words == printed_words {
                answered = Some(index + 1);
            }
        }
        if !self.is_right(&our_output) {
            return None;
        }
        Some(Shape::StopsAfterCase { answered: answered?, cases })
    }

    fn only_the_start(&self) -> Option<Shape> {
        Some(Shape::OnlyTheStart { missing: first_text_in(self.unprinted_rest()?)? })
    }

    fn reordered(&self) -> Option<Shape> {
        let mut wanted: Vec<&str> = self.answer.split_ascii_whitespace().collect();
        let mut printed: Vec<&str> = self.output.split_ascii_whitespace().collect();
        if wanted == printed {
            return None;
        }
        wanted.sort_unstable();
        printed.sort_unstable();
        if wanted == printed { Some(Shape::Reordered) } else { None }
    }

    /// For a problem that asks a few things about one case, such as the regions and the largest.
    fn one_number_wrong(&self) -> Option<Shape> {
        let problem = self.checker.problem;
        let question = problem.question();
        let lists_numbers = question.route || question.distances || question.sizes;
        if problem.format().repeat != Repeat::Once || lists_numbers {
            return None;
        }
        let wanted = whole_numbers_in(&self.answer)?;
        let printed = whole_numbers_in(&self.output)?;
        let numbers = wanted.len();
        if !FEW_NUMBERS.contains(&numbers) || printed.len() != numbers {
            return None;
        }
        let wrong_indexes: Vec<usize> =
            (0..numbers).filter(|&index| wanted[index] != printed[index]).collect();
        let [index] = wrong_indexes[..] else { return None };
        Some(Shape::OneNumberWrong { place: index + 1, numbers })
    }

    /// What the answer has after the output, if it begins with the output.
    fn unprinted_rest(&self) -> Option<&str> {
        let printed = if self.checker.problem.compares_tokens() {
            spaced_like(&self.answer, &self.output)
        } else {
            self.output.clone()
        };
        let rest = self.answer.strip_prefix(&printed)?;
        // "1" is not the start of the answer "12", but another number.
        if rest.starts_with(|symbol: char| symbol.is_ascii_digit()) { None } else { Some(rest) }
    }
}

/// `None` if the text holds anything else.
fn whole_numbers_in(text: &str) -> Option<Vec<i64>> {
    text.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
}

/// After 2 words, "a b\nc" is split into "a b" and "\nc".
fn split_after_words(text: &str, words: usize) -> (&str, &str) {
    let mut rest = text;
    for _ in 0..words {
        rest = rest.trim_ascii_start();
        rest = rest.trim_start_matches(|symbol: char| !symbol.is_ascii_whitespace());
    }
    text.split_at(text.len() - rest.len())
}

/// The first line that is not blank.
fn first_text_in(text: &str) -> Option<String> {
    text.trim_ascii_start().lines().next().map(String::from)
}
