//! One level of BFS on the bitmap, with no branch that depends on the maze.
//!
//! The processor cannot predict which neighbours are open, so no branch depends on that. A cell's
//! neighbours make a 5-bit number, and a lookup table has the steps for each. All four are then
//! marked as visited, whether they were open or not, so that no cell is listed twice.

use super::strips::{DOWN, LEFT, RIGHT, Strips, UP, is_at_edge};
use super::targets::TargetBlocks;
use crate::grid::Direction;
use crate::search::fast::slots;

/// `Strips::neighbourhood` has five bits, so it has this many values.
const NEIGHBOURHOODS: usize = 1 << 5;

/// The lookup table. Both arrays are indexed by a value of `Strips::neighbourhood`. For
/// `LEFT | DOWN` the count is 2, and the offsets are -1, 64, 0 and 0.
struct StepTable {
    /// The number of open neighbours.
    counts: [u8; NEIGHBOURHOODS],
    /// What to add to a cell's number to get each of those neighbours.
    offsets: [[i32; 4]; NEIGHBOURHOODS],
}

static STEPS: StepTable = StepTable::new();

impl StepTable {
    /// This runs in the compiler, where `for` is not allowed.
    const fn new() -> StepTable {
        let mut table =
            StepTable { counts: [0; NEIGHBOURHOODS], offsets: [[0; 4]; NEIGHBOURHOODS] };
        let mut neighbourhood = 0;
        while neighbourhood < NEIGHBOURHOODS {
            table.add_if_open(neighbourhood, LEFT, -1);
            table.add_if_open(neighbourhood, RIGHT, 1);
            table.add_if_open(neighbourhood, UP, -64);
            table.add_if_open(neighbourhood, DOWN, 64);
            neighbourhood += 1;
        }
        table
    }

    const fn add_if_open(&mut self, neighbourhood: usize, side: usize, offset: i32) {
        if neighbourhood & side != 0 {
            let count = self.counts[neighbourhood] as usize;
            self.offsets[neighbourhood][count] = offset;
            self.counts[neighbourhood] += 1;
        }
    }
}

pub struct Expansion {
    /// The number of cells in the next level.
    pub count: usize,
    /// Whether any cell of the old frontier may be a target.
    pub may_have_hit_target: bool,
}

/// Visits the open neighbours of `frontier`, and lists them in `next`,
/// which has four slots per cell.
#[inline(always)]
pub fn expand(
    strips: &mut Strips<'_>,
    frontier: &[u32],
    next: &mut [u32],
    target_blocks: TargetBlocks<'_>,
) -> Expansion {
    let mut count = 0;
    let mut may_have_hit_target = false;
    for &cell in frontier {
        may_have_hit_target |= target_blocks.may_hold(cell);
        if is_at_edge(cell) {
            // One neighbour is in the strip beside this one, so the table does not apply.
            for direction in Direction::ALL {
                let neighbour = strips.neighbour(cell, direction);
                slots::push_if(strips.is_open(neighbour), neighbour, next, &mut count);
                strips.visit(neighbour);
            }
        } else {
            // Four slots are written at once, but only those of the open neighbours are counted.
            let neighbourhood = strips.visit_neighbours(cell);
            let offsets = STEPS.offsets[neighbourhood];
            let neighbours = offsets.map(|offset| cell.wrapping_add_signed(offset));
            next[count..count + 4].copy_from_slice(&neighbours);
            count += usize::from(STEPS.counts[neighbourhood]);
        }
    }
    Expansion { count, may_have_hit_target }
}
