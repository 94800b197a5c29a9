//! Tries each layout on the samples. A "reading" is a layout under which all of them can be read.
//!
//! Nothing is known of the cells yet, so every character is read as an open cell.

use super::{costs, evidence::Evidence, layouts, tokens};
use crate::problem::{End, ExtraMark, Format, Problem, Settings, Word};
use crate::support::error::{Error, Result};
use crate::support::symbol::{self, is_blank, is_space, narrow};
use crate::{grid::Maze, input};
use std::collections::{BTreeMap, BTreeSet};

/// An input that has no grid can name vast boards in a few bytes.
const MAX_CELLS_WITHOUT_GRID: usize = 1 << 22;

pub struct Reading {
    pub cost: usize,
    /// These say nothing of the cells, the ends or the steps yet.
    pub settings: Settings,
    pub format: Format,
    /// The cases of all the small samples.
    pub mazes: Vec<Maze>,
}

#[derive(Clone, Copy)]
pub struct Symbol {
    pub character: char,
    /// On how many cells of all the mazes it stands.
    pub count: usize,
    /// Whether it could show a start or a goal: each maze has just one, and it is no plain cell.
    pub is_mark: bool,
}

/// The readings, cheapest first, and a clause that says where the closest other layout fails.
/// It is an error if the user's keys are valid with no layout.
pub fn find(evidence: &Evidence<'_>) -> Result<(Vec<Reading>, String)> {
    let inputs = evidence.small_examples().iter().map(|it| String::from_utf8_lossy(&it.input));
    let texts = Vec::from_iter(inputs.map(|text| text.trim().to_owned()));
    let all_text = texts.join("\n");
    let mut characters = BTreeSet::from_iter(all_text.chars().filter(|&it| !is_space(it)));
    // A blank is only a cell if the user says so.
    characters.extend(["open", "wall"].iter().flat_map(|key| evidence.known.text(key).chars()));
    let alphabet = String::from_iter(characters.into_iter().map(narrow));

    // The first error at each sample and line is kept, since the likeliest layouts come first.
    let (mut readings, mut errors) = (Vec::new(), BTreeMap::new());
    for (mut cost, mut settings) in layouts::candidates(evidence, &texts[texts.len() - 1]) {
        for base in ["1", "0"] {
            evidence.set(&mut settings, "base", &[base]);
            let Ok(format) = all_open(&settings, &alphabet) else { continue };
            let Some(mazes) = read(evidence, &format, &mut errors) else { continue };
            let reading = Reading { cost, settings: settings.clone(), format, mazes };
            readings.extend(reading.with_spacing(evidence, &all_text));
            cost += costs::BASE_0_WITHOUT_ZERO;
        }
    }
    if readings.is_empty() && errors.is_empty() {
        all_open(evidence.known, &alphabet)?;
    }
    readings.sort_by_key(|reading| reading.cost);
    Ok((readings, errors.into_values().next_back().unwrap_or_default()))
}

/// A format in which each character of `alphabet` is an open cell. Each is also a start, since the
/// reader records where the starts are, and so the characters can be counted.
fn all_open(settings: &Settings, alphabet: &str) -> Result<Format> {
    let mut settings = settings.clone();
    settings.set("open", [alphabet]);
    settings.set("wall", [""]);
    settings.all("marks", ExtraMark::parse_all)?;
    settings.unset("marks");
    let mut format = Problem::new(settings)?.format().clone();
    format.starts = alphabet.chars().map(End::Every).collect();
    Ok(format)
}

/// Messages by the index of a sample, and a line of it.
type ReadErrors = BTreeMap<(usize, usize), String>;

fn read(evidence: &Evidence<'_>, format: &Format, errors: &mut ReadErrors) -> Option<Vec<Maze>> {
    let mut all = Vec::new();
    for (sample, example) in evidence.small_examples().iter().enumerate() {
        let record = |(line, error): (usize, Error)| {
            let why =
                format!("; the closest fails in sample {}: {}", example.name, error.message());
            errors.entry((sample, line)).or_insert(why);
        };
        all.extend(input::read_exactly(&example.input, format).map_err(record).ok()?);
    }
    let cells: usize = all.iter().map(|maze| maze.grid.size().cells()).sum();
    (format.layout.has(Word::Grid) || cells <= MAX_CELLS_WITHOUT_GRID).then_some(all)
}

impl Reading {
    pub fn has(&self, word: Word) -> bool {
        self.format.layout.has(word)
    }

    /// The characters of the grids, in the order of their codes.
    pub fn symbols(&self) -> Vec<Symbol> {
        let symbol = |character| {
            let counts = || self.mazes.iter().map(|maze| maze.cells_with(character).count());
            let is_mark = counts().all(|count| count == 1) && !".#0".contains(character);
            Symbol { character, count: counts().sum(), is_mark }
        };
        self.format.open.chars().map(symbol).filter(|it| it.count > 0).collect()
    }

    /// Sets the keys by which `stress` writes whitespace as `text` has it. `None` if the lines do not
    /// look like a grid: the reader is lenient, and can take a list such as `a1 c2` for one.
    fn with_spacing(mut self, evidence: &Evidence<'_>, text: &str) -> Option<Reading> {
        // A narrow row looks like a header, so the widest maze decides.
        let widest = self.mazes.iter().map(|maze| maze.grid.size()).max_by_key(|size| size.cols)?;
        let lines = tokens::of_lines(text);
        let packed =
            lines.iter().filter(|it| it.len() == 1 && it[0].chars().count() == widest.cols);
        let is_packed = packed.count() >= widest.rows || self.format.open.contains(is_blank);
        let is_spaced = lines.iter().filter(|it| it.len() == widest.cols).count() >= widest.rows;
        let is_flat = widest.cols == 1 || self.mazes.iter().all(|it| it.layer_size().rows == 1);
        let (has_grid, has_layers) = (self.has(Word::Grid), self.has(Word::Layers));
        let is_grid = (is_packed || is_spaced) && !is_flat || evidence.known.has("input");

        let has_gaps = symbol::lines(text).any(|line| line.chars().all(is_blank));
        let has_several_cases = self.mazes.len() > evidence.small_examples().len();
        let settings = &mut self.settings;
        let mut set = |key, yes| evidence.set(settings, key, &[if yes { "yes" } else { "no" }]);
        set("spaced", has_grid && !is_packed);
        set("case-gap", has_gaps && !has_layers && has_several_cases);
        // By default, layers have a gap just when the cells are packed.
        if has_layers && has_grid && has_gaps != is_packed {
            set("layer-gap", has_gaps);
        }
        (is_grid || !has_grid).then_some(self)
    }
}
