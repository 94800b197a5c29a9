//! The two answers that can be as long as the maze is large. `write!` would take longer over them
//! than the search does, so they are put together in a buffer by hand.

use crate::grid::Route;
use crate::search::Distances;
use std::hint::select_unpredictable;
use std::io::{self, Write};

const NUMBERS_A_PIECE: usize = 256;
const BUFFER: usize = 32 << 10;

pub fn write_letters(route: &Route, out: &mut dyn Write) -> io::Result<()> {
    let mut letters = [0; BUFFER];
    let mut length = 0;
    for &(step, times) in route.runs() {
        if length + 256 > BUFFER {
            out.write_all(&letters[..std::mem::take(&mut length)])?;
        }
        // Most runs are short, and filling a fixed length takes one instruction.
        let filled =
            if times <= 16 { &mut letters[length..][..16] } else { &mut letters[length..][..256] };
        filled.fill(step.letter());
        length += usize::from(times);
    }
    out.write_all(&letters[..length])
}

/// With one blank between them.
pub fn write_distances(row: &[u32], out: &mut dyn Write) -> io::Result<()> {
    for (index, piece) in row.chunks(NUMBERS_A_PIECE).enumerate() {
        let mut text = [0; NUMBERS_A_PIECE * 11 + 8];
        let mut length = 0;
        for &moves in piece {
            text[length] = b' ';
            length += 1;
            if moves.wrapping_add(1) > 100_000_000 {
                length += io::Write::write(&mut &mut text[length..], moves.to_string().as_bytes())?;
                continue;
            }
            // Walls come at random, so both forms are made, and one is picked with no branch.
            let (bytes, count) = select_unpredictable(
                moves == Distances::NONE,
                (u64::from_le_bytes(*b"-1      "), 2),
                digits(moves),
            );
            text[length..][..8].copy_from_slice(&bytes.to_le_bytes());
            length += count;
        }
        out.write_all(&text[usize::from(index == 0)..length])?;
    }
    Ok(())
}

/// The text of a number of up to eight digits, the first in the lowest byte, and its length.
#[inline(always)]
fn digits(number: u32) -> (u64, usize) {
    let [high, low] = [number / 10_000 % 10_000, number % 10_000]
        .map(|four| u64::from(FOUR_DIGITS[four as usize]));
    let eight = high | low << 32;
    let zeros = (eight | 1 << 56).trailing_zeros() / 8;
    ((eight | u64::from_le_bytes([b'0'; 8])) >> (8 * zeros), 8 - zeros as usize)
}

/// The digits of each number below 10,000, one to a byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let (mut table, mut number) = ([0; 10_000], 0);
    while number < 10_000 {
        table[number as usize] = (number / 1000)
            | (number / 100 % 10) << 8
            | (number / 10 % 10) << 16
            | (number % 10) << 24;
        number += 1;
    }
    table
};
