//! The words of `input`: the only description of how a case is laid out.
//!
//! ```text
//!   rows cols / start / grid       2 3
//!                                  0 1
//!                                  ..#
//!                                  #..
//! ```
//!
//! Reading, writing, exporting and describing a case each walk this list.

use super::span::Span;
use crate::support::error::{Error, Result};
use crate::support::symbol::plain;
use crate::support::wording::{expected, one_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Rows,
    Cols,
    /// Both the rows and the columns.
    Side,
    Layers,
    /// The most moves that may be made.
    Limit,
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
    /// A number that does not matter.
    Skip,
    /// A number that only a reference solution uses, such as the fuel. We write one in this range.
    Number(Span),
    /// How many walls a route may enter. It becomes a `Number` as soon as its range is known.
    Breaks,
    Grid,
}

impl Word {
    pub const START: [Word; 2] = [Word::StartRow, Word::StartCol];
    pub const GOAL: [Word; 2] = [Word::GoalRow, Word::GoalCol];

    /// Each name, the words that it stands for, and its letter in a description.
    const NAMES: &[(&str, (&[Word], &str))] = &[
        ("rows", (&[Word::Rows], "R")),
        ("cols", (&[Word::Cols], "C")),
        ("side", (&[Word::Side], "n")),
        ("layers", (&[Word::Layers], "L")),
        ("limit", (&[Word::Limit], "T")),
        ("breaks", (&[Word::Breaks], "K")),
        ("grid", (&[Word::Grid], "_")),
        ("start", (&Word::START, "r1 c1")),
        ("goal", (&Word::GOAL, "r2 c2")),
        ("start-row", (&[Word::StartRow], "r1")),
        ("start-col", (&[Word::StartCol], "c1")),
        ("goal-row", (&[Word::GoalRow], "r2")),
        ("goal-col", (&[Word::GoalCol], "c2")),
        ("_", (&[Word::Skip], "_")),
    ];

    pub fn name(self) -> &'static str {
        Word::NAMES.iter().find(|(_, (words, _))| **words == [self]).map_or("_", |(name, _)| name)
    }

    pub fn letter(self) -> &'static str {
        one_of(self.name(), Word::NAMES).map_or("_", |(_, letter)| letter)
    }

    pub fn is_skipped(self) -> bool {
        matches!(self, Word::Skip | Word::Number(_))
    }

    pub fn is_size(self) -> bool {
        matches!(self, Word::Rows | Word::Cols | Word::Side | Word::Layers)
    }

    pub fn is_coordinate(self) -> bool {
        Word::START.contains(&self) || Word::GOAL.contains(&self)
    }
}

/// Lines of words. No line is empty, and the grid has one to itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout(Vec<Vec<Word>>);

impl Layout {
    pub fn parse(text: &str) -> Result<Layout> {
        let mut lines = Vec::new();
        for line in plain(text).split('/') {
            let mut words = Vec::new();
            for name in line.split_whitespace() {
                match Span::parse(name) {
                    Some(span) => words.push(Word::Number(span)),
                    None if name.contains("..") => return Err(expected(Span::EXAMPLE, name)),
                    None => words.extend(one_of(name, Word::NAMES)?.0),
                }
            }
            // `grid` gets a line of its own, even where no `/` says so.
            let together = |left: &Word, right: &Word| ![*left, *right].contains(&Word::Grid);
            lines.extend(words.chunk_by(together).map(<[Word]>::to_vec));
        }
        let layout = Layout(lines);
        layout.fault().map_or(Ok(layout), |cause| Err(Error::new(cause)))
    }

    fn fault(&self) -> Option<String> {
        let has = |word| self.has(word);
        let count = |word| self.words().filter(|&other| other == word).count();
        let pairs = [[Word::Rows, Word::Cols], Word::START, Word::GOAL];
        let mut after_grid = self.words().skip_while(|&word| word != Word::Grid);
        if let Some(word) = self.words().find(|&word| !word.is_skipped() && count(word) > 1) {
            Some(format!("expected `{}` once, but it comes twice", word.name()))
        } else if has(Word::Side) && (has(Word::Rows) || has(Word::Cols)) {
            Some("expected `side`, or `rows` and `cols`, but not both".into())
        } else if let Some(pair) = pairs.iter().find(|pair| has(pair[0]) != has(pair[1])) {
            Some(format!("expected both `{}` and `{}`, or neither", pair[0].name(), pair[1].name()))
        } else if let Some(word) = after_grid.find(|word| word.is_size()) {
            Some(format!("expected `{}` before `grid`", word.name()))
        } else if self.0.is_empty() {
            Some("expected some words, as in `rows cols / grid`".into())
        } else {
            None
        }
    }

    /// Returns which of `Maze::numbers` the word `breaks` is, if the layout has it.
    pub fn set_range_of_breaks(&mut self, span: Span) -> Option<usize> {
        let index =
            self.words().take_while(|&it| it != Word::Breaks).filter(|it| it.is_skipped()).count();
        *self.0.iter_mut().flatten().find(|word| **word == Word::Breaks)? = Word::Number(span);
        Some(index)
    }

    pub fn lines(&self) -> &[Vec<Word>] {
        &self.0
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.0.iter().flatten().copied()
    }

    /// The words of `Maze::numbers`.
    pub fn skipped_words(&self) -> impl Iterator<Item = Word> {
        self.words().filter(|word| word.is_skipped())
    }

    pub fn has(&self, word: Word) -> bool {
        self.words().any(|other| other == word)
    }

    pub fn has_size(&self) -> bool {
        self.has(Word::Rows) || self.has(Word::Side)
    }

    pub fn has_coordinates(&self) -> bool {
        self.words().any(Word::is_coordinate)
    }

    /// How many zeros end the cases under `repeat = until-zeros`: one for each number up to the last
    /// one of the size. If the layout has no size, one for each number of its first line.
    pub fn header_length(&self) -> usize {
        match self.words().zip(1..).filter(|(word, _)| word.is_size()).last() {
            Some((_, count)) => count,
            None => self.0[0].iter().filter(|&&word| word != Word::Grid).count(),
        }
    }
}
