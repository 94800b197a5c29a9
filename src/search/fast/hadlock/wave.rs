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

use super::area::Area;
use super::compass::Compass;
use super::masks::{MaskList, WordMask};
use crate::grid::{Grid, Point};
use crate::support::vector::Backend;
use std::cmp::Reverse;
use std::mem::swap;

/// The lists are given room for this many masks' neighbours at a time.
const BATCH: usize = 256;
/// A mask's neighbours are five masks: above, below, in its own word, and across each edge.
const MAX_NEIGHBOURS: usize = 5;
/// At most two of them are nearer to the target: one in the next row, and one across an edge.
const MAX_NEARER_NEIGHBOURS: usize = 2;

/// Cells that the wave has yet to visit, all at one estimate.
#[derive(Clone, Copy)]
pub struct Pending {
    pub estimate: usize,
    pub mask: WordMask,
}

pub struct Wave {
    compass: Compass,
    estimate: usize,
    /// The cells to visit at `estimate`.
    current: MaskList,
    /// The cells to visit at `estimate + 1`. A detour adds 2, so this list matters only if one
    /// start's estimate is odd and another's is even.
    following: MaskList,
    /// The cells to visit at `estimate + 2`.
    detours: MaskList,
    /// The starts whose estimate has not come yet. The lowest is last.
    waiting: Vec<Pending>,
    /// Collects the masks that are found at the current estimate, while `current` is being read.
    nearer: MaskList,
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
        let mut waiting = Vec::with_capacity(starts.len());
        for &start in starts {
            let mask = WordMask::at(grid, start);
            waiting.push(Pending { estimate: start.manhattan(target), mask });
        }
        waiting.sort_unstable_by_key(|start| Reverse(start.estimate));
        Wave {
            compass: Compass::toward(grid, target),
            estimate: waiting.last().map_or(0, |start| start.estimate),
            current: MaskList::default(),
            following: MaskList::default(),
            detours: MaskList::default(),
            waiting,
            nearer: MaskList::default(),
            masks: 0,
            cells: 0,
            drops_detours: false,
        }
    }

    pub fn estimate(&self) -> usize {
        self.estimate
    }

    pub fn is_finished(&self) -> bool {
        self.current.is_empty()
            && self.following.is_empty()
            && self.detours.is_empty()
            && self.waiting.is_empty()
    }

    /// Visits the cells whose estimate is at most `last_estimate`, unless the wave reaches the
    /// area's bounds first.
    pub fn advance_to(&mut self, last_estimate: usize, mut area: Area<'_>, backend: Backend) {
        backend.run(
            #[inline(always)]
            |_| {
                while !self.is_finished() && self.estimate <= last_estimate {
                    let is_within_bounds = self.advance(&mut area);
                    if !is_within_bounds {
                        break;
                    }
                }
            },
        )
    }

    /// Visits the cells of the current estimate, and goes on to the next. Returns false, with some
    /// of those cells left, if it reaches the area's bounds.
    #[inline(always)]
    fn advance(&mut self, area: &mut Area<'_>) -> bool {
        while let Some(start) = self.waiting.pop_if(|start| start.estimate == self.estimate) {
            self.current.reserve(1);
            self.current.push_unless_empty(start.mask);
        }
        while !self.current.is_empty() {
            if !area.contains_all(self.current.as_slice()) {
                return false;
            }
            for seeds in self.current.as_slice().chunks(BATCH) {
                self.nearer.reserve(MAX_NEARER_NEIGHBOURS * seeds.len());
                self.detours.reserve(MAX_NEIGHBOURS * seeds.len());
                let area = area.reborrow();
                self.cells += visit(self.compass, seeds, area, &mut self.nearer, &mut self.detours);
            }
            self.masks += self.current.as_slice().len();
            self.current.clear();
            if self.drops_detours {
                self.detours.clear();
            }
            swap(&mut self.current, &mut self.nearer);
        }
        // Each list moves up a place, and the empty one goes to the back.
        swap(&mut self.current, &mut self.following);
        swap(&mut self.following, &mut self.detours);
        self.estimate += 1;
        true
    }

    /// The unvisited cells that the wave would visit next.
    pub fn frontier(&self, grid: &Grid) -> impl Iterator<Item = Pending> {
        pending_at(self.estimate, &self.current)
            .chain(pending_at(self.estimate + 1, &self.following))
            .chain(pending_at(self.estimate + 2, &self.detours))
            .chain(self.waiting.iter().copied())
            .filter_map(|pending| open_part(pending, grid))
    }
}

fn pending_at(estimate: usize, list: &MaskList) -> impl Iterator<Item = Pending> {
    list.as_slice().iter().map(move |&mask| Pending { estimate, mask })
}

/// A cell may have been visited since it was listed. `None` if all of them have been.
fn open_part(pending: Pending, grid: &Grid) -> Option<Pending> {
    let bits = pending.mask.bits & grid.words()[pending.mask.index()];
    if bits == 0 {
        return None;
    }
    Some(Pending { mask: pending.mask.with_bits(bits), ..pending })
}

/// Visits the cells that `seeds` reach inside their words without a detour, lists their neighbours,
/// and returns the number of cells visited.
#[inline(always)]
fn visit(
    compass: Compass,
    seeds: &[WordMask],
    mut area: Area<'_>,
    nearer: &mut MaskList,
    detours: &mut MaskList,
) -> usize {
    let mut cells = 0;
    let mut seeds = seeds.iter().peekable();
    while let Some(&first) = seeds.next() {
        // Where the maze is open, a word is reached from two sides at once.
        let mut seed = first;
        while let Some(same_word) = seeds.next_if(|next| next.word == first.word) {
            seed.bits |= same_word.bits;
        }
        let run = compass.slide(seed, area.unvisited(seed.index()));
        debug_assert!(run.word % compass.stride == run.word_in_row);
        cells += run.bits.count_ones() as usize;
        area.visit(run);
        list_neighbours(compass, run, &area, nearer, detours);
    }
    cells
}

/// The unvisited neighbours of `run` go to `nearer` if they are nearer to the target, and else to
/// `detours`.
#[inline(always)]
fn list_neighbours(
    compass: Compass,
    run: WordMask,
    area: &Area<'_>,
    nearer: &mut MaskList,
    detours: &mut MaskList,
) {
    let row_offset = compass.row_nearer(run);
    if row_offset == 0 {
        // From the target's own row, both up and down lead away.
        let one_row = compass.stride as i32;
        detours.push_unless_empty(area.unvisited_part(run.shifted(one_row)));
        detours.push_unless_empty(area.unvisited_part(run.shifted(-one_row)));
    } else {
        let toward = area.unvisited_part(run.shifted(row_offset));
        let away = area.unvisited_part(run.shifted(-row_offset));
        nearer.push_unless_empty(toward);
        detours.push_unless_empty(away);
    }

    // The run has slid as far toward the target as it can, so what is left beside it leads away.
    let beside = run.with_bits(run.bits << 1 | run.bits >> 1);
    detours.push_unless_empty(area.unvisited_part(beside));

    if let Some(left) = run.across_left_edge() {
        let left = area.unvisited_part(left);
        if compass.points_left(run) {
            nearer.push_unless_empty(left);
        } else {
            detours.push_unless_empty(left);
        }
    }
    if let Some(right) = run.across_right_edge() {
        let right = area.unvisited_part(right);
        if compass.points_right(run) {
            nearer.push_unless_empty(right);
        } else {
            detours.push_unless_empty(right);
        }
    }
}
