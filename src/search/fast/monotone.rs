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
use crate::support::bits::is_set;

/// Only this many words of a row are followed, on each side of the straight line to the goal.
const MARGIN: usize = 2;

pub fn exists(grid: &Grid, start: Point, goal: Point) -> bool {
    // A route can be walked either way, so we always go down, from the upper end.
    let top = start.min(goal);
    let bottom = start.max(goal);
    let goes_right = top.col <= bottom.col;
    let top_word = top.col / 64;
    let rows = bottom.row - top.row + 1;
    let words = top_word.abs_diff(bottom.col / 64) + 1;
    let line = Line::across(words, rows);

    // The cells reached in the current row. Index 0 is the word that has the column of `top`, and
    // the last index is the word that has the column of `bottom`.
    let mut reached = vec![0; words];
    reached[0] = 1 << (top.col % 64);
    for row in 0..rows {
        // The bitmap has a row of walls above row 0.
        let open_row = &grid.words()[(top.row + row + 1) * grid.stride()..];
        let first_word = line.word_at(row).saturating_sub(MARGIN);
        let end_word = words.min(line.word_at(row + 1) + MARGIN);
        // The cell that crosses from one word into the next.
        let mut carry = 0;
        let mut all_reached = 0;
        for word in first_word..end_word {
            let seeds = reached[word] | carry;
            if goes_right {
                let open = open_row[top_word + word];
                reached[word] = fill_right(seeds & open, open);
                carry = reached[word] >> 63;
            } else {
                let open = open_row[top_word - word];
                reached[word] = fill_left(seeds & open, open);
                carry = reached[word] << 63;
            }
            all_reached |= reached[word];
        }
        if all_reached == 0 {
            return false;
        }
    }
    is_set(reached[words - 1], bottom.col % 64)
}

/// The straight line from one end to the other.
struct Line {
    /// In fixed point, so that a row needs a shift and not a division.
    words_per_row: u64,
}

impl Line {
    const FRACTION_BITS: u32 = 32;

    fn across(words: usize, rows: usize) -> Line {
        Line { words_per_row: ((words as u64) << Line::FRACTION_BITS) / rows as u64 }
    }

    /// The word in which the line enters `row`. Across 16 words and 1024 rows, row 512 gives 8.
    fn word_at(&self, row: usize) -> usize {
        ((row as u64 * self.words_per_row) >> Line::FRACTION_BITS) as usize
    }
}
