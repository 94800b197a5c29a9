//! Inputs of several cases, in orders that show what one case leaves behind for a later one.

use super::random::{allowed_case, as_many_as_fit, random_case};
use crate::problem::Case;
use crate::stress::generator::Generator;
use std::cmp::Reverse;

/// One for each case of a rising or falling input. `random.rs` says what a spread is.
const SPREADS: [usize; 6] = [2, 4, 6, 9, 13, 18];
const TINY_SPREAD: usize = 3;
const ROOMY_SPREAD: usize = 12;
/// A byte that counts the cases comes round after 256 of them, or after 255 if it skips 0.
const BYTE_PERIODS: [usize; 2] = [256, 255];

/// The same cases tell more in one order than in another: a larger case meets cells that were never
/// set, and a smaller one meets those of the case before it.
pub fn rising_or_falling(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    if generator.most_cases(generator.smallest) == 1 {
        return None;
    }
    let mut cases = Vec::new();
    for spread in SPREADS {
        cases.extend(case_with_spread(generator, spread));
    }
    generator.random.shuffle(&mut cases);
    let mut cases = as_many_as_fit(generator, cases)?;
    match turn % 3 {
        0 => cases.sort_by_key(Case::cells),
        1 => cases.sort_by_key(|case| Reverse(case.cells())),
        // Up and down, as shuffled.
        _ => {}
    }
    Some(cases)
}

/// Tiny cases, and a roomy one each time a byte would come round. A solution that marks its visits
/// with the number of the case then finds marks that it takes for its own.
pub fn more_than_a_byte(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let period = BYTE_PERIODS[turn % BYTE_PERIODS.len()];
    if generator.most_cases(generator.smallest) < period {
        return None;
    }
    let tiny = case_with_spread(generator, TINY_SPREAD)?;
    let roomy = case_with_spread(generator, ROOMY_SPREAD)?;
    let mut cases = vec![tiny; period + 1];
    // The last case meets the marks of the first. The one before it meets cells never marked.
    cases[0] = roomy.clone();
    cases[period - 1] = case_with_spread(generator, ROOMY_SPREAD)?;
    cases[period] = roomy;
    as_many_as_fit(generator, cases)
}

fn case_with_spread(generator: &mut Generator<'_>, spread: usize) -> Option<Case> {
    allowed_case(generator, |generator| random_case(generator, spread))
}
