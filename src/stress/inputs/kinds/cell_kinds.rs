//! Grids that lack some kinds of cell: all ripe, no fire, keys but no doors.
//!
//! A random grid has a little of everything, so it rarely shows that a program counts on that.

use super::random::allowed_case;
use crate::generate::{Family, MAX_SYMBOLS, MarkRoom, values};
use crate::grid::Point;
use crate::problem::{Case, Count, Feature, Format, Meaning};
use crate::stress::generator::Generator;
use std::mem::discriminant;

/// The largest grid is made of this many kinds of symbol at most, one at a time.
pub const LARGEST_COUNT: usize = 4;
/// Six kinds have 63 subsets.
const MOST_KINDS: usize = 6;
/// Each round through the subsets takes the next of these.
const LONGEST_SIDES: [usize; 3] = [2, 4, 7];

enum CellKind {
    /// An ordinary open cell. If those have numbers or colours, it has this one.
    Floor(i64),
    Wall,
    /// Symbols that do the same, such as the keys `a` to `f`.
    Symbols(Vec<char>),
}

/// A tiny grid for each subset of the kinds of cell, in turn.
pub fn tiny_of_some_kinds(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let mut kinds = all_kinds(generator.problem.format());
    if kinds.len() > MOST_KINDS {
        generator.random.shuffle(&mut kinds);
        kinds.truncate(MOST_KINDS);
    }
    // The bits of the numbers from 1 to `subsets` say which kinds are in.
    let subsets = (1 << kinds.len()) - 1;
    let bits = turn % subsets + 1;
    let chosen: Vec<&CellKind> = (0..kinds.len())
        .filter(|index| bits >> index & 1 == 1)
        .map(|index| &kinds[index])
        .collect();

    let longest_side = LONGEST_SIDES[turn / subsets % LONGEST_SIDES.len()];
    let case = allowed_case(generator, |generator| {
        let sides = generator.sides_between(1, longest_side);
        let case = generator.case_with_random_ends(Family::Open, sides).ok()?;
        filled_with(&chosen, case, generator)
    })?;
    Some(vec![case])
}

/// The largest grid, made of one symbol. The other extremes have those made of floor, or of one number.
pub fn largest_of_one_kind(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let symbol = *groups_of_symbols(problem.format()).get(turn)?.last()?;
    let case = generator.case(Family::Open, problem.constraints().largest).ok()?;
    let case = filled_with(&[&CellKind::Symbols(vec![symbol])], case, generator)?;
    Some(vec![case])
}

fn all_kinds(format: &Format) -> Vec<CellKind> {
    let mut floors = match values::range(format) {
        Some(span) => vec![span.low, span.clamp(span.low.saturating_add(1)), span.high],
        None => vec![0],
    };
    floors.dedup();
    if format.legend.cell_range().is_some()
        && floors.iter().any(|&number| !format.legend.names_number(number))
    {
        floors.retain(|&number| !format.legend.names_number(number));
    }
    let mut kinds: Vec<CellKind> = floors.into_iter().map(CellKind::Floor).collect();
    if format.has_walls() {
        kinds.push(CellKind::Wall);
    }
    kinds.extend(groups_of_symbols(format).into_iter().map(CellKind::Symbols));
    kinds
}

/// The symbols that may stand on any number of cells. All keys are one group, and so are all doors.
fn groups_of_symbols(format: &Format) -> Vec<Vec<char>> {
    let legend = &format.legend;
    let mut groups: Vec<Vec<char>> = Vec::new();
    for symbol in legend.symbols().filter(|&symbol| may_be_anywhere(format, symbol)) {
        let feature = legend.feature_of(symbol);
        match groups.iter_mut().find(|group| is_same_feature(legend.feature_of(group[0]), feature))
        {
            Some(group) => group.push(symbol),
            None => groups.push(vec![symbol]),
        }
    }
    groups
}

/// Two doors are the same feature, whatever their keys.
fn is_same_feature(first: Option<Feature>, second: Option<Feature>) -> bool {
    match (first, second) {
        (Some(first), Some(second)) => discriminant(&first) == discriminant(&second),
        _ => false,
    }
}

fn may_be_anywhere(format: &Format, symbol: char) -> bool {
    match format.legend.meaning_of(symbol) {
        Some(Meaning::Mark(count)) => count == Count::Any,
        Some(Meaning::End(_)) => !format.legend.is_required(symbol),
        _ => false,
    }
}

/// Gives each cell one of the kinds at random, but keeps the symbols whose count is prescribed.
fn filled_with(kinds: &[&CellKind], mut case: Case, generator: &mut Generator<'_>) -> Option<Case> {
    let problem = generator.problem;
    let format = problem.format();
    let random = &mut generator.random;
    let room = MarkRoom::new(problem, &case).ok()?;
    case.symbols.retain(|&(_, symbol)| {
        !may_be_anywhere(format, symbol) && !format.legend.is_colour(symbol)
    });
    let taken: Vec<Point> = case.symbols.iter().map(|&(cell, _)| cell).collect();

    let size = case.grid.size();
    let mut floor_values = vec![0; if values::range(format).is_some() { size.cells() } else { 0 }];
    for cell in size.points().filter(|&cell| room.has(cell) && taken.binary_search(&cell).is_err())
    {
        let kind = random.pick(kinds);
        case.grid.set(cell, !matches!(kind, CellKind::Wall));
        match kind {
            CellKind::Symbols(symbols) if case.symbols.len() < MAX_SYMBOLS => {
                case.symbols.push((cell, random.pick(symbols)));
            }
            CellKind::Floor(value) if !floor_values.is_empty() => {
                floor_values[size.index_of(cell)] = *value
            }
            _ => {}
        }
    }
    if let Some(span) = values::range(format) {
        values::set(format, &mut case, |cell| span.clamp(floor_values[size.index_of(cell)]));
    }
    Some(case)
}
