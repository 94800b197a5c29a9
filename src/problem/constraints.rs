//! The constraints of a problem's statement. `maze` answers any input, but `stress` only makes
//! inputs that satisfy these.

use super::ends::End;
use super::format::Format;
use super::layout::Word;
use super::settings::Settings;
use super::span::Span;
use crate::grid::{Sides, Size};
use crate::support::error::Result;

const SIDES: [&str; 3] = ["layers", "rows", "cols"];
const ANY_SIDE: Span = Span { low: 1, high: Size::MAX_SIDE as i64 };

#[derive(Clone, Debug, PartialEq)]
pub struct Constraints {
    pub smallest: Sides,
    pub largest: Sides,
    /// A side that the input gives, but whose range the problem does not. Any size is then allowed.
    pub side_without_range: Option<&'static str>,
    /// In one input, if the problem says.
    pub most_cases: Option<usize>,
    /// The marks of `some S`, which every maze has.
    pub promised_symbols: Vec<char>,
    /// The values of the input's `limit`, if the problem says.
    pub limit_range: Option<Span>,
    pub solvable: Solvable,
    /// Whether no start or goal is ever on a wall.
    pub open_ends: bool,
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
        let ranges = side_ranges(settings, format)?;
        let sides_at = |end: fn(Span) -> i64| {
            let [layers, rows, cols] = ranges.map(|range| end(range.unwrap_or(ANY_SIDE)) as usize);
            Sides { layers, rows, cols }
        };
        let without_range = ranges.iter().position(Option::is_none);
        let ends = settings.texts("from").chain(settings.texts("to"));
        let parse = |text: &str| Span::parse(text).filter(|span| span.low >= 0);
        let limit_range = settings.optional("limit-range", "a range such as `1..1000`", parse)?;
        if limit_range.is_some() && !format.layout.has(Word::Limit) {
            let cause = "this does not apply: the input has no `limit`";
            return Err(settings.blame(&["limit-range"], cause));
        }
        let solvable = if settings.has("solvable") {
            settings.choice("solvable", &SOLVABLE)?
        } else if settings.has("otherwise") || needs_reference {
            // A problem that says what to print for no route must expect mazes that have none.
            Solvable::Maybe
        } else {
            Solvable::Always
        };
        Ok(Constraints {
            smallest: sides_at(|range| range.low),
            largest: sides_at(|range| range.high),
            side_without_range: without_range.map(|index| SIDES[index]),
            promised_symbols: ends.filter_map(End::promised_symbol).collect(),
            most_cases: settings.optional("most-cases", "a whole number above 0", positive)?,
            limit_range,
            solvable,
            open_ends: settings.is_yes("open-ends")?,
            distinct_ends: settings.is_yes("distinct-ends")?,
            walled: settings.is_yes("walled")?,
        })
    }

    /// The values of the input's `limit`, in a maze of this many cells.
    pub fn limits_for(&self, cells: usize) -> Span {
        self.limit_range.unwrap_or(Span { low: 1, high: cells as i64 })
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

/// The ranges of the layers, rows and columns: each from its own key, or else from `sides`.
fn side_ranges(settings: &Settings, format: &Format) -> Result<[Option<Span>; 3]> {
    let expected = "a range within `1..1000000`, such as `2..200`";
    let parse = |text: &str| Span::parse(text).filter(|it| it.low >= 1 && it.high <= ANY_SIDE.high);
    let range = |key| settings.optional(key, expected, parse);
    let exactly = |side: usize| Some(Span { low: side as i64, high: side as i64 });
    let (sides, rows, cols) = (range("sides")?, range("rows")?, range("cols")?);
    if settings.has("layers") && !format.has_layers() {
        return Err(settings.blame(&["layers"], "this does not apply: the input has no `layers`"));
    }
    let layers = if format.has_layers() { range("layers")?.or(sides) } else { exactly(1) };
    let is_square = format.layout.has(Word::Side);
    let refuse = |cause| Err(settings.blame(&["rows", "cols"], cause));
    match format.size {
        Some(_) if rows.or(cols).is_some() => refuse("this does not apply: `size` fixes the size"),
        Some(size) => Ok([layers, exactly(size.rows), exactly(size.cols)]),
        None if is_square && rows.or(cols) != cols.or(rows) => {
            refuse("the mazes are square, so `rows` and `cols` cannot differ")
        }
        None if is_square => Ok([layers, rows.or(cols).or(sides), rows.or(cols).or(sides)]),
        None => Ok([layers, rows.or(sides), cols.or(sides)]),
    }
}

fn positive(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|&number| number > 0)
}
