//! Counts connected cells a word at a time. The moves do not matter here, so neither does the order.
//!
//! A patch spreads along its row as far as it can inside its word, and hands on what lies above,
//! below and over the word's edges. Visiting a cell clears its bit.

use super::bits::{fill_left, fill_right};
use crate::grid::{Grid, Point};
use crate::search::question::Regions;
use crate::support::error::Result;
use crate::support::memory;
use crate::support::vector::Backend;

/// The most patches that one hands on: two beside it, and three each above and below.
const MOST_NEIGHBOURS: usize = 8;

pub struct Flood {
    words: Vec<u64>,
    stride: usize,
    /// Whether cells that touch at a corner are connected, as they are for a king.
    by_corners: bool,
    /// The patches of this round and of the next: each a word's index, and some of its cells.
    rounds: [Vec<(usize, u64)>; 2],
}

pub fn reached(grid: Grid, starts: &[Point], diagonals: bool) -> Result<usize> {
    Flood::new(grid, diagonals).reached(starts)
}

pub fn regions(grid: Grid, diagonals: bool) -> Result<Regions> {
    Flood::new(grid, diagonals).regions()
}

impl Flood {
    pub fn new(grid: Grid, by_corners: bool) -> Flood {
        Flood {
            stride: grid.stride(),
            words: grid.into_words(),
            by_corners,
            rounds: Default::default(),
        }
    }

    pub fn reached(mut self, starts: &[Point]) -> Result<usize> {
        let stride = self.stride;
        let patch =
            |start: &Point| ((start.row + 1) * stride + start.col / 64, 1 << (start.col % 64));
        Backend::fastest().run(
            #[inline(always)]
            |_| starts.iter().map(|start| self.fill(patch(start))).sum(),
        )
    }

    pub fn regions(mut self) -> Result<Regions> {
        Backend::fastest().run(
            #[inline(always)]
            |_| {
                let mut regions = Regions::default();
                for word in 0..self.words.len() {
                    while self.words[word] != 0 {
                        let size = self.fill((word, 1 << self.words[word].trailing_zeros()))?;
                        regions = Regions {
                            count: regions.count + 1,
                            largest: regions.largest.max(size),
                        };
                    }
                }
                Ok(regions)
            },
        )
    }

    /// Clears all that is connected to `seed`, and counts it.
    #[inline(always)]
    fn fill(&mut self, seed: (usize, u64)) -> Result<usize> {
        let (words, [now, next]) = (&mut self.words[..], &mut self.rounds);
        memory::grow(now, 1)?;
        now[0] = seed;
        let (mut count, mut cells) = (1, 0);
        while count > 0 {
            if count == 1 {
                cells += pass_shaft(words, self.stride, &mut now[0]);
            }
            memory::grow(next, count * MOST_NEIGHBOURS)?;
            let (patches, slots) = (&now[..count], &mut next[..]);
            count = 0;
            for &(word, seeds) in patches {
                let open = words[word];
                let run = fill_right(seeds & open, open) | fill_left(seeds & open, open);
                words[word] = open & !run;
                cells += run.count_ones() as usize;
                // As in `Appender`, an empty patch is overwritten by the next.
                let mut hand_on = |word: usize, seeds: u64| {
                    let seeds = seeds & words.get(word).unwrap_or(&0);
                    slots[count] = (word, seeds);
                    count += usize::from(seeds != 0);
                };
                let wide = if self.by_corners { run << 1 | run | run >> 1 } else { run };
                hand_on(word - self.stride, wide);
                hand_on(word + self.stride, wide);
                if run & (1 | 1 << 63) != 0 {
                    let rows = [word, word - self.stride, word + self.stride];
                    for &word in &rows[..if self.by_corners { 3 } else { 1 }] {
                        hand_on(word.wrapping_sub(1), run << 63);
                        hand_on(word + 1, run >> 63);
                    }
                }
            }
            std::mem::swap(now, next);
        }
        Ok(cells)
    }
}

/// Moves a lone cell up or down for as long as it has walls on both sides, and counts the rows.
#[inline(always)]
fn pass_shaft(words: &mut [u64], stride: usize, (word, own): &mut (usize, u64)) -> usize {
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
