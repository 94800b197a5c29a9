//! One level of BFS on the bitmap, with no branch that depends on the maze.
//!
//! Which ways are open cannot be predicted, so nothing asks. A cell and its four neighbours make a
//! 5-bit number, and a table has the steps for each. A cell is marked when its walker leaves, so a
//! second walker on it finds no steps in the table.

use super::strips::{DOWN, LEFT, RIGHT, Strips, UP};
use super::targets::Watch;
use crate::grid::Direction;

/// For each value of `Strips::ways`: how many steps there are, and what each adds to the cell.
static STEPS: ([u8; 32], [[u32; 4]; 32]) = {
    let (mut counts, mut steps) = ([0; 32], [[0; 4]; 32]);
    let mut entry = 0;
    while entry < 32 * 4 {
        let ways = entry / 4;
        let (way, step) = [(LEFT, -1), (RIGHT, 1), (UP, -64), (DOWN, 64)][entry % 4];
        if ways & way == way {
            steps[ways][counts[ways] as usize] = step as u32;
            counts[ways] += 1;
        }
        entry += 1;
    }
    (counts, steps)
};

/// Visits `walkers`, lists their neighbours in `next`, which has four places for each, and returns
/// how many there are, and whether a walker was near a target.
#[inline(always)]
pub fn step(
    strips: &mut Strips<'_>,
    walkers: &[u32],
    next: &mut [u32],
    watch: Watch<'_>,
) -> (usize, bool) {
    let (mut count, mut is_near) = (0, false);
    for &cell in walkers {
        is_near |= watch.is_near(cell);
        if let 1..63 = cell % 64 {
            let ways = strips.ways(cell);
            strips.visit(cell);
            next[count..count + 4]
                .copy_from_slice(&STEPS.1[ways].map(|step| cell.wrapping_add(step)));
            count += usize::from(STEPS.0[ways]);
        } else if strips.is_open(cell) {
            // At the edge of a strip, one neighbour is in another.
            for direction in Direction::ALL {
                next[count] = strips.neighbour(cell, direction);
                count += usize::from(strips.is_open(next[count]));
            }
            strips.visit(cell);
        }
    }
    (count, is_near)
}
