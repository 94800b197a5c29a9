//! Writes what an output can hold by the million: numbers, a route's letters, and the distances.
//!
//! Numbers are formatted by hand. With `write!`, `{distances}` and `--route coords` take about
//! twice as long.

use crate::grid::{Point, Route};
use crate::search::Distances;
use std::hint::select_unpredictable;
use std::io::{self, Write};

const LETTERS_PER_WRITE: usize = 1024;
/// A route keeps the length of each straight run in a byte.
const LONGEST_RUN: usize = u8::MAX as usize;
/// One instruction can store this many letters.
const SHORT_RUN: usize = 16;
const NUMBERS_PER_WRITE: usize = 256;
/// A blank and ten digits.
const BYTES_PER_NUMBER: usize = 11;

/// The largest number that `digits` can write.
const EIGHT_NINES: u32 = 99_999_999;

#[inline(always)]
pub fn write_number(number: i64, out: &mut impl Write) -> io::Result<()> {
    if !(0..=i64::from(EIGHT_NINES)).contains(&number) {
        return write!(out, "{number}");
    }
    let (bytes, count) = digits(number as u32);
    out.write_all(&bytes.to_le_bytes()[..count])
}

pub fn write_letters(route: &Route, out: &mut impl Write) -> io::Result<()> {
    // Most runs are short, and a call to write each would cost more than its letters.
    let mut letters = [0; LETTERS_PER_WRITE + LONGEST_RUN];
    let mut length = 0;
    for &(step, times) in route.runs() {
        let times = usize::from(times);
        if times <= SHORT_RUN {
            // It is quicker to fill a fixed length. The next run overwrites the spare letters.
            letters[length..][..SHORT_RUN].fill(step.letter());
        } else {
            letters[length..][..times].fill(step.letter());
        }
        length += times;
        if length >= LETTERS_PER_WRITE {
            out.write_all(&letters[..length])?;
            length = 0;
        }
    }
    out.write_all(&letters[..length])
}

pub fn write_sizes(sizes: &[usize], out: &mut impl Write) -> io::Result<()> {
    for (index, &size) in sizes.iter().enumerate() {
        if index > 0 {
            out.write_all(b" ")?;
        }
        write_number(size as i64, out)?;
    }
    Ok(())
}

/// One row of `{distances 0}`, in which a wall has a text of its own.
pub fn write_distances_and_walls(
    distances: &Distances,
    row: usize,
    wall_text: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    for (col, &moves) in distances.row(row).iter().enumerate() {
        if col > 0 {
            out.write_all(b" ")?;
        }
        if moves != Distances::NONE {
            write_number(moves.into(), out)?;
        } else if distances.grid.is_open(Point { row, col }) {
            out.write_all(b"-1")?;
        } else {
            out.write_all(wall_text.as_bytes())?;
        }
    }
    Ok(())
}

/// Writes the numbers with one blank between them.
pub fn write_distances(row: &[u32], out: &mut impl Write) -> io::Result<()> {
    // Each number is written after a blank, and the row's first blank is skipped.
    let mut skipped = 1;
    for numbers in row.chunks(NUMBERS_PER_WRITE) {
        let mut text = [0; NUMBERS_PER_WRITE * BYTES_PER_NUMBER];
        let mut length = 0;
        for &moves in numbers {
            text[length] = b' ';
            length += 1;
            // `NONE` is the largest `u32`, so adding 1 wraps it round to 0.
            let has_nine_digits = moves.wrapping_add(1) > EIGHT_NINES + 1;
            if has_nine_digits {
                write!(&mut text[length..], "{moves}")?;
                length += moves.ilog10() as usize + 1;
                continue;
            }
            // Walls are unpredictable, so both texts are made, and one is picked without a branch.
            let minus_one = (u64::from_le_bytes(*b"-1      "), 2);
            let (bytes, count) =
                select_unpredictable(moves == Distances::NONE, minus_one, digits(moves));
            text[length..][..8].copy_from_slice(&bytes.to_le_bytes());
            length += count;
        }
        out.write_all(&text[skipped..length])?;
        skipped = 0;
    }
    Ok(())
}

/// The text of a number of up to eight digits, the first in the lowest byte, and its length.
/// For 507 the eight bytes are first 0 0 0 0 0 5 0 7, and then the leading zeros are shifted out.
#[inline(always)]
fn digits(number: u32) -> (u64, usize) {
    let first_four = u64::from(FOUR_DIGITS[(number / 10_000 % 10_000) as usize]);
    let last_four = u64::from(FOUR_DIGITS[(number % 10_000) as usize]);
    let all_eight = first_four | last_four << 32;
    // The extra bit keeps the last digit from being counted, so that zero is written as `0`.
    let leading_zeros = (all_eight | 1 << 56).trailing_zeros() / 8;
    let ascii = all_eight | u64::from_le_bytes([b'0'; 8]);
    (ascii >> (8 * leading_zeros), 8 - leading_zeros as usize)
}

/// The four digits of each number below 10,000, one per byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < 10_000 {
        let digits = [number / 1000, number / 100 % 10, number / 10 % 10, number % 10];
        table[number] = u32::from_le_bytes([
            digits[0] as u8,
            digits[1] as u8,
            digits[2] as u8,
            digits[3] as u8,
        ]);
        number += 1;
    }
    table
};
