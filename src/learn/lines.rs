//! The ways to explain one line of a sample's output, as a line of a problem file.
//!
//! ```text
//!   Case 1: 8      Case {case}: {moves}      Case {case}: {cells-1}      Case {goals}: {moves}
//! ```

use super::costs::{self, Costed};
use super::learner::Learner;
use crate::grid::Point;
use crate::problem::{Answer, Field, Line, Piece, Repeat};

const MAX_NUMBERS_PER_LINE: usize = 4;
/// A run of this many of the letters `UDLR` is a route, and not a word.
const MIN_ROUTE_LETTERS: usize = 3;

pub fn explanations(
    learner: &Learner<'_>,
    case: &Answer<'_>,
    text: &str,
    max_cost: usize,
) -> Vec<Costed<Line>> {
    // Each way to cut the text into what comes before a long placeholder, that one, and the rest.
    let mut cuts = vec![(text, None, "")];
    let is_letters = |word: &&str| !word.is_empty() && word.chars().all(|it| "UDLR".contains(it));
    if let Some(letters) = text.split(|it: char| !it.is_alphabetic()).rfind(is_letters) {
        if letters.len() >= MIN_ROUTE_LETTERS {
            cuts.clear();
        }
        if Some(letters.len()) == case.findings.moves {
            let around = text.rsplit_once(letters);
            cuts.extend(around.map(|(before, after)| (before, Some(Field::Letters), after)));
        }
    }
    let first_row = case.text(&[Piece::Field(Field::Distances, 0)], Point::ORIGIN);
    if let Some((before, after)) = text.split_once(&first_row).filter(|_| !case.has_failed()) {
        cuts.push((before, Some(Field::Distances), after));
    }

    let mut all = Vec::new();
    for (before, field, after) in cuts {
        let mut parts = choices_for(learner, case, before);
        parts.extend(field.map(|field| vec![Costed { cost: 0, value: Piece::Field(field, 0) }]));
        parts.extend(choices_for(learner, case, after));
        let mut lines = vec![Costed {
            cost: if text.is_empty() { costs::EMPTY_LINE } else { 0 },
            value: Vec::new(),
        }];
        for choices in parts {
            let pairs =
                lines.iter().flat_map(|line| choices.iter().map(move |piece| (line, piece)));
            let longer = pairs.map(|(line, piece)| Costed {
                cost: line.cost + piece.cost,
                value: [&line.value[..], std::slice::from_ref(&piece.value)].concat(),
            });
            lines = longer.filter(|line| line.cost <= max_cost).collect();
        }
        let lines = lines.into_iter().filter(|line| line.cost <= max_cost);
        all.extend(lines.map(|it| Costed { cost: it.cost, value: Line::from_pieces(it.value) }));
    }
    // Half a coordinate for each cell of a route would match nearly any column of numbers.
    all.retain(|line| line.value.has(Field::Row) == line.value.has(Field::Col));
    all
}

/// The whole numbers in a text. A dash straight after a word or a number is not a minus sign.
pub fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    spans_of_numbers(text).into_iter().map(|(start, end)| &text[start..end])
}

fn spans_of_numbers(text: &str) -> Vec<(usize, usize)> {
    let (mut spans, mut end) = (Vec::new(), 0);
    while let Some(skipped) = text[end..].find(|it: char| it.is_ascii_digit()) {
        let first_digit = end + skipped;
        end = text.len()
            - text[first_digit..].trim_start_matches(|it: char| it.is_ascii_digit()).len();
        let has_sign = text[..first_digit]
            .strip_suffix('-')
            .is_some_and(|it| !it.ends_with(char::is_alphanumeric));
        spans.push((if has_sign { first_digit - 1 } else { first_digit }, end));
    }
    spans
}

/// Cuts a text into words and numbers, and lists the pieces that could have printed each.
fn choices_for(learner: &Learner<'_>, case: &Answer<'_>, text: &str) -> Vec<Vec<Costed<Piece>>> {
    let words = |text: &str| vec![Costed { cost: 0, value: Piece::Text(text.into()) }];
    let (spans, mut parts, mut done) = (spans_of_numbers(text), Vec::new(), 0);
    if spans.len() > MAX_NUMBERS_PER_LINE {
        return vec![Vec::new()];
    }
    for (start, end) in spans {
        // A number is fixed text only in `otherwise`. In `answer`, it would explain nothing.
        let mut pieces = if case.has_failed() { words(&text[start..end]) } else { Vec::new() };
        if let Ok(number) = text[start..end].parse::<i32>() {
            pieces.extend(placeholders_for(learner, case, number.into()));
        }
        parts.extend([words(&text[done..start]), pieces]);
        done = end;
    }
    parts.push(words(&text[done..]));
    parts
}

fn placeholders_for(learner: &Learner<'_>, case: &Answer<'_>, number: i64) -> Vec<Costed<Piece>> {
    let is_once = case.problem.format().repeat == Repeat::Once;
    let mut fields =
        vec![(Field::Case, if is_once { costs::CASE_WITHOUT_REPEAT } else { costs::CASE })];
    if !case.has_failed() {
        fields.extend(if case.problem.has_goal() {
            costs::FIELDS_WITH_GOAL
        } else {
            costs::FIELDS_WITHOUT_GOAL
        });
    }
    let start = case.findings.route.as_ref().map_or(Point::ORIGIN, |route| route.start);
    let mut pieces = Vec::new();
    for (field, cost) in fields.into_iter().filter(|&(field, _)| Some(field) != learner.ruled_out) {
        let value: i64 = case.text(&[Piece::Field(field, 0)], start).parse().unwrap_or(0);
        let cost_of_shift = match (number - value, field) {
            (0, _) | (1, Field::Row | Field::Col) => 0,
            (-1 | 1, _) => costs::SHIFT_BY_ONE,
            (-9..=9, _) => costs::SHIFT_BY_MORE,
            _ => continue,
        };
        pieces.push(Costed {
            cost: cost + cost_of_shift,
            value: Piece::Field(field, number - value),
        });
    }
    pieces
}
