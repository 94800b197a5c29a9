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
    /// How many walls a route may enter, and the range of that number.
    Breaks(Span),
    /// A number that our solver does not use. With a range it is for a reference solution, such as
    /// the fuel, and without one it is `_`. `index` counts these words from the left.
    Unnamed {
        index: usize,
        range: Option<Span>,
    },
    Grid,
    /// The number of lines in the list.
    Count,
    List,
}

/// Each name in a problem file, and the words that it stands for.
const NAMES: &[(&str, &[Word])] = &[
    ("rows", &[Word::Rows]),
    ("cols", &[Word::Cols]),
    ("side", &[Word::Side]),
    ("layers", &[Word::Layers]),
    ("limit", &[Word::Limit]),
    // The key `breaks` gives the true range later.
    ("breaks", &[Word::Breaks(Span { low: 0, high: 0 })]),
    ("grid", &[Word::Grid]),
    ("count", &[Word::Count]),
    ("list", &[Word::List]),
    ("start", &Word::START),
    ("goal", &Word::GOAL),
    ("start-row", &[Word::StartRow]),
    ("start-col", &[Word::StartCol]),
    ("goal-row", &[Word::GoalRow]),
    ("goal-col", &[Word::GoalCol]),
    ("_", &[Word::Unnamed { index: 0, range: None }]),
];

impl Word {
    pub const START: [Word; 2] = [Word::StartRow, Word::StartCol];
    pub const GOAL: [Word; 2] = [Word::GoalRow, Word::GoalCol];

    /// The word as a problem file writes it.
    pub fn name(self) -> String {
        match self {
            Word::Unnamed { range: Some(span), .. } => span.to_string(),
            Word::Breaks(_) => "breaks".into(),
            _ => {
                let entry = NAMES.iter().find(|(_, words)| *words == [self]);
                entry.map_or("_", |(name, _)| name).into()
            }
        }
    }

    /// The values that we may write for it, if the problem file gives them as a range.
    pub fn range(self) -> Option<Span> {
        match self {
            Word::Breaks(span) => Some(span),
            Word::Unnamed { range, .. } => range,
            _ => None,
        }
    }

    /// Whether the reader takes a minus sign before it.
    pub fn may_have_sign(self) -> bool {
        matches!(self, Word::Breaks(_) | Word::Unnamed { .. })
    }

    /// Whether it is one number. The others take whole lines.
    pub fn is_number(self) -> bool {
        !matches!(self, Word::Grid | Word::List)
    }

    /// Whether the reader must know this number before it comes to `block`, the grid or the list.
    fn is_needed_to_read(self, block: Word) -> bool {
        self.is_size() || (self == Word::Count && block == Word::List)
    }

    pub fn is_size(self) -> bool {
        matches!(self, Word::Rows | Word::Cols | Word::Side | Word::Layers)
    }

    pub fn is_coordinate(self) -> bool {
        Word::START.contains(&self) || Word::GOAL.contains(&self)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// No line is empty, and the grid and the list each have one to themselves.
    lines: Vec<Vec<Word>>,
}

impl Layout {
    pub fn parse(text: &str) -> Result<Layout> {
        let mut lines = Vec::new();
        for line in plain(text).split('/') {
            let words = parse_words(line)?;
            // `grid` or `list` gets a line of its own, even where no `/` says so.
            for run in words.chunk_by(|left, right| left.is_number() && right.is_number()) {
                lines.push(run.to_vec());
            }
        }
        let mut layout = Layout { lines };
        layout.index_unnamed_words();
        layout.check()?;
        Ok(layout)
    }

    fn index_unnamed_words(&mut self) {
        let mut next_index = 0;
        for word in self.lines.iter_mut().flatten() {
            if let Word::Unnamed { index, .. } = word {
                *index = next_index;
                next_index += 1;
            }
        }
    }

    fn check(&self) -> Result<()> {
        for word in self.words() {
            if self.words().filter(|&other| other == word).count() > 1 {
                let cause = format!("expected `{}` once, but it comes twice", word.name());
                return Err(Error::new(cause));
            }
        }
        if self.has(Word::Side) && (self.has(Word::Rows) || self.has(Word::Cols)) {
            return Err(Error::new("expected `side`, or `rows` and `cols`, but not both"));
        }
        let pairs = [[Word::Rows, Word::Cols], Word::START, Word::GOAL, [Word::Count, Word::List]];
        for [one, other] in pairs {
            if self.has(one) != self.has(other) {
                let cause =
                    format!("expected both `{}` and `{}`, or neither", one.name(), other.name());
                return Err(Error::new(cause));
            }
        }
        for block in [Word::Grid, Word::List] {
            let mut later_words = self.words().skip_while(|&word| word != block);
            if let Some(word) = later_words.find(|word| word.is_needed_to_read(block)) {
                let cause = format!("expected `{}` before `{}`", word.name(), block.name());
                return Err(Error::new(cause));
            }
        }
        if self.lines.is_empty() {
            return Err(Error::new("expected some words, as in `rows cols / grid`"));
        }
        Ok(())
    }

    pub fn has_breaks(&self) -> bool {
        self.words().any(|word| matches!(word, Word::Breaks(_)))
    }

    pub fn set_range_of_breaks(&mut self, range: Span) {
        for word in self.lines.iter_mut().flatten() {
            if let Word::Breaks(span) = word {
                *span = range;
            }
        }
    }

    pub fn lines(&self) -> &[Vec<Word>] {
        &self.lines
    }

    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.lines.iter().flatten().copied()
    }

    /// The words whose numbers we choose from a range, each with that range.
    pub fn ranged_words(&self) -> impl Iterator<Item = (Word, Span)> {
        self.words().filter_map(|word| Some((word, word.range()?)))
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

    /// How many zeros end the cases under `repeat = until-zeros`: one for each number up to the
    /// last one of the size. If the layout has no size, one for each number of its first line.
    pub fn header_length(&self) -> usize {
        match self.words().enumerate().filter(|(_, word)| word.is_size()).last() {
            Some((index, _)) => index + 1,
            None => self.lines[0].iter().filter(|word| word.is_number()).count(),
        }
    }
}

fn parse_words(line: &str) -> Result<Vec<Word>> {
    let mut words = Vec::new();
    for name in line.split_whitespace() {
        if let Some(span) = Span::parse(name) {
            words.push(Word::Unnamed { index: 0, range: Some(span) });
        } else if name.contains("..") {
            return Err(expected(Span::EXAMPLE, name));
        } else {
            words.extend(one_of(name, NAMES)?);
        }
    }
    Ok(words)
}
