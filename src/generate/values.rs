//! What a cell holds besides being open or a wall: its number, or its colour.
//!
//! Either is chosen as a value. For a colour, that is its place among the characters of `open` or
//! of `wall`. We do not know what the values mean to a reference solution, so any of them may play
//! the corridor, any the wall, and any the lone start.

use super::extras::{MAX_MARKS, favoured_in, uniform_in};
use crate::grid::{Grid, Point};
use crate::problem::{Case, Format, Span};
use crate::support::random::Random;
use crate::support::symbol::number_of;
use std::sync::Arc;

/// The values that a cell can have, if there is a choice.
pub fn range(format: &Format) -> Option<Span> {
    let kinds = format.legend.floor().len().max(format.legend.walls().count());
    let colours = Span { low: 0, high: kinds as i64 - 1 };
    format.legend.cell_range().or((format.legend.has_colours() && kinds > 1).then_some(colours))
}

pub fn set(format: &Format, maze: &mut Case, mut value_at: impl FnMut(Point) -> i64) {
    let points = maze.grid.size().points();
    if format.legend.cell_range().is_some() {
        maze.cell_numbers = Arc::new(points.map(value_at).collect());
    } else if range(format).is_some() {
        let kinds = [Vec::from_iter(format.legend.walls()), format.legend.floor()];
        maze.symbols.retain(|&(_, symbol)| !format.legend.is_colour(symbol));
        let coloured = points.filter_map(|point| {
            let colours = &kinds[usize::from(maze.grid.is_open(point))];
            let index = value_at(point) as usize % colours.len().max(1);
            (index > 0).then(|| (point, colours[index]))
        });
        maze.symbols.extend(coloured.take(MAX_MARKS));
    }
}

/// Draws the values from a few of them, so that equal ones touch and others do not occur. The
/// corridors of `pattern` get other values than its walls, and one cell may get a value of its own.
pub fn paint(format: &Format, maze: &mut Case, pattern: &Grid, random: &mut Random) {
    let Some(span) = range(format) else { return };
    let ways = [uniform_in, favoured_in];
    let (draw, count) = (random.pick(&ways), random.pick(&[1, 1, 2, 3, 4, 8, 100]));
    let palettes = [(); 2].map(|()| Vec::from_iter((0..count).map(|_| draw(span, random))));
    let size = maze.grid.size();
    let anywhere = Point { row: random.below(size.rows), col: random.below(size.cols) };
    let lone = random.pick(&[None, Some(Point::ORIGIN), Some(anywhere)]);
    set(format, maze, |point| match lone == Some(point) {
        true => draw(span, random),
        false => random.pick(&palettes[usize::from(pattern.is_open(point))]),
    });
}

/// Makes the numbers of a grid agree with its walls and marks.
pub fn reconcile_numbers(format: &Format, maze: &mut Case) {
    let (Some(span), size) = (format.legend.cell_range(), maze.grid.size()) else { return };
    let zero = span.clamp(0);
    let walls = Vec::from_iter(format.legend.walls().filter_map(number_of));
    let wall = walls.iter().copied().min_by_key(|number| number.abs()).unwrap_or(zero);
    let nearest = (0..100).flat_map(|by| [zero.saturating_add(by), zero.saturating_sub(by)]);
    let marks = format.legend.symbols().filter_map(number_of);
    let floor = nearest
        .filter(|&it| !format.legend.names_number(it))
        .chain(marks)
        .find(|&it| span.contains(it));
    let numbers = Arc::make_mut(&mut maze.cell_numbers);
    numbers.resize(size.cells(), zero);
    for (point, value) in size.points().zip(numbers.iter_mut()) {
        match maze.grid.is_open(point) {
            true if format.legend.names_number(*value) => *value = floor.unwrap_or(zero),
            false if !walls.contains(value) => *value = wall,
            _ => {}
        }
    }
    for &(point, symbol) in &maze.symbols {
        numbers[size.index_of(point)] = number_of(symbol).unwrap_or(zero);
    }
}
