//! Mistakes in following a rule, such as keys or fire.

use super::prober::{ENOUGH, LONGEST_PROBE, Prober};
use crate::grid::Step;
use crate::judge::Checker;
use crate::problem::{Case, Rule};
use crate::stress::mistakes::{MistakenSolver, usual_mistakes};
use crate::stress::trial::Trial;

/// How many probes to find on which a mistake changes the answer.
const AFFECTED_PROBES: usize = 6;

/// A usual mistake predicts what the program prints, where that is wrong and where it is right.
pub fn usual_mistake(prober: &Prober<'_>) -> Option<String> {
    let is_small = prober.failing.input.len() <= LONGEST_PROBE;
    let mut mistakes = usual_mistakes(prober.problem).into_iter().filter(|_| is_small);
    let found = mistakes.find(|usual| {
        // What a search that is too simple finds may depend on the order of its steps.
        let mut orders = orders_of(&prober.problem.format().steps).into_iter();
        orders.any(|steps| is_solving(prober, &usual.solver.with_steps(steps)))
    });
    Some(found?.advice.into())
}

fn is_solving(prober: &Prober<'_>, other: &MistakenSolver<'_>) -> bool {
    let is_predicted = |trial: &Trial| {
        let Ok(expected) = other.answers_to(&trial.input) else { return false };
        let checker = Checker { problem: prober.problem, input: &trial.input, expected: &expected };
        prober.run_on(trial).is_some_and(|run| checker.judge(&run).is_none())
    };
    let affected = || prober.probes().filter(|probe| other.is_wrong_on(&probe.cases[0]));
    is_predicted(prober.failing)
        && affected().nth(1).is_some()
        && affected().take(AFFECTED_PROBES).chain(prober.probes().take(ENOUGH)).all(is_predicted)
}

/// Every order of up to four steps. More steps have too many.
fn orders_of(steps: &[Step]) -> Vec<Vec<Step>> {
    if steps.len() > 4 {
        return vec![steps.into()];
    }
    steps.iter().fold(vec![Vec::new()], |shorter, &step| {
        let insert = |order: &[Step], at| [&order[..at], &[step], &order[at..]].concat();
        shorter.iter().flat_map(|it| (0..=it.len()).map(move |at| insert(it, at))).collect()
    })
}

/// It is right wherever one rule makes no difference, and wrong several times where it does.
pub fn broken_rule(prober: &Prober<'_>) -> Option<String> {
    let mistakes = usual_mistakes(prober.problem);
    let failing = prober.failing_case().filter(|_| prober.failing.input.len() <= LONGEST_PROBE)?;
    let rule = Rule::ALL.into_iter().find(|&rule| {
        let matters = |maze: &Case| {
            let mut of_rule = mistakes.iter().filter(|it| it.rule == rule);
            of_rule.any(|it| it.solver.is_wrong_on(maze))
        };
        let calm = || prober.probes().filter(|probe| !matters(&probe.cases[0]));
        let with_route = || calm().filter(|probe| !probe.lacks_route);
        matters(failing)
            && with_route().nth(ENOUGH).is_some()
            && prober.passes_all(with_route().take(ENOUGH).chain(calm().take(ENOUGH)))
            && prober.fails_at_least(
                1,
                prober.probes().filter(|probe| matters(&probe.cases[0])).take(4 * ENOUGH),
            )
    })?;
    let rule = rule.key();
    let remedy = "look at how it follows that rule; `maze problems` says the rule in words";
    Some(format!("it is right where `{rule}` makes no difference, so {remedy}."))
}
