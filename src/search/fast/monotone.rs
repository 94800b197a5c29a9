//! Looks for a monotone route: one that never steps away from the goal. Open maps have one.
//!
//! ```text
//!   ..#...      **#...      Such a route only goes down and, say, right. So the cells that it can
//!   #....#      #****#      reach in a row follow from those in the row above, by one addition
//!   .#.#..      .#*#**      per word.
//! ```
//!
//! Its length is the Manhattan distance, and no route from the nearest start can be shorter.

use super::bits::{fill_left, fill_right};
use crate::grid::{Grid, Point};

/// Only this many words of a row are followed, on each side of the straight line to the goal.
const MARGIN: usize = 2;

pub fn exists(grid: &Grid, start: Point, goal: Point) -> bool {
    let (top, bottom) = (start.min(goal), start.max(goal));
    let (rows, words) = (bottom.row - top.row + 1, (top.col / 64).abs_diff(bottom.col / 64) + 1);
    // The cells reached in the current row. Index 0 is the word that has the column of `top`, and
    // the last index is the word that has the column of `bottom`.
    let mut reached = vec![0; words];
    reached[0] = 1 << (top.col % 64);
    // The word in which the straight line crosses a row, in fixed point to avoid divisions.
    let slope = ((words as u64) << 32) / rows as u64;
    let on_line = |row| ((row as u64 * slope) >> 32) as usize;
    for row in 0..rows {
        let open = &grid.words()[(top.row + row + 1) * grid.stride()..];
        let band = on_line(row).saturating_sub(MARGIN)..words.min(on_line(row + 1) + MARGIN);
        // `carry` is the cell that crosses from one word into the next.
        let (mut carry, mut any) = (0, 0);
        for word in band {
            let cells = &mut reached[word];
            if top.col <= bottom.col {
                let open = open[top.col / 64 + word];
                *cells = fill_right((*cells | carry) & open, open);
                carry = *cells >> 63;
            } else {
                let open = open[top.col / 64 - word];
                *cells = fill_left((*cells | carry) & open, open);
                carry = *cells << 63;
            }
            any |= *cells;
        }
        if any == 0 {
            return false;
        }
    }
    reached[words - 1] >> (bottom.col % 64) & 1 != 0
}
