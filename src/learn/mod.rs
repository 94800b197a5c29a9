//! Finds the likeliest problem that gives the answers of some samples.
//!
//! ```text
//!   module              what it guesses                   what checks the guess
//!   layouts, readings   how the input could be laid out   the reader must read every sample
//!   guesses             cells, ends and steps for each    the solver finds the numbers
//!   answers, lines      the words around those numbers    the judge checks the output
//!   doubts              what else would fit
//!   description         the input alone, if nothing fits
//! ```
//!
//! A "reading" is a layout under which every sample can be read.
//!
//! Each choice has a cost, which is low for what is common. Problems are tried cheapest first, and
//! the search goes on a little past the first that fits, in order to find the alternatives.

mod answers;
mod budget;
mod costs;
mod description;
mod doubts;
mod guesses;
mod layouts;
mod learner;
mod lines;
mod readings;

pub use learner::Example;

use crate::problem::{Field, KEYS, Problem, Settings, Topic, built_ins, describe};
use costs::Costed;
use guesses::Choices;
use learner::Learner;
use readings::Reading;
use std::collections::HashSet;

/// To look for one wrong sample, the samples are split into this many groups, and each is left out.
const GROUPS: usize = 3;

pub struct Report {
    pub has_answer: bool,
    /// The text of the problem file. Without an answer it describes only the input, or is empty.
    pub file: String,
    /// One question per choice that the samples leave open.
    pub undecided: Vec<String>,
    pub messages: Vec<String>,
}

pub fn learn(mut examples: Vec<Example>, known: &Settings, ruled_out: Option<Field>) -> Report {
    examples.sort_by_key(|example| example.input.len());
    let learner = &Learner::new(&examples, known, ruled_out);
    let readings = readings::find(learner);
    let read = readings.as_deref().unwrap_or_default();
    let (ids, mut problems): (Vec<_>, Vec<_>) =
        fitting_built_ins(learner, read).into_iter().unzip();
    problems.extend(fitting_problems(learner, read, learner.allowance()));

    let mut report = match problems.split_first() {
        Some((best, alternatives)) => Report {
            has_answer: true,
            file: file(best),
            undecided: doubts::questions(learner, best, alternatives),
            messages: Vec::new(),
        },
        None => report_failure(learner, &examples, &readings),
    };
    if let Some(id) = ids.first() {
        report.messages.push(format!("`--problem {id}` fits too, and has its judge's limits"));
    }
    report.messages.extend(learner.budget.timeout_warning());
    report
}

/// Says why nothing fits, and describes the input if it can be read.
fn report_failure(
    learner: &Learner<'_>,
    examples: &[Example],
    readings: &Result<Vec<Reading>, String>,
) -> Report {
    let input = description::of_input(learner, readings.as_deref().unwrap_or_default());
    let mut why = match readings {
        Err(error) if input.is_none() => error.clone(),
        _ => "the input can be read, but nothing plausible gives these answers".into(),
    };
    if let Some(name) = only_misfit(learner, examples) {
        why += &format!("\nhint: one problem fits every sample but {name}; is its answer right?");
    }
    if input.is_some() {
        why += "\nhint: this file describes only the input; add a `sides` line, widen any range such as \
                `0..9`, and run \
                `maze stress --problem FILE --against accepted.cpp -- mine.cpp`";
    }
    let file = input.as_ref().map(file).unwrap_or_default();
    Report { has_answer: false, file, undecided: Vec::new(), messages: vec![why] }
}

/// The settings, under one comment that says in words what they mean.
fn file(problem: &Problem) -> String {
    let is_understood =
        |(label, _): &(&str, String)| !["The judge", "Limits", "No route"].contains(label);
    let sentences = describe(problem)
        .into_iter()
        .filter(is_understood)
        .map(|(label, text)| format!(" {label}: {text}."));
    let mut settings = problem.settings().clone();
    settings.set("answer", problem.settings().texts("answer"));
    format!("#{}\n{}", String::from_iter(sentences), settings.to_file().unwrap_or_default())
}

/// The built-in problems that fit, with their IDs. They lose their limits, which samples cannot show.
fn fitting_built_ins(learner: &Learner<'_>, readings: &[Reading]) -> Vec<(&'static str, Problem)> {
    let adopt = |theirs: Settings| {
        // Settings that do not affect parsing, such as `spaced`, come from the samples.
        let is_same = |it: &&Reading| {
            ["repeat", "input", "size"]
                .iter()
                .all(|key| it.settings.texts(key).eq(theirs.texts(key)))
        };
        let mut settings = readings.iter().find(is_same)?.settings.clone();
        for key in KEYS.iter().filter(|key| matches!(key.topic, Topic::Reading | Topic::Answering))
        {
            if learner.known.has(key.name)
                && !learner.known.texts(key.name).eq(theirs.texts(key.name))
            {
                return None;
            }
            let values = Vec::from_iter(theirs.texts(key.name).filter(|_| theirs.has(key.name)));
            learner.set(&mut settings, key.name, &values);
        }
        let problem = Problem::new(settings).ok()?;
        (learner.ruled_out.is_none_or(|field| !problem.prints(field)) && learner.fits(&problem))
            .then_some(problem)
    };
    built_ins().filter_map(|it| Some((it.ids[0], adopt(it.settings().ok()?)?))).collect()
}

/// The cheapest problem that fits, followed by those that cost little more. None costs more than
/// `allowance` beyond the cheapest layout.
fn fitting_problems(learner: &Learner<'_>, readings: &[Reading], allowance: usize) -> Vec<Problem> {
    let all_choices: Vec<_> = readings.iter().map(Choices::new).collect();
    let (mut fitting, mut tried) = (Vec::new(), HashSet::new());
    let mut max_cost = readings.iter().map(|it| it.cost_of_shape).min().unwrap_or(0) + allowance;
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

/// The name of a sample, if one problem fits all the others.
fn only_misfit<'a>(learner: &Learner<'_>, examples: &'a [Example]) -> Option<&'a str> {
    (0..GROUPS).filter(|_| examples.len() >= GROUPS).find_map(|left_out| {
        let kept = examples.iter().enumerate().filter(|(index, _)| index % GROUPS != left_out);
        let kept = Vec::from_iter(kept.map(|(_, example)| example.clone()));
        let learner = &Learner::new(&kept, learner.known, learner.ruled_out);
        let allowance = learner.allowance().min(costs::MAX_TOTAL / 3);
        let problems = fitting_problems(learner, &readings::find(learner).ok()?, allowance);
        problems.iter().find_map(|problem| {
            let mut misfits = examples.iter().filter(|it| !learner.fits_one(problem, it));
            misfits.next().filter(|_| misfits.next().is_none()).map(|it| it.name.as_str())
        })
    })
}
