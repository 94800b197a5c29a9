//! Lists the ways in which the input could be laid out, from the look of its lines.
//!
//! ```text
//!   2          a count of cases, perhaps
//!   2 3        the header: lines of numbers, the first of which are the size
//!   ..#        the grid
//!   #..
//!   0 0 1 2    the trailer: more lines of numbers
//! ```

use super::{costs, evidence::Evidence, tokens};
use crate::grid::Size;
use crate::problem::{Repeat, Settings, Word};
use std::collections::HashSet;

/// The most lines in a header, or in a trailer.
const MAX_LINES: usize = 4;
const MAX_NUMBERS: usize = 8;
const MAX_DIGITS_OF_BOARD: usize = 4;
/// With no header, anything narrower is more likely a list of pairs than a grid.
const MIN_FIXED_SIDE: usize = 3;

/// The words of `input`, line by line.
type Lines = Vec<Vec<Word>>;

/// Each layout with its cost, the cheapest first. `text` should be the largest sample, where rows
/// look least like numbers.
pub fn candidates(evidence: &Evidence<'_>, text: &str) -> Vec<(usize, Settings)> {
    let lines = tokens::of_lines(text);
    let closing_zeros = lines.iter().rev().take_while(|line| line.iter().all(|&it| it == "0"));
    let mut repeats =
        vec![(Repeat::Once, &lines[..]), (Repeat::Counted, lines.get(1..).unwrap_or_default())];
    for count in 1..=closing_zeros.take(MAX_LINES).count() {
        repeats.push((Repeat::UntilZeros, &lines[..lines.len() - count]));
    }
    repeats.push((Repeat::UntilEnd, &lines));

    let mut all = Vec::new();
    for (repeat, cases) in repeats {
        let repeat_cost = if repeat == Repeat::UntilEnd { costs::UNTIL_END } else { 0 };
        for (lines, cost) in outlines(cases).into_iter().flat_map(with_meanings) {
            all.push((repeat_cost + cost, to_settings(evidence, repeat, lines, None)));
        }
        let grid_alone = to_settings(evidence, repeat, vec![vec![Word::Grid]], fixed_size(cases));
        all.push((repeat_cost + costs::FIXED_SIZE, grid_alone));
    }
    all.sort_by_key(|(cost, _)| *cost);
    // The user's flags override a layout, so two layouts can be the same.
    let mut seen = HashSet::new();
    all.retain(|(_, settings)| seen.insert(settings.to_file().unwrap_or_default()));
    all
}

/// Each way for the first lines to be a header and the last a trailer, with `Skip` for each number.
fn outlines(lines: &[Vec<&str>]) -> Vec<Lines> {
    let as_skips = |line: &Vec<&str>| Some(vec![Word::Skip; tokens::as_numbers(line)?.len()]);
    let first = Vec::from_iter(lines.iter().take(MAX_LINES).map_while(as_skips));
    let mut last = Vec::from_iter(lines.iter().rev().take(MAX_LINES).map_while(as_skips));
    last.reverse();
    let mut all = Vec::new();
    for header in (1..=first.len()).map(|count| &first[..count]) {
        for trailer in (0..=last.len()).rev().map(|skipped| &last[skipped..]) {
            all.push([header, &[vec![Word::Grid]], trailer].concat());
        }
        // A chessboard needs no grid. A row of digits that is taken for its size would make it vast.
        if lines.iter().flatten().all(|token| token.len() <= MAX_DIGITS_OF_BOARD) {
            all.push(header.to_vec());
        }
    }
    all
}

/// Each way to name the numbers of an outline, with its cost.
fn with_meanings(outline: Lines) -> Vec<(Lines, usize)> {
    let count = outline.iter().flatten().filter(|&&word| word == Word::Skip).count();
    let mut all = Vec::new();
    for &(size, size_cost) in costs::SIZES.iter().filter(|_| count <= MAX_NUMBERS) {
        let Some(left) = count.checked_sub(size.len()) else { continue };
        let skips = vec![Word::Skip; left];
        let all_skipped = [(&skips[..], left * costs::SKIPPED_NUMBER)];
        let meanings = costs::OTHER_NUMBERS.iter().chain(&all_skipped);
        for (others, cost) in meanings.filter(|(others, _)| others.len() == left) {
            let mut lines = outline.clone();
            let numbers = lines.iter_mut().flatten().filter(|word| **word == Word::Skip);
            numbers.zip(size.iter().chain(*others)).for_each(|(number, word)| *number = *word);
            all.push((lines, size_cost + cost));
        }
    }
    all
}

/// The size of a grid that has no header. It is square if the lines can be cut into squares.
fn fixed_size(lines: &[Vec<&str>]) -> Option<Size> {
    let cols = lines.first()?.concat().chars().count();
    let rows = if lines.len().is_multiple_of(cols) { cols } else { lines.len() };
    // Lines of three numbers that make no square are more likely a list of edges.
    let is_list = rows != cols && lines[0].len() == MIN_FIXED_SIDE;
    (rows.min(cols) >= MIN_FIXED_SIDE && !is_list).then_some(Size { rows, cols })
}

/// Adds a layout to the keys that the user has given. Only here does a layout become text.
fn to_settings(evidence: &Evidence, repeat: Repeat, lines: Lines, size: Option<Size>) -> Settings {
    let names = |line: &Vec<Word>| Vec::from_iter(line.iter().map(|it| it.name())).join(" ");
    let input = Vec::from_iter(lines.iter().map(names)).join(" / ");
    let input = input.replace("start-row start-col", "start").replace("goal-row goal-col", "goal");
    let repeat = Repeat::NAMES.iter().find(|it| it.1 == repeat).map(|it| it.0);
    let size = size.map(|Size { rows, cols }| format!("{rows}x{cols}"));
    let mut settings = evidence.known.clone();
    evidence.set(&mut settings, "input", &[input]);
    evidence.set(&mut settings, "repeat", repeat.as_slice());
    evidence.set(&mut settings, "size", size.as_slice());
    settings
}
