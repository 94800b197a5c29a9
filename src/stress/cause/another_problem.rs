//! The mistakes that make a program a right solution of a slightly different problem.
//!
//! Such a mistake needs no model of its own. Our solver answers the other problem, and the program
//! is judged by that, exactly as if the user had named it.

use super::prober::{Prober, is_wide};
use super::variations::{Variation, variations};
use crate::grid::Maze;
use crate::judge::Ending;
use crate::problem::Solvable;
use crate::stress::trial::{Trial, fewest_moves};

/// How many probes to find on which a mistake changes the answer, and how many are needed.
const AFFECTED_PROBES: usize = 4;
const FEWEST_AFFECTED_PROBES: usize = 3;
const ORDINARY_PROBES: usize = 12;

/// A variation that can be told from the real problem.
struct Hypothesis<'a> {
    variation: Variation,
    /// Probes that the variation writes or answers differently.
    affected: Vec<&'a Trial>,
}

pub fn another_problem(prober: &Prober<'_>) -> Option<String> {
    // A program that misreads its input may also never end.
    let applies = prober.has_ended_and_rules_are_known() || prober.problem.is_only_about_walls();
    if !applies {
        return None;
    }
    let hypotheses = hypotheses(prober);
    let proven = hypotheses.iter().find(|hypothesis| is_proven(prober, hypothesis, &hypotheses))?;
    Some(proven.variation.advice.clone())
}

fn hypotheses<'a>(prober: &'a Prober<'_>) -> Vec<Hypothesis<'a>> {
    let mut hypotheses = Vec::new();
    for variation in variations(prober) {
        let affected = prober.probes().filter(|probe| affects(prober, &variation, probe));
        let affected: Vec<_> = affected.take(AFFECTED_PROBES).collect();
        if affected.len() >= FEWEST_AFFECTED_PROBES {
            hypotheses.push(Hypothesis { variation, affected });
        }
    }
    hypotheses
}

fn is_proven(prober: &Prober<'_>, hypothesis: &Hypothesis<'_>, rivals: &[Hypothesis<'_>]) -> bool {
    let variation = &hypothesis.variation;
    if !affects(prober, variation, prober.failing) {
        return false;
    }
    let mut trials = vec![prober.failing];
    trials.extend(&hypothesis.affected);
    trials.extend(prober.probes().take(ORDINARY_PROBES));
    // To tell the hypotheses apart, each is also tested on the probes that the others affect.
    for rival in rivals {
        trials.extend(&rival.affected);
    }
    trials.into_iter().all(|trial| solves(prober, variation, trial))
        && predicts_more_than_failure(prober, variation)
}

/// A program that misreads its input finds no route anywhere, and so does one that never moves
/// down. To tell them apart, the program must also match the variation on mazes where that has a
/// route: some where that answer is wrong, if any, and some too large to get right by luck.
fn predicts_more_than_failure(prober: &Prober<'_>, variation: &Variation) -> bool {
    let large: Vec<_> = prober
        .probes_where(is_too_large_for_luck)
        .filter(|probe| has_route(variation, probe))
        .take(ORDINARY_PROBES)
        .collect();
    if large.len() < FEWEST_AFFECTED_PROBES {
        return false;
    }
    let wrong = prober
        .probes()
        .filter(|probe| has_route(variation, probe) && affects(prober, variation, probe))
        .take(AFFECTED_PROBES);
    large.into_iter().chain(wrong).all(|probe| solves(prober, variation, probe))
}

fn is_too_large_for_luck(maze: &Maze) -> bool {
    is_wide(maze) && fewest_moves(maze.clone()) != Some(0)
}

fn has_route(variation: &Variation, trial: &Trial) -> bool {
    variation.of(trial).is_some_and(|varied| !varied.lacks_route)
}

/// Whether the variation writes the trial's cases differently, or answers them differently.
fn affects(prober: &Prober<'_>, variation: &Variation, trial: &Trial) -> bool {
    let Some(varied) = variation.of(trial) else { return false };
    varied.input != trial.input
        || trial.checker(prober.problem).fault_in(&varied.expected).is_some()
}

/// Whether the program gives the variation's answers for the trial's cases.
fn solves(prober: &Prober<'_>, variation: &Variation, trial: &Trial) -> bool {
    let Some(varied) = variation.of(trial) else { return false };
    let Some(run) = prober.run_on(&varied) else { return false };
    if varied.checker(&variation.problem).judge(&run).is_none() {
        return true;
    }
    // If the statement promises a route, a program need not handle a maze without one, and may
    // print anything there, such as 0, -1 or 1000000. But a number like 7 suggests that it found a
    // route.
    let is_route_promised = prober.problem.constraints().solvable != Solvable::Maybe;
    is_route_promised
        && varied.lacks_route
        && run.ending == Ending::Finished
        && !run.stdout.split_whitespace().any(|word| is_likely_length(word, trial))
        && prober.fails(trial)
}

/// No route has more cells than the input has bytes.
fn is_likely_length(word: &str, trial: &Trial) -> bool {
    let Ok(number) = word.parse::<usize>() else { return false };
    (2..=trial.input.len()).contains(&number)
}
