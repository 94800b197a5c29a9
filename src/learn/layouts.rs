//! Lists the ways in which the input could be laid out, from the look of its lines.
//!
//! ```text
//!   2          a count of cases, perhaps
//!   2 3        the header: lines of numbers, some of which are the size
//!   ..#        the grid
//!   #..
//!   0 0 1 2    the trailer: more lines of numbers
//! ```
//!
//! At first every number but the size is `Skip`. Only the few candidates that can read the samples
//! are worth giving meanings to those numbers.

use super::costs;
use super::learner::Learner;
use crate::grid::Size;
use crate::problem::{Layout, Repeat, Settings, Word};
use crate::support::symbol::{self, is_blank};

const MAX_HEADER_LINES: usize = 5;
const MAX_TRAILER_LINES: usize = 4;
const MAX_CLOSING_LINES: usize = 3;
/// The most numbers in a header, or in a trailer.
const MAX_NUMBERS: usize = 8;
const MAX_FIXED_ROWS: usize = 100;

/// One line of a sample, split at its blanks and commas.
type Tokens<'a> = Vec<&'a str>;

#[derive(Clone)]
pub struct Candidate {
    pub cost: usize,
    repeat: Repeat,
    lines: Vec<Vec<Word>>,
    size: Option<Size>,
}

/// The cheapest come first. `text` should be the largest sample, where rows look least like numbers.
pub fn candidates(learner: &Learner<'_>, text: &str) -> Vec<Candidate> {
    let lines: Vec<_> = symbol::lines(text).map(tokens).filter(|line| !line.is_empty()).collect();
    let may_lack_grid = lines.iter().flatten().all(|it| is_number(it) && !looks_like_row(it));

    let default_lines = vec![vec![Word::Rows, Word::Cols], vec![Word::Grid]];
    let mut all = vec![Candidate::new(costs::DEFAULT_LAYOUT, Repeat::Once, default_lines)];
    for (repeat, cases) in repeats(&lines) {
        let cost = if repeat == Repeat::UntilEnd { costs::UNTIL_END } else { 0 };
        let headers = (0..=MAX_HEADER_LINES).map_while(|count| cases.get(..count));
        for header_lines in headers.map_while(as_skips) {
            let rest = &cases[header_lines.len()..];
            let header = Candidate::new(cost, repeat, header_lines);
            if may_lack_grid {
                all.extend(header.plus(costs::NO_GRID).with_sizes(costs::SIZES));
            }
            all.extend(header.with_grids(rest));
        }
    }
    if let Ok(known) = Layout::parse(learner.known.text("input"))
        && learner.known.has("input")
    {
        all.iter_mut().for_each(|candidate| candidate.lines = known.lines().to_vec());
    }
    all.sort_by_key(|candidate| candidate.cost);
    all
}

/// Each way in which the cases could repeat, with the lines that it leaves for the cases.
fn repeats<'a>(lines: &'a [Tokens<'a>]) -> Vec<(Repeat, &'a [Tokens<'a>])> {
    let mut all = vec![(Repeat::Once, lines)];
    if let Some(after_count) = lines.get(1..) {
        all.push((Repeat::Counted, after_count));
    }
    all.push((Repeat::UntilEnd, lines));
    let last_lines = lines.iter().enumerate().rev().take(MAX_CLOSING_LINES);
    for (index, _) in last_lines.take_while(|(_, line)| line.iter().all(|&token| token == "0")) {
        all.push((Repeat::UntilZeros, &lines[..index]));
    }
    all
}

impl Candidate {
    fn new(cost: usize, repeat: Repeat, lines: Vec<Vec<Word>>) -> Candidate {
        Candidate { cost, repeat, lines, size: None }
    }

    fn plus(&self, cost: usize) -> Candidate {
        Candidate { cost: self.cost + cost, ..self.clone() }
    }

    pub fn has(&self, word: Word) -> bool {
        self.lines.iter().any(|line| line.contains(&word))
    }

    /// Each way to write one of `sizes` over the numbers of this header.
    fn with_sizes(&self, sizes: &[(&[Word], usize)]) -> Vec<Candidate> {
        let numbers = self.lines.iter().flatten().count();
        let mut all = Vec::new();
        for &(words, cost) in sizes {
            for first in 0..(numbers + 1).saturating_sub(words.len()) {
                let mut sized = self.plus(cost + if first > 0 { costs::SIZE_NOT_FIRST } else { 0 });
                for (slot, &word) in sized.lines.iter_mut().flatten().skip(first).zip(words) {
                    *slot = word;
                }
                if sized.lines.iter().any(|line| line.len() > 1 && line.contains(&Word::Side)) {
                    sized.cost += costs::SIDE_AMONG_NUMBERS;
                }
                all.push(sized);
            }
        }
        all
    }

    /// Each way for the lines after this header to be a grid and a trailer.
    fn with_grids(&self, rest: &[Tokens<'_>]) -> Vec<Candidate> {
        let Some(first_row) = rest.first() else { return Vec::new() };
        let mut headers = self.with_sizes(costs::SIZES);
        // If the input has no size, the first row gives the columns.
        let width = |row: &Tokens<'_>| row.concat().chars().count();
        let cols = width(first_row);
        let max_rows =
            rest.iter().take(MAX_FIXED_ROWS).take_while(|row| width(row) == cols).count();
        for rows in 1..=max_rows {
            let fixed =
                Candidate { size: Some(Size { rows, cols }), ..self.plus(costs::FIXED_SIZE) };
            headers.push(fixed.clone());
            headers.extend(fixed.with_sizes(costs::LAYERS_ALONE));
        }
        let trailers = (1..=rest.len()).rev().map(|first| &rest[first..]);
        let mut all = Vec::new();
        for trailer in trailers.take(MAX_TRAILER_LINES + 1).map_while(as_skips) {
            for header in &headers {
                let lines = [&header.lines[..], &[vec![Word::Grid]], &trailer].concat();
                all.push(Candidate { lines, ..*header });
            }
        }
        all
    }

    /// Each way to give meanings to the skipped numbers, other than the first `kept` of them.
    pub fn with_meanings(&self, kept: usize, max_cost: usize) -> Vec<Candidate> {
        let mut skips = self.lines.iter().enumerate().flat_map(|(line, words)| {
            (0..words.len()).filter(|&it| words[it] == Word::Skip).map(move |index| (line, index))
        });
        let Some((line, index)) = skips.nth(kept) else { return vec![self.clone()] };
        let free = self.lines[line][index..].iter().take_while(|&&it| it == Word::Skip).count();
        let mut all = Vec::new();
        for &(words, cost) in costs::MEANINGS {
            let mut named = self.plus(cost);
            if words.contains(&Word::GoalRow) && !self.has(Word::StartRow) {
                named.cost += costs::GOAL_BEFORE_START;
            }
            let is_skip = words == [Word::Skip];
            let is_allowed = !words[0].is_coordinate() || self.allows_coordinates_from(words[0]);
            let is_new = is_skip || !self.has(words[0]);
            if is_allowed && is_new && words.len() <= free && named.cost <= max_cost {
                named.lines[line][index..][..words.len()].copy_from_slice(words);
                all.extend(named.with_meanings(if is_skip { kept + 1 } else { kept }, max_cost));
            }
        }
        all
    }

    /// Coordinates name no layer, and those of both ends come in the same order.
    fn allows_coordinates_from(&self, first: Word) -> bool {
        let is_row = |word: Word| matches!(word, Word::StartRow | Word::GoalRow);
        let earlier = self.lines.iter().flatten().find(|word| word.is_coordinate());
        !self.has(Word::Layers) && earlier.is_none_or(|&word| is_row(word) == is_row(first))
    }

    /// Adds this layout to what the user has told us. Only here does a layout become text.
    pub fn to_settings(&self, learner: &Learner<'_>) -> Settings {
        let names = |line: &Vec<Word>| Vec::from_iter(line.iter().map(|it| it.name())).join(" ");
        let input = Vec::from_iter(self.lines.iter().map(names)).join(" / ");
        let input =
            input.replace("start-row start-col", "start").replace("goal-row goal-col", "goal");
        let mut settings = learner.known.clone();
        learner.set(&mut settings, "input", &[input]);
        if let Some((name, _)) = Repeat::NAMES.iter().find(|(_, repeat)| *repeat == self.repeat) {
            learner.set(&mut settings, "repeat", &[name]);
        }
        if let Some(Size { rows, cols }) = self.size {
            learner.set(&mut settings, "size", &[format!("{rows}x{cols}")]);
        }
        settings
    }
}

fn tokens(line: &str) -> Tokens<'_> {
    line.split(|it| is_blank(it) || it == ',').filter(|token| !token.is_empty()).collect()
}

/// A `Skip` per number, if these lines hold nothing but a few numbers.
fn as_skips(lines: &[Tokens<'_>]) -> Option<Vec<Vec<Word>>> {
    let tokens = lines.concat();
    let are_numbers = tokens.len() <= MAX_NUMBERS && tokens.into_iter().all(is_number);
    are_numbers.then(|| lines.iter().map(|line| vec![Word::Skip; line.len()]).collect())
}

fn is_number(token: &str) -> bool {
    symbol::plain(token).parse::<i64>().is_ok()
}

/// A row of digits that is taken for a size would make a vast board, and a slow guess.
fn looks_like_row(token: &str) -> bool {
    token.len() > 1 && token.starts_with('0')
        || token.len() > 4 && token.trim_matches(['0', '1']).is_empty()
}
