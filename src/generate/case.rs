//! Turns a family's walls into a case of a problem, with its layers, ends and numbers.

use super::{Family, extras, values};
use crate::grid::{Grid, Point, Sides, Size};
use crate::problem::{Case, End, Problem, Repeat, Role, Word};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// The ends go in opposite corners: inside the wall, if the problem has one all round.
pub fn case(problem: &Problem, family: Family, sides: Sides, random: &mut Random) -> Result<Case> {
    let (format, size) = (problem.format(), sides.layer());
    let layers = if format.has_layers() { sides.layers } else { 1 };
    check_size(problem, size, layers)?;
    let border = problem.constraints().border_in(size);
    let inner = problem.constraints().inner_size(size);
    // The cell with this index among all the cells inside the border.
    let inner_cell = |index: usize| {
        let (layer, index) = (index / inner.cells(), index % inner.cells());
        let row = layer * size.rows + index / inner.cols + border;
        Point { row, col: index % inner.cols + border }
    };
    let cells = layers * inner.cells();

    let mut grid = family.grid(inner, random);
    if border > 0 || layers > 1 {
        let top = std::mem::replace(&mut grid, Grid::walls(size.stacked(layers)));
        let others = (1..layers).map(|_| family.grid(inner, random));
        for (number, layer) in [top].into_iter().chain(others).enumerate() {
            for (point, index) in inner.points().zip(number * inner.cells()..) {
                grid.set(inner_cell(index), layer.is_open(point));
            }
        }
    }
    // If the problem has no walls, the cells that would be walls get its first `every` mark instead.
    let mut pattern = Vec::new();
    if !format.has_walls() && format.ends().any(|end| matches!(end, End::Every(_))) {
        let walls = grid.size().points().filter(|&point| !grid.is_open(point));
        pattern = walls.take(extras::MAX_MARKS).collect();
    }

    // With no walls to show the family's shape, the values show it.
    let mut any_shape = || Family::any(random).grid(grid.size(), random);
    let shape =
        values::range(format).map(|_| if format.has_walls() { any_shape() } else { grid.clone() });
    let mut maze = Case::new(grid, layers);
    maze.limit = cells;
    // A case that began with the coordinates `0 0` would be taken for the end of the input.
    let avoids_zeros = format.repeat == Repeat::UntilZeros && format.size.is_some();
    let first_start = if avoids_zeros { 1 } else { 0 };
    let (mut starts, mut goals) = (first_start..cells + first_start, 0..cells);
    place_ends(problem, &mut maze, |end, role| {
        let index = match role {
            Role::Start => starts.next().unwrap_or(0) % cells,
            Role::Goal => cells - 1 - goals.next().unwrap_or(0),
        };
        let is_every = matches!(end, End::Every(_));
        let others = if is_every { std::mem::take(&mut pattern) } else { Vec::new() };
        [others, vec![inner_cell(index)]].concat()
    })?;
    extras::add_extras(problem, &mut maze, random)?;
    if let Some(shape) = shape {
        values::paint(format, &mut maze, &shape, random);
        complete(problem, &mut maze)?;
    }
    Ok(maze)
}

/// Puts each of the problem's ends on the cells that `choose` picks for it, if the input decides
/// where that end is. `choose` must pick exactly one cell, except for an `every` mark.
pub fn place_ends(
    problem: &Problem,
    maze: &mut Case,
    mut choose: impl FnMut(End, Role) -> Vec<Point>,
) -> Result<()> {
    let format = problem.format();
    maze.symbols.clear();
    for (role, ends) in [(Role::Start, &format.starts), (Role::Goal, &format.goals)] {
        // An input may have coordinates that `from` or `to` overrides. They still must be written.
        let mut coordinates = None;
        for &end in ends {
            let cells = choose(end, role);
            coordinates = coordinates.or(match end {
                End::At(point) => Some(point),
                End::Edge(_) | End::All => None,
                End::Symbol(mark) => maze.cells_with(mark).next().or(cells.first().copied()),
                _ => cells.first().copied(),
            });
            // Two ends may share a mark, which must then not be placed twice.
            let new_mark = match end {
                End::Symbol(mark) if !maze.has_symbol(mark) => mark,
                End::Every(mark) if !format.legend.is_required(mark) => mark,
                _ => continue,
            };
            maze.symbols.extend(cells.into_iter().map(|point| (point, new_mark)));
        }
        match role {
            Role::Start => maze.given_start = coordinates.unwrap_or(Point::ORIGIN),
            Role::Goal => maze.given_goal = coordinates.unwrap_or(Point::ORIGIN),
        }
    }
    complete(problem, maze)
}

/// Makes a maze consistent again after a change to its size, walls, symbols or coordinates.
pub fn complete(problem: &Problem, maze: &mut Case) -> Result<()> {
    let (format, size) = (problem.format(), maze.grid.size());
    check_size(problem, maze.layer_size(), maze.layers)?;
    if !format.has_walls() {
        maze.grid = Grid::open(size);
    }
    maze.limit = if format.layout.has(Word::Limit) {
        problem.constraints().limits_for(size.cells()).clamp(maze.limit as i64) as usize
    } else {
        usize::MAX
    };
    // Where two marks fall on one cell, only the first in this order stays: a mark that the maze
    // must have, such as `S`; then an extra mark, such as a key; then an `every` mark; then a colour.
    let is_colour = |symbol| format.legend.is_colour(symbol);
    let rank = |mark| {
        (
            !format.legend.is_required(mark),
            format.legend.count_of(mark).is_none(),
            is_colour(mark),
            mark,
        )
    };
    maze.symbols.sort_unstable_by(|&(point, mark), &(other_point, other)| {
        point.cmp(&other_point).then_with(|| rank(mark).cmp(&rank(other)))
    });
    maze.symbols.dedup_by_key(|&mut (point, _)| point);
    if format.legend.ends().any(|mark| format.legend.is_required(mark) && !maze.has_symbol(mark)) {
        return Err(Error::new(format!("a {size} maze has no room for the marks")));
    }
    for &(point, _) in maze.symbols.iter().filter(|&&(_, symbol)| !is_colour(symbol)) {
        maze.grid.set(point, true);
    }
    if format.legend.floor().is_empty() && maze.grid.open_cells() > maze.symbols.len() {
        return Err(Error::new("every open cell would be the goal, which must occur only once"));
    }
    let searched = format.maze_of(maze)?;
    if problem.constraints().open_ends {
        for &end in searched.starts.iter().chain(&searched.goals) {
            maze.grid.set(end, true);
        }
    }
    // A cell that has turned from wall to open, or back, loses its colour.
    maze.symbols
        .retain(|&(point, symbol)| maze.grid.is_open(point) != format.legend.is_wall(symbol));
    values::reconcile_numbers(format, maze);
    Ok(())
}

fn check_size(problem: &Problem, size: Size, layers: usize) -> Result<()> {
    if let Some(fixed) = problem.format().size.filter(|&fixed| fixed != size) {
        Err(Error::new(format!("this problem's mazes are all {fixed}")))
    } else if problem.format().layout.has(Word::Side) && size.rows != size.cols {
        Err(Error::new("this problem's mazes are square"))
    } else {
        size.check(layers)
    }
}

/// The size nearest to `size` that the format can write, and that holds its fixed ends and marks.
pub fn nearest_size(problem: &Problem, mut size: Size) -> Size {
    let (format, constraints) = (problem.format(), problem.constraints());
    let border = if constraints.walled { 1 } else { 0 };
    for end in format.ends() {
        if let End::At(point) = end {
            size.rows = size.rows.max(point.row + 1 + border);
            size.cols = size.cols.max(point.col + 1 + border);
        }
    }
    let largest = constraints.largest;
    while format.legend.fewest_marks() > 0
        && constraints.inner_size(size).cells() < problem.cells_for_marks()
        && (size.rows < largest.rows || size.cols < largest.cols)
    {
        let grows_down =
            size.rows < largest.rows && (size.rows < size.cols || size.cols >= largest.cols);
        if grows_down { size.rows += 1 } else { size.cols += 1 }
    }
    if format.layout.has(Word::Side) {
        size = Size::square(size.rows.max(size.cols));
    }
    format.size.unwrap_or(size)
}
