//! The constraints of a problem's statement. `maze` answers any input, but `stress` only makes
//! inputs that satisfy these.

use super::format::Format;
use super::layout::Word;
use super::settings::Settings;
use super::span::Span;
use crate::grid::Size;
use crate::support::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub struct Constraints {
    pub smallest_side: usize,
    pub largest_side: usize,
    /// In one input, where the format has several.
    pub most_cases: usize,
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

impl Solvable {
    const NAMES: [(&str, Solvable); 3] = [
        ("maybe", Solvable::Maybe),
        ("always", Solvable::Always),
        ("uniquely", Solvable::Uniquely),
    ];
}

impl Constraints {
    pub fn new(settings: &Settings, format: &Format, needs_reference: bool) -> Result<Constraints> {
        let within = |least, most| {
            move |text: &str| Span::parse(text).filter(|it| least <= it.low && it.high <= most)
        };
        let expected = "a range within `1..1000000`, such as `2..200`";
        let sides = settings.one("sides", expected, within(1, Size::MAX_SIDE as i64))?;
        let (smallest_side, largest_side) = match format.size {
            Some(Size { rows, cols }) => (rows.min(cols), rows.max(cols)),
            None => (sides.low as usize, sides.high as usize),
        };
        let limit_range =
            settings.optional("limit-range", "a range such as `1..1000`", within(0, i64::MAX))?;
        if limit_range.is_some() && !format.layout.has(Word::Limit) {
            return Err(
                settings.blame(&["limit-range"], "this does not apply: the input has no `limit`")
            );
        }
        let solvable = if settings.has("solvable") {
            settings.choice("solvable", &Solvable::NAMES)?
        } else if settings.has("otherwise") || needs_reference {
            // A problem that says what to print for no route must expect mazes that have none.
            Solvable::Maybe
        } else {
            Solvable::Always
        };
        Ok(Constraints {
            smallest_side,
            largest_side,
            most_cases: settings.one("most-cases", "a whole number above 0", positive)?,
            limit_range,
            solvable,
            open_ends: settings.is_yes("open-ends")?,
            distinct_ends: settings.is_yes("distinct-ends")?,
            walled: settings.is_yes("walled")?,
        })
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

fn positive(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|&number| number > 0)
}
