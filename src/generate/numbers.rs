//! Random numbers of a range, for a case's header and its cells.
//!
//! Bugs hide at the ends of a range and among small numbers, so most choices lean that way.

use crate::problem::{Case, Format, Span};
use crate::support::random::Random;

/// How far from 0 a small number may be, and a modest one.
const SMALL: i64 = 4;
const MODEST: i64 = 16;

/// Chooses the numbers that do not follow from the grid and its ends, such as `breaks`.
pub fn choose_header_numbers(format: &Format, case: &mut Case, random: &mut Random) {
    for (word, span) in format.layout.ranged_words() {
        case.set_number(word, favoured_in(span, random));
    }
}

/// Every number of the range is equally likely.
pub fn uniform_in(span: Span, random: &mut Random) -> i64 {
    let count = span.high.abs_diff(span.low).saturating_add(1);
    span.low.wrapping_add_unsigned(random.bits() % count)
}

/// Of ten numbers, one is the lowest, one the highest, four are small, two modest,
/// and two anything.
pub fn favoured_in(span: Span, random: &mut Random) -> i64 {
    match random.below(10) {
        0 => span.low,
        1 => span.high,
        2..6 => uniform_in(near_zero(span, SMALL), random),
        6..8 => uniform_in(near_zero(span, MODEST), random),
        _ => uniform_in(span, random),
    }
}

/// The part of `span` within `reach` of its number nearest to 0. With a reach of 4, that is -4..4
/// of -99..99, and 10..14 of 10..99.
fn near_zero(span: Span, reach: i64) -> Span {
    let centre = span.clamp(0);
    let low = span.clamp(centre.saturating_sub(reach));
    let high = span.clamp(centre.saturating_add(reach));
    Span { low, high }
}
