//! A lone walker in a corridor has nobody to keep in step with, so it runs from bend to bend.
//!
//! Each cell that it passes has just one way on and is far from the targets, so BFS would have
//! done the same, a level at a time.

use super::strips::{BLOCK, DOWN, LEFT, RIGHT, Strips, UP};
use super::targets::Watch;
use super::trail::Trail;
use crate::grid::Direction;

/// Moves `walker` on to a fork or a dead end, or until `budget` is spent. Returns its moves there.
#[inline(always)]
pub fn follow(
    strips: &mut Strips<'_>,
    trail: &mut Trail<'_>,
    watch: Watch<'_>,
    walker: &mut u32,
    mut moves: usize,
    budget: &mut usize,
) -> usize {
    let mut cell = *walker;
    while *budget > 0 && !watch.is_near(cell) {
        debug_assert!(cell == *walker || strips.is_open(cell), "a corridor leads on to a new cell");
        let (next, length) = match strips.ways(cell) {
            UP => along(strips, trail, cell, moves, Direction::Up),
            DOWN => along(strips, trail, cell, moves, Direction::Down),
            LEFT => along(strips, trail, cell, moves, Direction::Left),
            RIGHT => along(strips, trail, cell, moves, Direction::Right),
            _ => break,
        };
        if !strips.is_open(next) {
            break;
        }
        (cell, moves) = (next, moves + length as usize);
        *budget -= 1;
    }
    *walker = cell;
    moves
}

/// Inlined four times over, so that each copy knows its `way`.
#[inline(always)]
fn along(
    strips: &mut Strips<'_>,
    trail: &mut Trail<'_>,
    cell: u32,
    moves: usize,
    way: Direction,
) -> (u32, u32) {
    let (next, length) = match way {
        Direction::Up | Direction::Down => along_shaft(strips, cell, way),
        Direction::Left | Direction::Right => along_row(strips, cell, way),
    };
    trail.note_line(cell, way, length, moves);
    (next, length)
}

/// Crosses the straight cells of one word. Returns the cell beyond them, and the moves to it.
#[inline(always)]
fn along_row(strips: &mut Strips<'_>, cell: u32, way: Direction) -> (u32, u32) {
    let (word, place) = (cell as usize / 64, cell % 64);
    let straight = strips.words[word] & !strips.words[word - 1] & !strips.words[word + 1];
    let cells = match way {
        Direction::Left => (straight << (63 - place)).leading_ones(),
        _ => (straight >> place).trailing_ones(),
    };
    if cells == 1 {
        strips.visit(cell);
        return (strips.neighbour(cell, way), 1);
    }
    let last = if way == Direction::Left { cell + 1 - cells } else { cell + cells - 1 };
    strips.words[word] &= !(!0 >> (64 - cells) << (cell.min(last) % 64));
    (strips.neighbour(last, way), cells)
}

/// Crosses the straight cells of one block. Returns the cell beyond them, and the moves to it.
#[inline(always)]
fn along_shaft(strips: &mut Strips<'_>, cell: u32, way: Direction) -> (u32, u32) {
    let (word, own) = (cell as usize / 64, 1 << (cell % 64));
    strips.visit(cell);
    // At the edge of a strip, the words do not show both sides.
    let is_clear = matches!(cell % 64, 1..63) || own == 1 && word < strips.height;
    let block = word / BLOCK * BLOCK..strips.words.len().min((word / BLOCK + 1) * BLOCK);
    let passed = match way {
        _ if !is_clear => 0,
        Direction::Up => pass_straight(&mut strips.words[block.start..word], own, true),
        _ => pass_straight(&mut strips.words[word + 1..block.end], own, false),
    };
    let moves = passed + 1;
    (if way == Direction::Up { cell - 64 * moves } else { cell + 64 * moves }, moves)
}

/// Visits the bit `own` of each row for as long as it has walls on both sides, and counts the rows.
#[inline(always)]
fn pass_straight(rows: &mut [u64], own: u64, backward: bool) -> u32 {
    let sides = own << 1 | own | own >> 1;
    // A walker that has come to a block's first row is likely to cross it all, and vectors check that.
    if rows.len() == BLOCK - 1 && rows.iter().fold(0, |odd, row| odd | row ^ own) & sides == 0 {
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
