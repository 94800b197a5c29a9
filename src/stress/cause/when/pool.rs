//! The random inputs on which a property is tested. They vary in size, shape, limit and number of
//! cases, since any of those may be the true cause of a failure.

use super::properties::moves_without_limit;
use crate::generate::Family;
use crate::generate::lists::random_cell;
use crate::grid::Sides;
use crate::problem::{Case, Problem, Word};
use crate::stress::cause::prober::MAX_PROBE_BYTES;
use crate::stress::generator::Generator;
use crate::stress::mistakes::{UsualMistake, usual_mistakes};
use crate::stress::trial::{Trial, hash_of};
use crate::support::error::Result;
use crate::support::random::Random;
use std::cmp::Reverse;
use std::collections::HashSet;

/// Many are made and few are run, so that there are inputs even with a rare property.
const DRAWS: usize = 1200;
/// How far the sides may vary. Tiny mazes have most of the special cases.
const SPREADS: [usize; 4] = [3, 6, 9, 9];
const SPREADS_WITH_LAYERS: [usize; 4] = [2, 3, 4, 4];
/// Large mazes show a mistake that depends on the size alone, such as an array that is too small.
const LARGE_PERCENT: usize = 8;
const SHORTEST_LARGE_SIDE: usize = 10;
const LONGEST_LARGE_SIDE: usize = 50;
/// At the size of the failing maze, inputs with a property and without it are compared fairly.
const FAILING_SIZE_PERCENT: usize = 20;
const SEVERAL_CASES_PERCENT: usize = 20;
/// A random limit seldom meets the length of the route.
const CLOSE_LIMIT_PERCENT: usize = 40;

/// Random inputs that the problem allows, all different. A reference has not yet answered them.
pub fn random_inputs(problem: &Problem, failing_sides: Sides, seed: u64) -> Vec<Trial> {
    let mut generator = Generator::new(problem, seed);
    let mut seen = HashSet::new();
    let mut inputs = Vec::new();
    for _ in 0..DRAWS {
        let Ok(trial) = random_input(&mut generator, failing_sides) else { continue };
        if trial.input.len() <= MAX_PROBE_BYTES && seen.insert(hash_of(&trial.input)) {
            inputs.push(trial);
        }
    }
    // On most random inputs a rule makes no difference, so those on which it does come first.
    let mistakes = usual_mistakes(problem);
    inputs.sort_by_cached_key(|input| Reverse(mistakes_exposed_by(input, &mistakes)));
    inputs
}

fn mistakes_exposed_by(input: &Trial, mistakes: &[UsualMistake<'_>]) -> usize {
    mistakes.iter().filter(|mistake| mistake.solver.is_wrong_on(&input.cases[0])).count()
}

fn random_input(generator: &mut Generator<'_>, failing_sides: Sides) -> Result<Trial> {
    let mut cases = vec![random_case(generator, failing_sides)?];
    if generator.most_cases(failing_sides) > 1 && generator.random.chance(SEVERAL_CASES_PERCENT) {
        cases.push(random_case(generator, failing_sides)?);
    }
    Trial::new(generator.problem, cases)
}

fn random_case(generator: &mut Generator<'_>, failing_sides: Sides) -> Result<Case> {
    let format = generator.problem.format();
    let spreads = if format.has_layers() { SPREADS_WITH_LAYERS } else { SPREADS };
    let spread = generator.random.pick(&spreads);
    let family = Family::any(&mut generator.random);

    let mut case = if generator.random.chance(LARGE_PERCENT) {
        let sides = generator.sides_between(SHORTEST_LARGE_SIDE, LONGEST_LARGE_SIDE);
        let sides = perhaps_square(sides, &mut generator.random);
        generator.case(family, sides)?
    } else if generator.random.chance(FAILING_SIZE_PERCENT) {
        let sides = perhaps_square(failing_sides, &mut generator.random);
        generator.case_with_random_ends(family, sides)?
    } else {
        generator.random_case(spread)?
    };

    if format.layout.has(Word::Limit)
        && generator.random.chance(CLOSE_LIMIT_PERCENT)
        && let Some(moves) = moves_without_limit(&format.maze_of(&case)?)
    {
        case.limit = generator.random.pick(&[moves.saturating_sub(1), moves, moves + 1]);
    }
    Ok(case)
}

/// Half of the time, the smallest square that holds these sides. Random sides are seldom equal.
fn perhaps_square(sides: Sides, random: &mut Random) -> Sides {
    let longest = sides.rows.max(sides.cols);
    random.pick(&[sides, Sides { rows: longest, cols: longest, ..sides }])
}

/// The input with one small change: a cell turned from wall to open or back, or a mark removed.
/// What is near a failure is far more likely to fail than a random input is.
pub fn neighbour(problem: &Problem, input: &Trial, random: &mut Random) -> Option<Trial> {
    let mut cases = input.cases.clone();
    let case = &mut cases[random.below(input.cases.len())];
    let size = case.grid.size();
    let cell = random_cell(size, random);
    match case.symbols.iter().position(|&(point, _)| point == cell) {
        Some(index) => {
            case.symbols.remove(index);
        }
        None => case.grid.set(cell, !case.grid.is_open(cell)),
    }
    Trial::new(problem, cases).ok()
}
