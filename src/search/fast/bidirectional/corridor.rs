//! Follows a corridor from bend to bend, when the frontier is a single cell.
//!
//! Each cell that it passes has just one way on and is far from the targets, so BFS would have
//! done the same, a level at a time.

use super::strips::{BLOCK, DOWN, HERE, LEFT, RIGHT, Strips, UP, bit_of, is_at_edge, word_of};
use super::targets::TargetBlocks;
use super::trace::DistanceBits;
use crate::grid::Direction;
use crate::search::fast::bits::widen;
use crate::support::bits::low_bits;

/// A straight piece of corridor that has been crossed.
struct Stretch {
    /// The first cell beyond it.
    next: u32,
    /// The moves to that cell.
    moves: u32,
}

/// Moves `frontier` on to a fork or a dead end, or until `budget` is spent.
/// Returns its new distance.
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
        let ways_on = strips.neighbourhood(cell) & !HERE;
        let stretch = match ways_on {
            UP => along(strips, distance_bits, cell, moves, Direction::Up),
            DOWN => along(strips, distance_bits, cell, moves, Direction::Down),
            LEFT => along(strips, distance_bits, cell, moves, Direction::Left),
            RIGHT => along(strips, distance_bits, cell, moves, Direction::Right),
            // There is no way on, or there are several.
            _ => break,
        };
        if !strips.is_open(stretch.next) {
            break;
        }
        cell = stretch.next;
        moves += stretch.moves as usize;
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
) -> Stretch {
    let stretch = match direction {
        Direction::Up | Direction::Down => along_column(strips, cell, direction),
        Direction::Left | Direction::Right => along_row(strips, cell, direction),
    };
    distance_bits.record_line(cell, direction, stretch.moves, moves);
    stretch
}

/// Crosses the straight cells of one word: those with walls above and below.
#[inline(always)]
fn along_row(strips: &mut Strips<'_>, cell: u32, direction: Direction) -> Stretch {
    let word = word_of(cell);
    let bit = bit_of(cell);
    let straight = strips.words[word] & !strips.words[word - 1] & !strips.words[word + 1];
    // Shift `cell` to one end of the word, and count the ones from that end.
    let length = if direction == Direction::Left {
        (straight << (63 - bit)).leading_ones()
    } else {
        (straight >> bit).trailing_ones()
    };
    if length == 1 {
        strips.visit(cell);
        return Stretch { next: strips.neighbour(cell, direction), moves: 1 };
    }
    let last = if direction == Direction::Left { cell + 1 - length } else { cell + length - 1 };
    let leftmost = cell.min(last);
    strips.words[word] &= !(low_bits(length) << bit_of(leftmost));
    Stretch { next: strips.neighbour(last, direction), moves: length }
}

/// Crosses the straight cells of one block: those with walls to the left and right.
#[inline(always)]
fn along_column(strips: &mut Strips<'_>, cell: u32, direction: Direction) -> Stretch {
    let word = word_of(cell);
    let column = 1 << bit_of(cell);
    strips.visit(cell);
    // At the edge of a strip, one side is in another word, unless it is the maze's left border.
    let is_in_first_column = column == 1 && word < strips.height;
    let shows_both_sides = !is_at_edge(cell) || is_in_first_column;
    let block_start = word / BLOCK * BLOCK;
    let block_end = strips.words.len().min(block_start + BLOCK);
    let passed = if !shows_both_sides {
        0
    } else if direction == Direction::Up {
        pass_straight(&mut strips.words[block_start..word], column, direction)
    } else {
        pass_straight(&mut strips.words[word + 1..block_end], column, direction)
    };
    let moves = passed + 1;
    let next = if direction == Direction::Up { cell - 64 * moves } else { cell + 64 * moves };
    Stretch { next, moves }
}

/// Visits the bit `column` of each row for as long as it has walls on both sides, and counts the
/// rows. Going up, it begins with the last row.
#[inline(always)]
fn pass_straight(rows: &mut [u64], column: u64, direction: Direction) -> u32 {
    // A corridor that enters a block is likely to cross all of it.
    let has_just_entered = rows.len() == BLOCK - 1;
    if has_just_entered && is_straight_throughout(rows, column) {
        for row in rows.iter_mut() {
            *row ^= column;
        }
        return rows.len() as u32;
    }

    let with_sides = widen(column);
    let mut passed = 0;
    while passed < rows.len() {
        let index = if direction == Direction::Up { rows.len() - 1 - passed } else { passed };
        if rows[index] & with_sides != column {
            break;
        }
        rows[index] ^= column;
        passed += 1;
    }
    passed as u32
}

/// With no early return, the compiler checks several rows at once with vector instructions.
#[inline(always)]
fn is_straight_throughout(rows: &[u64], column: u64) -> bool {
    let mut differing = 0;
    for row in rows {
        differing |= row ^ column;
    }
    differing & widen(column) == 0
}
