//! Tries each guess at the input's layout on the samples, and keeps those that read them all.
//!
//! Nothing is known of the cells yet, so every character is read as an open cell.

use super::layouts::{self, Candidate};
use super::learner::Learner;
use super::{budget, costs};
use crate::grid::Maze;
use crate::input;
use crate::problem::{End, Format, NeededEnds, Settings, Span, Word};
use crate::support::symbol::{self, is_blank, is_space, narrow};
use std::collections::BTreeSet;

const MAX_SYMBOLS: usize = 40;
/// An input that has no grid can name a vast board in a few bytes.
const MAX_CELLS_WITHOUT_GRID: usize = 1 << 22;

/// A layout that reads the samples, and the characters that it finds in their grids.
pub struct Reading {
    pub layout: Candidate,
    /// These say nothing of the cells, the ends or the steps yet.
    pub settings: Settings,
    pub symbols: Vec<Symbol>,
    /// The layout's cost before the numbers other than the size were given meanings.
    pub cost_of_shape: usize,
    /// The range of each number that the layout skips.
    pub other_numbers: Vec<Span>,
}

#[derive(Clone, Copy)]
pub struct Symbol {
    pub character: char,
    pub is_once_per_maze: bool,
    /// Its share of all the cells.
    pub percent: usize,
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
    // A blank is only a cell if the user says so.
    for key in ["open", "wall"] {
        alphabet.extend(learner.known.text(key).chars().filter(|&it| is_blank(it)));
    }

    let (mut readings, mut failures, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    let candidates = layouts::candidates(learner, &texts[texts.len() - 1]);
    for layout in candidates.iter().take_while(|_| !learner.budget.is_spent()) {
        let settings = layout.to_settings(learner);
        // Two layouts can give the same settings, since the user's flags override them.
        if seen.insert(settings.to_file().unwrap_or_default()) {
            match read(learner, &settings, &alphabet, "") {
                Ok(_) => readings.extend(readings_of(learner, layout, &alphabet)),
                Err(failure) => failures.push(failure),
            }
        }
    }
    if readings.is_empty() {
        // `max_by_key` takes the last of equals, and the first is the cheapest.
        let furthest = failures.iter().rev().max_by_key(|it| (it.sample, it.line));
        let detail = furthest.map(|it| format!("; the closest fails in sample {}", it.message));
        return Err(format!("no input format fits every sample{}", detail.unwrap_or_default()));
    }
    readings.sort_by_key(|reading| reading.layout.cost);
    Ok(readings)
}

/// Tries each meaning of the numbers other than the size, with coordinates counted from 1 and from 0.
fn readings_of(learner: &Learner<'_>, shape: &Candidate, alphabet: &str) -> Vec<Reading> {
    let mazes = read(learner, &shape.to_settings(learner), alphabet, alphabet).unwrap_or_default();
    let cells: usize = mazes.iter().map(|maze| maze.grid.size().cells()).sum();
    let mut symbols = Vec::new();
    for character in alphabet.chars() {
        let counts = || mazes.iter().map(|maze| maze.cells_with(character).count());
        if counts().any(|count| count > 0) {
            let percent = 100 * counts().sum::<usize>() / cells;
            symbols.push(Symbol {
                character,
                is_once_per_maze: counts().all(|count| count == 1),
                percent,
            });
        }
    }
    let mut readings = Vec::new();
    let layouts = if learner.known.has("input") {
        vec![shape.clone()]
    } else {
        shape.with_meanings(0, shape.cost + costs::MAX_TOTAL)
    };
    for mut layout in layouts.into_iter().take_while(|_| !learner.budget.is_spent()) {
        for base in ["1", "0"] {
            let mut settings = layout.to_settings(learner);
            learner.set(&mut settings, "base", &[base]);
            let Ok(mazes) = read(learner, &settings, alphabet, "") else { continue };
            set_whitespace(learner, &mut settings, shape, &mazes);
            let span = |index: usize| {
                Span::around(mazes.iter().flat_map(|it| it.numbers.get(index)).copied().collect())
            };
            let other_numbers = (0..).map_while(span).collect();
            readings.push(Reading {
                layout: layout.clone(),
                settings,
                symbols: symbols.clone(),
                cost_of_shape: shape.cost,
                other_numbers,
            });
            layout.cost += costs::BASE_0_WITHOUT_ZERO;
        }
    }
    readings
}

/// The reader takes any whitespace, but `stress` must write it as the samples do.
fn set_whitespace(
    learner: &Learner<'_>,
    settings: &mut Settings,
    shape: &Candidate,
    mazes: &[Maze],
) {
    let texts =
        Vec::from_iter(learner.small_examples.iter().map(|it| String::from_utf8_lossy(&it.input)));
    let lines = || {
        texts
            .iter()
            .flat_map(|text| symbol::lines(text.trim_end()))
            .map(|line| line.trim_matches(is_blank))
    };
    // A narrow row looks like a header, so the widest maze decides.
    let Some(widest) = mazes.iter().map(|maze| maze.grid.size()).max_by_key(|size| size.cols)
    else {
        return;
    };
    let packed_rows =
        lines().filter(|line| line.chars().count() == widest.cols && !line.contains(is_blank));
    let is_spaced = shape.has(Word::Grid) && widest.cols > 1 && packed_rows.count() < widest.rows;
    let has_gaps = lines().any(str::is_empty);
    let mut set = |key, is_yes| learner.set(settings, key, &[if is_yes { "yes" } else { "no" }]);
    set("spaced", is_spaced);
    set("case-gap", has_gaps && !shape.has(Word::Layers) && mazes.len() > texts.len());
    // By default, layers have a gap just when the cells are not spaced.
    if shape.has(Word::Layers) && shape.has(Word::Grid) && has_gaps == is_spaced {
        set("layer-gap", has_gaps);
    }
}

/// Reads the small samples. Each maze lists where the characters of `to_locate` are.
fn read(
    learner: &Learner<'_>,
    settings: &Settings,
    alphabet: &str,
    to_locate: &str,
) -> Result<Vec<Maze>, Failure> {
    learner.budget.spend(1, budget::PER_CANDIDATE);
    let mut settings = settings.clone();
    settings.set("open", [if alphabet.is_empty() { "." } else { alphabet }]);
    settings.set("wall", [""]);
    ["from", "to", "marks"].into_iter().for_each(|key| settings.unset(key));
    let mut format = Format::new(&settings, NeededEnds::Start).map_err(|error| Failure {
        sample: 0,
        line: 0,
        message: error.to_string(),
    })?;
    // The reader records where the starts are, so they are made starts.
    format.starts = to_locate.chars().map(End::Every).collect();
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
