//! How large each random input is, and which mistake it is aimed at. Both follow from its number.
//!
//! A spread is the range of a random side: with a smallest side of 2, a spread of 60 gives 2 to 61.

use crate::grid::Sides;
use crate::problem::Problem;
use crate::stress::mistakes::UsualMistake;

/// With a spread of 1, every case would have the same size.
pub const LEAST_SPREAD: usize = 2;

/// One input in this many may be much larger than the others.
const LARGE_INPUT_PERIOD: usize = 25;
/// How far the spread has grown by the last input: as a rule, for a large input, and with layers.
const USUAL_GROWTH: usize = 60;
const LARGE_GROWTH: usize = 300;
const GROWTH_WITH_LAYERS: usize = 12;
/// Most mistakes with walls show on sides of about 10, so the spread soon grows that far.
const EARLY_GROWTH: usize = 8;
/// If a search also tracks keys or fire, its mistakes may show only on a fairly long route.
/// So a problem with a rule or a reference gets these in turn, from the first input on.
const GROWTHS_WITH_RULES: [usize; 5] = [4, 8, 13, 20, 28];

/// One input in this many is aimed at no mistake, for the mistakes that we have not thought of.
const UNAIMED_INPUT_PERIOD: usize = 3;
/// From this spread on, it takes too long to draw many cases and choose one.
const SPREAD_TOO_LARGE_TO_AIM: usize = 60;

/// How far the spread of input `number` is above `LEAST_SPREAD`, if `wanted` inputs are made in all.
pub fn growth(problem: &Problem, number: usize, wanted: usize) -> usize {
    let is_large_input = is_last_of_every(LARGE_INPUT_PERIOD, number);
    let full_growth = if problem.format().has_layers() {
        GROWTH_WITH_LAYERS
    } else if is_large_input {
        LARGE_GROWTH
    } else {
        USUAL_GROWTH
    };
    let late = late_growth(problem, full_growth, number, wanted);
    if problem.is_only_about_walls() {
        let early = number.isqrt().min(EARLY_GROWTH);
        return early.max(late);
    }
    let in_turn = GROWTHS_WITH_RULES[number % GROWTHS_WITH_RULES.len()];
    let early = in_turn.min(number).min(full_growth);
    // Late growth for all would leave no small cases, and some mistakes show only in those.
    if is_large_input { early.max(late) } else { early }
}

/// Grows as the cube of the progress: halfway through the inputs, it is an eighth of the full growth.
fn late_growth(problem: &Problem, full_growth: usize, number: usize, wanted: usize) -> usize {
    let Sides { layers, rows, cols } = problem.constraints().largest;
    let longest_side = layers.max(rows).max(cols);
    let progress = (number as f64 / wanted as f64).min(1.0);
    (full_growth.min(longest_side) as f64 * progress.powi(3)) as usize
}

/// The mistakes take turns. With A, B and C, the inputs 0 to 6 get A, B, none, C, A, none and B.
pub fn mistake_to_expose<'m, 'p>(
    mistakes: &'m [UsualMistake<'p>],
    number: usize,
    spread: usize,
) -> Option<&'m UsualMistake<'p>> {
    let is_unaimed = is_last_of_every(UNAIMED_INPUT_PERIOD, number);
    if mistakes.is_empty() || is_unaimed || spread >= SPREAD_TOO_LARGE_TO_AIM {
        return None;
    }
    let unaimed_so_far = number / UNAIMED_INPUT_PERIOD;
    let turn = number - unaimed_so_far;
    Some(&mistakes[turn % mistakes.len()])
}

/// With a period of 3, this is true of 2, 5, 8 and so on.
fn is_last_of_every(period: usize, number: usize) -> bool {
    number % period == period - 1
}
