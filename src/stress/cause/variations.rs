//! The mistakes that make a program a right solution of another problem: ours, with a flag added.
//!
//! Such a mistake needs no model of its own. Our solver answers the other problem, and the program
//! is judged by that, exactly as if the user had named it.

use super::lab::Lab;
use crate::judge::Ending;
use crate::judge::tidy;
use crate::problem::{Problem, Solvable};
use crate::stress::trial::Trial;
use crate::support::wording::excerpt;

/// A flag, its value, and what to say to whoever solved that problem.
#[rustfmt::skip]
const MISTAKES: &[[&str; 3]] = &[
    ["count", "cells", "it counts the cells of the route, but the problem wants its moves; print one less."],
    ["count", "moves", "it counts the moves, but the problem wants the cells, both ends included; print one more."],
    ["steps", "king", "it also moves diagonally; keep only up, down, left and right."],
    ["steps", "UDLR", "it moves up, down, left and right, which are not this problem's moves; check your table of steps."],
    ["steps", "DR", "it moves only right and down, but a route may have to turn back; search in all four directions."],
    ["steps", "DLR", "it never moves up; add that direction, or mend its bounds test."],
    ["steps", "ULR", "it never moves down; add that direction, or mend its bounds test."],
    ["steps", "UDR", "it never moves left; add that direction, or mend its bounds test."],
    ["steps", "UDL", "it never moves right; add that direction, or mend its bounds test."],
    ["base", "0", "it counts rows and columns from 0, but the input counts from 1; subtract 1 from each coordinate."],
    ["base", "1", "it counts rows and columns from 1, but the input counts from 0; do not subtract 1."],
];

/// Probes for each mistake on which it would show, and the fewest that convince.
const TELLING: usize = 4;
const FEWEST_TELLING: usize = 3;
const ORDINARY: usize = 12;

pub fn another_problem(lab: &Lab<'_>) -> Option<String> {
    let mut mistakes: Vec<_> = MISTAKES.iter().map(|mistake| mistake.map(String::from)).collect();
    mistakes.extend(other_text_for_no_route(lab));
    let vary = |[flag, value, advice]: [String; 3]| {
        let mut settings = lab.problem.settings().clone();
        settings.adjust(&[(&flag, &value)]).ok()?;
        let variation = Problem::new(settings).ok()?;
        let shows = |probe: &&Trial| {
            let theirs = Trial::unchecked(&variation, probe.drafts.clone());
            theirs.is_some_and(|it| {
                it.input != probe.input || probe.case(lab.problem).fault_in(&it.expected).is_some()
            })
        };
        let telling: Vec<_> = lab.probes().filter(shows).take(TELLING).collect();
        let explains = shows(&lab.failing);
        (telling.len() >= FEWEST_TELLING).then_some((explains, variation, telling, advice))
    };
    let variations: Vec<_> = mistakes.into_iter().filter_map(vary).collect();

    // Each is also tried where its rivals would show, which tells it from them.
    let telling = || variations.iter().flat_map(|(_, _, telling, _)| telling.iter().copied());
    for (explains, variation, own, advice) in &variations {
        let mut trials = [lab.failing]
            .into_iter()
            .chain(own.iter().copied())
            .chain(lab.probes().take(ORDINARY))
            .chain(telling());
        if *explains && trials.all(|trial| solves(lab, variation, trial)) {
            return Some(advice.clone());
        }
    }
    None
}

/// Whether the program is right about `trial`'s mazes, if it is given them as `variation` has it.
fn solves(lab: &Lab<'_>, variation: &Problem, trial: &Trial) -> bool {
    let Some(theirs) = Trial::unchecked(variation, trial.drafts.clone()) else { return false };
    let Some(run) = lab.run_on(&theirs) else { return false };
    // Someone who was promised a route may print anything on finding none, but not a likely length.
    let is_likely = |word: &str| {
        word.parse().is_ok_and(|number: usize| (2..=trial.input.len()).contains(&number))
    };
    let was_promised = lab.problem.promises().solvable != Solvable::Maybe;
    theirs.case(variation).judge(&run).is_none()
        || was_promised
            && theirs.has_no_route(variation)
            && run.ending == Ending::Finished
            && !run.stdout.split_whitespace().any(is_likely)
            && lab.fails(trial)
}

fn other_text_for_no_route(lab: &Lab<'_>) -> Option<[String; 3]> {
    let [theirs, ours] = [&lab.run.stdout, &lab.failing.expected].map(|text| tidy(text));
    // To say `Yes` every time is another mistake.
    let is_the_answer = lab.problem.answer().iter().map(ToString::to_string).eq(theirs.lines());
    let said = if theirs.is_empty() { "nothing".into() } else { format!("`{}`", excerpt(&theirs)) };
    let advice =
        format!("when there is no route it prints {said}; print `{}` instead.", excerpt(&ours));
    (lab.failing.has_no_route(lab.problem) && !is_the_answer)
        .then(|| ["unreachable".into(), theirs, advice])
}
