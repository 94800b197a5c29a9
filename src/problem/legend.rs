//! What each character of a grid means, like the legend of a map. Reading, writing, generating and
//! describing a case all ask here.
//!
//! ```text
//!   S   an end: the start              from = S
//!   K   a mark, on exactly one cell    marks = K 1
//!   F   a mark, and a fire             fire = F
//!   .   open                           open = .
//!   #   a wall                         wall = #
//! ```
//!
//! If the cells are numbers, each number that the problem names is known by a character too: the
//! one that `symbol::of_number` gives.

use super::marks::{Count, Mark};
use super::span::Span;
use crate::support::symbol::of_number;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// A start or a goal, on an open cell.
    End(Presence),
    /// An open cell that matters to a rule or to a reference solution, such as a key.
    Mark(Count),
    Open,
    Wall,
}

/// On how many cells the character of an end stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    /// `to = T`
    ExactlyOnce,
    /// `from = S`
    AtLeastOnce,
    /// `from = every S`
    Optional,
}

/// What a rule makes of a character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Key,
    Door { key: char },
    Fire,
    Portal,
    Jump,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    /// The ends, the marks, the open cells and the walls, each in the order of the problem file.
    /// A character may be both an end and open, as under `from = every .`.
    entries: Vec<(char, Meaning)>,
    features: BTreeMap<char, Feature>,
    /// What it takes to enter a cell with one of these characters.
    costs: BTreeMap<char, i64>,
    fireproof: BTreeSet<char>,
    cell_range: Option<Span>,
    has_colours: bool,
}

/// Building a legend, which only the parser of a problem does.
impl Legend {
    pub(super) fn new(cell_range: Option<Span>) -> Legend {
        Legend { cell_range, ..Legend::default() }
    }

    pub(super) fn add(&mut self, symbol: char, meaning: Meaning) {
        if meaning.is_ordinary() {
            self.entries.push((symbol, meaning));
        } else {
            let first_ordinary = self.entries.partition_point(|(_, other)| !other.is_ordinary());
            self.entries.insert(first_ordinary, (symbol, meaning));
        }
    }

    pub(super) fn set_feature(&mut self, symbol: char, feature: Feature) {
        self.features.insert(symbol, feature);
    }

    pub(super) fn set_cost(&mut self, symbol: char, cost: i64) {
        self.costs.insert(symbol, cost);
    }

    pub(super) fn set_fireproof(&mut self, symbol: char) {
        self.fireproof.insert(symbol);
    }

    /// For a problem with a rule, a group or a reference, which may tell `open = RGB` apart.
    pub(super) fn allow_colours(&mut self) {
        self.has_colours = self.cell_range.is_none();
    }
}

impl Meaning {
    /// Whether such a cell needs only its bit in the grid.
    fn is_ordinary(self) -> bool {
        matches!(self, Meaning::Open | Meaning::Wall)
    }
}

impl Legend {
    /// Each character with its meaning. Where one comes twice, the first meaning counts.
    pub fn entries(&self) -> impl Iterator<Item = (char, Meaning)> {
        self.entries.iter().copied()
    }

    pub fn meaning_of(&self, symbol: char) -> Option<Meaning> {
        self.entries().find(|&(known, _)| known == symbol).map(|(_, meaning)| meaning)
    }

    /// Every character that is a cell.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.entries().map(|(symbol, _)| symbol)
    }

    fn symbols_meaning(&self, wanted: Meaning) -> impl Iterator<Item = char> {
        self.entries().filter(move |&(_, meaning)| meaning == wanted).map(|(symbol, _)| symbol)
    }

    /// The characters of the key `open`. In a grid of numbers, the digits that are not walls.
    pub fn open(&self) -> impl Iterator<Item = char> {
        self.symbols_meaning(Meaning::Open)
    }

    pub fn walls(&self) -> impl Iterator<Item = char> {
        self.symbols_meaning(Meaning::Wall)
    }

    /// The characters of the starts, and then those of the goals.
    pub fn ends(&self) -> impl Iterator<Item = char> {
        let ends = self.entries().filter(|(_, meaning)| matches!(meaning, Meaning::End(_)));
        ends.map(|(symbol, _)| symbol)
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.entries().filter_map(|(symbol, meaning)| match meaning {
            Meaning::Mark(count) => Some(Mark { symbol, count }),
            _ => None,
        })
    }

    pub fn is_wall(&self, symbol: char) -> bool {
        self.entries.contains(&(symbol, Meaning::Wall))
    }

    pub fn is_end(&self, symbol: char) -> bool {
        matches!(self.meaning_of(symbol), Some(Meaning::End(_)))
    }

    /// Whether it is an end without which a case cannot be read, as the `S` of `from = S` is.
    pub fn is_required(&self, symbol: char) -> bool {
        let presences = [Presence::ExactlyOnce, Presence::AtLeastOnce];
        presences.iter().any(|&presence| self.entries.contains(&(symbol, Meaning::End(presence))))
    }

    pub fn is_mark(&self, symbol: char) -> bool {
        self.count_of(symbol).is_some()
    }

    /// On how many cells it stands, if it is a mark.
    pub fn count_of(&self, symbol: char) -> Option<Count> {
        self.marks().find(|mark| mark.symbol == symbol).map(|mark| mark.count)
    }

    /// The number of cells that the marks need in every case.
    pub fn fewest_marks(&self) -> usize {
        let mut cells: usize = 0;
        for mark in self.marks() {
            cells = cells.saturating_add(mark.count.fewest());
        }
        cells
    }

    /// The characters in which we write an open cell that is no end.
    /// Those that a rule names come last.
    pub fn floor(&self) -> Vec<char> {
        let mut floor: Vec<char> = self.open().filter(|&symbol| !self.is_end(symbol)).collect();
        floor.sort_by_key(|&symbol| self.has_rule(symbol));
        if floor.is_empty() {
            // With `open = .` and `from = every .`, no character is left, so we write the end's.
            let only_once = Meaning::End(Presence::ExactlyOnce);
            floor
                .extend(self.open().filter(|&symbol| !self.entries.contains(&(symbol, only_once))));
        }
        floor
    }

    /// Whether the several characters of `open`, or of `wall`, may differ in meaning. We call them
    /// colours then, and a case lists as symbols the cells that do not have the first colour.
    pub fn has_colours(&self) -> bool {
        self.has_colours
    }

    /// Whether a case's symbol is only one of the characters of `open` or `wall`.
    pub fn is_colour(&self, symbol: char) -> bool {
        self.cell_range.is_none() && self.meaning_of(symbol).is_some_and(Meaning::is_ordinary)
    }

    /// If every cell is a number, the range of those numbers.
    pub fn cell_range(&self) -> Option<Span> {
        self.cell_range
    }

    /// Whether a cell's number means something: it is a wall or an end, or a rule names it.
    pub fn names_number(&self, number: i64) -> bool {
        let Some(symbol) = of_number(number) else { return false };
        self.is_wall(symbol) || self.is_end(symbol) || self.has_rule(symbol)
    }

    /// Whether a rule gives the character its meaning. A fireproof end is still just an end.
    pub fn has_rule(&self, symbol: char) -> bool {
        self.features.contains_key(&symbol)
            || self.costs.contains_key(&symbol)
            || (self.is_fireproof(symbol) && !self.is_end(symbol))
    }

    pub fn is_fireproof(&self, symbol: char) -> bool {
        self.fireproof.contains(&symbol)
    }

    pub fn fireproof(&self) -> impl Iterator<Item = char> {
        self.fireproof.iter().copied()
    }

    pub fn feature_of(&self, symbol: char) -> Option<Feature> {
        self.features.get(&symbol).copied()
    }

    /// In the order of the characters' codes.
    pub fn features(&self) -> impl Iterator<Item = (char, Feature)> {
        self.features.iter().map(|(&symbol, &feature)| (symbol, feature))
    }

    pub fn symbols_of(&self, wanted: Feature) -> impl Iterator<Item = char> {
        self.features().filter(move |&(_, feature)| feature == wanted).map(|(symbol, _)| symbol)
    }

    pub fn cost_of(&self, symbol: char) -> Option<i64> {
        self.costs.get(&symbol).copied()
    }

    /// The characters that have a cost of their own, with that cost.
    pub fn costs(&self) -> impl Iterator<Item = (char, i64)> {
        self.costs.iter().map(|(&symbol, &cost)| (symbol, cost))
    }
}
