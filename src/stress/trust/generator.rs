//! A generator that ignores its seed would turn a test of 500 inputs into a test of one.

use crate::judge::Program;
use crate::problem::Problem;
use crate::stress::inputs::Inputs;
use crate::stress::source::Source;
use crate::support::error::{Error, Result};
use std::ops::Range;

/// Two seeds may give one input by chance. So we try this many, even if the user asks for fewer.
const FEWEST_SEEDS: u64 = 20;
/// So many runs in a row do not print the same by chance.
const RUNS_IN_A_ROW: usize = 6;
/// We make this many inputs ourselves, to see whether the problem has more than one.
const OWN_INPUTS: usize = 50;
const HINT: &str = "the seed is its first argument: use it as in `srand(atoi(argv[1]))` or \
    `random.seed(int(sys.argv[1]))`";

/// `seeds` are those that the search will use.
pub fn try_generator(generator: &Program<'_>, seeds: Range<u64>, problem: &Problem) -> Result<()> {
    let wants_one_input = seeds.end - seeds.start <= 1;
    if wants_one_input || uses_seed(generator, seeds)? || has_only_one_input(problem)? {
        return Ok(());
    }
    let error = Error::new("it prints the same input for every seed, so there is no verdict");
    Err(error.hint(HINT).within("the generator (--generator)"))
}

fn uses_seed(generator: &Program<'_>, seeds: Range<u64>) -> Result<bool> {
    let first_seed = seeds.start;
    let first_input = generator.generate(first_seed)?;
    let end = seeds.end.max(first_seed.saturating_add(FEWEST_SEEDS));
    for seed in first_seed + 1..end {
        let input = generator.generate(seed)?;
        if input != first_input {
            // With `srand(time(0))` the input changes once a second, but for all seeds alike.
            return Ok(!keeps_printing(generator, first_seed, &input)?);
        }
    }
    Ok(false)
}

fn keeps_printing(generator: &Program<'_>, seed: u64, input: &[u8]) -> Result<bool> {
    for _ in 0..RUNS_IN_A_ROW {
        if generator.generate(seed)? != input {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the problem allows just one input, as it may under `sides = 1..1`. False if we know too
/// little of the problem to make inputs for it.
fn has_only_one_input(problem: &Problem) -> Result<bool> {
    let seed = 1;
    let Ok(mut inputs) = Inputs::new(problem, seed, OWN_INPUTS) else { return Ok(false) };
    let Some(first) = inputs.next_trial()? else { return Ok(false) };
    while let Some(trial) = inputs.next_trial()? {
        if trial.input != first.input {
            return Ok(false);
        }
    }
    Ok(true)
}
