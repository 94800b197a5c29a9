//! Grids with room for a route to go far out of its way, and walls that make it do so.
//!
//! As random walls get denser, there comes a point where routes stop existing: the percolation
//! threshold. Just short of it, they are at their longest and most winding.

use super::random::{allowed_case, is_allowed};
use crate::generate::Family;
use crate::grid::{Maze, Sides, Step};
use crate::problem::{Case, Problem};
use crate::stress::generator::Generator;
use crate::stress::trial::fewest_moves;

/// The shortest and longest side, for each of three turns.
const SIDE_RANGES: [(usize, usize); 3] = [(25, 50), (6, 16), (12, 30)];
/// The walls are between 15 points below the threshold and 5 above it.
const PERCENT_BELOW_THRESHOLD: usize = 15;
const PERCENT_ABOVE_THRESHOLD: usize = 5;
/// Near the threshold most grids have no route, so we draw this many and keep the best.
const CANDIDATES: usize = 8;
/// Added to the distance between the ends, or else ends that touch would always win.
const DISTANCE_HANDICAP: usize = 5;
/// From clumps of open cells, down to lone ones.
const NEARLY_ALL_WALL_PERCENTS: [usize; 5] = [60, 70, 80, 90, 97];
/// So few open cells are mostly far apart, even on a small grid.
const HANDFULS: [usize; 4] = [2, 3, 5, 8];
const LONGEST_SIDE_FOR_HANDFUL: usize = 16;

/// Walls near the threshold, and a route that is long for the distance between its ends.
pub fn winding_route(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let sides = middle_sides(generator, turn);
    let mut candidates = Vec::new();
    for _ in 0..CANDIDATES {
        let family = near_threshold(generator, sides);
        if let Ok(mut case) = generator.case_with_random_ends(family, sides)
            && is_allowed(problem, &mut case)
        {
            candidates.push(case);
        }
    }
    let best = candidates.into_iter().max_by_key(|case| detour_percent(problem, case))?;
    Some(vec![best])
}

/// Any family of maze, with its ends anywhere.
pub fn any_maze(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let case = allowed_case(generator, |generator| {
        let sides = middle_sides(generator, turn);
        let family = Family::any(&mut generator.random);
        generator.case_with_random_ends(family, sides).ok()
    })?;
    Some(vec![case])
}

/// For problems in which the open cells are islands, or a wall can be broken.
pub fn nearly_all_wall(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let case = allowed_case(generator, |generator| {
        let sides = middle_sides(generator, turn);
        let percent = generator.random.pick(&NEARLY_ALL_WALL_PERCENTS);
        generator.case_with_random_ends(Family::Random(percent), sides).ok()
    })?;
    Some(vec![case])
}

/// Walls everywhere, but for a handful of cells.
pub fn few_open_cells(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let handful = HANDFULS[turn % HANDFULS.len()];
    let case = allowed_case(generator, |generator| {
        let sides = generator.sides_between(1, LONGEST_SIDE_FOR_HANDFUL);
        let open_percent = (100 * handful).div_ceil(sides.cells()).min(100);
        generator.case_with_random_ends(Family::Random(100 - open_percent), sides).ok()
    })?;
    Some(vec![case])
}

fn middle_sides(generator: &mut Generator<'_>, turn: usize) -> Sides {
    let (shortest, longest) = SIDE_RANGES[turn % SIDE_RANGES.len()];
    generator.sides_between(shortest, longest)
}

fn near_threshold(generator: &mut Generator<'_>, sides: Sides) -> Family {
    let steps = Vec::from_iter(generator.problem.format().steps_in(sides.layers));
    let least = threshold_percent(&steps) - PERCENT_BELOW_THRESHOLD;
    let width = PERCENT_BELOW_THRESHOLD + PERCENT_ABOVE_THRESHOLD;
    Family::Random(least + generator.random.below(width + 1))
}

/// About how many cells in a hundred are walls when routes stop. More steps get past more walls.
fn threshold_percent(steps: &[Step]) -> usize {
    let leaps = Step::longest(steps) > 1;
    match steps.len() {
        // Only right and down, say.
        0..=3 => 30,
        // Up, down, left and right.
        4 => 41,
        // A king.
        8 if !leaps => 59,
        // A knight, or six steps through layers.
        _ => 68,
    }
}

/// The route's moves, as a percentage of the way between its ends. `None` if there is no route.
fn detour_percent(problem: &Problem, case: &Case) -> Option<usize> {
    let maze = Maze { limit: Maze::NO_LIMIT, ..problem.format().maze_of(case).ok()? };
    let start = *maze.starts.first()?;
    let goal = maze.goals.first().copied().unwrap_or(start);
    let rows = case.layer_size().rows;
    let layers_apart = (start.row / rows).abs_diff(goal.row / rows);
    let rows_apart = (start.row % rows).abs_diff(goal.row % rows);
    let distance = layers_apart + rows_apart + start.col.abs_diff(goal.col);
    Some(fewest_moves(maze)?.saturating_mul(100) / (distance + DISTANCE_HANDICAP))
}
