//! Random cases, made by drawing until the problem allows what was drawn (rejection sampling).
//!
//! A spread is the range of a random side: with a smallest side of 2, a spread of 60 gives 2 to 61.

use crate::generate;
use crate::grid::Maze;
use crate::problem::{Case, Problem, Word};
use crate::stress::generator::Generator;
use crate::stress::trial::{cells_for_cases, fewest_moves};

/// How many times to try for one case that the problem allows.
const MAX_ATTEMPTS: usize = 50;
/// An input of many cases has up to about this many cells: 21 cases at a spread of 10.
const CELLS_IN_MANY_CASES: usize = 2000;

/// With a spread of 1, every case would have the same size.
const LEAST_SPREAD: usize = 2;
/// Most mistakes with walls show on sides of about 10.
const SPREADS_WITH_WALLS: [usize; 5] = [4, 6, 8, 10, 12];
/// If a search also tracks keys or fire, its mistakes may show only on a fairly long route.
const SPREADS_WITH_RULES: [usize; 5] = [6, 10, 15, 22, 30];
/// The first turn has a spread of at most 5, the second of at most 8, and so on.
const SPREAD_GROWTH_PER_TURN: usize = 3;
const LARGE_SPREADS: [usize; 3] = [60, 120, 300];
/// With layers, the cells grow as the cube of the side.
const WIDEST_SPREAD_WITH_LAYERS: usize = 14;

/// Small cases find most bugs, and cost the least.
pub fn small(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let spread = small_spread(generator.problem, turn);
    let count = number_of_cases(generator, spread);
    let mut cases = Vec::new();
    for _ in 0..count {
        cases.extend(allowed_case(generator, |generator| random_case(generator, spread)));
    }
    as_many_as_fit(generator, cases)
}

/// One case with sides of up to 300.
pub fn large(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let spread = usable_spread(generator.problem, LARGE_SPREADS[turn % LARGE_SPREADS.len()]);
    let case = allowed_case(generator, |generator| random_case(generator, spread))?;
    Some(vec![case])
}

/// The spreads take turns, but the first few inputs are smaller still.
pub fn small_spread(problem: &Problem, turn: usize) -> usize {
    let spreads =
        if problem.is_only_about_walls() { SPREADS_WITH_WALLS } else { SPREADS_WITH_RULES };
    let early_limit = LEAST_SPREAD + SPREAD_GROWTH_PER_TURN * (turn + 1);
    usable_spread(problem, spreads[turn % spreads.len()].min(early_limit))
}

/// A spread far beyond the problem's range would give nothing but its largest size.
fn usable_spread(problem: &Problem, wanted: usize) -> usize {
    let largest = problem.constraints().largest;
    let longest_side = largest.layers.max(largest.rows).max(largest.cols);
    let spread = wanted.min(LEAST_SPREAD + longest_side);
    if problem.format().has_layers() { spread.min(WIDEST_SPREAD_WITH_LAYERS) } else { spread }
}

/// Mostly one, two or three, and sometimes many.
fn number_of_cases(generator: &mut Generator<'_>, spread: usize) -> usize {
    let many = CELLS_IN_MANY_CASES / (spread * spread) + 1;
    let that_fit = generator.most_cases(generator.smallest);
    let most = generator.random.pick(&[1, 2, 3, many]).min(that_fit);
    1 + generator.random.below(most)
}

/// Calls `draw` until it gives a case that the problem allows.
pub fn allowed_case(
    generator: &mut Generator<'_>,
    mut draw: impl FnMut(&mut Generator<'_>) -> Option<Case>,
) -> Option<Case> {
    for _ in 0..MAX_ATTEMPTS {
        if let Some(mut case) = draw(generator)
            && is_allowed(generator.problem, &mut case)
        {
            return Some(case);
        }
    }
    None
}

/// Completes the case, and checks it against the constraints.
pub fn is_allowed(problem: &Problem, case: &mut Case) -> bool {
    generate::complete(problem, case).is_ok() && generate::check(problem, case).is_ok()
}

/// The first of the cases, as many as one input may hold. `None` if there are none.
pub fn as_many_as_fit(generator: &Generator<'_>, mut cases: Vec<Case>) -> Option<Vec<Case>> {
    cases.truncate(generator.most_cases(generator.smallest));
    let mut cells: usize = cases.iter().map(Case::cells).sum();
    while cases.len() > 1 && cells > cells_for_cases(generator.problem) {
        cells -= cases.pop()?.cells();
    }
    if cases.is_empty() { None } else { Some(cases) }
}

/// Bugs show when a route is exactly as long as the limit, or one move longer. So if the problem
/// has a limit, half of the cases get one of those two limits.
pub fn random_case(generator: &mut Generator<'_>, spread: usize) -> Option<Case> {
    let format = generator.problem.format();
    let mut case = generator.random_case(spread).ok()?;
    if format.layout.has(Word::Limit) && generator.random.chance(50) {
        let unlimited = Maze { limit: Maze::NO_LIMIT, ..format.maze_of(&case).ok()? };
        // A shorter route could leave a limit of 0.
        if let Some(moves) = fewest_moves(unlimited)
            && moves >= 2
        {
            case.limit = generator.random.pick(&[moves, moves - 1]);
        }
    }
    Some(case)
}
