//! Guesses where the ends are, which characters are walls, and how one moves, for one reading.
//!
//! A number or a third kind of cell that a guess leaves unexplained probably has a rule of its own,
//! such as a key or a guard. So no such guess is made, even if it would give the samples' answers.

use super::{costs, evidence::Evidence, readings::Reading, readings::Symbol};
use crate::problem::{End, Settings, Word};

/// With this many different digits, a grid is taken to be 0 for the background, and 1 to 9.
const MANY_DIGITS: usize = 5;

/// A whole problem, except for the text of its answer.
pub struct Guess {
    pub cost: usize,
    pub settings: Settings,
    pub has_goal: bool,
}

pub fn all(evidence: &Evidence<'_>, reading: &Reading) -> Vec<Guess> {
    let mut guesses = Vec::new();
    // Problems with a `limit` are left to the built-in ones: any large number would pass for one.
    if (reading.has(Word::Skip) || reading.has(Word::Limit)) && !evidence.known.has("input") {
        return guesses;
    }
    let symbols = reading.symbols();
    for ends in with_ends(evidence, reading, &symbols) {
        let shows_start = ends.settings.has("from") || reading.has(Word::StartRow);
        let all_steps = if !reading.has(Word::Grid) || ends.settings.text("from") == "K" {
            costs::STEPS_OF_KNIGHT
        } else if shows_start {
            costs::STEPS_FROM_START
        } else {
            costs::STEPS
        };
        for (open, wall) in divisions(&symbols, &ends.settings) {
            let cells_cost = costs::of_cells(&open, &wall, ends.has_goal || shows_start);
            for &(steps, steps_cost) in all_steps {
                let mut settings = ends.settings.clone();
                for (key, value) in [("open", open.as_str()), ("wall", &wall), ("steps", steps)] {
                    evidence.set(&mut settings, key, &[value]);
                }
                guesses.push(Guess { cost: ends.cost + cells_cost + steps_cost, settings, ..ends });
            }
        }
    }
    guesses
}

/// Each choice of marks for the start and the goal. An end that has no mark is where the input's
/// coordinates say, or else in a corner.
fn with_ends(evidence: &Evidence<'_>, reading: &Reading, symbols: &[Symbol]) -> Vec<Guess> {
    let marks = || symbols.iter().filter(|it| it.is_mark).map(|it| Some(it.character));
    let mut all = Vec::new();
    for from in [None].into_iter().chain(marks()) {
        for to in [None].into_iter().chain(marks().filter(|&mark| mark != from)) {
            let mut settings = reading.settings.clone();
            evidence.set(&mut settings, "from", from.map(String::from).as_slice());
            evidence.set(&mut settings, "to", to.map(String::from).as_slice());
            let shows_start = settings.has("from") || reading.has(Word::StartRow);
            let shows_goal = settings.has("to") || reading.has(Word::GoalRow);
            let cost = reading.cost + costs::of_marks(from, to);
            let corner_cost = if shows_start == shows_goal { 0 } else { costs::ONE_CORNER };
            let with_goal = Guess { cost: cost + corner_cost, settings, has_goal: true };
            if !shows_goal {
                let settings = with_goal.settings.clone();
                all.push(Guess { cost: cost + costs::NO_GOAL, settings, has_goal: false });
            }
            all.push(with_goal);
        }
    }
    all
}

/// Each way to divide the characters that have no role yet into open cells and walls, in that order.
fn divisions(symbols: &[Symbol], settings: &Settings) -> Vec<(String, String)> {
    let ends = ["from", "to"].map(|key| settings.all(key, End::parse).unwrap_or_default()).concat();
    let mut taken = String::from_iter(ends.into_iter().filter_map(End::mark));
    let given = Vec::from_iter(["open", "wall"].into_iter().filter(|key| settings.has(key)));
    taken.extend(given.iter().map(|key| settings.text(key)));
    taken.extend(settings.texts("marks").filter_map(|text| text.split_whitespace().next()));
    let left = || symbols.iter().filter(|it| !taken.contains(it.character));
    let mut kinds = Vec::from_iter(left().map(|it| it.character));
    let are_digits = !kinds.is_empty() && kinds.iter().all(char::is_ascii_digit);
    if are_digits && kinds.len() >= MANY_DIGITS && taken.is_empty() {
        return vec![("123456789".into(), "0".into())];
    } else if left().any(|it| it.is_mark && !costs::USUAL_WALLS.contains(it.character)) {
        return Vec::new();
    }
    // If the user has given `open` or `wall`, only the other is to be found.
    let wanted = if given.is_empty() { 2 } else { 1 };
    // A kind of cell that the samples do not show keeps its usual character, if that is unused.
    for usual in if are_digits { ['0', '1'] } else { ['.', '#'] } {
        if kinds.len() < wanted && !kinds.contains(&usual) && !taken.contains(usual) {
            kinds.push(usual);
        }
    }
    match kinds[..] {
        [only] => vec![(only.into(), String::new()), (String::new(), only.into())],
        [one, other] if wanted == 2 => vec![(other.into(), one.into()), (one.into(), other.into())],
        [] => vec![(String::new(), String::new())],
        _ => Vec::new(),
    }
}
