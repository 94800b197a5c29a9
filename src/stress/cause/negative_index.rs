//! A program that steps off the top or the left edge. In Python, index -1 is the last item, so such
//! a step wraps round to the far side.
//!
//! ```text
//!   S # G      There is no route. But a step left from S leads to column -1, which is G.
//! ```

use super::prober::{ENOUGH_PROBES, MAX_PROBE_BYTES, Prober, is_wide};
use crate::grid::{Maze, Point, Step};
use crate::stress::trial::fewest_moves;

/// How many probes to try on which wrapping gains something, and how many of them must fail.
const AFFECTED_PROBES: usize = 8;
const FEWEST_FAILURES: usize = 6;

/// A step off the top or the left that reaches its cell no later than a real route does.
struct WrappingStep {
    to: Point,
    gain: Gain,
}

/// What a route that wraps gains over the shortest real route to the same cell.
#[derive(Clone, Copy, PartialEq)]
enum Gain {
    /// The routes are equally long. A program that prints its route may still print the wrong one.
    Tie,
    FewerMoves,
    /// No real route reaches the cell.
    NewCell,
}

/// The program has this mistake if it is right wherever each wrapping step is a detour, and mostly
/// wrong where one saves moves or leads to a cell that is out of reach.
pub fn negative_index(prober: &Prober<'_>) -> Option<String> {
    let applies = prober.has_ended_and_rules_are_known()
        && prober.problem.is_only_about_walls()
        && prober.failing.input.len() < MAX_PROBE_BYTES;
    if !applies || is_safe(&prober.failing_maze()?) {
        return None;
    }
    let safe = prober.probes_where(is_safe);
    // A program could pass on thin mazes, or those with no route, and still have another mistake.
    let wide = prober.probes_where(|maze| is_wide(maze) && is_safe(maze));
    let wide_with_route = wide.filter(|probe| !probe.lacks_route);
    if !prober.passes_all(safe.take(ENOUGH_PROBES))
        || !prober.passes_all(wide_with_route.take(ENOUGH_PROBES))
    {
        return None;
    }
    // If the answer is only yes or no, saving moves changes nothing. So we also try only the mazes
    // in which wrapping reaches a new cell.
    let is_proven = fails_where_it_gains(prober, &[Gain::FewerMoves, Gain::NewCell])
        || fails_where_it_gains(prober, &[Gain::NewCell]);
    if !is_proven {
        return None;
    }
    Some("it steps off the top or the left edge, and a negative index wraps to the far side; test that each index is at least 0.".into())
}

/// Whether every wrapping step is a detour, and so cannot change the answer.
fn is_safe(maze: &Maze) -> bool {
    wrapping_steps(maze).is_empty()
}

fn fails_where_it_gains(prober: &Prober<'_>, gains: &[Gain]) -> bool {
    let affected = prober.probes_where(|maze| changes_answer(prober, maze, gains));
    prober.fails_at_least(FEWEST_FAILURES, affected.take(AFFECTED_PROBES))
}

/// Whether a wrapping step has one of `gains`, at a cell that the problem asks about.
fn changes_answer(prober: &Prober<'_>, maze: &Maze, gains: &[Gain]) -> bool {
    let any_cell_counts = !prober.problem.question().is_about_one_route();
    wrapping_steps(maze)
        .iter()
        .any(|step| gains.contains(&step.gain) && (any_cell_counts || maze.is_goal(step.to)))
}

fn wrapping_steps(maze: &Maze) -> Vec<WrappingStep> {
    let mut found = Vec::new();
    for from in maze.grid.size().points() {
        if !maze.grid.is_open(from) {
            continue;
        }
        for &step in &maze.steps {
            if let Some(to) = cell_after_wrapping(maze, from, step)
                && maze.grid.is_open(to)
                && let Some(gain) = gain_of_step(maze, from, to)
            {
                found.push(WrappingStep { to, gain });
            }
        }
    }
    found
}

/// Where the step lands, if it goes off the top or the left of its layer.
fn cell_after_wrapping(maze: &Maze, from: Point, step: Step) -> Option<Point> {
    let size = maze.layer_size();
    // The grid holds the layers one below another.
    let row_in_layer = from.row % size.rows;
    let top_of_layer = from.row - row_in_layer;

    // With layers of 0 rows, a step to another layer stays in place, and so does not wrap.
    let after = step.after(Point { row: row_in_layer, col: from.col }, 0);
    // One step before 0 is `usize::MAX`, which the cast turns into -1.
    let row = after.row as isize;
    let col = after.col as isize;
    if row >= 0 && col >= 0 {
        return None;
    }
    // `rem_euclid` is Python's `%`: with 5 rows, row -1 is row 4.
    let wrapped_row = row.rem_euclid(size.rows as isize) as usize;
    let wrapped_col = col.rem_euclid(size.cols as isize) as usize;
    Some(Point { row: top_of_layer + wrapped_row, col: wrapped_col })
}

/// `None` if the step is a detour, or if `from` is out of reach.
fn gain_of_step(maze: &Maze, from: Point, to: Point) -> Option<Gain> {
    // A search for regions starts anywhere.
    let starts = if maze.starts.is_empty() { &[from] } else { &maze.starts[..] };
    let moves_with_wrapping = moves_between(maze, starts, from)? + 1;
    match moves_between(maze, starts, to) {
        None => Some(Gain::NewCell),
        Some(moves) if moves_with_wrapping < moves => Some(Gain::FewerMoves),
        Some(moves) if moves_with_wrapping == moves => Some(Gain::Tie),
        Some(_) => None,
    }
}

fn moves_between(maze: &Maze, starts: &[Point], goal: Point) -> Option<usize> {
    fewest_moves(Maze { starts: starts.into(), goals: vec![goal], ..maze.clone() })
}
