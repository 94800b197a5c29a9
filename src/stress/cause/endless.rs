//! A program that goes over a limit on an input so small that no method is too slow for it.

use super::prober::{ENOUGH_PROBES, Prober};
use crate::judge::{Ending, Run};
use crate::stress::trial::Trial;
use crate::support::wording::counted;

/// Even trying every route is quick here: a 5x5 room has 8,512 from corner to corner.
const TINY_CELLS: usize = 25;
/// A king or a knight has far more routes, and so has a search that breaks walls or holds keys.
const TINY_CELLS_WITH_MANY_ROUTES: usize = 12;
/// Each of these may be one more time-out.
const OTHER_INPUTS: usize = 2;

pub fn endless_loop(prober: &Prober<'_>) -> Option<String> {
    if prober.has_ended() || !prober.can_probe() {
        return None;
    }
    let most_cells = most_tiny_cells(prober);
    let tiny: Vec<&Trial> = prober
        .probes()
        .filter(|probe| probe.cells() <= most_cells)
        .take(2 * ENOUGH_PROBES)
        .collect();
    // Each time-out is slow, so if the failing input is tiny itself, it is the only one.
    let stuck = if prober.failing.cells() <= most_cells {
        prober.failing
    } else {
        tiny.iter().copied().find(|probe| gets_stuck_on(prober, probe))?
    };
    let symptom = symptom(&prober.run_on(stuck)?)?;
    let cells = counted(stuck.cells(), "cell");

    // Large arrays or a table that is computed first would be too much on every input.
    let mut others = tiny.iter().filter(|probe| probe.input != stuck.input).take(OTHER_INPUTS);
    if others.any(|probe| prober.passes(probe)) {
        Some(format!(
            "{symptom} on an input of only {cells}, but not on every input so small; that is an endless loop."
        ))
    } else {
        Some(format!(
            "{symptom} on an input of only {cells}; look for an endless loop, or for large arrays and work that do not depend on the input."
        ))
    }
}

fn gets_stuck_on(prober: &Prober<'_>, trial: &Trial) -> bool {
    prober.run_on(trial).is_some_and(|run| symptom(&run).is_some())
}

fn most_tiny_cells(prober: &Prober<'_>) -> usize {
    let problem = prober.problem;
    let has_few_routes = problem.is_only_about_walls() && problem.format().steps.len() <= 4;
    if has_few_routes { TINY_CELLS } else { TINY_CELLS_WITH_MANY_ROUTES }
}

/// `None` if the run ended by itself, or was only waiting.
fn symptom(run: &Run) -> Option<&'static str> {
    match run.ending {
        Ending::TimedOut if run.time > run.time_limit => Some("it runs out of time"),
        Ending::OutOfMemory(_) => Some("it runs out of memory"),
        _ => None,
    }
}
