//! The moves that a problem may allow: the four straight ones, a king's, a knight's, and those
//! between layers.
//!
//! A step is one byte, so that a long route stays small. A search turns each step into an offset in
//! the visited array once, and from then on only adds that offset.

use super::{Direction, Point};

/// What each step adds to the layer, the row and the column. Opposite steps are next to each other.
#[rustfmt::skip]
const DELTAS: [[isize; 3]; 18] = [
    [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1],
    [0, -1, -1], [0, 1, 1], [0, -1, 1], [0, 1, -1],
    [0, -2, -1], [0, 2, 1], [0, -2, 1], [0, 2, -1], [0, -1, -2], [0, 1, 2], [0, -1, 2], [0, 1, -2],
    [-1, 0, 0], [1, 0, 0],
];

/// An index into `DELTAS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(u8);

#[derive(Clone, Copy)]
pub struct Delta {
    pub layers: isize,
    pub rows: isize,
    pub cols: isize,
}

impl Step {
    /// Up, down, left and right.
    pub const STRAIGHT: [Step; 4] = [Step(0), Step(1), Step(2), Step(3)];
    pub const KING: [Step; 8] =
        [Step(0), Step(1), Step(2), Step(3), Step(4), Step(5), Step(6), Step(7)];
    pub const KNIGHT: [Step; 8] =
        [Step(8), Step(9), Step(10), Step(11), Step(12), Step(13), Step(14), Step(15)];
    /// To the previous layer, and to the next.
    pub const STAIRS: [Step; 2] = [Step(16), Step(17)];

    pub fn delta(self) -> Delta {
        let [layers, rows, cols] = DELTAS[usize::from(self.0)];
        Delta { layers, rows, cols }
    }

    /// The most rows or columns that one of `steps` crosses: 2 for a knight, and otherwise 1.
    pub fn longest(steps: &[Step]) -> usize {
        if steps.iter().any(|step| Step::KNIGHT.contains(step)) { 2 } else { 1 }
    }

    /// Whether they are up, down, left and right, in any order.
    pub fn are_usual(steps: &[Step]) -> bool {
        steps.len() == 4 && steps.iter().all(|step| step.direction().is_some())
    }

    pub fn opposite(self) -> Step {
        // Flipping the lowest bit swaps the two steps of a pair.
        Step(self.0 ^ 1)
    }

    /// `None` unless it is one of the four straight steps.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0)).copied()
    }

    /// Only a straight step has a letter of its own.
    pub fn letter(self) -> u8 {
        *b"UDLR".get(usize::from(self.0)).unwrap_or(&b'?')
    }

    /// Where it leads, if each layer has `layer_rows` rows. It wraps, as `Point::toward` does.
    pub fn after(self, point: Point, layer_rows: usize) -> Point {
        let Delta { layers, rows, cols } = self.delta();
        let row = point.row.wrapping_add_signed(layers * layer_rows as isize + rows);
        Point { row, col: point.col.wrapping_add_signed(cols) }
    }
}
