//! Plain BFS on the bitmap, for winding mazes: each cell of the frontier is a walker, and all take
//! one step together.
//!
//! Which ways are open cannot be predicted, so no branch asks. The walker's cell and its four
//! neighbours make a 5-bit number, and a table has the steps for each. A cell is marked when its
//! walker leaves, and a second walker on it finds no steps in the table.

use super::corridor;
use super::strips::Strips;
use super::targets::{Lead, Targets};
use crate::error::Result;
use crate::grid::Direction;
use crate::memory;
use std::cmp::Reverse;

/// A turn is at least this many steps for each cell that is posted after it.
const STEPS_A_POSTED_CELL: usize = 64;

/// For the bits left, own, right, up and down: what to add to the cell, and how many of those count.
static STEPS: [([u32; 4], u32); 32] = {
    let mut table: [([u32; 4], u32); 32] = [([0; 4], 0); 32];
    let mut entry: usize = 0;
    while entry < 32 * 4 {
        let (bit, step): (usize, i32) = [(1, -1), (4, 1), (8, -64), (16, 64)][entry % 4];
        let (steps, count): &mut ([u32; 4], u32) = &mut table[entry / 4];
        if (entry / 4) & (bit | 2) == bit | 2 {
            steps[*count as usize] = step as u32;
            *count += 1;
        }
        entry += 1;
    }
    table
};

pub struct Walk {
    strips: Strips,
    targets: Targets,
    has_arrived: bool,
    /// Walkers that have yet to set out; the soonest is last.
    waiting: Vec<Lead>,
    /// The first `count` are the frontier, `moves` away from this walk's end.
    walkers: Vec<u32>,
    count: usize,
    spare: Vec<u32>,
    moves: usize,
    pub best: usize,
}

impl Walk {
    pub fn new(
        strips: Strips,
        mut waiting: Vec<Lead>,
        targets: Vec<Lead>,
        best: usize,
    ) -> Result<Walk> {
        waiting.sort_unstable_by_key(|lead: &Lead| Reverse(lead.moves));
        let targets: Targets = Targets::new(targets, strips.words.len())?;
        let (walkers, spare): (Vec<u32>, Vec<u32>) = Default::default();
        Ok(Walk {
            strips,
            targets,
            has_arrived: false,
            waiting,
            walkers,
            count: 0,
            spare,
            moves: 0,
            best,
        })
    }

    /// Takes nearer targets, unless one of them is already behind us.
    pub fn aim_at(&mut self, targets: Vec<Lead>) -> Result<()> {
        if targets.iter().all(|target: &Lead| self.strips.is_open(target.cell)) {
            self.targets = Targets::new(targets, self.strips.words.len())?;
        }
        Ok(())
    }

    /// `None` after a target is reached, since a route may then lie wholly behind the frontier.
    pub fn frontier(&self) -> Result<Option<Vec<Lead>>> {
        let lead = |&cell: &u32| Lead { cell, moves: self.moves as u32 };
        let leads = self.walkers[..self.count].iter().map(lead).chain(self.waiting.iter().copied());
        (!self.has_arrived).then(|| memory::collect(leads)).transpose()
    }

    /// Takes about `steps` steps. Returns false once `best` is the answer.
    #[inline(always)]
    pub fn advance(&mut self, steps: usize) -> Result<bool> {
        let mut steps: usize =
            steps.max(STEPS_A_POSTED_CELL.min(steps) * (self.count + self.waiting.len()));
        while steps > 0 {
            while let Some(lead) =
                self.waiting.pop_if(|lead: &mut Lead| lead.moves as usize == self.moves)
            {
                memory::grow(&mut self.walkers, self.count + 1)?;
                self.walkers[self.count] = lead.cell;
                self.count += 1;
            }
            let next_lead: usize =
                self.waiting.last().map_or(usize::MAX, |lead: &Lead| lead.moves as usize);
            let deadline: usize = self.best.saturating_sub(self.targets.fewest_moves as usize);
            if self.count == 0 {
                self.moves = next_lead;
            }
            if self.moves >= deadline || self.moves == usize::MAX {
                return Ok(false);
            }
            while steps > 0 && self.count > 0 && self.moves < next_lead.min(deadline) {
                if self.count == 1 && next_lead == usize::MAX {
                    self.moves += corridor::follow(
                        &mut self.strips,
                        &self.targets,
                        &mut self.walkers[0],
                        &mut steps,
                    );
                }
                steps = steps.saturating_sub(self.count);
                self.step_all()?;
                self.moves += 1;
            }
        }
        Ok(true)
    }

    #[inline(always)]
    fn step_all(&mut self) -> Result<()> {
        memory::grow(&mut self.spare, 4 * self.count)?;
        let next: &mut [u32] = &mut self.spare;
        let mut count: usize = 0;
        for &cell in &self.walkers[..self.count] {
            let (word, place): (usize, u32) = (cell as usize / 64, cell % 64);
            if self.targets.are_near(cell)
                && let Some(rest) = self.targets.moves_from(cell)
            {
                self.best = self.best.min(self.moves + rest as usize);
                self.has_arrived = true;
            }
            if let 1..63 = place
                && let Some([above, own, below]) = self.strips.words.get_mut(word - 1..word + 2)
            {
                let ways: u64 = *own >> (place - 1) & 7
                    | (*above >> place & 1) << 3
                    | (*below >> place & 1) << 4;
                let (steps, open): ([u32; 4], u32) = STEPS[ways as usize];
                next[count..count + 4]
                    .copy_from_slice(&steps.map(|step: u32| cell.wrapping_add(step)));
                count += open as usize;
                *own &= !(1 << place);
            } else if self.strips.is_open(cell) {
                // At the edge of a strip, one neighbour is in another.
                for direction in Direction::ALL {
                    next[count] = self.strips.neighbour(cell, direction);
                    count += usize::from(self.strips.is_open(next[count]));
                }
                self.strips.visit(cell);
            }
        }
        std::mem::swap(&mut self.walkers, &mut self.spare);
        self.count = count;
        Ok(())
    }
}
