//! Plain BFS from one end, for winding mazes: each cell of the frontier is a walker.
//!
//! A lone walker follows its `corridor`, and otherwise each takes a `step`. The walk goes in turns,
//! and between them it can be given nearer targets.

use super::corridor;
use super::step::step;
use super::strips::Strips;
use super::targets::{Lead, Targets};
use super::trail::Trail;
use crate::search::fast::Effort;
use crate::support::error::Result;
use crate::support::memory;
use std::cmp::Reverse;
use std::ops::Range;

/// Posting the frontier takes time, so a turn visits this many more cells for each that is posted.
const CELLS_A_POSTED_CELL: usize = 64;
/// The walkers go back to the front of the queue when it is full, after about this many levels.
const QUEUE_LEVELS: usize = 12;
const SPARE_PLACES: usize = 4096;

/// Aligned so that the two threads never write to one cache line.
#[repr(align(128))]
pub struct Walk<'a> {
    strips: Strips<'a>,
    trail: Trail<'a>,
    targets: Targets,
    has_arrived: bool,
    /// Walkers that have yet to set out; the soonest is last.
    waiting: Vec<Lead>,
    queue: Vec<u32>,
    /// The part of the queue that holds the walkers, all `moves` away from this walk's end.
    walkers: Range<usize>,
    moves: usize,
    pub best: usize,
}

impl<'a> Walk<'a> {
    pub fn new(
        strips: Strips<'a>,
        trail: Trail<'a>,
        mut waiting: Vec<Lead>,
        targets: Vec<Lead>,
        best: usize,
    ) -> Result<Self> {
        waiting.sort_unstable_by_key(|lead| Reverse(lead.moves));
        let targets = Targets::new(targets, strips.words.len())?;
        Ok(Walk {
            strips,
            trail,
            targets,
            has_arrived: false,
            waiting,

            queue: Vec::new(),
            walkers: 0..0,
            moves: 0,
            best,
        })
    }

    /// Takes nearer targets, unless one of them is already behind us.
    pub fn aim_at(&mut self, targets: Vec<Lead>) -> Result<()> {
        if targets.iter().all(|target| self.strips.is_open(target.cell)) {
            self.targets = Targets::new(targets, self.strips.words.len())?;
        }
        Ok(())
    }

    /// `None` after a target is reached, since a route may then lie wholly behind the frontier.
    pub fn frontier(&self) -> Result<Option<Vec<Lead>>> {
        let lead = |&cell| Lead { cell, moves: self.moves as u32 };
        let leads =
            self.queue[self.walkers.clone()].iter().map(lead).chain(self.waiting.iter().copied());
        (!self.has_arrived).then(|| memory::collect(leads)).transpose()
    }

    /// Takes one turn. Returns false once `best` is the answer.
    #[inline(always)]
    pub fn advance(&mut self, effort: Effort) -> Result<bool> {
        let posted = self.walkers.len() + self.waiting.len();
        let mut budget =
            effort.cells_a_turn + posted * CELLS_A_POSTED_CELL.min(effort.cells_a_turn);
        while budget > 0 {
            while let Some(lead) = self.waiting.pop_if(|lead| lead.moves as usize == self.moves) {
                memory::grow(&mut self.queue, self.walkers.end + 1)?;
                self.queue[self.walkers.end] = lead.cell;
                self.walkers.end += 1;
            }
            let next_lead = self.waiting.last().map_or(usize::MAX, |lead| lead.moves as usize);
            debug_assert!(self.moves <= next_lead, "no waiting walker is passed over");
            if self.walkers.is_empty() {
                self.moves = next_lead;
            }
            if self.moves.saturating_add(self.targets.fewest_moves as usize) >= self.best {
                return Ok(false);
            }
            self.queue.copy_within(self.walkers.clone(), 0);
            self.walkers = 0..self.walkers.len();
            let count = self.walkers.len();
            memory::grow(&mut self.queue, QUEUE_LEVELS * count + SPARE_PLACES)?;
            budget = self.walk_until(next_lead, budget);
        }
        Ok(true)
    }

    /// Walks while the queue has room, and returns the budget left. It works on local copies, which
    /// the compiler can keep in registers.
    #[inline(always)]
    fn walk_until(&mut self, next_lead: usize, mut budget: usize) -> usize {
        let mut strips = Strips { words: self.strips.words, height: self.strips.height };
        let mut trail = Trail(self.trail.0);
        let (queue, watch) = (&mut self.queue, self.targets.watch());
        let (mut walkers, mut moves) = (self.walkers.clone(), self.moves);
        while budget > 0
            && moves < next_lead
            && (1..=(queue.len() - walkers.end) / 4).contains(&walkers.len())
        {
            let (now, next) = queue[walkers.start..].split_at_mut(walkers.len());
            if let ([walker], usize::MAX) = (&mut *now, next_lead) {
                moves =
                    corridor::follow(&mut strips, &mut trail, watch, walker, moves, &mut budget);
            }
            trail.note(now, moves);
            let (count, is_near) = step(&mut strips, now, next, watch);
            if is_near && let Some(rest) = self.targets.fewest_moves_from(now) {
                (self.best, self.has_arrived) = (self.best.min(moves + rest as usize), true);
            }
            budget = budget.saturating_sub(now.len());
            walkers = walkers.end..walkers.end + count;
            moves += 1;
        }
        (self.walkers, self.moves) = (walkers, moves);
        budget
    }
}
