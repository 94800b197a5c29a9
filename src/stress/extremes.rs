//! The worst cases that a problem allows. They find an array, a queue or a type that is too small.
//!
//! A random maze is a poor test of size: its routes are short, its frontier is narrow, and the
//! search stops early. Each maze here is built to make the route, the frontier or the visited
//! area as large as it can be.

mod entry;

pub use entry::{Entry, farthest_cell, first_if_movable, move_end};

use super::generator::{Generator, nearest_sides};
use crate::generate::{self, Family, MAX_SYMBOLS, MarkRoom, values};
use crate::grid::{Grid, Point, Sides};
use crate::problem::{Case, Feature, Legend, Role, Span};

/// The length of `Extreme::all()`.
pub const COUNT: usize = 32;

/// Each of the extremes in turn.
pub fn extreme(generator: &mut Generator<'_>, turn: usize) -> Option<Vec<Case>> {
    let all = Extreme::all();
    debug_assert_eq!(all.len(), COUNT);
    all[turn].cases(generator)
}

#[derive(Clone, Copy)]
pub enum Extreme {
    /// An open maze with one side as long as can be, and the others as short.
    Thin(Sides),
    Largest(Family, Entry),
    /// An open maze whose goal is walled in, so that the search visits everything.
    Sealed,
    /// An open maze with a jump or an end wherever there may be one.
    FullOfSymbols,
    /// As many cases as can be, and then as large as can be.
    MostCases,
    /// Cases of the largest size, and then as many as can be.
    LargestCases,
    /// Every number of the header and of the cells is at this end of its range.
    Numbers(Value),
    Corridor(Corridor),
}

/// One of the numbers or colours that a range allows.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Lowest,
    Between,
    Highest,
}

/// A corridor of one value winds through cells of a second, from a corner that has a third.
#[derive(Clone, Copy)]
pub struct Corridor {
    inside: Value,
    outside: Value,
    corner: Value,
}

impl Extreme {
    pub fn all() -> Vec<Extreme> {
        let mut all = vec![
            Extreme::Thin(Sides::flat(1, usize::MAX)),
            Extreme::Thin(Sides::flat(usize::MAX, 1)),
            Extreme::Thin(Sides { layers: usize::MAX, rows: 1, cols: 1 }),
        ];
        // The most cells visited, a long route, and the widest frontier.
        for family in [Family::Open, Family::SnakeRows, Family::Branching] {
            for entry in Entry::ALL {
                all.push(Extreme::Largest(family, entry));
            }
        }
        all.extend([
            // The longest route of all.
            Extreme::Largest(Family::Zigzag, Entry::TopLeft),
            // The most regions.
            Extreme::Largest(Family::Chessboard, Entry::TopLeft),
            Extreme::Sealed,
            Extreme::FullOfSymbols,
            Extreme::MostCases,
            Extreme::LargestCases,
            Extreme::Numbers(Value::Highest),
            Extreme::Numbers(Value::Lowest),
        ]);
        all.extend(Corridor::all().into_iter().map(Extreme::Corridor));
        all
    }

    /// The cases of one input, or `None` if this extreme does not apply to the problem.
    pub fn cases(self, generator: &mut Generator<'_>) -> Option<Vec<Case>> {
        let largest_sides = generator.problem.constraints().largest;
        let case = match self {
            Extreme::Thin(sides) => generator.case(Family::Open, sides).ok()?,
            Extreme::Largest(family, entry) => largest(generator, family, entry)?,
            Extreme::Sealed => sealed(generator)?,
            Extreme::FullOfSymbols => full_of_symbols(generator)?,
            Extreme::Numbers(value) => with_all_numbers(generator, value)?,
            Extreme::Corridor(corridor) => with_corridor(generator, corridor)?,
            Extreme::MostCases => return many_cases(generator, sides_for_most_cases(generator)),
            Extreme::LargestCases => return many_cases(generator, largest_sides),
        };
        Some(vec![case])
    }
}

impl Value {
    const ALL: [Value; 3] = [Value::Lowest, Value::Between, Value::Highest];

    fn within(self, span: Span) -> i64 {
        match self {
            Value::Lowest => span.low,
            // 0 if that is above the lowest, or else the second lowest: 0 of -9..9, 2 of 1..9.
            Value::Between => span.clamp(span.low.saturating_add(1).max(0)),
            Value::Highest => span.high,
        }
    }
}

impl Corridor {
    /// We do not know which value a route may pass, so we try all six ways to deal out the three.
    fn all() -> Vec<Corridor> {
        let mut all = Vec::new();
        for inside in Value::ALL {
            for outside in Value::ALL {
                for corner in Value::ALL {
                    if inside != outside && corner != inside && corner != outside {
                        all.push(Corridor { inside, outside, corner });
                    }
                }
            }
        }
        all
    }
}

fn largest_open_case(generator: &mut Generator<'_>) -> Option<Case> {
    generator.case(Family::Open, generator.problem.constraints().largest).ok()
}

fn largest(generator: &mut Generator<'_>, family: Family, entry: Entry) -> Option<Case> {
    let problem = generator.problem;
    let mut case = generator.case(family, problem.constraints().largest).ok()?;
    // Fire, doors or short cuts would end the search early, so most of these mazes go without.
    if entry != Entry::Middle {
        case.symbols.retain(|&(_, symbol)| !is_optional_obstacle(&problem.format().legend, symbol));
    }
    if family == Family::SnakeRows {
        wind_through_layers(&mut case.grid, case.layers);
    }
    entry::entered_at(entry, case, problem)
}

/// Whether the symbol may stop or shorten a route, and a case can do without it.
pub fn is_optional_obstacle(legend: &Legend, symbol: char) -> bool {
    let is_obstacle = legend.feature_of(symbol).is_some_and(|feature| feature != Feature::Key);
    let is_optional = legend.count_of(symbol).is_some_and(|count| count.allows(0));
    is_obstacle && is_optional
}

/// Walls up every other layer, except for a hole at alternate ends of the snake.
fn wind_through_layers(grid: &mut Grid, layers: usize) {
    let size = grid.size().layer(layers);
    for layer in (1..layers).step_by(2) {
        // The layers 1, 5, 9 and so on, and the last, where the goal must stay open.
        let is_at_far_end = layer % 4 == 1 || layer + 1 == layers;
        let hole = if is_at_far_end { size.bottom_right() } else { Point::ORIGIN };
        for point in size.points() {
            grid.set(Point { row: layer * size.rows + point.row, ..point }, point == hole);
        }
    }
}

fn sealed(generator: &mut Generator<'_>) -> Option<Case> {
    let format = generator.problem.format();
    let mut case = largest_open_case(generator)?;
    let goals = format.cells_of(Role::Goal, &case).ok()?;
    let goal = *goals.first()?;
    for step in format.steps_in(case.layers) {
        let neighbour = step.opposite().after(goal, case.layer_size().rows);
        if case.grid.size().contains(neighbour) {
            case.grid.set(neighbour, false);
        }
    }
    Some(case)
}

fn full_of_symbols(generator: &mut Generator<'_>) -> Option<Case> {
    let problem = generator.problem;
    let legend = &problem.format().legend;
    let mut case = largest_open_case(generator)?;
    // Jumps come first, since many cells with one jump letter make a careless search quadratic.
    let mut candidates = legend.symbols_of(Feature::Jump).chain(legend.ends());
    let filler = candidates.find(|&symbol| !legend.is_required(symbol))?;
    case.symbols.retain(|&(_, symbol)| !legend.has_rule(symbol));

    let room = MarkRoom::new(problem, &case).ok()?;
    let may_stand_anywhere = !legend.has_rule(filler);
    let open_cells = case.grid.size().points().filter(|&cell| case.grid.is_open(cell));
    let free_cells = open_cells.filter(|&cell| may_stand_anywhere || room.has(cell));
    for cell in free_cells.take(MAX_SYMBOLS) {
        case.symbols.push((cell, filler));
    }
    Some(case)
}

fn with_all_numbers(generator: &mut Generator<'_>, value: Value) -> Option<Case> {
    let problem = generator.problem;
    let format = problem.format();
    let mut case = largest_open_case(generator)?;
    for (word, span) in format.layout.ranged_words() {
        case.set_number(word, value.within(span));
    }
    let limits = problem.constraints().limits_for(case.cells());
    case.limit = value.within(limits) as usize;
    if let Some(span) = values::range(format) {
        values::set(format, &mut case, |_cell| value.within(span));
    }
    Some(case)
}

fn with_corridor(generator: &mut Generator<'_>, corridor: Corridor) -> Option<Case> {
    let format = generator.problem.format();
    let span = values::range(format)?;
    let mut case = largest_open_case(generator)?;

    let layer = case.layer_size();
    let flat_snake = Family::SnakeRows.grid(layer, &mut generator.random);
    let mut snake = Grid::from_fn(case.grid.size(), |cell| {
        flat_snake.is_open(Point { row: cell.row % layer.rows, ..cell })
    });
    wind_through_layers(&mut snake, case.layers);

    values::set(format, &mut case, |cell| {
        if cell == Point::ORIGIN {
            corridor.corner.within(span)
        } else if snake.is_open(cell) {
            corridor.inside.within(span)
        } else {
            corridor.outside.within(span)
        }
    });
    Some(case)
}

/// The largest square, or cube, of which an input can hold as many as of the smallest case.
fn sides_for_most_cases(generator: &Generator<'_>) -> Sides {
    let most_cases = generator.most_cases(generator.smallest);
    let largest = generator.problem.constraints().largest;
    let longest_side = largest.layers.max(largest.rows).max(largest.cols);
    let mut best = generator.smallest;
    for side in 1..=longest_side {
        let cube = Sides { layers: side, rows: side, cols: side };
        let sides = nearest_sides(generator.problem, cube);
        if generator.most_cases(sides) != most_cases {
            break;
        }
        best = sides;
    }
    best
}

/// As many cases of these sides as an input may hold. Two different ones take turns.
fn many_cases(generator: &mut Generator<'_>, sides: Sides) -> Option<Vec<Case>> {
    let count = generator.most_cases(sides);
    if count == 1 {
        return None;
    }
    let problem = generator.problem;
    let mut allowed = Vec::new();
    for family in [Family::Open, Family::Braided, Family::SnakeRows] {
        // One case without a route would spoil the input, if the problem promises one.
        if let Ok(case) = generator.case(family, sides)
            && generate::check(problem, &case).is_ok()
        {
            allowed.push(case);
        }
        if allowed.len() == 2 {
            break;
        }
    }
    Some(allowed.iter().cycle().take(count).cloned().collect())
}
