//! Plain BFS on the bitmap, for winding corridors: each cell of the frontier is a walker, and all
//! take one step together.
//!
//! After thinning nearly every cell has exactly one way on. Which way cannot be predicted, so the
//! walker works it out by arithmetic, and the processor only has to guess that there is one.

use super::strips::Strips;
use super::targets::Targets;
use super::{Effort, straights};
use crate::error::Result;
use crate::grid::{Direction, Grid, Point};
use crate::memory;
use crate::vector::Backend;
use std::cmp::Reverse;

/// Steps between looks for a straight stretch.
const STEPS_A_ROUND: usize = 64;

/// An unvisited cell, and the moves of some way between it and one end of the route.
pub struct Lead {
    pub point: Point,
    pub moves: usize,
}

/// A search left half done: any route shorter than `best` goes from a lead to a target.
pub struct Remainder {
    pub leads: Vec<Lead>,
    pub targets: Vec<Lead>,
    pub best: usize,
}

struct Walk {
    strips: Strips,
    targets: Targets,
    walkers: Vec<u32>,
    moves: usize,
    best: usize,
}

pub fn search(grid: Grid, remainder: Remainder, effort: Effort) -> Result<Option<usize>> {
    let Remainder { mut leads, targets, best }: Remainder = remainder;
    let Some(still_to_add) = targets.iter().map(|target: &Lead| target.moves).min() else {
        return Ok((best < usize::MAX).then_some(best));
    };
    let strips: Strips = Strips::new(grid, effort.two_threads)?;
    let mut cells: Vec<(usize, usize)> = Vec::new();
    cells.try_reserve_exact(targets.len())?;
    cells.extend(targets.iter().map(|target: &Lead| (strips.cell_at(target.point), target.moves)));
    let targets: Targets = Targets::new(cells, strips.words.len())?;
    let mut walk: Walk = Walk { strips, targets, walkers: Vec::new(), moves: 0, best };

    leads.sort_unstable_by_key(|lead: &Lead| Reverse(lead.moves));
    while walk.moves + still_to_add < walk.best {
        while let Some(lead) = leads.pop_if(|lead: &mut Lead| lead.moves == walk.moves) {
            memory::push(&mut walk.walkers, walk.strips.cell_at(lead.point) as u32)?;
        }
        let next_lead: Option<usize> = leads.last().map(|lead: &Lead| lead.moves);
        match (walk.walkers.is_empty(), next_lead) {
            (true, None) => break,
            (true, Some(moves)) => walk.moves = moves,
            (false, _) => effort.backend.run(
                #[inline(always)]
                |_: Backend| walk.round(next_lead.unwrap_or(usize::MAX)),
            )?,
        }
    }
    Ok((walk.best < usize::MAX).then_some(walk.best))
}

impl Walk {
    /// A leap if there is one, then some steps, but not past `deadline` moves.
    #[inline(always)]
    fn round(&mut self, deadline: usize) -> Result<()> {
        self.moves += straights::leap(
            &mut self.strips,
            &mut self.walkers,
            &self.targets,
            deadline - self.moves,
        );
        let last: usize = deadline.min(self.moves + STEPS_A_ROUND);
        while self.moves < last {
            // From the back, so that the walkers born at forks wait for the next step.
            let mut waiting: usize = self.walkers.len();
            while let Some(index) = follow_corridors(
                &mut self.strips.words,
                self.strips.height,
                &self.targets,
                &mut self.walkers[..waiting],
            ) {
                self.step_with_care(index)?;
                waiting = index;
            }
            self.moves += 1;
        }
        Ok(())
    }

    /// Handles a fork, a dead end, a cell that another walker took, or a word with a target.
    #[inline(always)]
    fn step_with_care(&mut self, index: usize) -> Result<()> {
        let cell: usize = self.walkers.swap_remove(index) as usize;
        if !self.strips.is_open(cell) {
            return Ok(());
        }
        self.strips.visit(cell);
        if let Some(rest) = self.targets.moves_to_goal(cell) {
            self.best = self.best.min(self.moves + rest);
        }
        for direction in Direction::ALL {
            let next: usize = self.strips.ahead(cell, direction, 1);
            if self.strips.is_open(next) {
                memory::push(&mut self.walkers, next as u32)?;
            }
        }
        Ok(())
    }
}

/// Steps walkers on, from the last to the first. Stops at one that has not just one way on.
#[inline(always)]
fn follow_corridors(
    words: &mut [u64],
    height: usize,
    targets: &Targets,
    walkers: &mut [u32],
) -> Option<usize> {
    for (index, walker) in walkers.iter_mut().enumerate().rev() {
        let (word, place): (usize, u32) = (*walker as usize / 64, *walker % 64);
        let Some(&[above, own, below]) = words.get(word - 1..word + 2) else { return Some(index) };
        let bit = |bits: u64| -> u32 { (bits >> place) as u32 & 1 };
        let (up, down, mut left, mut right): (u32, u32, u32, u32) =
            (bit(above), bit(below), bit(own << 1), bit(own >> 1));
        let mut next: u32 = (*walker + 64 * down + right).wrapping_sub(64 * up + left);
        if place == 0 {
            left = (words[word.saturating_sub(height)] >> 63) as u32;
            next = next.wrapping_sub(left * (64 * height as u32 - 63));
        } else if place == 63 {
            right = words[word + height] as u32 & 1;
            next = next.wrapping_add(right * (64 * height as u32 - 63));
        }
        if up + down + left + right != 1 || bit(own) == 0 || targets.watches(word) {
            return Some(index);
        }
        words[word] = own ^ 1 << place;
        *walker = next;
    }
    None
}
