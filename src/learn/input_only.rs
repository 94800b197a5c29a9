//! Describes the input alone, for a problem that only a reference solution can answer.

use super::costs::{USUAL_OPEN, USUAL_STARTS, USUAL_WALLS};
use super::readings::{self, Reading, Symbol};
use super::{evidence::Evidence, tokens};
use crate::problem::{Problem, Settings, Span, Word};

/// A grid with this many different digits, and nothing else, is a grid of numbers.
const MIN_DIFFERENT_DIGITS: usize = 4;
const MAX_NUMBERS_IN_HEADER: usize = 4;

/// The cost of a layout, and the problem that has it.
type Draft = (usize, Problem);

/// Reads the cells as characters or as numbers, whichever gives the likelier layout.
pub fn draft(evidence: &Evidence<'_>, readings: &[Reading]) -> Option<Problem> {
    let of_numbers = (1..=MAX_NUMBERS_IN_HEADER).map(|most| of_grid_of_numbers(evidence, most));
    let all = [of_grid(evidence, readings, None)].into_iter().chain(of_numbers);
    all.flatten().min_by_key(|(cost, _)| *cost).map(|(_, problem)| problem)
}

/// `numbers` is the range of the cells, if they are known to be numbers.
fn of_grid(evidence: &Evidence, readings: &[Reading], numbers: Option<Span>) -> Option<Draft> {
    // A `limit` would be a guess at what a number means, and the answers did not bear it out.
    let reading = readings.iter().find(|it| it.has(Word::Grid) && !it.has(Word::Limit))?;
    let mut settings = reading.settings.clone();
    // Each `_` becomes a range that holds the samples' numbers, and at least `0..9`.
    let mut input = settings.text("input").to_owned();
    for index in 0..input.matches('_').count() {
        let seen = reading.mazes.iter().filter_map(|maze| maze.numbers.get(index).copied());
        input = input.replacen('_', &Span::around(seen.chain([0, 9]).collect())?.to_string(), 1);
    }
    evidence.set(&mut settings, "input", &[input]);
    settings.set("answer", ["{reference}"]);
    settings.unset("otherwise");

    let digits: Option<Vec<_>> =
        reading.symbols().iter().map(|it| it.character.to_digit(10).map(i64::from)).collect();
    match numbers.or(digits.filter(|it| it.len() >= MIN_DIFFERENT_DIGITS).and_then(Span::around)) {
        Some(span) => settings.set("numbers", [span.to_string()]),
        None => assign_roles(evidence, &mut settings, reading.symbols()),
    }
    Some((reading.cost, Problem::new(settings).ok()?))
}

/// Picks a start, a goal, a wall and an open cell by their looks. The other characters are `marks`.
fn assign_roles(evidence: &Evidence<'_>, settings: &mut Settings, mut symbols: Vec<Symbol>) {
    symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
    // Removes the commonest character that suits a key, or the one that the user gave for it.
    let mut take = |key, suits: &dyn Fn(&Symbol) -> bool| {
        let is_given = |it: &Symbol| evidence.known.text(key).contains(it.character);
        let suits = if evidence.known.has(key) { &is_given } else { suits };
        symbols.iter().position(suits).map(|index| symbols.remove(index).character.to_string())
    };
    let from = take("from", &|it| it.is_mark && USUAL_STARTS.contains(it.character));
    let to = take("to", &|it| it.is_mark && it.character != '1' && from.is_some());
    let wall = take("wall", &|it| it.character == '#')
        .or_else(|| take("wall", &|it| USUAL_WALLS.contains(it.character)));
    let open =
        take("open", &|it| USUAL_OPEN.contains(it.character)).or_else(|| take("open", &|_| true));
    evidence.set(settings, "from", from.as_slice());
    evidence.set(settings, "to", to.as_slice());
    evidence.set(settings, "open", open.as_slice());
    evidence.set(settings, "wall", &[wall.unwrap_or_default()]);
    let mut marks = Vec::new();
    for (is_mark, count) in [(true, "1"), (false, "any")] {
        let group = symbols.iter().filter(|it| it.is_mark == is_mark);
        let characters = String::from_iter(group.map(|it| it.character));
        if !characters.is_empty() {
            marks.push(format!("{characters} {count}"));
        }
    }
    evidence.set(settings, "marks", &marks);
}

/// The reader takes a cell to be one character. So for a grid of longer numbers, this reads the
/// samples with a 9 for each. A line is taken for a row if it has more than `most` numbers.
fn of_grid_of_numbers(evidence: &Evidence<'_>, most: usize) -> Option<Draft> {
    let (mut examples, mut cells) = (evidence.small_examples().to_vec(), Vec::new());
    for example in &mut examples {
        let mut with_nines = String::new();
        for mut line in tokens::of_lines(&String::from_utf8_lossy(&example.input)) {
            if line.len() > most {
                cells.extend(tokens::as_numbers(&line)?);
                line.fill("9");
            }
            with_nines += &(line.join(" ") + "\n");
        }
        example.input = with_nines.into();
    }
    let span = Span::around(cells)?;
    let evidence = &Evidence { examples, ..*evidence };
    of_grid(evidence, &readings::find(evidence).ok()?.0, Some(span))
}
