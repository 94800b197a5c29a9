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

mod removable;

use super::{Query, Tuning};
use crate::support::parallel;
use removable::{Surroundings, WordInRow};
use std::ops::Range;

/// The words in a vector of 256 bits, and in one of 512.
const SHORT_VECTOR: usize = 4;
const LONG_VECTOR: usize = 8;
/// Each row needs the result for the row before it. If rows are short, the processor mostly waits
/// for that, so a sweep takes its rows from two places by turns. Each such place is a stream.
const MOST_WORDS_FOR_TWO_STREAMS: usize = 16;
/// A band of this many words stays in the cache while it is swept.
const BAND_WORDS: usize = 32 << 10;
/// However wide the maze is, a band must be high enough to hold whole dead branches.
const FEWEST_BAND_ROWS: usize = 64;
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
    if query.grid.stride() <= SHORT_VECTOR {
        prune_halves::<SHORT_VECTOR>(query, removable, tuning);
    } else {
        prune_halves::<LONG_VECTOR>(query, removable, tuning);
    }
}

/// `LANES` is the number of words in a vector.
fn prune_halves<const LANES: usize>(query: &mut Query, removable: Removable, tuning: Tuning) {
    let stride = query.grid.stride();
    // The bitmap has a row of walls above the maze, and one below.
    let rows = query.grid.size().rows + 2;
    let ends = sorted_ends(query);

    let is_split = rows >= FEWEST_ROWS_TO_SPLIT;
    let top_rows = if is_split { rows / 2 } else { rows };
    let top_words = top_rows * stride;
    let (top, bottom) = query.grid.words_mut().split_at_mut(top_words);
    parallel::both(
        tuning.two_threads && is_split,
        || Half::<LANES>::new(top, 0, &ends, stride, removable).prune(tuning),
        || Half::<LANES>::new(bottom, top_words, &ends, stride, removable).prune(tuning),
    );
}

/// The bit indexes of the starts and the goal.
fn sorted_ends(query: &Query) -> Vec<usize> {
    let points = query.starts.iter().chain([&query.goal]);
    let mut ends: Vec<_> = points.map(|&end| query.grid.bit_of(end)).collect();
    ends.sort_unstable();
    ends
}

/// The top or the bottom half of the bitmap. Its first and last rows are read, but never changed.
struct Half<'a, const LANES: usize> {
    words: &'a mut [u64],
    /// The index of `words[0]` in the whole bitmap.
    first_word: usize,
    /// The bit indexes of the starts and the goal in the whole bitmap, in order.
    ends: &'a [usize],
    stride: usize,
    /// All ones if corners may be removed too, and else 0.
    corners: u64,
    /// The cells that the current row is about to lose, in whole vectors.
    to_remove: Vec<[u64; LANES]>,
}

impl<'a, const LANES: usize> Half<'a, LANES> {
    fn new(
        words: &'a mut [u64],
        first_word: usize,
        ends: &'a [usize],
        stride: usize,
        removable: Removable,
    ) -> Self {
        let corners = if removable == Removable::DeadEndsAndCorners { u64::MAX } else { 0 };
        let to_remove = vec![[0; LANES]; stride.div_ceil(LANES)];
        Half { words, first_word, ends, stride, corners, to_remove }
    }

    fn prune(mut self, tuning: Tuning) {
        tuning.backend.run(
            #[inline(always)]
            |_| self.prune_bands(),
        );
    }

    /// A wide corridor is narrowed starting at its corners, so each half takes its bands of rows
    /// from the maze's edge toward the middle. A row's depth is its distance from that edge.
    #[inline(always)]
    fn prune_bands(&mut self) {
        let last_row = (self.words.len() / self.stride).saturating_sub(1);
        let band_rows = (BAND_WORDS / self.stride).max(FEWEST_BAND_ROWS);
        // Bands overlap, to finish the branches that crossed the previous band's edge.
        let overlap = band_rows / 4;
        for first_new_depth in (1..last_row).step_by(band_rows) {
            let first_depth = first_new_depth.saturating_sub(overlap).max(1);
            let end_depth = last_row.min(first_new_depth + band_rows);
            self.prune_band(first_depth..end_depth, last_row);
        }
    }

    /// Sweeps to and fro, until a sweep has cost more than searching the cells that it removed.
    #[inline(always)]
    fn prune_band(&mut self, depths: Range<usize>, last_row: usize) {
        let is_top_half = self.first_word == 0;
        // Starting a row costs about as much as one more vector.
        let vectors_per_row = self.to_remove.len() + 1;
        let cost_in_cells = CELLS_PER_VECTOR * depths.len() * vectors_per_row;
        let streams = if self.stride <= MOST_WORDS_FOR_TWO_STREAMS { 2 } else { 1 };
        let rows_per_stream = depths.len().div_ceil(streams);
        let mut goes_inward = true;
        loop {
            let mut removed = 0;
            for turn in 0..rows_per_stream {
                // With 10 rows in 2 streams, they go in the order 0 5 1 6 2 7 and so on.
                let mut place = turn;
                while place < depths.len() {
                    let depth =
                        if goes_inward { depths.start + place } else { depths.end - 1 - place };
                    let row = if is_top_half { depth } else { last_row - depth };
                    removed += self.prune_row(row * self.stride..(row + 1) * self.stride);
                    place += rows_per_stream;
                }
            }
            if removed <= cost_in_cells {
                return;
            }
            goes_inward = !goes_inward;
        }
    }

    /// `row` is a range of words. Returns the number of cells removed.
    #[inline(always)]
    fn prune_row(&mut self, row: Range<usize>) -> usize {
        // The vector loop reads a word before the row above and past the end of the row below, and
        // it could remove a start or the goal.
        let padded_length = self.to_remove.len() * LANES;
        let is_at_edge = row.start <= self.stride || row.end + padded_length >= self.words.len();
        if is_at_edge || !self.ends_in(row.clone()).is_empty() {
            self.prune_row_by_words(row)
        } else {
            self.prune_row_by_vectors(row)
        }
    }

    #[inline(always)]
    fn prune_row_by_vectors(&mut self, row: Range<usize>) -> usize {
        // Each slice has one more word at each end, for the neighbours across the words' edges.
        let length = self.to_remove.len() * LANES + 2;
        let row_above = &self.words[row.start - self.stride - 1..][..length];
        let own_row = &self.words[row.start - 1..][..length];
        let row_below = &self.words[row.end - 1..][..length];
        for (index, to_remove) in self.to_remove.iter_mut().enumerate() {
            let above = &row_above[index * LANES..][..LANES + 2];
            let own = &own_row[index * LANES..][..LANES + 2];
            let below = &row_below[index * LANES..][..LANES + 2];
            // The compiler turns this loop, of a fixed length, into vector instructions.
            let mut vector = [0; LANES];
            for (lane, cells) in vector.iter_mut().enumerate() {
                let surroundings = Surroundings {
                    above: WordInRow::inside(above, lane + 1),
                    own: WordInRow::inside(own, lane + 1),
                    below: WordInRow::inside(below, lane + 1),
                };
                *cells = surroundings.removable(0, self.corners);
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

    /// Goes rightward and then leftward, so that a long dead end is removed whichever way it opens.
    #[inline(always)]
    fn prune_row_by_words(&mut self, row: Range<usize>) -> usize {
        let mut removed = 0;
        for word in row.clone() {
            removed += self.prune_word(word);
        }
        for word in row.rev() {
            removed += self.prune_word(word);
        }
        removed
    }

    #[inline(always)]
    fn prune_word(&mut self, word: usize) -> usize {
        let mut kept = 0;
        for end in self.ends_in(word..word + 1) {
            kept |= 1 << (end % 64);
        }
        let surroundings = Surroundings {
            above: WordInRow::anywhere(self.words, word - self.stride),
            own: WordInRow::anywhere(self.words, word),
            below: WordInRow::anywhere(self.words, word + self.stride),
        };
        let to_remove = surroundings.removable(kept, self.corners);
        self.words[word] &= !to_remove;
        to_remove.count_ones() as usize
    }

    /// The bit indexes of the starts and the goal that lie in these words.
    #[inline(always)]
    fn ends_in(&self, words: Range<usize>) -> &[usize] {
        &self.ends[self.count_ends_before(words.start)..self.count_ends_before(words.end)]
    }

    #[inline(always)]
    fn count_ends_before(&self, word: usize) -> usize {
        self.ends.partition_point(|&end| end / 64 < self.first_word + word)
    }
}
