//! Leaps: when every walker faces a straight corridor, all cross the shortest one in a single step.
//!
//! The cells leapt over have walls on both sides and hold no target, so nothing could have
//! happened there. They stay unvisited, shut in by the visited cells at either end.

use super::strips::Strips;
use super::targets::Targets;
use crate::grid::Direction;

/// A try looks this much further than it has come, so looking never costs much more than it saves.
const LOOK_AHEAD: usize = 256;
/// With more walkers than this, one is nearly always at a bend.
const MOST_WALKERS: usize = 64;
/// Rows of a vertical corridor that are checked at once.
const BLOCK: usize = 32;

/// Moves all walkers on by the same number of moves, at most `limit`, and returns it.
#[inline(always)]
pub fn leap(strips: &mut Strips, walkers: &mut [u32], targets: &Targets, limit: usize) -> usize {
    let mut headings: [Direction; MOST_WALKERS] = [Direction::Up; MOST_WALKERS];
    let mut total: usize = 0;
    while walkers.len() <= MOST_WALKERS {
        let mut length: usize = (LOOK_AHEAD + total).min(limit - total);
        for (&walker, heading) in walkers.iter().zip(&mut headings) {
            let Some(way) = only_way(strips, walker as usize) else { return total };
            let straight: usize = match way {
                Direction::Up | Direction::Down => {
                    measure_shaft(strips, targets, walker as usize, way, length)
                }
                Direction::Left | Direction::Right => {
                    measure_gallery(strips, targets, walker as usize, way, length)
                }
            };
            // The walker lands on the last straight cell, and takes it from there.
            (length, *heading) = (length.min(straight.saturating_sub(1)), way);
            if length == 0 {
                return total;
            }
        }
        for (walker, heading) in walkers.iter_mut().zip(headings) {
            let cell: usize = *walker as usize;
            strips.visit(cell);
            strips.visit(strips.ahead(cell, heading, length - 1));
            *walker = strips.ahead(cell, heading, length) as u32;
        }
        total += length;
    }
    total
}

#[inline(always)]
fn only_way(strips: &Strips, cell: usize) -> Option<Direction> {
    let mut ways = Direction::ALL
        .into_iter()
        .filter(|&way: &Direction| strips.is_open(strips.ahead(cell, way, 1)));
    ways.next().filter(|_| ways.next().is_none())
}

/// Counts the straight cells up or down from `cell`, itself included, until past `enough`.
#[inline(always)]
fn measure_shaft(
    strips: &Strips,
    targets: &Targets,
    cell: usize,
    way: Direction,
    enough: usize,
) -> usize {
    let (word, own): (usize, u64) = (cell / 64, 1 << (cell % 64));
    let beside: usize = match cell % 64 {
        0 => strips.ahead(cell, Direction::Left, 1),
        63 => strips.ahead(cell, Direction::Right, 1),
        _ => 0,
    };
    // Whether `rows` cells, `skipped` rows on, are open with walls on both sides.
    let are_straight = |skipped: usize, rows: usize| -> bool {
        let differences = |word: usize, watched: u64, wanted: u64| -> u64 {
            let top: usize = if way == Direction::Down {
                word + skipped
            } else {
                (word + 1).wrapping_sub(skipped + rows)
            };
            let block: Option<&[u64]> =
                strips.words.get(top..).and_then(|rest: &[u64]| rest.get(..rows));
            block.map_or(!0, |block: &[u64]| {
                block.iter().fold(0, |all: u64, bits: &u64| all | bits ^ wanted) & watched
            })
        };
        differences(word, own << 1 | own | own >> 1, own) == 0
            && (beside < 64 || differences(beside / 64, 1 << (beside % 64), 0) == 0)
    };
    let mut count: usize = 0;
    while count <= enough && are_straight(count, BLOCK) {
        count += BLOCK;
    }
    while count <= enough && are_straight(count, 1) {
        count += 1;
    }
    let (first, last): (usize, usize) =
        if way == Direction::Down { (word, word + count) } else { (word - count, word) };
    if targets.watches_any(first, last) { 0 } else { count }
}

/// Counts the straight cells left or right from `cell`, itself included, until past `enough`.
#[inline(always)]
fn measure_gallery(
    strips: &Strips,
    targets: &Targets,
    mut cell: usize,
    way: Direction,
    enough: usize,
) -> usize {
    let mut count: usize = 0;
    while count <= enough && strips.is_open(cell) && !targets.watches(cell / 64) {
        let (word, place): (usize, usize) = (cell / 64, cell % 64);
        let straight: u64 = strips.words[word] & !strips.words[word - 1] & !strips.words[word + 1];
        let (cells, room): (usize, usize) = match way {
            Direction::Right => ((straight >> place).trailing_ones() as usize, 64 - place),
            _ => ((straight << (63 - place)).leading_ones() as usize, place + 1),
        };
        count += cells;
        if cells < room {
            break;
        }
        cell = strips.ahead(cell, way, cells);
    }
    count
}
