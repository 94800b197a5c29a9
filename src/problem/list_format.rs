//! The keys `list` and `listed`: what one line of the input's list holds, and what it means.

use super::layout::{Layout, Word};
use super::settings::Settings;
use super::span::Span;
use crate::support::error::{Error, Result};
use crate::support::symbol::plain;
use crate::support::wording::{expected, one_of};

#[derive(Clone, Debug, PartialEq)]
pub struct ListFormat {
    pub words: Vec<ListWord>,
    /// `None` if only a reference solution knows what the lines mean.
    pub listed: Option<Listed>,
}

/// One number of a line. `Row(1)` belongs to the line's second cell, as in `row col row col`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListWord {
    Row(usize),
    Col(usize),
    /// The first row below a rectangle, and the first column right of it.
    EndRow,
    EndCol,
    Number(Span),
}

/// What the listed cells are. All other cells are the opposite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    Open,
    Wall,
}

const NAMES: [(&str, ListWord); 4] = [
    ("row", ListWord::Row(0)),
    ("col", ListWord::Col(0)),
    ("end-row", ListWord::EndRow),
    ("end-col", ListWord::EndCol),
];

impl ListFormat {
    /// `None` if the input has no list.
    pub fn new(settings: &Settings, layout: &Layout) -> Result<Option<ListFormat>> {
        if !layout.has(Word::List) {
            if settings.has("list") || settings.has("listed") {
                let cause = "this does not apply: the input has no `list`";
                let hint = "add it to `input`, as in `rows cols count / list`";
                return Err(settings.blame(&["list", "listed"], cause).hint(hint));
            }
            return Ok(None);
        }
        if !settings.has("list") {
            let cause = "`list` in the input needs the words of a line, such as `list = row col`";
            return Err(settings.blame(&["input"], cause));
        }
        let words = settings.all("list", parse_words)?.concat();
        let mut format = ListFormat { words, listed: None };
        if settings.has("listed") {
            if layout.has(Word::Grid) || format.cells_per_line() == 0 {
                let cause = "this is for an input with no `grid`, whose list names cells";
                return Err(settings.blame(&["input", "list", "listed"], cause));
            }
            let choices = [("open", Listed::Open), ("wall", Listed::Wall)];
            format.listed = Some(settings.choice("listed", &choices)?);
        }
        Ok(Some(format))
    }

    pub fn is_rectangles(&self) -> bool {
        self.words.contains(&ListWord::EndRow)
    }

    /// Such a list is just its grid, written in another way.
    pub fn names_each_cell_once(&self) -> bool {
        self.listed.is_some() && !self.is_rectangles()
    }

    /// A rectangle counts as two: its corners.
    pub fn cells_per_line(&self) -> usize {
        let rows =
            self.words.iter().filter(|word| matches!(word, ListWord::Row(_) | ListWord::EndRow));
        rows.count()
    }

    /// The range of each number in a line that is not a coordinate.
    pub fn ranges(&self) -> Vec<Span> {
        let mut ranges = Vec::new();
        for word in &self.words {
            if let ListWord::Number(range) = word {
                ranges.push(*range);
            }
        }
        ranges
    }

    /// The words as a problem file writes them.
    pub fn names(&self) -> String {
        let names: Vec<String> = self.words.iter().map(|word| word.name()).collect();
        names.join(" ")
    }
}

impl ListWord {
    fn name(self) -> String {
        match self {
            ListWord::Row(_) => "row".into(),
            ListWord::Col(_) => "col".into(),
            ListWord::EndRow => "end-row".into(),
            ListWord::EndCol => "end-col".into(),
            ListWord::Number(range) => range.to_string(),
        }
    }
}

fn parse_words(text: &str) -> Result<Vec<ListWord>> {
    let mut words = Vec::new();
    let mut rows = 0;
    let mut cols = 0;
    for name in plain(text).split_whitespace() {
        let word = match parse_word(name)? {
            ListWord::Row(_) => {
                rows += 1;
                ListWord::Row(rows - 1)
            }
            ListWord::Col(_) => {
                cols += 1;
                ListWord::Col(cols - 1)
            }
            other => other,
        };
        words.push(word);
    }

    if words.is_empty() || rows != cols {
        return Err(expected("a `col` for each `row`, as in `row col` or `row col 0..9`", text));
    }
    let times = |wanted| words.iter().filter(|&&word| word == wanted).count();
    let end_rows = times(ListWord::EndRow);
    let end_cols = times(ListWord::EndCol);
    let has_ends = end_rows > 0 || end_cols > 0;
    let is_one_rectangle = rows == 1 && end_rows == 1 && end_cols == 1;
    if has_ends && !is_one_rectangle {
        return Err(Error::new(
            "a rectangle has each of `row`, `col`, `end-row` and `end-col` once",
        ));
    }
    Ok(words)
}

fn parse_word(name: &str) -> Result<ListWord> {
    if let Some(range) = Span::parse(name) {
        Ok(ListWord::Number(range))
    } else if name.contains("..") {
        Err(expected(Span::EXAMPLE, name))
    } else {
        one_of(name, &NAMES)
    }
}
