//! What each character means inside a maze.
//!
//! The problem's own characters come first, then their full-width forms, and only then blanks.
//! Nearly all input is ASCII, so a lookup table holds the answer for those bytes.

use crate::problem::{Format, Meaning};
use crate::support::symbol::{is_blank, narrow};

const LAST_ASCII_BYTE: u8 = 0x7f;

/// The meaning of one character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Wall,
    Open,
    /// An open cell whose character matters, such as a start or a key.
    /// A case lists it in `symbols`.
    Symbol,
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
    pub usual_open: Option<u8>,
    pub usual_wall: Option<u8>,
}

impl Alphabet {
    pub fn new(format: &Format) -> Alphabet {
        let legend = &format.legend;
        let colours = format.colours_to_list();
        let mut cells = Vec::new();
        for (symbol, meaning) in legend.entries() {
            let kind = match meaning {
                Meaning::End(_) | Meaning::Mark(_) => Kind::Symbol,
                Meaning::Open if legend.has_rule(symbol) || colours.contains(&symbol) => {
                    Kind::Symbol
                }
                Meaning::Open => Kind::Open,
                Meaning::Wall => Kind::Wall,
            };
            cells.push((symbol, kind));
        }
        let mut alphabet =
            Alphabet { cells, bytes: [Kind::Unknown; 256], usual_open: None, usual_wall: None };
        for byte in 0..=LAST_ASCII_BYTE {
            alphabet.bytes[usize::from(byte)] = alphabet.look_up(char::from(byte));
        }
        alphabet.usual_open = alphabet.first_byte_of(Kind::Open);
        alphabet.usual_wall = alphabet.first_byte_of(Kind::Wall);
        alphabet
    }

    fn first_byte_of(&self, kind: Kind) -> Option<u8> {
        let mut bytes = self.symbols(kind).filter_map(|symbol| u8::try_from(symbol).ok());
        bytes.find(|&byte| self.kind_of_byte(byte) == kind)
    }

    /// The kind of each character of a line, but for the blanks.
    pub fn kinds_in(&self, line: &str) -> impl Iterator<Item = Kind> {
        line.chars().map(|symbol| self.kind(symbol)).filter(|&kind| kind != Kind::Blank)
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
        self.entry(symbol).or_else(|| self.entry(narrow(symbol)))
    }

    fn entry(&self, symbol: char) -> Option<(char, Kind)> {
        self.cells.iter().copied().find(|&(cell, _)| cell == symbol)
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
