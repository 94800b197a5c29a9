//! Describes the input alone, for a problem that only a reference solution can answer.

use super::costs::{Costed, USUAL_OPEN, USUAL_STARTS, USUAL_WALLS};
use super::learner::{Example, Learner};
use super::lines::numbers_in;
use super::readings::{self, Reading, Symbol};
use crate::problem::{Problem, Settings, Span, Word};
use crate::support::symbol;

/// A grid with this many different digits, and nothing else, is a grid of numbers.
const DIGITS_OF_NUMBERS: usize = 4;
const MAX_NUMBERS_IN_HEADER: usize = 4;

/// Reads the cells as characters or as numbers, whichever gives the likelier layout.
pub fn of_input(learner: &Learner<'_>, readings: &[Reading]) -> Option<Problem> {
    let of_numbers = (1..=MAX_NUMBERS_IN_HEADER).map(|most| of_grid_of_numbers(learner, most));
    let all = [of_grid(learner, readings, None)].into_iter().chain(of_numbers);
    all.flatten().min_by_key(|it| it.cost).map(|it| it.value)
}

/// `numbers` is the range of the cells, if they are known to be numbers.
fn of_grid(
    learner: &Learner<'_>,
    readings: &[Reading],
    numbers: Option<Span>,
) -> Option<Costed<Problem>> {
    // A `limit` would be a guess at what a number means, and the answers did not bear it out.
    let is_plain = |it: &&Reading| it.layout.has(Word::Grid) && !it.layout.has(Word::Limit);
    let reading = readings.iter().find(is_plain)?;
    let mut settings = reading.settings.clone();
    let mut spans = reading
        .other_numbers
        .iter()
        .map(|it| Span { low: it.low.min(0), high: it.high.max(9) }.to_string());
    let words = settings
        .text("input")
        .split(' ')
        .map(|it| if it == "_" { spans.next().unwrap_or("_".into()) } else { it.into() });
    let input = words.collect::<Vec<_>>().join(" ");
    learner.set(&mut settings, "input", &[input]);
    settings.set("answer", ["{reference}"]);
    settings.unset("otherwise");

    let digits: Option<Vec<_>> =
        reading.symbols.iter().map(|it| it.character.to_digit(10).map(i64::from)).collect();
    match numbers.or(digits.filter(|it| it.len() >= DIGITS_OF_NUMBERS).and_then(Span::around)) {
        Some(span) => settings.set("numbers", [span.to_string()]),
        None => assign_roles(learner, &mut settings, reading.symbols.clone()),
    }
    Some(Costed { cost: reading.layout.cost, value: Problem::new(settings).ok()? })
}

fn assign_roles(learner: &Learner<'_>, settings: &mut Settings, mut symbols: Vec<Symbol>) {
    symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.percent));
    let mut take = |key, is_wanted: &dyn Fn(&Symbol) -> bool| {
        let is_known =
            |it: &Symbol| learner.known.texts(key).any(|text| text.contains(it.character));
        let index = if learner.known.has(key) {
            symbols.iter().position(is_known)
        } else {
            symbols.iter().position(is_wanted)
        };
        index.map(|index| symbols.remove(index).character.to_string())
    };
    let is_mark = |it: &Symbol| it.is_once_per_maze && !".#01".contains(it.character);
    let from = take("from", &|it| is_mark(it) && USUAL_STARTS.contains(it.character));
    let to = take("to", &|it| is_mark(it) && from.is_some());
    let wall = take("wall", &|it| it.character == '#')
        .or_else(|| take("wall", &|it| USUAL_WALLS.contains(it.character)));
    let open =
        take("open", &|it| USUAL_OPEN.contains(it.character)).or_else(|| take("open", &|_| true));
    learner.set(settings, "from", from.as_slice());
    learner.set(settings, "to", to.as_slice());
    learner.set(settings, "open", open.as_slice());
    learner.set(settings, "wall", &[wall.unwrap_or_default()]);
    let mut marks = Vec::new();
    for (is_once, count) in [(true, "1"), (false, "any")] {
        let group = symbols.iter().filter(|it| it.is_once_per_maze == is_once);
        let characters = String::from_iter(group.map(|it| it.character));
        if !characters.is_empty() {
            marks.push(format!("{characters} {count}"));
        }
    }
    learner.set(settings, "marks", &marks);
}

/// The reader takes a cell to be one character. So for a grid of longer numbers, this reads the
/// samples with a 0 for each. A line is taken for a row if it has more than `most` numbers.
fn of_grid_of_numbers(learner: &Learner<'_>, most: usize) -> Option<Costed<Problem>> {
    let mut cells = Vec::new();
    let mut with_zeros = |line: &str| {
        let numbers: Vec<i64> = numbers_in(line).flat_map(str::parse).collect();
        if numbers.len() <= most {
            return format!("{line}\n");
        }
        cells.extend(&numbers);
        "0 ".repeat(numbers.len()) + "\n"
    };
    let mut examples = learner.small_examples.to_vec();
    for Example { input, .. } in &mut examples {
        *input = symbol::lines(&String::from_utf8_lossy(input))
            .map(&mut with_zeros)
            .collect::<String>()
            .into();
    }
    let learner = Learner::new(&examples, learner.known, None);
    of_grid(&learner, &readings::find(&learner).ok()?, Some(Span::around(cells)?))
}
