//! One search by Hadlock's algorithm, 64 cells at a time. It is A* with the Manhattan distance as
//! its heuristic, and is called a wave here, as it is in circuit routing.
//!
//! A cell's estimate is its moves so far plus its Manhattan distance to the target: A* calls it f.
//! A step toward the target leaves the estimate as it is, and a step away, a detour, adds 2. The
//! wave visits all the cells of one estimate before any of the next, so it reaches each cell by a
//! shortest route. Among cells of equal estimate the order does not matter, which is what lets one
//! addition visit a whole run of cells.
//!
//! The bitmap is the flat visited array: visiting a cell clears its bit.

use super::masks::{MaskList, WordMask};
use crate::grid::{Grid, Point};
use crate::search::fast::bits::{fill_left, fill_right};
use std::cmp::Reverse;
use std::ops::Range;

/// The lists are given room for this many masks' neighbours at a time.
const BATCH: usize = 256;

/// The part of the bitmap that a wave may use.
pub struct Area<'a> {
    pub words: &'a mut [u64],
    /// The index of `words[0]` in the whole bitmap.
    pub first_word: usize,
    /// The words that the wave may visit; it looks one row beyond them.
    pub bounds: Range<u32>,
    /// Empty, unless a route is wanted. Then a visit sets the cell's bit here.
    pub visited: &'a mut [u64],
    /// Whether a visit leaves the cell's bit set in `words`. See `route.rs`.
    pub keeps_open: bool,
}

impl Area<'_> {
    pub fn new(words: &mut [u64], first_word: usize, bounds: Range<u32>) -> Area<'_> {
        Area { words, first_word, bounds, visited: &mut [], keeps_open: false }
    }

    pub fn whole(grid: &mut Grid) -> Area<'_> {
        Area::new(grid.words_mut(), 0, 0..u32::MAX)
    }
}

pub struct Wave {
    compass: Compass,
    estimate: usize,
    /// The cells to visit at `estimate`, `estimate + 1` and `estimate + 2`. A detour adds 2, so the
    /// middle list is used only if one start's estimate is odd and another's is even.
    seeds: [MaskList; 3],
    /// The starts whose estimate has not come yet, with their estimates. The lowest is last.
    waiting: Vec<(usize, WordMask)>,
    /// Collects the masks that are found at the current estimate, while `seeds[0]` is being read.
    spare: MaskList,
    /// The number of masks that it has handled.
    pub masks: usize,
    /// The number of cells that it has visited.
    pub cells: usize,
    /// Set if a monotone route is known to exist. The detours are then not needed, and listing
    /// them could take twice as much memory as the bitmap.
    pub drops_detours: bool,
}

impl Wave {
    pub fn new(grid: &Grid, starts: &[Point], target: Point) -> Wave {
        let mut waiting = Vec::from_iter(
            starts.iter().map(|&start| (start.manhattan(target), WordMask::at(grid, start))),
        );
        waiting.sort_unstable_by_key(|&(estimate, _)| Reverse(estimate));
        Wave {
            compass: Compass::toward(grid, target),
            estimate: waiting.last().map_or(0, |&(estimate, _)| estimate),
            seeds: Default::default(),
            waiting,
            spare: MaskList::default(),
            masks: 0,
            cells: 0,
            drops_detours: false,
        }
    }

    pub fn estimate(&self) -> usize {
        self.estimate
    }

    pub fn is_finished(&self) -> bool {
        self.seeds.iter().all(MaskList::is_empty) && self.waiting.is_empty()
    }

    /// Visits the cells of the current estimate, and goes on to the next. Returns false, with some
    /// of those cells left, if it reaches the area's bounds.
    #[inline(always)]
    pub fn advance(&mut self, area: &mut Area<'_>) -> bool {
        let [now, _, later] = &mut self.seeds;
        while let Some((_, start)) = self.waiting.pop_if(|(estimate, _)| *estimate == self.estimate)
        {
            now.reserve(1);
            now.push_unless_empty(start);
        }
        while !now.is_empty() {
            if !now.as_slice().iter().fold(true, |all, seed| all & area.bounds.contains(&seed.word))
            {
                return false;
            }
            for seeds in now.as_slice().chunks(BATCH) {
                // A mask has at most 2 neighbouring masks nearer to the target, and 5 in all.
                self.spare.reserve(2 * seeds.len());
                later.reserve(5 * seeds.len());
                self.cells += visit(self.compass, seeds, area, &mut self.spare, later);
            }
            self.masks += now.as_slice().len();
            now.clear();
            if self.drops_detours {
                later.clear();
            }
            std::mem::swap(now, &mut self.spare);
        }
        self.seeds.rotate_left(1);
        self.estimate += 1;
        true
    }

    /// The unvisited cells that the wave would visit next, with their estimates.
    pub fn frontier(&self, grid: &Grid) -> impl Iterator<Item = (usize, WordMask)> {
        let seeds = self.seeds.iter().zip(self.estimate..);
        let seeds = seeds
            .flat_map(|(masks, estimate)| masks.as_slice().iter().map(move |&it| (estimate, it)));
        let open_part = |(estimate, mask): (usize, WordMask)| {
            let bits = mask.bits & grid.words()[mask.index()];
            (bits != 0).then_some((estimate, WordMask { bits, ..mask }))
        };
        seeds.chain(self.waiting.iter().copied()).filter_map(open_part)
    }
}

/// Visits the cells that `seeds` reach inside their words without a detour, and returns their
/// number. Their neighbours go to `nearer` if they are nearer to the target, and else to `detours`.
#[inline(always)]
fn visit(
    compass: Compass,
    seeds: &[WordMask],
    area: &mut Area<'_>,
    nearer: &mut MaskList,
    detours: &mut MaskList,
) -> usize {
    let mut cells = 0;
    let (words, visited, first_word) = (&mut *area.words, &mut *area.visited, area.first_word);
    let cleared = if area.keeps_open { 0 } else { !0 };
    let mut seeds = seeds.iter().peekable();
    while let Some(&(mut seed)) = seeds.next() {
        // Where the maze is open, a word is reached from two sides at once.
        while let Some(same_word) = seeds.next_if(|next| next.word == seed.word) {
            seed.bits |= same_word.bits;
        }
        let unvisited = |words: &[u64], visited: &[u64], index: usize| {
            words[index - first_word] & !visited.get(index).unwrap_or(&0)
        };
        let run = compass.slide(seed, unvisited(words, visited, seed.index()));
        debug_assert!(run.word % compass.stride == run.word_in_row);
        cells += run.bits.count_ones() as usize;
        words[run.index() - first_word] &= !(run.bits & cleared);
        if let Some(word) = visited.get_mut(run.index()) {
            debug_assert!(*word & run.bits == 0, "a cell is visited once");
            *word |= run.bits;
        }

        let open_part = |mask: WordMask| WordMask {
            bits: mask.bits & unvisited(words, visited, mask.index()),
            ..mask
        };
        let row_offset = compass.row_nearer(run);
        if row_offset == 0 {
            detours.push_unless_empty(open_part(run.shifted(compass.stride as i32)));
            detours.push_unless_empty(open_part(run.shifted(-(compass.stride as i32))));
        } else {
            let (toward, away) =
                (open_part(run.shifted(row_offset)), open_part(run.shifted(-row_offset)));
            nearer.push_unless_empty(toward);
            detours.push_unless_empty(away);
        }
        detours
            .push_unless_empty(open_part(WordMask { bits: run.bits << 1 | run.bits >> 1, ..run }));
        if let Some(left) = run.across_left_edge().map(open_part) {
            if run.word_in_row > compass.target.word_in_row {
                nearer.push_unless_empty(left)
            } else {
                detours.push_unless_empty(left)
            }
        }
        if let Some(right) = run.across_right_edge().map(open_part) {
            if run.word_in_row < compass.target.word_in_row {
                nearer.push_unless_empty(right)
            } else {
                detours.push_unless_empty(right)
            }
        }
    }
    cells
}

/// Knows which steps lead toward the target, for a whole word at a time.
#[derive(Clone, Copy)]
struct Compass {
    target: WordMask,
    stride: u32,
}

impl Compass {
    fn toward(grid: &Grid, target: Point) -> Compass {
        Compass { target: WordMask::at(grid, target), stride: grid.stride() as u32 }
    }

    /// The shift that brings `mask` a row nearer: 0 if it is in the target's row.
    #[inline(always)]
    fn row_nearer(self, mask: WordMask) -> i32 {
        let own_row = mask.word - mask.word_in_row;
        let target_row = self.target.word - self.target.word_in_row;
        if own_row < target_row {
            self.stride as i32
        } else if own_row > target_row {
            -(self.stride as i32)
        } else {
            0
        }
    }

    /// The cells of `open` that `mask` reaches by sliding along its word toward the target.
    #[inline(always)]
    fn slide(self, mask: WordMask, open: u64) -> WordMask {
        let seeds = mask.bits & open;
        let bits = if mask.word_in_row < self.target.word_in_row {
            fill_right(seeds, open)
        } else if mask.word_in_row > self.target.word_in_row {
            fill_left(seeds, open)
        } else {
            let before = self.target.bits - 1;
            let (left, right) = (before | self.target.bits, !before);
            fill_right(seeds & left, open & left) | fill_left(seeds & right, open & right)
        };
        WordMask { bits, ..mask }
    }
}
