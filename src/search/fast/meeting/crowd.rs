//! Walkers that keep close together, as in a narrow maze or a wide corridor, move as one bitmap.
//!
//! Cut a window round them, with a margin that they cannot cross in `LEVELS` moves. One level is
//! then a few shifts for each word of the window, however many walkers there are:
//!
//! ```text
//!   front = (front shifted up | down | left | right) & open
//! ```
//!
//! That is BFS level by level, and the window holds no target, so nothing is missed.

use super::strips::{BLOCK, Strips};
use super::targets::Watch;
use crate::error::Result;
use crate::memory;
use std::ops::Range;

pub const LEVELS: usize = 16;

pub struct Window {
    strips: Range<usize>,
    rows: Range<usize>,
}

impl Window {
    /// `None` if it would have more than `most_words`, or come near a target.
    #[inline(always)]
    pub fn around(
        walkers: &[u32],
        maze: &Strips<'_>,
        watch: Watch<'_>,
        most_words: usize,
    ) -> Option<Window> {
        let (mut least, mut most) = ([usize::MAX; 2], [0; 2]);
        for &cell in walkers {
            let (strip, row) = maze.strip_and_row(cell);
            let col = strip * 64 + cell as usize % 64;
            least = [least[0].min(row), least[1].min(col)];
            most = [most[0].max(row), most[1].max(col)];
            if (most[0] - least[0]) * (1 + (most[1] - least[1]) / 64) > most_words {
                return None;
            }
        }
        let window = Window {
            rows: least[0].saturating_sub(LEVELS + 1)..maze.height.min(most[0] + LEVELS + 2),
            strips: least[1].saturating_sub(LEVELS) / 64
                ..(maze.words.len() / maze.height).min((most[1] + LEVELS) / 64 + 1),
        };
        let is_watched = |words: Range<usize>| {
            words
                .clone()
                .step_by(BLOCK)
                .chain([words.end - 1])
                .any(|word| watch.is_near(64 * word as u32))
        };
        let is_small = window.rows.len() * window.strips.len() <= most_words;
        (!walkers.is_empty() && is_small && !window.pieces(maze.height).any(is_watched))
            .then_some(window)
    }

    /// The window's words in each of its strips.
    fn pieces(&self, height: usize) -> impl Iterator<Item = Range<usize>> {
        self.strips
            .clone()
            .map(move |strip| strip * height + self.rows.start..strip * height + self.rows.end)
    }

    /// Replaces `walkers` with those `LEVELS` moves on.
    #[inline(always)]
    pub fn advance(
        &self,
        maze: &mut Strips<'_>,
        walkers: &mut Vec<u32>,
        scratch: &mut Vec<u64>,
    ) -> Result<()> {
        // The fronts have an empty strip on each side.
        let (tall, words) = (self.rows.len(), self.rows.len() * self.strips.len());
        scratch.clear();
        memory::grow(scratch, 3 * words + 4 * tall)?;
        let (open, fronts) = scratch.split_at_mut(words);
        let (mut front, mut next) = fronts.split_at_mut(words + 2 * tall);
        for (copy, piece) in open.chunks_mut(tall).zip(self.pieces(maze.height)) {
            copy.copy_from_slice(&maze.words[piece]);
        }
        for cell in walkers.drain(..) {
            let (strip, row) = maze.strip_and_row(cell);
            let word = (strip - self.strips.start) * tall + row - self.rows.start;
            front[tall + word] |= open[word] & 1 << (cell % 64);
        }

        for _ in 0..LEVELS {
            spread(front, &mut next[tall..], open, tall);
            std::mem::swap(&mut front, &mut next);
        }

        for ((copy, front), piece) in
            open.chunks(tall).zip(front.chunks(tall).skip(1)).zip(self.pieces(maze.height))
        {
            maze.words[piece.clone()].copy_from_slice(copy);
            for (word, &(mut bits)) in piece.zip(front) {
                while bits != 0 {
                    memory::push(walkers, 64 * word as u32 + bits.trailing_zeros())?;
                    bits &= bits - 1;
                }
            }
        }
        Ok(())
    }
}

/// Visits `front`, and writes its unvisited neighbours to `next`.
#[inline(always)]
fn spread(front: &[u64], next: &mut [u64], open: &mut [u64], tall: usize) {
    let [left, above, own, below, right] =
        [0, tall - 1, tall, tall + 1, 2 * tall].map(|first| &front[first..][..open.len()]);
    let next = &mut next[..open.len()];
    for word in 0..open.len() {
        let across = own[word] << 1 | left[word] >> 63 | own[word] >> 1 | right[word] << 63;
        open[word] &= !own[word];
        next[word] = (across | above[word] | below[word]) & open[word];
    }
}
