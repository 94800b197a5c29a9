//! Finds the simplest problem that gives the answers of some samples.
//!
//! ```text
//!   layouts, readings   how the input could be laid out   the real reader must read it all
//!   guesses             cells, ends and steps for each    the real solver finds the numbers
//!   answers, pattern    the words around those numbers    the real judge checks the output
//!   doubts              the other problems that fit
//! ```
//!
//! Each choice has a cost, which is low for what is common. Problems are tried cheapest first, and
//! the search goes on a little past the first that fits, in order to find the alternatives.

mod answers;
mod budget;
mod costs;
mod doubts;
mod guesses;
mod layouts;
mod learner;
mod pattern;
mod readings;

pub use learner::Example;

use crate::problem::{Field, Problem, Settings, built_ins};
use costs::Costed;
use guesses::Choices;
use learner::Learner;
use readings::Reading;
use std::collections::HashSet;

pub struct Report {
    /// The text of the problem file.
    pub file: String,
    /// One sentence per choice that the samples leave open.
    pub undecided: Vec<String>,
    /// The IDs of the built-in problems that also fit.
    pub built_ins: Vec<&'static str>,
}

/// If nothing fits, the error says how far the search got.
pub fn learn(
    mut examples: Vec<Example>,
    known: &Settings,
    ruled_out: Option<Field>,
) -> Result<Report, String> {
    examples.sort_by_key(|example| example.input.len());
    let learner = Learner::new(&examples, known, ruled_out);
    search(&learner).map_err(|message| match learner.budget.timeout_warning() {
        Some(warning) => format!("{message}\nnote: {warning}"),
        None => message,
    })
}

fn search(learner: &Learner<'_>) -> Result<Report, String> {
    let readings = readings::find(learner)?;
    let problems = fitting_problems(learner, &readings);
    let was_cut_short = learner.budget.is_spent();
    let Some((best, alternatives)) = problems.split_first() else {
        let tried =
            if was_cut_short { "no question that there was time to try" } else { "no question" };
        return Err(format!(
            "the input can be read, as `{}`, but {tried} gives these answers\n\
             hint: perhaps moves differ in cost, or there is more state than the position; or an answer file is wrong",
            readings[0].settings.text("input")
        ));
    };
    learner.budget.refill(budget::FINAL_CHECKS);
    let fits = |settings| Problem::new(settings).is_ok_and(|problem| learner.fits(&problem));
    let built_ins: Vec<_> =
        built_ins().filter(|it| it.settings().is_ok_and(fits)).map(|it| it.ids[0]).collect();
    Ok(doubts::report(learner, best, alternatives, built_ins, was_cut_short))
}

/// The cheapest problem that fits, followed by those that cost little more.
fn fitting_problems(learner: &Learner<'_>, readings: &[Reading]) -> Vec<Problem> {
    let all_choices: Vec<_> = readings.iter().map(Choices::new).collect();
    let (mut fitting, mut tried) = (Vec::new(), HashSet::new());
    let mut max_cost = costs::MAX_TOTAL;
    let mut cost = 0;
    while cost <= max_cost {
        for choices in &all_choices {
            choices.for_each_guess(learner, cost, |guess| {
                // What the user has told us overrides a guess, so two guesses can be the same.
                if !tried.insert((guess.settings.to_file().unwrap_or_default(), guess.has_goal)) {
                    return;
                }
                for problem in answers::complete(learner, &guess, max_cost.saturating_sub(cost)) {
                    let total = cost + problem.cost;
                    if total <= max_cost && learner.fits(&problem.value) {
                        max_cost = max_cost.min(total + costs::ALTERNATIVE_MARGIN);
                        fitting.push(Costed { cost: total, ..problem });
                    }
                }
            });
        }
        cost += 1;
    }
    fitting.retain(|problem| problem.cost <= max_cost);
    fitting.sort_by_key(|problem| problem.cost);
    fitting.into_iter().map(|problem| problem.value).collect()
}
