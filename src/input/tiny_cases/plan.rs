//! What the problem says, decided once and put in the form that the loop needs.

use crate::grid::Step;
use crate::input::alphabet::Alphabet;
use crate::problem::{End, Field, Line, Piece, Problem, Repeat, Word};
use crate::search::narrow::Narrow;
use crate::support::vector::Backend;

pub struct TinyCases {
    /// The numbers above the grid, and those below it.
    pub(super) header: Vec<NumberSlot>,
    pub(super) trailer: Vec<NumberSlot>,
    pub(super) lines_of_numbers: usize,
    pub(super) base: usize,
    pub(super) open: u8,
    pub(super) wall: u8,
    pub(super) start: End,
    pub(super) goal: End,
    /// How many of the two ends are characters in the grid.
    pub(super) symbol_count: u32,
    pub(super) answer: Vec<Part>,
    pub(super) otherwise: Vec<Part>,
    pub(super) narrow: Narrow,
}

/// What a number means, and the blank or line feed that follows it.
pub struct NumberSlot {
    pub word: Word,
    pub separator: u8,
}

/// A part of the output for one case. `{moves+1}` and `{cells}` are both `Moves { shift: 1 }`.
pub enum Part {
    Text(Vec<u8>),
    Moves { shift: i64 },
    Case { shift: i64 },
}

impl TinyCases {
    /// `None` if the shortcut does not suit the problem, or this processor.
    pub fn new(problem: &Problem, alphabet: &Alphabet) -> Option<TinyCases> {
        if !has_many_plain_mazes(problem) {
            return None;
        }
        let format = problem.format();
        let layout = format.layout.lines();
        let grid_line = layout.iter().position(|words| words[0] == Word::Grid)?;
        let start = only_end(&format.starts)?;
        let goal = only_end(&format.goals)?;
        if start.symbol().is_some() && start == goal {
            return None;
        }
        Some(TinyCases {
            header: numbers_of(&layout[..grid_line]),
            trailer: numbers_of(&layout[grid_line + 1..]),
            lines_of_numbers: layout.len() - 1,
            base: format.base,
            open: alphabet.usual_open?,
            wall: alphabet.usual_wall?,
            start,
            goal,
            symbol_count: format.ends().filter_map(End::symbol).count() as u32,
            answer: parts_of(problem.answer())?,
            otherwise: parts_of(problem.otherwise())?,
            narrow: Narrow::new(Backend::fastest())?,
        })
    }
}

/// Whether an input has several cases, each one flat grid of characters with its size, in which
/// one route goes up, down, left and right.
fn has_many_plain_mazes(problem: &Problem) -> bool {
    let format = problem.format();
    format.repeat != Repeat::Once
        && format.layout.has_size()
        && !format.has_layers()
        && format.list.is_none()
        && format.legend.cell_range().is_none()
        && problem.is_only_about_walls()
        && problem.question().is_about_one_route()
        && Step::are_usual(&format.steps)
}

/// `None` unless there is one end, on one cell, and any character of it is one byte.
fn only_end(ends: &[End]) -> Option<End> {
    match *ends {
        [End::Symbol(symbol)] if symbol.is_ascii() => Some(End::Symbol(symbol)),
        [end] if end.is_fixed() => Some(end),
        _ => None,
    }
}

fn numbers_of(lines: &[Vec<Word>]) -> Vec<NumberSlot> {
    let mut numbers = Vec::new();
    for words in lines {
        for (index, &word) in words.iter().enumerate() {
            let separator = if index + 1 < words.len() { b' ' } else { b'\n' };
            numbers.push(NumberSlot { word, separator });
        }
    }
    numbers
}

/// `None` if the lines print anything but text, a length and the number of the case.
fn parts_of(lines: &[Line]) -> Option<Vec<Part>> {
    let line_end = Piece::Text("\n".into());
    let pieces = lines.iter().flat_map(|line| line.pieces.iter().chain([&line_end]).cloned());
    let mut parts = Vec::new();
    // As one line, texts that follow each other are joined, and so take a single write.
    for piece in Line::from_pieces(pieces).pieces {
        parts.push(match piece {
            Piece::Text(text) => Part::Text(text.into_bytes()),
            Piece::Placeholder(number) => match number.field {
                Field::Moves => Part::Moves { shift: number.shift },
                Field::Cells => Part::Moves { shift: number.shift + 1 },
                Field::Case => Part::Case { shift: number.shift },
                _ => return None,
            },
        });
    }
    Some(parts)
}
