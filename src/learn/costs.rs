//! The choices in a guess at a problem, and the cost of each. What judges often set costs little.
//!
//! A guess costs the sum of its choices, and the cheapest that gives the samples' answers wins.
//! Where costs tie, the order of a table decides.

use crate::problem::Word::{self, *};

/// What a guess may cost grows with each line of output, and with each number in it other than
/// -1, 0 and 1, which are easy to hit by chance. The one line `7` allows 1 + 2.
pub const ALLOWANCE_PER_LINE: usize = 1;
pub const ALLOWANCE_PER_NUMBER: usize = 2;
/// A problem that costs at most this much more than the best is reported as an alternative.
pub const ALTERNATIVE_MARGIN: usize = 2;

// The layout of the input.

/// Cases repeat until the input ends.
pub const UNTIL_END: usize = 2;
/// The input does not give the size of its grid.
pub const FIXED_SIZE: usize = 4;
/// Coordinates count from 0, although counting from 1 reads the samples too.
pub const BASE_0_WITHOUT_ZERO: usize = 1;
/// What the first numbers of a case can mean.
#[rustfmt::skip]
pub const SIZES: &[(&[Word], usize)] = &[
    (&[Rows, Cols], 0), (&[Side], 0), (&[Cols, Rows], 1),
    (&[Layers, Rows, Cols], 1), (&[Cols, Rows, Layers], 2), (&[Rows, Cols, Layers], 2),
];
/// What the numbers after the size can mean.
#[rustfmt::skip]
pub const OTHER_NUMBERS: &[(&[Word], usize)] = &[
    (&[], 0), (&[Limit], 1),
    (&[StartRow, StartCol], 1), (&[GoalRow, GoalCol], 2), (&[StartCol, StartRow], 2),
    (&[StartRow, StartCol, GoalRow, GoalCol], 0), (&[StartCol, StartRow, GoalCol, GoalRow], 1),
];
/// A number whose meaning is not known. Only a file that describes the input alone may have one.
pub const SKIPPED_NUMBER: usize = 3;

// The starts and the goals. A mark is a character, such as `S`, that shows where one is.

pub const USUAL_STARTS: &str = "Ss@AIKJMP2";
const MARKS_IN_UNUSUAL_ROLES: usize = 1;
/// One end is a mark or has coordinates, and the other is a corner.
pub const ONE_CORNER: usize = 2;
pub const NO_GOAL: usize = 1;

pub fn of_marks(start: Option<char>, goal: Option<char>) -> usize {
    let is_start = |mark| USUAL_STARTS.contains(mark);
    let are_usual = start.is_none_or(is_start) && !goal.is_some_and(is_start);
    if are_usual { 0 } else { MARKS_IN_UNUSUAL_ROLES }
}

// The steps and the cells.

/// For regions, and for a route between the corners.
pub const STEPS: &[(&str, usize)] = &[("UDLR", 0), ("king", 2), ("DR", 4)];
pub const STEPS_FROM_START: &[(&str, usize)] = &[("UDLR", 0), ("king", 4), ("knight", 4)];
/// On a board that has no walls, or from a `K`.
pub const STEPS_OF_KNIGHT: &[(&str, usize)] = &[("knight", 0), ("UDLR", 1)];
pub const USUAL_WALLS: &str = "#1*Xx墙";
pub const USUAL_OPEN: &str = ".0_ 口";
/// Routes nearly as often run over ones as over zeros. Regions are more often of ones.
const LESS_USUAL_DIGITS: usize = 1;
/// A route runs over a usual wall, or is blocked by a usual open cell. Regions may be of either.
const SWAPPED_CELLS: usize = 4;

pub fn of_cells(open: &str, wall: &str, is_about_routes: bool) -> usize {
    let is_swapped =
        open.contains(|it| USUAL_WALLS.contains(it)) || wall.contains(|it| USUAL_OPEN.contains(it));
    match (open, wall, is_about_routes) {
        ("1", "0", true) | ("0", "1", false) => LESS_USUAL_DIGITS,
        (_, _, true) if is_swapped => SWAPPED_CELLS,
        _ => 0,
    }
}

// The answer.

/// It is the size of the largest region, which is asked for less often than the number of regions.
pub const LARGEST: usize = 1;
