//! A program that steps off the top or the left edge. In Python, index -1 is the last item, so such
//! a step wraps round to the far side.
//!
//! ```text
//!   S # G      There is no route. But a step left from S leads to column -1, which is G.
//! ```

use super::prober::{ENOUGH, LONGEST_PROBE, Prober, is_wide};
use crate::grid::{Maze, Point, Step};
use crate::stress::trial::fewest_moves;

/// How many probes to try on which wrapping gains something, and how many of them must fail.
const AFFECTED_PROBES: usize = 8;
const FEWEST_FAILURES: usize = 6;

/// A step off the top or the left that is no detour.
struct WrappingStep {
    to: Point,
    gain: Gain,
}

/// What a route that wraps gains over the shortest real route to the same cell.
#[derive(Clone, Copy, PartialEq)]
enum Gain {
    Nothing,
    FewerMoves,
    /// No real route reaches the cell.
    NewCell,
}

/// It is right wherever a step off the top or the left gains nothing, and mostly wrong where such
/// a step saves moves, or else where it leads to a cell that is out of reach.
pub fn negative_index(prober: &Prober<'_>) -> Option<String> {
    let applies = prober.broke_known_rules()
        && prober.problem.is_only_about_walls()
        && prober.failing.input.len() < LONGEST_PROBE;
    if !applies || is_safe(&prober.failing_maze()?) {
        return None;
    }
    let safe = prober.probes_where(is_safe);
    let wide = prober.probes_where(|maze| is_wide(maze) && is_safe(maze));
    let wide_with_route = wide.filter(|probe| !probe.lacks_route);
    if !prober.passes_all(safe.take(ENOUGH)) || !prober.passes_all(wide_with_route.take(ENOUGH)) {
        return None;
    }
    // A shorter route does not change a yes or a no, so the second test leaves those out.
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

    let after = step.after(Point { row: row_in_layer, col: from.col }, 0);
    let row = after.row as isize;
    let col = after.col as isize;
    if row >= 0 && col >= 0 {
        return None;
    }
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
        Some(moves) if moves_with_wrapping == moves => Some(Gain::Nothing),
        Some(_) => None,
    }
}

fn moves_between(maze: &Maze, starts: &[Point], goal: Point) -> Option<usize> {
    fewest_moves(Maze { starts: starts.into(), goals: vec![goal], ..maze.clone() })
}
