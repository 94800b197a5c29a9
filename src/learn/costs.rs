//! Every weight of the search. A common choice costs little, and an unusual one costs more.
//!
//! The cost of a problem is the sum of the costs of its choices, and the cheapest that fits wins.
//! Where costs tie, the order of a table decides.

use crate::problem::Word::{self, *};

/// A choice, with what it costs.
#[derive(Clone)]
pub struct Costed<T> {
    pub cost: usize,
    pub value: T,
}

/// No problem that costs more is tried.
pub const MAX_TOTAL: usize = 24;
/// A problem that costs at most this much more than the best is reported as an alternative.
pub const ALTERNATIVE_MARGIN: usize = 3;

// The layout of the input.

/// The default layout, when the lines of the samples do not suggest it.
pub const DEFAULT_LAYOUT: usize = 1;
pub const UNTIL_END: usize = 2;
pub const NO_GRID: usize = 1;
pub const FIXED_SIZE: usize = 4;
pub const SIZE_NOT_FIRST: usize = 1;
pub const GOAL_BEFORE_START: usize = 1;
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

// The starts and the goals.

pub const USUAL_STARTS: &str = "Ss@AIK";
/// A usual start as the goal, or any other mark as the start.
pub const MARK_IN_UNUSUAL_ROLE: usize = 1;
pub const EVERY_MARK: usize = 1;
/// `every` with a character that is nearly always plain floor or wall.
pub const EVERY_PLAIN_CELL: usize = 4;
pub const EDGE: usize = 3;
pub const FIXED_CELL: usize = 7;
pub const SECOND_END: usize = 6;
pub const NO_GOAL: usize = 1;
pub const ALL_CELLS: usize = 2;

// The steps and the cells.

#[rustfmt::skip]
pub const STEPS: &[(&str, usize)] = &[
    ("UDLR", 0), ("king", 2), ("knight", 3), ("DR", 3), ("UL", 7), ("DL", 7), ("UR", 7),
    ("DLR", 6), ("ULR", 7), ("UDL", 7), ("UDR", 7), ("LR", 7), ("UD", 7),
    ("R", 9), ("D", 9), ("L", 9), ("U", 9),
];
/// On a board with no walls, the usual steps would make a poor problem.
pub const KNIGHT_WITHOUT_GRID: usize = 0;
pub const USUAL_WALLS: &str = "#1*Xx墙";
pub const USUAL_OPEN: &str = ".0_ 口";
/// A usual wall taken as open, or the reverse.
pub const CELL_IN_UNUSUAL_ROLE: usize = 1;
/// A character that every maze has exactly once is probably a mark, and not a plain cell.
pub const UNUSED_MARK: usize = 4;
pub const NO_WALLS: usize = 3;

// The text of the answer.

pub const KNOWN_ANSWER: usize = 1;
/// A guess that finds no route with a move in it fits too much too easily.
pub const NO_MOVES: usize = 6;
/// An empty line is unlikely to be meant, since it is hard to see.
pub const EMPTY_LINE: usize = 4;
/// Numbers that are the same in every answer. They are free in the text for no route.
pub const LITERAL_ZERO_OR_ONE: usize = 2;
pub const LITERAL_NUMBER: usize = 4;
pub const CASE: usize = 1;
pub const CASE_WITHOUT_REPEAT: usize = 6;
pub const LARGEST: usize = 1;
pub const SPARE: usize = 1;
pub const GOALS: usize = 2;
/// A count of cells or regions, in a problem that has a goal.
pub const COUNT_WITH_GOAL: usize = 2;
/// A placeholder that is shifted by 0, by 1, or by more.
pub const SHIFTS: [usize; 3] = [0, 4, 5];
/// Each shift of `{row}` and `{col}`, with its cost.
pub const COORDINATE_SHIFTS: [(i64, usize); 3] = [(0, 0), (1, 0), (-1, 4)];
