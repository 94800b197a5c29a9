//! A search that takes the first route that it finds. Its output cannot be predicted, so it is
//! recognised by the mazes on which it fails: those with loops.

use super::prober::{ENOUGH_PROBES, MAX_PROBE_BYTES, Prober};
use crate::generate::Family;
use crate::grid::Sides;
use crate::judge::{Ending, RouteChecker, tidy};
use crate::stress::trial::Trial;

/// In these mazes there is only one route between two cells.
pub const WITHOUT_LOOPS: &[Family] =
    &[Family::Kruskal, Family::Backtracker, Family::SnakeRows, Family::SnakeCols];
const WITH_LOOPS: &[Family] =
    &[Family::Braided, Family::Random(15), Family::Random(25), Family::Rooms];
/// One route that is too long could be any mistake.
const FEWEST_FAILURES: usize = 2;

/// Its routes exist, and are right wherever there is only one, but some are too long.
pub fn first_route(prober: &Prober<'_>) -> Option<String> {
    let applies = prober.has_ended_and_rules_are_known()
        && prober.problem.is_only_about_walls()
        && prober.problem.question().is_about_one_route();
    if !applies || !prints_some_route(prober, prober.failing) {
        return None;
    }
    let sizes = [Sides::flat(5, 5), Sides::flat(7, 9), Sides::flat(11, 11), Sides::flat(15, 13)];
    let without_loops = prober.probes_of(WITHOUT_LOOPS, &sizes);
    let with_loops = prober.probes_of(WITH_LOOPS, &sizes);
    let others: Vec<_> = prober.probes().take(ENOUGH_PROBES).chain(&with_loops).collect();
    let is_proven = prober.passes_all(&without_loops)
        && others.iter().all(|probe| prints_some_route(prober, probe))
        && prober.fails_at_least(FEWEST_FAILURES, others.into_iter());
    if !is_proven {
        return None;
    }
    Some("it takes the first route that it finds, as DFS or a stack does, and that need not be shortest; search with a queue.".into())
}

/// Whether the output would be right if a route did not have to be shortest.
fn prints_some_route(prober: &Prober<'_>, trial: &Trial) -> bool {
    let Some(run) = prober.run_on(trial) else { return false };
    if run.ending != Ending::Finished || trial.input.len() >= MAX_PROBE_BYTES {
        return false;
    }
    let Some(checker) = RouteChecker::new(prober.problem, &trial.input) else { return false };
    checker.accepts_longer_routes(&tidy(&run.stdout))
}
