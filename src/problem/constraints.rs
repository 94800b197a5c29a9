//! The constraints of a problem's statement. `maze` answers any input, but `stress` only makes
//! inputs that satisfy these.

use super::format::Format;
use super::settings::Settings;
use crate::grid::Size;
use crate::support::error::Result;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub struct Constraints {
    pub smallest_side: usize,
    pub largest_side: usize,
    /// In one input, where the format has several.
    pub most_cases: usize,
    pub solvable: Solvable,
    /// Whether no start or goal is ever on a wall.
    pub open_ends: bool,
    /// Whether no start is ever a goal.
    pub distinct_ends: bool,
    /// Whether the border of the maze is all wall.
    pub walled: bool,
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: Option<u64>,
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
    pub fn new(settings: &Settings, format: &Format) -> Result<Constraints> {
        let sides =
            settings.one("sides", "a range within `1..1000000`, such as `2..200`", range)?;
        let (smallest_side, largest_side) = match format.size {
            Some(Size { rows, cols }) => (rows.min(cols), rows.max(cols)),
            None => sides,
        };
        let solvable = if settings.has("solvable") {
            settings.choice("solvable", &Solvable::NAMES)?
        } else if settings.has("otherwise") {
            // A problem that says what to print for no route must expect mazes that have none.
            Solvable::Maybe
        } else {
            Solvable::Always
        };
        Ok(Constraints {
            smallest_side,
            largest_side,
            most_cases: settings.one("most-cases", "a whole number above 0", positive)?,
            solvable,
            open_ends: settings.is_yes("open-ends")?,
            distinct_ends: settings.is_yes("distinct-ends")?,
            walled: settings.is_yes("walled")?,
            time_limit: settings.one("time-limit", "seconds, such as `0.5`", seconds)?,
            memory_limit: settings.optional(
                "memory-limit",
                "megabytes, such as `64`",
                megabytes,
            )?,
        })
    }

    /// The thickness of the wall round a maze of this size. One too small for a wall gets none.
    pub fn border_in(&self, size: Size) -> usize {
        if self.walled && size.rows.min(size.cols) > 2 { 1 } else { 0 }
    }
}

fn positive(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|&number| number > 0)
}

fn range(text: &str) -> Option<(usize, usize)> {
    let (least, most) = text.split_once("..")?;
    let (least, most) = (positive(least)?, positive(most)?);
    (least <= most && most <= Size::MAX_SIDE).then_some((least, most))
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

fn megabytes(text: &str) -> Option<u64> {
    let number: f64 = text.trim_end_matches("mb").trim().parse().ok()?;
    (1.0..=1e6).contains(&number).then_some((number * 1048576.0) as u64)
}
