//! One line of output, such as `Case {case}: {moves+1}`: text with placeholders in it.
//!
//! A line is a list of pieces, and is parsed once. Text is never searched for placeholders again,
//! so whatever a user writes there stays text, in our output and in an exported program.

use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, plain};
use crate::support::wording::{excerpt, expected, suggestion};
use std::fmt;

/// Within this limit, a shifted number still fits the `int` of an exported program.
const MAX_SHIFT: i64 = 1_000_000_000;

/// What a placeholder prints. `docs/problems.md` has an example of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// The cells of the route, both ends included.
    Cells,
    Moves,
    /// The open cells that are not on the route.
    Spare,
    Case,
    Letters,
    Row,
    Col,
    Reached,
    Goals,
    Distances,
    Regions,
    Largest,
    Size,
    /// We cannot print this one. It says that a reference solution gives the answer.
    Reference,
}

impl Field {
    /// Each name, and its meaning in words.
    #[rustfmt::skip]
    const NAMES: &[(&str, Field, &str)] = &[
        ("cells", Field::Cells, "the number of cells on a shortest route, both ends included"),
        ("moves", Field::Moves, "the number of moves in a shortest route"),
        ("spare", Field::Spare, "the number of open cells that are not on a shortest route"),
        ("case", Field::Case, "the number of the case"),
        ("letters", Field::Letters, "a shortest route in the letters `UDLR`"),
        ("row", Field::Row, "a row"),
        ("col", Field::Col, "a column"),
        ("reached", Field::Reached, "the number of cells that can be reached, the starts included"),
        ("goals", Field::Goals, "the number of goals that can be reached"),
        ("distances", Field::Distances, "the moves to each cell, or -1, in a line for each row"),
        ("regions", Field::Regions, "the number of connected regions of open cells"),
        ("largest", Field::Largest, "the number of cells in the largest connected region"),
        ("size", Field::Size, "the number of cells in a region, in a line for each, the smallest first"),
        ("reference", Field::Reference, "whatever a reference solution prints; see `maze stress --against`"),
    ];

    pub fn name(self) -> &'static str {
        Field::NAMES.iter().find(|(_, field, _)| *field == self).map_or("", |(name, ..)| name)
    }

    pub fn meaning(self) -> &'static str {
        Field::NAMES.iter().find(|(_, field, _)| *field == self).map_or("", |(.., meaning)| meaning)
    }

    /// Whether it needs the route itself, and not only its length.
    pub fn needs_route(self) -> bool {
        matches!(self, Field::Letters | Field::Row | Field::Col)
    }

    pub fn is_number(self) -> bool {
        !matches!(self, Field::Letters | Field::Distances | Field::Reference)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// A placeholder and its shift: `{row+1}` is `Field(Field::Row, 1)`.
    Field(Field, i64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line(pub Vec<Piece>);

impl Line {
    /// Joins neighbouring texts into one.
    pub fn from_pieces(pieces: impl IntoIterator<Item = Piece>) -> Line {
        let mut joined = Vec::new();
        for piece in pieces {
            match (joined.last_mut(), piece) {
                (Some(Piece::Text(text)), Piece::Text(more)) => *text += &more,
                (_, piece) => joined.push(piece),
            }
        }
        Line(joined)
    }

    pub fn parse(text: &str) -> Result<Line> {
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some(symbol) = rest.chars().next() {
            rest = &rest[symbol.len_utf8()..];
            let is_brace = matches!(symbol, '{' | '}');
            if is_brace && rest.starts_with(symbol) {
                // A doubled brace stands for one that is printed.
                rest = &rest[1..];
            } else if let ('{', Some((inside, after))) = (symbol, rest.split_once('}')) {
                pieces.push(parse_field(&plain(inside))?);
                rest = after;
                continue;
            } else if is_brace {
                let message = format!("expected a placeholder at the lone `{symbol}`");
                return Err(Error::new(message).hint("write `{{` and `}}` to print braces"));
            }
            pieces.push(Piece::Text(symbol.into()));
        }
        let line = Line::from_pieces(pieces);
        if line.is_per_cell() && !line.fields().all(Field::is_number) {
            return Err(Error::new("a line with {row} or {col} can hold only numbers"));
        }
        if line.has(Field::Distances) && (line.has(Field::Letters) || line.has(Field::Size)) {
            return Err(Error::new("{distances}, {letters} and {size} each need their own line"));
        }
        Ok(line)
    }

    pub fn parse_otherwise(text: &str) -> Result<Line> {
        let line = Line::parse(text)?;
        let Some(field) = line.fields().find(|&it| it != Field::Case) else { return Ok(line) };
        Err(Error::new(format!("expected no placeholder but {{case}}, found {{{}}}", field.name())))
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.0.iter().filter_map(|piece| match *piece {
            Piece::Field(field, _) => Some(field),
            Piece::Text(_) => None,
        })
    }

    pub fn has(&self, wanted: Field) -> bool {
        self.fields().any(|field| field == wanted)
    }

    /// Makes every length count `unit`, which is `Field::Cells` or `Field::Moves`.
    pub fn count_in(&mut self, unit: Field) {
        for piece in &mut self.0 {
            if let Piece::Field(field @ (Field::Cells | Field::Moves), _) = piece {
                *field = unit;
            }
        }
    }

    /// Whether `text` is this line with any numbers filled in, for a maze of `cols` columns.
    pub fn resembles(&self, text: &str, cols: usize) -> bool {
        let example = self.0.iter().map(|piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Field(Field::Distances, _) => " 0 ".repeat(cols),
            Piece::Field(..) => " 0 ".into(),
        });
        shape(&String::from_iter(example)) == shape(text)
    }

    /// Whether it is printed once for each cell of the route.
    pub fn is_per_cell(&self) -> bool {
        self.has(Field::Row) || self.has(Field::Col)
    }
}

/// The text with a 0 for each number, and without blanks or signs: `(3, -14)` is `(0,0)`.
fn shape(text: &str) -> Vec<char> {
    let zeroed = |symbol: char| if symbol.is_ascii_digit() { '0' } else { symbol };
    let mut shape = Vec::from_iter(plain(text).chars().map(zeroed));
    shape.dedup_by(|left, right| (*left, *right) == ('0', '0'));
    shape.retain(|&symbol| !is_blank(symbol) && symbol != '-');
    shape
}

/// What stands between the braces: a name, and perhaps a shift.
fn parse_field(text: &str) -> Result<Piece> {
    let (name, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let known = Field::NAMES.iter().find(|(known, ..)| *known == name.trim());
    let Some(&(name, field, _)) = known else {
        let names: Vec<_> = Field::NAMES.iter().map(|(name, ..)| format!("{{{name}}}")).collect();
        return Err(Error::new(format!("there is no placeholder {{{}}}", excerpt(text)))
            .hint(suggestion(&format!("{{{}}}", name.trim()), &names)));
    };
    match shift.replace(' ', "").parse::<i64>() {
        _ if shift.is_empty() => Ok(Piece::Field(field, 0)),
        _ if !field.is_number() => Err(Error::new(format!("{{{name}}} cannot be shifted"))),
        Ok(shift) if (-MAX_SHIFT..=MAX_SHIFT).contains(&shift) => Ok(Piece::Field(field, shift)),
        _ => Err(expected(&format!("a shift of at most 1,000,000,000, as in {{{name}+1}}"), shift)),
    }
}

/// The text that `parse` turns back into this line.
impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => out.write_str(&text.replace('{', "{{").replace('}', "}}")),
            Piece::Field(field, 0) => write!(out, "{{{}}}", field.name()),
            Piece::Field(field, shift) => write!(out, "{{{}{shift:+}}}", field.name()),
        })
    }
}
