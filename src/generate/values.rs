//! What a cell holds besides being open or a wall: its number, or its colour.
//!
//! Either is chosen as a value. For a colour, that is its place among the characters of `open` or
//! of `wall`. We do not know what the values mean to a reference solution, so any of them may play
//! the corridor, any the wall, and any the lone start.

use super::extras::{MAX_MARKS, favoured_in, uniform_in};
use crate::grid::{Grid, Maze, Point};
use crate::problem::{Format, Span};
use crate::support::random::Random;
use crate::support::symbol::number_of;

/// The values that a cell can have, if there is a choice.
pub fn range(format: &Format) -> Option<Span> {
    let kinds = format.floor_symbols().len().max(format.wall.chars().count());
    let colours = Span { low: 0, high: kinds as i64 - 1 };
    format.numbers.or((format.has_colours() && kinds > 1).then_some(colours))
}

pub fn is_colour(format: &Format, symbol: char) -> bool {
    let is_plain = format.open.contains(symbol) || format.wall.contains(symbol);
    format.numbers.is_none() && is_plain && format.marks().all(|mark| mark != symbol)
}

pub fn set(format: &Format, maze: &mut Maze, mut value_at: impl FnMut(Point) -> i64) {
    let points = maze.grid.size().points();
    if format.numbers.is_some() {
        maze.values = points.map(value_at).collect();
    } else if range(format).is_some() {
        let kinds = [Vec::from_iter(format.wall.chars()), format.floor_symbols()];
        maze.symbols.retain(|&(_, symbol)| !is_colour(format, symbol));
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
pub fn paint(format: &Format, maze: &mut Maze, pattern: &Grid, random: &mut Random) {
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
pub fn reconcile_numbers(format: &Format, maze: &mut Maze) {
    let (Some(span), size) = (format.numbers, maze.grid.size()) else { return };
    let zero = span.clamp(0);
    let walls = Vec::from_iter(format.wall.chars().filter_map(number_of));
    let wall = walls.iter().copied().min_by_key(|number| number.abs()).unwrap_or(zero);
    let nearest = (0..100).flat_map(|by| [zero.saturating_add(by), zero.saturating_sub(by)]);
    let marks = format.symbols().filter_map(number_of);
    let floor =
        nearest.filter(|&it| format.is_plain_number(it)).chain(marks).find(|&it| span.contains(it));
    maze.values.resize(size.cells(), zero);
    for (point, value) in size.points().zip(&mut maze.values) {
        match maze.grid.is_open(point) {
            true if !format.is_plain_number(*value) => *value = floor.unwrap_or(zero),
            false if !walls.contains(value) => *value = wall,
            _ => {}
        }
    }
    for &(point, symbol) in &maze.symbols {
        maze.values[size.index_of(point)] = number_of(symbol).unwrap_or(zero);
    }
}
