//! A lone walker in a corridor has nobody to keep in step with, so it runs.
//!
//! It crosses the straight part of a word at once, and a straight shaft a block of rows at once.
//! Each cell that it passes has just one way on and is far from the targets, so BFS would have
//! done the same, a level at a time.

use super::strips::{BLOCK, Strips};
use super::targets::Targets;
use crate::grid::Direction;

/// Values of `Strips::ways` for an unvisited cell with one way on.
const LEFT: u64 = 0b00011;
const RIGHT: u64 = 0b00110;
const UP: u64 = 0b01010;
const DOWN: u64 = 0b10010;

/// Moves `walker` on to a fork or a dead end, or until `steps` are spent. Returns the moves made.
#[inline(always)]
pub fn follow(
    strips: &mut Strips,
    targets: &Targets,
    walker: &mut u32,
    steps: &mut usize,
) -> usize {
    let (mut cell, mut moves, mut left): (u32, usize, usize) = (*walker, 0, *steps);
    while left > 0 && !targets.are_near(cell) {
        left -= 1;
        let (word, place): (usize, u32) = (cell as usize / 64, cell % 64);
        let &[above, own, below] = &strips.words[word - 1..word + 2] else { break };
        let straight: u64 = own & !above & !below;
        let (next, passed): (u32, u64) = match strips.ways(cell) {
            UP => shaft(strips, cell, Direction::Up),
            DOWN => shaft(strips, cell, Direction::Down),
            LEFT if place > 0 => {
                let length: u32 = ((straight & own << 1) << (63 - place)).leading_ones();
                (cell - length, !(!0 << length) << (place + 1 - length))
            }
            RIGHT if place < 63 => {
                let length: u32 = ((straight & own >> 1) >> place).trailing_ones();
                (cell + length, !(!0 << length) << place)
            }
            LEFT => (strips.neighbour(cell, Direction::Left), 1),
            RIGHT => (strips.neighbour(cell, Direction::Right), 1 << 63),
            _ => break,
        };
        strips.words[word] = own & !passed;
        moves += if next % 64 == place { next.abs_diff(cell) / 64 } else { passed.count_ones() }
            as usize;
        cell = next;
    }
    (*walker, *steps) = (cell, left);
    moves
}

/// One step up or down; or, from the first row of a block that is straight, to its last.
#[inline(always)]
fn shaft(strips: &mut Strips, cell: u32, way: Direction) -> (u32, u64) {
    let (word, own): (usize, u64) = (cell as usize / 64, 1 << (cell % 64));
    let entrance: usize = if way == Direction::Down { 0 } else { BLOCK - 1 };
    let mut rows: u32 = 1;
    if word % BLOCK == entrance
        && let 1..63 = cell % 64
        && let Some(block) = strips.words[word - entrance..].first_chunk_mut::<BLOCK>()
        && block.iter().fold(0, |odd: u64, bits: &u64| odd | bits ^ own)
            & (own << 1 | own | own >> 1)
            == 0
    {
        block.iter_mut().for_each(|bits: &mut u64| *bits &= !own);
        block[BLOCK - 1 - entrance] |= own;
        rows = BLOCK as u32 - 1;
    }
    (if way == Direction::Down { cell + 64 * rows } else { cell - 64 * rows }, own)
}
