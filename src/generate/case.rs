//! Turns a family's walls into a case of a problem, with its layers, ends, marks and numbers.

use super::size::check_size;
use super::{Family, MAX_SYMBOLS, lists, values};
use super::{choose_header_numbers, complete, keep_promises, place_ends, place_marks};
use crate::grid::{Grid, Point, Sides, Size};
use crate::problem::{Case, End, Format, Problem, Repeat, Role, Word};
use crate::support::error::Result;
use crate::support::random::Random;

/// The ends go in opposite corners: inside the wall, if the problem has one all round.
pub fn case(problem: &Problem, family: Family, sides: Sides, random: &mut Random) -> Result<Case> {
    let format = problem.format();
    let layers = if format.has_layers() { sides.layers } else { 1 };
    check_size(problem, sides.layer(), layers)?;

    // If a case is only a list for a reference, no wall is ever written, and its size may be large.
    // So no time is spent on drawing walls.
    let is_only_a_list =
        format.list.is_some() && !format.layout.has(Word::Grid) && !format.has_walls();
    let family = if is_only_a_list { Family::Open } else { family };
    let interior = Interior::new(problem, sides.layer(), layers);
    let grid = draw_layers(family, &interior, random);
    let pattern = pattern_for_values(format, &grid, random);

    let mut case = Case::new(grid, layers);
    case.limit = interior.cells();
    place_ends_in_corners(problem, &mut case, &interior)?;
    choose_header_numbers(format, &mut case, random);
    place_marks(problem, &mut case, random)?;
    if let Some(pattern) = pattern {
        values::paint(format, &mut case, &pattern, random);
        complete(problem, &mut case)?;
    }
    keep_promises(problem, &mut case)?;
    lists::vary(problem, &mut case, random);
    Ok(case)
}

/// The cells inside the wall that runs round each layer. Without such a wall, all the cells.
struct Interior {
    layers: usize,
    /// The size of a layer with its wall, such as 5x7.
    outer: Size,
    /// The size of a layer without its wall, such as 3x5.
    inner: Size,
    /// The thickness of the wall: 0 or 1.
    border: usize,
}

impl Interior {
    fn new(problem: &Problem, outer: Size, layers: usize) -> Interior {
        let inner = problem.constraints().inner_size(outer);
        let border = problem.constraints().border_in(outer);
        Interior { layers, outer, inner, border }
    }

    fn cells(&self) -> usize {
        self.layers * self.inner.cells()
    }

    /// Where a point of a layer's interior is in the grid, which holds one layer below another.
    fn in_grid(&self, layer: usize, point: Point) -> Point {
        let top = layer * self.outer.rows + self.border;
        Point { row: top + point.row, col: self.border + point.col }
    }

    /// The cell that has this index, counting the interior's cells in reading order.
    fn cell(&self, index: usize) -> Point {
        let layer = index / self.inner.cells();
        let in_layer = index % self.inner.cells();
        let point = Point { row: in_layer / self.inner.cols, col: in_layer % self.inner.cols };
        self.in_grid(layer, point)
    }
}

/// Fills the interior of each layer with a maze of the family.
fn draw_layers(family: Family, interior: &Interior, random: &mut Random) -> Grid {
    if interior.border == 0 && interior.layers == 1 {
        return family.grid(interior.inner, random);
    }
    let mut grid = Grid::walls(interior.outer.stacked(interior.layers));
    for layer in 0..interior.layers {
        let drawn = family.grid(interior.inner, random);
        for point in interior.inner.points() {
            grid.set(interior.in_grid(layer, point), drawn.is_open(point));
        }
    }
    grid
}

/// The maze that the cells' numbers or colours will show, or `None` if the cells have neither.
fn pattern_for_values(format: &Format, grid: &Grid, random: &mut Random) -> Option<Grid> {
    values::range(format)?;
    if format.has_walls() {
        Some(Family::any(random).grid(grid.size(), random))
    } else {
        // With no walls to show the family's shape, the values show it.
        Some(grid.clone())
    }
}

/// The starts take the first cells of the interior, and the goals the last. In a maze too small
/// for that, they share the corner.
fn place_ends_in_corners(problem: &Problem, case: &mut Case, interior: &Interior) -> Result<()> {
    let format = problem.format();
    let cell_count = interior.cells();
    // A case that began with the coordinates `0 0` would be taken for the end of the input.
    let avoids_zeros = format.repeat == Repeat::UntilZeros && format.size.is_some();
    let first_start = if avoids_zeros { 1 } else { 0 };
    let mut start_indices = first_start..cell_count;
    let mut goal_indices = (0..cell_count).rev();
    let mut unwritable_walls = unwritable_walls(format, &case.grid);

    place_ends(problem, case, |end, role| {
        let index = match role {
            Role::Start => start_indices.next().unwrap_or(0),
            Role::Goal => goal_indices.next().unwrap_or(cell_count - 1),
        };
        let mut cells = Vec::new();
        if let End::Every(_) = end {
            // This empties the list, so only the first such end gets them.
            cells.append(&mut unwritable_walls);
        }
        cells.push(interior.cell(index));
        cells
    })
}

/// The family's walls, if the problem has no character for a wall. An end such as `every S` then
/// stands on them, so that the family's shape still shows.
fn unwritable_walls(format: &Format, grid: &Grid) -> Vec<Point> {
    let has_every = format.ends().any(|end| matches!(end, End::Every(_)));
    if format.has_walls() || !has_every {
        return Vec::new();
    }
    let walls = grid.size().points().filter(|&point| !grid.is_open(point));
    walls.take(MAX_SYMBOLS).collect()
}
