//! One line of output, such as `Case {case}: {moves+1}`: text with placeholders in it.
//!
//! A line is a list of pieces, and is parsed once. Text is never searched for placeholders again,
//! so whatever a user writes there stays text, in our output and in an exported program.

use super::field::Field;
use super::placeholder::Placeholder;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_blank, plain};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    Placeholder(Placeholder),
}

impl Piece {
    /// `None` for text.
    pub fn field(&self) -> Option<Field> {
        match self {
            Piece::Text(_) => None,
            Piece::Placeholder(placeholder) => Some(placeholder.field),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub pieces: Vec<Piece>,
}

impl Line {
    /// A line with no placeholder, whatever braces the text has.
    pub fn of_text(text: &str) -> Line {
        Line { pieces: vec![Piece::Text(text.into())] }
    }

    /// Joins neighbouring texts into one.
    pub fn from_pieces(pieces: impl IntoIterator<Item = Piece>) -> Line {
        let mut line = Line { pieces: Vec::new() };
        for piece in pieces {
            line.push(piece);
        }
        line
    }

    fn push(&mut self, piece: Piece) {
        match (self.pieces.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => *text += &more,
            (_, piece) => self.pieces.push(piece),
        }
    }

    pub fn parse(text: &str) -> Result<Line> {
        let mut line = Line { pieces: Vec::new() };
        let mut rest = text;
        while let Some(symbol) = rest.chars().next() {
            if rest.starts_with("{{") || rest.starts_with("}}") {
                // A doubled brace stands for one that is printed.
                line.push(Piece::Text(symbol.into()));
                rest = &rest[2..];
            } else if symbol == '{'
                && let Some((inside, after)) = rest[1..].split_once('}')
            {
                line.push(Piece::Placeholder(Placeholder::parse(inside)?));
                rest = after;
            } else if symbol == '{' || symbol == '}' {
                let message = format!("expected a placeholder at the lone `{symbol}`");
                return Err(Error::new(message).hint("write `{{` and `}}` to print braces"));
            } else {
                line.push(Piece::Text(symbol.into()));
                rest = &rest[symbol.len_utf8()..];
            }
        }
        line.check()?;
        Ok(line)
    }

    /// Some placeholders repeat their line, and two of them cannot both decide how often.
    fn check(&self) -> Result<()> {
        if self.is_per_cell() && !self.fields().all(Field::is_number) {
            return Err(Error::new("a line with {row} or {col} can hold only numbers"));
        }
        if self.has(Field::Distances) && (self.has(Field::Letters) || self.has(Field::Size)) {
            return Err(Error::new("{distances}, {letters} and {size} each need their own line"));
        }
        Ok(())
    }

    pub fn parse_otherwise(text: &str) -> Result<Line> {
        let line = Line::parse(text)?;
        if let Some(field) = line.fields().find(|&field| field != Field::Case) {
            let cause = format!("expected no placeholder but {{case}}, found {{{}}}", field.name());
            return Err(Error::new(cause));
        }
        Ok(line)
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.pieces.iter().filter_map(Piece::field)
    }

    pub fn placeholders(&self) -> impl Iterator<Item = &Placeholder> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Placeholder(placeholder) => Some(placeholder),
            Piece::Text(_) => None,
        })
    }

    pub fn has(&self, wanted: Field) -> bool {
        self.fields().any(|field| field == wanted)
    }

    /// Makes every length count `unit`, which is `Field::Cells` or `Field::Moves`.
    pub fn count_in(&mut self, unit: Field) {
        for piece in &mut self.pieces {
            if let Piece::Placeholder(Placeholder { field, .. }) = piece
                && matches!(field, Field::Cells | Field::Moves)
            {
                *field = unit;
            }
        }
    }

    /// Whether `text` is this line with any numbers filled in, for a maze of `cols` columns.
    pub fn resembles(&self, text: &str, cols: usize) -> bool {
        let mut text = text.to_owned();
        let mut example = String::new();
        for piece in &self.pieces {
            match piece {
                Piece::Text(fixed) => example += fixed,
                Piece::Placeholder(Placeholder { field: Field::Distances, argument, .. }) => {
                    example += &" 0 ".repeat(cols);
                    // A wall's text, such as the `#` of `{distances #}`, stands for a number.
                    if !argument.is_empty() && !argument.contains(char::is_numeric) {
                        text = text.replace(argument, " 0 ");
                    }
                }
                Piece::Placeholder(_) => example += " 0 ",
            }
        }
        if self.has(Field::Sizes) {
            // It may be any number of numbers, so only what stands around them is compared.
            return shape(&example).replace('0', "") == shape(&text).replace('0', "");
        }
        shape(&example) == shape(&text)
    }

    /// Whether it is printed once for each cell of the route.
    pub fn is_per_cell(&self) -> bool {
        self.has(Field::Row) || self.has(Field::Col)
    }
}

/// The text with a 0 for each number, and without blanks or signs: `(3, -14)` is `(0,0)`.
fn shape(text: &str) -> String {
    let mut shape = String::new();
    let mut is_in_number = false;
    for symbol in plain(text).chars() {
        if symbol.is_ascii_digit() {
            if !is_in_number {
                shape.push('0');
            }
        } else if !is_blank(symbol) && symbol != '-' {
            shape.push(symbol);
        }
        is_in_number = symbol.is_ascii_digit();
    }
    shape
}

/// The text that `parse` turns back into this line.
impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => out.write_str(&text.replace('{', "{{").replace('}', "}}"))?,
                Piece::Placeholder(placeholder) => write!(out, "{placeholder}")?,
            }
        }
        Ok(())
    }
}
