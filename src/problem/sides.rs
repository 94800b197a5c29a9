//! The keys that bound the size of a case: `sides`, `rows`, `cols` and `layers`.

use super::format::Format;
use super::layout::Word;
use super::settings::Settings;
use super::span::Span;
use crate::grid::{Sides, Size};
use crate::support::error::Result;

const ANY_SIDE: Span = Span { low: 1, high: Size::MAX_SIDE as i64 };

/// A range is `None` if the input gives that side, but the problem does not say how long it may be.
pub struct SideRanges {
    layers: Option<Span>,
    rows: Option<Span>,
    cols: Option<Span>,
}

impl SideRanges {
    /// Each range comes from its own key, or else from `sides`.
    pub fn new(settings: &Settings, format: &Format) -> Result<SideRanges> {
        let sides = range(settings, "sides")?;
        let mut rows = range(settings, "rows")?;
        let mut cols = range(settings, "cols")?;
        let layers = if format.has_layers() {
            range(settings, "layers")?.or(sides)
        } else if settings.has("layers") {
            let cause = "this does not apply: the input has no `layers`";
            return Err(settings.blame(&["layers"], cause));
        } else {
            Some(Span::only(1))
        };

        if let Some(size) = format.size {
            if rows.is_some() || cols.is_some() {
                let cause = "this does not apply: `size` fixes the size";
                return Err(settings.blame(&["rows", "cols"], cause));
            }
            rows = Some(Span::only(size.rows as i64));
            cols = Some(Span::only(size.cols as i64));
        } else if format.layout.has(Word::Side) {
            if rows.is_some() && cols.is_some() && rows != cols {
                let cause = "the mazes are square, so `rows` and `cols` cannot differ";
                return Err(settings.blame(&["rows", "cols"], cause));
            }
            // Either key speaks for both sides of a square.
            rows = rows.or(cols);
            cols = rows;
        }
        Ok(SideRanges { layers, rows: rows.or(sides), cols: cols.or(sides) })
    }

    pub fn smallest(&self) -> Sides {
        Sides {
            layers: self.layers.unwrap_or(ANY_SIDE).low as usize,
            rows: self.rows.unwrap_or(ANY_SIDE).low as usize,
            cols: self.cols.unwrap_or(ANY_SIDE).low as usize,
        }
    }

    pub fn largest(&self) -> Sides {
        Sides {
            layers: self.layers.unwrap_or(ANY_SIDE).high as usize,
            rows: self.rows.unwrap_or(ANY_SIDE).high as usize,
            cols: self.cols.unwrap_or(ANY_SIDE).high as usize,
        }
    }

    /// The key of the first side that has no range.
    pub fn first_missing(&self) -> Option<&'static str> {
        if self.layers.is_none() {
            Some("layers")
        } else if self.rows.is_none() {
            Some("rows")
        } else if self.cols.is_none() {
            Some("cols")
        } else {
            None
        }
    }
}

fn range(settings: &Settings, key: &str) -> Result<Option<Span>> {
    settings.optional(key, "a range within `1..1000000`, such as `2..200`", parse_range)
}

fn parse_range(text: &str) -> Option<Span> {
    Span::parse(text).filter(|span| ANY_SIDE.contains(span.low) && ANY_SIDE.contains(span.high))
}
