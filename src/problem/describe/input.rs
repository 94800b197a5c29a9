//! How the input is laid out, and what its cells look like.

use super::{Entry, quoted_list};
use crate::problem::{Count, Format, ListFormat, Listed, Mark, Repeat, Word};
use crate::support::wording::counted;

pub fn describe(format: &Format) -> Vec<Entry> {
    let mut entries = vec![("Input", all_cases(format)), ("Cells", cells(format))];
    let marks: Vec<Mark> = format.legend.marks().collect();
    if !marks.is_empty() {
        let groups = marks.chunk_by(|left, right| left.count == right.count);
        let phrases: Vec<String> = groups.map(marks_of_one_count).collect();
        entries.push(("Marks", phrases.join("; ")));
    }
    entries
}

fn all_cases(format: &Format) -> String {
    let case = one_case(format);
    match format.repeat {
        Repeat::Once => case,
        Repeat::Counted => format!("the number of cases; for each, {case}"),
        Repeat::UntilZeros => {
            let zeros = vec!["0"; format.layout.header_length()].join(" ");
            format!("{case}; repeated until `{zeros}`")
        }
        Repeat::UntilEnd => format!("{case}; repeated until the input ends"),
    }
}

/// Such as "`R C`, then R rows of C cells".
fn one_case(format: &Format) -> String {
    let words: Vec<Word> = format.layout.words().collect();
    let mut parts = Vec::new();
    for run in words.chunk_by(|&left, &right| belong_together(left, right)) {
        if run == [Word::Grid] {
            parts.push(grid(format));
        } else if let Some(list) = &format.list
            && run == [Word::List]
        {
            parts.push(lines_of(list, format.base));
        } else {
            parts.push(numbers(format, run));
        }
    }
    parts.join(", then ")
}

/// The grid, the list, the coordinates and the other numbers each get a phrase of their own.
fn belong_together(left: Word, right: Word) -> bool {
    left.is_number() && right.is_number() && left.is_coordinate() == right.is_coordinate()
}

fn grid(format: &Format) -> String {
    let layer = match format.size {
        Some(size) => format!("{} rows of {} cells, with no header", size.rows, size.cols),
        None if format.layout.has(Word::Side) => "n rows of n cells".into(),
        None => "R rows of C cells".into(),
    };
    if format.has_layers() { format!("L layers of {layer}") } else { layer }
}

fn lines_of(list: &ListFormat, base: usize) -> String {
    let mut text = format!("K lines `{}`", list.names());
    if list.cells_per_line() > 0 {
        text += &format!(", counted from {base}");
    }
    if list.is_rectangles() {
        text += ": each a rectangle, up to but not including its ends";
    }
    text
}

fn numbers(format: &Format, run: &[Word]) -> String {
    let letters: Vec<String> = run.iter().map(|&word| letter_of(word)).collect();
    let letters = letters.join(" ");
    if run[0].is_coordinate() {
        format!("`{letters}` counted from {}", format.base)
    } else if run.iter().any(|word| matches!(word, Word::Unnamed { range: None, .. })) {
        format!("`{letters}`, where `_` is skipped")
    } else {
        format!("`{letters}`")
    }
}

/// As a statement would name the number.
fn letter_of(word: Word) -> String {
    match word {
        Word::Rows => "R".into(),
        Word::Cols => "C".into(),
        Word::Side => "n".into(),
        Word::Layers => "L".into(),
        Word::Limit => "T".into(),
        Word::StartRow => "r1".into(),
        Word::StartCol => "c1".into(),
        Word::GoalRow => "r2".into(),
        Word::GoalCol => "c2".into(),
        Word::Breaks(span) => span.to_string(),
        Word::Count => "K".into(),
        Word::Unnamed { .. } | Word::Grid | Word::List => word.name(),
    }
}

fn cells(format: &Format) -> String {
    if !format.layout.has(Word::Grid) {
        let cells = match format.listed() {
            Some(Listed::Open) => "those in the list are open, and all others are walls",
            Some(Listed::Wall) => "those in the list are walls, and all others are open",
            None => "all are open",
        };
        return match format.size {
            Some(size) => format!("{size}; {cells}"),
            None => cells.into(),
        };
    }
    let spacing = if format.spaced { ", with blanks between them" } else { "" };
    let open: String = format.legend.open().collect();
    let walls: String = format.legend.walls().collect();
    if let Some(span) = format.legend.cell_range() {
        let mut text = format!("whole numbers from {} to {}{spacing}", span.low, span.high);
        if !walls.is_empty() {
            text += &format!("; {} wall", quoted_list(walls.chars()));
        }
        text
    } else if walls.is_empty() {
        format!("`{open}` open, and no walls{spacing}")
    } else {
        format!("`{open}` open and `{walls}` wall{spacing}")
    }
}

/// Such as "each of `ABC` on two cells or none".
fn marks_of_one_count(marks: &[Mark]) -> String {
    let cells = match marks[0].count {
        Count::Within(span) if span.low == span.high => counted(span.low as usize, "cell"),
        Count::Within(span) => format!("{} to {} cells", span.low, span.high),
        Count::Pair => "two cells or none".into(),
        Count::Any => "any number of cells".into(),
    };
    let each = if marks.len() > 1 { "each of " } else { "" };
    format!("{each}{} on {cells}", quoted_list(marks.iter().map(|mark| mark.symbol)))
}
