//! The mistakes that show only on a large maze: a stack, a type or an array is too small.

use super::prober::{ENOUGH_PROBES, Prober};
use crate::generate::Family::{self, Branching, Open, SnakeCols, SnakeRows, Zigzag};
use crate::grid::{Maze, Sides};
use crate::judge::Ending;
use crate::stress::extremes::{Extreme, farthest_cell};
use crate::stress::generator::Generator;
use crate::stress::trial::Trial;

/// The largest values of the signed and unsigned types of 8 and 16 bits.
const TYPE_LIMITS: [usize; 4] = [127, 255, 32_767, 65_535];
/// A program may count from 1 or 2, or keep a value for "not visited". So a distance this close to
/// a type's limit may overflow or not.
const MARGIN: usize = 3;
/// How many probes with a distance past the limit to try, and how many of them must fail.
const LONG_PROBES: usize = 4;
const LONG_FAILURES: usize = 3;

/// Between them, these have long routes and wide frontiers.
const DEMANDING_FAMILIES: &[Family] = &[Open, SnakeRows, SnakeCols, Zigzag, Branching];
/// A failure on a maze with shorter sides is unlikely to be a matter of size.
const SHORTEST_LARGE_SIDE: usize = 10;

/// Detected from a stack-overflow message on stderr.
pub fn deep_recursion(prober: &Prober<'_>) -> Option<String> {
    let stderr = &prober.failing_run.stderr;
    let has_overflowed = stderr.contains("RecursionError") || stderr.contains("StackOverflowError");
    if !prober.has_ended() || !has_overflowed {
        return None;
    }
    // Endless recursion would fail on small mazes too.
    if !prober.passes_all(prober.probes().take(ENOUGH_PROBES)) {
        return None;
    }
    Some("its recursion goes as deep as the maze is large; use a queue, or raise the limit on recursion.".into())
}

/// It is right while every distance fits a type, even in a large room, and wrong once one does not.
pub fn small_type(prober: &Prober<'_>) -> Option<String> {
    // A distance that wraps round may also keep a search going for ever.
    let applies = prober.has_ended_and_rules_are_known() || prober.problem.is_only_about_walls();
    if !applies {
        return None;
    }
    let failing_distance = longest_distance(prober, prober.failing);
    for limit in TYPE_LIMITS {
        if failing_distance + MARGIN >= limit && overflows_at(prober, limit) {
            let remedy = "so their type overflows, or its infinity is too small; use `int`";
            return Some(format!("it goes wrong on lengths over about {limit}, {remedy}."));
        }
    }
    None
}

/// Whether the program is right on distances under `limit`, and wrong on those over it.
fn overflows_at(prober: &Prober<'_>, limit: usize) -> bool {
    // A snake fills half of its square. So for a limit of 127, the sides to try are around 15.
    let side = (2 * limit).isqrt();
    let sizes = [side - 2, side + 3, side + 6, 2 * side].map(|side| Sides::flat(side, side));
    let large = prober.probes_of(&[Open, SnakeRows, SnakeCols], &sizes);

    let small_and_large = prober.probes().take(ENOUGH_PROBES).chain(&large);
    let short = small_and_large.filter(|probe| longest_distance(prober, probe) + MARGIN < limit);
    let long = large.iter().filter(|probe| longest_distance(prober, probe) > limit);
    prober.passes_all(short) && prober.fails_at_least(LONG_FAILURES, long.take(LONG_PROBES))
}

/// The most moves from a start to any cell, over all the trial's cases.
fn longest_distance(prober: &Prober<'_>, trial: &Trial) -> usize {
    let mut longest = 0;
    for maze in trial.mazes(prober.problem) {
        if let Some((_, moves)) = farthest_cell(&maze) {
            longest = longest.max(moves);
        }
    }
    longest
}

/// It is right on smaller mazes, and wrong on more than one maze that is larger.
pub fn small_array(prober: &Prober<'_>) -> Option<String> {
    if !prober.has_ended_and_rules_are_known() {
        return None;
    }
    let failing = prober.failing_maze()?;
    if longest_side(&failing) < SHORTEST_LARGE_SIDE {
        return None;
    }
    if !passes_smaller_mazes(prober, &failing) || !fails_larger_mazes(prober, &failing) {
        return None;
    }
    Some("an array, a queue or a number is too small, since it is right on smaller mazes; size it for the largest, with room to spare.".into())
}

fn longest_side(maze: &Maze) -> usize {
    let sides = maze.sides();
    sides.layers.max(sides.rows).max(sides.cols)
}

fn passes_smaller_mazes(prober: &Prober<'_>, failing: &Maze) -> bool {
    let half = failing.sides().map(|side| side / 2);
    let third = failing.sides().map(|side| side / 3);
    let scaled_down = prober.probes_of(DEMANDING_FAMILIES, &[half, third]);
    let small = prober.probes_where(|maze| is_much_smaller(maze, failing)).take(ENOUGH_PROBES);
    prober.passes_all(small.chain(&scaled_down))
}

/// Whether `maze` has shorter sides than `failing`, and under half of its cells.
fn is_much_smaller(maze: &Maze, failing: &Maze) -> bool {
    let failing_side = longest_side(failing);
    // A thin maze, such as 1 by 40, counts as 4 wide. Otherwise few probes would be smaller.
    let failing_cells = failing.grid.size().cells().max(4 * failing_side);
    let size = maze.layer_size();
    size.rows.max(size.cols) < failing_side && 2 * maze.grid.size().cells() < failing_cells
}

/// It must fail on a maze of the largest size. Then it must fail on a second one, or on a maze that
/// is just larger than `failing`.
fn fails_larger_mazes(prober: &Prober<'_>, failing: &Maze) -> bool {
    let mut generator = Generator::new(prober.problem, 0);
    let mut first_failure = None;
    for extreme in Extreme::all() {
        if !matches!(extreme, Extreme::Largest(..)) {
            continue;
        }
        let Some(cases) = extreme.cases(&mut generator) else { continue };
        let Some(trial) = prober.trial(cases) else { continue };
        if !fails_in_time(prober, &trial) {
            continue;
        }
        match &first_failure {
            None => first_failure = Some(trial.input),
            Some(input) if *input != trial.input => return true,
            Some(_) => {}
        }
    }
    if first_failure.is_none() {
        return false;
    }
    let one_larger = failing.sides().map(|side| side + 1);
    let larger = prober.probes_of(DEMANDING_FAMILIES, &[one_larger]);
    larger.iter().any(|probe| fails_in_time(prober, probe))
}

/// A time-out on a large maze says nothing about the size of an array.
fn fails_in_time(prober: &Prober<'_>, trial: &Trial) -> bool {
    prober.fails(trial) && prober.run_on(trial).is_some_and(|run| run.ending != Ending::TimedOut)
}
