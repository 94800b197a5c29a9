//! Sequences that go from bold cuts to timid ones, by halving.

use crate::problem::Span;
use std::iter;
use std::ops::Range;

/// Numbers of the range between 0 and `number`, the nearest to 0 first. For 20: 0, 10, 15, 18, 19.
pub fn nearer_zero(number: i64, span: Span) -> impl Iterator<Item = i64> {
    let distance = number.abs_diff(span.clamp(0));
    halvings(distance).map(move |by| {
        if number >= 0 {
            number.saturating_sub_unsigned(by)
        } else {
            number.saturating_add_unsigned(by)
        }
    })
}

/// `0..count` whole, then in halves, and so on. For 4: 0..4, 0..2, 2..4, 0..1, 1..2, 2..3, 3..4.
pub fn pieces(count: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(count as u64).flat_map(move |length| pieces_of_length(count, length as usize))
}

/// Like `pieces`, but at most half of the lines go at once, so at least one is left.
pub fn runs_of_lines(count: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(count as u64 / 2).flat_map(move |length| pieces_of_length(count, length as usize))
}

/// The last piece may be shorter.
fn pieces_of_length(count: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(length).map(move |first| first..count.min(first + length))
}

/// For 20: 20, 10, 5, 2, 1.
pub fn halvings(first: u64) -> impl Iterator<Item = u64> {
    iter::successors(Some(first), |number| Some(number / 2)).take_while(|&number| number > 0)
}
