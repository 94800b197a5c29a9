//! What a cell holds besides being open or a wall: its number, or its colour. We call either its
//! value. With `open = RGB`, the colours `R`, `G` and `B` have the values 0, 1 and 2.
//!
//! Only a rule or a reference solution knows what the values mean. A route may have to keep to one
//! colour, say, and values that were drawn one by one would seldom give it a long way to go. So we
//! paint a maze with them, choosing anew each time which values make its corridors:
//!
//! ```text
//!   . . . #      7 2 2 5      the corridors get 2
//!   # # . #      5 5 2 5      the walls get 5
//!   . . . .      2 2 2 2      and one cell, here the corner, may get a value of its own
//! ```

use super::MAX_SYMBOLS;
use super::numbers::{favoured_in, uniform_in};
use crate::grid::{Grid, Point, Size};
use crate::problem::{Case, Format, Legend, Span};
use crate::support::random::Random;
use crate::support::symbol::number_of;
use std::sync::Arc;

/// Few values make equal cells touch; many make nearly all cells differ.
const PALETTE_SIZES: [usize; 7] = [1, 1, 2, 3, 4, 8, 100];
/// How far from 0 we look for a number that means nothing. A problem names only a few.
const FLOOR_SEARCH_REACH: i64 = 100;

/// A way to draw a number from a range.
type Draw = fn(Span, &mut Random) -> i64;
const DRAWS: [Draw; 2] = [uniform_in, favoured_in];

/// The values that a cell can have, if there is a choice.
pub fn range(format: &Format) -> Option<Span> {
    let legend = &format.legend;
    if let Some(numbers) = legend.cell_range() {
        return Some(numbers);
    }
    let colours = legend.floor().len().max(legend.walls().count());
    if legend.has_colours() && colours > 1 {
        return Some(Span { low: 0, high: colours as i64 - 1 });
    }
    None
}

/// Gives each cell its value, in reading order. The case must be completed afterwards.
pub fn set(format: &Format, case: &mut Case, value_at: impl FnMut(Point) -> i64) {
    if format.legend.cell_range().is_some() {
        let numbers = case.grid.size().points().map(value_at).collect();
        case.cell_numbers = Arc::new(numbers);
    } else if range(format).is_some() {
        set_colours(&format.legend, case, value_at);
    }
}

fn set_colours(legend: &Legend, case: &mut Case, mut value_at: impl FnMut(Point) -> i64) {
    let open_colours = legend.floor();
    let wall_colours: Vec<char> = legend.walls().collect();
    case.symbols.retain(|&(_, symbol)| !legend.is_colour(symbol));

    let most_symbols = case.symbols.len() + MAX_SYMBOLS;
    for cell in case.grid.size().points() {
        if case.symbols.len() == most_symbols {
            break;
        }
        let colours = if case.grid.is_open(cell) { &open_colours } else { &wall_colours };
        // The values count the longer of the two lists, so they wrap round in the shorter.
        let index = value_at(cell) as usize % colours.len().max(1);
        // A cell of the first colour needs no symbol.
        if index > 0 {
            case.symbols.push((cell, colours[index]));
        }
    }
}

/// Paints the corridors of `pattern` from one palette of values, and its walls from another.
pub fn paint(format: &Format, case: &mut Case, pattern: &Grid, random: &mut Random) {
    let Some(span) = range(format) else { return };
    let draw = random.pick(&DRAWS);
    let palette_size = random.pick(&PALETTE_SIZES);
    let walls = random_palette(span, palette_size, draw, random);
    let corridors = random_palette(span, palette_size, draw, random);
    let lone_cell = choose_lone_cell(case.grid.size(), random);

    set(format, case, |cell| {
        if Some(cell) == lone_cell {
            draw(span, random)
        } else if pattern.is_open(cell) {
            random.pick(&corridors)
        } else {
            random.pick(&walls)
        }
    });
}

fn random_palette(span: Span, size: usize, draw: Draw, random: &mut Random) -> Vec<i64> {
    (0..size).map(|_| draw(span, random)).collect()
}

/// The cell, if any, that gets a value of its own. To a reference solution, it may be the start.
fn choose_lone_cell(size: Size, random: &mut Random) -> Option<Point> {
    let row = random.below(size.rows);
    let col = random.below(size.cols);
    random.pick(&[None, Some(Point::ORIGIN), Some(Point { row, col })])
}

/// Makes the numbers of a grid agree with its walls and symbols. With `wall = 1`, a cell that has
/// become a wall gets 1, and a cell that has been opened loses its 1.
pub fn reconcile_numbers(format: &Format, case: &mut Case) {
    let legend = &format.legend;
    let Some(span) = legend.cell_range() else { return };
    let nearest_zero = span.clamp(0);
    let wall_numbers: Vec<i64> = legend.walls().filter_map(number_of).collect();
    let smallest_wall = wall_numbers.iter().copied().min_by_key(|number| number.abs());
    let wall = smallest_wall.unwrap_or(nearest_zero);
    let floor = floor_number(legend, span).unwrap_or(nearest_zero);

    let size = case.grid.size();
    let numbers = Arc::make_mut(&mut case.cell_numbers);
    numbers.resize(size.cells(), nearest_zero);
    for (cell, number) in size.points().zip(numbers.iter_mut()) {
        if case.grid.is_open(cell) {
            if legend.names_number(*number) {
                *number = floor;
            }
        } else if !wall_numbers.contains(number) {
            *number = wall;
        }
    }
    for &(cell, symbol) in &case.symbols {
        numbers[size.index_of(cell)] = number_of(symbol).unwrap_or(nearest_zero);
    }
}

/// The number for an ordinary open cell: the nearest to 0 that means nothing, trying 0, 1, -1, 2,
/// -2 and so on. If they all mean something, the first number in the legend.
fn floor_number(legend: &Legend, span: Span) -> Option<i64> {
    let nearest_zero = span.clamp(0);
    for distance in 0..FLOOR_SEARCH_REACH {
        let above = nearest_zero.saturating_add(distance);
        let below = nearest_zero.saturating_sub(distance);
        for number in [above, below] {
            if span.contains(number) && !legend.names_number(number) {
                return Some(number);
            }
        }
    }
    legend.symbols().filter_map(number_of).find(|&number| span.contains(number))
}
