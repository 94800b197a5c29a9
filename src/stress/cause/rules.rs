//! Mistakes in following a rule, such as keys or fire.

use super::prober::{ENOUGH_PROBES, MAX_PROBE_BYTES, Prober};
use crate::grid::Step;
use crate::judge::Ending;
use crate::stress::mistakes::{MistakenSolver, usual_mistakes};
use crate::stress::trial::Trial;

/// How many probes to find on which a mistake changes the answer, and how many are needed.
const AFFECTED_PROBES: usize = 6;
const FEWEST_AFFECTED_PROBES: usize = 2;
/// Four steps have 24 orders, but eight have 40,320.
const MOST_STEPS_TO_REORDER: usize = 4;

/// A usual mistake predicts what the program prints, where that is wrong and where it is right.
pub fn usual_mistake(prober: &Prober<'_>) -> Option<String> {
    let applies = prober.has_ended_and_rules_are_known()
        && !prober.problem.is_only_about_walls()
        && prober.failing.input.len() <= MAX_PROBE_BYTES;
    if !applies {
        return None;
    }
    for mistake in usual_mistakes(prober.problem) {
        // What a search that is too simple finds may depend on the order of its steps.
        for steps in orders_of(&prober.problem.format().steps) {
            if behaves_like(prober, &mistake.solver.with_steps(steps)) {
                return Some(mistake.advice.into());
            }
        }
    }
    None
}

fn behaves_like(prober: &Prober<'_>, solver: &MistakenSolver<'_>) -> bool {
    if !prints_the_same(prober, solver, prober.failing) {
        return false;
    }
    let affected = prober.probes().filter(|probe| solver.is_wrong_on(&probe.cases[0]));
    let mut trials: Vec<_> = affected.take(AFFECTED_PROBES).collect();
    if trials.len() < FEWEST_AFFECTED_PROBES {
        return false;
    }
    trials.extend(prober.probes().take(ENOUGH_PROBES));
    trials.into_iter().all(|trial| prints_the_same(prober, solver, trial))
}

fn prints_the_same(prober: &Prober<'_>, solver: &MistakenSolver<'_>, trial: &Trial) -> bool {
    let Some(run) = prober.run_on(trial) else { return false };
    run.ending == Ending::Finished && solver.may_print(&trial.input, &run.stdout)
}

/// Every order (permutation) of the steps, or only the given order if there are too many.
///
/// Each step in turn is put at every position of every order so far. So `U` gives `DU` and `UD`,
/// and `DU` gives `LDU`, `DLU` and `DUL`.
fn orders_of(steps: &[Step]) -> Vec<Vec<Step>> {
    if steps.len() > MOST_STEPS_TO_REORDER {
        return vec![steps.into()];
    }
    let mut orders = vec![Vec::new()];
    for &step in steps {
        let mut longer_orders = Vec::new();
        for order in &orders {
            for position in 0..=order.len() {
                let mut longer = order.clone();
                longer.insert(position, step);
                longer_orders.push(longer);
            }
        }
        orders = longer_orders;
    }
    orders
}
