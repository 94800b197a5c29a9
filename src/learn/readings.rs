//! The ways in which the samples' input could be laid out.
//!
//! First come outlines, in which every character is a cell and every number but the size is `_`.
//! The few that read all the samples to their ends then get meanings for those numbers.

use super::{Example, Learner};
use crate::input;
use crate::problem::{Problem, Settings};
use crate::support::symbol::{self, is_blank, is_space, narrow};
use std::collections::BTreeSet;

const MOST_NUMBERS: usize = 8;
const MOST_SYMBOLS: usize = 40;
/// Only the smallest samples are read this often: so many bytes of them, or the first alone.
const BYTES_TO_STUDY: usize = 1 << 20;
const MOST_CELLS_WITHOUT_ROWS: usize = 1 << 22;

/// Runs of words, each with its cost.
type Runs = &'static [(&'static str, usize)];

#[rustfmt::skip]
const SIZES: Runs = &[
    ("rows cols", 0), ("side", 0), ("cols rows", 2), ("layers rows cols", 1), ("cols rows layers", 2),
    ("rows cols layers", 2), ("layers cols rows", 3), ("layers side", 3), ("side layers", 3),
    ("layers _ rows cols", 4), ("layers _ side", 4), ("rows _ cols", 5),
];
#[rustfmt::skip]
const MEANINGS: Runs = &[
    ("start", 0), ("goal", 0), ("start-col start-row", 1), ("goal-col goal-row", 1), ("limit", 1), ("_", 4),
];

#[derive(Clone)]
pub struct Reading {
    pub cost: usize,
    /// With no cells yet.
    pub settings: Settings,
    /// Each character of the grids, with the fewest and the most that one grid has.
    pub symbols: Vec<(char, usize, usize)>,
}

impl Learner<'_> {
    /// The cheapest first. The error is that of the outline that got furthest.
    pub(super) fn readings(&self) -> Result<Vec<Reading>, String> {
        let text = self
            .studied()
            .iter()
            .map(|example| String::from_utf8_lossy(&example.input))
            .collect::<Vec<_>>();
        let symbols: BTreeSet<_> =
            text.iter().flat_map(|text| text.chars()).filter(|&c| !is_space(c)).collect();
        let mut symbols: String = symbols.into_iter().map(narrow).take(MOST_SYMBOLS).collect();
        symbols.extend(
            self.known
                .text("open")
                .chars()
                .chain(self.known.text("wall").chars())
                .filter(|&c| is_blank(c)),
        );

        let (mut readings, mut furthest) = (Vec::new(), None);
        let mut seen = BTreeSet::new();
        for (cost, outline) in self.outlines(&text).into_iter().take_while(|_| !self.is_late()) {
            if !seen.insert(outline.to_file().unwrap_or_default()) {
                continue;
            }
            match self.count(&outline, &symbols, None) {
                Ok(_) => {
                    self.add_meanings(self.census(cost, outline, &symbols), &symbols, &mut readings)
                }
                Err(failure) if furthest.as_ref().is_none_or(|(place, _)| failure.0 > *place) => {
                    furthest = Some(failure)
                }
                Err(_) => {}
            }
        }
        readings.sort_by_key(|reading| reading.cost);
        match furthest {
            _ if !readings.is_empty() => Ok(readings),
            Some((_, message)) => {
                Err(format!("no layout reads every input; the best stops at {message}"))
            }
            None => Err("no layout reads every input".into()),
        }
    }

    pub(super) fn studied(&self) -> &[Example] {
        let mut bytes = 0;
        let is_within = |example: &&Example| {
            bytes += example.input.len();
            bytes <= BYTES_TO_STUDY
        };
        &self.examples[..self.examples.iter().take_while(is_within).count().max(1)]
    }

    /// The numbers on each line are counted in the largest sample, where rows look least like them.
    fn outlines(&self, texts: &[impl AsRef<str>]) -> Vec<(usize, Settings)> {
        let text = texts[texts.len() - 1].as_ref();
        let lines: Vec<Vec<_>> = symbol::lines(text)
            .map(|line| {
                line.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty()).collect()
            })
            .collect();
        let has_gaps = lines.iter().rev().skip(1).any(Vec::is_empty);
        let lines: Vec<_> = lines.into_iter().filter(|line| !line.is_empty()).collect();
        let is_numbers =
            |line: &Vec<&str>| line.iter().all(|word| symbol::plain(word).parse::<i64>().is_ok());
        let are_numbers = |lines: &&[Vec<&str>]| {
            lines.iter().all(is_numbers) && lines.concat().len() <= MOST_NUMBERS
        };
        let blanks = |lines: &[Vec<&str>]| {
            lines.iter().map(|line| vec!["_"; line.len()].join(" ")).collect::<Vec<_>>()
        };
        let zeros = lines
            .iter()
            .rev()
            .take(3)
            .take_while(|line| line.iter().all(|&word| word == "0"))
            .count();

        // Taken for a size, a row of digits would make a vast board, and a slow guess.
        let is_row = |word: &&str| {
            word.len() > 1 && word.starts_with('0')
                || word.len() > 4 && word.trim_matches(['0', '1']).is_empty()
        };
        let may_lack_rows = lines.iter().all(|line| is_numbers(line) && !line.iter().any(is_row));
        let mut outlines = vec![(1, self.known.clone())];
        let repeats = [("once", 0, 0, 0), ("counted", 0, 1, 0), ("until-end", 2, 0, 0)];
        let until_zeros = (1..=zeros).map(|closing| ("until-zeros", 0, 0, closing));
        for (repeat, repeat_cost, opening, closing) in repeats.into_iter().chain(until_zeros) {
            let Some(cases) = lines.get(opening..lines.len().saturating_sub(closing)) else {
                continue;
            };
            let mut add =
                |cost, input: Vec<String>, size: &[String], first_row: Option<&Vec<&str>>| {
                    let mut settings = self.known.clone();
                    let is_spaced = first_row.is_some_and(|row| row.len() > 1);
                    self.propose(&mut settings, "repeat", &[repeat]);
                    self.propose(&mut settings, "input", &[input.join(" / ")]);
                    self.propose(&mut settings, "size", size);
                    self.propose(&mut settings, "spaced", &[if is_spaced { "yes" } else { "no" }]);
                    if first_row.is_some()
                        && settings.text("input").contains("layers")
                        && has_gaps == is_spaced
                    {
                        self.propose(
                            &mut settings,
                            "layer-gap",
                            &[if has_gaps { "yes" } else { "no" }],
                        );
                    }
                    outlines.push((cost + repeat_cost, settings));
                };
            for header in (0..=5).filter_map(|count| cases.get(..count)).take_while(are_numbers) {
                let (rest, sized) =
                    (&cases[header.len()..], with_runs(&blanks(header).join(" / "), SIZES));
                if may_lack_rows {
                    sized
                        .iter()
                        .for_each(|(cost, header)| add(cost + 1, vec![header.clone()], &[], None));
                }
                let trailers = (0..=4)
                    .filter(|&count| count < rest.len())
                    .map(|count| &rest[rest.len() - count..]);
                for trailer in trailers.take_while(are_numbers) {
                    let whole =
                        |header: &[String]| [header, &["grid".into()], &blanks(trailer)].concat();
                    sized.iter().for_each(|(cost, header)| {
                        add(*cost, whole(std::slice::from_ref(header)), &[], rest.first())
                    });
                    // With no size in the input, the first row has the columns.
                    let width = |row: &Vec<&str>| row.concat().chars().count();
                    let layered = with_runs(&blanks(header).join(" / "), &[("layers", 2)]);
                    for rows in 1..=rest
                        .iter()
                        .take(100)
                        .take_while(|row| width(row) == width(&rest[0]))
                        .count()
                    {
                        let size = [format!("{rows}x{}", width(&rest[0]))];
                        add(4, whole(&blanks(header)), &size, rest.first());
                        layered.iter().for_each(|(cost, header)| {
                            add(4 + cost, whole(std::slice::from_ref(header)), &size, rest.first())
                        });
                    }
                }
            }
        }
        outlines.sort_by_key(|&(cost, _)| cost);
        outlines
    }

    /// Reads the samples with every character as an open cell, and counts `symbol` in each maze.
    /// The error has the sample and the line at which it stopped.
    fn count(
        &self,
        outline: &Settings,
        symbols: &str,
        symbol: Option<char>,
    ) -> Result<Vec<usize>, ([usize; 2], String)> {
        let mut settings = outline.clone();
        settings.set("open", [if symbols.is_empty() { "." } else { symbols }]);
        settings.set("wall", [""]);
        settings.set("from", symbol.map(|symbol| format!("every {symbol}")));
        settings.set("answer", ["{reached}"]);
        settings.unset("to");
        let problem = Problem::new(settings).map_err(|error| ([0, 0], error.to_string()))?;
        let mut counts = Vec::new();
        for (index, Example { name, input, .. }) in self.studied().iter().enumerate() {
            let stop = |line, message| ([index, line], format!("{name}: {message}"));
            let mazes = input::read_exactly(input, problem.format())
                .map_err(|(line, error)| stop(line, error.message()))?;
            if mazes
                .iter()
                .any(|maze| maze.grid.size().cells() > MOST_CELLS_WITHOUT_ROWS.max(input.len()))
            {
                return Err(stop(1, "line 1: the maze is too large to learn from".into()));
            }
            counts.extend(mazes.iter().map(|maze| maze.starts.len()));
        }
        Ok(counts)
    }

    fn census(&self, cost: usize, settings: Settings, symbols: &str) -> Reading {
        let count = |symbol| {
            let counts = self.count(&settings, symbols, Some(symbol)).ok()?;
            Some((symbol, *counts.iter().min()?, *counts.iter().max().filter(|&&most| most > 0)?))
        };
        Reading {
            cost,
            symbols: symbols.chars().take_while(|_| !self.is_late()).filter_map(count).collect(),
            settings,
        }
    }

    fn add_meanings(&self, outline: Reading, symbols: &str, readings: &mut Vec<Reading>) {
        let input = outline.settings.text("input");
        let mut unfinished =
            vec![(0, if self.known.has("input") { input.into() } else { input.replace('_', "?") })];
        while let Some((cost, input)) = unfinished.pop().filter(|_| !self.is_late()) {
            if let Some((before, _)) = input.split_once('?') {
                // Each word but `_` comes once, and the start is more often the first.
                let is_new = |run: &str| run == "_" || !before.contains(&run[..4]);
                for &(run, more) in MEANINGS.iter().filter(|(run, _)| is_new(run)) {
                    let length = if run.contains(['_', 'm']) { 1 } else { 2 };
                    let rest = input[before.len()..].strip_prefix(&vec!["?"; length].join(" "));
                    let more =
                        more + usize::from(run.starts_with("goal") && !before.contains("start"));
                    unfinished
                        .extend(rest.map(|rest| (cost + more, format!("{before}{run}{rest}"))));
                }
                continue;
            }
            for base in ["0", "1"] {
                let mut settings = outline.settings.clone();
                self.propose(&mut settings, "input", &[&input]);
                self.propose(&mut settings, "base", &[base]);
                if cost <= super::HIGHEST_COST && self.count(&settings, symbols, None).is_ok() {
                    readings.push(Reading {
                        cost: outline.cost + cost,
                        settings,
                        symbols: outline.symbols.clone(),
                    });
                }
            }
        }
    }
}

/// Each way to put one of `runs` in place of as many `_` of a header.
fn with_runs(header: &str, runs: Runs) -> Vec<(usize, String)> {
    let mut headers = Vec::new();
    for &(run, cost) in runs {
        let words: Vec<_> = run.split(' ').collect();
        for first in 0..(header.matches('_').count() + 1).saturating_sub(words.len()) {
            let mut names = std::iter::repeat_n("_", first).chain(words.iter().copied());
            let named = header
                .split(' ')
                .map(|word| if word == "_" { names.next().unwrap_or("_") } else { word });
            headers.push((cost + first.min(1), named.collect::<Vec<_>>().join(" ")));
        }
    }
    headers
}
