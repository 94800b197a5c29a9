//! The price of each choice in a guess at a problem's rules. What judges often do costs little.
//!
//! A guess costs the sum of its choices, and the cheapest that gives the samples' answers wins.
//! Where costs tie, the order of a table decides.

use crate::problem::Field;
use crate::problem::Word::{self, *};

/// A choice, with what it costs.
#[derive(Clone)]
pub struct Costed<T> {
    pub cost: usize,
    pub value: T,
}

/// What a guess may cost grows with the evidence: with each line of output, and each number in it
/// other than -1, 0 and 1, which are easy to hit by chance.
pub const LEAST_ALLOWANCE: usize = 2;
pub const ALLOWANCE_PER_LINE: usize = 1;
pub const ALLOWANCE_PER_NUMBER: usize = 2;
pub const MAX_TOTAL: usize = 24;
/// A problem that costs at most this much more than the best is reported as an alternative.
pub const ALTERNATIVE_MARGIN: usize = 2;

// The layout of the input.

/// The default layout, when the lines of the samples do not suggest it.
pub const DEFAULT_LAYOUT: usize = 1;
/// Cases repeat until the input ends.
pub const UNTIL_END: usize = 2;
/// The input is only numbers, as for a knight on a chessboard.
pub const NO_GRID: usize = 1;
pub const FIXED_SIZE: usize = 4;
pub const SIZE_NOT_FIRST: usize = 1;
/// Two numbers on a line are nearly always the rows and the columns, and not a side and a limit.
pub const SIDE_AMONG_NUMBERS: usize = 2;
pub const GOAL_BEFORE_START: usize = 1;
/// Coordinates count from 0, although none of them is 0.
pub const BASE_0_WITHOUT_ZERO: usize = 1;
/// The ways in which a header can give the size.
#[rustfmt::skip]
pub const SIZES: &[(&[Word], usize)] = &[
    (&[Rows, Cols], 0), (&[Side], 0), (&[Cols, Rows], 2),
    (&[Layers, Rows, Cols], 1), (&[Cols, Rows, Layers], 2), (&[Rows, Cols, Layers], 2),
    (&[Layers, Cols, Rows], 3), (&[Layers, Side], 3), (&[Side, Layers], 3),
    (&[Layers, Skip, Rows, Cols], 4), (&[Layers, Skip, Side], 4), (&[Rows, Skip, Cols], 5),
];
/// What a header can add to a fixed size.
pub const LAYERS_ALONE: &[(&[Word], usize)] = &[(&[Layers], 2)];
/// What the numbers other than the size can mean.
#[rustfmt::skip]
pub const MEANINGS: &[(&[Word], usize)] = &[
    (&[Skip], 4), (&[Limit], 1),
    (&[GoalCol, GoalRow], 1), (&[StartCol, StartRow], 1),
    (&[GoalRow, GoalCol], 0), (&[StartRow, StartCol], 0),
];

// The starts and the goals. A mark is a character, such as `S`, that shows where one is.

pub const USUAL_STARTS: &str = "Ss@AIKJMP2";
/// A usual start as the goal, or any other mark as the start.
pub const MARK_IN_UNUSUAL_ROLE: usize = 1;
/// One end is a mark, and the other is a corner, which no mark shows.
pub const MARK_AND_CORNER: usize = 2;
/// A character that occurs many times, with each as a start or a goal.
pub const EVERY_MARK: usize = 3;
/// A mark that is nearly always plain floor or wall, or that covers most of the grid.
pub const PLAIN_CELL_AS_MARK: usize = 4;
/// A whole side of the grid, such as `top`.
pub const EDGE: usize = 4;
pub const FIXED_CELL: usize = 7;
/// Two kinds of start, or two kinds of goal.
pub const SECOND_END: usize = 6;
pub const NO_GOAL: usize = 1;
/// Every open cell must be reached: `to = all`.
pub const ALL_CELLS: usize = 3;

// The steps and the cells.

#[rustfmt::skip]
pub const STEPS: &[(&str, usize)] = &[
    ("UDLR", 0), ("king", 2), ("knight", 3), ("DR", 3), ("UL", 7), ("DL", 7), ("UR", 7),
    ("DLR", 6), ("ULR", 7), ("UDL", 7), ("UDR", 7), ("LR", 7), ("UD", 7),
    ("R", 9), ("D", 9), ("L", 9), ("U", 9),
];
/// Replaces the knight's cost if there is no grid, where other steps would make a trivial problem.
pub const KNIGHT_WITHOUT_GRID: usize = 0;
pub const USUAL_WALLS: &str = "#1*Xx墙";
pub const USUAL_OPEN: &str = ".0_ 口";
/// In a problem about routes, a usual wall taken as open, or the reverse. Regions may be of either.
pub const CELL_IN_UNUSUAL_ROLE: usize = 2;
/// Replaces that cost for 1 as open and 0 as the wall.
pub const SWAPPED_DIGITS: usize = 1;
/// Each kind of cell after the second. It probably has a rule of its own, which we lack.
pub const THIRD_KIND: usize = 2;
/// A character that every maze has exactly once is probably a mark, and not a plain cell.
pub const UNUSED_MARK: usize = 4;
pub const NO_WALLS: usize = 3;

// The text of the answer.

/// No sample has a route with a move in it, so the guess may fit by accident.
pub const NO_MOVES: usize = 2;
/// An empty line is unlikely to be meant, since it is hard to see.
pub const EMPTY_LINE: usize = 4;
/// The placeholders that a number may be.
#[rustfmt::skip]
pub const FIELDS_WITH_GOAL: &[(Field, usize)] = &[
    (Field::Moves, 0), (Field::Cells, 0), (Field::Row, 0), (Field::Col, 0), (Field::Goals, 2),
    (Field::Spare, 3), (Field::Reached, 5), (Field::Regions, 5), (Field::Largest, 6),
];
pub const FIELDS_WITHOUT_GOAL: &[(Field, usize)] =
    &[(Field::Regions, 0), (Field::Reached, 0), (Field::Largest, 1)];
/// `{reached}`, where nothing in the input shows a start.
pub const REACHED_FROM_CORNER: usize = 3;
/// `{case}`, where there are several cases and where there is one.
pub const CASE: usize = 1;
pub const CASE_WITHOUT_REPEAT: usize = 6;
/// A placeholder such as `{moves-1}`.
pub const SHIFT_BY_ONE: usize = 5;
pub const SHIFT_BY_MORE: usize = 8;
