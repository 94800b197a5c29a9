//! Dead-end filling: turns cells that no shortest route needs into walls, hundreds at a time.
//!
//! ```text
//!   ###    A dead end: a route       .#.    A corner: a route from a to b
//!   #x.    could only turn back.     #xb    can pass y instead of x,
//!   ###                              .ay    in as many moves.
//! ```
//!
//! Neither changes the distance between any two cells that remain. Each removal exposes more, so a
//! few sweeps remove whole dead branches, and narrow rooms and wide corridors to one cell's width.
//! x and y are each the other's bypass, so they must never both be removed at once. They are in
//! different rows, and only one row changes at a time. The starts and the goal are always kept.

use super::bits::{fill_left, fill_right};
use super::{Query, Tuning};

use crate::support::parallel;
use crate::support::vector::Backend;
use std::ops::Range;

/// The number of words in one 512-bit vector.
const LANES: usize = 8;
/// A band of this many words stays in the cache while it is swept.
const BAND_WORDS: usize = 32 << 10;
/// Sweeping one vector costs about as much as searching this many cells.
const CELLS_PER_VECTOR: usize = 4;
/// The rows where the two halves meet are not pruned. In a maze with few rows, that loses too much.
const FEWEST_ROWS_TO_SPLIT: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Removable {
    /// Every shortest route is kept.
    DeadEnds,
    /// The length of a shortest route is kept, but some such routes are lost.
    DeadEndsAndCorners,
}

pub fn prune(query: &mut Query, removable: Removable, tuning: Tuning) {
    let corners = if removable == Removable::DeadEnds { 0 } else { !0 };
    let (stride, rows) = (query.grid.stride(), query.grid.size().rows + 2);
    let mut ends =
        Vec::from_iter(query.starts.iter().chain([&query.goal]).map(|&end| query.grid.bit_of(end)));
    ends.sort_unstable();
    let middle = if rows < FEWEST_ROWS_TO_SPLIT { rows } else { rows / 2 };
    let (top, bottom) = query.grid.words_mut().split_at_mut(middle * stride);
    let prune_part = |words, first_word| {
        let to_remove = vec![[0; LANES]; stride.div_ceil(LANES)];
        let mut half = Half { words, first_word, ends: &ends, stride, corners, to_remove };
        tuning.backend.run(
            #[inline(always)]
            |_: Backend| half.prune(),
        );
    };
    parallel::both(
        tuning.two_threads && middle < rows,
        || prune_part(top, 0),
        || prune_part(bottom, middle * stride),
    );
}

/// The top or the bottom half of the bitmap. Its first and last rows are read, but never changed.
struct Half<'a> {
    words: &'a mut [u64],
    /// The index of `words[0]` in the whole bitmap.
    first_word: usize,
    /// The bit indexes of the starts and the goal in the whole bitmap, in order.
    ends: &'a [usize],
    stride: usize,
    /// All ones if corners may be removed too, and else 0.
    corners: u64,
    /// The cells that the current row is about to lose.
    to_remove: Vec<[u64; LANES]>,
}

impl Half<'_> {
    /// Sweeps down and up each band of rows, for as long as that removes enough. A wide corridor is
    /// narrowed starting at its corners, so each half takes its bands from the maze's edge toward
    /// the middle.
    #[inline(always)]
    fn prune(&mut self) {
        let last_row = (self.words.len() / self.stride).saturating_sub(1);
        let band_rows = (BAND_WORDS / self.stride).max(64);
        for first in (1..last_row).step_by(band_rows) {
            // Bands overlap, to finish the branches that crossed the previous band's edge.
            let band = first.saturating_sub(band_rows / 4).max(1)..last_row.min(first + band_rows);
            for sweep in 0_usize.. {
                let mut removed = 0;
                for step in 0..band.len() {
                    let row = if sweep % 2 == 0 { band.start + step } else { band.end - 1 - step };
                    let row = if self.first_word == 0 { row } else { last_row - row };
                    removed += self.prune_row(row * self.stride..(row + 1) * self.stride);
                }
                // Stop when a sweep has cost more than searching the cells that it removed.
                if removed <= CELLS_PER_VECTOR * band.len() * (self.to_remove.len() + 1) {
                    break;
                }
            }
        }
    }

    /// Returns the number of cells removed.
    #[inline(always)]
    fn prune_row(&mut self, row: Range<usize>) -> usize {
        let length = self.to_remove.len() * LANES;
        // The vector loop reads a word before the row above and past the end of the row below, and
        // it could remove a start or the goal. So rows at the edge, and rows that have an end, go
        // word by word, rightward and then leftward.
        if row.start <= self.stride
            || row.end + length >= self.words.len()
            || self.ends_in(row.clone()).next().is_some()
        {
            return row.clone().chain(row.rev()).map(|word| self.prune_word(word)).sum();
        }
        let [above, own, below] = [row.start - self.stride, row.start, row.end]
            .map(|row| &self.words[row - 1..][..length + 2]);
        for (index, to_remove) in self.to_remove.iter_mut().enumerate() {
            let [above, own, below] =
                [above, own, below].map(|row| &row[index * LANES..][..LANES + 2]);
            let mut vector = [0; LANES];
            for (lane, cells) in vector.iter_mut().enumerate() {
                *cells = removable(&above[lane..], &own[lane..], &below[lane..], 0, self.corners);
            }
            *to_remove = vector;
        }
        let mut removed = 0;
        for (word, &to_remove) in self.words[row].iter_mut().zip(self.to_remove.as_flattened()) {
            *word &= !to_remove;
            removed += u64::from(to_remove.count_ones());
        }
        removed as usize
    }

    #[inline(always)]
    fn prune_word(&mut self, word: usize) -> usize {
        let around = |word: usize| {
            [word.wrapping_sub(1), word, word + 1]
                .map(|index| self.words.get(index).copied().unwrap_or(0))
        };
        let kept = self.ends_in(word..word + 1).fold(0, |bits, end| bits | 1 << (end % 64));
        let to_remove = removable(
            &around(word - self.stride),
            &around(word),
            &around(word + self.stride),
            kept,
            self.corners,
        );
        self.words[word] &= !to_remove;
        to_remove.count_ones() as usize
    }

    #[inline(always)]
    fn ends_in(&self, words: Range<usize>) -> impl Iterator<Item = usize> {
        let before = |word| self.ends.partition_point(|&end| end / 64 < self.first_word + word);
        self.ends[before(words.start)..before(words.end)].iter().copied()
    }
}

/// The cells of `own[1]` that can be removed. Each slice holds three words of a row: the one to the
/// left, the middle one and the one to the right. The cells in `kept` are never removed.
#[inline(always)]
fn removable(above: &[u64], own: &[u64], below: &[u64], kept: u64, corners: u64) -> u64 {
    // Bit `i` of these tells whether the cell to the left, or right, of cell `i` is open.
    let left = |row: &[u64]| row[1] << 1 | row[0] >> 63;
    let right = |row: &[u64]| row[1] >> 1 | row[2] << 63;
    let (up, down) = (above[1], below[1]);
    let not_vertical_link = own[1] & !(up & down) & !kept;
    // Cells that are the only link between that side and the cell above or below.
    let left_link = left(own) & (up & !(left(above) & corners) | down & !(left(below) & corners));
    let right_link =
        right(own) & (up & !(right(above) & corners) | down & !(right(below) & corners));
    // A removed cell is a wall for its neighbour, so a whole run can be removed from either end.
    let (from_left, from_right) = (not_vertical_link & !right_link, not_vertical_link & !left_link);
    fill_right(from_left & !left(own), from_left) | fill_left(from_right & !right(own), from_right)
}
