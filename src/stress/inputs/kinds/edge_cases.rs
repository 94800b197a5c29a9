//! The small inputs that are always tried, and tried first.

use super::random::{as_many_as_fit, is_allowed};
use crate::generate::Family;
use crate::grid::{Grid, Sides};
use crate::problem::Case;
use crate::stress::generator::Generator;
use crate::stress::symmetry::Symmetry;

/// A family, and how many rows and columns it has beyond the fewest.
struct Shape {
    family: Family,
    extra_rows: usize,
    extra_cols: usize,
}

const SHAPES: [Shape; 6] = [
    // The smallest sizes.
    Shape { family: Family::Open, extra_rows: 0, extra_cols: 0 },
    Shape { family: Family::Open, extra_rows: 0, extra_cols: 1 },
    Shape { family: Family::Open, extra_rows: 1, extra_cols: 0 },
    // No route: 100% of the cells are drawn as walls.
    Shape { family: Family::Random(100), extra_rows: 2, extra_cols: 2 },
    // Routes that must go up, and left.
    Shape { family: Family::SnakeCols, extra_rows: 4, extra_cols: 4 },
    Shape { family: Family::SnakeRows, extra_rows: 4, extra_cols: 4 },
];

/// The shapes, and the five other edge cases.
pub const COUNT: usize = SHAPES.len() + 5;

pub fn edge_case(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    if let Some(shape) = SHAPES.get(turn) {
        return Some(vec![of_shape(generator, shape)?]);
    }
    let case = match turn - SHAPES.len() {
        0 => return all_shapes_in_one_input(generator),
        1 => all_walls(generator, generator.smallest)?,
        2 => all_walls(generator, roomy_sides(generator))?,
        3 => backwards(generator)?,
        _ => with_idle_rules(generator)?,
    };
    Some(vec![case])
}

/// Small, but with cells between the corners: 3x3 if the smallest case is 1x1.
pub fn roomy_sides(generator: &Generator<'_>) -> Sides {
    generator.smallest.map(|side| side + 2)
}

fn of_shape(generator: &mut Generator<'_>, shape: &Shape) -> Option<Case> {
    let smallest = generator.smallest;
    let sides = Sides {
        // If the problem has layers, they grow as the rows do.
        layers: smallest.layers + shape.extra_rows,
        rows: smallest.rows + shape.extra_rows,
        cols: smallest.cols + shape.extra_cols,
    };
    generator.case(shape.family, sides).ok()
}

/// The largest come first, so that what a solution leaves in its arrays is in the way of the next
/// case.
fn all_shapes_in_one_input(generator: &mut Generator<'_>) -> Option<Vec<Case>> {
    let mut cases = Vec::new();
    for shape in SHAPES.iter().rev() {
        if let Some(mut case) = of_shape(generator, shape)
            && is_allowed(generator.problem, &mut case)
        {
            cases.push(case);
        }
    }
    as_many_as_fit(generator, cases)
}

/// A tiny open maze turned round, so that ends which can move lead from the last cell to the first.
fn backwards(generator: &mut Generator<'_>) -> Option<Case> {
    let mut case = generator.case(Family::Open, generator.smallest.map(|side| side + 1)).ok()?;
    Symmetry { flips_rows: true, flips_cols: true, transposes: false }.apply(&mut case);
    Some(case)
}

/// Nothing but walls, the symbols that the problem requires, and the marks.
fn all_walls(generator: &mut Generator<'_>, sides: Sides) -> Option<Case> {
    let legend = &generator.problem.format().legend;
    let mut case = generator.case(Family::Open, sides).ok()?;
    case.grid = Grid::walls(case.grid.size());
    case.symbols.retain(|&(_, symbol)| legend.is_required(symbol) || legend.is_mark(symbol));
    Some(case)
}

/// A solution must also work where its rule has nothing to do, as when there is no fire.
fn with_idle_rules(generator: &mut Generator<'_>) -> Option<Case> {
    if !generator.problem.format().has_rules() {
        return None;
    }
    let legend = &generator.problem.format().legend;
    let mut case = generator.case(Family::Open, roomy_sides(generator)).ok()?;
    case.symbols.retain(|&(_, symbol)| !legend.has_rule(symbol));
    Some(case)
}
