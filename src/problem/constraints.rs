//! The constraints of a problem's statement. `maze` answers any input, but `stress` only makes
//! inputs that satisfy these.

use super::ends::End;
use super::format::Format;
use super::layout::Word;
use super::list::List;
use super::open_ends::OpenEnds;
use super::promise::Promise;
use super::settings::Settings;
use super::sides::SideRanges;
use super::span::Span;
use crate::grid::{Point, Sides, Size};
use crate::support::error::Result;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub struct Constraints {
    pub smallest: Sides,
    pub largest: Sides,
    /// A side that the input gives, but whose range the problem does not. Any size is then allowed.
    pub side_without_range: Option<&'static str>,
    /// In one input, if the problem says.
    pub most_cases: Option<usize>,
    /// The characters of ends such as `some S`, which every case has.
    pub promised_symbols: Vec<char>,
    /// The values of the input's `limit`, if the problem says.
    pub limit_range: Option<Span>,
    /// The values of the input's `count`, if the problem says.
    pub count_range: Option<Span>,
    pub promises: Vec<Promise>,
    pub solvable: Solvable,
    pub open_ends: OpenEnds,
    /// Whether a corner is kept open only by default, in a problem whose rules we do not know.
    pub are_corners_in_doubt: bool,
    /// Whether no start is ever a goal.
    pub distinct_ends: bool,
    /// Whether the border of the maze is all wall.
    pub walled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solvable {
    Maybe,
    Always,
    /// There is just one shortest route.
    Uniquely,
}

const SOLVABLE: [(&str, Solvable); 3] =
    [("maybe", Solvable::Maybe), ("always", Solvable::Always), ("uniquely", Solvable::Uniquely)];

impl Constraints {
    pub fn new(settings: &Settings, format: &Format, needs_reference: bool) -> Result<Constraints> {
        let sides = SideRanges::new(settings, format)?;
        let ends = settings.texts("from").chain(settings.texts("to"));
        Ok(Constraints {
            smallest: sides.smallest(),
            largest: sides.largest(),
            side_without_range: sides.first_missing(),
            limit_range: limit_range(settings, format)?,
            count_range: count_range(settings, format)?,
            promises: settings.all("promise", |text| Promise::parse(text, format))?,
            solvable: solvable(settings, needs_reference)?,
            promised_symbols: ends.filter_map(End::promised_symbol).collect(),
            most_cases: settings.optional(
                "most-cases",
                "a whole number above 0",
                parse_positive,
            )?,
            open_ends: settings.choice("open-ends", &OpenEnds::NAMES)?,
            are_corners_in_doubt: needs_reference
                && !settings.has("open-ends")
                && could_have_wall_on_corner_end(format),
            distinct_ends: settings.is_yes("distinct-ends")?,
            walled: settings.is_yes("walled")?,
        })
    }

    /// The values of the input's `limit`, in a maze of this many cells.
    pub fn limits_for(&self, cells: usize) -> Span {
        self.limit_range.unwrap_or(Span { low: 1, high: cells as i64 })
    }

    /// How many lines a list may have.
    pub fn counts(&self) -> RangeInclusive<usize> {
        match self.count_range {
            Some(range) => range.low as usize..=range.high as usize,
            None => 0..=List::MAX_LINES,
        }
    }

    /// The size of what lies inside the wall round a maze, if it has one.
    pub fn inner_size(&self, size: Size) -> Size {
        let border = self.border_in(size);
        Size { rows: size.rows - 2 * border, cols: size.cols - 2 * border }
    }

    /// The thickness of the wall round a maze of this size. One too small for a wall gets none.
    pub fn border_in(&self, size: Size) -> usize {
        if self.walled && size.rows.min(size.cols) > 2 { 1 } else { 0 }
    }
}

fn could_have_wall_on_corner_end(format: &Format) -> bool {
    let is_in_corner = |end| end == End::Corner || end == End::At(Point::ORIGIN);
    format.has_walls() && format.ends().any(is_in_corner)
}

fn limit_range(settings: &Settings, format: &Format) -> Result<Option<Span>> {
    let range =
        settings.optional("limit-range", "a range such as `1..1000`", parse_range_from_zero)?;
    if range.is_some() && !format.layout.has(Word::Limit) {
        let cause = "this does not apply: the input has no `limit`";
        return Err(settings.blame(&["limit-range"], cause));
    }
    Ok(range)
}

fn count_range(settings: &Settings, format: &Format) -> Result<Option<Span>> {
    let range = settings.optional("count-range", "a range such as `1..1000`", Span::parse_count)?;
    let Some(range) = range else { return Ok(None) };
    if format.list.is_none() {
        return Err(
            settings.blame(&["count-range"], "this does not apply: the input has no `list`")
        );
    }
    if range.high > List::MAX_LINES as i64 {
        return Err(settings.blame(&["count-range"], "a list has at most 25 million lines"));
    }
    Ok(Some(range))
}

fn solvable(settings: &Settings, needs_reference: bool) -> Result<Solvable> {
    if settings.has("solvable") {
        settings.choice("solvable", &SOLVABLE)
    } else if settings.has("otherwise") || needs_reference {
        // A problem that says what to print for no route must expect mazes that have none.
        Ok(Solvable::Maybe)
    } else {
        Ok(Solvable::Always)
    }
}

fn parse_range_from_zero(text: &str) -> Option<Span> {
    Span::parse(text).filter(|span| span.low >= 0)
}

fn parse_positive(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|&number| number > 0)
}
