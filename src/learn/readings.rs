//! Keeps the layouts with which the real reader can read every sample to its end.
//!
//! Nothing is known of the cells yet, so every character is read as an open cell.

use super::layouts::{self, Candidate};
use super::learner::Learner;
use super::{budget, costs};
use crate::grid::Maze;
use crate::input;
use crate::problem::{End, Format, NeededEnds, Settings};
use crate::support::symbol::{is_blank, is_space, narrow};
use std::collections::BTreeSet;

const MAX_SYMBOLS: usize = 40;
const MAX_CELLS_WITHOUT_GRID: usize = 1 << 22;

/// A layout that reads the samples, and the characters that it finds in their grids.
pub struct Reading {
    pub layout: Candidate,
    /// These say nothing of the cells, the ends or the steps yet.
    pub settings: Settings,
    pub symbols: Vec<Symbol>,
}

#[derive(Clone, Copy)]
pub struct Symbol {
    pub character: char,
    pub is_once_per_maze: bool,
}

/// Where a layout stopped reading.
struct Failure {
    sample: usize,
    line: usize,
    message: String,
}

/// The cheapest come first. If there is none, the error is that of the layout that got furthest.
pub fn find(learner: &Learner<'_>) -> Result<Vec<Reading>, String> {
    let texts: Vec<_> =
        learner.small_examples.iter().map(|it| String::from_utf8_lossy(&it.input)).collect();
    let characters: BTreeSet<_> =
        texts.iter().flat_map(|text| text.chars()).filter(|&it| !is_space(it)).collect();
    let mut alphabet: String = characters.into_iter().map(narrow).take(MAX_SYMBOLS).collect();
    for key in ["open", "wall"] {
        alphabet.extend(learner.known.text(key).chars().filter(|&it| is_blank(it)));
    }

    let (mut readings, mut failures, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    let candidates = layouts::candidates(learner, &texts[texts.len() - 1]);
    for layout in candidates.iter().take_while(|_| !learner.budget.is_spent()) {
        let settings = layout.to_settings(learner);
        if seen.insert(settings.to_file().unwrap_or_default()) {
            match read(learner, &settings, &alphabet, false) {
                Ok(_) => readings.extend(readings_of(learner, layout, &alphabet)),
                Err(failure) => failures.push(failure),
            }
        }
    }
    if readings.is_empty() {
        // `max_by_key` takes the last of equals, and the first is the cheapest.
        let furthest = failures.iter().rev().max_by_key(|it| (it.sample, it.line));
        let detail = furthest.map(|it| format!("; the best stops at {}", it.message));
        return Err(format!("no layout reads every input{}", detail.unwrap_or_default()));
    }
    readings.sort_by_key(|reading| reading.layout.cost);
    Ok(readings)
}

/// Tries each meaning of a layout's other numbers, with coordinates counted from 0 and from 1.
fn readings_of(learner: &Learner<'_>, layout: &Candidate, alphabet: &str) -> Vec<Reading> {
    let mazes = read(learner, &layout.to_settings(learner), alphabet, true).unwrap_or_default();
    let mut symbols = Vec::new();
    for character in alphabet.chars() {
        if mazes.iter().any(|maze| maze.cells_with(character).next().is_some()) {
            let is_once_per_maze = mazes.iter().all(|it| it.cells_with(character).count() == 1);
            symbols.push(Symbol { character, is_once_per_maze });
        }
    }
    let layouts = match learner.known.has("input") {
        true => vec![layout.clone()],
        false => layout.with_meanings(0, layout.cost + costs::MAX_TOTAL),
    };
    let mut readings = Vec::new();
    for layout in layouts.iter().take_while(|_| !learner.budget.is_spent()) {
        for base in ["0", "1"] {
            let mut settings = layout.to_settings(learner);
            learner.set(&mut settings, "base", &[base]);
            if read(learner, &settings, alphabet, false).is_ok() {
                readings.push(Reading {
                    layout: layout.clone(),
                    settings,
                    symbols: symbols.clone(),
                });
            }
        }
    }
    readings
}

/// Reads the small samples. With `as_marks`, which is slower, each maze lists its characters.
fn read(
    learner: &Learner<'_>,
    settings: &Settings,
    alphabet: &str,
    as_marks: bool,
) -> Result<Vec<Maze>, Failure> {
    learner.budget.spend(1, budget::PER_CANDIDATE);
    let mut settings = settings.clone();
    settings.set("open", [if alphabet.is_empty() { "." } else { alphabet }]);
    settings.set("wall", [""]);
    settings.unset("from");
    settings.unset("to");
    let mut format = Format::new(&settings, NeededEnds::Start).map_err(|error| Failure {
        sample: 0,
        line: 0,
        message: error.to_string(),
    })?;
    if as_marks {
        format.starts = alphabet.chars().map(End::Every).collect();
    }
    let mut all = Vec::new();
    for (sample, example) in learner.small_examples.iter().enumerate() {
        learner.pay_to_read(example);
        let fail =
            |line, why| Failure { sample, line, message: format!("{}: {why}", example.name) };
        let mazes = input::read_exactly(&example.input, &format)
            .map_err(|(line, error)| fail(line, error.message()))?;
        let max_cells = MAX_CELLS_WITHOUT_GRID.max(example.input.len());
        if mazes.iter().any(|maze| maze.grid.size().cells() > max_cells) {
            return Err(fail(1, "line 1: the maze is too large to learn from".into()));
        }
        all.extend(mazes);
    }
    Ok(all)
}
