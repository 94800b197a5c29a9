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
//! row changes at a time, so x and y, which excuse each other, never go together. Rows that hold
//! a start or the goal are spared.

use super::Effort;
use super::bits::{fill_left, fill_right};
use crate::error::Result;
use crate::grid::{Maze, Point};
use crate::vector::Backend;
use crate::{memory, parallel};
use std::ops::Range;

/// Words done at once: one 512-bit vector.
const LANES: usize = 8;
/// A band of this many words stays in the cache while it is swept.
const BAND_WORDS: usize = 32 << 10;

pub fn thin(maze: &mut Maze, effort: Effort) -> Result<()> {
    let stride: usize = maze.grid.stride();
    let mut spared: Vec<bool> = memory::filled(false, maze.grid.size().rows + 2)?;
    for Point { row, .. } in maze.starts.iter().chain([&maze.goal]) {
        spared[row + 1] = true;
    }
    let middle: usize = spared.len() / 2;
    let (top, bottom): (&mut [u64], &mut [u64]) =
        maze.grid.words_mut().split_at_mut(middle * stride);
    let thin_half = |words: &mut [u64], spared: &[bool]| -> Result<()> {
        let gone: Vec<[u64; LANES]> = memory::filled([0; LANES], stride.div_ceil(LANES))?;
        let mut half: Half<'_> = Half { words, spared, stride, gone };
        effort.backend.run(
            #[inline(always)]
            |_: Backend| half.thin(),
        );
        Ok(())
    };
    let (first, second): (Result<()>, Result<()>) = parallel::both(
        effort.two_threads,
        || thin_half(top, &spared[..middle]),
        || thin_half(bottom, &spared[middle..]),
    );
    first.and(second)
}

struct Half<'a> {
    words: &'a mut [u64],
    spared: &'a [bool],
    stride: usize,
    gone: Vec<[u64; LANES]>,
}

impl Half<'_> {
    /// Sweeps each band down and up for as long as that pays.
    #[inline(always)]
    fn thin(&mut self) {
        // A row's work reads a word before the row above, and a vector past the row below.
        let rows: Range<usize> =
            2..self.spared.len().saturating_sub(1 + LANES.div_ceil(self.stride));
        let band_rows: usize = (BAND_WORDS / self.stride).max(32);
        for first in rows.clone().step_by(band_rows) {
            // Bands overlap, to finish the branches that crossed the last one's edge.
            let band: Range<usize> = first.saturating_sub(band_rows / 4).max(rows.start)
                ..rows.end.min(first + band_rows);
            loop {
                let mut removed: usize = 0;
                for step in 0..2 * band.len() {
                    let row: usize = band.start + step.min(2 * band.len() - 1 - step);
                    if !self.spared[row] {
                        removed += self.thin_row(row * self.stride);
                    }
                }
                // Sweeping a word costs about as much as searching a cell.
                if removed <= band.len() * (self.stride + LANES) {
                    break;
                }
            }
        }
    }

    /// Returns the number of cells removed.
    #[inline(always)]
    fn thin_row(&mut self, first: usize) -> usize {
        let (mut removed, mut widest): (u64, u64) = (0, 0);
        let length: usize = self.gone.len() * LANES;
        let [above, own, below]: [&[u64]; 3] = [first - self.stride, first, first + self.stride]
            .map(|row: usize| &self.words[row - 1..][..length + 2]);
        for (index, gone) in self.gone.iter_mut().enumerate() {
            let [above, own, below]: [&[u64]; 3] =
                [above, own, below].map(|row: &[u64]| &row[index * LANES..][..LANES + 2]);
            let mut vector: [u64; LANES] = [0; LANES];
            for (lane, cells) in vector.iter_mut().enumerate() {
                *cells = needless(&above[lane..], &own[lane..], &below[lane..]);
            }
            *gone = vector;
        }
        for (word, &gone) in
            self.words[first..first + self.stride].iter_mut().zip(self.gone.as_flattened())
        {
            *word &= !gone;
            removed += u64::from(gone.count_ones());
            widest = widest.max(gone);
        }
        // A run that took a whole word may go on into the next.
        if widest == !0 {
            for word in first..first + self.stride {
                if self.words[word - 1] >> 63 < self.words[word] & 1 {
                    self.thin_word(word);
                }
            }
            for word in (first..first + self.stride).rev() {
                if self.words[word + 1] & 1 < self.words[word] >> 63 {
                    self.thin_word(word);
                }
            }
        }
        removed as usize
    }

    #[inline(always)]
    fn thin_word(&mut self, word: usize) {
        let from = |word: usize| -> &[u64] { &self.words[word - 1..] };
        self.words[word] &=
            !needless(from(word - self.stride), from(word), from(word + self.stride));
    }
}

/// The cells of `own[1]` that can go. Each slice starts with the word to the left.
#[inline(always)]
fn needless(above: &[u64], own: &[u64], below: &[u64]) -> u64 {
    let left = |row: &[u64]| -> u64 { row[1] << 1 | row[0] >> 63 };
    let right = |row: &[u64]| -> u64 { row[1] >> 1 | row[2] << 63 };
    let (up, down): (u64, u64) = (above[1], below[1]);
    let no_shaft: u64 = own[1] & !(up & down);
    // Cells that are the only link between that side and the cell above or below.
    let left_link: u64 = left(own) & (up & !left(above) | down & !left(below));
    let right_link: u64 = right(own) & (up & !right(above) | down & !right(below));
    // A cell that goes is a wall to the next, so whole runs go together.
    let (from_left, from_right): (u64, u64) = (no_shaft & !right_link, no_shaft & !left_link);
    fill_right(from_left & !left(own), from_left) | fill_left(from_right & !right(own), from_right)
}
