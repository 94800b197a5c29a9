//! The keys that say what the cells look like: `open`, `wall`, `numbers` and `marks`. With the
//! characters of the ends and the rules, they make the legend.

use super::characters::{self, cells_in};
use super::ends::End;
use super::legend::{Legend, Meaning, Presence};
use super::marks::Mark;
use super::settings::Settings;
use super::span::Span;
use crate::support::error::{Error, Result};
use crate::support::symbol::{is_line_end, number_of, quoted};

/// A legend with only the open cells and the walls.
pub fn parse_open_and_walls(settings: &Settings) -> Result<Legend> {
    let cell_range = settings.optional("numbers", Span::EXAMPLE, Span::parse)?;
    // The default wall, `#`, is no number.
    let mut walls = String::new();
    if cell_range.is_none() || settings.has("wall") {
        walls = settings.all("wall", |list| cells_in(list, cell_range))?.concat();
    }
    let open = match cell_range {
        Some(_) => ('0'..='9').filter(|&digit| !walls.contains(digit)).collect(),
        None => characters::expand(settings.text("open")),
    };

    let mut legend = Legend::new(cell_range);
    for symbol in open.chars() {
        legend.add(symbol, Meaning::Open);
    }
    for symbol in walls.chars() {
        legend.add(symbol, Meaning::Wall);
    }
    Ok(legend)
}

/// Adds the ends that are characters. `presence` is that of a lone one, such as `S`.
pub fn add_ends(legend: &mut Legend, ends: &[End], presence: Presence) {
    for &end in ends {
        match end {
            End::Symbol(symbol) => legend.add(symbol, Meaning::End(presence)),
            End::Every(symbol) => legend.add(symbol, Meaning::End(Presence::Optional)),
            _ => {}
        }
    }
}

/// Adds the marks of one line of the key `marks`.
pub fn add_marks(legend: &mut Legend, text: &str) -> Result<()> {
    for mark in Mark::parse_all(text)? {
        if legend.meaning_of(mark.symbol).is_some() {
            return Err(Error::new(format!("{:?} already has another role", mark.symbol))
                .hint("a character belongs to only one of open, wall, from, to and marks"));
        }
        legend.add(mark.symbol, Meaning::Mark(mark.count));
    }
    Ok(())
}

/// Refuses a legend by which no grid could be read.
pub fn check(legend: &Legend, settings: &Settings) -> Result<()> {
    if legend.open().next().is_none() {
        return Err(settings.blame(&["open"], "expected at least one character"));
    }
    if let Some(symbol) = legend.open().find(|&symbol| legend.is_wall(symbol)) {
        let cause = format!("{symbol:?} cannot be both open and a wall");
        let hint = "give --open and --wall characters of their own; the defaults are . and #";
        return Err(settings.blame(&["open", "wall"], cause).hint(hint));
    }
    if let Some(symbol) = legend.ends().find(|&symbol| legend.is_wall(symbol)) {
        let cause = format!("the mark {} is a wall's character", quoted(symbol));
        return Err(settings.blame(&["from", "to", "wall"], cause));
    }
    if let Some(symbol) = legend.ends().find(|&symbol| !can_be_cell(symbol, legend.cell_range())) {
        let cell = match legend.cell_range() {
            Some(span) => format!("a number within {span}"),
            None => "one character".into(),
        };
        let cause = format!("expected ROW,COL or {cell}, found {}", quoted(symbol));
        return Err(settings.blame(&["from", "to"], cause));
    }
    if legend.symbols().any(is_line_end) {
        let keys = ["open", "wall", "marks", "from", "to"];
        return Err(settings.blame(&keys, "a line end cannot be a cell"));
    }
    Ok(())
}

/// A grid of numbers has no `S`, and a grid of characters no `-1`.
fn can_be_cell(symbol: char, cell_range: Option<Span>) -> bool {
    match cell_range {
        Some(span) => number_of(symbol).is_some_and(|number| span.contains(number)),
        None => symbol.is_ascii() || number_of(symbol).is_none(),
    }
}
