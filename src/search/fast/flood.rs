//! Flood fill, a word at a time. It only counts cells, so the order of the visits does not matter.
//!
//! The queue holds masks: each is the index of a word, and some of its cells. A mask spreads along
//! its row as far as it can inside its word, and then queues the cells above, below and across the
//! word's edges. Visiting a cell clears its bit.

use super::bits::{LEFT_EDGE, RIGHT_EDGE, fill_left, fill_right, widen};
use super::slots;
use crate::grid::{Grid, Point};
use crate::search::question::Regions;
use crate::support::vector::Backend;

/// One mask queues at most two beside it, three above and three below.
const MAX_NEIGHBOURS: usize = 8;

/// Some cells of one word of the bitmap.
#[derive(Clone, Copy, Default)]
struct Mask {
    /// The word's index in the bitmap.
    word: usize,
    bits: u64,
}

/// Counts the cells that are connected to a start.
pub fn reached(grid: &mut Grid, starts: &[Point], diagonals: bool) -> usize {
    let mut flood = Flood::new(grid, diagonals);
    Backend::fastest().run(
        #[inline(always)]
        |_| flood.fill_from_starts(starts),
    )
}

pub fn regions(grid: &mut Grid, diagonals: bool) -> Regions {
    let mut flood = Flood::new(grid, diagonals);
    Backend::fastest().run(
        #[inline(always)]
        |_| flood.fill_every_region(),
    )
}

struct Flood<'a> {
    stride: usize,
    words: &'a mut [u64],
    /// Whether cells that touch at a corner are connected, as they are for a king.
    diagonals: bool,
    /// The slots for the masks of this round (see `slots.rs`).
    frontier: Vec<Mask>,
    /// The slots for the masks of the next round.
    next: Vec<Mask>,
}

impl Flood<'_> {
    fn new(grid: &mut Grid, diagonals: bool) -> Flood<'_> {
        let stride = grid.stride();
        Flood { stride, words: grid.words_mut(), diagonals, frontier: Vec::new(), next: Vec::new() }
    }

    #[inline(always)]
    fn fill_from_starts(&mut self, starts: &[Point]) -> usize {
        let mut cells = 0;
        for start in starts {
            // The bitmap has a row of walls above row 0.
            let word = (start.row + 1) * self.stride + start.col / 64;
            cells += self.fill(Mask { word, bits: 1 << (start.col % 64) });
        }
        cells
    }

    /// A fill clears a whole region, so each cell that is still open belongs to a new one.
    #[inline(always)]
    fn fill_every_region(&mut self) -> Regions {
        let mut regions = Regions::default();
        for word in 0..self.words.len() {
            while self.words[word] != 0 {
                let first_open_cell = 1 << self.words[word].trailing_zeros();
                let size = self.fill(Mask { word, bits: first_open_cell });
                regions.count += 1;
                regions.largest = regions.largest.max(size);
            }
        }
        regions
    }

    /// Clears all that is connected to `seed`, and counts it.
    #[inline(always)]
    fn fill(&mut self, seed: Mask) -> usize {
        let words = &mut self.words[..];
        let frontier = &mut self.frontier;
        let next = &mut self.next;
        slots::ensure(frontier, 1);
        frontier[0] = seed;
        let mut frontier_length = 1;
        let mut cells = 0;
        while frontier_length > 0 {
            if frontier_length == 1 {
                cells += pass_vertical_corridor(words, self.stride, &mut frontier[0]);
            }
            slots::ensure(next, frontier_length * MAX_NEIGHBOURS);
            let mut queue = Queue { slots: next, length: 0 };
            for &mask in &frontier[..frontier_length] {
                let run = visit_run(words, mask);
                cells += run.bits.count_ones() as usize;
                queue.push_neighbours(words, run, self.stride, self.diagonals);
            }
            frontier_length = queue.length;
            std::mem::swap(frontier, next);
        }
        cells
    }
}

/// Visits the cells that `mask` reaches along its row, inside its word, and returns them.
#[inline(always)]
fn visit_run(words: &mut [u64], mask: Mask) -> Mask {
    let open = words[mask.word];
    let seeds = mask.bits & open;
    let run = fill_right(seeds, open) | fill_left(seeds, open);
    words[mask.word] = open & !run;
    Mask { word: mask.word, bits: run }
}

/// Collects the masks of the next round.
struct Queue<'a> {
    slots: &'a mut [Mask],
    length: usize,
}

impl Queue<'_> {
    #[inline(always)]
    fn push_neighbours(&mut self, words: &[u64], run: Mask, stride: usize, diagonals: bool) {
        let above = run.word - stride;
        let below = run.word + stride;
        let columns = if diagonals { widen(run.bits) } else { run.bits };
        self.push_open_part(words, Mask { word: above, bits: columns });
        self.push_open_part(words, Mask { word: below, bits: columns });

        if run.bits & (LEFT_EDGE | RIGHT_EDGE) != 0 {
            self.push_across_edges(words, run);
            if diagonals {
                self.push_across_edges(words, Mask { word: above, ..run });
                self.push_across_edges(words, Mask { word: below, ..run });
            }
        }
    }

    /// Bit 0 of a word touches bit 63 of the word before,
    /// and bit 63 touches bit 0 of the word after.
    #[inline(always)]
    fn push_across_edges(&mut self, words: &[u64], mask: Mask) {
        self.push_open_part(words, Mask { word: mask.word.wrapping_sub(1), bits: mask.bits << 63 });
        self.push_open_part(words, Mask { word: mask.word + 1, bits: mask.bits >> 63 });
    }

    /// A word outside the bitmap counts as all wall.
    #[inline(always)]
    fn push_open_part(&mut self, words: &[u64], mask: Mask) {
        let bits = mask.bits & words.get(mask.word).unwrap_or(&0);
        slots::push_if(bits != 0, Mask { bits, ..mask }, self.slots, &mut self.length);
    }
}

/// If the mask is one cell in a vertical corridor, this moves it to the corridor's end, and returns
/// the number of cells that it has cleared. That is much quicker than one round per cell.
#[inline(always)]
fn pass_vertical_corridor(words: &mut [u64], stride: usize, mask: &mut Mask) -> usize {
    let column = mask.bits;
    let with_sides = widen(column);
    // At the edge of a word, one side is in another word, where we would not see an opening.
    let shows_both_sides = with_sides.count_ones() == 3;
    if !shows_both_sides || !column.is_power_of_two() {
        return 0;
    }

    let mut passed = 0;
    while words[mask.word] & with_sides == column {
        let open_above = words[mask.word - stride] & with_sides;
        let open_below = words[mask.word + stride] & with_sides;
        let next_word = if open_above == 0 && open_below == column {
            mask.word + stride
        } else if open_below == 0 && open_above == column {
            mask.word - stride
        } else {
            break;
        };
        words[mask.word] ^= column;
        mask.word = next_word;
        passed += 1;
    }
    passed
}
