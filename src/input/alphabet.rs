//! What each character means inside a maze.
//!
//! The problem's own characters come first, then their full-width forms, and only then blanks.
//! Nearly all input is ASCII, so a lookup table holds the answer for those bytes.

use crate::problem::{Legend, Meaning};
use crate::support::symbol::{is_blank, narrow};

/// The value of an ASCII or full-width digit.
pub fn digit(symbol: char) -> Option<u32> {
    narrow(symbol).to_digit(10)
}

/// The meaning of one character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Wall,
    Open,
    /// An open cell whose character matters, such as a start or a key.
    Mark,
    Blank,
    /// `…`, which blog software writes instead of two or more dots.
    Ellipsis,
    Unknown,
}

impl Kind {
    /// Whether it is a cell that needs only its bit in the grid.
    pub fn is_floor_or_wall(self) -> bool {
        matches!(self, Kind::Wall | Kind::Open)
    }

    pub fn is_cell(self) -> bool {
        !matches!(self, Kind::Blank | Kind::Unknown)
    }
}

pub struct Alphabet {
    /// The characters of cells. They take precedence, so even a space can be a cell.
    cells: Vec<(char, Kind)>,
    /// The kind of each ASCII byte. All other bytes are `Unknown`.
    bytes: [Kind; 256],
    /// The first open character and the first wall that take one byte. Most cells are one of them.
    pub usual_bytes: [Option<u8>; 2],
}

impl Alphabet {
    pub fn new(legend: &Legend) -> Alphabet {
        let mut cells = Vec::new();
        for (symbol, meaning) in legend.entries() {
            let kind = match meaning {
                Meaning::End(_) | Meaning::Mark(_) => Kind::Mark,
                Meaning::Open if legend.has_rule(symbol) => Kind::Mark,
                Meaning::Open => Kind::Open,
                Meaning::Wall => Kind::Wall,
            };
            cells.push((symbol, kind));
        }
        let mut alphabet = Alphabet { cells, bytes: [Kind::Unknown; 256], usual_bytes: [None; 2] };
        for byte in 0..0x80_u8 {
            alphabet.bytes[usize::from(byte)] = alphabet.look_up(char::from(byte));
        }
        alphabet.usual_bytes = [Kind::Open, Kind::Wall].map(|kind| {
            let mut bytes = alphabet.symbols(kind).filter_map(|symbol| u8::try_from(symbol).ok());
            bytes.find(|&byte| alphabet.kind_of_byte(byte) == kind)
        });
        alphabet
    }

    #[inline]
    pub fn kind(&self, symbol: char) -> Kind {
        if symbol.is_ascii() { self.kind_of_byte(symbol as u8) } else { self.look_up(symbol) }
    }

    #[inline]
    pub fn kind_of_byte(&self, byte: u8) -> Kind {
        self.bytes[usize::from(byte)]
    }

    /// Whether it is a letter that the problem does not use for cells.
    pub fn is_letter(&self, symbol: char) -> bool {
        symbol.is_alphabetic() && self.kind(symbol) == Kind::Unknown
    }

    /// The problem's character that equals `symbol`, or whose full-width form does, and its kind.
    pub fn cell(&self, symbol: char) -> Option<(char, Kind)> {
        [symbol, narrow(symbol)]
            .into_iter()
            .find_map(|form| self.cells.iter().copied().find(|&(cell, _)| cell == form))
    }

    fn look_up(&self, symbol: char) -> Kind {
        match self.cell(symbol) {
            Some((_, kind)) => kind,
            None if is_blank(symbol) => Kind::Blank,
            None if symbol == '…' && self.kind('.').is_floor_or_wall() => Kind::Ellipsis,
            None => Kind::Unknown,
        }
    }

    /// The characters that the problem lists for a kind.
    pub fn symbols(&self, wanted: Kind) -> impl Iterator<Item = char> {
        self.cells.iter().filter(move |&&(_, kind)| kind == wanted).map(|&(symbol, _)| symbol)
    }
}
