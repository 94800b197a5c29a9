//! Follows a corridor from bend to bend, when the frontier is a single cell.
//!
//! Each cell that it passes has just one way on and is far from the targets, so BFS would have
//! done the same, a level at a time.

use super::strips::{BLOCK, DOWN, HERE, LEFT, RIGHT, Strips, UP};
use super::targets::TargetBlocks;
use super::trace::DistanceBits;
use crate::grid::Direction;

/// Moves `frontier` on to a fork or a dead end, or until `budget` is spent. Returns its new distance.
#[inline(always)]
pub fn follow(
    strips: &mut Strips<'_>,
    distance_bits: &mut DistanceBits<'_>,
    target_blocks: TargetBlocks<'_>,
    frontier: &mut u32,
    mut moves: usize,
    budget: &mut usize,
) -> usize {
    let mut cell = *frontier;
    // A straight run is found among the open cells, and it starts with this one.
    strips.reopen(cell);
    while *budget > 0 && !target_blocks.is_near(cell) {
        let (next, length) = match strips.neighbourhood(cell) & !HERE {
            UP => along(strips, distance_bits, cell, moves, Direction::Up),
            DOWN => along(strips, distance_bits, cell, moves, Direction::Down),
            LEFT => along(strips, distance_bits, cell, moves, Direction::Left),
            RIGHT => along(strips, distance_bits, cell, moves, Direction::Right),
            _ => break,
        };
        if !strips.is_open(next) {
            break;
        }
        (cell, moves) = (next, moves + length as usize);
        *budget -= 1;
    }
    strips.visit(cell);
    *frontier = cell;
    moves
}

/// Inlined four times over, so that each copy knows its `direction`.
#[inline(always)]
fn along(
    strips: &mut Strips<'_>,
    distance_bits: &mut DistanceBits<'_>,
    cell: u32,
    moves: usize,
    direction: Direction,
) -> (u32, u32) {
    let (next, length) = match direction {
        Direction::Up | Direction::Down => along_column(strips, cell, direction),
        Direction::Left | Direction::Right => along_row(strips, cell, direction),
    };
    distance_bits.record_line(cell, direction, length, moves);
    (next, length)
}

/// Crosses the straight cells of one word. Returns the cell beyond them, and the moves to it.
#[inline(always)]
fn along_row(strips: &mut Strips<'_>, cell: u32, direction: Direction) -> (u32, u32) {
    let (word, bit) = (cell as usize / 64, cell % 64);
    let straight = strips.words[word] & !strips.words[word - 1] & !strips.words[word + 1];
    let cells = match direction {
        Direction::Left => (straight << (63 - bit)).leading_ones(),
        _ => (straight >> bit).trailing_ones(),
    };
    if cells == 1 {
        strips.visit(cell);
        return (strips.neighbour(cell, direction), 1);
    }
    let last = if direction == Direction::Left { cell + 1 - cells } else { cell + cells - 1 };
    strips.words[word] &= !(!0 >> (64 - cells) << (cell.min(last) % 64));
    (strips.neighbour(last, direction), cells)
}

/// Crosses the straight cells of one block. Returns the cell beyond them, and the moves to it.
#[inline(always)]
fn along_column(strips: &mut Strips<'_>, cell: u32, direction: Direction) -> (u32, u32) {
    let (word, own) = (cell as usize / 64, 1 << (cell % 64));
    strips.visit(cell);
    // At the edge of a strip, one side is in another word, unless it is the maze's left border.
    let shows_both_sides = matches!(cell % 64, 1..63) || own == 1 && word < strips.height;
    let block = word / BLOCK * BLOCK..strips.words.len().min((word / BLOCK + 1) * BLOCK);
    let passed = match direction {
        _ if !shows_both_sides => 0,
        Direction::Up => pass_straight(&mut strips.words[block.start..word], own, true),
        _ => pass_straight(&mut strips.words[word + 1..block.end], own, false),
    };
    let moves = passed + 1;
    (if direction == Direction::Up { cell - 64 * moves } else { cell + 64 * moves }, moves)
}

/// Visits the bit `own` of each row for as long as it has walls on both sides, and counts the rows.
#[inline(always)]
fn pass_straight(rows: &mut [u64], own: u64, backward: bool) -> u32 {
    let sides = own << 1 | own | own >> 1;
    // A corridor that enters a block is likely to cross all of it. Vector instructions check that.
    if rows.len() == BLOCK - 1
        && rows.iter().fold(0, |differing, row| differing | row ^ own) & sides == 0
    {
        rows.iter_mut().for_each(|row| *row ^= own);
        return BLOCK as u32 - 1;
    }
    let mut passed = 0;
    while let Some(row) =
        rows.get_mut(if backward { rows.len().wrapping_sub(passed + 1) } else { passed })
        && *row & sides == own
    {
        *row ^= own;
        passed += 1;
    }
    passed as u32
}
