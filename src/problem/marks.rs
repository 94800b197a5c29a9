//! The `marks` key: characters such as keys, doors and fire, each on a certain number of cells.
//!
//! They shape the inputs that we write. To our solver they are open cells, unless a rule names them.

use super::characters;
use super::span::Span;
use crate::support::error::Result;
use crate::support::symbol::{is_blank, plain};
use crate::support::wording::expected;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExtraMark {
    pub symbol: char,
    pub count: Count,
}

/// On how many cells of a maze a mark stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Within(Span),
    /// None or two, as with portals.
    Pair,
    Any,
}

impl ExtraMark {
    /// Parses a value such as `abc 0..1`, into one mark per character.
    pub fn parse_all(text: &str) -> Result<Vec<ExtraMark>> {
        let words: Vec<_> = text.split(is_blank).filter(|word| !word.is_empty()).collect();
        if let [symbols, count @ ..] = &words[..]
            && let Some(count) = Count::parse(&plain(&count.join(" ")))
        {
            let mark = |symbol| ExtraMark { symbol, count };
            return Ok(characters::expand(symbols).chars().map(mark).collect());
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
        if let Count::Within(span) = self { span.low as usize } else { 0 }
    }

    pub fn allows(self, cells: usize) -> bool {
        match self {
            Count::Within(span) => span.contains(cells as i64),
            Count::Pair => cells == 0 || cells == 2,
            Count::Any => true,
        }
    }
}
