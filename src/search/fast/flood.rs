//! Flood fill, a word at a time. It only counts cells, so the order of the visits does not matter.
//!
//! The queue holds masks: each is the index of a word, and some of its cells. A mask spreads along
//! its row as far as it can inside its word, and then queues the cells above, below and across the
//! word's edges. Visiting a cell clears its bit.

use super::bits::{fill_left, fill_right};
use super::slots;
use crate::grid::{Grid, Point};
use crate::search::question::Regions;
use crate::support::vector::Backend;

/// One mask queues at most two beside it, three above and three below.
const MAX_NEIGHBOURS: usize = 8;

/// Counts the cells that are connected to a start.
pub fn reached(grid: &mut Grid, starts: &[Point], diagonals: bool) -> usize {
    let stride = grid.stride();
    let mask = |start: &Point| ((start.row + 1) * stride + start.col / 64, 1 << (start.col % 64));
    let mut flood = Flood::new(grid, diagonals);
    Backend::fastest().run(
        #[inline(always)]
        |_| starts.iter().map(|start| flood.fill(mask(start))).sum(),
    )
}

pub fn regions(grid: &mut Grid, diagonals: bool) -> Regions {
    let mut flood = Flood::new(grid, diagonals);
    let mut regions = Regions::default();
    Backend::fastest().run(
        #[inline(always)]
        |_| {
            for word in 0..flood.words.len() {
                while flood.words[word] != 0 {
                    let size = flood.fill((word, 1 << flood.words[word].trailing_zeros()));
                    regions.count += 1;
                    regions.largest = regions.largest.max(size);
                }
            }
            regions
        },
    )
}

struct Flood<'a> {
    stride: usize,
    words: &'a mut [u64],
    /// Whether cells that touch at a corner are connected, as they are for a king.
    diagonals: bool,
    /// The masks of this round, and of the next.
    now: Vec<(usize, u64)>,
    next: Vec<(usize, u64)>,
}

impl Flood<'_> {
    fn new(grid: &mut Grid, diagonals: bool) -> Flood<'_> {
        let stride = grid.stride();
        Flood { stride, words: grid.words_mut(), diagonals, now: Vec::new(), next: Vec::new() }
    }

    /// Clears all that is connected to `seed`, and counts it.
    #[inline(always)]
    fn fill(&mut self, seed: (usize, u64)) -> usize {
        let (words, now, next) = (&mut self.words[..], &mut self.now, &mut self.next);
        slots::ensure(now, 1);
        now[0] = seed;
        let (mut count, mut cells) = (1, 0);
        while count > 0 {
            if count == 1 {
                cells += pass_vertical_corridor(words, self.stride, &mut now[0]);
            }
            slots::ensure(next, count * MAX_NEIGHBOURS);
            let (masks, queued) = (&now[..count], &mut next[..]);
            count = 0;
            for &(word, seeds) in masks {
                let open = words[word];
                let run = fill_right(seeds & open, open) | fill_left(seeds & open, open);
                words[word] = open & !run;
                cells += run.count_ones() as usize;
                // To avoid a branch, even an empty mask is written. The next one overwrites it.
                let mut enqueue = |word: usize, seeds: u64| {
                    let seeds = seeds & words.get(word).unwrap_or(&0);
                    queued[count] = (word, seeds);
                    count += usize::from(seeds != 0);
                };
                let wide = if self.diagonals { run << 1 | run | run >> 1 } else { run };
                enqueue(word - self.stride, wide);
                enqueue(word + self.stride, wide);
                if run & (1 | 1 << 63) != 0 {
                    let rows = [word, word - self.stride, word + self.stride];
                    for &word in &rows[..if self.diagonals { 3 } else { 1 }] {
                        enqueue(word.wrapping_sub(1), run << 63);
                        enqueue(word + 1, run >> 63);
                    }
                }
            }
            std::mem::swap(now, next);
        }
        cells
    }
}

/// If the mask is one cell in a vertical corridor, this moves it to the corridor's end, and returns
/// the number of cells that it has cleared. That is much quicker than one round per cell.
#[inline(always)]
fn pass_vertical_corridor(
    words: &mut [u64],
    stride: usize,
    (word, own): &mut (usize, u64),
) -> usize {
    let (sides, mut passed) = (*own << 1 | *own | *own >> 1, 0);
    while sides.count_ones() == 3 && own.is_power_of_two() && words[*word] & sides == *own {
        let next = match [*word - stride, *word + stride].map(|row| words[row] & sides) {
            [0, below] if below == *own => *word + stride,
            [above, 0] if above == *own => *word - stride,
            _ => break,
        };
        words[*word] ^= *own;
        (*word, passed) = (next, passed + 1);
    }
    passed
}
