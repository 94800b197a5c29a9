//! The small inputs that are always tried, and tried first.

use crate::generate::Family;
use crate::grid::{Grid, Sides};
use crate::stress::generator::Generator;
use crate::stress::trial::Trial;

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

/// An edge case that the problem does not allow is `None`, and `extend` leaves it out.
pub fn edge_cases(generator: &mut Generator<'_>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for shape in &SHAPES {
        trials.extend(of_shape(generator, shape));
    }
    trials.extend(all_in_one_input(generator, &trials));
    for sides in [generator.smallest, roomy_sides(generator)] {
        trials.extend(all_walls(generator, sides));
    }
    if generator.problem.format().has_rules() {
        trials.extend(with_idle_rules(generator));
    }
    trials
}

/// Small, but with cells between the corners: 3x3 if the smallest case is 1x1.
pub fn roomy_sides(generator: &Generator<'_>) -> Sides {
    generator.smallest.map(|side| side + 2)
}

fn of_shape(generator: &mut Generator<'_>, shape: &Shape) -> Option<Trial> {
    let smallest = generator.smallest;
    let sides = Sides {
        // If the problem has layers, they grow as the rows do.
        layers: smallest.layers + shape.extra_rows,
        rows: smallest.rows + shape.extra_rows,
        cols: smallest.cols + shape.extra_cols,
    };
    let case = generator.case(shape.family, sides).ok()?;
    Trial::new(generator.problem, vec![case]).ok()
}

/// As many of the trials' cases as one input may hold. The largest come first, so that what a
/// solution leaves in its arrays is in the way of the next case.
fn all_in_one_input(generator: &Generator<'_>, trials: &[Trial]) -> Option<Trial> {
    let mut cases: Vec<_> = trials.iter().rev().flat_map(|trial| trial.cases.clone()).collect();
    cases.truncate(generator.most_cases(generator.smallest));
    while cases.len() >= 2 {
        if let Ok(trial) = Trial::new(generator.problem, cases.clone()) {
            return Some(trial);
        }
        cases.pop();
    }
    None
}

/// Nothing but walls, the symbols that the problem requires, and the marks.
fn all_walls(generator: &mut Generator<'_>, sides: Sides) -> Option<Trial> {
    let legend = &generator.problem.format().legend;
    let mut case = generator.case(Family::Open, sides).ok()?;
    case.grid = Grid::walls(case.grid.size());
    case.symbols.retain(|&(_, symbol)| legend.is_required(symbol) || legend.is_mark(symbol));
    Trial::new(generator.problem, vec![case]).ok()
}

/// A solution must also work where its rule has nothing to do, as when there is no fire.
fn with_idle_rules(generator: &mut Generator<'_>) -> Option<Trial> {
    let legend = &generator.problem.format().legend;
    let mut case = generator.case(Family::Open, roomy_sides(generator)).ok()?;
    case.symbols.retain(|&(_, symbol)| !legend.has_rule(symbol));
    Trial::new(generator.problem, vec![case]).ok()
}
