//! Grids that lack some kinds of cell: nothing but starts, no fire, keys but no doors.
//!
//! A random grid has a little of everything, so it rarely shows that a program counts on finding
//! every kind of cell.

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
    let mut chosen = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        if bits & (1 << index) != 0 {
            chosen.push(kind);
        }
    }

    let round = turn / subsets;
    let longest_side = LONGEST_SIDES[round % LONGEST_SIDES.len()];
    let case = allowed_case(generator, |generator| {
        let sides = generator.sides_between(1, longest_side);
        let case = generator.case_with_random_ends(Family::Open, sides).ok()?;
        filled_with(&chosen, case, generator)
    })?;
    Some(vec![case])
}

/// The largest grid, filled with one symbol. `extremes.rs` fills it with floor, or with one number.
pub fn largest_of_one_kind(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let problem = generator.problem;
    let symbol = *groups_of_symbols(problem.format()).get(turn)?.last()?;
    let case = generator.case(Family::Open, problem.constraints().largest).ok()?;
    let case = filled_with(&[&CellKind::Symbols(vec![symbol])], case, generator)?;
    Some(vec![case])
}

fn all_kinds(format: &Format) -> Vec<CellKind> {
    let mut kinds: Vec<CellKind> = floor_values(format).into_iter().map(CellKind::Floor).collect();
    if format.has_walls() {
        kinds.push(CellKind::Wall);
    }
    kinds.extend(groups_of_symbols(format).into_iter().map(CellKind::Symbols));
    kinds
}

/// The lowest, second lowest and highest value of a cell, or just 0 if cells have no values.
fn floor_values(format: &Format) -> Vec<i64> {
    let Some(span) = values::range(format) else { return vec![0] };
    let second_lowest = span.clamp(span.low.saturating_add(1));
    let mut floors = vec![span.low, second_lowest, span.high];
    floors.dedup();

    // A number that the legend names, such as a wall's, is no floor. But one value must be left.
    let legend = &format.legend;
    let has_unnamed_number = floors.iter().any(|&number| !legend.names_number(number));
    if legend.cell_range().is_some() && has_unnamed_number {
        floors.retain(|&number| !legend.names_number(number));
    }
    floors
}

/// The symbols that may stand on any number of cells. All keys are one group, and so are all doors.
fn groups_of_symbols(format: &Format) -> Vec<Vec<char>> {
    let legend = &format.legend;
    let mut groups: Vec<Vec<char>> = Vec::new();
    for symbol in legend.symbols().filter(|&symbol| may_be_anywhere(format, symbol)) {
        let feature = legend.feature_of(symbol);
        let own_group =
            groups.iter_mut().find(|group| is_same_feature(legend.feature_of(group[0]), feature));
        match own_group {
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
    let has_values = values::range(format).is_some();
    let mut cell_values = if has_values { vec![0; size.cells()] } else { Vec::new() };
    for cell in size.points() {
        let is_free = room.has(cell) && taken.binary_search(&cell).is_err();
        if !is_free {
            continue;
        }
        let kind = random.pick(kinds);
        case.grid.set(cell, !matches!(kind, CellKind::Wall));
        match kind {
            CellKind::Symbols(symbols) if case.symbols.len() < MAX_SYMBOLS => {
                case.symbols.push((cell, random.pick(symbols)));
            }
            CellKind::Floor(value) if has_values => cell_values[size.index_of(cell)] = *value,
            _ => {}
        }
    }
    if let Some(span) = values::range(format) {
        values::set(format, &mut case, |cell| span.clamp(cell_values[size.index_of(cell)]));
    }
    Some(case)
}
