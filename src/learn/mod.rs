//! Finds the simplest problem that gives the answers of some samples.
//!
//! ```text
//!   readings   how the text could be laid out      the real reader keeps those that read it all
//!   guesses    cells, ends and steps for each      the real solver finds lengths and counts
//!   lines      the words around those numbers      the real judge checks the whole output
//!   doubts     the other problems that fit
//! ```
//!
//! Each choice has a cost, which is low for what is common. Problems are tried cheapest first, and
//! the search goes on a little past the first that fits, in order to meet its rivals.

mod doubts;
mod guesses;
mod lines;
mod readings;

use crate::input;
use crate::judge::{Checker, tidy};
use crate::problem::{Field, Problem, Settings, built_ins};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// A problem that costs this much more than the cheapest is still its rival.
const RIVALRY: usize = 3;
const HIGHEST_COST: usize = 24;
const PATIENCE: Duration = Duration::from_secs(6);

pub struct Example {
    pub name: String,
    pub input: Vec<u8>,
    pub output: String,
}

pub struct Lesson {
    pub file: String,
    /// What the samples leave open, a sentence each.
    pub undecided: Vec<String>,
    pub built_ins: Vec<&'static str>,
}

struct Learner<'a> {
    /// The smallest first, since most guesses fail on any one.
    examples: &'a [Example],
    /// The lines of each one's output.
    outputs: Vec<Vec<String>>,
    /// What the user has told us.
    known: &'a Settings,
    /// `Cells` or `Moves`, if the user has said that it is the other.
    ruled_out: Option<Field>,
    deadline: Instant,
}

/// The error says how far it got.
pub fn learn(
    mut examples: Vec<Example>,
    known: &Settings,
    ruled_out: Option<Field>,
) -> Result<Lesson, String> {
    examples.sort_by_key(|example| example.input.len());
    let learner = Learner {
        examples: &examples,
        outputs: examples
            .iter()
            .map(|example| tidy(&example.output).lines().map(String::from).collect())
            .collect(),
        known,
        ruled_out,
        deadline: Instant::now() + PATIENCE,
    };
    let readings = learner.readings()?;
    let choices: Vec<_> = readings.iter().map(guesses::Choices::of).collect();

    let (mut fitting, mut tried) = (Vec::new(), HashSet::new());
    let mut highest = HIGHEST_COST;
    let mut cost = 0;
    while cost <= highest && !learner.is_late() {
        for guess in choices
            .iter()
            .flat_map(|choices| choices.costing(cost, &learner))
            .take_while(|_| !learner.is_late())
        {
            if !tried.insert((guess.settings.to_file().unwrap_or_default(), guess.has_goal)) {
                continue;
            }
            for (more, problem) in learner.with_answers(&guess, highest.saturating_sub(cost)) {
                if cost + more <= highest && learner.fits(&problem) {
                    highest = highest.min(cost + more + RIVALRY);
                    fitting.push((cost + more, problem));
                }
            }
        }
        cost += 1;
    }
    let was_cut_short = learner.is_late();
    fitting.retain(|&(cost, _)| cost <= highest);
    fitting.sort_by_key(|&(cost, _)| cost);
    let problems: Vec<_> = fitting.into_iter().map(|(_, problem)| problem).collect();
    let Some((best, rivals)) = problems.split_first() else {
        let tried =
            if was_cut_short { "no question that there was time to try" } else { "no question" };
        return Err(format!(
            "the input can be read, as `{}`, but {tried} gives these answers\n\
             hint: perhaps moves differ in cost, or there is more state than the position; or an answer file is wrong",
            readings[0].settings.text("input")
        ));
    };
    // The checks that remain get a little time of their own.
    let learner = Learner { deadline: Instant::now() + PATIENCE / 3, ..learner };
    let fits = |settings| Problem::new(settings).is_ok_and(|problem| learner.fits(&problem));
    let built_ins: Vec<_> =
        built_ins().filter(|it| it.settings().is_ok_and(fits)).map(|it| it.ids[0]).collect();
    let (file, undecided) = learner.write_up(best, rivals, &built_ins, was_cut_short);
    Ok(Lesson { file, undecided, built_ins })
}

impl Learner<'_> {
    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Sets a key, unless the user has. A default is left unsaid.
    fn propose(&self, settings: &mut Settings, key: &'static str, values: &[impl AsRef<str>]) {
        if !self.known.has(key) {
            settings.unset(key);
            if !settings.texts(key).eq(values.iter().map(AsRef::as_ref)) || key == "otherwise" {
                settings.set(key, values.iter().map(AsRef::as_ref));
            }
        }
    }

    /// Whether `maze test` would pass it.
    fn fits(&self, problem: &Problem) -> bool {
        self.examples.iter().all(|Example { input, output, .. }| {
            let case = Checker { problem, input, expected: output };
            !self.is_late()
                && input::answers_to(input, problem)
                    .is_ok_and(|ours| case.fault_in(&ours).is_none())
        })
    }
}
