//! Thinning: walls up, hundreds of cells at a time, those that no shortest route needs.
//!
//! ```text
//!   ###    A dead end: a route       .#.    A corner: a route from a to b
//!   #x.    could only turn back.     #xb    can pass y instead of x,
//!   ###                              .ay    in as many moves.
//! ```
//!
//! Neither changes the distance between any two cells that remain. Each removal exposes more, so
//! sweeps eat whole blind branches, and wear rooms and wide corridors down to single tracks. One
//! row changes at a time, so x and y, which excuse each other, never go together. The starts and
//! the goal are spared.

use super::bits::{fill_left, fill_right};
use super::{Effort, Trip};
use crate::support::error::Result;

use crate::support::vector::Backend;
use crate::support::{memory, parallel};
use std::ops::Range;

/// Words done at once: one 512-bit vector.
const LANES: usize = 8;
/// A band of this many words stays in the cache while it is swept.
const BAND_WORDS: usize = 32 << 10;
/// Nothing is thinned where the two threads' parts meet, which a flat maze cannot afford.
const FEWEST_ROWS_TO_SPLIT: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Needless {
    /// Every shortest route stays.
    DeadEnds,
    /// Only the length does.
    DeadEndsAndCorners,
}

pub fn thin(trip: &mut Trip, needless: Needless, effort: Effort) -> Result<()> {
    let corners = if needless == Needless::DeadEnds { 0 } else { !0 };
    let (stride, rows) = (trip.grid.stride(), trip.grid.size().rows + 2);
    let mut ends =
        memory::collect(trip.starts.iter().chain([&trip.goal]).map(|&end| trip.grid.bit_of(end)))?;
    ends.sort_unstable();
    let middle = if rows < FEWEST_ROWS_TO_SPLIT { rows } else { rows / 2 };
    let (top, bottom) = trip.grid.words_mut().split_at_mut(middle * stride);
    let thin_part = |words, first_word| -> Result<()> {
        let gone = memory::filled([0; LANES], stride.div_ceil(LANES))?;
        let mut part = Part { words, first_word, ends: &ends, stride, corners, gone };
        effort.backend.run(
            #[inline(always)]
            |_: Backend| part.thin(),
        );
        Ok(())
    };
    let (first, second) = parallel::both(
        effort.two_threads && middle < rows,
        || thin_part(top, 0),
        || thin_part(bottom, middle * stride),
    );
    first.and(second)
}

/// Some rows of the bitmap. The first and the last are only read.
struct Part<'a> {
    words: &'a mut [u64],
    /// The index of `words[0]` in the whole bitmap.
    first_word: usize,
    /// The places of the starts and the goal in the whole bitmap, in order.
    ends: &'a [usize],
    stride: usize,
    /// All ones if corners may go too, and else 0.
    corners: u64,

    /// The cells that the current row is about to lose.
    gone: Vec<[u64; LANES]>,
}

impl Part<'_> {
    /// Sweeps each band to and fro for as long as that pays. A corridor wears away from its
    /// corners, so both parts take their bands from the maze's edge toward its middle.
    #[inline(always)]
    fn thin(&mut self) {
        let last_row = (self.words.len() / self.stride).saturating_sub(1);
        let band_rows = (BAND_WORDS / self.stride).max(64);
        for first in (1..last_row).step_by(band_rows) {
            // Bands overlap, to finish the branches that crossed the last one's edge.
            let band = first.saturating_sub(band_rows / 4).max(1)..last_row.min(first + band_rows);
            for sweep in 0_usize.. {
                let mut removed = 0;
                for step in 0..band.len() {
                    let row = if sweep % 2 == 0 { band.start + step } else { band.end - 1 - step };
                    let row = if self.first_word == 0 { row } else { last_row - row };
                    removed += self.thin_row(row * self.stride..(row + 1) * self.stride);
                }
                // Sweeping a vector costs about as much as searching four cells.
                if removed <= 4 * band.len() * (self.gone.len() + 1) {
                    break;
                }
            }
        }
    }

    /// Returns the number of cells removed.
    #[inline(always)]
    fn thin_row(&mut self, row: Range<usize>) -> usize {
        let length = self.gone.len() * LANES;
        // Vectors read a word before the row above, and past the end of the row below.
        if row.start <= self.stride
            || row.end + length >= self.words.len()
            || self.ends_in(row.clone()).next().is_some()
        {
            return row.clone().chain(row.rev()).map(|word| self.thin_word(word)).sum();
        }
        let [above, own, below] = [row.start - self.stride, row.start, row.end]
            .map(|row| &self.words[row - 1..][..length + 2]);
        for (index, gone) in self.gone.iter_mut().enumerate() {
            let [above, own, below] =
                [above, own, below].map(|row| &row[index * LANES..][..LANES + 2]);
            let mut vector = [0; LANES];
            for (lane, cells) in vector.iter_mut().enumerate() {
                *cells = needless(&above[lane..], &own[lane..], &below[lane..], 0, self.corners);
            }
            *gone = vector;
        }
        let (mut removed, mut widest) = (0, 0);
        for (word, &gone) in self.words[row.clone()].iter_mut().zip(self.gone.as_flattened()) {
            *word &= !gone;
            removed += u64::from(gone.count_ones());
            widest = widest.max(gone);
        }
        // If a whole word went, its run may go on into the next word.
        if widest == !0 {
            for word in row.clone().chain(row.rev()) {
                if self.ends_a_run(word) {
                    self.thin_word(word);
                }
            }
        }
        removed as usize
    }

    /// Whether a cell at the edge of `word` is open, with a wall across that edge.
    #[inline(always)]
    fn ends_a_run(&self, word: usize) -> bool {
        let [left, own, right] = [word - 1, word, word + 1].map(|word| self.words[word]);
        left >> 63 < own & 1 || right & 1 < own >> 63
    }

    #[inline(always)]
    fn thin_word(&mut self, word: usize) -> usize {
        let around = |word: usize| {
            [word.wrapping_sub(1), word, word + 1]
                .map(|index| self.words.get(index).copied().unwrap_or(0))
        };
        let spared = self.ends_in(word..word + 1).fold(0, |bits, end| bits | 1 << (end % 64));
        let gone = needless(
            &around(word - self.stride),
            &around(word),
            &around(word + self.stride),
            spared,
            self.corners,
        );
        self.words[word] &= !gone;
        gone.count_ones() as usize
    }

    #[inline(always)]
    fn ends_in(&self, words: Range<usize>) -> impl Iterator<Item = usize> {
        let before = |word| self.ends.partition_point(|&end| end / 64 < self.first_word + word);
        self.ends[before(words.start)..before(words.end)].iter().copied()
    }
}

/// The cells of `own[1]` that can go. Each slice starts with the word to the left.
#[inline(always)]
fn needless(above: &[u64], own: &[u64], below: &[u64], spared: u64, corners: u64) -> u64 {
    let left = |row: &[u64]| row[1] << 1 | row[0] >> 63;
    let right = |row: &[u64]| row[1] >> 1 | row[2] << 63;
    let (up, down) = (above[1], below[1]);
    let no_shaft = own[1] & !(up & down) & !spared;
    // Cells that are the only link between that side and the cell above or below.
    let left_link = left(own) & (up & !(left(above) & corners) | down & !(left(below) & corners));
    let right_link =
        right(own) & (up & !(right(above) & corners) | down & !(right(below) & corners));
    // A cell that goes is a wall to the next, so whole runs go together.
    let (from_left, from_right) = (no_shaft & !right_link, no_shaft & !left_link);
    fill_right(from_left & !left(own), from_left) | fill_left(from_right & !right(own), from_right)
}
