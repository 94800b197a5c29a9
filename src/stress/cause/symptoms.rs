//! The mistakes whose output cannot be predicted. Each is recognised by the kind of input on which
//! the program fails, and the kind on which it passes.

use super::prober::{ENOUGH, LONGEST_PROBE, Prober, is_wide};
use crate::generate::Family;
use crate::grid::{Maze, Sides};
use crate::judge::{Ending, RouteChecker, tidy};
use crate::stress::trial::Trial;

/// In these mazes there is only one route between two cells.
pub const WITHOUT_LOOPS: &[Family] =
    &[Family::Kruskal, Family::Backtracker, Family::SnakeRows, Family::SnakeCols];
const WITH_LOOPS: &[Family] =
    &[Family::Braided, Family::Random(15), Family::Random(25), Family::Rooms];

/// It is wrong wherever the start is the goal, and right elsewhere.
pub fn start_is_goal(prober: &Prober<'_>) -> Option<String> {
    if !prober.broke_known_rules() || !prober.problem.is_only_about_walls() {
        return None;
    }
    if !starts_on_goal(&prober.failing_maze()?) {
        return None;
    }
    let mut on_goal = prober.probes_where(starts_on_goal).take(4);
    let others = prober.probes_where(|maze| !starts_on_goal(maze)).take(ENOUGH);
    // A program that is wrong on all thin mazes has another mistake.
    let thin_others = prober.probes_where(|maze| !starts_on_goal(maze) && !is_wide(maze)).take(8);
    let is_proven = on_goal.all(|probe| prober.fails(probe))
        && prober.passes_all(others)
        && prober.passes_all(thin_others);
    if !is_proven {
        return None;
    }
    Some("it goes wrong when the start is the goal; test for the goal when a cell leaves the queue, the first one too.".into())
}

fn starts_on_goal(maze: &Maze) -> bool {
    maze.open_starts().any(|start| maze.is_goal(start))
}

/// Its routes exist, and are right wherever there is only one, but some are too long.
pub fn first_route(prober: &Prober<'_>) -> Option<String> {
    let applies = prober.broke_known_rules()
        && prober.problem.is_only_about_walls()
        && prober.problem.question().is_about_one_route();
    if !applies || !prints_some_route(prober, prober.failing) {
        return None;
    }
    let sizes = [Sides::flat(5, 5), Sides::flat(7, 9), Sides::flat(11, 11), Sides::flat(15, 13)];
    let without_loops = prober.probes_of(WITHOUT_LOOPS, &sizes);
    let with_loops = prober.probes_of(WITH_LOOPS, &sizes);
    let others: Vec<_> = prober.probes().take(ENOUGH).chain(&with_loops).collect();
    let is_proven = prober.passes_all(&without_loops)
        && others.iter().all(|probe| prints_some_route(prober, probe))
        && prober.fails_at_least(2, others.into_iter());
    if !is_proven {
        return None;
    }
    Some("it takes the first route that it finds, as DFS or a stack does, and that need not be shortest; search with a queue.".into())
}

/// Whether the output would be right if a route did not have to be shortest.
fn prints_some_route(prober: &Prober<'_>, trial: &Trial) -> bool {
    let Some(run) = prober.run_on(trial) else { return false };
    if run.ending != Ending::Finished || trial.input.len() >= LONGEST_PROBE {
        return false;
    }
    let Some(checker) = RouteChecker::new(prober.problem, &trial.input) else { return false };
    checker.accepts_longer_routes(&tidy(&run.stdout))
}

/// It is right on every square, and wrong on rectangles that fit in those squares.
pub fn rows_for_columns(prober: &Prober<'_>) -> Option<String> {
    if !prober.broke_known_rules() || is_square(&prober.failing_maze()?) {
        return None;
    }
    let squares = prober.probes_where(is_square).take(ENOUGH);
    let winding_squares = prober.probes_of(WITHOUT_LOOPS, &[Sides { layers: 2, rows: 9, cols: 9 }]);
    let rectangles = prober.probes_where(is_small_rectangle).take(ENOUGH);
    let is_proven = prober.passes_all(squares)
        && prober.passes_all(&winding_squares)
        && prober.fails_at_least(4, rectangles);
    if !is_proven {
        return None;
    }
    Some("rows and columns are swapped somewhere, since it is right on squares; check the header, the bounds and the goal.".into())
}

fn is_square(maze: &Maze) -> bool {
    maze.layer_size().rows == maze.layer_size().cols
}

/// Neither thin nor large, since other mistakes fail on those.
fn is_small_rectangle(maze: &Maze) -> bool {
    let size = maze.layer_size();
    !is_square(maze) && is_wide(maze) && size.rows.max(size.cols) < 8
}
