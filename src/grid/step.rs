//! The moves that a problem may allow: a rook's short steps, a king's, a knight's, and stairs.
//!
//! A step is one byte, so that a long route stays small. The searches never look inside one: they
//! turn it into an offset in the visited array once, and add that.

use super::{Direction, Point};

/// What each step adds to the layer, the row and the column. Opposite steps stand in pairs.
#[rustfmt::skip]
const CHANGES: [[i8; 3]; 18] = [
    [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1],
    [0, -1, -1], [0, 1, 1], [0, -1, 1], [0, 1, -1],
    [0, -2, -1], [0, 2, 1], [0, -2, 1], [0, 2, -1], [0, -1, -2], [0, 1, 2], [0, -1, 2], [0, 1, -2],
    [-1, 0, 0], [1, 0, 0],
];

/// A place in `CHANGES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(u8);

impl Step {
    /// Up, down, left and right.
    pub const STRAIGHT: [Step; 4] = Step::run(0);
    pub const KING: [Step; 8] = Step::run(0);
    pub const KNIGHT: [Step; 8] = Step::run(8);
    /// To the layer before, and to the one after.
    pub const STAIRS: [Step; 2] = Step::run(16);

    const fn run<const COUNT: usize>(first: u8) -> [Step; COUNT] {
        let mut steps = [Step(first); COUNT];
        let mut index = 0;
        while index < COUNT {
            steps[index].0 += index as u8;
            index += 1;
        }
        steps
    }

    /// In layers, rows and columns.
    pub fn change(self) -> [isize; 3] {
        CHANGES[usize::from(self.0)].map(isize::from)
    }

    /// How far it goes along a row or a column.
    pub fn reach(self) -> usize {
        self.change().map(isize::unsigned_abs).into_iter().fold(0, usize::max)
    }

    pub fn opposite(self) -> Step {
        Step(self.0 ^ 1)
    }

    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0)).copied()
    }

    /// Only a straight step has a letter of its own.
    pub fn letter(self) -> u8 {
        *b"UDLR".get(usize::from(self.0)).unwrap_or(&b'?')
    }

    /// Where it leads among layers of so many rows. It wraps, as `Point::toward` does.
    pub fn after(self, point: Point, layer_rows: usize) -> Point {
        let [layers, rows, cols] = self.change();
        Point {
            row: point.row.wrapping_add_signed(layers * layer_rows as isize + rows),
            col: point.col.wrapping_add_signed(cols),
        }
    }
}
