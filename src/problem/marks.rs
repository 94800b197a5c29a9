//! A mark is a character such as a key, a door or a fire,
//! which stands on a certain number of cells.
//!
//! The count shapes the inputs that we write. To our solver a mark is an open cell, unless a rule
//! names it.

use super::characters;
use super::span::Span;
use crate::support::error::Result;
use crate::support::symbol::{is_blank, plain};
use crate::support::wording::expected;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub symbol: char,
    pub count: Count,
}

/// On how many cells of a case a mark stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Within(Span),
    /// None or two, as with portals.
    Pair,
    Any,
}

impl Mark {
    /// Parses a value such as `abc 0..1`, into one mark per character.
    pub fn parse_all(text: &str) -> Result<Vec<Mark>> {
        let words: Vec<&str> = text.split(is_blank).filter(|word| !word.is_empty()).collect();
        if let Some((symbols, words_of_count)) = words.split_first()
            && let Some(count) = Count::parse(&plain(&words_of_count.join(" ")))
        {
            let symbols = characters::expand(symbols);
            return Ok(symbols.chars().map(|symbol| Mark { symbol, count }).collect());
        }
        Err(expected("characters and then a count", text)
            .hint("for example `K 1`, `F 0..4` with the lower number first, `x any` or `ABC pair`"))
    }
}

impl Count {
    fn parse(text: &str) -> Option<Count> {
        match text {
            "any" => Some(Count::Any),
            "pair" => Some(Count::Pair),
            _ => Span::parse_count(text).map(Count::Within),
        }
    }

    pub fn fewest(self) -> usize {
        match self {
            Count::Within(span) => span.low as usize,
            Count::Pair | Count::Any => 0,
        }
    }

    pub fn allows(self, cells: usize) -> bool {
        match self {
            Count::Within(span) => span.contains(cells as i64),
            Count::Pair => cells == 0 || cells == 2,
            Count::Any => true,
        }
    }
}
