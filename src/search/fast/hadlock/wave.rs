//! Hadlock's 0-1 BFS, 64 cells at a time.
//!
//! A step toward the target is free and a step away is a detour. So a cell's level, its moves so
//! far plus its Manhattan distance to go, only ever stays or grows by 2. Levels are finished in
//! order, as in any BFS, so each cell is visited at its true level. Within a level the order does
//! not matter, which is what lets one addition visit a whole run of cells.
//!
//! The bitmap is the flat visited array: visiting a cell clears its bit.

use super::compass::Compass;
use super::patch::{Appender, Patch, Patches};
use crate::grid::{Grid, Point};
use crate::support::error::Result;
use crate::support::memory;
use std::cmp::Reverse;
use std::ops::Range;

/// Seeds handled between checks for room in the lists.
const BATCH: usize = 256;

/// The part of the bitmap that a wave may use.
pub struct Territory<'a> {
    pub words: &'a mut [u64],
    /// The index of `words[0]` in the whole bitmap.
    pub first_word: usize,
    /// The words that the wave may visit; it looks one row beyond them.
    pub fence: Range<u32>,
    /// If this is not empty, a visit sets the cell's bit here, and may leave the one in `words`.
    pub trail: &'a mut [u64],
    pub leaves_bits: bool,
}

pub struct Wave {
    compass: Compass,
    level: usize,
    /// Cells to visit at `level`, `level + 1` and `level + 2`. Only starts fill the middle one.
    seeds: [Patches; 3],
    /// Starts that have yet to set out, with their levels; the soonest is last.
    waiting: Vec<(usize, Patch)>,
    spare: Patches,
    /// The patches that it has looked at, and the cells that it has visited in them.
    pub work: usize,
    pub cells: usize,
    /// Set if one level is known to be enough. Its detours could take twice the bitmap's memory.
    pub drops_detours: bool,
}

impl Wave {
    pub fn new(grid: &Grid, starts: &[Point], target: Point) -> Result<Wave> {
        let mut waiting = memory::collect(
            starts.iter().map(|&start| (start.manhattan(target), Patch::at(grid, start))),
        )?;
        waiting.sort_unstable_by_key(|&(level, _)| Reverse(level));
        Ok(Wave {
            compass: Compass::toward(grid, target),
            level: waiting.last().map_or(0, |&(level, _)| level),
            seeds: Default::default(),
            waiting,
            spare: Patches::default(),
            work: 0,
            cells: 0,
            drops_detours: false,
        })
    }

    pub fn level(&self) -> usize {
        self.level
    }

    pub fn is_spent(&self) -> bool {
        self.seeds.iter().all(Patches::is_empty) && self.waiting.is_empty()
    }

    /// Finishes a level. Returns false, with work left over, on touching the fence.
    #[inline(always)]
    pub fn advance(&mut self, land: &mut Territory<'_>) -> Result<bool> {
        let [now, _, later] = &mut self.seeds;
        while let Some((_, start)) = self.waiting.pop_if(|(level, _)| *level == self.level) {
            now.append(1)?.push_unless_empty(start);
        }
        while !now.is_empty() {
            if !now.as_slice().iter().fold(true, |all, seed| all & land.fence.contains(&seed.word))
            {
                return Ok(false);
            }
            for seeds in now.as_slice().chunks(BATCH) {
                self.cells += visit(
                    self.compass,
                    seeds,
                    land,
                    self.spare.append(2 * seeds.len())?,
                    later.append(5 * seeds.len())?,
                );
            }
            self.work += now.as_slice().len();
            now.clear();
            if self.drops_detours {
                later.clear();
            }
            std::mem::swap(now, &mut self.spare);
        }
        self.seeds.rotate_left(1);
        self.level += 1;
        Ok(true)
    }

    /// Calls `each` with the unvisited cells that the wave would go on to, and their levels.
    pub fn for_each_on_edge(
        &self,
        grid: &Grid,
        mut each: impl FnMut(usize, Patch) -> Result<()>,
    ) -> Result<()> {
        let mut if_open = |level, patch: Patch| -> Result<()> {
            let bits = patch.bits & grid.words()[patch.index()];
            if bits == 0 { Ok(()) } else { each(level, Patch { bits, ..patch }) }
        };
        for (later, seeds) in self.seeds.iter().enumerate() {
            seeds.as_slice().iter().try_for_each(|&seed| if_open(self.level + later, seed))?;
        }
        self.waiting.iter().try_for_each(|&(level, start)| if_open(level, start))
    }
}

/// Visits what `seeds` reach inside their words, counts it, and lists its neighbours.
#[inline(always)]
fn visit(
    compass: Compass,
    seeds: &[Patch],
    land: &mut Territory<'_>,
    mut free: Appender<'_>,
    mut detours: Appender<'_>,
) -> usize {
    let mut cells = 0;
    let (words, trail, first_word) = (&mut *land.words, &mut *land.trail, land.first_word);
    let cleared = if land.leaves_bits { 0 } else { !0 };
    let mut seeds = seeds.iter().peekable();
    while let Some(&(mut seed)) = seeds.next() {
        // Where the maze is open, a word is reached from two sides at once.
        while let Some(twin) = seeds.next_if(|next| next.word == seed.word) {
            seed.bits |= twin.bits;
        }
        let unvisited = |words: &[u64], trail: &[u64], index: usize| {
            words[index - first_word] & !trail.get(index).unwrap_or(&0)
        };
        let run = compass.slide(seed, unvisited(words, trail, seed.index()));
        debug_assert!(run.word % compass.stride == run.word_in_row);
        cells += run.bits.count_ones() as usize;
        words[run.index() - first_word] &= !(run.bits & cleared);
        if let Some(word) = trail.get_mut(run.index()) {
            debug_assert!(*word & run.bits == 0, "a cell is visited once");
            *word |= run.bits;
        }

        let open_part = |patch: Patch| Patch {
            bits: patch.bits & unvisited(words, trail, patch.index()),
            ..patch
        };
        let nearer = compass.row_nearer(run);
        if nearer == 0 {
            detours.push_unless_empty(open_part(run.shifted(compass.stride as i32)));
            detours.push_unless_empty(open_part(run.shifted(-(compass.stride as i32))));
        } else {
            let (toward, away) = (open_part(run.shifted(nearer)), open_part(run.shifted(-nearer)));
            free.push_unless_empty(toward);
            detours.push_unless_empty(away);
        }
        detours.push_unless_empty(open_part(Patch { bits: run.bits << 1 | run.bits >> 1, ..run }));
        if let Some(left) = run.spill_left().map(open_part) {
            if run.word_in_row > compass.target.word_in_row {
                free.push_unless_empty(left)
            } else {
                detours.push_unless_empty(left)
            }
        }
        if let Some(right) = run.spill_right().map(open_part) {
            if run.word_in_row < compass.target.word_in_row {
                free.push_unless_empty(right)
            } else {
                detours.push_unless_empty(right)
            }
        }
    }
    cells
}
