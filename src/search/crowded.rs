//! One round of `bfs.rs` again, with no `if`.
//!
//! Among scattered walls, the processor cannot guess whether a neighbour is new, and each wrong
//! guess costs as much as several cells. So this lists every neighbour, and counts only the new
//! ones: the next overwrites one that was not. Where the guesses are easy, the `if` is faster.

use crate::grid::UNVISITED;
use crate::support::error::Result;
use crate::support::memory;
use std::collections::VecDeque;
use std::hint::select_unpredictable;

/// A queue that has grown at about one pace for so many rounds is in an open space or in even corridors.
const STEADY_ROUNDS: u32 = 6;

#[derive(Default)]
pub struct Crowded {
    neighbours: Vec<usize>,
    /// The queue's length in the last round, by how much that had changed, and for how long.
    length: usize,
    growth: usize,
    steady_for: u32,
}

impl Crowded {
    /// Whether a round with so many cells is likely to be hard to guess.
    #[inline(always)]
    pub fn suits(&mut self, length: usize) -> bool {
        if length == 1 {
            return false;
        }
        let growth = length.wrapping_sub(self.length);
        let is_steady = (growth.wrapping_sub(self.growth) as isize).unsigned_abs() <= length / 64;
        self.steady_for = select_unpredictable(is_steady, self.steady_for.wrapping_add(1), 0);
        (self.length, self.growth) = (length, growth);
        self.steady_for < STEADY_ROUNDS
    }

    #[inline(always)]
    pub fn round(
        &mut self,
        cells: &mut [u8],
        offsets: &[isize],
        queue: &mut VecDeque<usize>,
    ) -> Result<()> {
        memory::grow(&mut self.neighbours, queue.len() * offsets.len())?;
        let (neighbours, mut count) = (&mut self.neighbours[..], 0);
        for cell in queue.make_contiguous() {
            let cell = *cell;
            for (step, &offset) in offsets.iter().enumerate() {
                let next = cell.wrapping_add_signed(offset);
                let state = cells[next];
                cells[next] = select_unpredictable(state == UNVISITED, step as u8, state);
                neighbours[count] = next;
                count += usize::from(state == UNVISITED);
            }
        }
        queue.clear();
        queue.extend(&neighbours[..count]);
        Ok(())
    }
}
