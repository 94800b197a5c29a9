//! One level of BFS on the bitmap, with no branch that depends on the maze.
//!
//! The processor cannot predict which neighbours are open, so no branch depends on that. A cell's
//! neighbours make a 5-bit number, and a lookup table has the steps for each. All four are then
//! marked as visited, whether they were open or not, so that no cell is listed twice.

use super::strips::{DOWN, LEFT, RIGHT, Strips, UP};
use super::targets::TargetBlocks;
use crate::grid::Direction;

/// The lookup table. Both arrays are indexed by a value of `Strips::neighbourhood`.
struct StepTable {
    /// The number of open neighbours.
    counts: [u8; 32],
    /// What to add to a cell's number to get each of those neighbours.
    offsets: [[u32; 4]; 32],
}

static STEPS: StepTable = {
    let (mut counts, mut offsets) = ([0; 32], [[0; 4]; 32]);
    // A constant cannot use `for`, so one counter runs through every direction of every value.
    let mut entry = 0;
    while entry < 32 * 4 {
        let neighbourhood = entry / 4;
        let (side, offset) = [(LEFT, -1), (RIGHT, 1), (UP, -64), (DOWN, 64)][entry % 4];
        if neighbourhood & side != 0 {
            offsets[neighbourhood][counts[neighbourhood] as usize] = offset as u32;
            counts[neighbourhood] += 1;
        }
        entry += 1;
    }
    StepTable { counts, offsets }
};

/// Visits the open neighbours of `frontier`, and lists them in `next`, which has four slots per cell.
/// Returns how many it has listed, and whether any cell of `frontier` was near a target.
#[inline(always)]
pub fn expand(
    strips: &mut Strips<'_>,
    frontier: &[u32],
    next: &mut [u32],
    target_blocks: TargetBlocks<'_>,
) -> (usize, bool) {
    let (mut count, mut is_near) = (0, false);
    for &cell in frontier {
        is_near |= target_blocks.is_near(cell);
        if let 1..63 = cell % 64 {
            let neighbourhood = strips.visit_neighbours(cell);
            let neighbours = STEPS.offsets[neighbourhood].map(|offset| cell.wrapping_add(offset));
            next[count..count + 4].copy_from_slice(&neighbours);
            count += usize::from(STEPS.counts[neighbourhood]);
        } else {
            // At the edge of a strip, one neighbour is in the strip beside it.
            for direction in Direction::ALL {
                let neighbour = strips.neighbour(cell, direction);
                next[count] = neighbour;
                count += usize::from(strips.is_open(neighbour));
                strips.visit(neighbour);
            }
        }
    }
    (count, is_near)
}
