//! Finds the likeliest problem that gives the answers of some samples.
//!
//! ```text
//!   module              what it guesses                   what checks the guess
//!   layouts, readings   how the input is laid out         the reader must read every sample
//!   guesses             the cells, the ends, the steps    the solver finds the numbers
//!   answers, lines      the words around those numbers    the judge checks the output
//!   doubts              what else would fit
//!   input_only          the input alone, if nothing fits
//! ```
//!
//! Only what judges commonly set is tried. A statement often prints a single number, and among
//! enough unusual guesses one would give that number by accident. No file is better than a wrong one.

mod answers;
mod costs;
mod doubts;
mod evidence;
mod guesses;
mod input_only;
mod layouts;
mod lines;
mod readings;
#[cfg(test)]
mod tests;
mod tokens;

pub use evidence::{Evidence, Example};

use crate::problem::{Field, KEYS, Problem, Settings, Topic, built_ins, describe};
use crate::support::error::Result;
use readings::Reading;

const LAYOUT_KEYS: [&str; 3] = ["repeat", "input", "size"];
const NO_ANSWER: &str = "the input can be read, but nothing plausible gives these answers";
const HOW_TO_USE_DRAFT: &str = "this file describes only the input; add a `sides` line, widen any \
    range such as `0..9`, and run `maze stress --problem FILE --against accepted.cpp -- mine.cpp`";

pub struct Report {
    pub has_answer: bool,
    /// The text of the problem file. Without an answer it describes only the input, or is empty.
    pub file: String,
    /// One question per choice that the samples leave open.
    pub undecided: Vec<String>,
    pub message: Option<String>,
}

/// It is an error if no problem can have the keys that the user has given.
pub fn learn(mut evidence: Evidence<'_>) -> Result<Report> {
    evidence.examples.sort_by_key(|example| example.input.len());
    let evidence = &evidence;
    let (readings, read_error) = readings::find(evidence)?;
    let adopted = |settings| adopt(evidence, &readings, settings);
    let fitting = built_ins().filter_map(|it| Some((it.ids[0], adopted(it.settings().ok()?)?)));
    let (ids, mut problems): (Vec<_>, Vec<_>) = fitting.unzip();
    problems.extend(search(evidence, &readings));
    if let Some((best, alternatives)) = problems.split_first() {
        let undecided = doubts::questions(evidence, best, alternatives);
        let tip = |id| format!("`--problem {id}` fits too, and has its judge's limits");
        let message = ids.first().map(tip);
        return Ok(Report { has_answer: true, file: file(best), undecided, message });
    }
    let draft = input_only::draft(evidence, &readings);
    let why = match draft {
        Some(_) => format!("{NO_ANSWER}\nhint: {HOW_TO_USE_DRAFT}"),
        None if readings.is_empty() => format!("no input format fits every sample{read_error}"),
        None => NO_ANSWER.into(),
    };
    let file = draft.as_ref().map(file).unwrap_or_default();
    Ok(Report { has_answer: false, file, undecided: Vec::new(), message: Some(why) })
}

/// The settings, under one comment that says in words what they mean.
fn file(problem: &Problem) -> String {
    let mut comment = String::from("#");
    for (label, text) in describe(problem) {
        // For these, the description may hold defaults that the samples say nothing about.
        if !["The judge", "Limits", "No route"].contains(&label) {
            comment += &format!(" {label}: {text}.");
        }
    }
    // The answer is written even if it is the default.
    let mut settings = problem.settings().clone();
    settings.set("answer", problem.settings().texts("answer"));
    format!("{comment}\n{}", settings.to_file().unwrap_or_default())
}

/// A built-in problem, if it fits. It loses its limits, which samples cannot show.
fn adopt(evidence: &Evidence<'_>, readings: &[Reading], built_in: Settings) -> Option<Problem> {
    let agrees = |settings: &Settings, key| settings.texts(key).eq(built_in.texts(key));
    let has_layout = |it: &&Reading| LAYOUT_KEYS.iter().all(|key| agrees(&it.settings, key));
    // Keys that do not affect the answer, such as `spaced`, come from the samples.
    let mut settings = readings.iter().find(has_layout)?.settings.clone();
    for key in KEYS.iter().filter(|key| matches!(key.topic, Topic::Reading | Topic::Answering)) {
        let values = Vec::from_iter(built_in.texts(key.name).filter(|_| built_in.has(key.name)));
        evidence.set(&mut settings, key.name, &values);
        if !agrees(&settings, key.name) {
            return None;
        }
    }
    let problem = Problem::new(settings).ok()?;
    let is_allowed = evidence.ruled_out.is_none_or(|field| !problem.prints(field));
    (is_allowed && evidence.fits(&problem)).then_some(problem)
}

/// The cheapest problem that fits, followed by those that cost little more.
fn search(evidence: &Evidence<'_>, readings: &[Reading]) -> Vec<Problem> {
    let Some(likeliest) = readings.first() else { return Vec::new() };
    let mut max_cost = likeliest.cost + evidence.allowance();
    let mut guesses = Vec::from_iter(readings.iter().flat_map(|it| guesses::all(evidence, it)));
    guesses.sort_by_key(|guess| guess.cost);
    let mut fitting = Vec::new();
    for guess in &guesses {
        if guess.cost <= max_cost
            && let Some(problem) = answers::complete(evidence, guess)
        {
            let cost = guess.cost + if problem.prints(Field::Largest) { costs::LARGEST } else { 0 };
            max_cost = max_cost.min(cost + costs::ALTERNATIVE_MARGIN);
            fitting.push((cost, problem));
        }
    }
    fitting.retain(|(cost, _)| *cost <= max_cost);
    fitting.sort_by_key(|(cost, _)| *cost);
    fitting.into_iter().map(|(_, problem)| problem).collect()
}
